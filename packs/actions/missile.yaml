- slug: bow-strike
  name: Bow Strike
  type: action
  folder: Missiles
  icon: pocket-bow
  system:
    description: <p>Club a foe beside you with your bow, without the penalties of an improvised weapon.</p>
    group: missile
    requires: { proficiencies: [[bows]] }
    with: [improvised]
    when: { wielding: bow, strike: bow, adjacent: true }
    steps:
      - { do: alter, attackModifier: 0 }
      - { at: attack, do: waive, rule: improvised }

- slug: careful-shot
  name: Careful Shot
  type: action
  folder: Missiles
  icon: bullseye
  system:
    description: <p>Spend your whole turn finding a gap in a foe's guard, and shoot with an advantage. It works once per foe.</p>
    group: missile
    cost: combined
    limit: foe
    requires: { ranks: 5, actions: [[precise-shot]], proficiencies: [[bows, crossbows]] }
    with: [launched]
    when: { wielding: [bow, crossbow], strike: [bow, crossbow] }
    steps:
      - { at: attack, do: advantage, by: 1 }

- slug: double-shot
  name: Double Shot
  type: action
  folder: Missiles
  icon: double-shot
  system:
    description: <p>Loose two arrows on one roll, at half the bow's range. Each does its own harm, and only one can be critical.</p>
    group: missile
    cost: combined
    requires: { ranks: 5, proficiencies: [[bows]] }
    with: [launched]
    when: { wielding: bow, strike: bow, ammunition: 2 }
    steps:
      - { do: alter, range: { of: range, times: 0.5 } }
      - { at: attack, do: echo }

- slug: far-shot
  name: Far Shot
  type: action
  folder: Missiles
  icon: high-shot
  system:
    description: <p>With a bow or crossbow, range hinders you one increment later than it does others.</p>
    group: missile
    triggers: [passive]
    cost: free
    requires: { ranks: 5, proficiencies: [[bows, crossbows]] }
    steps:
      - { at: attack, do: waive, rule: range, by: 1, when: { strike: [bow, crossbow] } }

- slug: point-blank-shot
  name: Point-Blank Shot
  type: action
  folder: Missiles
  icon: bowman
  system:
    description: <p>You can shoot a bow or crossbow with a foe beside you and give them no reaction attack.</p>
    group: missile
    triggers: [passive]
    cost: free
    requires: { ranks: 10, proficiencies: [[bows, crossbows]] }
    steps:
      - { at: attack, do: waive, rule: pointBlank, when: { strike: [bow, crossbow] } }

- slug: precise-shot
  name: Precise Shot
  type: action
  folder: Missiles
  icon: arrow-scope
  system:
    description: <p>You shoot a bow or crossbow past your allies at no disadvantage, and at only one when they are in close combat with your target.</p>
    group: missile
    triggers: [passive]
    cost: free
    requires: { ranks: 5, proficiencies: [[bows, crossbows]] }
    steps:
      - { at: attack, do: waive, rule: intoMelee, by: 1, when: { strike: [bow, crossbow] } }

- slug: reloader
  name: Reloader
  type: action
  folder: Missiles
  icon: crossbow
  system:
    description: <p>Your crossbow takes one action fewer to reload.</p>
    group: missile
    triggers: [passive]
    cost: free
    requires: { proficiencies: [[crossbows]] }
    steps:
      - { at: afterAttack, do: reload, when: { strike: crossbow }, unless: { strike: melee } }

- slug: shot-on-the-run
  name: Shot on the Run
  type: action
  folder: Missiles
  icon: sprint
  system:
    description: <p>Move up to twice your speed in all, and at any point on the way shoot a loaded bow or crossbow at a disadvantage.</p>
    group: missile
    cost: combined
    requires: { ranks: 5, proficiencies: [[bows, crossbows]] }
    with: [launched]
    when: { wielding: [bow, crossbow], strike: [bow, crossbow] }
    steps:
      - { at: attack, do: advantage, by: -1 }
      - { at: afterAttack, do: stride, by: { of: speed, times: 2 }, inAll: true }

- slug: reload
  name: Reload
  type: action
  folder: Missiles
  icon: quiver
  system:
    description: <p>Spend an action making a crossbow ready to shoot again. A heavy one takes more than one.</p>
    group: missile
    triggers: [turn]
    target: none
    innate: [all]
    when: { unloaded: true }
    steps:
      - { do: reload }
