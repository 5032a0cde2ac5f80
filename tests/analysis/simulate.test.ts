import fc from "fast-check";
import { describe, expect, it } from "vitest";
import content from "virtual:content";
import { run } from "../../module/apps/simulator/runner.ts";
import { estimate } from "../../module/rules/analysis/simulation-results.ts";
import { armedWith, lineUp, withArmorToggled } from "../../module/rules/analysis/simulation-setup.ts";
import { heldWeapons } from "../../module/rules/engine/hands.ts";
import {
  fighterFrom,
  registerStep,
  rulesetById,
  rulesets,
  simulate,
  Simulation,
  SQUARES,
} from "../../module/rules/library.ts";
import { applyChange } from "../../module/rules/model/change.ts";
import { suitsWorker } from "../../module/rules/parallel-simulation.ts";
import { distanceBetween } from "../../module/rules/space/battlefield.ts";
import { arcOf } from "../../module/rules/space/grid.ts";
import { english, fighter } from "../support/fight.ts";

const ACTORS = [...content.heroes, ...content.foes];
const RULESETS = rulesets().map(({ id }) => id);
const NEVER = new AbortController().signal;

function actor(name, side, id = name) {
  const stored = ACTORS.find((each) => each.name === name);
  return fighterFrom(stored, { id, side });
}

const skirmish = () => [actor("Berrin Holt", "heroes"), actor("Orc Raider", "foes"), actor("Goblin", "foes")];

function watch(battle, options = {}) {
  const exchanges = [];
  const simulation = new Simulation(battle, { fights: 5, ...options });
  simulation.play(Infinity, (exchange) => exchanges.push(exchange));
  const strikes = exchanges.flatMap((exchange) => exchange.strikes);
  const changes = exchanges.flatMap((exchange) => exchange.changes);
  return { exchanges, strikes, changes, result: simulation.result };
}

describe.each(RULESETS)("a simulation under %s", (ruleset) => {
  it("gives the same result for a seed however it is split, and another for another seed", () => {
    const battle = { ruleset, fighters: skirmish() };
    const whole = simulate(battle, { fights: 15, seed: 7 });
    const split = new Simulation(structuredClone(battle), { fights: 15, seed: 7 });
    for (const batch of [1, 11, 100]) split.play(batch);
    expect(split.result).toEqual(whole);
    expect({ ...simulate(battle, { fights: 15, seed: 8 }), seed: 7 }).not.toEqual(whole);
  });

  it("accounts for every fight, whoever fights on whatever grid, and never overspends", () => {
    const names = fc.array(fc.constantFrom(...ACTORS.map(({ name }) => name)), { minLength: 2, maxLength: 5 });
    const grids = fc.constantFrom("square", "hexRows", "hexColumns", "gridless");
    const property = fc.property(names, grids, fc.nat(), (cast, type, seed) => {
      const fighters = cast.map((name, index) => actor(name, `side${index % 3}`, `fighter${index}`));
      const { result, exchanges } = watch({ ruleset, fighters, grid: { ...SQUARES, type } }, { fights: 2, seed });
      expect(result.sides.reduce((sum, { wins }) => sum + wins, result.draws)).toBe(2);
      expect(result.lengths.reduce((sum, count) => sum + count)).toBe(2);
      const advice = exchanges.flatMap(({ log }) => log.filter(({ kind }) => kind === "advice"));
      expect(advice.filter(({ text }) => text.key === "Obstacle.Spent").map(({ text }) => english(text))).toEqual([]);
    });
    fc.assert(property, { seed: 3, numRuns: 12 });
  });

  it("closes the distance, and the far better fighter wins", () => {
    const fighters = [actor("Robber Knight", "heroes"), fighter("peasant", { hold: ["knife"] })];
    const { sides, draws } = simulate({ ruleset, fighters }, { fights: 20, distance: 120 });
    expect(draws).toBe(0);
    expect(sides[0].chance).toBeGreaterThan(0.8);
  });

  it("shoots, reloads, and draws a blade when the bolts run out", () => {
    const shot = actor("Crossbowman", "foes");
    const fighters = [
      { ...shot, projectiles: [{ ...shot.projectiles[0], quantity: 2 }] },
      actor("Robber Knight", "heroes"),
    ];
    const { strikes } = watch({ ruleset, fighters }, { fights: 10, distance: 150 });
    const used = strikes.filter(({ attacker }) => attacker === shot.id);
    const shots = used.filter(({ mode }) => mode === Object.values(heldWeapons(shot)[0].modes)[0].name).length;
    expect(shots).toBeGreaterThan(10);
    expect(shots).toBeLessThanOrEqual(20);
    expect(used.map(({ weapon }) => weapon)).toContain("Dagger");
  });

  it("gets up and picks up a dropped weapon", () => {
    const knight = actor("Robber Knight", "heroes");
    const weapons = knight.weapons.map((each) =>
      each.slug === "longsword" ? { ...each, quantity: 0, dropped: 1 } : each,
    );
    const state = { ...knight.state, conditions: { prone: { until: "removed", count: 1, level: 1 } } };
    const fighters = [{ ...knight, weapons, state }, actor("Goblin", "foes")];
    const { strikes, changes } = watch({ ruleset, fighters }, { fights: 1, distance: 200 });
    expect(changes).toContainEqual({ kind: "conditions", who: knight.id, key: "prone", value: null });
    expect(strikes.find(({ attacker }) => attacker === knight.id).weapon).toBe("Longsword");
  });
});

