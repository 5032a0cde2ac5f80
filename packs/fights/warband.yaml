- slug: warband
  name: Goblin Warband
  icon: goblin-head
  description: <p>Four heroes meet six goblins in the open, and two of those have crept round behind the archer. Numbers and flanks matter here.</p>
  suits: [pool, threshold]
  scene: { name: The Old Pasture, columns: 18, rows: 12 }
  tokens:
    - { actor: soldier, column: 6, row: 5, rotation: 270 }
    - { actor: spearman, column: 6, row: 6, rotation: 270 }
    - { actor: brute, column: 6, row: 7, rotation: 270 }
    - { actor: archer, column: 3, row: 6, rotation: 270 }
    - { actor: goblin, name: Goblin 1, column: 1, row: 5, rotation: 270 }
    - { actor: goblin, name: Goblin 2, column: 9, row: 5, rotation: 90 }
    - { actor: goblin, name: Goblin 3, column: 9, row: 7, rotation: 90 }
    - { actor: goblin, name: Goblin 4, column: 1, row: 7, rotation: 270 }
    - { actor: goblin-chief, column: 10, row: 6, rotation: 90 }
    - { actor: goblin-slinger, column: 13, row: 5, rotation: 90 }
