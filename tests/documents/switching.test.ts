import { expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { hit, play } from "./cards.ts";
import { GENERATION, GENERATIONS, harmOf, inOffice, openWorld } from "./world.ts";

const CARRY = { carryHarm: true };

/** Two wounds, one of them bleeding, and a state of shock. */
function wound(gm: Globals, actor: Globals, shock = "stunned") {
  return gm.commit([actor], (exchange: Globals) => {
    const cut = { part: "torso", location: "abdomen", level: 3, aspect: "edged", bleeding: true, treated: false };
    exchange.change({ kind: "wounds", who: actor.uuid, key: "cut", value: cut });
    const nick = { ...cut, part: "leftArm", location: "hand", level: 1, bleeding: false };
    exchange.change({ kind: "wounds", who: actor.uuid, key: "nick", value: nick });
    exchange.afflict(actor.uuid, shock);
  });
}

function harm(gm: Globals, actor: Globals) {
  const { wounds, conditions } = gm.fighterOf(actor).state;
  return { wounds, conditions, statuses: new Set(actor.statuses) };
}

test.each(GENERATIONS)("harm comes back exactly from a tour of the rulesets (v%i)", async (generation) => {
  const { gm, hero } = await openWorld(generation);
  await gm.switchRuleset("percentile");
  const actors = [gm.actor(hero), gm.actor("Goblin 1")];
  await wound(gm, actors[0]);
  await wound(gm, actors[1], "unconscious");
  const before = actors.map((actor) => harm(gm, actor));
  for (const tour of [["edge"], ["mastery", "pool", "threshold"]]) {
    for (const id of tour) {
      await gm.switchRuleset(id, CARRY);
      expect(harmOf(actors[0]), id).toBeGreaterThan(0);
      expect([actors[0].statuses.has("stunned"), gm.token("Goblin 1").combatant.defeated], id).toEqual([false, true]);
    }
    await gm.switchRuleset("percentile", CARRY);
    expect(actors.map((actor) => harm(gm, actor))).toEqual(before);
  }
});

test("leaving harm behind and coming back with the box ticked heals nobody", async () => {
  const { gm, hero } = await openWorld();
  await gm.switchRuleset("percentile");
  await wound(gm, gm.actor(hero));
  const before = harm(gm, gm.actor(hero));
  await gm.switchRuleset("edge");
  await gm.switchRuleset("percentile", CARRY);
  expect(harm(gm, gm.actor(hero))).toEqual(before);
  await gm.switchRuleset("edge", CARRY);
  expect(harmOf(gm.actor(hero))).toBeGreaterThan(0);
});

test("harm that has changed is carried back, for that fighter alone", async () => {
  const { gm, hero, ally } = await openWorld(GENERATION, { cards: true });
  await gm.switchRuleset("percentile");
  for (const name of [hero, ally]) await wound(gm, gm.actor(name));
  const before = harm(gm, gm.actor(ally));
  await gm.switchRuleset("edge", CARRY);
  await play(gm, hero, null, { label: "Potion", steps: [{ do: "heal", by: 99 }] });
  await hit(gm, hero, "Goblin 1", 3);
  await gm.switchRuleset("percentile", CARRY);
  expect([harm(gm, gm.actor(hero)), harm(gm, gm.actor(ally))]).toEqual([
    { wounds: {}, conditions: {}, statuses: new Set() },
    before,
  ]);
  expect(harmOf(gm.actor("Goblin 1"))).toBeGreaterThan(0);
});

test("a guard waits for its own ruleset, and a GM's bonus goes along", async () => {
  const { gm, hero } = await openWorld();
  await gm.switchRuleset("mastery");
  const actor = gm.actor(hero);
  const guard = gm.game.system.flags.strikeworks.catalogue.find(({ system }: Globals) => system.group === "guard");
  const effect = { label: "Guard", steps: [], against: "", once: false, until: "fight", count: 1 };
  await gm.commit([actor], (exchange: Globals) => {
    for (const [key, source] of Object.entries({ guard: guard.system.slug, blessing: "" }))
      exchange.change({ kind: "effects", who: actor.uuid, key, value: { ...effect, source } });
  });
  const effects = () => Object.keys(gm.fighterOf(actor).state.effects).sort();
  await gm.switchRuleset("edge", CARRY);
  expect(effects()).toEqual(["blessing"]);
  await gm.switchRuleset("mastery", CARRY);
  expect(effects()).toEqual(["blessing", "guard"]);
});

test.each([2, 3, 4, 5])("a switch that breaks off after %i writes is finished once", async (writes) => {
  const { gm, join, errors, hero } = await openWorld();
  await gm.switchRuleset("percentile");
  for (const name of [hero, "Goblin 1"]) await wound(gm, gm.actor(name));
  const before = [hero, "Goblin 1"].map((name) => harm(gm, gm.actor(name)));
  gm.failWrite(writes);
  await gm.switchRuleset("edge", CARRY).catch(() => undefined);
  await gm.idle();
  errors.splice(0);
  gm.leave();
  const next = await inOffice(await join("Second GM"));
  expect(harmOf(next.actor(hero))).toBe(Math.round(0.6 * next.actor(hero).system.health.max));
  await next.switchRuleset("percentile", CARRY);
  expect([hero, "Goblin 1"].map((name) => harm(next, next.actor(name)))).toEqual(before);
});
