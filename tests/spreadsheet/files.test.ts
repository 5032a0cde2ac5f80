import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openFile } from "../../module/spreadsheet/open.ts";
import { english } from "../support/fight.ts";
import { imported } from "./support.ts";

// Written by XlsxWriter: three sheets, with merged cells, rich text, formulas, a date and units in number formats.
const WORKBOOK = readFileSync("tests/spreadsheet/files/lists.xlsx");
const WEAPONS = "xl/worksheets/sheet2.xml";

function edited(from, to) {
  const parts = unzipSync(WORKBOOK);
  return zipSync({ ...parts, [WEAPONS]: strToU8(strFromU8(parts[WEAPONS]).replace(from, to)) }, { level: 1 });
}

const refusalOf = (opening) => opening.then(String, (error) => english(error.reason));

describe("a workbook", () => {
  test("is read from its first sheet with a list, as its cells are shown", async () => {
    const { weapons, documents, errors, warnings } = imported(await openFile(WORKBOOK));
    expect(weapons()).toMatchObject([
      { name: "Włócznia", length: 6.89, weight: 3, modes: [{ name: "Thrust" }, { name: "Butt" }] },
      { name: "Great axe", length: 4.25, weight: 6.61 },
    ]);
    expect(documents.map(({ system }) => system.price)).toEqual([1500, 30]);
    expect(warnings[0]).toMatch(/Only the sheet “Weapons” is read. The others are: Read me, Foes/);
    expect(errors).toEqual([
      expect.stringMatching(/^Row 7, Damage: “2026-01-06” is a date/),
      expect.stringMatching(/^Row 8, Weight: “#DIV\/0!” is a formula that gave no value/),
    ]);
  });

  test("is read from the sheet that is chosen, where 100% is not 1", async () => {
    const [champion] = imported(await openFile(WORKBOOK), { sheet: "foes" }).fighters();
    expect(champion.skills).toMatchObject({ melee: 100, dodge: 57 });
  });

  test("has 1.125 read where it is a number, and flagged where it is text", async () => {
    const costing = async (cell) => imported(await openFile(edited(/<c r="(\w+)"[^>]*><v>1500<\/v>/, cell)));
    expect((await costing('<c r="$1"><v>1.125</v>')).documents[0].system.price).toBe(1.125);
    expect((await costing('<c r="$1" t="str"><v>1.125</v>')).errors[0]).toMatch(/^Row 4, Cost: .*thousands/);
  });

  test("has a formula that was never worked out flagged", async () => {
    const { errors } = imported(await openFile(edited(/<v>3.0+4?<\/v>|(?<=<\/f>)<v>3<\/v>/, "<v/>")));
    expect(errors[0]).toMatch(/^Row 4, Weight: .* is a formula that gave no value/);
  });

  test.each([
    [
      "that unpacks to too much",
      () => edited("<sheetData>", `<sheetData>${" ".repeat(5.3e6)}`),
      /unpacks to over 5 MB/,
    ],
    ["with a stray cell", () => edited('r="F8"', 'r="F1048576"'), /cell F1048576/],
    ["that is cut short", () => WORKBOOK.subarray(0, 3000), /cannot be read/],
    ["of another format", () => zipSync({ "content.xml": strToU8("<a/>") }), /Save it as .xlsx/],
    ["in the old format", () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), /Save it as .xlsx/],
  ])("%s is refused", async (_how, bytes, message) => {
    expect(await refusalOf(openFile(bytes()))).toMatch(message);
  });
});

test("a file over 5 MB is refused", async () => {
  expect(await refusalOf(openFile(new Uint8Array(5 * 1024 * 1024 + 1)))).toMatch(/over 5 MB/);
});

describe("an encoding that no detector can tell", () => {
  const file = (name) => Buffer.from(`Name,Type,Damage\n${name},spear,1d8`, "latin1");

  test.each([
    ["windows-1250", "W\xB3\xF3cznia", "Włócznia"],
    ["windows-1251", "\xCA\xEE\xEF\xFC\xB8", "Копьё"],
  ])("is doubted, and read as %s when that is chosen", async (encoding, written, name) => {
    expect(imported(await openFile(file(written))).warnings).toEqual([
      expect.stringMatching(/^Row 2, Name: .*encoding/),
    ]);
    expect(imported(await openFile(file(written), encoding))).toMatchObject({ documents: [{ name }], warnings: [] });
  });

  test("is refused if there is no such encoding", async () => {
    expect(await refusalOf(openFile(file("Spear"), "polish"))).toMatch(/“polish” is not an encoding/);
  });
});
