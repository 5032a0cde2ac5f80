- slug: improved-grapple
  name: Improved Grapple
  type: action
  folder: Grappling
  icon: muscle-up
  system:
    description: <p>You take control of a grapple or break out of it with one disadvantage fewer, and add 5 to your Strength against anyone who grapples you or tries to take control.</p>
    group: grapple
    triggers: [passive]
    cost: free
    requires: { ranks: 5 }
    steps:
      - { at: contest, do: advantage, by: 1, when: { contest: [control, escape] } }
      - { at: contested, do: bonus, by: 5, when: { contest: [grapple, control] } }

- slug: pin
  name: Pin
  type: action
  folder: Grappling
  icon: pin
  system:
    description: <p>Begin your turn in control of a grapple and win a contest of Strength to pin the foe. On a later turn, win again, with an advantage, to hold them helpless.</p>
    group: grapple
    triggers: [turn]
    when: { controls: grapple, holdsFoe: [held, controlled, pinned, locked] }
    unless: { freshHold: true }
    steps:
      - { do: contest, with: strength, against: strength, tags: [pin], unless: { holdsFoe: [pinned, locked] } }
      - {
          do: contest,
          with: strength,
          against: strength,
          advantage: 1,
          tags: [pin],
          when: { holdsFoe: [pinned, locked] },
        }
      - { do: stop, when: { won: false } }
      - { do: relate, kind: grapple, stage: immobilized, control: self, when: { holdsFoe: [pinned, locked] } }
      - { do: relate, kind: grapple, stage: pinned, control: self, unless: { holdsFoe: immobilized } }

- slug: arm-or-wrist-lock
  name: Arm or Wrist Lock
  type: action
  folder: Grappling
  icon: broken-bone
  system:
    description: <p>From a pin, win a contest of Strength to make one of the foe's arms useless. Use it again to do damage, or to make them drop their weapon and fear you; lose then, and you keep only the pin.</p>
    group: grapple
    triggers: [turn]
    requires: { actions: [[pin]] }
    when: { holdsFoe: [pinned, locked] }
    unless: { freshHold: true }
    steps:
      - { do: ask, options: [damage, pain], when: { holdsFoe: locked } }
      - { do: contest, with: strength, against: strength, tags: [lock] }
      - { do: relate, kind: grapple, stage: pinned, when: { won: false, holdsFoe: locked } }
      - { do: stop, when: { won: false } }
      - { do: relate, kind: grapple, stage: locked, locks: arm, when: { holdsFoe: pinned } }
      - { do: hurt, part: arm, by: { of: wonBy, min: 1, max: strengthBonus }, when: { answer: damage } }
      - { do: disarm, when: { answer: pain } }
      - do: grant
        when: { answer: pain }
        count: 2
        againstFoe: true
        steps: [{ at: contest, do: advantage, by: 1, when: { ability: [intimidation, interrogation] } }]

- slug: blood-choke
  name: Blood choke
  type: action
  folder: Grappling
  icon: neck-bite
  system:
    description: <p>Begin your turn in control of a grapple and win a contest of Strength to stop the blood to the foe's head. Each turn they must pass a harder test of Endurance or pass out, and after that, or die. Once let go, they wake in 1d6 rounds and are dazed for 1d6 more.</p>
    group: grapple
    triggers: [turn]
    requires: { actions: [[pin]] }
    when: { controls: grapple, holdsFoe: [held, controlled, pinned, locked, immobilized] }
    unless: { freshHold: true }
    steps:
      - { do: contest, with: strength, against: strength, tags: [choke] }
      - { do: stop, when: { won: false } }
      - { do: relate, kind: grapple, stage: choked, control: self }
      - do: grant
        on: foe
        during: grapple
        steps:
          - { at: turnStart, do: afflict, on: self, condition: choking, stacks: true }
          - { at: turnStart, do: contest, with: endurance, difficulty: { of: turnsChoked, plus: 10 } }
          - { at: turnStart, do: afflict, on: self, condition: dead, when: { won: false, condition: unconscious } }
          - { at: turnStart, do: stop, when: { condition: dead } }
          - { at: turnStart, do: stop, when: { won: true }, unless: { condition: unconscious } }
          # The count starts afresh each turn, so it runs from when the choke is let go.
          - { at: turnStart, do: afflict, on: self, condition: unconscious, until: round, count: { die: 6, plus: 1 } }
          - at: turnStart
            do: grant
            slot: comingRound
            once: true
            until: fight
            steps:
              - {
                  at: turnStart,
                  do: afflict,
                  on: self,
                  condition: dazed,
                  until: round,
                  count: { die: 6 },
                  unless: { condition: [unconscious, dead] },
                }

