slug: threshold-rules
name: Threshold d100
pages:
  - name: The strike roll
    html: |
      <p>Your <strong>strike bonus</strong> is the sum of your dominant attribute, your ranks, your grip and whatever the situation gives. Add a d100 that reads from 0 to 99, so that a face of 100 is nought. Then take away the target's standing defence and armour defence. No damage is rolled.</p>
      <table><tr><th>Result</th><th>Tier</th><th>Damage</th></tr>
      <tr><td>The die shows 0–4</td><td>Critical miss</td><td>None, whatever the total</td></tr>
      <tr><td>Below 0</td><td>Miss</td><td>None</td></tr>
      <tr><td>0–4</td><td>Graze</td><td>Graze damage</td></tr>
      <tr><td>5–19</td><td>Strike</td><td>Strike damage</td></tr>
      <tr><td>20 or more</td><td>Core hit</td><td>Core damage</td></tr>
      <tr><td>The die reaches the weapon's threshold, usually 95</td><td>Critical hit</td><td>Core damage and the critical bonus, whatever the total</td></tr></table>
      <p>Not even a critical hit harms a target that is immune or incorporeal.</p>
      <p><em>Rulings:</em> the dominant attribute is twice Strength, or twice Perception for a missile. Grip is −10 in the off hand and +5 in both. Ranks come from the weapon's own skill. Standing defence is 40 + Agility + Dexterity, and more for a seasoned fighter. Armour defence is three times the body's mean protection, and a shield adds its block modifier. The three damage steps are the least, mean and most of the mode's impact, with something for Strength and size.</p>
  - name: Turns and reactions
    html: |
      <p>Choose your <strong>initiative mode</strong> on your sheet before the fight; it holds until the fight ends. The sides take turns about, each sending its boldest fighter next.</p>
      <table><tr><th>Mode</th><th>AP</th><th>Reaction Points</th><th>Damage reduction</th></tr>
      <tr><td>Aggressive</td><td>7</td><td>2</td><td>0</td></tr>
      <tr><td>Balanced</td><td>5</td><td>3</td><td>1</td></tr>
      <tr><td>Cautious</td><td>3</td><td>4</td><td>2</td></tr></table>
      <p>Miss critically, or move away from a foe, and each foe beside you may make an <strong>Exploitative Attack</strong>. A reaction never provokes another. After a critical miss the GM may also have your weapon drop, stick or jam.</p>
      <p><em>Rulings:</em> a move or an attack is 3 AP, a set-up such as Feint is 2, and a reaction is 2 Reaction Points. A combined action takes the whole turn, and what that lacks of 6 AP from the next. You can parry or dodge, for +10 defence, only if you know an action that builds on it.</p>
  - name: Special attacks and techniques
    html: |
      <p><em>Rulings:</em> anyone can make a <strong>Called Shot</strong> at −20, which on a strike or better also disarms, trips or blinds, or pay 2 more AP for a <strong>Heavy Blow</strong>, which does the next step of damage up to core.</p>
      <p>A <strong>technique</strong> joins magic to a blow. First land at least a graze; then roll d100 + twice an attribute against the technique's difficulty. Ember Edge, Thunder Knell and Leeching Strike are in the actions compendium.</p>
      <p><em>Ruling:</em> first aid and a day's rest each restore a quarter of your health.</p>
