import strings from "virtual:strings";
import { expect, test, vi } from "vitest";
import { propertyFields } from "../../module/apps/item/property-fields.ts";
import { blankOf, property } from "../../module/rules/model/properties.ts";
import { LISTING_PROPERTIES, POSSESSION_TYPES } from "../../module/rules/model/stored.ts";
import { MODE_PROPERTIES } from "../../module/rules/model/weapon.ts";
import { getProperty } from "../../table/shared/objects.ts";

const has = (key) => typeof getProperty(strings, key) === "string";
vi.stubGlobal("game", { i18n: { has, format: (key) => getProperty(strings, key) ?? key } });

const fieldsOf = (properties, section) => propertyFields(properties, blankOf(properties), "system", section);

test.each(Object.entries({ ...POSSESSION_TYPES, mode: MODE_PROPERTIES, listing: LISTING_PROPERTIES }))(
  "each field of a %s has a label of its own",
  (_type, properties) => {
    const labels = ["main", "melee", "missile", "carrying"]
      .flatMap((section) => fieldsOf(properties, section))
      .map(({ label }) => label);
    expect(labels.length).toBeGreaterThan(0);
    expect(labels.filter((label) => !/^[A-Z][a-z]/.test(label))).toEqual([]);
    expect(new Set(labels).size).toBe(labels.length);
  },
);

test("a property's field has its path, limits and tooltip, in its own section only", () => {
  const properties = { spread: property.whole(2, { max: 6, section: "missile" }) };
  expect(fieldsOf(properties, "main")).toEqual([]);
  expect(fieldsOf(properties, "missile")).toMatchObject([
    {
      kind: "number",
      path: "system.spread",
      value: 2,
      min: 0,
      max: 6,
      step: 1,
      hint: expect.stringMatching(/^The die/),
    },
  ]);
});
