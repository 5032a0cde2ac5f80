import { readFileSync } from "node:fs";
import content from "virtual:content";
import { describe, expect, test } from "vitest";
import { fighterFrom, modeFrom, weaponFrom } from "../../module/rules/model/stored.ts";
import { writeList } from "../../module/spreadsheet/write.ts";
import { findShipped, imported } from "./support.ts";

const ITEMS = Object.values(content)
  .flat()
  .filter((entry) => "system" in entry);
const ofType = (...types) => ITEMS.filter(({ type }) => types.includes(type));

/** A document as the rules see it, without the ids that an import makes afresh. */
function played(document) {
  const actor = document.type === "npc" ? document : { name: "", type: "npc", system: {}, items: [document] };
  const fighter = fighterFrom(actor, { id: "" });
  const held = Object.entries(fighter.state.hands).map(([part, id]) => [
    part,
    actor.items.find(({ _id }) => _id === id).name,
  ]);
  const ids = ["id", "slug", ...actor.items.flatMap(({ _id }) => _id || [])];
  const plain = (key, value) => (key === "modes" ? Object.values(value) : ids.includes(key) ? undefined : value);
  const { price = 0, coins = 0 } = document.system;
  return JSON.parse(
    JSON.stringify({ ...fighter, state: Object.fromEntries(held), price, coins, img: document.img }, plain),
  );
}

function expectWhole(kind, documents, delimiter = ",") {
  const file = writeList(kind, documents, delimiter, findShipped);
  const list = imported(file);
  expect([list.reading.kind, list.errors]).toEqual([kind, []]);
  expect(list.documents.map(played)).toEqual(documents.map(played));
  const again = imported(file, { existing: list.documents });
  expect(again.changes.filter(({ outcome }) => outcome !== "same")).toEqual([]);
  return list;
}

describe("an export comes back whole, and changes nothing a second time", () => {
  test.each([
    ["weapons", ",", ofType("weapon", "technique")],
    ["weapons", "\t", ofType("weapon", "technique")],
    ["armor", ",", ofType("armor")],
    ["ammunition", ",", ofType("projectile")],
    ["npcs", ",", ofType("npc")],
  ])("every shipped one of %s (%j)", (kind, delimiter, documents) => {
    expect(documents.length).toBeGreaterThan(2);
    expectWhole(kind, documents, delimiter);
  });

  const [sword] = findShipped("Longsword");
  const own = (item, system, _id = "own") => ({ ...item, _id, system: { ...item.system, ...system } });

  test("two weapons of one name, and two modes of one name", () => {
    const modes = { a: modeFrom({ name: "Cut" }), b: modeFrom({ name: "Cut", attackModifier: 5 }) };
    expectWhole("weapons", [sword, own(sword, { modes, weight: 9 })]);
  });

  test("a GM's own words that are also a rulebook's", () => {
    const modes = { a: modeFrom({ name: "Cut", skill: "bow" }) };
    expectWhole("weapons", [own(sword, { modes, traits: ["bleed", "heavy", "reach", "AP 2", "ammunition"] })]);
  });

  test("two NPCs of one name, with their own skills, stacks, altered items and tokens", () => {
    const [[arrow], [riding]] = [findShipped("Arrow"), findShipped("Riding")];
    const rider = (level, tokenSize) => ({
      name: "Rider",
      type: "npc",
      img: "rider.webp",
      tokenSize,
      system: { size: "large", temperament: "coward", state: { hands: { leftArm: "s" } } },
      items: [own(sword, { length: 9 }, "s"), own(arrow, { quantity: 1 }, "a"), own(riding, { level }, "r")],
    });
    const list = expectWhole("npcs", [rider(65, 2), rider(40, 3)]);
    expect(list.fighters().map(({ skills }) => skills.riding)).toEqual([65, 40]);
    expect(list.documents.map(({ tokenSize }) => tokenSize)).toEqual([2, 3]);
  });
});

describe("an export of version 0.1.0 still imports", () => {
  const released = (name) => imported(readFileSync(`tests/spreadsheet/files/0.1.0-${name}.csv`, "utf8"));

  test("weapons", () => {
    const { documents, errors, warnings } = released("weapons");
    expect([errors, warnings]).toEqual([[], []]);
    expect(
      documents.map((item) => [item.name, item.type, Object.values(weaponFrom(item).modes).map(({ type }) => type)]),
    ).toEqual([
      ["Spear", "weapon", ["melee", "melee", "missile"]],
      ["Longbow", "weapon", ["missile", "melee"]],
      ["Punch", "technique", ["melee"]],
    ]);
  });

  test("NPCs", () => {
    const { fighters, errors, warnings } = released("npcs");
    expect([errors, warnings]).toEqual([[], []]);
    expect(fighters()).toMatchObject([
      { name: "Robber Knight", skills: { riding: 20 } },
      { name: "Ogre", size: "large" },
    ]);
  });
});
