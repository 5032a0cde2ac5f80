/** The temporary documents. Each is flagged, so that what an interrupted check left is found by the next. */
import type { Card } from "../../data/card.ts";
import { allCards } from "../../data/message.ts";
import { asReferee } from "../../referee/queue/queue.ts";
import { isFighter, type FighterActor } from "../../referee/world/scene.ts";
import { checkWord, ensure, Skipped } from "./step.ts";

export const TEMPORARY = { flags: { strikeworks: { selfCheck: true } } } as object;

const CORNER = 1000;

function isTemporary(document: object): boolean {
  return foundry.utils.getProperty(document, "flags.strikeworks.selfCheck") === true;
}

export function needed<Found>(found: Found | null | undefined): Found {
  if (!found) throw new Skipped(checkWord("Skipped.Earlier"));
  return found;
}

function actorOfType(type: string): FighterActor {
  return needed(game.actors.filter(isTemporary).find((actor) => actor.type === type)) as FighterActor;
}

export function hero(): FighterActor {
  return actorOfType("character");
}

export function map(): Scene {
  return needed(game.scenes.find(isTemporary));
}

/** An unlinked token's own actor. */
export function foe(): FighterActor {
  const actors = map().tokens.map(({ actor }) => actor);
  return needed(actors.filter(isFighter).find(({ isToken }) => isToken));
}

export async function makeActors(): Promise<void> {
  await Actor.create({ ...TEMPORARY, type: "character", name: checkWord("Hero") });
  await Actor.create({ ...TEMPORARY, type: "npc", name: checkWord("Foe") });
  ensure(game.actors.filter(isTemporary).length === 2, "NotCreated");
  ensure(hero().prototypeToken.actorLink && hero().itemTypes.technique.length > 0, "NoDefaults");
  ensure(hero().system.health.max > 0, "NoHealth");
}

/** The tokens are hidden, which keeps their cards from the players. */
export async function makeMap(): Promise<void> {
  const actors = [hero(), actorOfType("npc")];
  const scene = await Scene.create({ ...TEMPORARY, name: checkWord("Title"), active: false, navigation: false });
  ensure(scene, "NotCreated");
  for (const [index, actor] of actors.entries()) {
    const place = { x: CORNER, y: CORNER + index * scene.grid.size, rotation: index * 180, hidden: true };
    const token = await actor.getTokenDocument(place, { parent: scene });
    await scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }
  ensure(scene.tokens.size === actors.length, "NotCreated");
}

export function ownCards(): Card[] {
  const roots = [...game.actors, ...game.scenes].filter(isTemporary).map(({ uuid }) => uuid);
  return allCards().filter(({ cast }) => cast.some(({ id }) => roots.some((root) => id.startsWith(root))));
}

/** Resolves once the referee has done all that is now in its queue. */
export async function refereeIdle(): Promise<void> {
  await asReferee(() => undefined);
}

/** Ending a fight may post a card, and cards are known by their fighters: hence the order. */
export async function clearStage(): Promise<void> {
  const kinds: (() => { delete(): Promise<unknown> }[])[] = [
    () => game.combats.filter(isTemporary),
    () => ownCards().flatMap(({ id }) => game.messages.get(id) ?? []),
    () => game.scenes.filter(isTemporary),
    () => game.actors.filter(isTemporary),
  ];
  for (const find of kinds) {
    for (const document of find()) await document.delete().catch(console.error);
    await refereeIdle();
  }
  const count = kinds.flatMap((find) => find()).length;
  ensure(count === 0, "LeftOver", { count });
}
