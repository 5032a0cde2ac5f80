import { describe, expect, it } from "vitest";
import { loadCatalogue, loadContent, loadPacks } from "../../scripts/content/index.ts";
import { ambush, folderWith, goblin, SOURCES, spear } from "./support.ts";

const load = (changes = {}) => loadContent(folderWith({ ...SOURCES, ...changes }));

describe("pack sources", () => {
  it("become items with a slug, an icon, a folder and the oldest core version", () => {
    const weapons = loadPacks(folderWith(SOURCES)).find((pack) => pack.name === "weapons")!;
    expect(weapons.folders).toMatchObject([{ name: "Polearms", type: "Item" }]);
    expect(weapons.documents).toMatchObject([
      {
        img: "systems/strikeworks/icons/barbed-spear.svg",
        system: { slug: "spear", traits: ["long"] },
        folder: weapons.folders[0]!._id,
        _stats: { coreVersion: "13.351" },
      },
    ]);
  });

  it("keep an id from release to release, whatever else changes", () => {
    const moved = load({ "weapons/polearms/spear.yaml": "", "weapons/a.yaml": { ...spear, name: "Pike" } });
    expect(moved.weapons[0]!._id).toBe("1771f74f0a75eb35");
  });

  it("give an empty pack where there is no source", () => {
    expect(load().armor).toEqual([]);
  });

  it("embed separate copies of items, with overrides and hands", () => {
    const { heroes, weapons } = load();
    const [plain, heirloom] = heroes[0]!.items;
    expect(plain!.system).toEqual(weapons[0]!.system);
    expect(heirloom).toMatchObject({ name: "Heirloom", folder: null });
    expect(heirloom!.system).toEqual({ slug: "spear", traits: [], modes: { thrust: { impact: 5, reach: 6 } } });
    expect(heirloom!._id).not.toBe(plain!._id);
    expect(heroes[0]!.system).toEqual({ state: { fatigue: 1, hands: { left: heirloom!._id, right: heirloom!._id } } });
  });

  it("link friendly characters and leave hostile npcs unlinked", () => {
    const { heroes, foes } = load();
    expect(heroes[0]!.prototypeToken).toMatchObject({
      name: "Hero",
      actorLink: true,
      disposition: 1,
      texture: { src: heroes[0]!.img, scaleX: 2 },
    });
    expect(foes[0]!.prototypeToken).toMatchObject({ actorLink: false, disposition: -1 });
  });

  it("lay a fight out as a scene and a combat", () => {
    const { actors, items, scenes, combats } = load().fights[0]!;
    const scene = scenes[0]!;
    expect([...actors, ...items]).toMatchObject(["Hero", "Goblin", "Spear"].map((name) => ({ name, folder: null })));
    expect(scene).toMatchObject({ width: 800, height: 600, padding: 0, grid: { size: 100, distance: 5, units: "ft" } });
    expect(scene.tokens).toMatchObject([
      { name: "Hero", x: 100, y: 200, actorId: actors[0]!._id, actorLink: true },
      { name: "Goblin 1", x: 700, y: 500, rotation: 90, actorId: actors[1]!._id, actorLink: false },
      { name: "Goblin 2", actorId: actors[1]!._id },
    ]);
    expect(new Set(scene.tokens.map((token) => token._id)).size).toBe(3);
    const combatants = scene.tokens.map(({ _id, actorId }) => ({ tokenId: _id, actorId, sceneId: scene._id }));
    expect(combats).toMatchObject([{ type: "encounter", scene: scene._id, combatants }]);
  });

  it("give the rules a catalogue without descriptions", () => {
    expect(loadCatalogue(folderWith(SOURCES))).toEqual([
      { name: "Feint", system: { slug: "feint", cost: { action: 1 } } },
      { name: "Riposte", system: { slug: "riposte", cost: { action: 1 } } },
    ]);
  });

  const held = { slug: "spear", hold: ["right"] };
  const page = { name: "Same", html: "<p>Text.</p>" };

  it.each([
    ["gear/twin.yaml", spear, /already used in .*gear\/twin\.yaml/],
    ["gear/broken.yaml", "a: [", /gear\/broken\.yaml: /],
    ["potions/a.yaml", spear, /no pack named "potions"/],
    ["gear/a.yaml", { ...spear, slug: "rope", type: "rope" }, /a\.yaml, rope: type: /],
    ["foes/goblin.yaml", { ...goblin, itmes: [] }, /goblin: itmes: /],
    ["foes/goblin.yaml", { ...goblin, items: ["axe"] }, /goblin: No Item has the slug "axe"/],
    ["foes/goblin.yaml", { ...goblin, items: [held, held] }, /"right" holds two items/],
    ["rules/basics.yaml", { slug: "basics", name: "Basics", pages: [page, page] }, /two pages are named "Same"/i],
    ["fights/ambush.yaml", { ...ambush, tokens: [{ actor: "orc", column: 0, row: 0 }] }, /No Actor has the slug "orc"/],
    ["fights/ambush.yaml", { ...ambush, tokens: [{ actor: "hero", column: 8, row: 0 }] }, /off the scene/],
  ])("name the fault in %s (%#)", (file, content, message) => {
    expect(() => load({ [file]: content })).toThrow(message);
  });
});
