/** The self-check's temporary documents. Each is flagged, so that the next check finds what an interrupted one left. */
import type { Card } from "../../data/card.ts";
import { allCards } from "../../data/message.ts";
import { asReferee } from "../../referee/queue/queue.ts";
import { isFighter, type FighterActor } from "../../referee/world/scene.ts";
import { shippedDocuments } from "../../referee/world/settings.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import { checkWord, ensure, Skipped } from "./step.ts";

export const TEMPORARY = { flags: { strikeworks: { selfCheck: true } } } as object;

const CORNER = 1000;

function isTemporary(document: object): boolean {
  return foundry.utils.getProperty(document, "flags.strikeworks.selfCheck") === true;
}

/** Skips the step if an earlier one failed to make what it needs. */
export function fromEarlierStep<Found>(found: Found | null | undefined): Found {
  if (!found) throw new Skipped(checkWord("Skipped.Earlier"));
  return found;
}

function actorOfType(type: string): FighterActor {
  return fromEarlierStep(game.actors.filter(isTemporary).find((actor) => actor.type === type)) as FighterActor;
}

export function hero(): FighterActor {
  return actorOfType("character");
}

export function map(): Scene {
  return fromEarlierStep(game.scenes.find(isTemporary));
}

/** An unlinked token's own actor. */
export function foe(): FighterActor {
  const actors = map().tokens.map(({ actor }) => actor);
  return fromEarlierStep(actors.filter(isFighter).find(({ isToken }) => isToken));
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

/** Fights go first, since ending one may post a card. Cards go before actors, since they are found by their actors. */
export async function deleteTemporary(): Promise<void> {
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

type Contents = Record<"actors" | "scenes" | "combats", { readonly _id: string }[]>;

function temporaryCopy(adventure: Adventure): Contents {
  const { actors, scenes, combats } = adventure.toObject() as unknown as Contents;
  const unseen = { ...TEMPORARY, active: false };
  let json = JSON.stringify({
    actors: actors.map((actor) => ({ ...actor, ...TEMPORARY })),
    scenes: scenes.map((scene) => ({ ...scene, ...unseen, navigation: false })),
    combats: combats.map((combat) => ({ ...combat, ...unseen })),
  });
  for (const { _id } of [...actors, ...scenes, ...combats]) json = json.replaceAll(_id, foundry.utils.randomID());
  return JSON.parse(json) as Contents;
}

/** Imports a sample fight under new ids, so that it shares nothing with the world. */
export async function importAdventure(): Promise<void> {
  const shipped = fromEarlierStep((await shippedDocuments<Adventure>("fights"))[0]);
  const contents = temporaryCopy(shipped);
  const adventure = new Adventure.implementation({ name: shipped.name, ...contents } as never);
  // These are the two halves of `import`, which would also note the import in the world's settings.
  await adventure.importContent(await adventure.prepareImport({}));

  const scene = game.scenes.get(contents.scenes[0]?._id ?? "");
  const combatants = game.combats.get(contents.combats[0]?._id ?? "")?.combatants;
  ensure(scene && combatants && scene.tokens.size > 0 && combatants.size === scene.tokens.size, "NotImported");
  for (const { actor, token, name = "" } of combatants) {
    ensure(token && isFighter(actor) && actor.system.health.max > 0, "BadToken", { name });
    await commit([actor], (exchange) => exchange.afflict(actor.uuid, "prone"));
    ensure(actor.statuses.has("prone"), "BadToken", { name });
  }
}
