- slug: kicking
  name: Kicking
  type: action
  folder: Kicks
  icon: high-kick
  system:
    description: <p>You have learned to use your feet, and kick without the disadvantage of the untrained. A kick reaches farther than a fist, but most need more room than close combat gives.</p>
    group: kick
    triggers: [passive]
    cost: free
    steps:
      - { at: attack, do: waive, rule: untrained, when: { strike: kick } }

- slug: axe-kick
  name: Axe Kick
  type: action
  folder: Kicks
  icon: boot-kick
  system:
    description: <p>Raise your leg high and chop the heel down, for 3 more impact. A wide miss leaves you open to a reaction attack.</p>
    group: kick
    requires: { actions: [[kicking]] }
    with: [kick]
    unless: { close: true }
    steps:
      - { at: attack, do: impact, by: 3 }
      - { at: afterAttack, do: provoke, when: { missedDegrees: 1 } }

- slug: back-kick
  name: Back Kick
  type: action
  folder: Kicks
  icon: hoof
  system:
    description: <p>Kick a foe whom you know to be right behind you, without turning round.</p>
    group: kick
    requires: { ranks: 5, actions: [[kicking]] }
    with: [kick]
    when: { foeArc: rear }
    unless: { close: true, foeCondition: hidden }
    steps:
      - { at: attack, do: waive, rule: turning }

- slug: drop-kick
  name: Drop Kick
  type: action
  folder: Kicks
  icon: falling
  system:
    description: <p>Run up to half your move and leap feet first, for 3 more impact. It cannot be parried, and a solid hit throws the foe back and down. You end prone whatever happens.</p>
    group: kick
    cost: combined
    requires: { actions: [[kicking]] }
    with: [kick]
    unless: { close: true, condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - { do: move, way: toward, by: { of: speed, times: 0.5, plus: -0.5, min: 1 }, provokes: true, atLeast: 1 }
      - { at: attack, do: bar, defense: parry }
      - { at: attack, do: impact, by: 3 }
      - { at: afterAttack, do: move, on: foe, way: away, by: { of: degrees }, when: { hit: true, degrees: 1 } }
      - { at: afterAttack, do: afflict, condition: prone, when: { hit: true, degrees: 1 } }
      - { at: afterAttack, do: afflict, on: self, condition: prone }

- slug: flying-jump-kick
  name: Flying Jump Kick
  type: action
  folder: Kicks
  icon: jump-across
  system:
    description: <p>Run up to half your move and leap into a high kick, for 3 more impact. On a mishap you land prone.</p>
    group: kick
    cost: combined
    requires: { ranks: 5, actions: [[kicking]] }
    with: [kick]
    unless: { close: true, condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - { do: move, way: toward, by: { of: speed, times: 0.5, plus: -0.5, min: 1 }, provokes: true, atLeast: 1 }
      - { at: attack, do: impact, by: 3 }
      - { at: afterAttack, do: afflict, on: self, condition: prone, when: { mishap: true } }

- slug: hook-kick
  name: Hook Kick
  type: action
  folder: Kicks
  icon: leg
  system:
    description: <p>Turn to face your foe as part of the kick, which has 3 more impact. On a mishap you fall prone.</p>
    group: kick
    requires: { ranks: 5 }
    with: [kick]
    unless: { close: true }
    steps:
      - { do: face }
      - { at: attack, do: impact, by: 3 }
      - { at: afterAttack, do: afflict, on: self, condition: prone, when: { mishap: true } }

- slug: jump-kick
  name: Jump Kick
  type: action
  folder: Kicks
  icon: leapfrog
  system:
    description: <p>Spring straight up, even from a crouch, and kick with half your strength again. If you miss, pass an Athletics check against the foe's defence or take a fall.</p>
    group: kick
    requires: { ranks: 5 }
    with: [kick]
    unless: { close: true, condition: [prone, seated] }
    steps:
      - { do: relieve, condition: crouching }
      - { at: attack, do: impact, by: { of: strengthBonus, times: 0.5, plus: 0.5, min: 1 } }
      - { at: afterAttack, do: contest, with: athletics, against: defense, when: { hit: false } }
      - { at: afterAttack, do: fall, feet: 5, when: { won: false } }

- slug: shin-kick
  name: Shin Kick
  type: action
  folder: Kicks
  icon: leg-armor
  system:
    description: <p>Strike with the shin, even in close combat, for 2 more impact. You take half the harm that you do, a quarter from 5 Combat ranks, and none from 10.</p>
    group: kick
    requires: { actions: [[kicking]] }
    with: [kick]
    steps:
      - { do: alter, length: 1 }
      - { at: attack, do: impact, by: 2 }
      - { at: afterAttack, do: hurt, on: self, part: leg, by: { of: damage, times: 0.5 }, unless: { ranks: 5 } }
      - {
          at: afterAttack,
          do: hurt,
          on: self,
          part: leg,
          by: { of: damage, times: 0.25 },
          when: { ranks: 5 },
          unless: { ranks: 10 },
        }

- slug: spin-kick
  name: Spin Kick
  type: action
  folder: Kicks
  icon: tornado
  system:
    description: <p>Whirl into a rising kick, with a Combat check to catch the foe out. Win, and the kick has an advantage. Under Edge d20, losing leaves you open to a reaction attack; elsewhere it does not, and the kick has 3 more impact.</p>
    group: kick
    cost: combined
    requires: { actions: [[kicking]] }
    with: [kick]
    unless: { close: true }
    steps:
      - { do: contest, with: combat, against: defense }
      - { do: provoke, when: { won: false, edgeD20: true } }
      - { at: attack, do: impact, by: 3, when: { edgeD20: false } }
      - { at: attack, do: advantage, by: 1, when: { won: true } }

- slug: stamp-kick
  name: Stamp Kick
  type: action
  folder: Kicks
  icon: boot-stomp
  system:
    description: <p>Bring your weight down on a prone foe, from beside them or from their own space, for 3 more impact. Miss, and you hurt your foot.</p>
    group: kick
    requires: { actions: [[kicking]] }
    with: [kick]
    when: { foeCondition: prone }
    steps:
      - { at: attack, do: waive, rule: closeCombat }
      - { at: attack, do: impact, by: 3 }
      - { at: afterAttack, do: hurt, on: self, part: leg, by: 1, when: { hit: false } }

- slug: tumble-kick
  name: Tumble Kick
  type: action
  folder: Kicks
  icon: acrobatic
  system:
    description: <p>Roll at least two spaces into a kick, with Athletics against the foe's Perception. Win, and it has an advantage; lose, and you are open to a reaction attack. A mishap leaves you prone at their feet.</p>
    group: kick
    cost: combined
    requires: { ranks: 5, actions: [[kicking]], proficiencies: [[tumbling]] }
    with: [kick]
    unless: { close: true, condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - { do: move, way: toward, by: { of: speed }, provokes: true, atLeast: 2 }
      - { do: contest, with: athletics, against: perception }
      - { do: provoke, when: { won: false } }
      - { at: attack, do: advantage, by: 1, when: { won: true } }
      - { do: afflict, on: self, condition: prone, when: { blundered: true } }
      - { do: stop, when: { blundered: true } }
      - { at: afterAttack, do: afflict, on: self, condition: prone, when: { mishap: true } }
