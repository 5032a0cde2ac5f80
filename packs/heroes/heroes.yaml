- slug: soldier
  name: Aldith Marr
  type: character
  rank: frontLine
  icon: swordwoman
  system:
    biography: <p>A soldier of twelve campaigns, who trusts her mail and her shield, and has a trick for when they fail.</p>
    attributes:
      { strength: 13, endurance: 13, dexterity: 12, agility: 11, perception: 11, reason: 10, will: 12, presence: 11 }
    skills: { melee: 70, dodge: 50, shock: 65, initiative: 60, throwing: 50, physician: 35, athletics: 45 }
    proficiencies: [shield]
  items:
    - { slug: broadsword, hold: [rightArm] }
    - { slug: round-shield, hold: [leftArm] }
    - dagger
    - quilted-coat
    - mail-shirt
    - steel-helm
    - leather-boots
    - bandages
    - healing-potion
    - backpack
    - rations
    - punch
    - kick
    - sword-and-shield
    - beat
    - bull-rush
    - dirty-tricks
    - kicking
    - pommel-strike
    - quickdraw
    - stop-hit
    - sweep
    - trip
    - shield-bash
    - all-out-attack

- slug: fencer
  name: Corvin Ash
  type: character
  rank: frontLine
  icon: fencer
  system:
    biography: <p>A fencer who left the city one duel too late. He wears little armour, and does not plan on being hit.</p>
    attributes:
      { strength: 10, endurance: 11, dexterity: 16, agility: 15, perception: 13, reason: 12, will: 10, presence: 14 }
    skills: { melee: 75, dodge: 65, shock: 55, initiative: 70, stealth: 50, athletics: 50 }
    proficiencies: [acrobatics, tumbling]
  items:
    - { slug: rapier, hold: [rightArm] }
    - { slug: parrying-dagger, hold: [leftArm] }
    - quilted-coat
    - leather-gloves
    - leather-boots
    - cloak
    - bandages
    - healing-potion
    - { slug: persuasion, system: { level: 55 } }
    - punch
    - kick
    - fencing
    - beat
    - two-weapon-fighting
    - bind-and-strike
    - feint
    - fleche
    - floor-lunge
    - pommel-strike
    - quickdraw
    - riposte
    - stop-hit
    - weapon-disengage
    - disarm

- slug: wrestler
  name: Dunya Kesh
  type: character
  rank: specialist
  icon: muscle-up
  system:
    biography: <p>A fairground wrestler who has yet to meet a swordsman who is any use lying down.</p>
    attributes:
      { strength: 15, endurance: 14, dexterity: 12, agility: 14, perception: 10, reason: 10, will: 13, presence: 10 }
    skills: { melee: 70, dodge: 60, shock: 70, initiative: 55, athletics: 70, physician: 30 }
    proficiencies: [tumbling]
  items:
    - { slug: dagger, hold: [rightArm] }
    - headbutt
    - gambeson
    - leather-bracers
    - arming-cap
    - leather-boots
    - bandages
    - rope
    - punch
    - kick
    - improved-grapple
    - pin
    - blood-choke
    - head-lock
    - arm-or-wrist-lock
    - throw
    - body-shield
    - punching
    - head-butt

- slug: archer
  name: Elowen Reed
  type: character
  rank: specialist
  icon: archer
  system:
    biography: <p>An archer and sometime poacher, who prefers her fights at sixty paces.</p>
    attributes:
      { strength: 12, endurance: 11, dexterity: 14, agility: 13, perception: 16, reason: 11, will: 11, presence: 9 }
    skills: { melee: 50, dodge: 60, shock: 55, initiative: 65, archery: 75, stealth: 65, physician: 45 }
    proficiencies: [bows, alertness]
  items:
    - { slug: longbow, hold: [rightArm, leftArm] }
    - { slug: arrow, system: { quantity: 24 } }
    - bodkin-arrow
    - shortsword
    - leather-jerkin
    - leather-cap
    - leather-bracers
    - leather-boots
    - cloak
    - bandages
    - { slug: tracking, system: { level: 60 } }
    - { slug: survival, system: { level: 55 } }
    - punch
    - kick
    - precise-shot
    - careful-shot
    - far-shot
    - double-shot
    - bow-strike

- slug: spearman
  name: Berrin Holt
  type: character
  rank: frontLine
  icon: spartan
  system:
    biography: <p>A spearman of the border levy, patient behind his shield and quick to punish a careless step.</p>
    attributes:
      { strength: 13, endurance: 12, dexterity: 13, agility: 12, perception: 12, reason: 10, will: 11, presence: 10 }
    skills: { melee: 65, dodge: 50, shock: 60, initiative: 55, throwing: 65, athletics: 50 }
    proficiencies: [polearms, shield]
  items:
    - { slug: spear, hold: [rightArm] }
    - { slug: round-shield, hold: [leftArm] }
    - { slug: javelin, system: { quantity: 2 } }
    - knife
    - gambeson
    - steel-helm
    - greaves
    - bandages
    - healing-potion
    - waterskin
    - punch
    - kick
    - sweep
    - trip
    - stand-still
    - butt-strike
    - shield-bash
    - intercept
    - all-out-defense

- slug: brute
  name: Gorm Oxhand
  type: character
  rank: frontLine
  icon: barbarian
  system:
    biography: <p>A brute of a quarryman who found that hammers work on other things too.</p>
    attributes:
      { strength: 17, endurance: 16, dexterity: 9, agility: 9, perception: 9, reason: 8, will: 12, presence: 12 }
    skills: { melee: 60, dodge: 35, shock: 80, initiative: 45, throwing: 45, athletics: 60 }
  items:
    - { slug: maul, hold: [rightArm, leftArm] }
    - throwing-axe
    - headbutt
    - hide-coat
    - leather-cuirass
    - steel-helm
    - leather-boots
    - bandages
    - { slug: intimidation, system: { level: 60 } }
    - punch
    - kick
    - all-out-attack
    - bull-rush
    - rushing-attack
    - sweep
    - punching
    - head-butt
    - weapon-throw
