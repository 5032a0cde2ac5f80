// Lists that were written for other games, or for no program at all. Each must be read rightly, or flagged.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { valueTable } from "../../module/spreadsheet/write.ts";
import { SYSTEM_DIR } from "../../scripts/project.ts";
import { imported } from "./support.ts";

const RULEBOOK = readFileSync("tests/spreadsheet/files/rulebook.tsv", "utf8");
const weapon = (text, choices?) => imported(text, choices).weapons()[0];
const like = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

describe("units", () => {
  test.each([
    ["Length (cm)", "210", { length: 6.89 }],
    ["length_m", "2,1", { length: 6.89 }],
    ["Length in inches", "42", { length: 3.5 }],
    ["Length (cm)", "7 ft.", { length: 7 }],
    ["Length", `5'6"`, { length: 5.5 }],
    ["Weight [kg]", "2", { weight: 4.41 }],
    ["Weight", "2 lb.", { weight: 2 }],
    ["Weight", "1½ lbs", { weight: 1.5 }],
    ["Weight", "8 oz", { weight: 0.5 }],
    ["Weight", "-", { weight: 0 }],
    ["Range", "9 m/27", { modes: [{}, { range: 29.53 }] }],
    ["Range", "7.5/30 m", { modes: [{}, { range: 24.61 }] }],
    ["Range (m)", "30", { modes: [{}, { range: 98.43 }] }],
  ])("%s: %s", (heading, cell, expected) => {
    expect(weapon(`Name\tDamage\t${heading}\nSpear\t1d8\t${cell}`)).toMatchObject(expected);
  });

  test.each([
    ["15 gp", 15],
    ["1,500 gp", 1500],
    ["2 gp 5 sp", 2.5],
    ["5 cp", 0.05],
  ])("a price of %s", (cell, price) => {
    expect(imported(`Name\tDamage\tCost\nSpear\t1d8\t${cell}`).documents[0].system.price).toBe(price);
  });

  test.each([
    ["Length", "210", /^Row 2, Length: This weapon would be 210 feet long/],
    ["Length (cubits)", "4", /^Row 1, Length \(cubits\): “cubits” is not a unit/],
    ["Length", "2 kg", /^Row 2, Length: “2 kg” is not a number in one of these units/],
    ["Length", "5-6 ft", /^Row 2, Length: “5-6 ft”/],
  ])("%s: %s is flagged", (heading, cell, message) => {
    const { errors, warnings } = imported(`Name,Damage,${heading}\nSpear,1d8,${cell}`);
    expect([...errors, ...warnings]).toEqual(like(message));
  });
});

test("a length follows from the type of weapon, and one that is far more is flagged", () => {
  const list = imported("Name,Damage,Length\nPike,1d10,\nSabre,1d8,\nDagger,1d4,12");
  expect(list.weapons().map(({ length }) => length)).toEqual([8, 5, 12]);
  expect(list.warnings).toEqual(like(/^Row 4, Length: This weapon would be 12 feet long/));
});

