// Each stand-in does what its module's documentation says that it does with what a system gives it.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { declare, hit, play, resolve } from "./cards.ts";
import { GENERATION, harmOf, hurt, openWorld, place } from "./world.ts";

const CARDS = { cards: true };

describe("Automated Animations", () => {
  /** A seat without a page has no canvas, so the tokens are given their objects here. */
  function enable(gm: Globals) {
    for (const document of gm.game.scenes.active.tokens)
      Object.defineProperty(document, "object", { value: { document, name: document.name, actor: document.actor } });
    const played: Globals[] = [];
    const names = (tokens: Globals[]) => tokens.map(({ name }) => name);
    gm.Hooks.on("aa.workflow", (token: Globals, item: Globals, { targets, hitTargets, playOnMiss }: Globals) => {
      if (hitTargets.length > 0 || playOnMiss)
        played.push({ by: token.name, item: item.uuid, at: names(targets), hits: names(hitTargets) });
    });
    return played;
  }

  test("plays a hit and a miss once each, when they are resolved", async () => {
    const { gm, hero } = await openWorld(GENERATION, CARDS);
    const played = enable(gm);
    const item = gm.actor(hero).items.get(gm.fighterOf(gm.actor(hero)).state.hands.rightArm).uuid;
    const id = await declare(gm, hero, "Goblin 1", {}, [19]);
    expect(played).toEqual([]);
    await resolve(gm, id, { response: "none" });
    gm.Hooks.callAll("strikeworks.exchangeResolved", gm.card(id));
    await play(gm, hero, "Goblin 2", {}, [1, 1, 1]);
    expect(played).toEqual([
      { by: hero, item, at: ["Goblin 1"], hits: ["Goblin 1"] },
      { by: hero, item, at: ["Goblin 2"], hits: [] },
    ]);
  });

  test("gives away neither a hidden token nor a blind roll", async () => {
    const { gm, hero } = await openWorld(GENERATION, CARDS);
    const played = enable(gm);
    await gm.token("Goblin 1").update({ hidden: true });
    await hit(gm, "Goblin 1", hero, 1);
    await hit(gm, hero, "Goblin 1", 1);
    const goblin = gm.actor("Goblin 2");
    const weapon = gm.fighterOf(goblin).state.hands.rightArm;
    const id = await gm.declareIntent(
      { actor: goblin.uuid, target: gm.actor(hero).uuid, weapon },
      { visibility: "blind" },
    );
    await resolve(gm, id, { response: "none" });
    expect([harmOf(gm.actor("Goblin 1")), gm.card(id).strikes.length, played]).toEqual([1, 1, []]);
  });
});

describe("Item Piles", () => {
  function enable(gm: Globals) {
    let config: Globals;
    const API = {
      addSystemIntegration(given: Globals) {
        expect(given.ITEM_TRANSFORMER({})).toBeTypeOf("object");
        config = given;
      },
      isValidItemPile: ({ flags }: Globals) => Boolean(flags["item-piles"]?.data.enabled),
    };
    gm.game.itempiles = { API };
    gm.Hooks.callAll("item-piles-ready");
    return config;
  }

  test("sells a hero's goods for coins, and none of their training", async () => {
    const { gm, hero, ally } = await openWorld();
    const config = enable(gm);
    const { getProperty } = gm.foundry.utils;
    const [seller, buyer] = [gm.actor(hero), gm.actor(ally)];
    const goods = seller.items.filter((item: Globals) =>
      config.ITEM_FILTERS.every(({ path, filters }: Globals) => !filters.split(",").includes(getProperty(item, path))),
    );
    expect(new Set(goods.map(({ type }: Globals) => type))).toEqual(new Set(["weapon", "armor", "gear"]));
    for (const path of [...config.ITEM_SIMILARITIES, config.ITEM_PRICE_ATTRIBUTE, config.ITEM_QUANTITY_ATTRIBUTE])
      expect(goods.filter((item: Globals) => getProperty(item, path) === undefined)).toEqual([]);

    const mail = goods.find(({ system }: Globals) => system.worn);
    const [{ data, abbreviation }] = config.CURRENCIES;
    const price = getProperty(mail, config.ITEM_PRICE_ATTRIBUTE);
    const [bought] = await buyer.createEmbeddedDocuments("Item", [config.ITEM_TRANSFORMER(mail.toObject())]);
    await seller.update({ [data.path]: price });
    expect(price).toBeGreaterThan(0);
    expect([bought.name, bought.system.worn, seller.system.coins]).toEqual([mail.name, false, price]);
    expect(abbreviation.replace("{#}", "12")).toBe("12 c");
  });

  test("a pile on the map is no foe", async () => {
    const { gm, hero } = await openWorld();
    const chest = await gm.Actor.create({ name: "Chest", type: enable(gm).ACTOR_CLASS_TYPE });
    await place(gm, chest, { name: "Pile", flags: { "item-piles": { data: { enabled: true } } } });
    await place(gm, chest, { name: "Mimic" });
    const names = gm.sceneAround([gm.actor(hero).uuid]).fighters.map(({ name }: Globals) => name);
    expect([names.includes("Pile"), names.includes("Mimic")]).toEqual([false, true]);
  });
});

