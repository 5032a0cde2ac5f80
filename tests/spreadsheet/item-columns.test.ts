import { expect, test } from "vitest";
import content from "virtual:content";
import { property } from "../../module/rules/model/properties.ts";
import { fighterFrom, POSSESSION_TYPES } from "../../module/rules/model/stored.ts";
import { cellsOf, headingsOf } from "../../module/spreadsheet/columns.ts";
import { RowReader } from "../../module/spreadsheet/reader.ts";
import { parseRows, writeRows } from "../../module/spreadsheet/file.ts";
import { writeWeapons } from "./support.ts";
import { columnsOf, nested } from "../../module/spreadsheet/item-columns.ts";

/** Writes records as a file and reads them back. */
function roundTrip(properties, records) {
  const columns = columnsOf({ name: property.text("", { headings: ["Name"] }), ...properties });
  const text = writeRows([headingsOf(columns), ...records.map((record) => cellsOf(columns, record))], ",");
  const reader = new RowReader(
    parseRows(text, () => 1),
    [columns],
  );
  const read = reader.rows().map((row) => nested(reader.read(row, columns)));
  expect([...reader.errors, ...reader.warnings]).toEqual([]);
  return read;
}

const shipped = fighterFrom(
  { name: "", type: "npc", system: {}, items: [...content.armor, ...content.gear, ...content.weapons] },
  { id: "" },
);

test.each([
  ["armor", shipped.armor, ["material", "rigid", "protection", "covers", "charges"]],
  ["projectile", shipped.projectiles, ["projectileType", "impact"]],
])("every shipped %s is the same after a trip through its columns", (type, items, own) => {
  const keys = ["name", "weight", "overrides", ...own];
  const expected = items.map((item) => Object.fromEntries(keys.map((key) => [key, item[key]])));
  expect(items.length).toBeGreaterThan(2);
  expect(roundTrip(POSSESSION_TYPES[type], items)).toEqual(expected);
});

test("a group of properties gets a column for each member", () => {
  const charges = property.group({
    left: property.count(0, { headings: ["Charges"] }),
    most: property.count(0, { headings: ["Most"] }),
  });
  const wand = { name: "Wand", charges: { left: 2, most: 7 } };
  expect(roundTrip({ charges }, [wand])).toEqual([wand]);
});

test("an export's columns keep the order in which they were released", () => {
  const released = `Name,Type,Size,Traits,Length,Durability,Reload,Weight,Price,Limb,Description,Weapon overrides,Mode,
    Mode type,Impact,Aspect,Spread,Skill,Hands,Attack modifier,Reach modifier,Block,Counterstrike,Projectile,Range,Draw,
    Volley,Cannot attack,No strength,Tags,Mode overrides`.split(/,\s*/);
  const headings = writeWeapons([]).trim().split(",");
  expect(headings.filter((heading) => released.includes(heading))).toEqual(released);
});
