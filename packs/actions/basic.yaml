- slug: press
  name: Press
  type: action
  folder: Basic Moves
  icon: sword-clash
  system:
    description: <p>Attack while pushing forward. The foe either gives a space, which you take, or stands firm and gives you an advantage.</p>
    group: basic
    innate: [edge, mastery, pool, threshold]
    with: [melee]
    when: { trigger: [turn, attack], moveLeft: 1 }
    unless: { rooted: true, condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - {
          do: ask,
          on: foe,
          options: [give-ground, stand-firm],
          unless: { foeCornered: true, foeCondition: [grappled, prone, seated, helpless] },
        }
      - { do: move, on: foe, way: away, when: { answer: give-ground } }
      - { do: move, way: toward, when: { answer: give-ground } }
      - { do: pay, spaces: { of: moveLeft, max: 1 }, when: { answer: give-ground } }
      - { at: attack, do: advantage, by: 1, unless: { answer: give-ground } }

- slug: disengage
  name: Disengage
  type: action
  folder: Basic Moves
  icon: backward-time
  system:
    description: <p>Spend a space of movement and test your Combat against one foe's defence. If you win, you can move away from them this turn without provoking them.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    cost: free
    limit: turn
    unless: { condition: [grappled, bound, entangled], rooted: true }
    steps:
      - { do: pay, spaces: 1 }
      - { do: contest, with: combat, against: defense, tags: [disengage] }
      - { do: stop, when: { won: false } }
      - { do: release, kind: close }
      - { do: grant, until: turnEnd, againstFoe: true, steps: [{ at: always, do: boon, name: disengaged }] }

- slug: close-in
  name: Close In
  type: action
  folder: Basic Moves
  icon: footsteps
  system:
    description: <p>Spend a space of movement to step into close combat, where only short weapons are at ease. A foe with the longer reach gets a reaction attack that you cannot parry.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    cost: free
    when: { adjacent: true }
    unless: { tiedToFoe: [close, grapple, bind], rooted: true, condition: [seated, entangled] }
    steps:
      - { do: pay, spaces: 1 }
      - { do: provoke, unparried: true, unless: { reachLead: 0 } }
      - { do: relate, kind: close }

- slug: weapon-trip
  name: Weapon Trip
  type: action
  folder: Basic Moves
  icon: tripwire
  system:
    description: <p>Take a foe's legs away with your weapon. Win a Combat contest against their defence and they fall prone.</p>
    group: basic
    innate: [edge, mastery, pool, threshold]
    triggers: [turn]
    when: { wielding: meleeWeapon, inReach: true }
    unless: { foeCondition: prone }
    steps:
      - { do: contest, with: combat, against: defense, tags: [trip] }
      - { do: afflict, condition: prone, when: { won: true } }

- slug: grapple
  name: Grapple
  type: action
  folder: Basic Moves
  icon: grab
  system:
    description: <p>Lay hold of a foe with a contest of Strength. Both of you then attack at a disadvantage. Win by 5 and you have the upper hand at once.</p>
    group: basic
    innate: [edge, mastery, pool, threshold]
    triggers: [turn]
    when: { adjacent: true, freeHands: 1 }
    unless: { tiedToFoe: grapple }
    steps:
      - { do: contest, with: strength, against: strength, tags: [grapple] }
      - { do: relate, kind: grapple, stage: held, when: { won: true }, unless: { wonDegrees: 1 } }
      - { do: relate, kind: grapple, stage: controlled, control: self, when: { wonDegrees: 1 } }

- slug: take-control
  name: Take Control
  type: action
  folder: Basic Moves
  icon: arm
  system:
    description: <p>Gain the upper hand in a grapple or a bind with a contest of Strength, at a disadvantage. From there you can go on to a pin, a lock or a choke.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    when: { tiedToFoe: [grapple, bind], handToHold: true }
    unless: { controls: [grapple, bind], condition: pinned }
    steps:
      - { do: contest, with: strength, against: strength, advantage: -1, tags: [control] }
      - { do: stop, when: { won: false } }
      - { do: relate, kind: grapple, stage: controlled, control: self, when: { tiedToFoe: grapple } }
      - { do: relate, kind: bind, control: self, when: { tiedToFoe: bind } }

- slug: escape
  name: Escape
  type: action
  folder: Basic Moves
  icon: breaking-chain
  system:
    description: <p>Break out of a grapple, a bind or a net with a contest of Strength, at a disadvantage. A pin doubles the disadvantage, and unless you win by 5 you break only the pin.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    when: { tiedToFoe: [grapple, bind, net] }
    unless: { controls: [grapple, bind, net] }
    steps:
      - { do: contest, with: strength, against: strength, advantage: -1, tags: [escape], unless: { condition: pinned } }
      - { do: contest, with: strength, against: strength, advantage: -2, tags: [escape], when: { condition: pinned } }
      - { do: stop, when: { won: false } }
      - { do: release, kind: bind }
      - { do: release, kind: net }
      - { do: release, kind: grapple, unless: { condition: pinned } }
      - { do: release, kind: grapple, when: { wonDegrees: 1 } }
      - { do: relate, kind: grapple, stage: held, control: neither, when: { tiedToFoe: grapple } }

- slug: release-hold
  name: Release Hold
  type: action
  folder: Basic Moves
  icon: open-palm
  system:
    description: <p>Let go of a grapple, bind or net in which you have the upper hand. In a bind that you do not control, you let go of your weapon instead, and the foe may catch it. Until you let go, a pin costs you a set-up each turn.</p>
    group: basic
    innate: [all]
    triggers: [turn, passive]
    cost: free
    when: { tiedToFoe: [grapple, bind, net] }
    unless: { heldByFoe: true }
    steps:
      - { do: release, kind: grapple, when: { controls: grapple } }
      - { do: release, kind: net, when: { controls: net } }
      - { do: release, kind: bind, when: { controls: bind } }
      - { do: contest, on: foe, with: combat, difficulty: 10, when: { tiedToFoe: bind } }
      - { do: disarm, on: self, catch: true, when: { won: true } }
      - { do: disarm, on: self, fling: true, when: { won: false } }
      - { at: turnStart, do: pay, cost: setup, when: { holdsFoe: [pinned, locked, choked, immobilized] } }

- slug: entangle
  name: Entangle
  type: action
  folder: Basic Moves
  icon: fishing-net
  system:
    description: <p>Cast your net over a foe beside you with a contest of Dexterity against their defence. They attack at a disadvantage until they escape.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    when: { wielding: net, adjacent: true }
    unless: { tiedToFoe: net }
    steps:
      - { do: contest, with: dexterity, against: defense, tags: [grapple] }
      - { do: relate, kind: net, control: self, when: { won: true } }

- slug: stand
  name: Stand
  type: action
  folder: Basic Moves
  icon: person
  system:
    description: <p>Get back on your feet.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    cost: move
    target: none
    when: { condition: [prone, seated, crouching] }
    unless: { condition: pinned }
    steps:
      - { do: relieve, condition: prone }
      - { do: relieve, condition: seated }
      - { do: relieve, condition: crouching }

- slug: get-up
  name: Get Up
  type: action
  folder: Basic Moves
  icon: person
  system:
    description: <p>Spend half your move, in place of an action, to get back on your feet.</p>
    group: basic
    innate: [edge]
    only: [edge]
    triggers: [turn]
    cost: free
    target: none
    when: { condition: [prone, seated, crouching] }
    unless: { condition: [grappled, entangled] }
    steps:
      - { do: pay, spaces: { of: speed, times: 0.5, plus: -0.5, min: 1 } }
      - { do: relieve, condition: prone }
      - { do: relieve, condition: seated }
      - { do: relieve, condition: crouching }

- slug: sit
  name: Sit
  type: action
  folder: Basic Moves
  icon: wooden-chair
  system:
    description: <p>Take a seat. Without training, you fight from it as badly as from the ground.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    cost: free
    target: none
    unless: { condition: [seated, mounted, grappled, prone] }
    steps:
      - { do: afflict, on: self, condition: seated }

- slug: mount
  name: Mount
  type: action
  folder: Basic Moves
  icon: saddle
  system:
    description: <p>Climb onto a larger creature beside you. You then move together, and steering it costs you a move each round.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    cost: move
    target: any
    when: { adjacent: true }
    unless: { sizeLead: 0, condition: [mounted, grappled, prone, seated] }
    steps:
      - { do: relate, kind: mount, control: self }

- slug: dismount
  name: Dismount
  type: action
  folder: Basic Moves
  icon: horseshoe
  system:
    description: <p>Get down from your mount, into a space of your choice beside it.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    cost: move
    target: none
    when: { condition: mounted }
    steps:
      - { do: release, kind: mount }
      - { do: relieve, condition: mounted }
      - { do: move, way: ask }

- slug: reaction-attack
  name: Reaction Attack
  type: action
  folder: Basic Moves
  icon: backstab
  system:
    description: <p>Strike at a foe who moves away from you or runs by without disengaging.</p>
    group: basic
    innate: [percentile, edge, mastery, threshold]
    triggers: [foeLeaves]
    cost: reaction
    strikes: true
    with: [melee]
