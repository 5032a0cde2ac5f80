/** The columns that an item's properties ask for. A member of a group is keyed by its path, as `impact.aspect` is. */
import { DICE_LIMITS } from "../rules/model/formula.ts";
import type { Properties, Property } from "../rules/model/properties.ts";
import type { Column, Columns } from "./columns.ts";
import * as cell from "./cells.ts";

function cellFor(property: Property): cell.Cell<unknown> {
  switch (property.kind) {
    case "number":
      return (property.whole ? cell.whole : cell.decimal)(property.min, property.max);
    case "flag":
      return cell.flag;
    case "text":
      return cell.text;
    case "html":
      return cell.prose;
    case "choice":
      return cell.choice(property.ids, property.synonyms);
    case "word":
      return cell.word(property.ids);
    case "words":
      return cell.list(cell.word(property.ids));
    case "impact":
      return cell.formula;
    case "defense":
      return cell.defense(cell.whole(-DICE_LIMITS.modifier, DICE_LIMITS.modifier));
    case "overrides":
      return cell.overrides;
    case "group":
    case "keyed":
    case "steps":
      throw new TypeError(`No cell can hold a property of the kind "${property.kind}"`);
  }
}

function columnEntries(properties: Properties, prefix = ""): [string, Column][] {
  return Object.entries(properties).flatMap(([key, property]): [string, Column][] => {
    const { kind, headings } = property;
    const members = kind === "group" || kind === "impact" ? columnEntries(property.members, `${prefix}${key}.`) : [];
    return headings ? [[prefix + key, { headings, cell: cellFor(property) }], ...members] : members;
  });
}

/** Those named in `first` lead, in that order, and the rest follow as they are described. */
export function columnsOf(properties: Properties, first: readonly string[] = []): Columns {
  const place = (key: string): number => (first.includes(key) ? first.indexOf(key) : first.length);
  return Object.fromEntries(columnEntries(properties).sort(([a], [b]) => place(a) - place(b)));
}

/** Turns values keyed by path, as a row gives them, into the record that is stored. */
export function nested(values: Readonly<Record<string, unknown>>): object {
  const record: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(values)) {
    const [key = "", ...rest] = path.split(".");
    const part = rest.length > 0 ? nested({ [rest.join(".")]: value }) : value;
    record[key] = record[key] ? { ...record[key], ...(part as object) } : part;
  }
  return record;
}
