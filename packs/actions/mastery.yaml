- slug: deflect
  name: Deflect
  type: action
  folder: Manoeuvres
  icon: shield-reflect
  system:
    description: >-
      <p>Give up attacking for the round. Your next three defences in it are already paid for. Under rulesets other
      than Mastery Dice, your defences also have one advantage.</p>
    group: maneuver
    innate: [mastery]
    triggers: [roundStart]
    cost: combined
    target: none
    when: { meleeMastery: 3, wielding: meleeWeapon, declaring: true }
    steps:
      - do: grant
        until: round
        steps:
          - { at: always, do: boon, name: freeDefenses, by: 3 }
          - { at: always, do: boon, name: noAttack }
          - { at: attacked, do: advantage, by: 1, when: { masteryDice: false } }

- slug: coup-de-grace
  name: Coup de Grace
  type: action
  folder: Manoeuvres
  icon: decapitation
  system:
    description: <p>Finish a helpless foe. The blow has Dominance and Superiority, and armour does not resist it.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attack]
    with: [meleeWeapon]
    when: { meleeMastery: 4, foeCondition: [helpless, immobilized, unconscious, incapacitated, down] }
    steps:
      - { at: attack, do: advantage, by: 2 }
      - { at: attack, do: waive, rule: armor }

- slug: weapon-parry
  name: Parry
  type: action
  folder: Manoeuvres
  icon: sword-clash
  system:
    description: >-
      <p>Once a round, meet a weapon with your own and add your mastery tier to the defence. The attacker may be at
      most one size larger than you. Under rulesets other than Mastery Dice, the parry has one advantage instead.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attacked]
    cost: reaction
    limit: round
    defense: parry
    with: [meleeWeapon]
    when: { meleeMastery: 5, strike: armed, sizeLead: -1 }
    steps:
      - { at: always, do: boon, name: masteryDefense }
      - { at: attacked, do: advantage, by: 1, when: { masteryDice: false } }

- slug: disarming-strike
  name: Disarming Strike
  type: action
  folder: Manoeuvres
  icon: drop-weapon
  system:
    description: >-
      <p>As an attack, a counterattack or a reprisal, go for the weapon of a foe no larger than a human. A hit does no
      harm; the foe drops the weapon unless they pass a trial of Strength or Physique. A hooked weapon adds 1 to your
      Mastery DC.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attack, afterAttacked, foeLeaves, foeEnters]
    with: [meleeWeapon]
    when: { meleeMastery: 6, foeArmed: true, targetSize: [tiny, small, medium], reprisalOpen: true, countered: true }
    steps:
      - { at: attack, do: convert }
      - {
          at: afterAttack,
          do: trial,
          against: [strength, dexterity],
          tags: [disarm],
          when: { hit: true },
          unless: { strike: hook },
        }
      - {
          at: afterAttack,
          do: trial,
          against: [strength, dexterity],
          tags: [disarm],
          bonus: 1,
          when: { hit: true, strike: hook },
        }
      - { at: afterAttack, do: disarm, when: { won: true } }

- slug: reap
  name: Reap
  type: action
  folder: Manoeuvres
  icon: reaper-scythe
  system:
    description: <p>When your melee weapon fells or kills a foe, swing on into another within your reach, free and with Dominance.</p>
    group: maneuver
    innate: [mastery]
    triggers: [afterAttack]
    cost: free
    strikes: true
    with: [meleeWeapon]
    when: { killed: true, strike: meleeWeapon, meleeMastery: 7 }
    steps:
      - { at: attack, do: advantage, by: 1 }

- slug: set-spear
  name: Set Spear
  type: action
  folder: Manoeuvres
  icon: spears
  system:
    description: >-
      <p>With a pole weapon, or any with the Brace trait, strike a foe who enters your reach; harm stops them there.
      Against a Charge you both attack, and only the higher attack lands. A tie goes to the charger.</p>
    group: maneuver
    innate: [mastery]
    triggers: [foeEnters, attacked]
    cost: reaction
    strikes: true
    defense: counterstrike
    with: [spear, polearm, staff, brace]
    when: { attackAction: charge, wielding: [spear, polearm, staff, brace], weaponMastery: 2 }
    steps:
      - { do: clash, loser: stopped, with: [spear, polearm, staff, brace], when: { trigger: attacked } }
      - { at: afterAttack, do: move, on: foe, way: halt, when: { damage: 1 } }

