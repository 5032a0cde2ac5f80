/** What a user is not shown. Foundry still sends the whole card to every client. */
import type { Card, Participant } from "../../data/card.ts";
import { NOBODY } from "../../rules/engine/exchange.ts";
import type { LogEntry } from "../../rules/engine/log.ts";
import { say, type PhraseData, type Text } from "../../rules/model/text.ts";
import { seesResults, type CardUser } from "./rights.ts";

export interface Viewer extends CardUser {
  /** Whether they may see a fighter's numbers. */
  knows(fighter: string): boolean;
}

const UNSEEN = say("Card.Unseen");
const STRANGER: CardUser = { id: "", isGM: false, owns: () => false };

export function unseenBy(user: CardUser, { cast }: Card): Participant[] {
  return user.isGM ? [] : cast.filter(({ id, hidden }) => hidden && !user.owns(id));
}

function maskedValue(value: PhraseData[string], unseen: readonly Participant[]): PhraseData[string] {
  if (typeof value === "number") return value;
  return typeof value === "string" || "key" in value
    ? masked(value, unseen)
    : value.map((part) => masked(part, unseen));
}

/** The text without the names of those who are unseen. */
export function masked(text: Text, unseen: readonly Participant[]): Text {
  if (typeof text === "string") return unseen.some(({ name }) => name === text) ? UNSEEN : text;
  if (!text.data || unseen.length === 0) return text;
  const data = Object.entries(text.data).map(([name, value]) => [name, maskedValue(value, unseen)] as const);
  return say(text.key, Object.fromEntries(data));
}

export function nameOf({ cast }: Card, id: string): Text {
  return cast.find((participant) => participant.id === id)?.name ?? say("Card.Nobody");
}

/** A card's title for one user. A hidden attacker's weapon or action is not named, since it would identify them. */
export function titleFor(user: CardUser, card: Card): { title: Text; means: Text | null } {
  const { declaration, title } = card;
  if (unseenBy(user, card).some(({ id }) => id === declaration?.actor))
    return { title: say(declaration?.weapon ? "Card.Attack" : "Card.Untitled"), means: null };
  const weapon = declaration?.weapon;
  if (!weapon) return { title, means: null };
  const mode = weapon.modes[declaration.mode ?? ""]?.name;
  const distinct = mode && mode !== weapon.name ? mode : null;
  if (title === weapon.name) return { title, means: distinct };
  return { title, means: distinct ? say("Card.Means", { weapon: weapon.name, mode: distinct }) : weapon.name };
}

/** The log as a viewer may read it: no arithmetic of fighters whom they do not know, nor totals that give it away. */
export function logFor(viewer: Viewer, card: Card): LogEntry[] {
  if (!seesResults(card, viewer)) return [];
  const unseen = unseenBy(viewer, card).map(({ id }) => id);
  return card.log.flatMap((entry): LogEntry | [] => {
    const isOpposed =
      card.declaration !== null && (entry.kind === "roll" || (entry.kind === "note" && !!entry.contest));
    if ((unseen.includes(entry.who) && !isOpposed) || unseen.includes(entry.row ?? "")) return [];
    // A strike with no target is rolled against a stand-in, whose wounds are not worth telling.
    if (entry.kind === "note") return entry.who === NOBODY ? [] : entry;
    if (entry.kind === "advice") return viewer.isGM || viewer.owns(entry.who) ? entry : [];
    if (entry.kind !== "roll") return viewer.knows(entry.who) ? entry : [];
    const total = viewer.knows(entry.who) ? entry.total : undefined;
    return { ...entry, total, against: entry.against && viewer.knows(entry.against.of) ? entry.against : undefined };
  });
}

/** The words for the message's `speaker` and `content`, which anyone can read, so hidden fighters are not named. */
export function publicHeading(card: Card): { speaker: Text; summary: Text } {
  const unseen = unseenBy(STRANGER, card);
  const title = masked(titleFor(STRANGER, card).title, unseen);
  if (!card.declaration) return { speaker: say("Card.Fight"), summary: title };
  const name = masked(nameOf(card, card.declaration.actor), unseen);
  return { speaker: name, summary: say("Card.Summary", { name, title }) };
}
