- slug: goblin
  name: Goblin
  type: npc
  rank: rankAndFile
  folder: Goblins and Monsters
  icon: goblin-head
  system:
    biography: <p>Bold in a crowd and quick to run when the crowd thins.</p>
    coins: 3
    attributes:
      { strength: 8, endurance: 8, dexterity: 11, agility: 12, perception: 11, reason: 8, will: 7, presence: 7 }
    skills: { melee: 55, dodge: 50, shock: 50, initiative: 55, stealth: 55 }
    temperament: coward
    size: small
    bodyReach: 2
  items:
    - { slug: shortsword, hold: [rightArm] }
    - leather-jerkin
    - punch
    - kick

- slug: goblin-slinger
  name: Goblin Slinger
  type: npc
  rank: rankAndFile
  folder: Goblins and Monsters
  icon: goblin
  system:
    biography: <p>It stays behind the others with a bag of river stones.</p>
    coins: 2
    attributes:
      { strength: 7, endurance: 7, dexterity: 12, agility: 13, perception: 12, reason: 8, will: 7, presence: 6 }
    skills: { melee: 30, dodge: 45, shock: 35, initiative: 45, sling: 55, stealth: 60 }
    temperament: coward
    size: small
    bodyReach: 2
  items:
    - { slug: sling, hold: [rightArm] }
    - sling-stone
    - knife
    - leather-cap
    - punch
    - kick

- slug: goblin-chief
  name: Goblin Chief
  type: npc
  rank: leader
  folder: Goblins and Monsters
  icon: goblin-camp
  system:
    biography: <p>The biggest of the band, in the best of what the band has stolen.</p>
    coins: 18
    attributes:
      { strength: 12, endurance: 14, dexterity: 12, agility: 12, perception: 11, reason: 10, will: 11, presence: 12 }
    skills: { melee: 75, dodge: 50, shock: 65, initiative: 70 }
    temperament: leader
    size: small
    bodyReach: 2
    proficiencies: [shield]
  items:
    - { slug: falchion, hold: [rightArm] }
    - { slug: round-shield, hold: [leftArm] }
    - quilted-coat
    - leather-cuirass
    - steel-helm
    - punch
    - kick
    - rally
    - command
    - dirty-tricks
    - feint

- slug: orc-raider
  name: Orc Raider
  type: npc
  rank: veteran
  folder: Goblins and Monsters
  icon: orc-head
  system:
    biography: <p>It hurls one axe on the way in and keeps the bigger one.</p>
    coins: 9
    attributes:
      { strength: 15, endurance: 14, dexterity: 10, agility: 10, perception: 10, reason: 8, will: 10, presence: 9 }
    skills: { melee: 55, dodge: 35, shock: 65, initiative: 45, throwing: 45 }
    proficiencies: [shield]
  items:
    - { slug: battle-axe, hold: [rightArm] }
    - { slug: round-shield, hold: [leftArm] }
    - throwing-axe
    - hide-coat
    - leather-cap
    - punch
    - kick
    - all-out-attack
    - bull-rush

- slug: skeleton
  name: Skeleton
  type: npc
  rank: rankAndFile
  folder: Goblins and Monsters
  icon: skeleton
  system:
    biography: <p>An old guard still at its post. It feels no pain and knows one drill.</p>
    attributes:
      { strength: 10, endurance: 8, dexterity: 9, agility: 9, perception: 8, reason: 3, will: 16, presence: 5 }
    skills: { melee: 45, dodge: 25, shock: 80, initiative: 30 }
    temperament: mindless
    proficiencies: [shield]
  items:
    - { slug: spear, hold: [rightArm] }
    - { slug: buckler, hold: [leftArm] }
    - bare-bones
    - poison-immunity
    - fearless
    - steel-helm
    - punch
    - kick

- slug: ogre
  name: Ogre
  type: npc
  rank: monster
  folder: Goblins and Monsters
  icon: ogre
  system:
    biography: <p>Nine feet of appetite with a tree in its fists.</p>
    coins: 25
    attributes:
      { strength: 20, endurance: 18, dexterity: 8, agility: 7, perception: 8, reason: 5, will: 9, presence: 10 }
    skills: { melee: 60, dodge: 20, shock: 80, initiative: 30 }
    temperament: beast
    size: large
    bodyReach: 4
  items:
    - { slug: great-club, hold: [rightArm, leftArm] }
    - thick-hide
    - punch
    - kick
    - sweep
    - bull-rush
  token: { width: 2, height: 2 }

- slug: giant
  name: Hill Giant
  type: npc
  rank: monster
  folder: Goblins and Monsters
  icon: giant
  system:
    biography: <p>Those who fight it on foot mostly see its shins.</p>
    coins: 80
    attributes:
      { strength: 24, endurance: 22, dexterity: 8, agility: 7, perception: 9, reason: 6, will: 11, presence: 13 }
    skills: { melee: 65, dodge: 15, shock: 90, initiative: 35, throwing: 50 }
    temperament: beast
    size: huge
    bodyReach: 7
    bodyPlan: giant
  items:
    - { slug: great-club, hold: [rightArm, leftArm] }
    - stomp
    - thick-hide
    - punch
    - kick
    - kicking
  token: { width: 3, height: 3 }

- slug: goblin-shaman
  name: Goblin Shaman
  type: npc
  rank: specialist
  folder: Goblins and Monsters
  icon: witch-face
  system:
    biography: <p>She calls lightning on those who stand together, and curses whoever stands alone.</p>
    coins: 12
    attributes:
      { strength: 7, endurance: 9, dexterity: 12, agility: 11, perception: 13, reason: 13, will: 15, presence: 13 }
    skills: { melee: 40, dodge: 45, shock: 45, initiative: 55, throwing: 65 }
    temperament: coward
    size: small
    bodyReach: 2
  items:
    - { slug: club, hold: [rightArm] }
    - lightning-blast
    - curse
    - hide-coat
    - punch
    - kick

- slug: troll
  name: Troll
  type: npc
  rank: monster
  folder: Goblins and Monsters
  icon: troll
  system:
    biography: <p>Its wounds close as you watch. Bring fire.</p>
    attributes:
      { strength: 19, endurance: 18, dexterity: 11, agility: 10, perception: 9, reason: 5, will: 10, presence: 8 }
    skills: { melee: 65, dodge: 30, shock: 80, initiative: 40 }
    temperament: beast
    size: large
    bodyReach: 4
  items: [rending-claws, fangs, thick-hide, regeneration, fire-weakness, dark-sight]
  token: { width: 2, height: 2 }

- slug: dragon
  name: Dragon
  type: npc
  rank: boss
  folder: Goblins and Monsters
  icon: spiked-dragon-head
  system:
    biography: <p>It breathes on those who bunch, sweeps away those who crowd it, and acts twice in a round. Spread out, and keep a pillar near.</p>
    coins: 2400
    attributes:
      { strength: 18, endurance: 18, dexterity: 8, agility: 10, perception: 15, reason: 14, will: 20, presence: 22 }
    skills: { melee: 60, dodge: 30, shock: 95, initiative: 45 }
    temperament: soldier
    size: huge
    bodyReach: 5
    bodyPlan: quadruped
  items:
    - great-jaws
    - claws
    - fire-breath
    - tail-sweep
    - dragon-scales
    - flight
    - frightful-presence
    - fire-immunity
    - dark-sight
    - extra-turn
  token: { width: 3, height: 3 }
