- slug: fire-immunity
  name: Immune to Fire
  type: trait
  folder: Resistances
  icon: fire-shield
  system:
    description: >-
      <p>Fire does it no harm, and it never burns.</p>
    steps:
      - { at: always, do: immunity, kind: fire }

- slug: fire-resistance
  name: Resists Fire
  type: trait
  folder: Resistances
  icon: fire-zone
  system:
    description: >-
      <p>It takes half the harm of fire.</p>
    steps:
      - { at: always, do: resistance, kind: fire }

- slug: fire-weakness
  name: Weak to Fire
  type: trait
  folder: Resistances
  icon: burning-embers
  system:
    description: >-
      <p>It takes double the harm of fire.</p>
    steps:
      - { at: always, do: weakness, kind: fire }

- slug: cold-resistance
  name: Resists Cold
  type: trait
  folder: Resistances
  icon: snowflake-1
  system:
    description: >-
      <p>It takes half the harm of cold.</p>
    steps:
      - { at: always, do: resistance, kind: cold }

- slug: poison-immunity
  name: Immune to Poison
  type: trait
  folder: Resistances
  icon: poison-bottle
  system:
    description: >-
      <p>Poison does it no harm, and it is never Poisoned.</p>
    steps:
      - { at: always, do: immunity, kind: poison }

- slug: fearless
  name: Never Frightened
  type: trait
  folder: Resistances
  icon: lion
  system:
    description: >-
      <p>It is never Frightened.</p>
    steps:
      - { at: always, do: immunity, kind: frightened }

- slug: flight
  name: Flight
  type: trait
  folder: Natures
  icon: bat-wing
  system:
    description: >-
      <p>It passes over rough ground and other fighters, and a fall does it no harm.</p>
    steps:
      - { at: always, do: boon, name: flying }

- slug: dark-sight
  name: Dark Sight
  type: trait
  folder: Natures
  icon: night-vision
  system:
    description: >-
      <p>It sees 60 feet with no light at all.</p>
    steps:
      - { at: always, do: boon, name: darkSight, by: 60 }

- slug: regeneration
  name: Regeneration
  type: trait
  folder: Natures
  icon: regeneration
  system:
    description: >-
      <p>It heals 3 points as each of its turns starts, unless it has met fire or acid since its last turn, or is dead.</p>
    steps:
      - { at: turnStart, do: heal, by: 3, when: { hurt: true }, unless: { suffered: [fire, acid], condition: dead } }

- slug: frightful-presence
  name: Frightful Presence
  type: trait
  folder: Natures
  icon: terror
  system:
    description: >-
      <p>As its turn starts, each foe within 30 feet who has not yet faced it in this fight tests their Will, or is Frightened.</p>
    steps:
      - at: turnStart
        do: each
        within: 30
        unless: { condition: [dead, unconscious, down, incapacitated] }
        steps:
          - { do: stop, when: { usedOnFoe: 1 } }
          - { do: count }
          - { do: contest, on: foe, with: will, difficulty: 11 }
          - { do: afflict, condition: frightened, difficulty: 11, when: { won: false } }

- slug: swarm
  name: Swarm
  type: trait
  folder: Natures
  icon: rat
  system:
    description: >-
      <p>It is many small bodies. It takes half the harm of an edge or a point, and double that of an area. Nothing knocks it down or nets it.</p>
    steps:
      - { at: always, do: resistance, kind: edged }
      - { at: always, do: resistance, kind: piercing }
      - { at: always, do: immunity, kind: prone }
      - { at: always, do: immunity, kind: entangled }
      - { at: always, do: immunity, kind: bleeding }
      - { at: attacked, do: share, of: 2, when: { strike: area } }

- slug: extra-turn
  name: Relentless
  type: trait
  folder: Natures
  icon: sands-of-time
  system:
    description: >-
      <p>It takes one more turn in each round, with all its actions fresh.</p>
    steps:
      - { at: always, do: boon, name: extraTurns, by: 1 }
