import { describe, expect, test } from "vitest";
import { spacesLeft } from "../../module/rules/engine/budget.ts";
import { Fight, fighter, shipped } from "../support/fight.ts";
import { playUntil, RULESET_IDS, turnOf, wounds } from "../support/seeds.ts";

const victim = (items = [], more = {}) => fighter("victim", { items, attributes: { endurance: 30 }, ...more });
const wielder = (weapon, items = []) => fighter("hero", { hold: [weapon], items, ranks: 10 });
const strike = (weapon) => (fight) => fight.act({ actor: "hero", target: "victim", weapon });
const conditionsOf = (fight) => fight.conditions("victim");
const hurt = (fight, step) =>
  fight.act({ actor: "hero", target: "victim", label: "Harm", steps: [{ do: "hurt", by: 4, ...step }] });

describe.each(RULESET_IDS)("under %s", (ruleset) => {
  test("a flaming sword's fire goes with the sword, and meets the victim's tolerance", () => {
    const told = (items) =>
      playUntil(ruleset, [wielder("ember-blade"), victim(items)], strike("ember-blade"), wounds).played.told.join(" ");
    expect(told(["fire-resistance"])).toMatch(/half of fire harm/);
    expect(told(["salamander-mail"])).toMatch(/half of fire harm/);
    expect(told([shipped("salamander-mail", { worn: false })])).not.toMatch(/half/);
  });

  test("venom coats a dagger for three hits, and an antidote ends the poison", () => {
    const cast = [wielder("dagger", ["adder-venom"]), victim(["antidote"], { size: "huge" })];
    const stab = (fight) => (fight.act({ actor: "hero", gear: "adder-venom" }), strike("dagger")(fight));
    const { fight } = playUntil(ruleset, cast, stab, wounds, { round: 0 });
    expect(fight.get("hero").weapons[0].doses).toBe(2);
    expect(fight.get("hero").gear[0].quantity).toBe(0);
    expect(conditionsOf(fight)).toContain("poisoned");
    fight.act({ actor: "victim", gear: "antidote" });
    expect(conditionsOf(fight)).not.toContain("poisoned");
  });

  test("a fire arrow burns on its victim's next turn, until the flames are put out", () => {
    const archer = fighter("hero", { hold: ["longbow", "longbow"], items: ["fire-arrow"], skills: { archery: 90 } });
    const isAlight = (_, fight) => conditionsOf(fight).includes("burning") && fight.health("victim") > 0;
    const { fight } = playUntil(ruleset, [archer, victim()], strike("longbow"), isAlight, { round: 0 });
    expect(turnOf(fight, "victim").told.join(" ")).toMatch(/Burning/);
    fight.act({ actor: "victim", target: "victim", action: "put-out", override: true });
    expect(conditionsOf(fight)).not.toContain("burning");
  });

  test("a thrown net entangles, and Get Free ends it", () => {
    const cast = [fighter("hero", { hold: ["net"], skills: { throwing: 90 } }), victim()];
    const throwNet = (fight) => fight.act({ actor: "hero", target: "victim", weapon: "net", mode: "throw" });
    const { fight } = playUntil(ruleset, cast, throwNet, ({ strike }) => strike.verdict.hit, { round: 0 });
    expect(conditionsOf(fight)).toContain("entangled");
    const struggle = (each) => each.act({ actor: "victim", action: "get-free" });
    const isFree = (_, each) => !conditionsOf(each).includes("entangled");
    expect(playUntil(ruleset, fight.scene.fighters, struggle, isFree).played.told.length).toBeGreaterThan(0);
  });

  test("a boss has a second turn in the round", () => {
    const turns = (items) => {
      const fight = new Fight(ruleset, [wielder("dagger"), victim(items)], { round: 0 });
      return fight.nextTurn().result.order.filter((turn) => turn.fighter === "victim").length;
    };
    expect(turns(["extra-turn"])).toBe(turns([]) + 1);
  });

  test("a troll heals as its turn starts, unless it has met fire", () => {
    const gainAfter = (step) => {
      const fight = new Fight(ruleset, [wielder("dagger"), victim(["regeneration"], { size: "large" })], { round: 0 });
      turnOf(fight, "hero");
      hurt(fight, { by: 8, ...step });
      const before = fight.health("victim");
      turnOf(fight, "victim");
      return fight.health("victim") - before;
    };
    expect(gainAfter({ aspect: "blunt" })).toBeGreaterThan(0);
    expect(gainAfter({ aspect: "fire" })).toBeLessThanOrEqual(0);
  });
});

test.each([
  ["nothing", [], 4],
  ["resistance", ["cold-resistance"], 2],
  [
    "a GM's own immunity, typed loosely",
    [shipped("flight", { steps: [{ at: "always", do: "immunity", kind: " Cold" }] })],
    0,
  ],
  ["weakness", [shipped("flight", { steps: [{ at: "always", do: "weakness", kind: "cold" }] })], 8],
  ["resistance to another kind", ["fire-resistance"], 4],
])("4 points of cold against %s", (_, items, lost) => {
  const fight = new Fight("edge", [wielder("dagger"), victim(items)]);
  const before = fight.health("victim");
  hurt(fight, { aspect: "fire", kind: "cold" });
  expect(before - fight.health("victim")).toBe(lost);
});

