- slug: gate
  name: Storming the Gate
  icon: guards
  description: <p>Heroes cross open ground under crossbow fire to reach a guarded gate. Range and reactions matter here.</p>
  suits: [percentile, edge, mastery, pool]
  scene: { name: The Gatehouse, columns: 20, rows: 10 }
  tokens:
    - { actor: soldier, column: 5, row: 4, rotation: 270 }
    - { actor: brute, column: 5, row: 5, rotation: 270 }
    - { actor: archer, column: 2, row: 5, rotation: 270 }
    - { actor: halberdier, name: Halberdier 1, column: 12, row: 4, rotation: 90 }
    - { actor: halberdier, name: Halberdier 2, column: 12, row: 6, rotation: 90 }
    - { actor: bandit, column: 12, row: 5, rotation: 90 }
    - { actor: crossbowman, name: Crossbowman 1, column: 16, row: 2, rotation: 90 }
    - { actor: crossbowman, name: Crossbowman 2, column: 16, row: 7, rotation: 90 }
