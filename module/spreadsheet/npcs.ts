import { bodyPlans } from "../rules/model/body-plans.ts";
import { fighterFrom, skillsFrom, type StoredActor } from "../rules/model/stored.ts";
import { TEMPERAMENTS } from "../rules/model/temperaments.ts";
import { ATTRIBUTES, HANDEDNESS, isRecord, PROFICIENCIES, SIZES, STARTING_SKILLS } from "../rules/model/terms.ts";
import { Refusal, say } from "../rules/model/text.ts";
import { type Cell, decimal, flag, overrides, prose, respelled, type Term, text, whole } from "./cells.ts";
import { cellsOf, column, type Column, type Columns, headingsOf, lenient, matcher, type Values } from "./columns.ts";
import type { Row } from "./file.ts";
import { type Entry, type FiledItem, FILING, type Filing, nameColumn } from "./item-columns.ts";
import {
  bundleIn,
  type CountedItem,
  countedItems,
  details,
  type Details,
  essenceOf,
  type FindItems,
  score,
  type SkillLevel,
  skillLevels,
} from "./kit.ts";
import { nameCounter, nameKey, nearest } from "./names.ts";
import { refusal } from "./numbers.ts";
import type { RowReader } from "./reader.ts";
import { choice, list, withSuggestion, word } from "./words.ts";

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  endurance: ["Constitution", "Con"],
  reason: ["Intelligence", "Int"],
  will: ["Willpower"],
  presence: ["Charisma", "Cha"],
};

/** A stat block follows a score with its modifier: `13 (+1)`. */
const attribute = respelled(score, (written) => written.replace(/ ?\([+\-–−]?\d\d?\)$/, ""));

function scores(ids: readonly string[], short: boolean): Record<string, Column<number>> {
  const columnFor = (id: string): Column<number> => ({
    ...column(short ? attribute : score, id.charAt(0).toUpperCase() + id.slice(1), ...(short ? [id.slice(0, 3)] : [])),
    aliases: OTHER_NAMES[id],
  });
  return Object.fromEntries(ids.map((id) => [id, columnFor(id)]));
}

const NAME = nameColumn("NPC", "Monster", "Creature", "Character");
const ATTRIBUTE_COLUMNS = scores(ATTRIBUTES, true);
const SKILL_COLUMNS = scores(Object.keys(STARTING_SKILLS), false);

const bodyPlan: Cell<string> = {
  read(written, context) {
    const plans = bodyPlans();
    const named = plans.find(({ name }) => name && nameKey(name) === nameKey(written));
    return named?.id ?? choice(plans.map(({ id }) => id)).read(written, context);
  },
  write: text.write,
};

const TRAITS = {
  size: column(choice(SIZES, { t: "tiny", s: "small", m: "medium", l: "large", h: "huge" }), "Size"),
  bodyPlan: column(bodyPlan, "Body", "Body plan"),
  bodyReach: column(decimal(0, 100, "ft"), "Body reach"),
  handedness: column(choice(HANDEDNESS, { ambidextrous: "both" }), "Handedness"),
  proficiencies: column(list(word(PROFICIENCIES, "Proficiency")), "Proficiencies"),
  coins: column(decimal(0, 1e12, "coins"), "Coins"),
  overrides: column(overrides, "Overrides"),
  biography: column(prose, "Biography"),
};
const KIT = { items: column(countedItems, "Items", "Gear", "Equipment") };
/** Other people's lists part what an NPC has over several columns. An export has none of these. */
const MORE_KIT = {
  weapons: lenient(countedItems, "Weapons", "Weapon", "Attacks"),
  armor: lenient(countedItems, "Armour", "Armor"),
  traits: lenient(countedItems, "Traits", "Actions"),
};
const HANDS = { rightArm: column(text, "Right hand"), leftArm: column(text, "Left hand") };
const HABITS = {
  temperament: lenient(choice(TEMPERAMENTS, { cowardly: "coward", animal: "beast", bestial: "beast" }), "Temperament"),
  experience: lenient(whole(0, 1e9), "Experience"),
  side: lenient(text, "Side"),
  autoDefend: lenient(flag, "Defends itself"),
};
const EXTRAS = {
  learned: lenient(skillLevels, "Skills"),
  tokenSize: lenient(decimal(0.25, 100), "Token size"),
  details: lenient(details, "Details"),
};

const EXPORTED = [NAME, ATTRIBUTE_COLUMNS, SKILL_COLUMNS, TRAITS, KIT, HANDS, HABITS, FILING, EXTRAS];
export const NPC_COLUMNS = [...EXPORTED, MORE_KIT];

