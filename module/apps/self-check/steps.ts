import { allCards } from "../../data/message.ts";
import { update } from "../../platform/updates.ts";
import { isFight } from "../../referee/world/combatants.ts";
import { fighterOf, tokenOf, type FighterActor } from "../../referee/world/scene.ts";
import { SYSTEM_ID } from "../../referee/world/settings.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import { has } from "../../rules/model/fighter.ts";
import { SQUARES } from "../../rules/space/grid.ts";
import { openFightPanel } from "../fight/panel.ts";
import {
  deleteTemporary,
  foe,
  fromEarlierStep,
  hero,
  importAdventure,
  makeActors,
  makeMap,
  map,
  ownCards,
  refereeIdle,
  TEMPORARY,
} from "./documents.ts";
import { fightAndUndo } from "./exchange.ts";
import { checkWord, ensure, eventually, Skipped, type Step } from "./step.ts";

type Sheet = foundry.applications.api.ApplicationV2;

function shippedPacks(): CompendiumCollection.Any[] {
  return game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
}

async function readPacks(): Promise<void> {
  ensure(shippedPacks().length > 0, "NoPacks");
  for (const pack of shippedPacks()) {
    const { length } = await pack.getDocuments();
    ensure(length > 0 && length === pack.index.size, "BadPack", { pack: pack.collection });
  }
}

/** Opens a sheet and each of its tabs, and closes it whatever happens. */
async function inSheet(document: Actor | Item, use?: (element: HTMLElement) => Promise<void>): Promise<void> {
  const sheet = document.sheet as Sheet;
  try {
    await sheet.render({ force: true });
    const tabs = sheet.element.querySelectorAll<HTMLElement>(".sw-tabs [data-tab]");
    ensure(tabs.length > 0, "NoSheet");
    for (const tab of tabs) {
      tab.click();
      const page = `.sw-page.active[data-tab="${tab.dataset.tab}"]`;
      await eventually(() => sheet.element.querySelector(page), "NoTab", { tab: tab.textContent.trim() });
    }
    await use?.(sheet.element);
  } finally {
    await sheet.close({ animate: false });
  }
}

function editActor(actor: FighterActor): Promise<void> {
  return inSheet(actor, async (element) => {
    const input = element.querySelector<HTMLInputElement>('[data-field="system.coins"]');
    ensure(input, "NoSheet");
    const coins = actor.system.coins + 1;
    input.value = String(coins);
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await eventually(() => actor.system.coins === coins, "NotSaved");
    const story = foundry.utils.randomID();
    await update(actor, { "system.biography": `<p>${story}</p>` });
    await eventually(() => element.querySelector("prose-mirror")?.textContent.includes(story), "NotRedrawn");
  });
}

async function openItem(type: string): Promise<void> {
  const [owner, packs] = [hero(), shippedPacks().filter(({ documentName }) => documentName === "Item")];
  const shipped = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item[];
  const source = shipped.find((item) => item.type === type)?.toObject() ?? { type, name: checkWord("Title") };
  const [item] = await owner.createEmbeddedDocuments("Item", [source as never]);
  ensure(item, "NotCreated");
  await inSheet(item).finally(() => item.delete());
}

/** A condition must bring its icon, and an icon that is taken off must end its condition. */
async function mirrorStatus(actor: FighterActor): Promise<void> {
  await commit([actor], (exchange) => exchange.afflict(actor.uuid, "prone"));
  ensure(actor.statuses.has("prone"), "NoIcon");
  await actor.toggleStatusEffect("prone", { active: false });
  await eventually(() => !has(fighterOf(actor), "prone"), "ConditionStays");
}

async function moveToken(): Promise<void> {
  const [actor, token] = [foe(), fromEarlierStep(tokenOf(foe()))];
  const { y } = token._source;
  const move = { kind: "move", who: actor.uuid, dx: 0, dy: SQUARES.space, turn: 0 } as const;
  await commit([actor], (exchange) => exchange.change(move));
  ensure(token._source.y > y, "NotMoved");
}

async function runFight(): Promise<void> {
  const own = ownCards();
  if (allCards().some((card) => !own.includes(card) && card.offers.some(({ state }) => state === "open")))
    throw new Skipped(checkWord("Skipped.Offers"));
  const { id: sceneId, tokens } = map();
  const combat = await Combat.create({ ...TEMPORARY, scene: sceneId });
  ensure(isFight(combat), "NotAFight");
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId, hidden: true }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await combat.nextTurn();
  await combat.nextRound();
  await refereeIdle();
  const { round, order, index } = combat.system.encounter;
  ensure(round > 1 && combat.round === round && combat.combatant?.actor?.uuid === order[index]?.fighter, "BadTracker");
}

async function showFightPanel(): Promise<void> {
  const panel = (): Sheet | undefined => foundry.applications.instances.get("strikeworks-fight") as Sheet | undefined;
  const wasOpen = panel() !== undefined;
  await openFightPanel();
  ensure(panel(), "NoSheet");
  if (!wasOpen) await panel()?.close({ animate: false });
}

function step(key: string, run: Step["run"], type = ""): Step {
  return { name: checkWord(`Step.${key}`, { type }), run };
}

/** In order. Every step is tried whatever became of those before it, so the last always cleans up. */
export function allSteps(): Step[] {
  const itemTypes = Object.keys(game.system.documentTypes.Item ?? {});
  return [
    step("LeftOver", deleteTemporary),
    step("Packs", readPacks),
    step("Actors", makeActors),
    step("Map", makeMap),
    step("HeroSheet", () => editActor(hero())),
    step("FoeSheet", () => editActor(foe())),
    ...itemTypes.map((type) => step("ItemSheet", () => openItem(type), game.i18n.localize(`TYPES.Item.${type}`))),
    step("HeroStatus", () => mirrorStatus(hero())),
    step("FoeStatus", () => mirrorStatus(foe())),
    step("Exchange", fightAndUndo),
    step("Move", moveToken),
    step("Fight", runFight),
    step("Panel", showFightPanel),
    step("Adventure", importAdventure),
    step("CleanUp", deleteTemporary),
  ];
}
