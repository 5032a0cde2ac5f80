- slug: charge
  name: Charge
  type: action
  folder: Manoeuvres
  icon: charging-bull
  system:
    description: >-
      <p>Run at least 15 ft straight at a foe and strike with Dominance, or with Superiority from the saddle.
      A set spear can break the charge.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attack]
    cost: combined
    with: [meleeWeapon]
    when: { meleeMastery: 2, distance: 4, speed: 3 }
    unless: { condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - { do: move, way: toward, by: { of: speed }, provokes: true, atLeast: 3 }
      - { at: attack, do: advantage, by: 1, unless: { condition: mounted } }
      - { at: attack, do: advantage, by: 1, burst: true, when: { condition: mounted } }
      - { at: attack, do: waive, rule: mounted }

- slug: covering-fire
  name: Covering Fire
  type: action
  folder: Manoeuvres
  icon: arrow-cluster
  system:
    description: >-
      <p>For this round, watch the ground within 30 ft of where your target now stands, which must be within your
      weapon's range. You may take a Covering Shot at each of the first two foes who move in it.</p>
    group: maneuver
    innate: [mastery]
    triggers: [roundStart]
    cost: combined
    target: any
    when: { rangedMastery: 3, wielding: missile, declaring: true, inRange: true }
    steps:
      - { do: watchArea, feet: 30, shots: 2 }

- slug: covering-shot
  name: Covering Shot
  type: action
  folder: Manoeuvres
  icon: target-arrows
  system:
    description: >-
      <p>The shot that Covering Fire allows, made with Impotence. A foe whom it harms must pass a trial of Agility or
      Strength, or halt and become one tier more Restricted.</p>
    group: maneuver
    innate: [all]
    triggers: [foeMoves]
    cost: free
    strikes: true
    with: [missile]
    when: { watched: true }
    steps:
      - { do: watchShot }
      - { at: attack, do: advantage, by: -1 }
      - { at: afterAttack, do: trial, against: [agility, strength], when: { damage: 1, felled: false } }
      - { at: afterAttack, do: afflict, condition: restricted, stacks: true, when: { won: true, masteryDice: true } }
      - { at: afterAttack, do: afflict, condition: restricted, until: round, when: { won: true, masteryDice: false } }
      - { at: afterAttack, do: watchShot, halt: true, when: { won: true } }
