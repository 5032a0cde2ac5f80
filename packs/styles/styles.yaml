- slug: boxer
  name: Boxer
  type: style
  icon: boxing-glove
  system:
    description: <p>Fists, head movement and timing.</p>
    advanced: true
    actions:
      - block
      - bob-and-weave
      - bruising-punch-parry
      - feint
      - jab
      - punching
      - roundhouse-punch
      - slip
      - stop-hit
      - uppercut

- slug: striking-martial-artist
  name: Striking Martial Artist
  type: style
  icon: black-belt
  system:
    description: <p>A hard, upright art of hands, elbows, shins and feet.</p>
    advanced: true
    actions:
      - back-kick
      - block
      - elbow-strike
      - feint
      - jab
      - jump-kick
      - kicking
      - punching
      - shin-kick
      - sweep

- slug: fencing
  name: Fencing
  type: style
  icon: fencer
  system:
    description: <p>The duellist's game of rapier and dagger, won by deceiving the other blade.</p>
    advanced: true
    actions:
      - beat
      - bind-and-strike
      - disengage
      - feint
      - fleche
      - floor-lunge
      - pommel-strike
      - quickdraw
      - riposte
      - two-weapon-fighting

- slug: fighting-man
  name: Fighting Man
  type: style
  icon: swordman
  system:
    description: <p>A soldier's way with a two-handed sword, backed by fists, boots and no scruples.</p>
    advanced: true
    actions:
      - beat
      - block
      - bull-rush
      - dirty-tricks
      - punching
      - kicking
      - half-sword
      - quickdraw
      - stop-hit
      - trip

- slug: archery
  name: Archery
  type: style
  icon: archer
  system:
    description: <p>A steady aim at any range, and an answer for the foe who gets close.</p>
    actions: [point-blank-shot, precise-shot, careful-shot, far-shot, bow-strike, double-shot, shot-on-the-run]

- slug: spear-and-shield
  name: Spear and Shield
  type: style
  icon: spartan
  system:
    description: <p>The levy's drill, which holds ground and punishes a careless step.</p>
    actions: [shield-bash, all-out-defense, stand-still, butt-strike, sweep, trip, intercept, improved-shield-bash]

- slug: sword-and-shield
  name: Sword and Shield
  type: style
  icon: swordwoman
  system:
    description: <p>A soldier's way in the line, where the shield, the pommel and the boot are weapons too.</p>
    advanced: true
    actions:
      - shield-bash
      - beat
      - bull-rush
      - dirty-tricks
      - kicking
      - pommel-strike
      - quickdraw
      - stop-hit
      - sweep
      - trip
      - all-out-attack
