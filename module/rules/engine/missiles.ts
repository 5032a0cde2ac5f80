/** What a strike uses up: a missile, a charge, or the weapon itself. */
import { say, type Text } from "../model/text.ts";
import { isThrown } from "../model/weapon.ts";
import { leaveBehind, stow } from "./handling.ts";
import { stacksOf } from "./hands.ts";
import { spendCharge } from "./item-steps.ts";
import { total } from "./needs.ts";
import type { Strike } from "./strike.ts";

function useUp({ exchange, weapon, declaration: { actor } }: Strike): void {
  stow(exchange, actor, weapon.id, true);
  exchange.change({ kind: "item", who: actor, item: weapon.id, counter: "quantity", by: -1, paid: true });
  exchange.note(actor, say("Note.UsedUp", { item: weapon.name }));
}

/** Each chosen target takes a missile of their own, so there must be enough before the first is loosed. */
export function lackOfMissiles({ attacker, weapon, mode, projectile, volley }: Strike): Text | null {
  const count = volley?.targets.length ?? 1;
  if (count < 2 || mode.area || weapon.limb || !(projectile || isThrown(mode))) return null;
  const atHand = projectile
    ? weapon.reload > 0
      ? 1
      : projectile.quantity
    : total(stacksOf(attacker, weapon).map(({ quantity }) => quantity));
  return atHand < count ? say("Refusal.TooFewMissiles", { count }) : null;
}

/** An area spends once, however many are in it. So does a charge. */
export function spendForStrike(strike: Strike): void {
  const { exchange, weapon, mode, projectile, declaration, isLaterRow } = strike;
  const { actor } = declaration;
  if (isLaterRow && mode.area) return;
  if (mode.spends === "charge" && !isLaterRow) spendCharge(exchange, actor, weapon.id);
  if (projectile) leaveBehind(exchange, actor, projectile.id, true);
  else if (mode.spends === "item" && !weapon.limb) useUp(strike);
  else if (isThrown(mode) && !weapon.limb && mode.spends !== "charge") {
    const stack = isLaterRow ? stacksOf(strike.attacker, weapon)[0] : weapon;
    if (stack) leaveBehind(exchange, actor, stack.id, true);
  }
  if (projectile && weapon.reload > 0)
    exchange.change({ kind: "item", who: actor, item: weapon.id, counter: "loading", by: weapon.reload, paid: true });
}