- slug: counterattack
  name: Counterattack
  type: action
  folder: Manoeuvres
  icon: crossed-swords
  system:
    description: <p>When your defence stops a blow, or a shot from within your reach, spend 1 AP to strike back.</p>
    group: basic
    innate: [mastery]
    only: [mastery]
    triggers: [afterAttacked]
    cost: reaction
    strikes: true
    when: { countered: true }

- slug: snap-shot
  name: Snap Shot
  type: action
  folder: Manoeuvres
  icon: fast-arrow
  system:
    description: <p>When a foe comes within 15 ft, shoot with Impotence. You may then fall back by up to half your move.</p>
    group: maneuver
    innate: [mastery]
    triggers: [foeMoves]
    cost: reaction
    strikes: true
    with: [missile]
    when: { foeApproached: true, rangedMastery: 2 }
    unless: { distance: 4 }
    steps:
      - { at: attack, do: advantage, by: -1 }
      - { at: attack, do: waive, rule: pointBlank }
      - {
          at: afterAttack,
          do: ask,
          options: [half-move, one-step, stay],
          unless: { condition: [grappled, bound, entangled, prone, seated] },
        }
      - { at: afterAttack, do: move, way: away, by: { of: speed, times: 0.5, plus: -0.5 }, when: { answer: half-move } }
      - { at: afterAttack, do: move, way: away, when: { answer: one-step, speed: 2 } }

- slug: rapid-shot
  name: Rapid Shot
  type: action
  folder: Manoeuvres
  icon: double-shot
  system:
    description: <p>Shoot twice at one foe, with a weapon that needs no reloading. Each shot has Impotence and Inferiority, or one disadvantage under rulesets other than Mastery Dice.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attack]
    with: [missile]
    when: { rangedMastery: 4, reloads: false, ammunition: 2 }
    steps:
      - { at: attack, do: advantage, by: -2, when: { masteryDice: true } }
      - { at: attack, do: advantage, by: -1, when: { masteryDice: false } }
      - at: afterAttack
        do: shootAgain
        unless: { felled: true }
        steps:
          - { at: attack, do: advantage, by: -2, when: { masteryDice: true } }
          - { at: attack, do: advantage, by: -1, when: { masteryDice: false } }

- slug: split-shot
  name: Split Shot
  type: action
  folder: Manoeuvres
  icon: split-arrows
  system:
    description: >-
      <p>Loose two missiles at once, at your target and a foe next to them. One roll, with Inferiority, stands against
      both.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attack]
    with: [missile]
    targets: 2
    when: { rangedMastery: 5, ammunition: 2, foePaired: true }
    steps:
      - { at: attack, do: advantage, by: -1, burst: true }
      - { at: attack, do: echo, to: neighbor }

- slug: steady-hand
  name: Steady Hand
  type: action
  folder: Manoeuvres
  icon: bullseye
  system:
    description: <p>Take your time over a foe in cover. Unless it is total, the cover counts one tier less, and the shot has Dominance.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attack]
    cost: combined
    with: [missile]
    when: { rangedMastery: 6, cover: [partial, majority, total] }
    steps:
      - { at: attack, do: waive, rule: cover, by: 1, unless: { cover: total } }
      - { at: attack, do: advantage, by: 1 }

- slug: power-shot
  name: Power Shot
  type: action
  folder: Manoeuvres
  icon: high-shot
  system:
    description: >-
      <p>Put your whole strength behind a shot. It has Superiority, and you become one tier more Exhausted. Under
      rulesets other than Mastery Dice, your next attack has a disadvantage instead.</p>
    group: maneuver
    innate: [mastery]
    triggers: [attack]
    with: [missile]
    when: { rangedMastery: 7 }
    steps:
      - { at: attack, do: advantage, by: 1, burst: true }
      - { at: afterAttack, do: afflict, on: self, condition: exhausted, stacks: true, when: { masteryDice: true } }
      - at: afterAttack
        do: grant
        when: { masteryDice: false }
        once: true
        until: fight
        steps: [{ at: attack, do: advantage, by: -1 }]

