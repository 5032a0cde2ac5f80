slug: pool-rules
name: Seven d12
pages:
  - name: Striking
    html: |
      <p>Roll seven d12. That one roll is both your attack and your target's defence.</p>
      <table><tr><th>Face</th><th>Counts as</th></tr>
      <tr><td>12</td><td>A Hit, an extra Hit, and your weapon's 12 Effect</td></tr>
      <tr><td>9–11</td><td>A Hit</td></tr>
      <tr><td>4–8</td><td>A Miss</td></tr>
      <tr><td>2–3</td><td>A Stop, which takes away a Hit</td></tr>
      <tr><td>1</td><td>A Stop that also undoes what one 12 adds. With no 12 to undo, you suffer Falter:1</td></tr></table>
      <p>Each pair of Stops left over is a <strong>Defensive Hit</strong>, which costs you Wear equal to the defender's Force. A ranged strike is safe: it brings you no Defensive Hits, no Falter and no loss of Status.</p>
      <p>Melee reaches 3 inches, a thrown spear 7, and a bow or sling 12. An inch is one square; other thrown weapons count as spears, and crossbows as bows <em>(rulings)</em>. Walls and bodies are no obstacle, but a <strong>Dominion</strong> is: the GM marks a wall or a Region as one, or says so on the card, and the strike is spent for nothing.</p>
  - name: Adjustments and Epic rolls
    html: |
      <p>Set the striker's Precision against the defender's Guard. Whoever leads may adjust the dice.</p>
      <table><tr><th>Lead</th><td>1</td><td>3</td><td>6</td><td>10</td><td>each further 5</td></tr>
      <tr><th>Adjustments</th><td>1</td><td>2</td><td>3</td><td>4</td><td>1 more</td></tr></table>
      <p>An Adjustment moves one die by one pip, and several may go on the same die <em>(ruling)</em>. Click the dice on the card, or accept the proposal, which is your best result. A 12 or 1 that you make counts for Hits, effects and Falter, but never makes a roll Epic.</p>
      <p>Count the uncancelled 12s or 1s before anyone adjusts. 12s make an <strong>Epic Strike</strong> against the defender, and 1s an <strong>Epic Defense</strong> against the striker.</p>
      <table><tr><th>Uncancelled</th><th>Result</th></tr>
      <tr><td>Two or more</td><td>Those dice are locked</td></tr>
      <tr><td>Three</td><td>The victim is Weakened for one Cycle, or Defeated for one Cycle if Weakened already</td></tr>
      <tr><td>Four or more</td><td>The victim is Defeated, at −40 Endurance</td></tr></table>
      <p>An action's advantage is one Adjustment, netted with the usual ones. So are these <em>(rulings)</em>:</p>
      <table><tr><td>+2</td><td>Complete surprise</td></tr>
      <tr><td>+1</td><td>From the rear; the target is prone or blinded</td></tr>
      <tr><td>−1</td><td>Off hand, prone, mounted, held, dazed, improvised, an untrained punch, kick or shield bash, a called shot, a long weapon in close combat</td></tr>
      <tr><td>−2</td><td>Blinded</td></tr></table>
  - name: Wear and Weapon Effects
    html: |
      <p>Multiply your Hits by your Force and add any flat Wear. Then total every percentage, apply it once and round down. The result comes off the target's Endurance. With no Hits there is no Wear at all <em>(ruling)</em>.</p>
      <p><em>Rulings:</em> a weapon that is much lighter or heavier than a broadsword changes Wear by a percentage, and so does its wielder's size. Armour adds to Guard.</p>
      <table><tr><th>Effect</th><th>On a 12</th><th>Always</th><th>Also used by <em>(ruling)</em></th></tr>
      <tr><td>Sword</td><td>+1 AP; once a strike, twice a Segment</td><td></td><td>Daggers</td></tr>
      <tr><td>Axe</td><td>+7 Wear for each tier of the target; once a strike</td><td></td><td></td></tr>
      <tr><td>Hammer</td><td>Falter:2; once a strike</td><td></td><td>All bludgeons</td></tr>
      <tr><td>Staff</td><td></td><td>+1 Guard</td><td>Shields</td></tr>
      <tr><td>Spear</td><td>Falter:1</td><td>Once thrown, 1 AP to manifest again</td><td>Polearms</td></tr>
      <tr><td>Sling</td><td>Falter:1</td><td>−50% Wear</td><td></td></tr>
      <tr><td>Bow</td><td>+10% Wear</td><td>−50% Wear</td><td>Crossbows</td></tr></table>
  - name: Status and recovery
    html: |
      <p><strong>Weakened</strong> takes 2 per tier from Precision, Guard and Force. Weakened twice is Defeated.</p>
      <p>You are <strong>Defeated</strong>, shown as Down, while Endurance, Resolve or Passion is 0 or less. None of them falls below −40. The Defeated are <strong>Exposed</strong>: they have no Guard, Stops against them are Misses, and 11s are 12s. Anyone helpless is Exposed too <em>(ruling)</em>.</p>
      <p><strong>Falter</strong> wastes that many of your next AP. Each point past 7 becomes 3 Wear to Resolve and 3 to Passion.</p>
      <p>Healing restores Endurance first, and what is left goes to both Resolve and Passion. First aid restores 3. A day's rest restores a quarter of each and ends Weakened <em>(rulings)</em>.</p>
  - name: The Cycle
    html: |
      <p>You have your Speed in Action Points each Cycle, at most 7 to a turn. They fill the Segments in the order 1, A, 2, B, 3, C, 4, and the Segments are played 1, 2, 3, 4, A, B, C. Within one, the highest Swiftness goes first. Speed 10 thus gives 7 AP in Segment 1 and 3 in Segment A.</p>
      <table><tr><th>AP</th><th>For</th></tr>
      <tr><td>1</td><td>An inch of movement; standing, drawing, changing stance, or a set-up such as Feint <em>(ruling)</em></td></tr>
      <tr><td>3</td><td>A reaction, taken from your next turn <em>(ruling)</em></td></tr>
      <tr><td>3</td><td>A strike, with up to 2 inches of movement; any other action <em>(ruling)</em></td></tr>
      <tr><td>6</td><td>A combined action <em>(ruling)</em></td></tr></table>
      <p>To move during a strike, move to where the target is in range, strike, and then move on. The first two inches, before or after, cost nothing more.</p>
      <p><strong>Defensive Stance</strong> gives +3 Guard. Strikes cost 1 more AP, and you move at half rate.</p>
      <p>A parry or dodge is a reaction worth +3 Guard, open only to a fighter with an action that calls for it. A contest is seven dice with one ability set against another, and needs one Hit <em>(rulings)</em>.</p>
