- slug: shortbow
  name: Shortbow
  type: weapon
  folder: Missile Weapons
  icon: pocket-bow
  system:
    description: <p>A light hunting bow that anyone can draw.</p>
    weight: 1.5
    price: 30
    weaponType: bow
    size: light
    length: 4
    durability: 9
    modes:
      shoot:
        name: Shoot
        type: missile
        skill: archery
        minParts: 2
        impact: { dice: 0, sides: 0, modifier: 1, aspect: piercing }
        noStrength: true
        projectile: arrow
        range: 150
        volley: 3
        block: { enabled: false }
        counterstrike: { enabled: false }
        draw: 60
      swing:
        name: Swing
        impact: { dice: 1, sides: 4, modifier: 0, aspect: blunt }
        spread: 8
        tags: [swing, improvised]
        attackModifier: -10
        block: { modifier: -5 }

- slug: longbow
  name: Longbow
  type: weapon
  folder: Missile Weapons
  icon: bow-arrow
  system:
    description: <p>A yew stave that takes a strong back to bend. At arm's length it is only a poor club.</p>
    weight: 2
    price: 60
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

- slug: composite-bow
  name: Composite Bow
  type: weapon
  folder: Missile Weapons
  icon: high-shot
  system:
    description: <p>Horn and sinew give a short bow nearly the cast of a long one.</p>
    weight: 2
    price: 140
    weaponType: bow
    size: medium
    length: 4
    durability: 10
    modes:
      shoot:
        name: Shoot
        type: missile
        skill: archery
        minParts: 2
        impact: { dice: 0, sides: 0, modifier: 2, aspect: piercing }
        noStrength: true
        projectile: arrow
        range: 195
        volley: 4
        block: { enabled: false }
        counterstrike: { enabled: false }
        draw: 80
      swing:
        name: Swing
        impact: { dice: 1, sides: 4, modifier: 0, aspect: blunt }
        spread: 8
        tags: [swing, improvised]
        attackModifier: -10
        block: { modifier: -5 }

- slug: light-crossbow
  name: Light Crossbow
  type: weapon
  folder: Missile Weapons
  icon: crossbow
  system:
    description: <p>Spanned by hand and stirrup. It asks little strength and some patience.</p>
    weight: 5
    price: 80
    weaponType: crossbow
    size: medium
    length: 3
    durability: 10
    reload: 1
    modes:
      shoot:
        name: Shoot
        type: missile
        skill: archery
        minParts: 2
        impact: { dice: 0, sides: 0, modifier: 3, aspect: piercing }
        noStrength: true
        projectile: bolt
        range: 180
        volley: 3
        block: { enabled: false }
        counterstrike: { enabled: false }
      butt:
        name: Butt
        impact: { dice: 1, sides: 6, modifier: 0, aspect: blunt }
        spread: 6
        tags: [bash, improvised]
        attackModifier: -10
        block: { modifier: -10 }

- slug: heavy-crossbow
  name: Heavy Crossbow
  type: weapon
  folder: Missile Weapons
  icon: crossbow
  system:
    description: <p>A steel bow wound with a windlass, whose bolt goes through most armour.</p>
    weight: 10
    price: 180
    weaponType: crossbow
    size: heavy
    length: 3
    durability: 12
    reload: 2
    modes:
      shoot:
        name: Shoot
        type: missile
        skill: archery
        minParts: 2
        impact: { dice: 0, sides: 0, modifier: 6, aspect: piercing }
        noStrength: true
        projectile: bolt
        range: 240
        volley: 3
        block: { enabled: false }
        counterstrike: { enabled: false }
      butt:
        name: Butt
        impact: { dice: 1, sides: 6, modifier: 0, aspect: blunt }
        spread: 6
        tags: [bash, improvised]
        attackModifier: -10
        block: { modifier: -10 }

- slug: sling
  name: Sling
  type: weapon
  folder: Missile Weapons
  icon: sling
  system:
    description: <p>Two cords and a pouch. Its ammunition lies in every stream bed.</p>
    weight: 0.25
    price: 2
    weaponType: sling
    size: light
    length: 0
    durability: 9
    modes:
      shoot:
        name: Shoot
        type: missile
        skill: sling
        minParts: 1
        impact: { dice: 0, sides: 0, modifier: 0, aspect: blunt }
        noStrength: true
        projectile: bullet
        range: 180
        volley: 4
        block: { enabled: false }
        counterstrike: { enabled: false }

- slug: staff-sling
  name: Staff Sling
  type: weapon
  folder: Missile Weapons
  icon: slingshot
  system:
    description: <p>A sling on a pole, which lobs a stone farther and harder.</p>
    weight: 2
    price: 6
    weaponType: sling
    size: medium
    length: 5
    durability: 9
    modes:
      shoot:
        name: Shoot
        type: missile
        skill: sling
        minParts: 2
        impact: { dice: 0, sides: 0, modifier: 2, aspect: blunt }
        noStrength: true
        projectile: bullet
        range: 210
        volley: 4
        block: { enabled: false }
        counterstrike: { enabled: false }
      swing:
        name: Swing
        impact: { dice: 1, sides: 6, modifier: 0, aspect: blunt }
        spread: 8
        tags: [swing, improvised]
        attackModifier: -10

- slug: war-dart
  name: War Dart
  type: weapon
  folder: Missile Weapons
  icon: dart
  system:
    description: <p>A weighted, fletched spike, carried in the hollow of a shield.</p>
    weight: 0.5
    price: 5
    weaponType: spear
    size: light
    traits: [light, thrown]
    length: 1
    durability: 9
    modes:
      throw:
        name: Throw
        type: missile
        skill: throwing
        impact: { dice: 1, sides: 6, modifier: 1, aspect: piercing }
        range: 50
        volley: 2
        block: { enabled: false }
        counterstrike: { enabled: false }

- slug: net
  name: Net
  type: weapon
  folder: Missile Weapons
  icon: fishing-net
  system:
    description: <p>A mesh weighted at the rim. It does little harm, but a trained hand can entangle a foe with it, and so does a throw that hits.</p>
    weight: 4
    price: 20
    weaponType: net
    size: medium
    traits: [thrown, trip]
    length: 5
    durability: 9
    modes:
      lash:
        name: Lash
        impact: { dice: 1, sides: 4, modifier: 0, aspect: blunt }
        spread: 10
        tags: [swing]
        noStrength: true
        block: { modifier: -5 }
      throw:
        name: Throw
        type: missile
        skill: throwing
        impact: { dice: 1, sides: 2, modifier: 0, aspect: blunt }
        range: 15
        volley: 1
        block: { enabled: false }
        counterstrike: { enabled: false }
        noStrength: true
        steps:
          - { at: afterAttack, do: afflict, condition: entangled, when: { hit: true, sizeLead: -1 } }
