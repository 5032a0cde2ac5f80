/** Turns a blank character into the hero that was chosen. */
import { update } from "../../platform/updates.ts";
import { fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { shippedDocuments } from "../../referee/world/settings.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import {
  ammunitionSlugs,
  KIT_SLOTS,
  STARTING_COINS,
  STARTING_GEAR,
  startingProficiencies,
  takeUp,
  type Calling,
  type Kit,
  type Scores,
} from "../../rules/campaign/callings.ts";
import { weaponFrom } from "../../rules/model/stored.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { teach } from "../actor/teaching.ts";
import { storedItem } from "../parts/stored.ts";

const PACKS = ["weapons", "armor", "gear", "styles"];

/** The compendiums' items by slug. */
export type Stores = ReadonlyMap<string, Item>;

export interface Hero {
  readonly name: string;
  readonly img: string;
  readonly attributes: Scores;
  readonly calling: Calling;
  readonly kit: Kit;
}

export async function openStores(): Promise<Stores> {
  const items = await shippedDocuments<Item>(...PACKS);
  return new Map(items.map((item) => [(item.system as { slug: string }).slug, item]));
}

function itemIn(stores: Stores, slug: string): Item {
  const item = stores.get(slug);
  if (!item) throw new Refusal(say("Campaign.Refusal.NotInCompendium", { slug }));
  return item;
}

/** A token that was given a name of its own, such as a disguise, is left as it is. */
function namesakeTokens(actor: FighterActor): TokenDocument[] {
  const names = new Set([actor.name, actor.prototypeToken.name]);
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
  return placed.filter((token) => token.actor?.uuid === actor.uuid && names.has(token.name));
}

export async function makeHero(actor: FighterActor, hero: Hero, stores: Stores): Promise<void> {
  const { name, img, attributes, calling, kit } = hero;
  const ids = Object.fromEntries(KIT_SLOTS.map((slot) => [slot, foundry.utils.randomID()])) as Kit;
  const chosen = KIT_SLOTS.filter((slot) => kit[slot]).map((slot) => [ids[slot], itemIn(stores, kit[slot])] as const);
  const weapons = chosen.flatMap(([, item]) => (item.type === "weapon" ? weaponFrom(storedItem(item)) : []));
  const style = itemIn(stores, calling.style);
  const extras = [...[...ammunitionSlugs(weapons), ...STARTING_GEAR].map((slug) => itemIn(stores, slug)), style];
  const sources = [...chosen, ...extras.map((item) => [foundry.utils.randomID(), item] as const)].map(
    ([_id, item]) => ({ ...item.toObject(), _id, folder: null }),
  );
  const system = {
    attributes,
    skills: calling.skills,
    proficiencies: startingProficiencies(calling, weapons),
    coins: actor.system.coins || STARTING_COINS,
  };
  const tokens = namesakeTokens(actor);
  const look = { name, texture: { src: img } };
  await update(actor, { name, img, system, prototypeToken: look });
  await actor.createEmbeddedDocuments("Item", sources, { keepId: true });
  await commit([actor], (exchange) => takeUp(exchange, fighterOf(actor).id, [ids.weapon, ids.offHand]));
  await teach(actor, style);
  for (const token of tokens) await update(token, structuredClone(look));
}
