- slug: giant
  name: Giant on the High Road
  icon: giant
  description: <p>Four heroes wear down one huge foe, in a long fight of many blows.</p>
  suits: [percentile, edge, mastery, pool]
  scene: { name: The High Road, columns: 16, rows: 12 }
  tokens:
    - { actor: soldier, column: 5, row: 5, rotation: 270 }
    - { actor: spearman, column: 5, row: 6, rotation: 270 }
    - { actor: brute, column: 4, row: 7, rotation: 270 }
    - { actor: fencer, column: 4, row: 4, rotation: 270 }
    - { actor: giant, column: 9, row: 4, rotation: 90 }