/** A column for each skill that the world adds, by the skill's name. */
export function skillColumns(skills: readonly Term[]): Record<string, Column<number>> {
  const taken = matcher(NPC_COLUMNS);
  return Object.fromEntries(skills.filter(({ name }) => !taken(name)).map(({ name }) => [name, lenient(score, name)]));
}

/** An NPC with only what the file says of them. Items are named, and come from the world or the compendium. */
export interface NpcEntry extends Entry, Values<typeof EXTRAS> {
  readonly type: "npc";
  readonly system: Values<typeof TRAITS & typeof HABITS> &
    Record<"attributes" | "skills", Partial<Record<string, number>>>;
  readonly items: readonly CountedItem[];
  /** Item names by body part; blank for an empty hand. */
  readonly hands: Values<typeof HANDS>;
}

/** Whether an item of this name can be found for this NPC. */
export type KnowsItem = (item: string, npc: string) => boolean;

/** The item that an unknown name is meant for: "" to leave it out, or nothing after an error. */
function itemColumn(names: readonly string[], knows: (name: string) => boolean): Column<string> {
  const cell: Cell<string> = {
    read(written, context) {
      const { answer, suggestion } = context.ask({ written, options: names, open: false });
      if (answer === "" || (answer && knows(answer))) return answer;
      throw new Refusal(withSuggestion(refusal("UnknownItem", answer ?? written).reason, suggestion));
    },
    write: text.write,
  };
  return { ...KIT.items, cell };
}

function readKit(
  reader: RowReader,
  row: Row,
  knows: (name: string) => boolean,
  names: readonly string[],
): Pick<NpcEntry, "items" | "hands"> {
  const meant = (name: string, about: Column): string =>
    knows(name) ? name : (reader.readAs(row, itemColumn(names, knows), name, about) ?? (about.lenient ? "" : name));
  const counted = (item: CountedItem): CountedItem => {
    const bundle = { ...item, ...bundleIn(item.name) };
    const name = [bundle.name, bundle.name.replace(/s$/, "")].find(knows);
    return name && !knows(item.name) ? { ...bundle, name } : item;
  };
  const itemsUnder = (about: Column<readonly CountedItem[]>): CountedItem[] =>
    (reader.read(row, { about }).about ?? [])
      // People separate names with commas too, but a name may contain one, so only unknown names are split.
      .flatMap((item) =>
        knows(item.name) || !item.name.includes(",")
          ? [item]
          : (reader.readAs(row, about, countedItems.write([item]).replaceAll(",", ";")) ?? []),
      )
      .map(counted)
      .map((item) => ({ ...item, name: meant(item.name, about) }))
      .filter(({ name }) => name);
  const listed = [MORE_KIT.weapons, KIT.items, MORE_KIT.armor, MORE_KIT.traits].flatMap(itemsUnder);
  const isListed = (name: string): boolean => listed.some((item) => nameKey(item.name) === nameKey(name));
  const hands = reader.read(row, HANDS);
  for (const part of ["rightArm", "leftArm"] as const) {
    const written = hands[part];
    if (!written || isListed(written)) continue;
    const name = (hands[part] = meant(written, HANDS[part]));
    if (name && !isListed(name)) listed.push({ name, quantity: 1 });
  }
  return { items: listed, hands };
}

/** What the world has that an NPC's row may name. */
export interface Stock {
  readonly knows: KnowsItem;
  readonly items: readonly string[];
  readonly skills: readonly Term[];
}

/** Basic skills that are listed among the others are moved to `basic`. */
function sortSkills(
  reader: RowReader,
  row: Row,
  listed: readonly SkillLevel[],
  basic: Partial<Record<string, number>>,
  isKnown: (name: string) => boolean,
  { skills }: Stock,
): SkillLevel[] {
  return listed.filter(({ name, level }) => {
    if (isKnown(name)) return true;
    if (Object.hasOwn(STARTING_SKILLS, nameKey(name))) {
      basic[nameKey(name)] ??= level;
      return false;
    }
    const suggestion = nearest(name, [...Object.keys(STARTING_SKILLS), ...skills.map((skill) => skill.name)]);
    reader.addWarning(row, EXTRAS.learned, withSuggestion(say("Spreadsheet.NewSkill", { name }), suggestion));
    return true;
  });
}

/** Far past a giant's strength, and below what the untrained have in a fight. */
const LIKELY = { mostAttribute: 40, leastSkill: 10 };
const FIGHTING_SKILLS = ["melee", "archery", "dodge"];

/** Other games give attributes out of 100, and skills as a bonus such as +5. */
function checkScales(reader: RowReader, row: Row, { attributes, skills }: NpcEntry["system"]): void {
  for (const [id, about] of Object.entries(ATTRIBUTE_COLUMNS)) {
    if ((attributes[id] ?? 0) > LIKELY.mostAttribute) reader.addWarning(row, about, say("Spreadsheet.HighAttribute"));
  }
  for (const id of FIGHTING_SKILLS) {
    const level = skills[id] ?? 0;
    if (level > 0 && level < LIKELY.leastSkill)
      reader.addWarning(row, SKILL_COLUMNS[id] ?? null, say("Spreadsheet.LowSkill"));
  }
}

