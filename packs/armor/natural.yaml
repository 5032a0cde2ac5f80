- slug: fur
  name: Fur
  type: armor
  folder: Natural Armour
  icon: animal-hide
  system:
    description: <p>A beast's own coat.</p>
    weight: 0
    price: 0
    material: hide
    protection: { blunt: 2, edged: 2, piercing: 1, fire: 1 }
    covers: [all]

- slug: thick-hide
  name: Thick Hide
  type: armor
  folder: Natural Armour
  icon: animal-hide
  system:
    description: <p>Skin as tough as a saddle, with fat beneath.</p>
    weight: 0
    price: 0
    material: hide
    protection: { blunt: 4, edged: 4, piercing: 3, fire: 3 }
    covers: [all]

- slug: scaly-skin
  name: Scaly Skin
  type: armor
  folder: Natural Armour
  icon: dorsal-scales
  system:
    description: <p>Supple scales that turn an edge better than a blow.</p>
    weight: 0
    price: 0
    material: hide
    protection: { blunt: 2, edged: 5, piercing: 4, fire: 3 }
    covers: [all]

- slug: bare-bones
  name: Bare Bones
  type: armor
  folder: Natural Armour
  icon: ribcage
  system:
    description: <p>A point finds little to pierce, but a club finds plenty to break.</p>
    weight: 0
    price: 0
    material: bone
    protection: { blunt: 0, edged: 1, piercing: 3, fire: 3 }
    covers: [all]

- slug: dragon-scales
  name: Dragon Scales
  type: armor
  folder: Natural Armour
  icon: energy-shield
  system:
    description: <p>Plates of horn, each the size of a hand.</p>
    weight: 0
    price: 0
    material: hide
    protection: { blunt: 3, edged: 5, piercing: 4, fire: 8 }
    covers: [all]
