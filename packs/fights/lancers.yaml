- slug: lancers
  name: Lancers at the Ford
  icon: mounted-knight
  description: <p>Two lancers, already in the saddle, ride down four heroes in the open. A lance bites deepest after a run.</p>
  suits: [edge, mastery, pool]
  scene: { name: The Ford, columns: 20, rows: 12 }
  tokens:
    - { actor: soldier, column: 4, row: 5, rotation: 270 }
    - { actor: spearman, column: 4, row: 6, rotation: 270 }
    - { actor: fencer, column: 3, row: 7, rotation: 270 }
    - { actor: archer, column: 2, row: 4, rotation: 270 }
    - { actor: horse, name: Horse 1, column: 12, row: 3, rotation: 90 }
    - { actor: horse, name: Horse 2, column: 12, row: 7, rotation: 90 }
    - { actor: lancer, name: Lancer 1, column: 12, row: 3, rotation: 90, rides: Horse 1 }
    - { actor: lancer, name: Lancer 2, column: 12, row: 8, rotation: 90, rides: Horse 2 }
