/** Changing health by hand. It is derived, so each way goes through the rules. */
import { currentVisibility } from "../../platform/updates.ts";
import { damageIntent, healingIntent } from "../../rules/campaign/intents.ts";
import { rewriteHarm } from "../../rules/engine/health.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { DECLARE } from "../cards/requests.ts";
import type { FighterActor } from "../world/scene.ts";
import { commit } from "../writes/carry-out.ts";

/** The attribute that tokens show as a bar. */
export const HEALTH_BAR = "health";

const MOST_POINTS = 1000;

/** A correction, with no card. The ruleset turns it into whatever it records harm as. */
export async function correctHealth(actor: FighterActor, value: number): Promise<void> {
  await commit([actor], (exchange) => {
    const fighter = exchange.fighter(actor.uuid);
    const { value: now, max } = exchange.ruleset.health(fighter);
    if (value === now) return;
    for (const change of rewriteHarm(exchange.ruleset, fighter, Math.max(0, 1 - value / max))) exchange.change(change);
  });
}

/**
 * Handles a number typed into a token's health bar. From a GM, "-5" or "+5" is damage or healing, and gets a card.
 * Anything else sets health directly.
 */
export async function takeBarEntry(actor: FighterActor, points: number, isSigned: boolean): Promise<void> {
  if (!Number.isInteger(points) || Math.abs(points) > MOST_POINTS)
    throw new Refusal(say("Tokens.BarEntry", { most: MOST_POINTS }));
  if (!isSigned) return correctHealth(actor, points);
  if (points === 0) return;
  if (!game.user.isGM) return correctHealth(actor, actor.system.health.value + points);
  const stepsIntent = points < 0 ? damageIntent(-points, "blunt") : healingIntent(points);
  const intent = { actor: actor.uuid, target: null, ...stepsIntent };
  await DECLARE.send({ intent, visibility: currentVisibility() });
}
