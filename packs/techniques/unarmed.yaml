- slug: punch
  name: Punch
  type: technique
  folder: Unarmed
  icon: punch
  system:
    description: <p>A blow with an empty hand. The same arm can block, at some risk to itself.</p>
    limb: arm
    length: 1
    modes:
      punch:
        name: Punch
        impact: { dice: 1, sides: 6, modifier: -3, aspect: blunt }
        spread: 4
        tags: [punch]

- slug: kick
  name: Kick
  type: technique
  folder: Unarmed
  icon: high-kick
  system:
    description: <p>It reaches farther than a fist and works with both hands full.</p>
    limb: leg
    length: 3
    modes:
      kick:
        name: Kick
        impact: { dice: 1, sides: 6, modifier: -2, aspect: blunt }
        spread: 4
        tags: [kick]
        block: { enabled: false }

- slug: headbutt
  name: Headbutt
  type: technique
  folder: Unarmed
  icon: headshot
  system:
    description: <p>For when there is no room to swing anything else.</p>
    limb: head
    length: 0
    modes:
      headbutt:
        name: Headbutt
        impact: { dice: 1, sides: 6, modifier: -2, aspect: blunt }
        spread: 4
        tags: [headbutt]
        block: { enabled: false }

- slug: bite
  name: Bite
  type: technique
  folder: Unarmed
  icon: front-teeth
  system:
    description: <p>The last resort of someone held fast.</p>
    limb: head
    length: 0
    modes:
      bite:
        name: Bite
        impact: { dice: 1, sides: 4, modifier: 0, aspect: piercing }
        spread: 2
        tags: [bite]
        # It pierces as fangs do, but it is an unarmed attack, and so has no mastery die.
        overrides: { mastery: { track: none } }
        block: { enabled: false }
