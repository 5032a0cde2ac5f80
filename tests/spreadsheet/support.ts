import content from "virtual:content";
import { changeFor, goodEntries, namesakeOf, resultOf } from "../../module/spreadsheet/changes.ts";
import { decode } from "../../module/spreadsheet/decode.ts";
import { nameKey } from "../../module/spreadsheet/names.ts";
import { readList, termsOf } from "../../module/spreadsheet/read.ts";
import { describeProblem } from "../../module/spreadsheet/reader.ts";
import { fighterFrom, weaponFrom } from "../../module/rules/model/stored.ts";
import { writeList } from "../../module/spreadsheet/write.ts";
import { english } from "../support/fight.ts";

const SHIPPED = Object.values(content)
  .flat()
  .filter((entry) => "system" in entry && !("items" in entry));
const BY_NAME = new Map();
for (const item of SHIPPED) BY_NAME.set(nameKey(item.name), [...findShipped(item.name), item]);

export function findShipped(name) {
  return BY_NAME.get(nameKey(name)) ?? [];
}

const WORLD = {
  knows: (name) => BY_NAME.has(nameKey(name)),
  items: SHIPPED.map(({ name }) => name),
  ...termsOf(SHIPPED),
};

/** Imports a list into a world that has the compendiums and the documents in `existing`. */
export function imported(source, { existing = [], ...choices } = {}) {
  const reading = readList(typeof source === "string" ? { text: source } : source, WORLD, choices);
  let made = 0;
  const changes = goodEntries(reading).map((entry) => {
    const namesakes = existing.filter(({ name }) => nameKey(name) === nameKey(entry.name));
    return changeFor(entry, namesakeOf(entry, namesakes), findShipped, () => `new${++made}`);
  });
  const documents = changes.map(resultOf);
  const inEnglish = (problems) => problems.map((problem) => english(describeProblem(problem)));
  return {
    reading,
    changes,
    documents,
    errors: inEnglish(reading.errors),
    warnings: inEnglish(reading.warnings),
    weapons: () => documents.map(weaponFrom).map((weapon) => ({ ...weapon, modes: Object.values(weapon.modes) })),
    fighters: () => documents.map((actor) => fighterFrom(actor, { id: "" })),
  };
}

/** Reads a paste, or the bytes of a text file, for a world that has only the items which `knows` tells of. */
export function readSpreadsheet(source, knows) {
  const world = { knows, items: [], skills: [], projectiles: [] };
  return readList(typeof source === "string" ? { text: source } : decode(source), world);
}

export const writeWeapons = (items, delimiter?) => writeList("weapons", items, delimiter);
export const writeNpcs = (actors, delimiter?) => writeList("npcs", actors, delimiter);
