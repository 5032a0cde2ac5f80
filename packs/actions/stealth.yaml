- slug: hide
  name: Hide
  type: action
  folder: Basic Moves
  icon: hood
  system:
    description: <p>Slip out of sight behind cover or in poor light, with a test of Stealth against the sharpest eye among your foes. While you are Hidden, your next attack comes as a complete surprise. You are found if a turn ends with you in plain view.</p>
    group: basic
    innate: [all]
    triggers: [turn]
    target: none
    limit: turn
    unless: { inPlainView: true, condition: [hidden, grappled, bound, entangled] }
    steps:
      - { do: contest, with: stealth, difficulty: { of: sharpestEye, plus: 10 } }
      - { do: afflict, on: self, condition: hidden, when: { won: true } }
