import { describe, expect, test } from "vitest";
import { modeFrom, type StoredItem } from "../../module/rules/model/stored.ts";
import { readSpreadsheet, writeWeapons } from "./support.ts";
import { mergeNpc, mergeWeapon } from "../../module/spreadsheet/merge.ts";

function ids() {
  let made = 0;
  return () => `new${++made}`;
}

function item(_id: string, name: string, type: string, system = {}): StoredItem {
  return { _id, name, type, system };
}

const SPEAR = item("spear", "Spear", "weapon", {
  weaponType: "spear",
  size: "medium",
  traits: [],
  length: 7,
  durability: 10,
  reload: 0,
  charges: 0,
  weight: 4,
  quantity: 1,
  price: 30,
  description: "<p>Ash &amp; <em>iron</em>.</p><ul><li>Long</li></ul>",
  overrides: { edge: { range: 13, parry: 1 }, pool: {} },
  modes: {
    a: modeFrom({ name: "Thrust", spread: 8, impact: { dice: 1, sides: 8, modifier: 4, aspect: "piercing" } }),
    b: modeFrom({ name: "Butt", impact: { dice: 0, modifier: 2 }, block: { enabled: false, modifier: -5 } }),
  },
});

function weaponEdits(text: string, stored?: StoredItem) {
  const reading = readSpreadsheet(text, () => true);
  expect(reading.errors).toEqual([]);
  if (reading.kind !== "weapons") throw new Error("Expected weapons");
  return mergeWeapon(reading.entries[0]!, stored, ids());
}

describe("a weapon", () => {
  test("is unchanged by its own export, markup and hidden figures included", () => {
    expect(weaponEdits(writeWeapons([SPEAR]), SPEAR)).toStrictEqual({});
  });

  test("changes only in what the file states, and keeps the ids of its modes", () => {
    expect(weaponEdits("Name,Price,Weight,Mode,Impact\nspear,45,,THRUST,1d10+4", SPEAR)).toStrictEqual({
      price: 45,
      "modes.a.impact.sides": 10,
    });
  });

  test("gains a mode of a new name, and takes a nameless one for its first", () => {
    expect(weaponEdits("Name,Mode,Impact\nSpear,Throw,1d8", SPEAR)).toMatchObject({ "modes.new1": { name: "Throw" } });
    expect(weaponEdits("Name,Impact\nSpear,1d8+5", SPEAR)).toStrictEqual({ "modes.a.impact.modifier": 5 });
  });

  test("takes a changed description as text, and loses an override that its cell leaves out", () => {
    const text = "Name,Length,Description,Weapon overrides\nSpear,7,<b>{{x}}</b>,edge.range = 14";
    expect(weaponEdits(text, SPEAR)).toStrictEqual({
      description: "<p>&lt;b&gt;{{x}}&lt;/b&gt;</p>",
      "overrides.edge.range": 14,
      "overrides.edge.parry": undefined,
    });
  });

  test("that is new gets a slug", () => {
    expect(weaponEdits("Name,Impact\nBoar Spear,1d8")).toMatchObject({ slug: "boar-spear" });
  });
});

describe("an NPC", () => {
  const STOCK = [
    item("s1", "Dagger", "weapon", { quantity: 1 }),
    item("s2", "Arrow", "projectile", { quantity: 20 }),
    item("s3", "Kick", "technique"),
    item("s4", "Kick", "action"),
  ];
  const GUARD = {
    name: "Guard",
    type: "npc",
    system: { attributes: { strength: 12 }, state: { hands: { rightArm: "own1", leftArm: "own1" } } },
    items: [item("own1", "Pike", "weapon", { quantity: 1 }), item("own2", "Arrow", "projectile", { quantity: 7 })],
  };

  function merged(row: string, stored?: typeof GUARD) {
    const reading = readSpreadsheet(`Name,Strength,Items,Right hand,Left hand\nGuard,${row}`, () => true);
    if (reading.kind !== "npcs") throw new Error("Expected NPCs");
    return mergeNpc(reading.entries[0]!, stored, (name) => STOCK.filter((each) => each.name === name), ids());
  }

  test("is given each item named, with one of a pair in each hand", () => {
    const { edits, added } = merged("9,Dagger; Dagger; Arrow x12; Kick; Kick,Dagger,Dagger");
    expect(added.map(({ type }) => type)).toEqual(["weapon", "weapon", "projectile", "technique", "action"]);
    expect(added[2]?.system).toEqual({ quantity: 12 });
    expect(edits).toStrictEqual({
      "attributes.strength": 9,
      "state.hands.rightArm": "new1",
      "state.hands.leftArm": "new2",
    });
  });

  test("keeps what they have, and a stack that has no count", () => {
    expect(merged("12,arrow,Pike,Pike", GUARD)).toStrictEqual({ edits: {}, added: [], counts: {}, unheld: [] });
  });

  test("has a stack cut down by a count of one", () => {
    expect(merged("12,Arrow x1,Pike,Pike", GUARD).counts).toEqual({ own2: { quantity: 1 } });
  });

  test("holds nothing but weapons", () => {
    expect(merged("12,,Arrow,Pike", GUARD)).toStrictEqual({ edits: {}, added: [], counts: {}, unheld: ["Arrow"] });
  });

  test("is restocked, rearmed, and lets go with a hand whose cell is empty", () => {
    const { edits, added, counts } = merged(",Arrow x30,Dagger,", GUARD);
    expect(counts).toEqual({ own2: { quantity: 30 } });
    expect(added).toMatchObject([{ _id: "new1", name: "Dagger" }]);
    expect(edits).toStrictEqual({ "state.hands.rightArm": "new1", "state.hands.leftArm": undefined });
  });
});
