import fc from "fast-check";
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import content from "virtual:content";
import { describe, expect, test } from "vitest";
import { describeProblem } from "../../module/spreadsheet/reader.ts";
import { readSpreadsheet, writeNpcs, writeWeapons } from "./support.ts";
import { english } from "../support/fight.ts";

const read = (source, knows = () => true) => readSpreadsheet(source, knows);
const found = (source) => read(source).entries.map(({ row: _row, ...entry }) => entry);
const errors = (source, knows) => read(source, knows).errors.map((problem) => english(describeProblem(problem)));

function refusalOf(source) {
  try {
    return read(source);
  } catch (error) {
    return english(error.reason);
  }
}

const CLEAN = "Name,Weight,Mode,Impact,Aspect,Attack modifier\nÉpée’s twin,1.5,Lunge,1d8+2,piercing,-5\n";
const EPEE = {
  name: "Épée’s twin",
  type: "weapon",
  system: { weight: 1.5 },
  modes: [{ name: "Lunge", attackModifier: -5, impact: { dice: 1, sides: 8, modifier: 2, aspect: "piercing" } }],
};

describe("a file as people save it reads as the clean one does", () => {
  test.each([
    ["clean", CLEAN],
    [
      "semicolons and decimal commas",
      "Name;Weight;Mode;Impact;Aspect;Attack modifier\r\nÉpée’s twin;1,5;Lunge;1d8+2;piercing;-5",
    ],
    ["a row of totals", `${CLEAN}Total,1.5,,,,-5`],
    ["a paste", CLEAN.replaceAll(",", "\t")],
    ["a byte-order mark", Buffer.from(`\uFEFF${CLEAN}`)],
    ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["big-endian UTF-16 with no mark", Buffer.from(CLEAN, "utf16le").swap16()],
    ["Windows-1252", Buffer.from(CLEAN.replace("’", "\u0092"), "latin1")],
    ["title and empty rows", `sep=,\nMy weapons,,\n\n${CLEAN.replace("\n", "\n,,,,,\n")}\n\n# the end`],
    [
      "other headings and spellings",
      " ATTACK_MODIFIER ,aspect,Damage,mode,Weight (lb),name\n−5,P,1D8 + 2,Lunge,1.50,Épée’s twin",
    ],
  ])("%s", (_how, source) => {
    expect(read(source).errors).toEqual([]);
    expect(found(source)).toEqual([EPEE]);
  });

  test("rows of one weapon are joined, whether they repeat its name or leave it out", () => {
    const [spear] = found("Name,Length,Mode,Impact\nSpear,7,Thrust,d8\n,,Butt,3\nspear,7,Throw,d6");
    expect(spear.modes.map(({ name, impact }) => [name, impact.sides, impact.modifier])).toEqual([
      ["Thrust", 8, 0],
      ["Butt", 0, 3],
      ["Throw", 6, 0],
    ]);
  });

  test.each(["sample-weapons", "sample-npcs"])("docs/%s.csv is sound", (name) => {
    const names = Object.values(content)
      .flat()
      .map((item) => item.name);
    const reading = read(readFileSync(`docs/${name}.csv`), (item) => names.includes(item));
    expect([reading.errors, reading.warnings, reading.entries.length > 1]).toEqual([[], [], true]);
  });
});

describe("problems are named by row and column", () => {
  test.each([
    ["Name,Impact\nAxe,lots", /^Row 2, Impact: “lots” is not dice/],
    ["Title\nName,impact,Length\nAxe,1d6,long", /^Row 3, Length: “long” is not a number/],
    ["Name;Impact;Price\nAxe;1d6;1.250", /^Row 2, Price: “1.250” could be in the thousands or a decimal/],
    ["Name,Impact,Weight\nAxe,1d6,1,5", /^Row 2: This row has more cells/],
    ["Name,Impact,Aspect\nAxe,1d6,sharp", /is not one of: blunt, edged/],
    ["Name,Impact,Hands\nAxe,1d6,1.5", /not a whole number/],
    ["Name,Impact\nAxe,99d6", /past the limits/],
    ["Name,Mode,Impact,Length\nAxe,A,1d6,3\nAxe,B,1d8,4", /^Row 3, Length: An earlier row/],
    ["Name,Impact,Damage\nAxe,1d6,1d8", /^Row 1, Damage: Two columns/],
    ["Name,Strength,Items\nOgre,20,Tree", /^Row 2, Items: No item is called “Tree”/],
  ])("%j", (source, message) => {
    expect(errors(source, () => false)).toEqual([expect.stringMatching(message)]);
  });

  test.each([
    ["nothing", "", /No header row/],
    ["an open quotation", 'Name,Impact\n"Axe,1d6\nMace,1d6', /Row 2 has a quotation mark/],
    ["over 20,000 rows", `Name,Impact\n${"Axe,1d6\n".repeat(20_001)}`, /over 20000 rows/],
  ])("%s is refused whole", (_what, source, message) => {
    expect(refusalOf(source)).toMatch(message);
  });
});

describe("export", () => {
  test("text never becomes a formula, and comes back as it was", () => {
    const piece = fc.constantFrom(
      "=",
      "+",
      "-",
      "@",
      "'",
      '"',
      ",",
      ";",
      "\\",
      " x2",
      "SUM(A1)",
      "<b>",
      "{{a}}",
      "é",
      "#",
      "1",
    );
    const names = fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join("").trim());
    const check = (name) => {
      const weapon = { _id: "w", name, type: "weapon", system: { modes: { m: { name } } } };
      const [weapons, npcs] = [writeWeapons([weapon]), writeNpcs([{ name, type: "npc", system: {}, items: [weapon] }])];
      for (const cell of [weapons, npcs].flatMap((csv) => Papa.parse(csv, { delimiter: "," }).data.flat()))
        expect(cell).not.toMatch(/(^|;)[=+\-@]/);
      expect(found(weapons)).toMatchObject([{ name, modes: [{ name }] }]);
      expect(found(npcs)).toMatchObject([{ name, items: [{ name, quantity: 1 }] }]);
    };
    fc.assert(fc.property(names, check), { seed: 1, numRuns: 100 });
  });

  test("markup in a cell stays text", () => {
    const [{ system }] = found('Name,Impact,Description\nAxe,1d6,"<img src=x> & more"');
    expect(system.description).toBe("<p>&lt;img src=x&gt; &amp; more</p>");
  });
});
