- slug: rally
  name: Rally
  type: action
  folder: Leading and Waiting
  icon: rally-the-troops
  system:
    description: >-
      <p>Once in a fight, call on every friend within 30 ft. They are no longer Frightened or Withdrawing, and each has an advantage on their next attack.</p>
    group: leading
    triggers: [turn]
    target: none
    limit: fight
    area: burst
    areaSize: 30
    catches: friends
    requires: { ranks: 2 }
    steps:
      - { do: relieve, on: foe, condition: frightened }
      - { do: relieve, on: foe, condition: withdrawing }
      - { do: grant, on: foe, once: true, until: turnEnd, steps: [{ at: attack, do: advantage, by: 1 }] }

- slug: command
  name: Command
  type: action
  folder: Leading and Waiting
  icon: convince
  system:
    description: >-
      <p>Once in a round, give up your action to have a friend strike at once at a foe in their reach.</p>
    group: leading
    triggers: [turn]
    target: any
    limit: round
    requires: { ranks: 2 }
    when: { friend: true }
    steps:
      - { do: urge }

- slug: delay
  name: Delay
  type: action
  folder: Leading and Waiting
  icon: hourglass
  system:
    description: >-
      <p>Put the rest of your turn off until the next fighter has acted, or until the round is nearly over. Then end your turn, and it will come again.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    cost: free
    target: none
    limit: round
    when: { inFight: true }
    steps:
      - { do: ask, options: [after-next, last-in-round] }
      - { do: delay, turns: 1, when: { answer: after-next } }
      - { do: delay, turns: 1000, when: { answer: last-in-round } }

- slug: ready
  name: Ready
  type: action
  folder: Leading and Waiting
  icon: sword-brandish
  system:
    description: >-
      <p>Spend your action now to strike later. Before your next turn you may make one Readied Blow or Readied Shot.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    target: none
    when: { inFight: true }
    unless: { effect: ready }
    steps:
      - { do: grant, slot: ready, until: turnStart, steps: [{ at: afterAttack, do: revoke, slot: ready }] }

- slug: readied-blow
  name: Readied Blow
  type: action
  folder: Leading and Waiting
  icon: sword-slice
  system:
    description: >-
      <p>While you are Ready, strike at no cost at a foe who comes within your reach.</p>
    group: basic
    innate: [all]
    triggers: [foeEnters]
    cost: free
    strikes: true
    with: [melee]
    when: { effect: ready }

- slug: readied-shot
  name: Readied Shot
  type: action
  folder: Leading and Waiting
  icon: bowman
  system:
    description: >-
      <p>While you are Ready, shoot at no cost at a foe who moves within your range.</p>
    group: basic
    innate: [all]
    triggers: [foeMoves]
    cost: free
    strikes: true
    with: [launched]
    when: { effect: ready, inRange: true }

- slug: put-out
  name: Put Out Flames
  type: action
  folder: Basic Moves
  icon: fire-silhouette
  system:
    description: >-
      <p>Beat out the flames on yourself, or on someone beside you.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    target: any
    when: { foeCondition: burning }
    steps:
      - { do: attend }
      - { do: relieve, on: foe, condition: burning }

- slug: get-free
  name: Get Free
  type: action
  folder: Basic Moves
  icon: breaking-chain
  system:
    description: >-
      <p>Tear yourself out of a net or a web that nobody holds, with a test of Strength.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    target: none
    when: { snared: true }
    steps:
      - { do: contest, with: strength, difficulty: 11 }
      - { do: relieve, condition: entangled, when: { won: true } }
