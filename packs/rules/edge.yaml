slug: edge-rules
name: Edge d20
pages:
  - name: Attacking
    html: |
      <p>Roll a d20 and add your attack bonus. Each point of <strong>Edge</strong> adds another d20: keep the highest when Edge is with you and the lowest when it is against you.</p>
      <p>Take the target's Defense Bonus from your total, and their parry or dodge bonus too if they spent an action on one. What is left is the <strong>margin</strong>. At 0 or more you hit. A blow that reaches the Defense Bonus but not the parry or dodge is <strong>turned</strong>, which many actions wait for.</p>
      <p>Damage is the margin, up to the weapon's range, plus its damage bonus. A margin of 0 hurts nobody but still sets off an action's effects.</p>
      <table><tr><th>Edge</th><th>When</th></tr>
      <tr><td>+2</td><td>From the rear, or by complete surprise</td></tr>
      <tr><td>+1</td><td>The target is prone; from a flank <em>(ruling)</em></td></tr>
      <tr><td>−1</td><td>Off hand, prone, mounted, held, dazed, improvised, an untrained punch, kick or shield bash, a called shot, a long weapon in close combat, shooting into melee, each step of cover, each range increment after the first <em>(rulings)</em></td></tr></table>
      <p>A natural 20 doubles the range, always hits, and meets only the armour of a rolled location. A natural 1 misses and rolls a d6 <em>(ruling)</em>: an opening, a damaged weapon, a hurt hand, a fumble, lost balance, or nothing.</p>
  - name: Wounds and morale
    html: |
      <p>Every full wound threshold of damage (5 for a person) is one <strong>stun</strong> if blunt, or one <strong>bleed</strong> if edged or piercing. A stun takes an action and a square of movement, and then it is gone. Each bleed costs 1 health as your turn starts, until first aid or a potion stops it. At 0 health you are down.</p>
      <p>Morale is a d20 against 10, with 2 either way for being hurt, a fallen ally and numbers. <em>Ruling:</em> a hurt NPC tests at half health and whenever another ally falls, and is routed on a failure. The strong-willed and most large creatures never test.</p>
      <p><em>Rulings:</em> first aid is Physician against 10, and restores 1 health. A day's rest restores 2, plus the Endurance bonus, but an untreated bleed takes all your health first.</p>
  - name: The round
    html: |
      <p>Initiative is a d20 plus the Dexterity bonus, rolled again every round; NPCs of one side share a die. A natural 20 gives a third action; on a shared die, only to the first of them to act <em>(ruling)</em>.</p>
      <p>You have two actions, and every reaction spends one of them. A combined action spends both. Only attacks from your front can be parried, and missiles only with a shield. Turning to strike and kicking each cost a square of movement.</p>
      <p>A foe may spend an action to strike you as you leave a square that they threaten, or as you move up inside their longer reach to attack.</p>
