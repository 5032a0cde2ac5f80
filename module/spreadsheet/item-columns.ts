/** The columns that an item's properties ask for. A member of a group is keyed by its path, as `impact.aspect` is. */
import { bodyPlans } from "../rules/model/body-plans.ts";
import { spotsOf } from "../rules/model/body.ts";
import { DICE_LIMITS } from "../rules/model/formula.ts";
import type { Properties, Property } from "../rules/model/properties.ts";
import type { StoredItem } from "../rules/model/stored.ts";
import { column, lenient, type Column, type Columns, type Values } from "./columns.ts";
import { weaponTypeOf } from "./likeness.ts";
import type { Measure } from "./numbers.ts";
import { choice, list, word } from "./words.ts";
import * as cell from "./cells.ts";

/** How rulebooks and other games' lists write a property, by its key. */
interface Dialect {
  readonly aliases?: readonly string[];
  readonly measure?: Measure;
  readonly synonyms?: Readonly<Record<string, string>>;
  readonly guess?: (written: string) => string | undefined;
  readonly respell?: (written: string) => string;
}

function meaning(id: string, words: string): Record<string, string> {
  return Object.fromEntries(words.split(" ").map((each) => [each, id]));
}

const AMMUNITION = { ...meaning("bolt", "quarrel crossbowbolt"), ...meaning("bullet", "stone slingstone slingbullet") };

const DIALECTS: Readonly<Record<string, Dialect>> = {
  weight: { measure: "lb", aliases: ["Wt", "Mass"] },
  price: { measure: "coins", aliases: ["Value"] },
  description: { aliases: ["Desc", "Notes"] },
  overrides: { aliases: ["Overrides"] },
  weaponType: { guess: weaponTypeOf },
  length: { measure: "ft" },
  traits: {
    aliases: ["Properties", "Qualities", "Special"],
    synonyms: {
      ...meaning(
        "armor-piercing",
        "armourpiercing ap penetrating penetration armorpenetration armourpenetration antiarmor antiarmour",
      ),
      ...meaning("bleeding", "bleed causesbleeding wounding serrated lacerating"),
      ...meaning("entangling", "entangle ensnaring ensnare snare"),
      ...meaning("slow", "unwieldy cumbersome ponderous"),
      ...meaning("couched", "couch couchable jousting mountedcharge"),
      ...meaning("brace", "braced setvscharge setagainstcharge"),
      ...meaning("thrown", "throwable throwing"),
      tripping: "trip",
      hooked: "hook",
    },
  },
  type: {
    synonyms: {
      ...meaning("melee", "simplemelee martialmelee meleeweapon"),
      ...meaning("missile", "simpleranged martialranged rangedweapon"),
    },
  },
  impact: { aliases: ["Dmg", "Dam"] },
  aspect: {
    aliases: ["Damage type", "Dmg type"],
    synonyms: {
      ...meaning("blunt", "bludgeoning bludgeon crushing crush bashing cr"),
      ...meaning("edged", "s slashing slash cutting cut edge"),
      ...meaning("piercing", "pierce impaling stabbing imp"),
      ...meaning("fire", "burning flame"),
    },
  },
  skill: {
    synonyms: { ...meaning("archery", "bow crossbow"), ...meaning("throwing", "throw thrown"), slinging: "sling" },
    guess: (written) => (weaponTypeOf(written.replace(/s$/, "")) ? "melee" : undefined),
  },
  minParts: {
    respell: (written) =>
      written
        .replace(/^1 ?(-|\/|or) ?2/, "1")
        .replace(/^one/i, "1")
        .replace(/^two/i, "2")
        .replace(/[ -]?h(and(s|ed)?)?$/i, ""),
  },
  reachModifier: { measure: "ft" },
  projectile: { aliases: ["Ammo"], synonyms: AMMUNITION },
  projectileType: { aliases: ["Type"], synonyms: AMMUNITION },
  // Of `80/320`, the first figure is where the penalties begin, which is what a range is here.
  range: {
    measure: "ft",
    aliases: ["Range increment"],
    respell: (written) =>
      written.replace(
        /^(\d+(?:[.,]\d+)?)([a-z.' ]{0,8})(?:\/ ?\d[\d,.]*([a-z.' ]{0,8}))+$/i,
        (_all, first: string, unit: string, lastUnit: string) => first + (unit.trim() || lastUnit),
      ),
  },
  draw: { measure: "lb" },
  areaSize: { measure: "ft" },
  covers: {
    aliases: ["Locations", "Coverage"],
    synonyms: {
      chest: "thorax",
      belly: "abdomen",
      feet: "foot",
      calves: "calf",
      ...meaning("all", "fullbody wholebody everything"),
    },
  },
};

