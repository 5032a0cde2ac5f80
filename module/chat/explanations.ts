/** The plain text with which sheets, the fight panel and cards explain an action, a defence or a condition. */
import { localize } from "../platform/text.ts";
import { unplacedFighterOf } from "../referee/world/scene.ts";
import { currentRuleset } from "../referee/world/settings.ts";
import {
  actionSentences,
  conditionSentence,
  defenseSentence,
  harmSentence,
  type Glossary,
} from "../rules/engine/explanations.ts";
import { CATALOGUE, INNATE_DESCRIPTIONS } from "../rules/engine/known-actions.ts";
import type { Text } from "../rules/model/text.ts";

/** In characters. A tooltip cannot be scrolled, and the whole description is on the sheet. */
const LONGEST = 360;

function glossaryOf(ruleset: string): Glossary {
  return { ruleset, has: (key) => game.i18n.has(`STRIKEWORKS.${key}`) };
}

function worded(text: Text | null): string {
  return text ? localize(text) : "";
}

/** The first paragraph of a description, without its markup or the GM's secrets. */
function openingOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unseen of body.querySelectorAll("section.secret:not(.revealed), script, style")) unseen.remove();
  for (const lineBreak of body.querySelectorAll("br")) lineBreak.replaceWith(" ");
  const blocks = [...body.querySelectorAll("p, li"), body].map(({ textContent }) => textContent.trim());
  const text = (blocks.find(Boolean) ?? "").replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1").replace(/\s+/g, " ");
  return text.length > LONGEST ? `${text.slice(0, LONGEST).replace(/\s\S*$/, "")}…` : text;
}

const openings = new Map<string, string>();

/** A sheet explains every action each time that it is drawn, so each description is parsed once. */
function summaryOf(html: string): string {
  const summary = openings.get(html) ?? openingOf(html);
  openings.set(html, summary);
  return summary;
}

/** Blank if the actor has no such action, or if it is the GM's own work and this user may not read the actor's sheet. */
export function explainAction(actor: Actor | null, slug: string, ruleset = currentRuleset().id): string {
  const own = actor && unplacedFighterOf(actor).actions.find((each) => each.slug === slug);
  const action = own ?? CATALOGUE.get(slug);
  const item = own && (actor.items.get(own.id) as Item.OfType<"action"> | undefined);
  const description = item ? item.system.description : INNATE_DESCRIPTIONS.get(slug);
  const isOpen = !item || actor.hasPlayerOwner || actor.testUserPermission(game.user, "OBSERVER");
  if (!action || description === undefined || !(isOpen || (CATALOGUE.has(slug) && !item.system.edited))) return "";
  return actionSentences(glossaryOf(ruleset), action, summaryOf(description)).map(localize).join(" ");
}

export function explainCondition(condition: string, ruleset = currentRuleset().id): string {
  return worded(conditionSentence(glossaryOf(ruleset), condition));
}

export function explainDefense(id: string, ruleset: string): string {
  return worded(defenseSentence(glossaryOf(ruleset), id));
}

export function explainHarm(): string {
  return worded(harmSentence(glossaryOf(currentRuleset().id)));
}
