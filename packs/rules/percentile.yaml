slug: percentile-rules
name: Opposed d100
pages:
  - name: Tests and the round
    html: |
      <p>Roll a d100 and try not to exceed your <strong>mastery</strong>, which after modifiers is never below 5 nor above 95. An attribute counts as five times its score. Any roll that ends in 0 or 5 is critical, for better or worse, so there are four levels: critical failure (−1), failure (0), success (1) and critical success (2).</p>
      <p>Fighters act in order of Initiative, with no roll. <em>Ruling:</em> in a round of five seconds you have a move, an attack and a reaction, and you defend as often as you are attacked. Standing up or drawing a weapon takes your move.</p>
      <table><tr><th>Modifier</th><th>When</th></tr>
      <tr><td>+20</td><td>From the rear or by complete surprise; no Block is possible <em>(ruling)</em></td></tr>
      <tr><td>+10</td><td>From a flank <em>(ruling)</em></td></tr>
      <tr><td>−10</td><td>Attacking with the off hand; a serious wound; to Block and Counterstrike, each engaged foe after the first <em>(ruling)</em></td></tr>
      <tr><td>−10</td><td>A person defending against a large creature's blow, and twice that against a huge one's <em>(ruling)</em></td></tr>
      <tr><td>−20</td><td>Attacking or defending in melee while prone</td></tr></table>
  - name: Attack and defence
    html: |
      <p>An attack that fails does nothing, however badly the defender rolls. One that succeeds meets the defence that was chosen.</p>
      <table><tr><th>Defence</th><th>The blow lands if</th></tr>
      <tr><td>Block</td><td>Its level is higher. When two successes tie, the blocking item may break (<em>ruling:</em> on 3d6 over its durability), and a bare limb takes the blow at −2 impact.</td></tr>
      <tr><td>Dodge</td><td>Its level is higher. A tie goes to the higher roll, then to the higher unmodified mastery, then to a d10 each.</td></tr>
      <tr><td>Counterstrike</td><td>Its level is no lower. The defender's own blow lands on any success, so both may be hurt.</td></tr>
      <tr><td>Ignore</td><td>Always. The defender counts as level 0.</td></tr></table>
      <p>Succeed and lead by two levels to earn a <strong>tactical advantage</strong>, or by three to earn two. Spent on impact, each is worth 3 if blunt, 5 if edged, 4 if piercing and 2 if fire. <em>Rulings:</em> precision gives another zone die to pick from, action one more attack (once a round), and setup +10 on your next test against that foe.</p>
      <p>A critical failure that ends in 0 is a <strong>fumble</strong>: test Dexterity or drop the item. One that ends in 5 is a <strong>stumble</strong>: test Agility or fall. With a missile it is a misfire instead.</p>
      <p><strong>Press Back</strong>, <strong>Trip Up</strong> and <strong>Grab</strong> are attacks that do no harm. When one lands, both fighters roll d6 + Strength to see what comes of it.</p>
  - name: Missiles
    html: |
      <p>Within half its range a missile gains 2 impact and scatters by a d6; out to its range, by a d8. Beyond that it is a <strong>volley</strong>, which cannot be aimed (<em>ruling:</em> and is −20). Ammunition gives the impact die and the launcher adds its modifier. Strength helps a throw, less 1, and never helps a launcher.</p>
      <p><em>Rulings:</em> your pull is ten times your Strength, and a bow is −10 for every 10 of draw, or part, that you lack. Only a shield blocks what a launcher shoots.</p>
  - name: Wounds and shock
    html: |
      <p>A body is divided into numbered zones: for a person, the head is 1, the arms 2–5, the torso 6–9 and the legs 10–15. An aimed blow starts from its zone's first number and scatters by the mode's spread die, and may pass the body altogether. A blow that is not aimed falls on any number.</p>
      <p>Take the armour at that place from the impact. What is left makes a wound of level 1 (minor) from 1 point, levels 2 and 3 (serious) from 5 and 10, and levels 4 and 5 (grievous) from 15 and 20. An edge or point that would leave only a minor wound <strong>glances</strong> off rigid armour, though it still jars.</p>
      <p>A serious wound puts the part at −10, and in a limb calls for a fumble or stumble test. A grievous one makes the part useless.</p>
      <p>The <strong>shock index</strong> is the place's shock value plus the wound's level. Below 5 it means nothing, and above 10 it kills. Otherwise test Shock, and add 2 for a critical failure, 1 for a failure, or −1 for a critical success. <em>Ruling:</em> every 5 levels of a person's earlier wounds add 1 more, though never past 9.</p>
      <table><tr><th>Index</th><th>State</th><th>Retest</th></tr>
      <tr><td>7</td><td>Stunned: every test but Shock is a level worse</td><td>As your next turn ends</td></tr>
      <tr><td>8, or stunned twice</td><td>Incapacitated: you can only Ignore</td><td>As your next turn ends, at −20</td></tr>
      <tr><td>9, or incapacitated twice</td><td>Unconscious</td><td>After ten minutes, at −20</td></tr>
      <tr><td>10</td><td>Dead</td><td>None</td></tr></table>
      <p>A successful retest clears stunned, or improves a worse state to stunned. A critical success clears everything.</p>
  - name: Afterwards
    html: |
      <p>The worst wounds <strong>bleed</strong>. Every five minutes a bleeder tests Strength and sinks three states of shock on a critical failure, two on a failure and one on a success. A Physician success stops it, so treat the wounded before anyone rests.</p>
      <p>A treated wound tests to heal (<em>ruling:</em> Endurance, every five days; a minor wound needs no treatment). A success takes off one level and a critical success two.</p>
      <p>A fighter who is seriously wounded, or whose side has lost half its number, tests Initiative for <strong>morale</strong>: a failure withdraws, and a critical failure routs. <em>Rulings:</em> the stronger side has +20, the strong-willed and most large creatures never test, and players decide for their own characters.</p>
