- slug: ember-blade
  name: Ember Blade
  type: weapon
  folder: Enchanted
  icon: shining-sword
  system:
    description: >-
      <p>A broadsword that never cools. Each hit does a d4 of fire besides, and a critical one sets the foe alight.</p>
    weight: 3
    price: 900
    weaponType: sword
    size: medium
    traits: [bind]
    length: 5
    durability: 12
    modes:
      cut:
        name: Cut
        impact: { dice: 1, sides: 10, modifier: 3, aspect: edged }
        spread: 6
        tags: [swing]
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 1, aspect: piercing }
        spread: 6
        tags: [thrust]
      pommel:
        name: Pommel
        impact: { dice: 1, sides: 6, modifier: 0, aspect: blunt }
        spread: 4
        tags: [bash]
        reachModifier: -2
    steps:
      - { at: afterAttack, do: hurt, by: { die: 4 }, aspect: fire, when: { hit: true } }
      - { at: afterAttack, do: afflict, condition: burning, until: turnStart, count: 2, when: { critical: true } }

- slug: winter-axe
  name: Winter Axe
  type: weapon
  folder: Enchanted
  icon: magic-axe
  system:
    description: >-
      <p>Frost creeps along its edge. Each hit does 2 points of cold besides, and numbs the foe's next attack.</p>
    weight: 4
    price: 900
    weaponType: axe
    size: medium
    traits: [hook]
    length: 5
    durability: 12
    modes:
      chop:
        name: Chop
        impact: { dice: 1, sides: 8, modifier: 6, aspect: edged }
        spread: 8
        tags: [swing]
        block: { modifier: -10 }
      poll:
        name: Poll
        impact: { dice: 1, sides: 6, modifier: 2, aspect: blunt }
        spread: 8
        tags: [swing]
        block: { modifier: -10 }
    steps:
      - { at: afterAttack, do: hurt, by: 2, aspect: fire, kind: cold, when: { hit: true } }
      - {
          at: afterAttack,
          do: grant,
          on: foe,
          slot: numbed,
          once: true,
          until: turnEnd,
          when: { damage: 1 },
          steps: [{ at: attack, do: advantage, by: -1 }],
        }

- slug: thunder-hammer
  name: Thunder Hammer
  type: weapon
  folder: Enchanted
  icon: thor-hammer
  system:
    description: >-
      <p>Three times between rests, a blow that wounds also does a d6 of lightning and throws the foe back a space.</p>
    weight: 4
    price: 1200
    weaponType: bludgeon
    size: medium
    traits: [hook]
    length: 4
    durability: 12
    modes:
      crush:
        name: Crush
        impact: { dice: 1, sides: 6, modifier: 4, aspect: blunt }
        spread: 6
        tags: [swing]
        block: { modifier: -5 }
      beak:
        name: Beak
        impact: { dice: 1, sides: 6, modifier: 4, aspect: piercing }
        spread: 8
        tags: [swing]
        block: { modifier: -5 }
    charges: 3
    recharge: rest
    steps:
      - { at: afterAttack, do: spend, when: { damage: 1 } }
      - { at: afterAttack, do: hurt, by: { die: 6 }, aspect: fire, kind: lightning, when: { damage: 1 } }
      - { at: afterAttack, do: move, on: foe, way: away, when: { damage: 1, sizeLead: -1 } }

- slug: leech-dagger
  name: Leech Dagger
  type: weapon
  folder: Enchanted
  icon: curvy-knife
  system:
    description: >-
      <p>Its wounds go on bleeding, and each one that it makes heals its wielder by 2 points.</p>
    weight: 1
    price: 800
    weaponType: dagger
    size: light
    traits: [bleeding, light, thrown]
    length: 3
    durability: 11
    modes:
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 2, aspect: piercing }
        spread: 4
        tags: [thrust]
      cut:
        name: Cut
        impact: { dice: 1, sides: 10, modifier: 1, aspect: edged }
        spread: 4
        tags: [swing]
      pommel:
        name: Pommel
        impact: { dice: 1, sides: 6, modifier: 0, aspect: blunt }
        spread: 4
        tags: [bash]
        reachModifier: -1
      throw:
        name: Throw
        type: missile
        skill: throwing
        impact: { dice: 1, sides: 6, modifier: 1, aspect: piercing }
        range: 15
        volley: 2
        block: { enabled: false }
        counterstrike: { enabled: false }
    steps:
      - { at: afterAttack, do: heal, by: 2, when: { damage: 1 } }

- slug: wyrm-spear
  name: Wyrm Spear
  type: weapon
  folder: Enchanted
  icon: barbed-spear
  system:
    description: >-
      <p>It passes through half of any armour, and whoever holds it is never Frightened.</p>
    weight: 4
    price: 1000
    weaponType: spear
    size: medium
    traits: [armor-piercing, thrown, versatile]
    length: 7
    durability: 11
    modes:
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 5, aspect: piercing }
        spread: 8
        tags: [thrust]
      shaft:
        name: Shaft
        impact: { dice: 1, sides: 6, modifier: 1, aspect: blunt }
        spread: 8
        tags: [swing]
        minParts: 2
        reachModifier: -2
      throw:
        name: Throw
        type: missile
        skill: throwing
        impact: { dice: 1, sides: 8, modifier: 5, aspect: piercing }
        range: 40
        volley: 2
        block: { enabled: false }
        counterstrike: { enabled: false }
    steps:
      - { at: always, do: immunity, kind: frightened }

- slug: hawk-bow
  name: Hawk Bow
  type: weapon
  folder: Enchanted
  icon: high-shot
  system:
    description: >-
      <p>Its arrows bend toward their mark, so that cover counts for one degree less. Whoever holds it sees 60 feet in the dark.</p>
    weight: 2
    price: 1000
    weaponType: bow
    size: heavy
    length: 6
    durability: 10
    modes:
      shoot:
        name: Shoot
        type: missile
        skill: archery
        minParts: 2
        impact: { dice: 0, sides: 0, modifier: 3, aspect: piercing }
        noStrength: true
        projectile: arrow
        range: 210
        volley: 4
        block: { enabled: false }
        counterstrike: { enabled: false }
        draw: 100
      swing:
        name: Swing
        impact: { dice: 1, sides: 6, modifier: 0, aspect: blunt }
        spread: 8
        tags: [swing, improvised]
        attackModifier: -10
    steps:
      - { at: attack, do: waive, rule: cover, by: 1 }
      - { at: always, do: boon, name: darkSight, by: 60 }
