/** Turns a blank character into the hero that was chosen. */
import { update } from "../../platform/updates.ts";
import { fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { shippedDocuments } from "../../referee/world/settings.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import {
  ammunitionSlugs,
  ATTRIBUTE_POINTS,
  CALLINGS,
  isBlank,
  KIT_SLOTS,
  PRESETS,
  STARTING_COINS,
  STARTING_GEAR,
  startingProficiencies,
  takeUp,
  type Calling,
  type Kit,
  type Scores,
} from "../../rules/campaign/callings.ts";
import { handsWanted } from "../../rules/engine/handling.ts";
import { WHOLE_BODY, type Armor } from "../../rules/model/armor.ts";
import { weaponFrom } from "../../rules/model/stored.ts";
import { ATTRIBUTES } from "../../rules/model/terms.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { teach } from "../actor/learning.ts";
import { ask } from "../parts/ask.ts";
import { numberField, selectField, termOptions, textField, type Field } from "../parts/fields.ts";
import { storedItem } from "../parts/stored.ts";
import { campaignWord, listed, sheetWord, term } from "../parts/words.ts";

const PACKS = ["weapons", "armor", "gear", "styles"];

/** The compendiums' items by slug. */
export type ShippedItems = ReadonlyMap<string, Item>;

export interface Hero {
  readonly name: string;
  readonly img: string;
  readonly attributes: Scores;
  readonly calling: Calling;
  readonly kit: Kit;
}

export async function loadShippedItems(): Promise<ShippedItems> {
  const items = await shippedDocuments<Item>(...PACKS);
  return new Map(items.map((item) => [(item.system as { slug: string }).slug, item]));
}

function itemIn(shipped: ShippedItems, slug: string): Item {
  const item = shipped.get(slug);
  if (!item) throw new Refusal(say("Campaign.Refusal.NotInCompendium", { slug }));
  return item;
}

/** The actor's tokens that still have its name. One that was renamed, as for a disguise, is left out. */
function tokensNamedAfter(actor: FighterActor): TokenDocument[] {
  const names = new Set([actor.name, actor.prototypeToken.name]);
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
  return placed.filter((token) => token.actor?.uuid === actor.uuid && names.has(token.name));
}

export async function makeHero(actor: FighterActor, hero: Hero, shipped: ShippedItems): Promise<void> {
  const { name, img, attributes, calling, kit } = hero;
  const ids = Object.fromEntries(KIT_SLOTS.map((slot) => [slot, foundry.utils.randomID()])) as Kit;
  const chosen = KIT_SLOTS.filter((slot) => kit[slot]).map((slot) => [ids[slot], itemIn(shipped, kit[slot])] as const);
  const weapons = chosen.flatMap(([, item]) => (item.type === "weapon" ? weaponFrom(storedItem(item)) : []));
  const style = itemIn(shipped, calling.style);
  const extras = [...[...ammunitionSlugs(weapons), ...STARTING_GEAR].map((slug) => itemIn(shipped, slug)), style];
  const sources = [...chosen, ...extras.map((item) => [foundry.utils.randomID(), item] as const)].map(
    ([_id, item]) => ({ ...item.toObject(), _id, folder: null }),
  );
  const system = {
    attributes,
    skills: calling.skills,
    proficiencies: startingProficiencies(calling, weapons),
    coins: actor.system.coins || STARTING_COINS,
  };
  const tokens = tokensNamedAfter(actor);
  const look = { name, texture: { src: img } };
  await update(actor, { name, img, system, prototypeToken: look });
  await actor.createEmbeddedDocuments("Item", sources, { keepId: true });
  await commit([actor], (exchange) => takeUp(exchange, fighterOf(actor).id, [ids.weapon, ids.offHand]));
  await teach(actor, style);
  for (const token of tokens) await update(token, structuredClone(look));
}

const PORTRAITS = [
  "systems/strikeworks/icons/swordwoman.svg",
  "systems/strikeworks/icons/swordman.svg",
  "systems/strikeworks/icons/fencer.svg",
  "systems/strikeworks/icons/archer.svg",
  "systems/strikeworks/icons/spartan.svg",
  "systems/strikeworks/icons/barbarian.svg",
  "systems/strikeworks/icons/muscle-up.svg",
  "systems/strikeworks/icons/cowled.svg",
];

function covers(item: Item, location: string): boolean {
  const covered = item.type === "armor" ? (item.system as unknown as Armor).covers : [];
  return covered.includes(location) && !covered.includes(WHOLE_BODY);
}

