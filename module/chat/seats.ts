import { actorOf } from "../documents/scene.ts";
import { NOBODY } from "../rules/engine/exchange.ts";
import type { Card } from "./play/card.ts";
import { seesResults } from "./play/rights.ts";
import type { Seat } from "./play/table.ts";
import type { Viewer } from "./view/secrets.ts";

export function seatOf(user: User.Stored): Seat {
  return { id: user.id, isGM: user.isGM, owns: (id) => actorOf(id)?.testUserPermission(user, "OWNER") ?? false };
}

export function viewerOf(user: User.Stored): Viewer {
  const knows = (id: string): boolean => {
    const actor = actorOf(id);
    if (user.isGM || id === NOBODY) return true;
    return actor !== null && (actor.hasPlayerOwner || actor.testUserPermission(user, "OBSERVER"));
  };
  return { ...seatOf(user), knows };
}

function usersWhere(test: (seat: Seat) => boolean): string[] {
  return game.users.filter((user) => user.isGM || test(seatOf(user))).map(({ id }) => id);
}

/** The fighters whose players must see a card that is not public: those whom it asks, offers something, or alters. */
function concernedBy({ declaration, log, offers, asked, cast, applied, changes }: Card): string[] {
  const takers = offers.map((offer) => offer.declaration.actor);
  if (!declaration) return [...log.map(({ who }) => who), ...takers];
  const altered = applied ? changes.map(({ who }) => who) : [];
  return [declaration.actor, ...(asked ?? cast.map(({ id }) => id)), ...takers, ...altered];
}

/** Who is shown a card at all, or null for everyone. */
export function audienceOf(card: Card): string[] | null {
  const { visibility, declaration, by, cast, log } = card;
  const inSight = cast.filter(({ hidden }) => !hidden).map(({ id }) => id);
  const isNews = declaration
    ? inSight.length > 0
    : log.some(({ kind, who }) => kind === "note" && inSight.includes(who));
  if (visibility === "public" && isNews) return null;
  const concerned = concernedBy(card);
  return usersWhere((seat) => seat.id === by || concerned.some((id) => seat.owns(id)));
}

/** Who is shown a card's 3D dice, or null for everyone. */
export function diceAudienceOf(card: Card): string[] | null {
  if (card.visibility !== "public") return usersWhere((seat) => seesResults(card, seat));
  return audienceOf(card);
}
