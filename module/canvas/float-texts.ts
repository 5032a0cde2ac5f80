/** What an applied card floats over its fighters for one user. */
import type { Card } from "../data/card.ts";
import type { Viewer } from "../referee/cards/secrets.ts";
import type { Scene } from "../rules/engine/exchange.ts";
import { apply } from "../rules/engine/settle.ts";
import { isUnseen } from "../rules/engine/sight.ts";
import { say, type Text } from "../rules/model/text.ts";

export interface Float {
  readonly who: string;
  readonly kind: "harm" | "healing" | "conditions";
  readonly lines: readonly Text[];
}

/** A strike's harm is on the card for all to read. Any other is read from health, which is one of a fighter's numbers. */
function healthFloat(who: string, struck: number, gained: number, isKnown: boolean): Float[] {
  const amount = Math.round(struck || (isKnown ? Math.abs(gained) : 0));
  if (struck > 0 || gained < 0)
    return [{ who, kind: "harm", lines: [amount ? say("Map.Harm", { amount }) : say("Map.Hurt")] }];
  return gained > 0 && amount ? [{ who, kind: "healing", lines: [say("Map.Healing", { amount })] }] : [];
}

/** `scene` is as the card left it. A roll that is not public floats nothing, since even a GM's screen may be on show. */
export function floatsOf({ visibility, applied, strikes }: Card, viewer: Viewer, scene: Scene): Float[] {
  if (visibility !== "public" || !applied) return [];
  const earlier = apply(scene, applied.inverse).fighters;
  return scene.fighters.flatMap((now) => {
    const who = now.id;
    const before = earlier.find(({ id }) => id === who) ?? now;
    if (isUnseen(now) && !viewer.isGM && !viewer.owns(who)) return [];
    const struck = strikes.reduce((sum, { target, harm }) => sum + (target === who ? (harm?.amount ?? 0) : 0), 0);
    const gained = scene.ruleset.health(now).value - scene.ruleset.health(before).value;
    const lines = applied.inverse.flatMap((change) =>
      change.who === who && change.kind === "conditions" && !change.value && change.key in now.state.conditions
        ? change.key
        : [],
    );
    const conditions: Float = {
      who,
      kind: "conditions",
      lines: [...new Set(lines)].map((id) => say(`Condition.${id}`)),
    };
    return [...healthFloat(who, struck, gained, viewer.knows(who)), ...(lines.length > 0 ? [conditions] : [])];
  });
}