/** Words for several of a body's locations at once. */
const BODY_PARTS = {
  head: "skull face",
  ...meaning("thorax abdomen pelvis", "torso trunk body"),
  ...meaning("shoulder upperArm elbow forearm", "arm arms"),
  ...meaning("thigh knee calf", "leg legs"),
};

function covers(ids: readonly string[], synonyms: Dialect["synonyms"]): cell.Cell<readonly string[]> {
  // A world's own body plans are registered after this file has loaded.
  const current = (): cell.Cell<readonly string[]> => {
    const locations = bodyPlans().flatMap((plan) => spotsOf(plan).map(({ location }) => location.id));
    const groups = Object.entries(BODY_PARTS).filter(([name]) => !locations.includes(name));
    return list(
      word([...new Set([...ids, ...groups.map(([name]) => name), ...locations])], "Body", synonyms),
      Object.fromEntries(groups),
    );
  };
  return { ...current(), read: (written, context) => current().read(written, context) };
}

function plainCell(property: Property, { measure, synonyms, guess }: Dialect): cell.Cell<unknown> {
  switch (property.kind) {
    case "number":
      return property.whole
        ? cell.whole(property.min, property.max)
        : cell.decimal(property.min, property.max, measure);
    case "flag":
      return cell.flag;
    case "text":
      return cell.text;
    case "html":
      return cell.prose;
    case "choice":
      return choice(property.ids, { ...property.synonyms, ...synonyms }, guess);
    case "word":
      return word(property.ids, property.terms, synonyms, guess);
    case "words":
      return property.terms === "Body"
        ? covers(property.ids, synonyms)
        : list(word(property.ids, property.terms, synonyms));
    case "impact":
      return cell.impact(cellFor("aspect", property.members.aspect as Property) as cell.Cell<string>);
    case "defense":
      return cell.defense(cell.whole(-DICE_LIMITS.modifier, DICE_LIMITS.modifier));
    case "overrides":
      return cell.overrides;
    case "steps":
      return cell.steps;
    case "group":
    case "keyed":
      throw new TypeError(`No cell can hold a property of the kind "${property.kind}"`);
  }
}

function cellFor(key: string, property: Property): cell.Cell<unknown> {
  const dialect = DIALECTS[key] ?? {};
  const plain = plainCell(property, dialect);
  return dialect.respell ? cell.respelled(plain, dialect.respell) : plain;
}

function columnEntries(properties: Properties, prefix = ""): [string, Column][] {
  return Object.entries(properties).flatMap(([key, property]): [string, Column][] => {
    const { kind, headings } = property;
    const members = kind === "group" || kind === "impact" ? columnEntries(property.members, `${prefix}${key}.`) : [];
    if (!headings) return members;
    return [[prefix + key, { headings, aliases: DIALECTS[key]?.aliases, cell: cellFor(key, property) }], ...members];
  });
}

/** Those named in `first` lead, in that order, and the rest follow as they are described. */
export function columnsOf(properties: Properties, first: readonly string[] = []): Columns {
  const place = (key: string): number => (first.includes(key) ? first.indexOf(key) : first.length);
  return Object.fromEntries(columnEntries(properties).sort(([a], [b]) => place(a) - place(b)));
}

/** A column for the steps of something, if it can have any. */
export function stepsColumn(properties: Properties, heading: string): Columns {
  return properties.steps ? { steps: lenient(cell.steps, heading) } : {};
}

export function nameColumn(...aliases: string[]): { name: Column<string> } {
  const named = aliases.flatMap((alias) => [alias, `${alias}s`, `${alias} name`]);
  return { name: { ...column(cell.entryName, "Name"), aliases: named } };
}

export const QUANTITY = { quantity: lenient(cell.whole(0, 1_000_000_000), "Quantity", "Qty") };

/** What a document has outside its `system`. */
export const FILING = { img: lenient(cell.image, "Image", "Icon"), folder: lenient(cell.text, "Folder") };
export type Filing = Values<typeof FILING>;

/** An item with its picture, and the name of its folder. */
export type FiledItem = StoredItem & Filing;

/** What every entry of a list has. */
export interface Entry extends Filing {
  readonly row: number;
  readonly name: string;
  /** Which of the entries of this name it is, if it is not the first. */
  readonly copy?: number;
  /** The paths of the values that the file does not state, and that follow from others. They never overwrite any. */
  readonly assumed?: readonly string[];
}

/** Turns values keyed by path, as a row gives them, into the record that is stored. */
export function nested(values: Readonly<Record<string, unknown>>): object {
  const record: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const [key = "", ...rest] = path.split(".");
    const part = rest.length > 0 ? nested({ [rest.join(".")]: value }) : value;
    record[key] = record[key] ? { ...record[key], ...(part as object) } : part;
  }
  return record;
}
