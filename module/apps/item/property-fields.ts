import type { Impact, Properties, Property } from "../../rules/model/properties.ts";
import {
  checkField,
  checksField,
  diceField,
  numberField,
  selectField,
  termOptions,
  textField,
  type Field,
} from "../parts/fields.ts";
import { sheetWord, term } from "../parts/words.ts";

/** By key, the fields that depend on more than their property, such as on the skills in the world. */
type SpecialFields = Readonly<Record<string, (path: string, label: string) => Field>>;

/** Where a property's value is saved, and what it is called. `key` finds its strings. */
interface Place {
  readonly key: string;
  readonly path: string;
  readonly label: string;
}

function optionalWord(key: string): string | undefined {
  return game.i18n.has(`STRIKEWORKS.Sheet.${key}`) ? sheetWord(key) : undefined;
}

function fieldsFor(property: Property, value: unknown, { key, path, label }: Place): Field[] {
  const hint = optionalWord(`FieldHint.${key}`);
  switch (property.kind) {
    case "number": {
      const { min, max, whole } = property;
      return [numberField(path, label, value as number, { min, max, step: whole ? 1 : "any", hint })];
    }
    case "flag":
      return [checkField(path, label, value as boolean)];
    case "text":
      return [textField(path, label, value as string, { blank: !property.required, hint })];
    case "choice":
    case "word": {
      const none = optionalWord(`FieldBlank.${key}`);
      const named = termOptions(property.terms, property.ids.filter(Boolean));
      const options = none ? [{ value: "", label: none }, ...named] : named;
      return [selectField(path, label, value as string, options, { hint })];
    }
    case "words":
      return [checksField(path, label, value as string[], termOptions(property.terms, property.ids))];
    case "impact":
      return [diceField(path, label, value as Impact), ...propertyFields(property.members, value as Impact, path)];
    case "group":
    case "defense":
      return Object.entries(property.members).flatMap(([id, member]) =>
        fieldsFor(member, (value as Record<string, unknown>)[id], {
          key: `${key}.${id}`,
          path: `${path}.${id}`,
          label: property.terms ? term(property.terms, id) : sheetWord(`Field.${key}.${id}`),
        }),
      );
    case "html":
    case "keyed":
    case "overrides":
    case "steps":
      return [];
  }
}

/** The fields of one section of the sheet, for a record that is stored at `root`. */
export function propertyFields(
  properties: Properties,
  record: object,
  root: string,
  section: Property["section"] = "main",
  special: SpecialFields = {},
): Field[] {
  const shown = Object.entries(properties).filter(([, property]) => (property.section ?? "main") === section);
  return shown.flatMap(([key, property]) => {
    const place = { key, path: root ? `${root}.${key}` : key, label: optionalWord(`Field.${key}`) ?? key };
    return special[key]?.(place.path, place.label) ?? fieldsFor(property, Reflect.get(record, key), place);
  });
}
