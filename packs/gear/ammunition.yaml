- slug: arrow
  name: Arrow
  type: projectile
  folder: Ammunition
  icon: arrow-flights
  system:
    description: <p>A plain fletched shaft for any bow.</p>
    weight: 0.1
    price: 1
    quantity: 12
    projectileType: arrow
    impact: { dice: 1, sides: 12, modifier: 0, aspect: piercing }

- slug: bodkin-arrow
  name: Bodkin Arrow
  type: projectile
  folder: Ammunition
  icon: arrowhead
  system:
    description: <p>Its narrow, hardened head is made to part mail.</p>
    weight: 0.1
    price: 2
    quantity: 12
    projectileType: arrow
    impact: { dice: 1, sides: 10, modifier: 2, aspect: piercing }

- slug: broadhead-arrow
  name: Broadhead Arrow
  type: projectile
  folder: Ammunition
  icon: broadhead-arrow
  system:
    description: <p>A wide hunting head that opens a bleeding wound in unarmoured flesh.</p>
    weight: 0.1
    price: 2
    quantity: 12
    projectileType: arrow
    impact: { dice: 1, sides: 12, modifier: 1, aspect: edged }

- slug: fire-arrow
  name: Fire Arrow
  type: projectile
  folder: Ammunition
  icon: flaming-arrow
  system:
    description: <p>A cage of burning tow in place of a point. It sets alight whoever it hurts.</p>
    weight: 0.2
    price: 3
    quantity: 6
    projectileType: arrow
    impact: { dice: 1, sides: 8, modifier: 0, aspect: fire }
    steps:
      - { at: afterAttack, do: afflict, condition: burning, until: turnStart, count: 2, when: { damage: 1 } }

- slug: bolt
  name: Bolt
  type: projectile
  folder: Ammunition
  icon: heavy-arrow
  system:
    description: <p>A short, thick shaft for a crossbow.</p>
    weight: 0.15
    price: 1
    quantity: 12
    projectileType: bolt
    impact: { dice: 1, sides: 12, modifier: 0, aspect: piercing }

- slug: sling-stone
  name: Sling Stone
  type: projectile
  folder: Ammunition
  icon: stone-pile
  system:
    description: <p>A smooth pebble the size of an egg.</p>
    weight: 0.15
    price: 0
    quantity: 20
    projectileType: bullet
    impact: { dice: 1, sides: 10, modifier: 0, aspect: blunt }

- slug: lead-bullet
  name: Lead Bullet
  type: projectile
  folder: Ammunition
  icon: stone-sphere
  system:
    description: <p>Cast lead, which flies truer and strikes harder than stone.</p>
    weight: 0.15
    price: 1
    quantity: 20
    projectileType: bullet
    impact: { dice: 1, sides: 10, modifier: 2, aspect: blunt }
