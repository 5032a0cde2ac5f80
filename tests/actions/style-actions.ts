/** The table of combat style actions. */
export const STYLE_ACTIONS = `
  all-out-attack all-out-defense arm-or-wrist-lock arrow-melee axe-kick back-kick beat bind-and-strike block
  blood-choke bob-and-weave body-shield bow-strike breakfall bruising-leg-parry bruising-punch-parry bull-rush
  butt-strike careful-shot cat-stance cloak-parry close-combat-specialist control-throw corps-a-corps deflect-arrows
  dirty-tricks disarm disengaging-flourish double-shot double-slice drag-down drop-kick ear-clap elbow-strike
  eye-gouging face-attack far-shot feint fighting-while-seated fleche floor-lunge flying-jump-kick ground-fighting
  half-sword hand-clap-bind head-butt head-lock hook hook-kick improved-grapple improved-shield-bash intercept jab
  jump-kick kicking knee-strike leg-grapple mounted-archery mounted-combat net-adept off-hand-weapon-training pin
  point-blank-shot pommel-strike precise-shot punching quickdraw reloader retain-weapon reverse-half-sword
  reverse-parry reverse-stroke riposte roll-with-blow roundhouse-punch rushing-attack shield-bash shield-disarm
  shin-kick shot-on-the-run slip soft-parry spin-kick stamp-kick stand-still stop-hit swap-places sweep throw
  throw-defense trip tumble-kick two-weapon-fighting two-weapon-fighting-improved uppercut weapon-disengage
  weapon-specialization weapon-throw
`
  .trim()
  .split(/\s+/);
