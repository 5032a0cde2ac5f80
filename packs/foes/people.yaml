- slug: bandit
  name: Bandit
  type: npc
  rank: rankAndFile
  folder: People
  icon: bandit
  system:
    biography: <p>A farmer after a bad harvest, who wants your purse more than a fight.</p>
    coins: 6
    attributes:
      { strength: 11, endurance: 10, dexterity: 11, agility: 11, perception: 10, reason: 9, will: 9, presence: 9 }
    skills: { melee: 55, dodge: 40, shock: 50, initiative: 45, stealth: 45 }
    temperament: coward
  items:
    - { slug: hand-axe, hold: [rightArm] }
    - knife
    - quilted-coat
    - leather-cap
    - punch
    - kick
    - feint

- slug: crossbowman
  name: Crossbowman
  type: npc
  rank: rankAndFile
  folder: People
  icon: crossbow
  system:
    biography: <p>A hired shot who needs cover while he reloads.</p>
    coins: 8
    attributes:
      { strength: 10, endurance: 10, dexterity: 12, agility: 10, perception: 13, reason: 10, will: 10, presence: 9 }
    skills: { melee: 45, dodge: 35, shock: 50, initiative: 50, archery: 60 }
    proficiencies: [crossbows]
  items:
    - { slug: light-crossbow, hold: [rightArm, leftArm] }
    - bolt
    - dagger
    - quilted-coat
    - steel-helm
    - punch
    - kick
    - reloader

- slug: halberdier
  name: Halberdier
  type: npc
  rank: veteran
  folder: People
  icon: guards
  system:
    biography: <p>A town guard, trained to hold a gate at the length of a pole.</p>
    coins: 10
    attributes:
      { strength: 12, endurance: 12, dexterity: 11, agility: 10, perception: 11, reason: 10, will: 11, presence: 10 }
    skills: { melee: 55, dodge: 35, shock: 55, initiative: 55 }
    proficiencies: [polearms]
  items:
    - { slug: halberd, hold: [rightArm, leftArm] }
    - dagger
    - gambeson
    - steel-helm
    - leather-boots
    - punch
    - kick
    - sweep
    - trip
    - stand-still
    - hook
    - butt-strike

- slug: duellist
  name: Duellist
  type: npc
  rank: veteran
  folder: People
  icon: swordman
  system:
    biography: <p>He settles other people's quarrels for a fee.</p>
    coins: 30
    attributes:
      { strength: 10, endurance: 11, dexterity: 15, agility: 14, perception: 12, reason: 11, will: 11, presence: 13 }
    skills: { melee: 70, dodge: 60, shock: 55, initiative: 65 }
    proficiencies: [shield, acrobatics]
  items:
    - { slug: sabre, hold: [rightArm] }
    - { slug: buckler, hold: [leftArm] }
    - stiletto
    - quilted-coat
    - leather-gloves
    - leather-boots
    - cloak
    - punch
    - kick
    - feint
    - beat
    - riposte
    - fleche
    - disarm

- slug: knight
  name: Robber Knight
  type: npc
  rank: leader
  folder: People
  icon: black-knight-helm
  system:
    biography: <p>Edges are wasted on him. Bring a hammer, or get him on the ground.</p>
    coins: 60
    attributes:
      { strength: 14, endurance: 14, dexterity: 12, agility: 10, perception: 11, reason: 10, will: 13, presence: 13 }
    skills: { melee: 75, dodge: 35, shock: 70, initiative: 60 }
    temperament: leader
    proficiencies: [shield]
  items:
    - { slug: longsword, hold: [rightArm] }
    - { slug: kite-shield, hold: [leftArm] }
    - dagger
    - quilted-coat
    - mail-hauberk
    - great-helm
    - greaves
    - { slug: riding, system: { level: 65 } }
    - punch
    - kick
    - all-out-attack
    - shield-bash
    - mounted-combat
    - pommel-strike
    - retain-weapon
    - rally
    - command

- slug: lancer
  name: Lancer
  type: npc
  rank: veteran
  folder: People
  icon: mounted-knight
  system:
    biography: <p>Give him a horse and two strides of open ground, and the lance has the weight of both.</p>
    coins: 25
    attributes:
      { strength: 13, endurance: 12, dexterity: 11, agility: 11, perception: 11, reason: 10, will: 11, presence: 11 }
    skills: { melee: 60, dodge: 35, shock: 60, initiative: 55 }
    proficiencies: [shield]
  items:
    - { slug: lance, hold: [rightArm] }
    - { slug: round-shield, hold: [leftArm] }
    - broadsword
    - mail-shirt
    - steel-helm
    - { slug: riding, system: { level: 70 } }
    - punch
    - kick
    - mounted-combat
