- slug: crypt
  name: The Crypt
  icon: crypt-entrance
  description:
    <p>Four heroes come upon tomb robbers and the dead that they have woken. The doorway can be held, the door
    opens a second line of fire, pillars give cover, rubble slows, and no torch reaches the far corner.</p>
  scene: { name: The Crypt, columns: 18, rows: 11 }
  room:
    light: dark
    plan: |
      ##################
      #.*..#...*...#.==#
      #....+.......#...#
      #....#..O..O.....#
      #....#*.....*##.##
      #........==.....*#
      #....#...........#
      #*...#::O..O.....#
      #....#:::....#...#
      #....#::.*...#.==#
      ##################
  tokens:
    - { actor: soldier, column: 5, row: 5, rotation: 270 }
    - { actor: brute, column: 4, row: 6, rotation: 270 }
    - { actor: fencer, column: 4, row: 4, rotation: 270 }
    - { actor: archer, column: 3, row: 2, rotation: 270 }
    - { actor: goblin, name: Goblin 1, column: 7, row: 4, rotation: 90 }
    - { actor: goblin, name: Goblin 2, column: 7, row: 6, rotation: 90 }
    - { actor: goblin, name: Goblin 3, column: 9, row: 2, rotation: 90 }
    - { actor: goblin-slinger, name: Slinger 1, column: 12, row: 4, rotation: 90 }
    - { actor: goblin-slinger, name: Slinger 2, column: 12, row: 7, rotation: 90 }
    - { actor: skeleton, name: Skeleton 1, column: 14, row: 1, rotation: 90 }
    - { actor: skeleton, name: Skeleton 2, column: 16, row: 2, rotation: 90 }
