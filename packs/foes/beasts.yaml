- slug: wolf
  name: Wolf
  type: npc
  rank: rankAndFile
  folder: Beasts
  icon: wolf-head
  system:
    biography: <p>One holds your eye while another goes for your legs.</p>
    attributes:
      { strength: 11, endurance: 11, dexterity: 10, agility: 14, perception: 16, reason: 4, will: 10, presence: 9 }
    skills: { melee: 60, dodge: 55, shock: 50, initiative: 60, stealth: 60, athletics: 60 }
    temperament: beast
    bodyPlan: quadruped
    proficiencies: [alertness]
  items: [fangs, fur]

- slug: boar
  name: Wild Boar
  type: npc
  rank: veteran
  folder: Beasts
  icon: boar
  system:
    biography: <p>Short-sighted, short-tempered and very hard to stop.</p>
    attributes:
      { strength: 15, endurance: 15, dexterity: 8, agility: 10, perception: 11, reason: 3, will: 14, presence: 8 }
    skills: { melee: 45, dodge: 30, shock: 75, initiative: 45 }
    temperament: beast
    bodyPlan: quadruped
  items: [tusks, thick-hide]

- slug: bear
  name: Brown Bear
  type: npc
  rank: monster
  folder: Beasts
  icon: bear-head
  system:
    biography: <p>It would rather be left alone, and can insist. It is far quicker than it looks.</p>
    attributes:
      { strength: 19, endurance: 18, dexterity: 12, agility: 11, perception: 12, reason: 4, will: 12, presence: 13 }
    skills: { melee: 65, dodge: 35, shock: 80, initiative: 40 }
    temperament: beast
    bodyPlan: quadruped
    size: large
    bodyReach: 3
  items: [claws, fangs, thick-hide]
  token: { width: 2, height: 2 }

- slug: horse
  name: Horse
  type: npc
  rank: mount
  folder: Beasts
  icon: horse-head
  system:
    biography: <p>A steady riding horse that kicks when cornered.</p>
    attributes:
      { strength: 18, endurance: 15, dexterity: 8, agility: 12, perception: 13, reason: 4, will: 8, presence: 10 }
    skills: { melee: 35, dodge: 40, shock: 60, initiative: 45, athletics: 70 }
    temperament: beast
    bodyPlan: quadruped
    size: large
    bodyReach: 3
  items: [hooves, bite, fur, kicking]
  token: { width: 2, height: 2 }

- slug: serpent
  name: Great Serpent
  type: npc
  rank: monster
  folder: Beasts
  icon: snake
  system:
    biography: <p>Twenty feet of muscle that lies still until its prey is near.</p>
    attributes:
      { strength: 18, endurance: 16, dexterity: 12, agility: 13, perception: 12, reason: 3, will: 10, presence: 10 }
    skills: { melee: 60, dodge: 45, shock: 65, initiative: 60, stealth: 70 }
    temperament: beast
    bodyPlan: serpent
    size: large
    bodyReach: 3
  items: [serpent-strike, tail-lash, scaly-skin]
  token: { width: 2, height: 2 }

- slug: rat-swarm
  name: Rat Swarm
  type: npc
  rank: rankAndFile
  folder: Beasts
  icon: rat
  system:
    biography: <p>A sword kills one of them. A boot or a fire does better.</p>
    attributes:
      { strength: 4, endurance: 10, dexterity: 11, agility: 12, perception: 13, reason: 2, will: 10, presence: 4 }
    skills: { melee: 55, dodge: 25, shock: 60, initiative: 50, stealth: 55 }
    temperament: mindless
    bodyPlan: serpent
    bodyReach: 1
  items: [gnawing, swarm, dark-sight]

- slug: giant-spider
  name: Giant Spider
  type: npc
  rank: veteran
  folder: Beasts
  icon: hanging-spider
  system:
    biography: <p>It webs its prey, bites once, and waits for the venom.</p>
    attributes:
      { strength: 12, endurance: 11, dexterity: 13, agility: 14, perception: 14, reason: 2, will: 10, presence: 6 }
    skills: { melee: 55, dodge: 45, shock: 55, initiative: 55, stealth: 70, throwing: 55 }
    temperament: beast
    bodyPlan: quadruped
  items: [venomous-bite, web, scaly-skin, poison-immunity, dark-sight]
