- slug: adder-venom
  name: Adder Venom
  type: gear
  folder: Poisons
  icon: snake-jar
  system:
    description: >-
      <p>It coats a weapon for three hits. Whoever one of them wounds is Poisoned.</p>
    weight: 0.1
    price: 30
    steps:
      - do: coat
        doses: 3
        steps:
          - { at: afterAttack, do: afflict, condition: poisoned, harm: 2, when: { damage: 1 } }

- slug: wolfsbane
  name: Wolfsbane
  type: gear
  folder: Poisons
  icon: poison-bottle
  system:
    description: >-
      <p>It coats a weapon for one hit. If that wounds, it does a d6 more at once, and its poison is hard to shake off.</p>
    weight: 0.1
    price: 80
    steps:
      - do: coat
        doses: 1
        steps:
          - { at: afterAttack, do: hurt, by: { die: 6 }, kind: poison, when: { damage: 1 } }
          - { at: afterAttack, do: afflict, condition: poisoned, harm: 2, difficulty: 15, when: { damage: 1 } }

- slug: antidote
  name: Antidote
  type: gear
  folder: Poisons
  icon: potion-ball
  system:
    description: >-
      <p>One swallow ends any poison.</p>
    weight: 0.25
    price: 25
    steps:
      - { do: relieve, condition: poisoned }
