- slug: bull-rush
  name: Bull Rush
  type: action
  folder: Footwork
  icon: charging-bull
  system:
    description: <p>Run at least a space at a foe, who gets a reaction attack if they see you coming. Win a contest of Strength to drive them back one space, and one more for every 5 that you win by. You go with them, as far as your movement lasts.</p>
    group: footwork
    triggers: [turn]
    unless: { condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - { do: move, way: toward, by: { of: speed }, provokes: true, atLeast: 1, contact: true }
      - { do: provoke, unparried: true, unless: { seenFrom: [flank, rear], surprise: [ordinary, complete] } }
      - { do: contest, with: strength, against: strength, tags: [shove] }
      - { do: stop, when: { won: false } }
      - { do: move, on: foe, way: away, by: { of: wonDegrees, plus: 1, min: 1, max: moveLeft } }
      - { do: pay, spaces: { of: distance, plus: -1, max: moveLeft } }
      - { do: move, way: toward, by: { of: distance, plus: -1 } }

- slug: rushing-attack
  name: Rushing Attack
  type: action
  folder: Footwork
  icon: sprint
  system:
    description: <p>Make a Bull Rush. If it works, follow it with a melee attack at no further cost.</p>
    group: footwork
    triggers: [turn]
    cost: combined
    requires: { ranks: 5, actions: [[bull-rush]] }
    unless: { condition: [grappled, bound, entangled, prone, seated] }
    steps:
      - { do: move, way: toward, by: { of: speed }, provokes: true, atLeast: 1, contact: true }
      - { do: provoke, unparried: true, unless: { seenFrom: [flank, rear], surprise: [ordinary, complete] } }
      - { do: contest, with: strength, against: strength, tags: [shove] }
      - { do: stop, when: { won: false } }
      - { do: move, on: foe, way: away, by: { of: wonDegrees, plus: 1, min: 1, max: moveLeft } }
      - { do: pay, spaces: { of: distance, plus: -1, max: moveLeft } }
      - { do: move, way: toward, by: { of: distance, plus: -1 } }
      - { do: followUp }

- slug: breakfall
  name: Breakfall
  type: action
  folder: Footwork
  icon: falling
  system:
    description: <p>Whenever you fall, are thrown or are dragged down, the first 5 ft do you no harm.</p>
    group: footwork
    triggers: [passive]
    cost: free
    requires: { proficiencies: [[acrobatics]] }
    steps:
      - { at: always, do: boon, name: softFall }

- slug: cat-stance
  name: Cat Stance
  type: action
  folder: Kicks
  icon: cat
  system:
    description: <p>Spend a space of movement to ready a kick, which is offered as a reaction when a foe steps up in front of you. Until then you cannot close in or disengage, and any kick, or a second space moved in one round, ends the stance.</p>
    group: kick
    triggers: [turn, foeEnters]
    cost: reaction
    target: none
    requires: { actions: [[kicking]] }
    when: { readied: true, foeStepsUp: true, comesFrom: front }
    unless: { condition: [prone, seated] }
    steps:
      - { do: pay, spaces: 1, when: { trigger: turn } }
      - do: grant
        slot: stance
        until: fight
        when: { trigger: turn }
        steps:
          - { at: always, do: boon, name: rooted }
          - { at: afterAttack, do: revoke, slot: stance, when: { strike: kick } }
      - { do: revoke, slot: stance, when: { trigger: foeEnters } }
      - { do: followUp, with: [kick], now: true, when: { trigger: foeEnters } }

- slug: dirty-tricks
  name: Dirty Tricks
  type: action
  folder: Footwork
  icon: dust-cloud
  system:
    description: <p>Win a Combat contest against a foe's defence to blind them for an action, cost them an action, or force them a space. Win by 5 and they lose a further action, or are blind for two.</p>
    group: footwork
    triggers: [turn]
    requires: { ranks: 5 }
    when: { inReach: true }
    steps:
      - { do: ask, options: [blind, hamper, shove] }
      - { do: contest, with: combat, against: defense, tags: [trick] }
      - { do: stop, when: { won: false } }
      - {
          do: afflict,
          condition: blinded,
          byActions: true,
          count: { of: wonDegrees, plus: 1, max: 2 },
          when: { answer: blind },
        }
      - { do: stun, by: { of: wonDegrees, plus: 1, max: 2 }, when: { answer: hamper } }
      - { do: move, on: foe, way: ask, when: { answer: shove } }
      - { do: stun, by: 1, when: { answer: shove, wonDegrees: 1 } }

- slug: disengaging-flourish
  name: Disengaging Flourish
  type: action
  folder: Footwork
  icon: sword-spin
  system:
    description: <p>Dazzle every foe beside you with your weapon. You can move away this turn without provoking any whose Perception your one Combat roll beats.</p>
    group: footwork
    triggers: [turn]
    target: none
    requires: { ranks: 5 }
    when: { wielding: armed }
    unless: { condition: [grappled, bound, entangled], rooted: true }
    steps:
      - { do: elude, against: perception }

- slug: fighting-while-seated
  name: Fighting while seated
  type: action
  folder: Footwork
  icon: wooden-chair
  system:
    description: <p>Being seated neither hinders your attacks nor helps those against you, though you cannot dodge. Use this to move a space with your chair on an ordinary test of Athletics; fail by 5 and you topple.</p>
    group: footwork
    triggers: [turn, passive]
    cost: move
    target: none
    requires: { ranks: 10 }
    when: { condition: seated }
    steps:
      - { at: attack, do: waive, rule: prone, when: { condition: seated }, unless: { condition: prone } }
      - { at: attacked, do: waive, rule: targetProne, when: { condition: seated }, unless: { condition: prone } }
      - { at: attacked, do: bar, defense: dodge, when: { condition: seated } }
      - { do: contest, with: athletics, difficulty: 10 }
      - { do: move, way: ask, when: { won: true } }
      - { do: stop, unless: { lostDegrees: 1, blundered: true } }
      - { do: relieve, condition: seated }
      - { do: afflict, on: self, condition: prone }

- slug: ground-fighting
  name: Ground Fighting
  type: action
  folder: Footwork
  icon: foot-trip
  system:
    description: <p>Lying prone does not hinder your attacks, and gives no advantage to a foe beside you. You can still dodge, but move only at a crawl.</p>
    group: footwork
    triggers: [passive]
    cost: free
    requires: { ranks: 5, proficiencies: [[acrobatics]] }
    steps:
      - { at: attack, do: waive, rule: prone, when: { condition: prone } }
      - { at: attacked, do: waive, rule: targetProne, when: { condition: prone }, unless: { adjacent: false } }
      - { at: attacked, do: waive, rule: proneDodge }

- slug: roll-with-blow
  name: Roll with Blow
  type: action
  folder: Defences
  icon: dodge
  system:
    description: <p>Dodge by going with the blow. If the dodge turns it, you take half its damage and are carried back one space.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    requires: { ranks: 5, proficiencies: [[tumbling]] }
    defense: dodge
    when: { strike: melee }
    unless: { condition: [grappled, bound, entangled] }
    steps:
      - { at: defended, do: share, of: 0.5, when: { turned: true } }
      - { at: defended, do: land, when: { turned: true } }
      - { at: afterAttacked, do: move, way: away, when: { turned: true } }

- slug: slip
  name: Slip
  type: action
  folder: Defences
  icon: evasion
  system:
    description: <p>Dodge forward. If that turns the blow, you step into close combat with the attacker, who gets no reaction attack.</p>
    group: defense
    triggers: [attacked]
    cost: reaction
    requires: { proficiencies: [[acrobatics]] }
    defense: dodge
    when: { strike: melee }
    unless: { tiedToFoe: [close, grapple, bind], condition: [grappled, bound, entangled], rooted: true }
    steps:
      - { at: afterAttacked, do: move, way: toward, by: { of: distance, plus: -1 }, when: { turned: true } }
      - { at: afterAttacked, do: relate, kind: close, when: { turned: true } }

- slug: swap-places
  name: Swap Places
  type: action
  folder: Footwork
  icon: body-swapping
  system:
    description: <p>When an ally moves into your space, step into the one that they came from without provoking anyone.</p>
    group: footwork
    triggers: [allyEnters]
    cost: reaction
    target: any
    requires: { proficiencies: [[acrobatics]] }
    unless: { condition: [grappled, bound, entangled] }
    steps:
      - { do: move, way: swap }

- slug: trip
  name: Trip
  type: action
  folder: Footwork
  icon: foot-trip
  system:
    description: <p>When a foe moves two spaces within reach of your leg or of a weapon that trips, win a Combat contest against their defence and they fall in the next space along. Against a runner you have an advantage, and they fall 5 ft.</p>
    group: footwork
    triggers: [foePasses]
    cost: reaction
    requires: { actions: [[sweep]] }
    with: [kick, trip]
    when: { foeMovedInReach: 2 }
    unless: { foeCondition: prone }
    steps:
      - { do: contest, with: combat, against: defense, tags: [trip], unless: { foeRunning: true } }
      - { do: contest, with: combat, against: defense, advantage: 1, tags: [trip], when: { foeRunning: true } }
      - { do: stop, when: { won: false } }
      - { do: move, on: foe, way: onward }
      - { do: afflict, condition: prone, unless: { foeRunning: true } }
      - { do: fall, on: foe, feet: 5, when: { foeRunning: true } }

- slug: stand-still
  name: Stand Still
  type: action
  folder: Footwork
  icon: halt
  system:
    description: <p>When a foe runs past, win a Combat contest against their defence to stop them in a space of your choice within your reach.</p>
    group: footwork
    triggers: [foePasses]
    cost: reaction
    requires: { actions: [[trip]], proficiencies: [[polearms]] }
    steps:
      - { do: contest, with: combat, against: defense }
      - { do: stop, when: { won: false } }
      - { do: move, on: foe, way: haltAnywhere }

- slug: arrow-melee
  name: Arrow melee
  type: action
  folder: Missiles
  icon: broadhead-arrow
  system:
    description: <p>When a foe steps up to you while your bow is ready, stab them with an arrow as if it were a stiletto.</p>
    group: missile
    triggers: [foeEnters, foeCloses]
    cost: reaction
    requires: { ranks: 5, proficiencies: [[bows]] }
    strikes: true
    with: [launched]
    when: { wielding: bow, adjacent: true }
    steps:
      - {
          do: alter,
          type: melee,
          dice: 1,
          sides: 8,
          modifier: 3,
          aspect: piercing,
          length: 1,
          hands: 1,
          tags: [thrust],
        }
