- slug: fire-bomb
  name: Fire Bomb
  type: weapon
  folder: Bombs
  icon: fire-bomb
  system:
    description: >-
      <p>A clay pot of pitch that bursts over everyone within 10 feet, and sets alight whoever it hurts. It is thrown straight from the belt.</p>
    weight: 1
    price: 40
    weaponType: bludgeon
    size: light
    length: 0
    modes:
      throw:
        name: Throw
        type: missile
        skill: throwing
        minParts: 0
        impact: { dice: 2, sides: 6, modifier: 0, aspect: fire }
        spread: 10
        range: 30
        noStrength: true
        area: burst
        areaSize: 10
        spends: item
        block: { enabled: false }
        counterstrike: { enabled: false }
    steps:
      - { at: afterAttack, do: afflict, condition: burning, until: turnStart, count: 2, when: { damage: 1 } }

- slug: acid-flask
  name: Acid Flask
  type: weapon
  folder: Bombs
  icon: fizzing-flask
  system:
    description: >-
      <p>It splashes everyone within 5 feet, and eats on for two turns more.</p>
    weight: 1
    price: 40
    weaponType: bludgeon
    size: light
    length: 0
    modes:
      throw:
        name: Throw
        type: missile
        skill: throwing
        minParts: 0
        impact: { dice: 2, sides: 4, modifier: 1, aspect: fire, kind: acid }
        spread: 10
        range: 30
        noStrength: true
        area: burst
        areaSize: 5
        spends: item
        block: { enabled: false }
        counterstrike: { enabled: false }
    steps:
      - { at: afterAttack, do: linger, by: 1, turns: 2, aspect: fire, kind: acid, when: { damage: 1 } }