describe("a rulebook's table", () => {
  const { weapons, errors, warnings } = imported(RULEBOOK);
  const named = (name) => weapons().find((each) => each.name === name);

  test("has no errors, and its section titles are no weapons", () => {
    expect([errors, weapons().length]).toEqual([[], 13]);
    expect(warnings).toContainEqual(expect.stringMatching(/^Row 3: .* title/));
  });

  test("gives dice, aspects and figures from its words", () => {
    expect(named("Glaive")).toMatchObject({
      weaponType: "polearm",
      size: "heavy",
      length: 8,
      weight: 6,
      traits: [],
      modes: [{ type: "melee", minParts: 2, impact: { dice: 1, sides: 10, aspect: "edged" } }],
    });
    expect(named("Crossbow, light")).toMatchObject({
      reload: 1,
      modes: [{ type: "missile", skill: "archery", projectile: "bolt", range: 80 }],
    });
  });

  test("gives a spear a blow, a two-handed blow and a throw", () => {
    expect(named("Spear").modes).toMatchObject([
      { type: "melee", skill: "melee", minParts: 1, range: 0, impact: { sides: 6 } },
      { type: "melee", skill: "melee", minParts: 2, range: 0, impact: { sides: 8, aspect: "piercing" } },
      { type: "missile", skill: "throwing", range: 20, block: { enabled: false } },
    ]);
  });

  test.each([
    ["1-6", { dice: 1, sides: 6, modifier: 0 }],
    ["2–8", { dice: 2, sides: 4, modifier: 0 }],
    ["2-7", { dice: 1, sides: 6, modifier: 1 }],
    ["1d6-1", { dice: 1, sides: 6, modifier: -1 }],
    ["2d4P", { dice: 2, sides: 4, aspect: "piercing" }],
    ["1d8 slashing", { dice: 1, sides: 8, aspect: "edged" }],
    ["—", { dice: 0, modifier: 0 }],
  ])("damage of %s", (cell, impact) => {
    expect(weapon(`Name,Damage\nMace,${cell}`).modes[0].impact).toMatchObject(impact);
  });

  test.each(["Damage type", "Type"])("may give the aspect under %s", (heading) => {
    const list = imported(`Name,Damage,${heading}\nMace,1d6,Bludgeoning\nMace 2,1d6,S\nMace 3,1d6,P or B`);
    expect(list.weapons().map(({ modes }) => modes[0].impact.aspect)).toEqual(["blunt", "edged", "piercing"]);
    expect(list.warnings).toEqual(like(/^Row 4, .*“P or B” names several.* read as piercing/));
  });

  test.each([
    ["Arrows (20),-,", 1, /^Row 3, Name: This looks like ammunition/],
    ["Javelin,1d6,", 2, /^Row 3, Range: .*cannot be thrown/],
    ["Flail,1d6,-", 2, /^Row 3, Block: This is read as no modifier/],
  ])("has the row %s flagged", (row, count, message) => {
    const list = imported(`Name,Damage,Block\nMace,1d6,5\n${row}`);
    expect([list.documents.length, list.warnings]).toEqual([count, like(message)]);
  });

  test("may be in Markdown, with its names in bold", () => {
    expect(weapon("| Name | Damage |\n|---|---|\n| **Mace** | 1d6 |").name).toBe("Mace");
  });

  test("may head its names with its title, and give damage twice", () => {
    const list = imported("Simple Weapons,Cost,Dmg (S),Dmg (M)\nMace,12 gp,1d6,1d8");
    expect(list.weapons()).toMatchObject([{ name: "Mace" }]);
    expect(list.warnings).toEqual(like(/^Row 1, Dmg \(M\): This column is left out, since Dmg \(S\)/));
  });

  test.each([
    ["Armour piercing", "armor-piercing"],
    ["AP", "armor-piercing"],
    ["Penetrating", "armor-piercing"],
    ["Bleed", "bleeding"],
    ["Wounding", "bleeding"],
    ["Entangles", "entangling"],
    ["Unwieldy", "slow"],
    ["Jousting", "couched"],
  ])("the quality %s", (written, trait) => {
    const list = imported(`Name,Damage,Qualities\nMace,1d6,${written}`);
    expect([list.weapons()[0].traits, list.warnings]).toEqual([[trait], []]);
  });

  test("a quality's rating is dropped with a warning", () => {
    const list = imported('Name,Damage,Qualities\nMace,1d6,"AP 2, Bleed (1)"');
    expect(list.weapons()[0].traits).toEqual(["armor-piercing", "bleeding"]);
    expect(list.warnings).toEqual(like(/“AP 2” is read as armor-piercing/, /“Bleed \(1\)” is read as bleeding/));
  });
});

describe("missiles", () => {
  test.each([
    ["Yew,bow,+1,120,arrow", { skill: "archery", projectile: "arrow", minParts: 2 }],
    ["Shepherd's friend,sling,0,60,", { skill: "sling", projectile: "bullet", minParts: 1 }],
  ])("%s shoots, though no Mode type says so", (row, mode) => {
    const list = imported(`Name,Type,Damage,Range,Ammunition\n${row}`);
    expect(list.weapons()[0].modes).toMatchObject([{ type: "missile", ...mode }]);
    expect(list.warnings).toEqual([]);
  });

  test("a reach given as a range makes no missile", () => {
    expect(weapon("Name,Damage,Range\nMace,1d6,5 ft").modes).toMatchObject([{ type: "melee" }]);
  });

  test("what would not play as it reads is flagged", () => {
    expect(
      imported("Name,Mode type,Damage,Range,Ammo\nBow,missile,1d8,6,arrow\nAxe,melee,1d6,,arrow").warnings,
    ).toEqual(
      like(
        /^Row 2, Range: .*very short/,
        /^Row 2, Damage: A shot rolls its ammunition's dice/,
        /^Row 3, Ammo: .*melee/,
      ),
    );
  });
});

