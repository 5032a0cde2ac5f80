- slug: duel
  name: Duel at the Toll Bridge
  icon: sword-clash
  description: <p>A hired blade and his friends hold the bridge. Feints, parries and ripostes decide it.</p>
  suits: [percentile, edge, mastery, pool]
  scene: { name: The Toll Bridge, columns: 14, rows: 8 }
  tokens:
    - { actor: fencer, column: 5, row: 3, rotation: 270 }
    - { actor: wrestler, column: 5, row: 4, rotation: 270 }
    - { actor: duellist, column: 7, row: 3, rotation: 90 }
    - { actor: bandit, name: Bandit 1, column: 7, row: 4, rotation: 90 }
    - { actor: bandit, name: Bandit 2, column: 9, row: 5, rotation: 90 }
