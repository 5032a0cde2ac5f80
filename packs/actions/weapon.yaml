- slug: all-out-attack
  name: All-Out Attack
  type: action
  folder: Weapons
  icon: saber-slash
  system:
    description: <p>Put your whole turn into one blow, and make it with two advantages.</p>
    group: weapon
    cost: combined
    requires: { ranks: 5 }
    steps:
      - { at: attack, do: advantage, by: 2 }

- slug: beat
  name: Beat
  type: action
  folder: Weapons
  icon: sword-clash
  system:
    description: <p>Knock a foe's weapon aside with a Combat check. Win, and they cannot parry your next attack this round. Under Edge d20, if you lose you make it at a disadvantage. A foe who has seen your beat is harder to beat again.</p>
    group: weapon
    triggers: [turn]
    cost: setup
    when: { wielding: meleeWeapon, foeWielding: armed, inReach: true }
    steps:
      - { do: contest, with: combat, against: defense, tags: [beat], unless: { usedOnFoe: 1 } }
      - { do: contest, with: combat, against: defense, tags: [beat], advantage: -1, when: { usedOnFoe: 1 } }
      - { do: count }
      - {
          do: grant,
          once: true,
          againstFoe: true,
          when: { won: true },
          steps: [{ at: attack, do: bar, defense: parry }],
        }
      - {
          do: grant,
          once: true,
          againstFoe: true,
          when: { won: false, edgeD20: true },
          steps: [{ at: attack, do: advantage, by: -1 }],
        }

- slug: butt-strike
  name: Butt Strike
  type: action
  folder: Weapons
  icon: bo
  system:
    description: <p>Strike at short reach with the blunt end of a polearm, spear or staff, for 1d6+1 impact, or a range of 5 under Edge d20. It needs no room, so it works in close combat.</p>
    group: weapon
    with: [polearm, spear, staff]
    steps:
      - { do: alter, type: melee, dice: 1, sides: 6, modifier: 1, aspect: blunt, length: 3, tags: [bash] }
      - { at: attack, do: waive, rule: closeCombat }

- slug: double-slice
  name: Double Slice
  type: action
  folder: Weapons
  icon: crossed-slashes
  system:
    description: <p>Cut with both weapons on one roll. Each does its own harm, and a critical falls to one of them at random. One parry stops both, but the pair counts as a weapon one size larger, and an item smaller than that parries it less well. You earn no free parry this turn.</p>
    group: weapon
    cost: combined
    requires: { ranks: 10, actions: [[two-weapon-fighting-improved]] }
    with: [meleeWeapon]
    when: { inMainHand: meleeWeapon, inOffHand: meleeWeapon }
    steps:
      - { do: grant, until: turnStart, steps: [{ at: always, do: boon, name: pairedParry, by: -1 }] }
      - { at: attack, do: echo, from: otherWeapon, larger: true }

- slug: feint
  name: Feint
  type: action
  folder: Weapons
  icon: sword-brandish
  system:
    description: <p>Show one attack and mean another, with a Combat check against the foe's Perception. Your next attack on them this round has an advantage if you win. Under Edge d20 it has a disadvantage if you lose.</p>
    group: weapon
    triggers: [turn]
    cost: setup
    when: { inReach: true }
    steps:
      - { do: contest, with: combat, against: perception, tags: [feint] }
      - { do: grant, once: true, againstFoe: true, when: { won: true }, steps: [{ at: attack, do: advantage, by: 1 }] }
      - {
          do: grant,
          once: true,
          againstFoe: true,
          when: { won: false, edgeD20: true },
          steps: [{ at: attack, do: advantage, by: -1 }],
        }