- slug: mutable
  name: Mutable Guard
  type: action
  folder: Guards
  icon: swordman
  system:
    description: >-
      <p>The neutral guard. It changes neither attack nor defence.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 2, guardOpen: true }
    steps:
      - { do: lockGuard }
      - do: grant
        slot: guard
        until: fight
        steps: []

- slug: stable
  name: Stable Guard
  type: action
  folder: Guards
  icon: guards
  system:
    description: >-
      <p>You defend with Dominance and attack with Impotence.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 2, guardOpen: true }
    steps:
      - { do: lockGuard }
      - do: grant
        slot: guard
        until: fight
        steps:
          - { at: attack, do: advantage, by: -1 }
          - { at: attacked, do: advantage, by: 1 }

- slug: striking
  name: Striking Guard
  type: action
  folder: Guards
  icon: sword-slice
  system:
    description: >-
      <p>You attack with Dominance and defend with Impotence.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 2, guardOpen: true }
    steps:
      - { do: lockGuard }
      - do: grant
        slot: guard
        until: fight
        steps:
          - { at: attack, do: advantage, by: 1 }
          - { at: attacked, do: advantage, by: -1 }

- slug: alber
  name: Alber
  type: action
  folder: Guards
  icon: jester-hat
  system:
    description: >-
      <p>The Fool holds the point low as bait. A foe who enters your reach is open to a reprisal.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 3, guardOpen: true }
    steps:
      - { do: lockGuard }
      - do: grant
        slot: guard
        until: fight
        steps:
          - { at: always, do: boon, name: reprisalOnEntry }

- slug: entry-reprisal
  name: Reprisal from Alber
  type: action
  folder: Guards
  icon: piercing-sword
  system:
    description: <p>While you stand in Alber, spend 1 AP to strike a foe who enters your reach.</p>
    group: basic
    innate: [mastery]
    only: [mastery]
    triggers: [foeEnters]
    cost: reaction
    strikes: true
    when: { reprisalOpen: true }

- slug: vom-tag
  name: Vom Tag
  type: action
  folder: Guards
  icon: sword-brandish
  system:
    description: >-
      <p>The weapon waits overhead. Your Mastery DC is 1 higher.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 4, guardOpen: true }
    steps:
      - { do: lockGuard }
      - do: grant
        slot: guard
        until: fight
        steps:
          - { at: always, do: boon, name: masteryDc }

- slug: ochs
  name: Ochs
  type: action
  folder: Guards
  icon: bull-horns
  system:
    description: >-
      <p>The Ox sets the tempo. Choose to go before or after the foes in your phase, whichever side leads. The order
      changes at once.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 5, guardOpen: true }
    steps:
      - { do: lockGuard }
      - { do: ask, options: [act-first, act-last] }
      - do: grant
        when: { answer: act-first }
        slot: guard
        until: fight
        steps:
          - { at: always, do: boon, name: tempo, by: 1 }
      - do: grant
        when: { answer: act-last }
        slot: guard
        until: fight
        steps:
          - { at: always, do: boon, name: tempo, by: -1 }

- slug: pflug
  name: Pflug
  type: action
  folder: Guards
  icon: plow
  system:
    description: >-
      <p>The Plough holds the centre. Any manoeuvre made with an attack can be made with a counterattack or reprisal,
      but the attacks that you begin have Impotence.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 6, guardOpen: true }
    steps:
      - { do: lockGuard }
      - do: grant
        slot: guard
        until: fight
        steps:
          - { at: always, do: boon, name: maneuversOnReaction }
          - { at: attack, do: advantage, by: -1, when: { proactive: true } }

- slug: fliessend
  name: Fließend
  type: action
  folder: Guards
  icon: wave-strike
  system:
    description: >-
      <p>No guard holds you. For the rest of the fight, you may take a new one after each attack or defence.</p>
    group: guard
    innate: [mastery]
    only: [mastery]
    triggers: [roundStart]
    cost: free
    target: none
    when: { meleeMastery: 7, guardOpen: true }
    steps:
      - { do: lockGuard }
      - { do: revoke, slot: guard }
      - do: grant
        slot: flow
        until: fight
        steps:
          - { at: afterAttack, do: lockGuard, loose: true }
          - { at: afterAttacked, do: lockGuard, loose: true, unless: { defense: none } }
