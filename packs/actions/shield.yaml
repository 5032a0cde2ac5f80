- slug: shield-bash
  name: Shield Bash
  type: action
  folder: Shields
  icon: shield-bash
  system:
    description: <p>Once a turn, strike with your shield without the disadvantage of the untrained. Under Edge d20 it adds nothing to your defence until your next turn.</p>
    group: shield
    limit: turn
    requires: { proficiencies: [[shield]] }
    with: [shield]
    steps:
      - { at: attack, do: waive, rule: untrained }
      - { do: grant, until: turnStart, when: { edgeD20: true }, steps: [{ at: always, do: boon, name: noShield }] }

- slug: improved-shield-bash
  name: Improved Shield Bash
  type: action
  folder: Shields
  icon: shield-impact
  system:
    description: <p>Bash with your shield as often as you can act. Until your next turn you cannot parry with it, and under Edge d20 it adds nothing to your defence.</p>
    group: shield
    triggers: [attack, passive]
    requires: { ranks: 5, actions: [[shield-bash]] }
    with: [shield]
    steps:
      - { at: always, do: boon, name: repeatedBash }
      - { do: waive, rule: untrained }
      - do: grant
        until: turnStart
        steps:
          - { at: always, do: boon, name: noShield, when: { edgeD20: true } }
          - { at: always, do: boon, name: noShieldParry }