- slug: head-lock
  name: Head Lock
  type: action
  folder: Grappling
  icon: head-shot
  system:
    description: <p>From a grapple that you control, win a contest of Strength to pin the foe by the head. Use it again on a later turn to cut off their air. They take 1 damage a turn, and die if it lasts more turns than their Endurance.</p>
    group: grapple
    triggers: [turn]
    requires: { ranks: 5 }
    when: { controls: grapple, holdsFoe: [held, controlled, pinned] }
    unless: { freshHold: true }
    steps:
      - { do: relate, kind: grapple, stage: choked, locks: head, when: { locking: head, holdsFoe: pinned } }
      - do: grant
        when: { holdsFoe: choked }
        on: foe
        during: grapple
        steps:
          - { at: turnStart, do: afflict, on: self, condition: choking, stacks: true }
          - { at: turnStart, do: hurt, on: self, by: 1 }
          - { at: turnStart, do: afflict, on: self, condition: dead, when: { outOfBreath: true } }
      - { do: stop, when: { holdsFoe: choked } }
      - { do: contest, with: strength, against: strength, tags: [pin, lock] }
      - { do: relate, kind: grapple, stage: pinned, control: self, locks: head, when: { won: true } }

- slug: body-shield
  name: Body Shield
  type: action
  folder: Grappling
  icon: body-swapping
  system:
    description: <p>When you are attacked while controlling a grapple, win a contest of Strength against your captive and the attack falls on them instead.</p>
    group: grapple
    triggers: [attacked]
    cost: reaction
    requires: { actions: [[pin]] }
    when: { holdsAnother: [held, controlled, pinned, locked, choked, immobilized] }
    steps:
      - { do: contest, with: strength, against: strength, captive: true }
      - { do: retarget, when: { won: true } }

- slug: drag-down
  name: Drag Down
  type: action
  folder: Grappling
  icon: falling
  system:
    description: <p>When a foe beside you knocks you down, try to trip them in turn. Win a Combat contest against their defence and they fall 5 ft with you.</p>
    group: grapple
    triggers: [knockedDown]
    cost: reaction
    requires: { actions: [[improved-grapple]] }
    when: { adjacent: true }
    unless: { foeCondition: prone }
    steps:
      - { do: contest, with: combat, against: defense, tags: [trip] }
      - { do: fall, on: foe, feet: 5, when: { won: true } }

- slug: leg-grapple
  name: Leg Grapple
  type: action
  folder: Grappling
  icon: leg
  system:
    description: <p>When a kick misses you, catch the leg with a free hand. Win a contest of Strength to grapple the kicker or to take them down. Grapple by 5, and you have the upper hand and keep the leg.</p>
    group: grapple
    triggers: [afterAttacked]
    cost: reaction
    requires: { actions: [[improved-grapple]] }
    when: { strike: kick, hit: false, handToHold: true }
    steps:
      - { do: ask, options: [grapple, takedown] }
      - { do: contest, with: strength, against: strength, tags: [grapple] }
      - { do: stop, when: { won: false } }
      - {
          do: relate,
          kind: grapple,
          stage: held,
          when: { answer: grapple },
          unless: { wonDegrees: 1, tiedToFoe: grapple },
        }
      - {
          do: relate,
          kind: grapple,
          stage: controlled,
          control: self,
          locks: leg,
          when: { answer: grapple, wonDegrees: 1 },
        }
      - { do: afflict, condition: prone, when: { answer: takedown } }

- slug: throw
  name: Throw
  type: action
  folder: Grappling
  icon: acrobatic
  system:
    description: <p>Dodge an unarmed blow, or a weapon in close combat. If the dodge turns it, win a contest of Strength to throw the attacker to the ground behind you. Lose, and the blow lands after all.</p>
    group: grapple
    triggers: [attacked]
    cost: reaction
    defense: dodge
    when: { strike: melee, withinGrasp: true }
    steps:
      - { at: defended, do: contest, with: strength, against: strength, tags: [throw], when: { turned: true } }
      - { at: defended, do: land, when: { won: false } }
      - { at: afterAttacked, do: move, on: foe, way: behind, when: { won: true } }
      - { at: afterAttacked, do: fall, on: foe, feet: 5, thrown: true, when: { won: true } }

