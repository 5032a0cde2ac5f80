import { notifyRefusal, paragraph } from "../platform/text.ts";
import { currentVisibility, type Visibility } from "../platform/visibility.ts";
import { sendRequest } from "../referee/index.ts";
import type { Check } from "../rules/campaign/intents.ts";
import type { Intent } from "../rules/engine/menu.ts";
import { say, type Text } from "../rules/model/text.ts";
import { refereeCards } from "./events.ts";
import { registerMessage } from "./message.ts";
import { watchForOwnRolls } from "./own-rolls.ts";
import type { Opening } from "./play/opening.ts";

interface DeclareOptions {
  /** Who sees the card. This seat's chat setting if left out. */
  readonly visibility?: Visibility;
}

async function isOverruled(objection: Text): Promise<boolean> {
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "STRIKEWORKS.Card.Override.Title" },
    content: paragraph(objection) + paragraph(say("Card.Override.Question")),
  });
  return agreed === true;
}

/**
 * Starts an exchange, or with `check` a test of an attribute or skill, or with `rest` so many hours of rest. Resolves
 * with the id of its card, or with nothing if it was refused, which the user is told.
 */
export async function declareIntent(
  intent: Intent & { readonly check?: Check; readonly rest?: number },
  { visibility = currentVisibility() }: DeclareOptions = {},
): Promise<string | undefined> {
  const opening = (await sendRequest("declare", { intent, visibility }).catch(notifyRefusal)) as Opening | undefined;
  if (!opening || "card" in opening) return opening?.card;
  if (await isOverruled(opening.objection)) return declareIntent({ ...intent, override: true }, { visibility });
  return undefined;
}

export function registerChat(): void {
  registerMessage();
  refereeCards();
  watchForOwnRolls();
}
