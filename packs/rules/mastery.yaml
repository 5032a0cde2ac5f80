slug: mastery-rules
name: Mastery Dice
pages:
  - name: Attack and defence
    html: |
      <p>Dice climb a ladder: 1, d2, d3, d4, d6, d8, d10, d12, 2d6, 2d8, 2d10, 2d12, 4d6, 4d8, 4d10, 4d12. An attribute's tier is 1 plus a fifth of its score, and tier 1 rolls a d2.</p>
      <p>To <strong>attack</strong>, add your attribute die to your weapon dice. An Unskilled fighter on track I has a flat 1; each further tier of mastery and each further track is one rung higher. Bare hands have no weapon dice, and an improvised weapon counts as Unskilled. Flanking adds 2.</p>
      <p>Before the roll, the target may spend 1 AP to <strong>defend</strong> with an attribute die and their shield's bonus. Armour's resistance counts either way. Whatever the attack has over all that is damage, so a tie does nothing. A defence that holds against a foe in reach earns a counterattack, for 1 AP.</p>
      <p>A d3 or larger that shows its top face <strong>explodes</strong>: roll it again and add, up to 20 rolls.</p>
      <table><tr><th>Edge</th><th>Effect</th></tr>
      <tr><td>Dominance</td><td>Dice go up a rung</td></tr>
      <tr><td>Impotence</td><td>Dice go down a rung</td></tr>
      <tr><td>Superiority</td><td>The top two faces explode</td></tr>
      <tr><td>Inferiority</td><td>Nothing explodes</td></tr></table>
      <p>No edge stacks, and opposites cancel whatever their number. Defending bare-handed against a weapon has Inferiority. <em>Ruling:</em> one advantage from an action is Dominance, and two add Superiority.</p>
      <p>A <strong>trial</strong> is two attribute dice that do not explode, and must meet the DC. All 1s fail. Your Mastery DC is your weapon mastery tier plus your attribute tier.</p>
  - name: Weapons and styles
    html: |
      <p>Mastery is held by type: axes, bludgeons, daggers, pole weapons, projectiles and swords. <em>Ruling:</em> each tier is 1 plus a fifteenth of the skill, unless you enter it.</p>
      <table><tr><th>Category</th><th>Track</th><th>Die</th><th>Phase</th></tr>
      <tr><td>Light weapons: in one hand, thrown or shot</td><td>I</td><td>Physique</td><td>Fast</td></tr>
      <tr><td>Heavy, in one hand</td><td>II</td><td>Strength</td><td>Moderate</td></tr>
      <tr><td>Heavy and thrown, or versatile in one hand</td><td>II</td><td>Strength</td><td>Slow</td></tr>
      <tr><td>Versatile, in both hands</td><td>IV</td><td>Strength</td><td>Moderate</td></tr>
      <tr><td>Heavy bows</td><td>IV</td><td>Physique</td><td>Slow</td></tr>
      <tr><td>Two-handed</td><td>V</td><td>Strength</td><td>Slow</td></tr>
      <tr><td>Crossbows</td><td>3d4, 3d6 or 3d10, whatever the edge</td><td>Perception</td><td>By size</td></tr></table>
      <p>The short of stature can use neither two-handed weapons nor heavy bows.</p>
      <p>What you hold sets your <strong>style</strong>. One weapon and an empty hand add the style's tier. A weapon in both hands rolls a die more and loses the lowest. Two weapons both strike in any attack that costs AP. A shield can strike on track I, defend against missiles, and take damage in place of your armour.</p>
  - name: Shooting
    html: |
      <p>A shot first needs an <strong>Aiming Trial</strong>: one Perception die against 2. Add 1 at middle range or 3 at far, 1 for each ally beside the target, and 2 for partial cover or 4 for more. The lowest roll always misses and the highest always hits. The helpless need no aiming.</p>
      <p>From tier 3 in the Ranged style, choose a doctrine on your sheet. A <strong>Marksman</strong> who has not moved for a round ignores allies up to their Perception tier, though 1 always counts. A <strong>Skirmisher</strong> steps 5 ft with each shot for nothing.</p>
  - name: The round
    html: |
      <p>Everyone has <strong>2 AP</strong> for actions and reactions together. One AP moves you 3 squares plus your Agility tier. On a d6 of 1 to 3 the players lead. Fast weapons act, then Moderate, then Slow, with the leading side first in each phase.</p>
      <p><em>Ruling:</em> your declared weapon is the one in your hand as the round starts. Your guard stands until you take another, which you may do once a round before you move or spend AP.</p>
      <p>Your best melee tier and your best ranged tier open these. Guards and melee manoeuvres need a melee weapon in hand, which a shield is not. Use one manoeuvre to an action.</p>
      <table><tr><th>Tier</th><th>Guards</th><th>Melee</th><th>Ranged</th></tr>
      <tr><td>2</td><td>Mutable, Stable, Striking</td><td>Charge; Set Spear with a pole weapon</td><td>Snap Shot</td></tr>
      <tr><td>3</td><td>Alber</td><td>Deflect</td><td>Covering Fire</td></tr>
      <tr><td>4</td><td>Vom Tag</td><td>Coup de Grace</td><td>Rapid Shot</td></tr>
      <tr><td>5</td><td>Ochs</td><td>Parry</td><td>Split Shot</td></tr>
      <tr><td>6</td><td>Pflug</td><td>Disarming Strike</td><td>Steady Hand</td></tr>
      <tr><td>7</td><td>Fließend</td><td>Reap</td><td>Power Shot</td></tr></table>
  - name: Harm and conditions
    html: |
      <p>Damage drains your shield's durability if you wish, then your armour's, then your health. Armour with none left stops resisting. <em>Ruling:</em> fire goes straight to health.</p>
      <p>At 0 health you fall with an <strong>injury</strong>, which takes 1 from all your rolls. You die after as many rounds as your Endurance tier, unless a neighbour gives first aid. <em>Rulings:</em> further harm kills at once; a day's rest restores your Endurance tier in health and mends your gear, and a week's removes an injury.</p>
      <table><tr><th>Condition</th><th>Tier 1</th><th>Tier 2</th><th>Tier 3</th></tr>
      <tr><td>Exhausted</td><td>Impotence</td><td>Inferiority too</td><td>Half move and 1 AP too</td></tr>
      <tr><td>Restricted</td><td>No move, −1</td><td>−2 and Inferiority</td><td>Helpless</td></tr></table>
      <p>Both fall a tier each round. The helpless cannot defend. The prone roll with Inferiority; blows against them have Superiority, and shots Inferiority.</p>
