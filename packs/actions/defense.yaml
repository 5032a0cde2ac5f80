- slug: all-out-defense
  name: All-Out Defense
  type: action
  folder: Defences
  icon: shield-reflect
  system:
    description: <p>Give up your whole turn to parry one attack at a great bonus. Any further parries are ordinary ones.</p>
    group: defense
    triggers: [attacked]
    cost: combined
    requires: { ranks: 5 }
    defense: parry
    with: [meleeWeapon, punch]
    when: { trainedParry: true }
    steps:
      - { do: bonus, by: 5 }
      - { at: defended, do: locate, part: arm, when: { hit: true, strike: armed, defendedWith: unarmed } }

- slug: block
  name: Block
  type: action
  folder: Defences
  icon: arm-bandage
  system:
    description: <p>Parry with a bare arm. It is safe against fists and feet, but a weapon that gets through hits that arm. It also lets you make All-Out Defense, Disarm, Intercept and Reverse Parry bare-handed.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    defense: parry
    with: [punch]
    when: { strike: melee }
    steps:
      - { at: always, do: boon, name: bareParry }
      - { at: defended, do: locate, part: arm, when: { hit: true, strike: armed } }

- slug: bob-and-weave
  name: Bob and Weave
  type: action
  folder: Defences
  icon: dodging
  system:
    description: <p>Duck and sway under a punch. It counts as a dodge, but gives no opening to anything that answers a dodge.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    requires: { actions: [[punching]] }
    defense: dodge
    when: { strike: punch }
    steps:
      - { do: waive, rule: openings }

- slug: bruising-leg-parry
  name: Bruising Leg Parry
  type: action
  folder: Defences
  icon: knee-cap
  system:
    description: <p>Meet a punch or kick with a hard shin, once per foe. If that stops it, they take as much harm as they missed by, up to your Strength bonus. If it hits, they may strike your leg.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    limit: foe
    requires: { actions: [[kicking]] }
    defense: parry
    with: [kick]
    when: { strike: [punch, kick] }
    steps:
      - { at: defended, do: ask, on: foe, options: [as-aimed, parrying-limb], when: { hit: true } }
      - { at: defended, do: locate, part: leg, when: { answer: parrying-limb } }
      - { at: afterAttacked, do: hurt, by: { of: missedBy, min: 1, max: strengthBonus }, when: { turned: true } }

- slug: bruising-punch-parry
  name: Bruising Punch Parry
  type: action
  folder: Defences
  icon: mailed-fist
  system:
    description: <p>Meet a punch or kick with a hard fist, once per foe. If that stops it, they take as much harm as they missed by, up to your Strength bonus. If it hits, they may strike your arm.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    limit: foe
    requires: { actions: [[punching]] }
    defense: parry
    with: [punch]
    when: { strike: [punch, kick] }
    steps:
      - { at: defended, do: ask, on: foe, options: [as-aimed, parrying-limb], when: { hit: true } }
      - { at: defended, do: locate, part: arm, when: { answer: parrying-limb } }
      - { at: afterAttacked, do: hurt, by: { of: missedBy, min: 1, max: strengthBonus }, when: { turned: true } }

- slug: cloak-parry
  name: Cloak Parry
  type: action
  folder: Defences
  icon: cape
  system:
    description: <p>Wrap a cloak round your free arm and parry with it as with a buckler, at a small bonus.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    requires: { ranks: 5 }
    defense: parry
    with: [gear]
    when: { carrying: cloak, freeHands: 1, strike: melee }
    steps:
      - { do: bonus, by: 1 }

- slug: deflect-arrows
  name: Deflect Arrows
  type: action
  folder: Defences
  icon: arrows-shield
  system:
    description: <p>Parry an arrow or a bolt with a weapon.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    requires: { ranks: 10 }
    defense: parry
    with: [meleeWeapon]
    when: { strike: [bow, crossbow] }
    unless: { strike: melee, defendedWith: shield }
    steps:
      - { do: waive, rule: missileParry }

- slug: intercept
  name: Intercept
  type: action
  folder: Defences
  icon: surrounded-shield
  system:
    description: <p>Parry a blow meant for an ally beside you, if the attacker is beside you too.</p>
    group: defense
    triggers: [allyAttacked]
    cost: reaction
    requires: { ranks: 5 }
    defense: parry
    with: [meleeWeapon, punch]
    when: { adjacent: true, strike: melee, trainedParry: true }
    steps:
      # It does not matter which way the ally faces.
      - { do: waive, rule: arcParry }

- slug: reverse-parry
  name: Reverse Parry
  type: action
  folder: Defences
  icon: sword-array
  system:
    description: <p>Parry a foe on your flank or behind you, so long as you know that they are there.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    requires: { ranks: 5, proficiencies: [[alertness]] }
    defense: parry
    with: [meleeWeapon, punch]
    when: { foeArc: [flank, rear], strike: melee, trainedParry: true }
    unless: { surprise: complete }
    steps:
      - { do: waive, rule: arcParry }
      - { at: defended, do: locate, part: arm, when: { hit: true, strike: armed, defendedWith: unarmed } }
