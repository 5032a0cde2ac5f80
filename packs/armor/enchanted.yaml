- slug: salamander-mail
  name: Salamander Mail
  type: armor
  folder: Enchanted
  icon: scale-mail
  system:
    description: >-
      <p>Whoever wears it takes half the harm of fire.</p>
    weight: 20
    price: 900
    material: mail
    protection: { blunt: 2, edged: 8, piercing: 7, fire: 3 }
    covers: [shoulder, upperArm, thorax, abdomen, pelvis]
    overrides: { mastery: { cutting: 13, crushing: 4, piercing: 6 } }
    steps:
      - { at: always, do: resistance, kind: fire }
