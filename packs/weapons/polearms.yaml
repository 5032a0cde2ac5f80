- slug: spear
  name: Spear
  type: weapon
  folder: Spears and Polearms
  icon: barbed-spear
  system:
    description: <p>Cheap, long and deadly. It thrusts from behind a shield, sweeps in both hands, or flies.</p>
    weight: 4
    price: 30
    weaponType: spear
    size: medium
    traits: [thrown, versatile]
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

- slug: javelin
  name: Javelin
  type: weapon
  folder: Spears and Polearms
  icon: thrown-spear
  system:
    description: <p>A slim spear made for throwing, and usually carried in threes.</p>
    weight: 2
    price: 18
    weaponType: spear
    size: light
    traits: [thrown]
    length: 5
    durability: 9
    modes:
      throw:
        name: Throw
        type: missile
        skill: throwing
        impact: { dice: 1, sides: 8, modifier: 2, aspect: piercing }
        range: 60
        volley: 2
        block: { enabled: false }
        counterstrike: { enabled: false }
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 1, aspect: piercing }
        spread: 8
        tags: [thrust]

- slug: trident
  name: Trident
  type: weapon
  folder: Spears and Polearms
  icon: trident
  system:
    description: <p>Three tines that trap a blade as readily as a fish.</p>
    weight: 5
    price: 55
    weaponType: spear
    size: medium
    traits: [thrown, bind]
    length: 6
    durability: 11
    modes:
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 4, aspect: piercing }
        spread: 8
        tags: [thrust]
        block: { modifier: 5 }
      shaft:
        name: Shaft
        impact: { dice: 1, sides: 6, modifier: 1, aspect: blunt }
        spread: 8
        tags: [swing]
        minParts: 2
        reachModifier: -2
        block: { modifier: 5 }
      throw:
        name: Throw
        type: missile
        skill: throwing
        impact: { dice: 1, sides: 8, modifier: 3, aspect: piercing }
        range: 25
        volley: 2
        block: { enabled: false }
        counterstrike: { enabled: false }

- slug: pike
  name: Pike
  type: weapon
  folder: Spears and Polearms
  icon: pikeman
  system:
    description: <p>It keeps a foe three paces off, and is clumsy against one who gets nearer.</p>
    weight: 10
    price: 45
    weaponType: polearm
    size: heavy
    length: 13
    durability: 10
    modes:
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 6, aspect: piercing }
        spread: 10
        tags: [thrust]
        minParts: 2
        block: { modifier: -15 }

- slug: lance
  name: Lance
  type: weapon
  folder: Spears and Polearms
  icon: spear-feather
  system:
    description: <p>A horseman's spear, tucked under one arm for the charge.</p>
    weight: 8
    price: 60
    weaponType: spear
    size: heavy
    traits: [couched]
    length: 10
    durability: 9
    modes:
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 10, modifier: 5, aspect: piercing }
        spread: 10
        tags: [thrust]
        block: { modifier: -15 }

- slug: halberd
  name: Halberd
  type: weapon
  folder: Spears and Polearms
  icon: halberd
  system:
    description: <p>Axe, spike and hook on one shaft, for pulling riders down and finishing them.</p>
    weight: 7
    price: 100
    weaponType: polearm
    size: heavy
    traits: [hook, trip]
    length: 8
    durability: 12
    modes:
      chop:
        name: Chop
        impact: { dice: 1, sides: 10, modifier: 6, aspect: edged }
        spread: 8
        tags: [swing]
        minParts: 2
        block: { modifier: -5 }
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 4, aspect: piercing }
        spread: 8
        tags: [thrust]
        minParts: 2
        block: { modifier: -5 }
      shaft:
        name: Shaft
        impact: { dice: 1, sides: 6, modifier: 1, aspect: blunt }
        spread: 8
        tags: [swing]
        minParts: 2
        reachModifier: -2
        block: { modifier: -5 }

- slug: glaive
  name: Glaive
  type: weapon
  folder: Spears and Polearms
  icon: glaive
  system:
    description: <p>A long knife on a pole, which cuts in wide arcs.</p>
    weight: 6
    price: 80
    weaponType: polearm
    size: heavy
    traits: [trip]
    length: 8
    durability: 11
    modes:
      cut:
        name: Cut
        impact: { dice: 1, sides: 10, modifier: 5, aspect: edged }
        spread: 8
        tags: [swing]
        minParts: 2
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 3, aspect: piercing }
        spread: 8
        tags: [thrust]
        minParts: 2
      shaft:
        name: Shaft
        impact: { dice: 1, sides: 6, modifier: 1, aspect: blunt }
        spread: 8
        tags: [swing]
        minParts: 2
        reachModifier: -2

- slug: billhook
  name: Billhook
  type: weapon
  folder: Spears and Polearms
  icon: spear-hook
  system:
    description: <p>A hedging tool gone to war. Its hook finds ankles and reins.</p>
    weight: 6
    price: 40
    weaponType: polearm
    size: heavy
    traits: [hook, trip]
    length: 8
    durability: 11
    modes:
      chop:
        name: Chop
        impact: { dice: 1, sides: 8, modifier: 5, aspect: edged }
        spread: 8
        tags: [swing]
        minParts: 2
        block: { modifier: -5 }
      hook:
        name: Hook
        impact: { dice: 1, sides: 6, modifier: 3, aspect: piercing }
        spread: 8
        tags: [swing]
        minParts: 2
        block: { modifier: -5 }
      shaft:
        name: Shaft
        impact: { dice: 1, sides: 6, modifier: 1, aspect: blunt }
        spread: 8
        tags: [swing]
        minParts: 2
        reachModifier: -2
        block: { modifier: -5 }

- slug: poleaxe
  name: Poleaxe
  type: weapon
  folder: Spears and Polearms
  icon: sharp-halberd
  system:
    description: <p>The weapon of armoured duels, with an answer to every kind of harness.</p>
    weight: 7
    price: 160
    weaponType: polearm
    size: heavy
    traits: [hook, trip, bind]
    length: 6
    durability: 13
    modes:
      chop:
        name: Chop
        impact: { dice: 1, sides: 8, modifier: 6, aspect: edged }
        spread: 6
        tags: [swing]
        minParts: 2
      hammer:
        name: Hammer
        impact: { dice: 1, sides: 6, modifier: 5, aspect: blunt }
        spread: 6
        tags: [swing]
        minParts: 2
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 8, modifier: 3, aspect: piercing }
        spread: 6
        tags: [thrust]
        minParts: 2

- slug: quarterstaff
  name: Quarterstaff
  type: weapon
  folder: Spears and Polearms
  icon: bo
  system:
    description: <p>A traveller's ash pole that guards well and strikes with either end.</p>
    weight: 4
    price: 3
    weaponType: staff
    size: medium
    traits: [trip]
    length: 7
    durability: 11
    modes:
      swing:
        name: Swing
        impact: { dice: 1, sides: 6, modifier: 3, aspect: blunt }
        spread: 8
        tags: [swing]
        minParts: 2
        block: { modifier: 10 }
      thrust:
        name: Thrust
        impact: { dice: 1, sides: 6, modifier: 1, aspect: blunt }
        spread: 6
        tags: [thrust]
        minParts: 2
        block: { modifier: 10 }
