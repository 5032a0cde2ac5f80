- slug: fire-breath
  name: Fire Breath
  type: technique
  folder: Monstrous Attacks
  icon: dragon-breath
  system:
    description: >-
      <p>A cone of flame, 30 feet long, that sets alight whoever it hurts. As each turn starts it comes back on a 5 or a 6.</p>
    limb: head
    charges: 1
    recharge: often
    modes:
      breathe:
        name: Breathe
        type: missile
        impact: { dice: 3, sides: 6, modifier: 0, aspect: fire }
        spread: 10
        range: 30
        noStrength: true
        area: cone
        areaSize: 30
        spends: charge
        block: { enabled: false }
        counterstrike: { enabled: false }
        steps:
          - { at: afterAttack, do: afflict, condition: burning, until: turnStart, count: 2, when: { damage: 1 } }

- slug: tail-sweep
  name: Tail Sweep
  type: technique
  folder: Monstrous Attacks
  icon: spiked-tail
  system:
    description: >-
      <p>One swing of a great tail at every foe in its reach.</p>
    limb: tail
    length: 6
    size: heavy
    charges: 1
    recharge: often
    modes:
      sweep:
        name: Sweep
        impact: { dice: 1, sides: 6, modifier: 0, aspect: blunt }
        spread: 10
        tags: [swing]
        area: reach
        catches: foes
        spends: charge
        block: { enabled: false }

- slug: rending-claws
  name: Rending Claws
  type: technique
  folder: Monstrous Attacks
  icon: grasping-claws
  system:
    description: >-
      <p>Long arms that end in hooked nails.</p>
    limb: arm
    length: 3
    size: medium
    modes:
      rend:
        name: Rend
        impact: { dice: 1, sides: 8, modifier: 1, aspect: edged }
        spread: 6
        tags: [swing]
        block: { modifier: -10 }

- slug: venomous-bite
  name: Venomous Bite
  type: technique
  folder: Monstrous Attacks
  icon: fangs-circle
  system:
    description: >-
      <p>Hollow fangs. Whoever they wound is Poisoned.</p>
    limb: head
    length: 2
    modes:
      bite:
        name: Bite
        impact: { dice: 1, sides: 8, modifier: 1, aspect: piercing }
        spread: 4
        tags: [bite]
        block: { enabled: false }
    steps:
      - { at: afterAttack, do: afflict, condition: poisoned, harm: 2, when: { damage: 1 } }

- slug: web
  name: Web
  type: technique
  folder: Monstrous Attacks
  icon: spider-web
  system:
    description: >-
      <p>A sticky strand that leaves whoever it hits Entangled. As each turn starts it comes back on a 6.</p>
    limb: torso
    traits: [entangling]
    charges: 1
    recharge: seldom
    modes:
      spit:
        name: Spin
        type: missile
        impact: { dice: 1, sides: 2, modifier: 0, aspect: blunt }
        range: 30
        noStrength: true
        spends: charge
        block: { enabled: false }
        counterstrike: { enabled: false }

- slug: gnawing
  name: Gnawing
  type: technique
  folder: Monstrous Attacks
  icon: rat
  system:
    description: >-
      <p>A hundred small teeth, which find the gaps in any armour.</p>
    limb: head
    length: 1
    traits: [armor-piercing]
    modes:
      gnaw:
        name: Gnaw
        impact: { dice: 2, sides: 4, modifier: 0, aspect: piercing }
        spread: 10
        tags: [bite]
        noStrength: true
        block: { enabled: false }

- slug: lightning-blast
  name: Lightning Blast
  type: technique
  folder: Monstrous Attacks
  icon: lightning-storm
  system:
    description: >-
      <p>A crack of lightning on everyone within 10 feet of a spot. It passes through half of any armour, and can be called twice between rests.</p>
    limb: arm
    traits: [armor-piercing]
    charges: 2
    recharge: rest
    modes:
      call:
        name: Call
        type: missile
        skill: throwing
        impact: { dice: 2, sides: 6, modifier: 0, aspect: fire, kind: lightning }
        spread: 10
        range: 60
        noStrength: true
        area: burst
        areaSize: 10
        spends: charge
        block: { enabled: false }
        counterstrike: { enabled: false }

- slug: great-jaws
  name: Great Jaws
  type: technique
  folder: Monstrous Attacks
  icon: fangs
  system:
    description: <p>Teeth as long as daggers, in a mouth that can close on a whole fighter.</p>
    limb: head
    length: 2
    traits: [trip]
    modes:
      bite:
        name: Bite
        impact: { dice: 1, sides: 8, modifier: 4, aspect: piercing }
        spread: 4
        tags: [bite]
        block: { enabled: false }
