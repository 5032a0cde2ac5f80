import { explainAction } from "../../chat/explanations.ts";
import { localize } from "../../platform/text.ts";
import { SYSTEM_ID } from "../../referee/world/settings.ts";
import { priceOf } from "../../rules/engine/budget.ts";
import type { Cost } from "../../rules/model/action.ts";
import { say } from "../../rules/model/text.ts";
import { listed, term } from "../parts/words.ts";
import type { FighterContext } from "./context.ts";

export interface ActionRow {
  /** The id of its item, or its slug if it is innate. */
  readonly id: string;
  readonly slug: string;
  readonly name: string;
  readonly group: string;
  readonly cost: string;
  readonly trigger: string;
  /** What it does and what it costs, under the world's ruleset. */
  readonly explanation: string;
  readonly ownTurn: boolean;
  readonly innate: boolean;
  readonly blocked: string | null;
}

/** What can be used now, then what works by itself, then what is stopped. */
function readiness({ blocked, ownTurn }: ActionRow): number {
  return blocked ? 2 : Number(!ownTurn);
}

function costSentence({ scene, fighter }: FighterContext, cost: Cost): string {
  const price = listed(priceOf(scene, fighter, cost).map(localize));
  return localize(say(price ? "Explain.Cost" : "Explain.CostOnly", { cost: term("Cost", cost), price }));
}

/** Every action that a fighter has, the readiest first. */
export function actionRows(context: FighterContext): ActionRow[] {
  const { actor } = context;
  const rows = actor.combatActions.map(({ slug, name, item, group, triggers, cost, ownTurn, reason }) => {
    const isPassive = triggers.every((trigger) => trigger === "passive");
    return {
      id: item?.id ?? slug,
      slug,
      name,
      group: term("ActionGroup", group),
      cost: isPassive ? "" : term("Cost", cost),
      trigger: triggers.map((trigger) => term("Trigger", trigger)).join(" · "),
      explanation: `${explainAction(actor, slug)} ${isPassive ? "" : costSentence(context, cost)}`.trim(),
      ownTurn,
      innate: item === null,
      blocked: reason,
    };
  });
  return rows.sort((a, b) => readiness(a) - readiness(b) || a.name.localeCompare(b.name));
}

export async function shippedAction(name: string): Promise<Item | null> {
  const pack = game.packs.get(`${SYSTEM_ID}.actions`);
  const entry = pack?.index.find((each) => "name" in each && each.name === name);
  return ((entry && (await pack?.getDocument(entry._id))) as Item | undefined) ?? null;
}

/** The item that an action comes from: the actor's own, or for an innate one the compendium's. */
export async function itemBehind(actor: Actor, { id, name }: Pick<ActionRow, "id" | "name">): Promise<Item | null> {
  return actor.items.get(id) ?? shippedAction(name);
}