- slug: fleche
  name: Fleche
  type: action
  folder: Weapons
  icon: fencer
  system:
    description: <p>Fly up to two spaces forward behind your point. You thrust at a disadvantage, but too fast to be parried. Each foe falls for it once a fight.</p>
    group: weapon
    cost: combined
    limit: foe
    requires: { ranks: 5 }
    with: [thrust]
    unless: { condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - { do: move, way: toward, by: 2, provokes: true, when: { distance: 2 } }
      - { at: attack, do: advantage, by: -1 }
      - { at: attack, do: bar, defense: parry }

- slug: floor-lunge
  name: Floor Lunge
  type: action
  folder: Weapons
  icon: piercing-sword
  system:
    description: <p>Drop into a long, low thrust that doubles your bodily reach, and always carries at least a space farther. You are left crouching until your next turn.</p>
    group: weapon
    with: [thrust]
    steps:
      - { do: alter, reach: { of: bodyReach, min: 5 } }
      - { at: afterAttack, do: afflict, on: self, condition: crouching, until: turnStart }

- slug: half-sword
  name: Half-Sword
  type: action
  folder: Weapons
  icon: two-handed-sword
  system:
    description: <p>Move one hand onto the blade of a two-handed sword. Every blow becomes a piercing thrust as strong as a longsword's, and you can use Pommel Strike. Outside Edge d20 the sword is then at no disadvantage in close combat. Use it again to change back.</p>
    group: weapon
    triggers: [turn]
    cost: setup
    target: none
    when: { inBothHands: sword }
    steps:
      - { do: ask, options: [usual-grip], when: { effect: half-sword } }
      - { do: revoke, slot: grip, when: { answer: usual-grip } }
      - do: grant
        slot: grip
        until: fight
        unless: { answer: usual-grip }
        steps:
          - { at: always, do: boon, name: shortGrip }
          - { at: attack, do: waive, rule: closeCombat, when: { strike: sword, edgeD20: false } }
          - at: attack
            do: alter
            when: { strike: sword }
            unless: { strike: [oneHanded, bash] }
            dice: 1
            sides: 10
            modifier: 2
            aspect: piercing
            tags: [thrust]

- slug: off-hand-weapon-training
  name: Off-Hand Weapon Training
  type: action
  folder: Weapons
  icon: swap-bag
  system:
    description: <p>A weapon in your weaker hand strikes as well as one in your better.</p>
    group: weapon
    triggers: [passive]
    cost: free
    requires: { ranks: 5 }
    steps:
      - { at: attack, do: waive, rule: offHand }

- slug: pommel-strike
  name: Pommel Strike
  type: action
  folder: Weapons
  icon: sword-hilt
  system:
    description: <p>Hammer with the pommel of a one-handed blade or a half-sword, for 1d6 blunt impact, or a range of 3 under Edge d20. It needs no room, so it works in close combat.</p>
    group: weapon
    with: [sword, dagger]
    when: { shortGrip: true }
    steps:
      - { do: alter, type: melee, dice: 1, sides: 6, aspect: blunt, length: 0, tags: [bash] }

- slug: quickdraw
  name: Quickdraw
  type: action
  folder: Weapons
  icon: quick-slash
  system:
    description: <p>Drawing a weapon costs you nothing, and you can draw and strike in one motion. Against a neighbour who does not expect it, that strike has an advantage.</p>
    group: weapon
    triggers: [turn, passive]
    when: { sheathed: true }
    steps:
      - { at: always, do: boon, name: freeDraw }
      - { do: draw }
      - do: grant
        once: true
        againstFoe: true
        when: { surprise: [ordinary, complete] }
        unless: { adjacent: false }
        steps: [{ at: attack, do: advantage, by: 1 }]
      - { do: followUp, now: true, with: [meleeWeapon] }

- slug: reverse-half-sword
  name: Reverse Half Sword
  type: action
  folder: Weapons
  icon: sword-break
  system:
    description: <p>Take a two-handed sword by the blade and swing its guard. Every blow lands as a light mace's would. Outside Edge d20 the sword is then at no disadvantage in close combat. Use it again to change back.</p>
    group: weapon
    requires: { ranks: 5 }
    triggers: [turn]
    cost: setup
    target: none
    when: { inBothHands: sword }
    steps:
      - { do: ask, options: [usual-grip], when: { effect: reverse-half-sword } }
      - { do: revoke, slot: grip, when: { answer: usual-grip } }
      - do: grant
        slot: grip
        until: fight
        unless: { answer: usual-grip }
        steps:
          - { at: attack, do: waive, rule: closeCombat, when: { strike: sword, edgeD20: false } }
          - at: attack
            do: alter
            when: { strike: sword }
            unless: { strike: [oneHanded, bash] }
            dice: 1
            sides: 6
            modifier: 2
            aspect: blunt
            tags: [swing]

- slug: reverse-stroke
  name: Reverse Stroke
  type: action
  folder: Weapons
  icon: backstab
  system:
    description: <p>Strike a foe on your flank or behind you without turning. It is at a disadvantage until you have 10 Combat ranks.</p>
    group: weapon
    requires: { ranks: 5, proficiencies: [[alertness]] }
    with: [melee]
    when: { foeArc: [flank, rear] }
    steps:
      - { at: attack, do: waive, rule: turning }
      - { at: attack, do: advantage, by: -1, unless: { ranks: 10 } }

- slug: riposte
  name: Riposte
  type: action
  folder: Weapons
  icon: switch-weapon
  system:
    description: <p>Once a round, when your parry with a light weapon, which a buckler is not, stops a blow that would have hit, strike back for free.</p>
    group: weapon
    triggers: [afterAttacked]
    cost: free
    limit: round
    requires: { ranks: 5 }
    strikes: true
    with: [meleeWeapon]
    when: { turned: true, defense: parry, defendedWith: light, strike: melee }
    unless: { defendedWith: [unarmed, shield, improvised] }

- slug: stop-hit
  name: Stop Hit
  type: action
  folder: Weapons
  icon: crossed-sabres
  system:
    description: <p>Meet a foe's press with your own attack, if their reach is no longer than yours. Both strike at once with an advantage, and the worse roll is weakened. Try it twice on one foe and yours is always the worse.</p>
    group: weapon
    triggers: [attacked]
    cost: reaction
    when: { attackAction: [press, press-back], reachLead: 0 }
    steps:
      - { do: clash, loser: weakened, advantage: 1, unless: { usedOnFoe: 1 } }
      - { do: clash, loser: weakened, advantage: 1, forfeit: true, when: { usedOnFoe: 1 } }
      - { do: count }

- slug: sweep
  name: Sweep
  type: action
  folder: Weapons
  icon: foot-trip
  system:
    description: <p>Cut or kick at the legs. A hit does half harm and knocks the foe prone; a miss leaves you open to a reaction attack.</p>
    group: weapon
    with: [meleeWeapon, kick]
    steps:
      - { at: attack, do: share, of: 0.5 }
      # Mastery Dice meets armour in the roll, and keeps no wounds by place.
      - { at: rolled, do: locate, part: leg, when: { hit: true, masteryDice: false } }
      - { at: afterAttack, do: afflict, condition: prone, when: { hit: true } }
      - { at: afterAttack, do: provoke, when: { hit: false } }

- slug: two-weapon-fighting
  name: Two-Weapon Fighting
  type: action
  folder: Weapons
  icon: dervish-swords
  system:
    description: <p>With a light weapon in each hand you have no off-hand penalty. With any two weapons, two attacks earn you a free parry until your next turn. If one weapon made both, the other must make the parry.</p>
    group: weapon
    # Where a parry is no ordinary defence, this offers itself as one.
    triggers: [passive, attacked]
    cost: free
    limit: turn
    requires: { ranks: 5 }
    defense: parry
    with: [meleeWeapon]
    when: { inMainHand: meleeWeapon, inOffHand: meleeWeapon, strike: melee, earnedParry: true }
    unless: { ordinaryDefense: parry }
    steps:
      - { at: attack, do: waive, rule: offHand, when: { inMainHand: light, inOffHand: light } }
      - { at: always, do: boon, name: pairedParry, when: { inMainHand: meleeWeapon, inOffHand: meleeWeapon } }

- slug: two-weapon-fighting-improved
  name: Two-Weapon Fighting, Improved
  type: action
  folder: Weapons
  icon: crossed-swords
  system:
    description: <p>You have no off-hand penalty with a medium weapon in your better hand and a light one in the other.</p>
    group: weapon
    triggers: [passive]
    cost: free
    requires: { ranks: 10, actions: [[two-weapon-fighting]] }
    steps:
      - { at: attack, do: waive, rule: offHand, when: { inMainHand: [light, medium], inOffHand: light } }

- slug: weapon-disengage
  name: Weapon Disengage
  type: action
  folder: Weapons
  icon: sword-spin
  system:
    description: <p>Your blade slips round a beat, which must overcome your parry as well as your defence.</p>
    group: weapon
    triggers: [passive]
    cost: free
    requires: { ranks: 5 }
    steps:
      - { at: contested, do: resist, with: parry, when: { contest: beat } }

- slug: weapon-specialization
  name: Weapon Specialization
  type: action
  folder: Weapons
  icon: sparkling-sabre
  system:
    description: <p>Name one weapon, and attack with it at a small bonus. You can learn this once for every five Combat ranks, each time for another weapon.</p>
    group: weapon
    triggers: [passive]
    cost: free
    requires: { ranks: 5 }
    repeatEvery: 5
    steps:
      - { at: attack, do: bonus, by: 1, when: { specialty: true } }

- slug: weapon-throw
  name: Weapon Throw
  type: action
  folder: Weapons
  icon: thrown-knife
  system:
    description: <p>Hurl a weapon that was never meant to fly. Its range increment is your Strength in feet, and it stays where it falls.</p>
    group: weapon
    with: [meleeWeapon]
    steps:
      - { do: alter, type: thrown, range: { of: strength } }
