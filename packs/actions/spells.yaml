- slug: curse
  name: Curse
  type: action
  folder: Spells
  icon: cursed-star
  system:
    description: >-
      <p>Pit your Will against that of a foe within 60 ft, once for each foe. If you win, they are Frightened and suffer 2 points of harm as each of their next three turns starts.</p>
    group: spell
    triggers: [turn]
    limit: foe
    unless: { distance: 13 }
    steps:
      - { do: contest, with: will, against: will }
      - { do: afflict, condition: frightened, when: { won: true } }
      - { do: linger, by: 2, turns: 3, when: { won: true } }
