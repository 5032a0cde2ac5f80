/** Foundry's users as a card sees them, and which of them a card is whispered to. */
import type { Card } from "../../data/card.ts";
import { NOBODY } from "../../rules/engine/exchange.ts";
import { actorOf } from "../world/scene.ts";
import { seesResults, type CardUser } from "./rights.ts";
import type { Viewer } from "./secrets.ts";

export function cardUserOf(user: User.Stored): CardUser {
  return { id: user.id, isGM: user.isGM, owns: (id) => actorOf(id)?.testUserPermission(user, "OWNER") ?? false };
}

export function viewerOf(user: User.Stored): Viewer {
  const knows = (id: string): boolean => {
    const actor = actorOf(id);
    if (user.isGM || id === NOBODY) return true;
    return actor !== null && (actor.hasPlayerOwner || actor.testUserPermission(user, "OBSERVER"));
  };
  return { ...cardUserOf(user), knows };
}

function usersWhere(test: (user: CardUser) => boolean): string[] {
  return game.users.filter((user) => user.isGM || test(cardUserOf(user))).map(({ id }) => id);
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
  const showsAnyone = declaration
    ? inSight.length > 0
    : log.some(({ kind, who }) => kind === "note" && inSight.includes(who));
  if (visibility === "public" && showsAnyone) return null;
  const concerned = concernedBy(card);
  return usersWhere((user) => user.id === by || concerned.some((id) => user.owns(id)));
}

/** Who is shown a card's 3D dice, or null for everyone. */
export function diceAudienceOf(card: Card): string[] | null {
  if (card.visibility !== "public") return usersWhere((user) => seesResults(card, user));
  return audienceOf(card);
}
