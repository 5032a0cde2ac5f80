import { bodyPlans } from "../rules/model/body-plans.ts";
import { fighterFrom, type StoredActor } from "../rules/model/stored.ts";
import { TEMPERAMENTS } from "../rules/model/temperaments.ts";
import { ATTRIBUTES, HANDEDNESS, PROFICIENCIES, SIZES, STARTING_SKILLS } from "../rules/model/terms.ts";
import { say } from "../rules/model/text.ts";
import { choice, decimal, list, overrides, prose, refusal, text, whole, word, type Cell } from "./cells.ts";
import { cellsOf, column, headingsOf, nameKey, type Column, type RowReader, type Values } from "./columns.ts";
import type { Row } from "./file.ts";

interface CountedItem {
  readonly name: string;
  readonly quantity: number;
}

const MOST_ITEMS = 500;
const score = whole(0, 999);

/** `Spear; Arrow x20`. A backslash keeps a semicolon, or an ending such as "x2", as part of a name. */
const countedItems: Cell<readonly CountedItem[]> = {
  read(written, delimiter) {
    const parts = text.read(written, delimiter).match(/(?:\\.|[^;\n\\])+/g) ?? [];
    if (parts.length > MOST_ITEMS) throw refusal("TooManyItems", written, { most: MOST_ITEMS });
    const named = parts.map((part) => part.trim()).filter(Boolean);
    return named.map((part) => {
      const [ending = "", count = "1"] = /\s[x×]\s?(\d{1,6})$/i.exec(part) ?? [];
      return {
        name: part
          .slice(0, part.length - ending.length)
          .replace(/\\(.)/g, "$1")
          .trim(),
        quantity: Number(count),
      };
    });
  },
  write: (items) =>
    text.write(
      items
        .map(
          ({ name, quantity }) =>
            name.replace(/[\\;]|[x×](?=\s?\d+$)/gi, "\\$&") + (quantity === 1 ? "" : ` x${quantity}`),
        )
        .join("; "),
    ),
  readsBlank: true,
};

function scores(ids: readonly string[], short: boolean): Record<string, Column<number>> {
  const heading = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1);
  return Object.fromEntries(ids.map((id) => [id, column(score, heading(id), ...(short ? [id.slice(0, 3)] : []))]));
}

const NAME = { name: column(text, "Name") };
const ATTRIBUTE_COLUMNS = scores(ATTRIBUTES, true);
const SKILL_COLUMNS = scores(Object.keys(STARTING_SKILLS), false);

const bodyPlan: Cell<string> = {
  read: (written, delimiter) => choice(bodyPlans().map(({ id }) => id)).read(written, delimiter),
  write: text.write,
};

const TRAITS = {
  size: column(choice(SIZES), "Size"),
  bodyPlan: column(bodyPlan, "Body", "Body plan"),
  bodyReach: column(decimal(0, 100), "Body reach"),
  handedness: column(choice(HANDEDNESS, { ambidextrous: "both" }), "Handedness"),
  temperament: column(choice(TEMPERAMENTS), "Temperament"),
  proficiencies: column(list(word(PROFICIENCIES)), "Proficiencies"),
  coins: column(decimal(0, 1e12), "Coins"),
  overrides: column(overrides, "Overrides"),
  biography: column(prose, "Biography"),
};

const KIT = { items: column(countedItems, "Items", "Gear", "Equipment") };
const HANDS = { rightArm: column(text, "Right hand"), leftArm: column(text, "Left hand") };

export const NPC_COLUMNS = [NAME, ATTRIBUTE_COLUMNS, SKILL_COLUMNS, TRAITS, KIT, HANDS];

/** An NPC with only what the file says of them. Items are named, and come from the world or the compendium. */
export interface NpcEntry {
  readonly row: number;
  readonly name: string;
  readonly type: "npc";
  readonly system: Values<typeof TRAITS> & Record<"attributes" | "skills", Partial<Record<string, number>>>;
  readonly items: readonly CountedItem[];
  /** Item names by body part; blank for an empty hand. */
  readonly hands: Values<typeof HANDS>;
}

/** Whether an item of this name can be found for this NPC. */
export type KnowsItem = (item: string, npc: string) => boolean;

function readKit(reader: RowReader, row: Row, npc: string, knows: KnowsItem): Pick<NpcEntry, "items" | "hands"> {
  // People separate names with commas too, but a name may contain one, so only unknown names are split.
  const listed = (reader.read(row, KIT).items ?? []).flatMap((item) =>
    knows(item.name, npc) || !item.name.includes(",")
      ? [item]
      : countedItems.read(countedItems.write([item]).replaceAll(",", ";"), ","),
  );
  const hands = reader.read(row, HANDS);
  const check = (name: string, about: Column): void => {
    if (!knows(name, npc)) reader.addError(row, about, refusal("UnknownItem", name).reason);
  };
  for (const { name } of listed) check(name, KIT.items);
  for (const part of ["rightArm", "leftArm"] as const) {
    const name = hands[part];
    if (!name || listed.some((item) => nameKey(item.name) === nameKey(name))) continue;
    check(name, HANDS[part]);
    listed.push({ name, quantity: 1 });
  }
  return { items: listed, hands };
}

export function readNpcs(reader: RowReader, knows: KnowsItem): NpcEntry[] {
  const entries = new Map<string, NpcEntry>();
  for (const row of reader.rows()) {
    const { name } = reader.read(row, NAME);
    const twin = entries.get(nameKey(name ?? ""));
    if (!name) reader.addError(row, NAME.name, say("Spreadsheet.Missing"));
    else if (twin) reader.addError(row, NAME.name, say("Spreadsheet.TwinName", { row: twin.row }));
    else if (row.cells.filter(Boolean).length === 1) reader.addError(row, null, say("Spreadsheet.OnlyName"));
    else {
      const system = {
        attributes: reader.read(row, ATTRIBUTE_COLUMNS),
        skills: reader.read(row, SKILL_COLUMNS),
        ...reader.read(row, TRAITS),
      };
      entries.set(nameKey(name), { row: row.number, name, type: "npc", system, ...readKit(reader, row, name, knows) });
    }
  }
  return [...entries.values()];
}

export function npcRows(actors: readonly StoredActor[]): string[][] {
  const rows = actors.map((actor) => {
    const fighter = fighterFrom(actor, { id: actor.name });
    const { coins = 0, biography = "" } = actor.system as Values<typeof TRAITS>;
    const items = actor.items.map(({ name, system }) => ({
      name,
      quantity: (system as Partial<CountedItem>).quantity ?? 1,
    }));
    const held = (part: string): string => actor.items.find(({ _id }) => _id === fighter.state.hands[part])?.name ?? "";
    return [
      ...cellsOf(NAME, fighter),
      ...cellsOf(ATTRIBUTE_COLUMNS, fighter.attributes),
      ...cellsOf(SKILL_COLUMNS, fighter.skills),
      ...cellsOf(TRAITS, { ...fighter, bodyPlan: fighter.body.id, coins, biography }),
      ...cellsOf(KIT, { items }),
      ...cellsOf(HANDS, { rightArm: held("rightArm"), leftArm: held("leftArm") }),
    ];
  });
  return [NPC_COLUMNS.flatMap(headingsOf), ...rows];
}
