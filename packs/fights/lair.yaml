- slug: lair
  name: The Dragon's Lair
  icon: spiked-dragon-head
  description:
    <p>Four heroes wake a dragon on its hoard. Its breath is a cone, so spread out and use the pillars. Loose coin
    slows anyone who cannot fly. The Ember Blade and the Salamander Mail come with it, as loot or as a head start.</p>
  suits: [percentile, pool]
  scene: { name: The Dragon's Lair, columns: 20, rows: 13 }
  room:
    plan: |
      ####################
      #######.......######
      ####...........:::##
      ###....O....O..::::#
      ##..............:::#
      #..................#
      #.......O..........#
      #..................#
      ##..............:::#
      ###....O....O..::::#
      ####...........:::##
      #######.......######
      ####################
  tokens:
    - { actor: soldier, column: 9, row: 3, rotation: 270 }
    - { actor: spearman, column: 9, row: 6, rotation: 270 }
    - { actor: brute, column: 9, row: 9, rotation: 270 }
    - { actor: archer, column: 4, row: 5, rotation: 270 }
    - { actor: dragon, column: 13, row: 5, rotation: 90 }
  items: [ember-blade, salamander-mail]
