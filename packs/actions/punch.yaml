- slug: punching
  name: Punching
  type: action
  folder: Punches
  icon: fist
  system:
    description: <p>You have learned to use your hands, and punch without the disadvantage of the untrained.</p>
    group: punch
    triggers: [passive]
    cost: free
    steps:
      - { at: attack, do: waive, rule: untrained, when: { strike: punch } }

- slug: ear-clap
  name: Ear Clap
  type: action
  folder: Punches
  icon: human-ear
  system:
    description: <p>In close combat, clap both hands over a foe's ears. Under Edge d20 you have a disadvantage. Each point of harm becomes a point of stun and a minute of deafness, or an hour if the blow would have wounded.</p>
    group: punch
    cost: combined
    requires: { actions: [[punching]] }
    with: [punch]
    when: { close: true, freeHands: 2 }
    steps:
      - { at: attack, do: advantage, by: -1, when: { edgeD20: true } }
      - { at: attack, do: convert }
      - { at: afterAttack, do: stun, by: { of: damage } }
      - {
          at: afterAttack,
          do: afflict,
          condition: deafened,
          until: round,
          count: { of: damage, times: 12 },
          unless: { wounding: true },
        }
      - {
          at: afterAttack,
          do: afflict,
          condition: deafened,
          until: round,
          count: { of: damage, times: 720 },
          when: { wounding: true },
        }

- slug: eye-gouging
  name: Eye-Gouging
  type: action
  folder: Punches
  icon: bleeding-eye
  system:
    description: <p>In close combat, go for the eyes at a disadvantage. Each point of harm becomes a point of stun and a round of blindness, or an hour if the blow would have wounded. One eye lost puts the foe's attacks at a disadvantage; going for both also costs a set-up.</p>
    group: punch
    requires: { actions: [[punching]] }
    with: [punch]
    when: { close: true }
    steps:
      - { do: ask, options: [both-eyes, one-eye], when: { affords: setup } }
      - { do: pay, cost: setup, when: { answer: both-eyes } }
      - { at: attack, do: advantage, by: -1 }
      - { at: attack, do: convert }
      - { at: afterAttack, do: stun, by: { of: damage } }
      - {
          at: afterAttack,
          do: afflict,
          condition: blinded,
          until: round,
          count: { of: damage },
          when: { answer: both-eyes, wounding: false },
        }
      - {
          at: afterAttack,
          do: afflict,
          condition: blinded,
          until: round,
          count: { of: damage, times: 720 },
          when: { answer: both-eyes, wounding: true },
        }
      - {
          at: afterAttack,
          do: grant,
          on: foe,
          count: { of: damage },
          when: { damage: 1, wounding: false },
          unless: { answer: both-eyes },
          steps: [{ at: attack, do: advantage, by: -1 }],
        }
      - {
          at: afterAttack,
          do: grant,
          on: foe,
          count: { of: damage, times: 720 },
          when: { wounding: true },
          unless: { answer: both-eyes },
          steps: [{ at: attack, do: advantage, by: -1 }],
        }

- slug: face-attack
  name: Face Attack
  type: action
  folder: Punches
  icon: grasping-claws
  system:
    description: <p>In close combat, seize and tear at a foe's face. It does half harm, but more than half a wound's worth stuns them, and two points more stuns them twice.</p>
    group: punch
    requires: { actions: [[punching]] }
    with: [punch]
    when: { close: true }
    steps:
      - { at: attack, do: share, of: 0.5 }
      - { at: afterAttack, do: stun, by: { of: pastHalfWound, min: 0, max: 1 }, unless: { pastHalfWound: 2 } }
      - { at: afterAttack, do: stun, by: 2, when: { pastHalfWound: 2 } }

- slug: jab
  name: Jab
  type: action
  folder: Punches
  icon: boxing-glove
  system:
    description: <p>A fast, light punch that is aimed with Dexterity in place of Strength.</p>
    group: punch
    requires: { actions: [[punching]] }
    with: [punch]
    steps:
      - { at: attack, do: bonus, by: { of: finesse } }

- slug: roundhouse-punch
  name: Roundhouse Punch
  type: action
  folder: Punches
  icon: punch-blast
  system:
    description: <p>Swing your whole body behind the fist. It lands with 2 more impact. Under Edge d20 the foe sees it coming, and you have a disadvantage.</p>
    group: punch
    cost: combined
    requires: { actions: [[punching]] }
    with: [punch]
    steps:
      - { at: attack, do: advantage, by: -1, when: { edgeD20: true } }
      - { at: attack, do: impact, by: 2 }

- slug: uppercut
  name: Uppercut
  type: action
  folder: Punches
  icon: high-punch
  system:
    description: <p>In close combat, drive a fist up under the guard. A bare-handed block counts for only half against it.</p>
    group: punch
    requires: { actions: [[punching], [block]] }
    with: [punch]
    when: { close: true }
    steps:
      - { at: attack, do: halve, defense: parry, with: [unarmed] }