describe("unknown words and columns", () => {
  const SLIPS = "Name,Type,Traits,Damage,Skill,Projectile,Range\nYew,bow,thrwon,1,Archry,arow,90";
  const CLUBS = "Name,Type,Schaden,Weight\nOak,Club,1d4,2\nAsh,club,1d6,3\nSword,sword,1d8,3";

  test("get the nearest known one as a suggestion", () => {
    expect(imported(SLIPS).warnings).toEqual(
      like(/^Row 2, Skill: .*mean archery\?/, /^Row 2, Projectile: .*mean arrow\?/, /^Row 2, Traits: .*mean thrown\?/),
    );
    expect(imported("Name,Damage,Skill\nSabre,1d8,Swords").warnings).toEqual(like(/mean melee\?/));
  });

  test("are mended by taking the suggestions", () => {
    const mappings = imported(SLIPS).reading.questions.map((each) => ({ ...each, to: each.suggestion }));
    const list = imported(SLIPS, { mappings });
    expect(list.warnings).toEqual([]);
    expect(list.weapons()).toMatchObject([{ traits: ["thrown"], modes: [{ skill: "archery", projectile: "arrow" }] }]);
  });

  test("are asked about once, and leave the good rows to import", () => {
    const { reading, documents } = imported(CLUBS);
    expect(reading.questions.filter(({ column }) => column)).toMatchObject([{ from: "Club", suggestion: "bludgeon" }]);
    expect(documents.map(({ name }) => name)).toEqual(["Sword"]);
  });

  test("are mapped for every row", () => {
    const mappings = [
      { column: "Type", from: "Club", to: "bludgeon" },
      { column: "", from: "Schaden", to: "Impact" },
      { column: "", from: "Weight", to: "Weight (kg)" },
    ];
    expect(imported(CLUBS, { mappings }).weapons()).toMatchObject([
      { weaponType: "bludgeon", weight: 4.41, modes: [{ impact: { sides: 4 } }] },
      { weaponType: "bludgeon", modes: [{ impact: { sides: 6 } }] },
      { weaponType: "sword" },
    ]);
  });

  test("an error in one mode keeps out its whole weapon", () => {
    const { documents } = imported("Name,Mode,Damage\nAxe,Chop,1d8\n,Butt,lots\nMace,Swing,1d6");
    expect(documents.map(({ name }) => name)).toEqual(["Mace"]);
  });
});

describe("quotation marks", () => {
  test.each([
    ['"Widowmaker" axe\t1d8\nMace\t1d6', ['"Widowmaker" axe', "Mace"]],
    ['"Old Tom\t1d8\nMace\t1d6\nBlade of 12"\t1d4', ['"Old Tom', "Mace", 'Blade of 12"']],
    ['"Old Tom\t1d8\nMace\t1d6', ['"Old Tom', "Mace"]],
    ['"Two\nlines"\t1d8\nMace\t1d6', ["Two lines", "Mace"]],
  ])("in a paste of %j lose no row", (rows, names) => {
    expect(imported(`Name\tDamage\n${rows}`).documents.map(({ name }) => name)).toEqual(names);
  });

  test("may open a name in a CSV file that was typed", () => {
    expect(weapon('Name,Damage\n"Widowmaker" axe,1d8').name).toBe('"Widowmaker" axe');
  });
});

describe("armour and ammunition", () => {
  test("one figure protects against every aspect, over the parts that are named", () => {
    const { reading, documents, warnings } = imported('Armor,Cost,DR,Covers\nMail,75 gp,4,"chest, legs"\nCape,1 gp,1,');
    expect([reading.kind, documents[0].system]).toMatchObject([
      "armor",
      {
        price: 75,
        protection: { blunt: 4, edged: 4, piercing: 4, fire: 4 },
        covers: ["thorax", "thigh", "knee", "calf"],
      },
    ]);
    expect(warnings).toEqual(like(/^Row 3, Covers: This armour covers nothing/));
  });

  test("a rulebook's armour is told by its heading, and plate is rigid", () => {
    const list = imported(
      "Armor,Cost,Strength,Weight,Covers\nPadded,5 gp,-,8 lb.,body\nPlate,90 gp,Str 15,65 lb.,hed",
      {
        mappings: [{ column: "Covers", from: "hed", to: "head" }],
      },
    );
    expect(list.documents.map(({ type, system }) => [type, system.rigid, system.covers])).toEqual([
      ["armor", undefined, ["thorax", "abdomen", "pelvis"]],
      ["armor", true, ["skull", "face"]],
    ]);
  });

  test.each([
    ["Crossbow bolts (20)", "ammunition"],
    ["Arrow, bodkin", "ammunition"],
    ["Bolt thrower", "weapons"],
    ["Stone axe", "weapons"],
  ])("a list that has only %s is one of %s", (name, kind) => {
    expect(imported(`Name\tDamage\n${name}\t1d8`).reading.kind).toBe(kind);
  });

  test("a bundle's weight and price are shared among its arrows", () => {
    const { documents } = imported("Name,Cost,Damage,Weight\nArrows (20),1 gp,1d6,1 lb.\nSling stone,1 cp,1d4,2 oz");
    expect(documents).toMatchObject([
      {
        name: "Arrows",
        type: "projectile",
        system: { projectileType: "arrow", quantity: 20, weight: 0.05, price: 0.05 },
      },
      { name: "Sling stone", system: { projectileType: "bullet", weight: 0.125, impact: { aspect: "blunt" } } },
    ]);
  });
});