- slug: throw-defense
  name: Throw Defense
  type: action
  folder: Grappling
  icon: body-balance
  system:
    description: <p>A foe who tries to throw you must beat your parry as well as your Strength.</p>
    group: grapple
    triggers: [passive]
    cost: free
    requires: { ranks: 5 }
    steps:
      - { at: contested, do: resist, with: parry, ifHigher: true, when: { contest: throw } }

- slug: control-throw
  name: Control Throw
  type: action
  folder: Grappling
  icon: cartwheel
  system:
    description: <p>Go with a throw. Unless its roll would also have beaten your dodge, you land where they meant you to, but on your feet and facing them.</p>
    group: grapple
    triggers: [thrown]
    cost: reaction
    requires: { actions: [[throw]] }
    unless: { throwBeatsDodge: true }
    steps:
      - { do: face }
      - { do: stop }

- slug: soft-parry
  name: Soft Parry
  type: action
  folder: Defences
  icon: hand
  system:
    description: <p>Guide a blow past you with an empty hand. If that turns it, you have an advantage on a lock or throw against the attacker until your next turn ends.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    requires: { actions: [[block]] }
    defense: parry
    with: [punch]
    when: { strike: melee }
    steps:
      - { at: defended, do: locate, part: arm, when: { hit: true, strike: armed } }
      - at: afterAttacked
        do: grant
        when: { turned: true }
        until: turnEnd
        once: true
        againstFoe: true
        steps: [{ at: contest, do: advantage, by: 1, when: { contest: [lock, throw] } }]

- slug: head-butt
  name: Head Butt
  type: action
  folder: Punches
  icon: headshot
  system:
    description: <p>Strike the head of a foe you are grappling. A helm against a bare head adds 3 impact; with no helm of your own, the same roll strikes your head too, and each head has its own defence. Whoever takes 5 is dazed for a round.</p>
    group: punch
    requires: { actions: [[punching]] }
    with: [headbutt, punch]
    when: { tiedToFoe: grapple }
    steps:
      - { at: attack, do: locate, part: head, location: skull }
      - { at: attack, do: waive, rule: calledShot }
      - { at: attack, do: impact, by: 3, when: { helmed: true, foeHelmed: false } }
      - { at: attack, do: echo, to: self, when: { helmed: false } }
      - { at: afterAttack, do: afflict, condition: dazed, until: turnEnd, when: { damage: 5 } }
      - {
          at: afterAttack,
          do: afflict,
          on: self,
          condition: dazed,
          until: turnEnd,
          count: 2,
          when: { reboundDamage: 5 },
        }

- slug: elbow-strike
  name: Elbow Strike
  type: action
  folder: Punches
  icon: elbow-pad
  system:
    description: <p>Strike a foe in close combat without turning to face them. It is also offered as a reaction when a foe closes with you from behind.</p>
    group: punch
    triggers: [attack, foeCloses]
    requires: { actions: [[punching]] }
    with: [punch]
    when: { close: true, comesFrom: rear }
    steps:
      - { at: attack, do: waive, rule: turning }

- slug: knee-strike
  name: Knee Strike
  type: action
  folder: Kicks
  icon: knee-cap
  system:
    description: <p>A kick for close combat, with no penalty for being grappled. It has no reach, and takes the rest of your movement.</p>
    group: kick
    requires: { actions: [[kicking]] }
    with: [kick]
    when: { close: true }
    steps:
      - { do: alter, length: 0 }
      - { do: pay, spaces: { of: moveLeft } }
      - { at: attack, do: waive, rule: grappled }

- slug: close-combat-specialist
  name: Close Combat Specialist
  type: action
  folder: Weapons
  icon: bowie-knife
  system:
    description: <p>A one-handed weapon of short reach gives you no disadvantage in close combat.</p>
    group: weapon
    triggers: [passive]
    cost: free
    requires: { ranks: 5 }
    steps:
      - { at: attack, do: waive, rule: closeCombat, when: { strike: oneHanded }, unless: { reach: 2, strike: unarmed } }

- slug: corps-a-corps
  name: Corps-a-Corps
  type: action
  folder: Weapons
  icon: crossed-swords
  system:
    description: <p>Straight after you enter close combat, win a Combat contest against the foe's defence to bind both your weapons. You are both grappled, and neither weapon can be used until the bind ends. Lose, and you provoke a reaction attack.</p>
    group: weapon
    triggers: [turn]
    cost: combined
    limit: foe
    requires: { ranks: 5 }
    when: { close: true, justClosed: true, wielding: meleeWeapon, foeWielding: meleeWeapon }
    unless: { tiedToFoe: bind }
    steps:
      - { do: contest, with: combat, against: defense, tags: [bind] }
      - { do: relate, kind: bind, stage: controlled, control: self, when: { won: true } }
      - { do: provoke, when: { won: false } }