describe("weapon qualities", () => {
  const withQuality = (quality) => {
    const sword = shipped("broadsword", { traits: quality ? [quality] : [] });
    return fighter("hero", { hold: ["broadsword"], items: [sword], ranks: 10 });
  };
  const hit = (quality, target = victim(), ruleset = "edge") =>
    playUntil(ruleset, [withQuality(quality), target], strike("broadsword"), wounds);

  test("armour-piercing meets half the armour", () => {
    const harm = (quality) => {
      const fight = new Fight("percentile", [withQuality(quality), victim(["thick-hide"])], { seed: 2 });
      return fight.act(
        { actor: "hero", target: "victim", weapon: "broadsword", mode: "cut" },
        { attack: [11], impact: [9] },
      ).strike.blow.amount;
    };
    expect(harm("armor-piercing") - harm("")).toBe(2);
  });

  test("bleeding does harm on the next three turns", () => {
    const { fight } = hit("bleeding");
    expect(Object.values(fight.get("victim").state.effects)).toMatchObject([{ count: 3, until: "turnStart" }]);
  });

  test("entangling entangles, but not a swarm", () => {
    expect(conditionsOf(hit("entangling").fight)).toContain("entangled");
    expect(conditionsOf(hit("entangling", victim(["swarm"])).fight)).not.toContain("entangled");
  });

  test("a slow weapon strikes once in a turn", () => {
    expect(() => strike("broadsword")(hit("slow").fight)).toThrow();
    expect(strike("broadsword")(hit("").fight).strikes).toHaveLength(1);
  });

  test.each(RULESET_IDS)("a couched lance gains from a mounted run, under %s", (ruleset) => {
    const toldAfter = (squares) => {
      const rider = fighter("hero", { at: [0, 0], hold: ["lance"], ranks: 10 });
      const horse = fighter("horse", { at: [0, 1], side: "hero", size: "large", bodyPlan: "quadruped" });
      const fight = new Fight(ruleset, [rider, horse, victim([], { at: [squares + 2, 1] })], { round: 0 });
      fight.act({ actor: "hero", target: "horse", action: "mount" });
      turnOf(fight, "hero");
      if (squares) fight.move("hero", ...Array.from({ length: squares }, (_, index) => [index + 1, 1]));
      const { played } = playUntil(ruleset, fight.scene.fighters, strike("lance"), wounds);
      return JSON.stringify(played.log);
    };
    expect(toldAfter(3)).toContain("Trait.couched");
    expect(toldAfter(0)).not.toContain("Trait.couched");
  });
});

test("a hammer's thunder is spent by three wounds", () => {
  const charged = (spent) => {
    const hero = fighter("hero", {
      hold: ["thunder-hammer"],
      items: [shipped("thunder-hammer", { spent })],
      ranks: 10,
    });
    const { fight, played } = playUntil("edge", [hero, victim()], strike("thunder-hammer"), wounds);
    const extra = new Fight("edge", [victim()]).health("victim") - fight.health("victim") - played.strike.blow.amount;
    return [fight.get("hero").weapons[0].spent, extra > 0];
  };
  expect([charged(2), charged(3)]).toEqual([
    [3, true],
    [3, false],
  ]);
});

test("a frightful presence is faced once in a fight, and not by the fearless", () => {
  const cast = [
    fighter("dragon", { at: [0, 0], items: ["frightful-presence"] }),
    victim([], { at: [3, 0] }),
    fighter("brave", { side: "victim", at: [3, 1], items: ["fearless"] }),
    fighter("far", { side: "victim", at: [9, 0] }),
  ];
  const isAfraid = (_, fight) => conditionsOf(fight).includes("frightened");
  const { fight, played } = playUntil("edge", cast, (each) => turnOf(each, "dragon"), isAfraid, { round: 0 });
  expect([fight.conditions("brave"), fight.conditions("far")]).toEqual([[], []]);
  expect(played.told.join(" ")).toContain("Frightful Presence");
  expect(turnOf(fight, "dragon").told.join(" ")).not.toContain("Frightful Presence");
});

test("a flier pays nothing more for rough ground", () => {
  const polygon = [
    [2, -9],
    [99, -9],
    [99, 9],
    [2, 9],
  ].map(([x, y]) => ({ x, y }));
  const left = (items) => {
    const fight = new Fight("edge", [victim(items, { at: [0, 0] })], { terrain: { rough: [{ polygon, cost: 2 }] } });
    fight.move("victim", [1, 0], [2, 0]);
    return spacesLeft(fight.scene, fight.get("victim")).now;
  };
  expect(left(["flight"]) - left([])).toBe(2);
});