test("Carousel Combat Tracker shows health and the present ruleset's budgets", async () => {
  const { gm, hero } = await openWorld(GENERATION, CARDS);
  const config: Globals = { defaultAttributesConfig: () => ({ other: [] }) };
  gm.Hooks.callAll("combat-tracker-dock-init", config);
  const { strikeworks: attributes, other } = config.defaultAttributesConfig();
  const read = (path: string) => gm.foundry.utils.getProperty(gm.actor(hero).system, path);
  const tooltip = () =>
    attributes.flatMap(({ attr, units }: Globals) =>
      read(attr) === undefined ? [] : `${read(attr)}/${read(attr.replace("value", "max"))} ${units}`,
    );
  expect(other).toEqual([]);

  await gm.game.combat.startCombat();
  await hurt(gm, gm.actor(hero), 3);
  await play(gm, hero, "Goblin 1", { override: true }, [2, 2, 2]);
  const { max } = gm.actor(hero).system.health;
  expect(tooltip()).toEqual(expect.arrayContaining([`${max - 3}/${max} Health`, "1/2 Actions"]));

  for (const ruleset of gm.rulesets()) {
    await gm.switchRuleset(ruleset.id);
    expect(tooltip()).toHaveLength(1 + Object.keys(ruleset.budgets(gm.fighterOf(gm.actor(hero)))).length);
  }
});

describe("Babele", () => {
  function enable(gm: Globals) {
    const [mappings, converters]: Globals[] = [{}, {}];
    gm.Hooks.callAll("babele.init", {
      registerMapping: (more: object) => Object.assign(mappings, more),
      registerConverters: (more: object) => Object.assign(converters, more),
    });
    const { getProperty } = gm.foundry.utils;
    return (document: Globals, translation: Globals) => {
      for (const [field, rule] of Object.entries<Globals>({ name: "name", ...mappings[document.documentName] })) {
        const { path = rule, converter } = rule;
        const original = getProperty(document.toObject(), path);
        const value = converter ? converters[converter](original, translation[field]) : translation[field];
        if (value !== undefined) document.updateSource({ [path]: value });
      }
      return document;
    };
  }

  const shipped = async (gm: Globals, pack: string, name: string) =>
    (await gm.shippedDocuments(pack)).find((each: Globals) => each.name === name);

  test("translates the manual's example, a biography, and an item with no strike modes", async () => {
    const { gm } = await openWorld();
    const translate = enable(gm);
    const { entries } = JSON.parse(/```json(.*?)```/s.exec(readFileSync("docs/modules.md", "utf8"))![1]);
    const { name, system } = translate(await shipped(gm, "weapons", "Spear"), entries.Spear);
    expect([name, system.description]).toEqual([entries.Spear.name, entries.Spear.description]);
    expect(Object.values<Globals>(system.modes).map((mode) => mode.name)).toEqual(["Estoc", "Shaft", "Throw"]);
    expect(translate(await shipped(gm, "foes", "Wolf"), { description: "<p>Loup</p>" }).system.biography).toBe(
      "<p>Loup</p>",
    );
    expect(translate((await gm.shippedDocuments("armor"))[0], { name: "Cotte" }).name).toBe("Cotte");
  });

  test("an action that everyone has takes its translated name", async () => {
    const { gm, hero } = await openWorld();
    const translate = enable(gm);
    const innate = gm.actor(hero).combatActions.find(({ item }: Globals) => !item);
    translate(await shipped(gm, "actions", innate.name), { name: "Traduit" });
    gm.Hooks.callAll("babele.ready");
    await expect
      .poll(() => gm.actor(hero).combatActions.find(({ slug }: Globals) => slug === innate.slug).name)
      .toBe("Traduit");
  });
});