export function readNpcs(reader: RowReader, stock: Stock, added: Columns): NpcEntry[] {
  return reader.namedRows(NAME.name).map(({ row, ...naming }) => {
    const { learned: listed = [], ...extras } = reader.read(row, EXTRAS);
    const knows = (name: string): boolean =>
      stock.knows(name, naming.name) ||
      extras.details?.items?.some((item) => nameKey(item.name) === nameKey(name)) === true;
    const system = {
      attributes: reader.read(row, ATTRIBUTE_COLUMNS),
      skills: reader.read(row, SKILL_COLUMNS),
      ...reader.read(row, TRAITS),
      ...reader.read(row, HABITS),
    };
    const learned = [
      ...Object.entries(reader.read(row, added)).map(([name, level]) => ({ name, level: level as number })),
      ...sortSkills(reader, row, listed, system.skills, knows, stock),
    ];
    if (!extras.details) checkScales(reader, row, system);
    return {
      row: row.number,
      ...naming,
      type: "npc",
      system,
      ...readKit(reader, row, knows, stock.items),
      ...reader.read(row, FILING),
      ...extras,
      ...(learned.length > 0 && { learned }),
    };
  });
}

/** An NPC with their picture, the name of their folder, and the settings of their token. */
export interface FiledActor extends StoredActor, Filing {
  readonly items: readonly FiledItem[];
  readonly tokenSize?: number;
  readonly token?: Details["token"];
}

function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, each: unknown) =>
    isRecord(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => a.localeCompare(b))) : each,
  );
}

/** Writes out each item that is not just what its name would bring in any world. */
function detailsOf({ items, token }: FiledActor, findShipped: FindItems): Details {
  const count = nameCounter();
  const own = items.flatMap((item) => {
    const { name, type, img } = item;
    const [nth, system, found] = [count(name) - 1, essenceOf(item), findShipped(name)];
    const isSame = (other: FiledItem): boolean =>
      other.type === type && other.img === img && sortedJson(essenceOf(other)) === sortedJson(system);
    const likely = found.filter((other) => other.type === type);
    // Where things of two types share a name, a first mention takes the first of them.
    const isPlain = likely.length > 0 && likely.every(isSame) && (found[nth] ?? found[0])?.type === type;
    return isPlain ? [] : { name, nth, type, ...(img && { img }), system };
  });
  return { ...(own.length > 0 && { items: own }), ...(token && { token }) };
}

function countOf({ name, type, system }: FiledItem): CountedItem {
  const { quantity = 1, dropped = 0, traits } = system as { quantity?: number; dropped?: number; traits?: string[] };
  const isStack = type === "projectile" || type === "gear" || traits?.includes("thrown");
  // A weapon that lies on the ground is still theirs.
  return {
    name,
    quantity: quantity || Math.min(dropped, Number(type === "weapon")),
    ...(isStack && { counted: true }),
  };
}

/** `findShipped` gives every item of a name, but none unless a compendium has one. */
export function npcRows(actors: readonly FiledActor[], findShipped: FindItems = () => []): string[][] {
  const rows = actors.map((actor) => {
    const fighter = fighterFrom(actor, { id: actor.name });
    const stored = { coins: 0, biography: "", ...actor.system };
    const items = actor.items.filter(({ type }) => type !== "skill");
    const ordered = [...items, ...actor.items.filter(({ type }) => type === "skill")];
    const held = (part: string): string => actor.items.find(({ _id }) => _id === fighter.state.hands[part])?.name ?? "";
    return [
      ...cellsOf(NAME, fighter),
      ...cellsOf(ATTRIBUTE_COLUMNS, fighter.attributes),
      ...cellsOf(SKILL_COLUMNS, fighter.skills),
      ...cellsOf(TRAITS, { ...stored, ...fighter, bodyPlan: fighter.body.id }),
      ...cellsOf(KIT, { items: items.map(countOf) }),
      ...cellsOf(HANDS, { rightArm: held("rightArm"), leftArm: held("leftArm") }),
      ...cellsOf(HABITS, stored),
      ...cellsOf(FILING, actor),
      ...cellsOf(EXTRAS, {
        learned: skillsFrom(actor.items),
        tokenSize: actor.tokenSize,
        details: detailsOf({ ...actor, items: ordered }, findShipped),
      }),
    ];
  });
  return [EXPORTED.flatMap(headingsOf), ...rows];
}
