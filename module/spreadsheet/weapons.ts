import { PART_ROLES } from "../rules/model/body.ts";
import { DICE_LIMITS } from "../rules/model/formula.ts";
import { weaponFrom, type DeepPartial, type StoredItem } from "../rules/model/stored.ts";
import {
  ASPECTS,
  MODE_TAGS,
  PROJECTILE_TYPES,
  STARTING_SKILLS,
  WEAPON_SIZES,
  WEAPON_TRAITS,
  WEAPON_TYPES,
} from "../rules/model/terms.ts";
import { say } from "../rules/model/text.ts";
import type { StrikeMode } from "../rules/model/weapon.ts";
import { choice, decimal, defense, flag, formula, list, overrides, prose, text, whole, word } from "./cells.ts";
import { cellsOf, column, headingsOf, nameKey, type RowReader, type Values } from "./columns.ts";
import type { Row } from "./file.ts";

const LONGEST = 100_000;
const modifier = whole(-DICE_LIMITS.modifier, DICE_LIMITS.modifier);
const measure = decimal(0, LONGEST);

const NAME = { name: column(text, "Name") };

const WEAPON = {
  weaponType: column(choice(WEAPON_TYPES), "Type", "Weapon type"),
  size: column(choice(WEAPON_SIZES), "Size"),
  traits: column(list(word(WEAPON_TRAITS)), "Traits"),
  length: column(measure, "Length"),
  durability: column(whole(0, LONGEST), "Durability"),
  reload: column(whole(0, LONGEST), "Reload"),
  weight: column(measure, "Weight"),
  price: column(decimal(0, 1e12), "Price", "Cost"),
  limb: column(choice(PART_ROLES), "Limb"),
  description: column(prose, "Description"),
  overrides: column(overrides, "Weapon overrides"),
};

const MODE = {
  name: column(text, "Mode", "Strike mode"),
  type: column(choice(["melee", "missile"], { ranged: "missile", thrown: "missile" }), "Mode type"),
  impact: column(formula, "Impact", "Damage"),
  aspect: column(choice(ASPECTS, { b: "blunt", e: "edged", p: "piercing", f: "fire" }), "Aspect"),
  spread: column(whole(0, DICE_LIMITS.sides), "Spread"),
  skill: column(word(Object.keys(STARTING_SKILLS)), "Skill"),
  minParts: column(whole(0, 30), "Hands", "Minimum body parts"),
  attackModifier: column(modifier, "Attack modifier", "Attack"),
  reachModifier: column(decimal(-LONGEST, LONGEST), "Reach modifier"),
  block: column(defense(modifier), "Block"),
  counterstrike: column(defense(modifier), "Counterstrike"),
  projectile: column(word(PROJECTILE_TYPES), "Projectile", "Ammunition"),
  range: column(measure, "Range"),
  draw: column(measure, "Draw"),
  volley: column(measure, "Volley"),
  cannotAttack: column(flag, "Cannot attack"),
  noStrength: column(flag, "No strength"),
  tags: column(list(word(MODE_TAGS)), "Tags"),
  overrides: column(overrides, "Mode overrides"),
};

export const WEAPON_COLUMNS = [NAME, WEAPON, MODE];

/** A weapon with only what the file says of it. Its modes are in the file's order. */
export interface WeaponEntry {
  readonly row: number;
  readonly name: string;
  readonly type: "weapon" | "technique";
  readonly system: Values<typeof WEAPON>;
  readonly modes: DeepPartial<StrikeMode>[];
}

interface Draft extends Omit<WeaponEntry, "type"> {
  readonly modeNames: Set<string>;
}

function addMode(reader: RowReader, row: Row, draft: Draft): void {
  const { impact, aspect, name = "", ...rest } = reader.read(row, MODE);
  if (!Object.values(MODE).some((each) => reader.written(row, each))) {
    if (!Object.values(WEAPON).some((each) => reader.written(row, each)))
      reader.addError(row, null, say("Spreadsheet.OnlyName"));
    return;
  }
  if (reader.has(MODE.impact) && !reader.written(row, MODE.impact))
    reader.addError(row, MODE.impact, say("Spreadsheet.Missing"));
  if (draft.modeNames.has(nameKey(name)))
    reader.addError(row, MODE.name, say("Spreadsheet.TwinMode", { name: draft.name }));
  draft.modeNames.add(nameKey(name));
  draft.modes.push({ name, ...rest, impact: { ...impact, ...(aspect && { aspect }) } });
}

/** A later row may leave the weapon's own cells empty or repeat them, but may not contradict them. */
function addFigures(reader: RowReader, row: Row, draft: Draft): void {
  const known: Record<string, unknown> = draft.system;
  const columns: Record<string, (typeof WEAPON)[keyof typeof WEAPON]> = WEAPON;
  for (const [key, value] of Object.entries(reader.read(row, WEAPON))) {
    const about = columns[key];
    if (!about || (row.number !== draft.row && !reader.written(row, about))) continue;
    const said = known[key] !== undefined && !["[]", "{}", '""'].includes(JSON.stringify(known[key]));
    if (!said) known[key] = value;
    else if (JSON.stringify(known[key]) !== JSON.stringify(value)) {
      reader.addError(row, about, say("Spreadsheet.Contradicts", { name: draft.name }));
    }
  }
}

/** One row to a strike mode. Rows with one name, or with none below a named one, are one weapon. */
export function readWeapons(reader: RowReader): WeaponEntry[] {
  const drafts = new Map<string, Draft>();
  let draft: Draft | undefined;
  for (const row of reader.rows()) {
    const { name } = reader.read(row, NAME);
    if (name)
      draft = drafts.get(nameKey(name)) ?? { row: row.number, name, system: {}, modes: [], modeNames: new Set() };
    if (!draft || (!name && !reader.written(row, MODE.name))) {
      reader.addError(row, NAME.name, say("Spreadsheet.Missing"));
      continue;
    }
    drafts.set(nameKey(draft.name), draft);
    addFigures(reader, row, draft);
    addMode(reader, row, draft);
  }
  return [...drafts.values()].map(({ row, name, system, modes }) => ({
    row,
    name,
    type: system.limb ? "technique" : "weapon",
    system,
    modes,
  }));
}

export function weaponRows(items: readonly StoredItem[]): string[][] {
  const rows = items.flatMap((item) => {
    const { modes, limb, ...weapon } = weaponFrom(item);
    const { price = 0, description = "" } = item.system as Values<typeof WEAPON>;
    const own = [
      ...cellsOf(NAME, weapon),
      ...cellsOf(WEAPON, { ...weapon, price, description, limb: limb || undefined }),
    ];
    const each = Object.values(modes).map((mode) => cellsOf(MODE, { ...mode, aspect: mode.impact.aspect }));
    return (each.length > 0 ? each : [cellsOf(MODE, {})]).map((cells) => [...own, ...cells]);
  });
  return [WEAPON_COLUMNS.flatMap(headingsOf), ...rows];
}