describe("a simulation", () => {
  it("calls a fight that cannot end a draw at the stated round", () => {
    const result = simulate({ ruleset: "edge", fighters: [fighter("a"), fighter("b")] }, { fights: 3, maxRounds: 4 });
    expect(result).toMatchObject({ draws: 3, meanRounds: 4, lengths: [0, 0, 0, 3] });
  });

  it("takes up offers to strike out of turn", () => {
    const fighters = [actor("Halberdier", "heroes"), actor("Aldith Marr", "heroes"), ...skirmish().slice(1)];
    const { exchanges } = watch({ ruleset: "edge", fighters }, { fights: 40 });
    const taken = exchanges.filter(
      ({ strikes }, index) =>
        strikes[0] && exchanges[index - 1]?.offers.some(({ declaration }) => declaration.actor === strikes[0].attacker),
    );
    expect(taken.length).toBeGreaterThan(0);
  });

  it("counts those whose nerve fails apart from those who fall, and leaves the fighters as they were", () => {
    const fighters = skirmish();
    const reports = [];
    const result = simulate(
      { ruleset: "percentile", fighters },
      { fights: 50, onProgress: (...all) => reports.push(all) },
    );
    const goblin = result.fighters[2];
    expect(goblin.flees).toBeGreaterThan(0);
    expect(goblin.falls + goblin.flees).toBeLessThanOrEqual(1);
    expect(reports.at(-1)).toEqual([50, 50]);
    expect(fighters).toEqual(skirmish());
  });

  it("lines sides up at the stated distance, face to face, whatever their size", () => {
    const [hero, giant] = lineUp(SQUARES, [actor("Aldith Marr", "heroes"), actor("Hill Giant", "foes")], 40);
    expect(distanceBetween({ grid: SQUARES }, hero, giant)).toBe(40);
    expect([arcOf(hero.position, giant.position), arcOf(giant.position, hero.position)]).toEqual(["front", "front"]);
  });

  it("refuses what is past its limits, and says why", () => {
    const horde = Array.from({ length: 41 }, (_, index) => fighter(`f${index}`));
    expect(() => simulate({ ruleset: "edge", fighters: horde })).toThrow("At most 40");
    expect(() => simulate({ ruleset: "edge", fighters: [fighter("a")] })).toThrow("two sides");
    expect(() => simulate({ ruleset: "edge", fighters: skirmish() }, { fights: 1e6 })).toThrow(/^fights/);
    expect(() => simulate({ ruleset: "chess", fighters: skirmish() })).toThrow(/^ruleset/);
  });

  it("gives Wilson's interval", () => {
    expect(estimate(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
    expect(estimate(0, 20)).toEqual({ chance: 0, low: 0, high: expect.closeTo(0.1611, 4) });
  });

  it("plays another module's step on the page, in slices, to the same result", async () => {
    let uses = 0;
    registerStep("gloat", { parameters: {}, run: () => void (uses += 1) });
    const system = { triggers: ["passive"], steps: [{ at: "attack", do: "gloat" }] };
    const gloater = fighter("a", { hold: ["spear"], items: [{ _id: "gloat", name: "Gloat", type: "action", system }] });
    const battle = { ruleset: "edge", fighters: [gloater, actor("Goblin", "foes")] };
    expect([suitsWorker({ ...battle, fighters: skirmish() }), suitsWorker(battle)]).toEqual([true, false]);
    expect(suitsWorker({ ruleset: "sixth", fighters: skirmish() })).toBe(false);
    const reports = [];
    await run({ battle, options: { fights: 20 } }, (result) => reports.push(result), NEVER, rulesetById("edge"));
    expect(uses).toBeGreaterThan(0);
    expect(reports.at(-1)).toEqual(simulate(battle, { fights: 20 }));
  });

  it.each(RULESETS)("keeps the wounded wounded when a world's fight is played under %s", async (ruleset) => {
    const [ann, bob] = ["ann", "bob"].map((id) => fighter(id, { hold: ["dagger"], ranks: 4 }));
    const hurtUnder = (id) => [rulesetById(id).setHarm(ann, 0.8).reduce(applyChange, ann), bob];
    const world = RULESETS.find((id) => id !== ruleset);
    let result;
    const job = { battle: { ruleset, fighters: hurtUnder(world) }, options: { fights: 30 } };
    await run(job, (latest) => (result = latest), NEVER, rulesetById(world));
    expect(result).toEqual(simulate({ ruleset, fighters: hurtUnder(ruleset) }, { fights: 30 }));
    expect(result).not.toEqual(simulate({ ruleset, fighters: [ann, bob] }, { fights: 30 }));
  });
});

describe("a change of loadout", () => {
  const archer = actor("Elowen Reed", "heroes");
  const orc = actor("Orc Raider", "foes");

  it("puts the new weapon in hand, with something to shoot", () => {
    const armed = armedWith(rulesetById("edge"), orc, heldWeapons(archer)[0], archer.projectiles);
    expect(heldWeapons(armed).map(({ name }) => name)).toEqual(["Longbow"]);
    expect(armed.projectiles).toMatchObject([{ projectileType: "arrow", quantity: 20 }]);
  });

  it("keeps the shield beside a one-handed weapon, and puts the old one out of reach", () => {
    const sword = archer.weapons.find(({ slug }) => slug === "shortsword");
    const armed = armedWith(rulesetById("edge"), orc, sword, []);
    expect(heldWeapons(armed).map(({ slug }) => slug)).toEqual(["shortsword", "round-shield"]);
    expect(armed.weapons.map(({ slug }) => slug)).not.toContain("battle-axe");
  });

  it("puts armour on and takes it off", () => {
    const clad = withArmorToggled(orc, archer.armor[0]);
    expect(clad.armor).toHaveLength(orc.armor.length + 1);
    expect(withArmorToggled(clad, archer.armor[0])).toEqual(orc);
  });
});