- slug: bind-and-strike
  name: Bind and Strike
  type: action
  folder: Weapons
  icon: dervish-swords
  system:
    description: <p>Parry with a weapon that binds. If that turns the blow, you hold their weapon and spend a second reaction to strike with your other one. They can parry that only with a second weapon or a shield.</p>
    group: weapon
    triggers: [attacked]
    cost: reaction
    limit: foe
    requires: { actions: [[two-weapon-fighting]] }
    defense: parry
    with: [bind]
    when: { strike: meleeWeapon, inMainHand: meleeWeapon, inOffHand: meleeWeapon, twoReactions: true }
    steps:
      - {
          at: afterAttacked,
          do: move,
          way: toward,
          by: { of: distance, plus: -1 },
          when: { turned: true, distance: 2 },
        }
      - { at: afterAttacked, do: relate, kind: bind, control: self, when: { turned: true } }
      - { at: afterAttacked, do: pay, cost: reaction, when: { turned: true } }
      - at: afterAttacked
        do: followUp
        when: { turned: true }
        now: true
        with: [meleeWeapon]
        otherWeapon: true
        steps:
          - { at: attack, do: waive, rule: closeCombat }
          # Under Mastery Dice that would bar the dodge too.
          - { at: attack, do: bar, defense: parry, unless: { foeWeaponsHeld: 2, masteryDice: true } }
          - { at: afterAttack, do: release, kind: bind }

- slug: hand-clap-bind
  name: Hand-Clap Bind
  type: action
  folder: Defences
  icon: prayer
  system:
    description: <p>Parry a weapon by catching it between your empty palms. If that turns the blow, it is bound, and a second reaction kicks or disarms its wielder with an advantage. If it hits, they may strike your hand.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    limit: foe
    requires: { ranks: 20 }
    defense: parry
    with: [punch]
    when: { strike: meleeWeapon, freeHands: 2, twoReactions: true }
    steps:
      - { at: defended, do: ask, on: foe, options: [as-aimed, parrying-limb], when: { hit: true } }
      - { at: defended, do: locate, part: arm, location: hand, when: { answer: parrying-limb } }
      - { at: afterAttacked, do: stop, unless: { turned: true } }
      - { at: afterAttacked, do: move, way: toward, by: { of: distance, plus: -1 }, when: { distance: 2 } }
      - { at: afterAttacked, do: relate, kind: bind, control: self }
      - { at: afterAttacked, do: ask, options: [disarm, kick] }
      - { at: afterAttacked, do: pay, cost: reaction }
      - {
          at: afterAttacked,
          do: contest,
          with: combat,
          against: parry,
          advantage: 1,
          resistance: { of: foeGrip, times: 5, plus: -5 },
          tags: [disarm],
          when: { answer: disarm },
        }
      - { at: afterAttacked, do: disarm, catch: true, when: { won: true } }
      - at: afterAttacked
        do: followUp
        when: { answer: kick }
        now: true
        with: [kick]
        steps:
          - { at: attack, do: advantage, by: 1 }
          - { at: attack, do: waive, rule: closeCombat }

- slug: disarm
  name: Disarm
  type: action
  folder: Weapons
  icon: drop-weapon
  system:
    description: <p>Parry, and if that turns the blow, spend a second reaction on a Combat contest against the attacker's parry, 5 harder if they use both hands. Win and their weapon flies where you choose; by 5, you catch it. Lose, and you provoke a reaction attack.</p>
    group: weapon
    triggers: [attacked]
    cost: reaction
    limit: foe
    requires: { ranks: 5 }
    defense: parry
    with: [melee]
    when: { strike: meleeWeapon, twoReactions: true, trainedParry: true }
    steps:
      - { at: defended, do: locate, part: arm, when: { hit: true, strike: armed, defendedWith: unarmed } }
      - { at: afterAttacked, do: stop, unless: { turned: true } }
      - { at: afterAttacked, do: pay, cost: reaction }
      - {
          at: afterAttacked,
          do: contest,
          with: combat,
          against: parry,
          resistance: { of: foeGrip, times: 5, plus: -5, min: 0 },
          tags: [disarm],
        }
      - { at: afterAttacked, do: disarm, catch: true, fling: true, when: { wonDegrees: 1 } }
      - { at: afterAttacked, do: disarm, fling: true, when: { won: true }, unless: { wonDegrees: 1 } }
      - { at: afterAttacked, do: provoke, when: { won: false } }