describe("NPCs", () => {
  test("are read from a stat block's columns", () => {
    const list = imported(
      'Monster,STR,CON,Size,Melee,Riding,Weapons,Gear\nBrute,20 (+5),16,L,50%,65,Shortbow,"Dagger, 12 arrows"',
    );
    expect([list.errors, list.warnings, list.documents[0].tokenSize]).toEqual([[], [], 2]);
    expect(list.fighters()[0]).toMatchObject({
      attributes: { strength: 20, endurance: 16 },
      skills: { melee: 50, riding: 65 },
      size: "large",
      weapons: [{ name: "Shortbow" }, { name: "Dagger" }, { name: "Punch" }, { name: "Kick" }],
      projectiles: [{ name: "Arrow", quantity: 12 }],
    });
  });

  test.each([
    ["Weapons", "Round Shield; Mace; Dagger", ["Mace", "Round Shield"]],
    ["Weapons", "Longbow; Round Shield", ["Longbow", "Longbow"]],
    ["Weapons,Left hand", "Mace,Dagger", [undefined, "Dagger"]],
  ])("with %s of %s hold %j", (headings, cells, held) => {
    const [{ weapons, state }] = imported(`Name,Strength,${headings}\nGuard,12,${cells}`).fighters();
    const nameIn = (part) => weapons.find(({ id }) => id === state.hands[part])?.name;
    expect(["rightArm", "leftArm"].map(nameIn)).toEqual(held);
  });

  test("have figures on another game's scale flagged", () => {
    expect(imported("Name,STR,Melee\nOrc,70,+5").warnings).toEqual(like(/^Row 2, STR: .*high/, /^Row 2, Melee: .*low/));
  });

  test("punch and kick once, and only if they have hands", () => {
    const fighters = imported("Name,Strength,Body,Items\nThug,12,,Punch\nHound,9,quadruped,").fighters();
    expect(fighters.map(({ weapons }) => weapons.map(({ name }) => name))).toEqual([["Punch", "Kick"], []]);
  });
});

// Reads dist, which `npm test` builds first.
test("whatever is imported gets an icon that the system ships", () => {
  const lists = [RULEBOOK, "Name,DR\nGreat helm,5\nThing,1", "Name,Strength\nOrc chief,14\nSomebody,10"];
  const icons = lists.flatMap((list) =>
    imported(list).documents.map(({ img }) => img.replace("systems/strikeworks/", "")),
  );
  expect(icons).toEqual(expect.arrayContaining(["icons/crossbow.svg", "icons/visored-helm.svg", "icons/orc-head.svg"]));
  expect(icons.filter((icon) => !existsSync(path.join(SYSTEM_DIR, icon)))).toEqual([]);
});

test("the preview shows what will be stored, and what an update replaces", () => {
  const existing = imported("Name,Damage,Length\nSpear,1d6,7").documents;
  const { reading, changes } = imported("Name,Damage,Length (cm)\nSpear,1d6,210", { existing });
  const { headings, entries } = valueTable(reading, changes);
  expect(Object.fromEntries(headings.map((heading, at) => [heading, entries[0][0][at]]))).toMatchObject({
    "Length (ft)": { text: "6.89", was: "7" },
    Aspect: { text: "piercing" },
  });
});

test("what a list only implies never overwrites what the world has", () => {
  const existing = imported("Name,Type,Damage,Aspect\nSword,staff,1d6,fire").documents;
  expect(imported("Name,Damage\nSword,1d6", { existing }).changes[0].outcome).toBe("same");
});