const FITS: Record<keyof Kit, (item: Item) => boolean> = {
  weapon: ({ type }) => type === "weapon",
  offHand: (item) => item.type === "weapon" && handsWanted(weaponFrom(storedItem(item))) === 1,
  spare: ({ type }) => type === "weapon",
  armor: (item) => covers(item, "thorax"),
  helmet: (item) => covers(item, "skull"),
};

function kitField(shipped: ShippedItems, slot: keyof Kit): Field {
  const fitting = [...shipped]
    .filter(([, item]) => FITS[slot](item))
    .map(([value, { name }]) => ({ value, label: name }));
  fitting.sort((a, b) => a.label.localeCompare(b.label));
  const options = [{ value: "", label: campaignWord("Create.None") }, ...fitting];
  return selectField(slot, campaignWord(`Create.Slot.${slot}`), "", options);
}

function formOf(actor: FighterActor, shipped: ShippedItems): object {
  const own = actor._source.img?.startsWith("icons/svg/") === false ? [actor._source.img] : [];
  const presets = [
    ...termOptions("Campaign.Preset", Object.keys(PRESETS)),
    { value: "", label: campaignWord("Create.ByHand") },
  ];
  const callings = termOptions("Campaign.Calling", Object.keys(CALLINGS));
  return {
    name: textField("name", sheetWord("Field.name"), actor.name),
    portraits: [...new Set([...own, ...PORTRAITS])].map((src, index) => ({ src, number: index + 1 })),
    calling: selectField("calling", campaignWord("Create.CallingLabel"), "soldier", callings),
    preset: selectField("preset", campaignWord("Create.Preset"), "", presets),
    attributes: ATTRIBUTES.map((id) => numberField(id, term("Attribute", id), "", { min: 3, max: 18 })),
    kit: KIT_SLOTS.map((slot) => kitField(shipped, slot)),
  };
}

function summaryOf({ skills, style }: Calling, shipped: ShippedItems): string {
  const levels = Object.entries(skills).map(([id, level]) =>
    campaignWord("Create.Skill", { name: term("Skill", id), level }),
  );
  return campaignWord("Create.Skills", { style: shipped.get(style)?.name ?? style, skills: listed(levels) });
}

/** A calling suggests a preset and a kit, and a preset fills in the attributes. Any of them can then be changed. */
function followChoices(dialog: HTMLElement, shipped: ShippedItems): void {
  const control = (path: string): HTMLInputElement =>
    dialog.querySelector(`[data-field="${path}"]`) as HTMLInputElement;
  const fill = (values: object): void => {
    for (const [path, value] of Object.entries(values)) control(path).value = String(value);
  };
  const tell = (name: string, text: string): void =>
    dialog.querySelector(`[data-tells=${name}]`)?.replaceChildren(text);
  let byHand = false;
  const follow = (changed?: string): void => {
    const calling: Calling = CALLINGS[control("calling").value as keyof typeof CALLINGS];
    if (changed === "calling") fill({ ...calling.kit, ...(byHand ? {} : { preset: calling.preset }) });
    if (ATTRIBUTES.some((id) => id === changed)) fill({ preset: "" });
    const preset = control("preset").value as keyof typeof PRESETS | "";
    byHand = preset === "";
    if (preset) fill(PRESETS[preset]);
    fill({ img: dialog.querySelector<HTMLInputElement>("[name=portrait]:checked")?.value ?? "" });
    const points = ATTRIBUTES.reduce((sum, id) => sum + Number(control(id).value), 0);
    tell("points", campaignWord("Create.Points", { points, usual: ATTRIBUTE_POINTS }));
    tell("calling", summaryOf(calling, shipped));
  };
  dialog.addEventListener("input", ({ target }) => follow((target as HTMLElement).dataset.field));
  follow("calling");
  control("name").select();
}

export async function createHero(actor: FighterActor): Promise<void> {
  const shipped = await loadShippedItems();
  const answers = await ask({
    title: campaignWord("Create.Title"),
    ok: campaignWord("Create.Ok"),
    layout: {
      template: "campaign/creator",
      context: formOf(actor, shipped),
      width: 660,
    },
    watch: (dialog) => followChoices(dialog, shipped),
  });
  if (!answers) return;
  // Another seat may have made the hero while the question was open.
  if (!isBlank(fighterOf(actor))) throw new Refusal(say("Campaign.Refusal.AlreadyMade", { name: actor.name }));
  const pick = (paths: readonly string[]): object => Object.fromEntries(paths.map((path) => [path, answers[path]]));
  const hero = {
    name: String(answers.name),
    img: String(answers.img),
    attributes: pick(ATTRIBUTES) as Scores,
    calling: CALLINGS[answers.calling as keyof typeof CALLINGS],
    kit: pick(KIT_SLOTS) as Kit,
  };
  await makeHero(actor, hero, shipped);
}
