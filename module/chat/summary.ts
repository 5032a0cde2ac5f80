/** Draws a round's summary from its cards, with only what this user is shown of each. */
import type { Card, StrikeSummary } from "../data/card.ts";
import { cardOf } from "../data/message.ts";
import { renderPreloaded } from "../platform/templates.ts";
import { isolated, wordsUnder } from "../platform/text.ts";
import { seesResults } from "../referee/cards/rights.ts";
import { unseenBy } from "../referee/cards/secrets.ts";
import { viewerOf } from "../referee/cards/users.ts";
import { summaryIn, type RoundSummary } from "../referee/tasks/round-summary.ts";
import { actorOf, fighterOf } from "../referee/world/scene.ts";
import { total } from "../rules/engine/needs.ts";
import type { Change } from "../rules/model/change.ts";
import { conditionKind } from "../rules/model/conditions.ts";
import { tidied } from "../rules/model/terms.ts";
import { chatLog } from "./announcements.ts";

const summaryWord = wordsUnder("Foes.Summary");

function sideOf(fighter: string): "heroes" | "foes" {
  const actor = actorOf(fighter);
  return actor && fighterOf(actor).side === "heroes" ? "heroes" : "foes";
}

function harmIn(strikes: readonly StrikeSummary[]): number {
  return tidied(total(strikes.map(({ harm }) => harm?.amount ?? 0)));
}

/** Undoing the card would take away a condition that puts them out of the fight. */
function felledBy({ applied }: Card): string[] {
  const fells = (change: Change): boolean =>
    change.kind === "conditions" && change.value === null && conditionKind(change.key).out === true;
  return applied?.inverse.filter(fells).map(({ who }) => who) ?? [];
}

function linesOf(summary: RoundSummary): { label: string; text: string }[] {
  const viewer = viewerOf(game.user);
  const cards = summary.cards
    .map((id) => game.messages.get(id))
    .flatMap((message) => (message?.isContentVisible && cardOf(message)) || [])
    .filter((card) => card.status === "applied" && seesResults(card, viewer));
  const unseen = cards.flatMap((card) => unseenBy(viewer, card)).map(({ id }) => id);
  const names = new Map(cards.flatMap(({ cast }) => cast.map(({ id, name }) => [id, name] as const)));
  const isShown = (id: string): boolean => names.has(id) && !unseen.includes(id);
  const inWords = (parts: string[]): string => new Intl.ListFormat(game.i18n.lang, { type: "unit" }).format(parts);

  const strikes = cards.flatMap((card) => card.strikes).filter(({ target }) => isShown(target));
  const sides = Array.from(
    [...Map.groupBy(strikes, ({ attacker }) => sideOf(attacker))].sort(([side]) => (side === "heroes" ? -1 : 1)),
    ([side, struck]) => {
      const landed = struck.filter(({ harm }) => harm !== null).length;
      const text = summaryWord("Blows", { landed, struck: struck.length, harm: harmIn(struck) });
      return { label: summaryWord(side), text };
    },
  );
  const down = [...new Set(cards.flatMap(felledBy))].filter(isShown);
  const hurt = [...Map.groupBy(strikes, ({ target }) => target)]
    .filter(([id, taken]) => harmIn(taken) > 0 && !down.includes(id))
    .map(([id, taken]) => summaryWord("Harm", { name: names.get(id) ?? "", harm: harmIn(taken) }));
  return [
    ...sides,
    { label: summaryWord("Hurt"), text: inWords(hurt) },
    { label: summaryWord("Down"), text: inWords(down.map((id) => isolated(names.get(id) ?? ""))) },
  ].filter(({ text }) => text);
}

export function registerSummaries(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const [summary, into] = [summaryIn(message), html.querySelector(".message-content")];
    if (!summary || !into) return;
    const title = summaryWord("Title", { round: summary.round });
    into.innerHTML = renderPreloaded("chat/summary", { title, lines: linesOf(summary) });
  });
  // A card may be applied or undone after its round has been summed up.
  Hooks.on("updateChatMessage", ({ id }) => {
    const summing = game.messages.contents.findLast((message) => summaryIn(message)?.cards.includes(id ?? ""));
    if (summing) void chatLog().updateMessage(summing);
  });
}