- slug: shield-disarm
  name: Shield Disarm
  type: action
  folder: Shields
  icon: shield-reflect
  system:
    description: <p>After a hit with a small or medium shield's bash, try to disarm the foe as with Disarm. Fail, and you provoke a reaction attack.</p>
    group: shield
    triggers: [afterAttack]
    cost: setup
    requires: { actions: [[shield-bash], [disarm]] }
    when: { strike: shield, hit: true, foeGrip: 1 }
    unless: { strike: heavy }
    steps:
      - {
          do: contest,
          with: combat,
          against: parry,
          resistance: { of: foeGrip, times: 5, plus: -5, min: 0 },
          tags: [disarm],
        }
      - { do: disarm, catch: true, fling: true, when: { wonDegrees: 1 } }
      - { do: disarm, fling: true, when: { won: true }, unless: { wonDegrees: 1 } }
      - { do: provoke, when: { won: false } }

- slug: retain-weapon
  name: Retain Weapon
  type: action
  folder: Weapons
  icon: sword-brandish
  system:
    description: <p>You add 5 to your defence against any attempt to disarm you.</p>
    group: weapon
    triggers: [passive]
    cost: free
    requires: { ranks: 5 }
    steps:
      - { at: contested, do: bonus, by: 5, when: { contest: disarm } }

- slug: hook
  name: Hook
  type: action
  folder: Weapons
  icon: meat-hook
  system:
    description: <p>Thrust past the foe with a hooked weapon and pull back. A Combat contest trips them if it beats their defence, or disarms them if it beats their parry.</p>
    group: weapon
    triggers: [turn]
    requires: { ranks: 5 }
    when: { wielding: hook, inReach: true }
    steps:
      - { do: ask, options: [trip, disarm], when: { foeGrip: 1 } }
      - { do: contest, with: combat, against: defense, tags: [trip], unless: { answer: disarm } }
      - { do: afflict, condition: prone, when: { won: true }, unless: { answer: disarm } }
      - {
          do: contest,
          with: combat,
          against: parry,
          resistance: { of: foeGrip, times: 5, plus: -5, min: 0 },
          tags: [disarm],
          when: { answer: disarm },
        }
      - { do: disarm, when: { won: true, answer: disarm } }

- slug: net-adept
  name: Net Adept
  type: action
  folder: Weapons
  icon: fishing-net
  system:
    description: <p>Your net reaches two spaces, and can trip or disarm as well as entangle. A foe who is caught in it can be dragged nearer or hauled aside with a contest of Strength.</p>
    group: weapon
    triggers: [turn, passive]
    requires: { proficiencies: [[net]] }
    when: { wielding: net }
    unless: { distance: 3 }
    steps:
      - { at: attack, do: alter, length: 8, when: { strike: net } }
      - { do: ask, options: [entangle, trip, disarm], when: { foeGrip: 1 }, unless: { controls: net } }
      - { do: ask, options: [entangle, trip], unless: { controls: net, foeGrip: 1 } }
      - { do: ask, options: [drag, reposition, trip, disarm], when: { controls: net, foeGrip: 1 } }
      - { do: ask, options: [drag, reposition, trip], when: { controls: net }, unless: { foeGrip: 1 } }
      - { do: contest, with: dexterity, against: defense, tags: [grapple], when: { answer: entangle } }
      - { do: relate, kind: net, control: self, when: { won: true, answer: entangle } }
      - { do: contest, with: strength, against: strength, tags: [shove], when: { answer: [drag, reposition] } }
      - { do: move, on: foe, way: toward, when: { won: true, answer: drag } }
      - { do: move, on: foe, way: ask, when: { won: true, answer: reposition } }
      - { do: contest, with: combat, against: defense, tags: [trip], when: { answer: trip } }
      - { do: afflict, condition: prone, when: { won: true, answer: trip } }
      - {
          do: contest,
          with: combat,
          against: parry,
          resistance: { of: foeGrip, times: 5, plus: -5, min: 0 },
          tags: [disarm],
          when: { answer: disarm },
        }
      - { do: disarm, when: { won: true, answer: disarm } }
