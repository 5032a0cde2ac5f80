import { cardOf } from "../../data/message.ts";
import { localize } from "../../platform/text.ts";
import { spotName, spotsOf } from "../../rules/model/body.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import type { Place } from "./body.ts";

/** How far back in the chat to look, so that a long log does not slow a sheet. */
const RECENT_MESSAGES = 50;

/** Where the latest applied blow fell, even if armour stopped it. Failing that, the newest wound. */
export function lastBlowOn(fighter: Fighter): Place | undefined {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES).filter((message) => message.isContentVisible);
  const strikes = recent.map(cardOf).flatMap((card) => (card?.status === "applied" ? card.strikes : []));
  const harm = strikes.findLast((strike) => strike.target === fighter.id && strike.harm)?.harm;
  if (!harm) return Object.values(fighter.state.wounds).at(-1);
  const name = harm.place && localize(harm.place);
  const spot = spotsOf(fighter.body).find((each) => localize(spotName(each)) === name);
  return spot && { part: spot.part.id, location: spot.location.id };
}
