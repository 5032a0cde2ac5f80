import { describe, expect, test } from "vitest";
import { simulate } from "../../module/rules/analysis/simulate.ts";
import { MOVED } from "../../module/rules/engine/budget.ts";
import { situationOf } from "../../module/rules/engine/situation.ts";
import { declare, oddsOf, rulesets } from "../../module/rules/index.ts";
import { engagedFoes } from "../../module/rules/space/battlefield.ts";
import { legalMoves } from "../../module/rules/tactics/legal-moves.ts";
import { activeFighter, startFight, step } from "../../module/rules/tactics/moves.ts";
import { simple } from "../../module/rules/tactics/simple.ts";
import { english, Fight, fighter, seededDie, shipped } from "../support/fight.ts";
import { block, outline, wall } from "../support/room.ts";

const ALL = rulesets().map(({ id }) => id);
const EARTHLY = ALL.filter((id) => id !== "pool");
const SHOT = { actor: "ann", target: "orc", weapon: "shortbow" };
const CUT = { actor: "ann", target: "orc", weapon: "broadsword" };
const PILLAR = { walls: block([3, 0]) };
const PARTITION = { walls: [wall([0.5, -9], [0.5, 9])] };

const having = (...names) => ({
  state: { conditions: Object.fromEntries(names.map((name) => [name, { until: "removed", count: 1, level: 1 }])) },
});

function archer(own = {}) {
  const items = [shipped("arrow", { quantity: 9 }), ...(own.items ?? [])];
  return fighter("ann", { at: [0, 0], hold: ["shortbow", "shortbow"], skills: { archery: 60 }, ...own, items });
}

const swordsman = (id, at, own = {}) => fighter(id, { at, ranks: 5, hold: ["broadsword"], ...own });

function range(ruleset, terrain, { ann = {}, orc = {}, others = [] } = {}) {
  return new Fight(ruleset, [archer(ann), swordsman("orc", [5, 1], orc), ...others], { terrain });
}

function harmOf(fight, intent = SHOT) {
  return oddsOf(fight.scene, declare(fight.scene, fight.get(intent.actor), intent), { defense: "none" }).meanDamage;
}

const partsIn = ({ log }) => log.flatMap(({ parts = [] }) => parts.map(({ label }) => english(label)));
const adviceIn = ({ log }) => log.filter(({ kind }) => kind === "advice").map(({ text }) => english(text));
const coverIn = ({ scene }) => situationOf(scene, scene.fighters[0], scene.fighters[1]).cover;

describe("cover", () => {
  test.each(EARTHLY)("under %s a pillar is named in the arithmetic and counted in the odds", (ruleset) => {
    expect(harmOf(range(ruleset, PILLAR))).toBeLessThan(harmOf(range(ruleset, {})));
    expect(partsIn(range(ruleset, PILLAR).act(SHOT))).toContain("Partial cover (walls)");
  });

  test("what is stated takes the place of what is measured", () => {
    const waved = { ...SHOT, situation: { cover: "none" } };
    expect(harmOf(range("edge", PILLAR), waved)).toBe(harmOf(range("edge", {})));
    expect(partsIn(range("edge", PILLAR).act({ ...SHOT, situation: { cover: "majority" } }))).toContain(
      "Mostly covered",
    );
  });

  test("a body in the way gives partial cover, unless it lies down, is hidden or is far smaller", () => {
    const past = (own) => range("edge", {}, { others: [swordsman("imp", [2, 0], { side: "orc", ...own })] });
    expect(partsIn(past({}).act(SHOT))).toContain("Partial cover (someone in the way)");
    expect([having("prone"), having("hidden"), { size: "tiny" }].map((own) => coverIn(past(own)))).toEqual([
      "none",
      "none",
      "none",
    ]);
  });

  test("with no map, the status In cover stands in", () => {
    const fight = range("edge", undefined, { ann: { at: undefined }, orc: { at: undefined, ...having("covered") } });
    expect(partsIn(fight.act(SHOT))).toContain("Partial cover (In cover)");
  });

  test("a shot into total cover is warned of, and not forbidden", () => {
    const played = range("edge", PARTITION).act(SHOT);
    expect([adviceIn(played), played.strikes.length]).toEqual([["The target is in total cover."], 1]);
  });
});

describe("Seven d12", () => {
  test("walls and bodies do not stop a strike", () => {
    const others = [swordsman("imp", [2, 0])];
    expect(harmOf(range("pool", PARTITION, { others }))).toBe(harmOf(range("pool", {})));
  });

  test("a Dominion does, and the GM can say otherwise", () => {
    const dominion = { walls: [wall([0.5, -9], [0.5, 9], { move: false, sight: false, ward: true })] };
    expect(harmOf(range("pool", dominion))).toBe(0);
    expect(range("pool", dominion).act(SHOT).told).toContain("A Dominion stops the strike.");
    expect(range("pool", dominion).act(SHOT, {}, { dominion: "none" }).told).not.toContain(
      "A Dominion stops the strike.",
    );
    expect(range("pool", dominion).act({ ...SHOT, situation: { warded: false } }).told).not.toContain(
      "A Dominion stops the strike.",
    );
    expect(harmOf(range("edge", dominion))).toBe(harmOf(range("edge", {})));
  });
});

describe("through a wall", () => {
  const apart = (ruleset, terrain, ann = {}) =>
    new Fight(ruleset, [swordsman("ann", [0, 0], ann), swordsman("orc", [1, 0])], { terrain });

  test.each(ALL)("under %s nobody is engaged, provoked or grappled", (ruleset) => {
    const fight = apart(ruleset, PARTITION, { hold: [] });
    expect(engagedFoes(fight.scene, fight.get("ann"))).toEqual([]);
    expect(() => fight.act({ actor: "ann", target: "orc", action: "close-in" })).toThrow(/adjacent/);
    expect(fight.move("ann", [-3, 0]).offers).toEqual([]);
  });

  test("without the wall, the same walk provokes", () => {
    expect(apart("edge", {}).move("ann", [-3, 0]).offers).toHaveLength(1);
  });

  test("a blow at a window is warned of", () => {
    const window = { walls: [wall([0.5, -9], [0.5, 9], { sight: false })] };
    expect(adviceIn(apart("edge", window).act(CUT))).toEqual(["A wall is in the way."]);
  });

  test("a friend of the attacker does not count as beside the target", () => {
    const fighters = [swordsman("ann", [2, 0]), swordsman("orc", [1, 0]), swordsman("pal", [0, 0], { side: "ann" })];
    const allies = (terrain) =>
      situationOf(new Fight("percentile", fighters, { terrain }).scene, fighters[0], fighters[1]).alliesAtTarget;
    expect([allies({}), allies(PARTITION)]).toEqual([1, 0]);
  });
});

describe("ground", () => {
  test.each(ALL)("under %s a push stops at a wall", (ruleset) => {
    const fight = new Fight(ruleset, [swordsman("ann", [0, 0]), swordsman("orc", [1, 0])], {
      terrain: { walls: [wall([2.5, -9], [2.5, 9])] },
    });
    const played = fight.act({ actor: "ann", target: "orc", steps: [{ do: "move", on: "foe", way: "away", by: 4 }] });
    expect([fight.get("orc").position.x, played.told[1]]).toEqual([10, "A wall stops orc."]);
    fight.undo(played);
    expect(fight.get("orc").position.x).toBe(5);
  });

  test.each(ALL)("under %s rough ground costs movement", (ruleset) => {
    const terrain = { rough: [{ polygon: outline([1, 0], [2, 0]), cost: 2 }] };
    const fight = new Fight(ruleset, [swordsman("ann", [0, 0])], { terrain });
    fight.move("ann", [3, 0]);
    expect(fight.get("ann").state.tallies[MOVED]).toBe(5);
  });
});

describe("light", () => {
  test.each(ALL)("under %s dim light hinders, and darkness more", (ruleset) => {
    const shaded = (light, ann) => harmOf(range(ruleset, { shades: [{ polygon: outline([5, 1]), light }] }, { ann }));
    const [bright, dim, dark] = ["bright", "dim", "dark"].map((light) => shaded(light));
    expect([dim < bright, dark < dim]).toEqual([true, true]);
    const steps = [{ at: "always", do: "boon", name: "darkSight", by: 30 }];
    const eyes = { _id: "eyes", name: "Eyes", type: "action", system: { triggers: ["passive"], steps } };
    expect(shaded("dark", { items: [eyes] })).toBe(bright);
  });

  test("sight in the dark carries only so far", () => {
    const view = (darkSight) => {
      const { scene } = range("edge", { light: "dark" });
      return situationOf(scene, { ...scene.fighters[0], darkSight }, scene.fighters[1]).view;
    };
    expect([view(20), view(25)]).toEqual(["none", "clear"]);
  });

  test.each(ALL)("under %s the invisible are harder to hit, and hit more easily", (ruleset) => {
    const plain = harmOf(range(ruleset, {}));
    expect(harmOf(range(ruleset, {}, { orc: having("invisible") }))).toBeLessThan(plain);
    expect(harmOf(range(ruleset, {}, { ann: having("invisible") }))).toBeGreaterThan(plain);
  });
});

describe("fighters who play themselves", () => {
  const doorway = { walls: [wall([2.5, -9], [2.5, 3.5]), wall([2.5, 4.5], [2.5, 9]), ...block([-9, -9], [9, 9])] };
  const cast = [swordsman("ann", [0, 0]), swordsman("orc", [5, 0])];

  test.each(EARTHLY)("under %s go round a wall by its door, and never through it", (ruleset) => {
    const die = seededDie(3);
    let state = startFight(new Fight(ruleset, cast, { terrain: doorway, round: 0 }).scene, die);
    const policy = simple(state.scene);
    const rows = [];
    for (let move; move?.kind !== "perform" && state.encounter.round < 9; state = step(state, move, die)) {
      move = policy.move(state, state.scene.fighter(activeFighter(state)));
      const { path = [] } = move;
      expect(path.slice(1).every((next, index) => state.scene.space.canStep(path[index], next))).toBe(true);
      rows.push(...path.map(({ y }) => y / 5));
    }
    expect([Math.max(...rows), state.scene.strikes.length]).toEqual([4, 1]);
  });

  test("list no strike through a wall, and no walk through one", () => {
    const fighters = [swordsman("ann", [0, 0], { attributes: { agility: 18 } }), swordsman("orc", [1, 0])];
    const moves = legalMoves(
      startFight(new Fight("percentile", fighters, { terrain: { walls: block([-3, -3], [0, 3]) }, round: 0 }).scene),
      "ann",
    );
    expect(moves.filter(({ declaration }) => declaration?.weapon)).toEqual([]);
    expect(Math.max(...moves.flatMap(({ path = [] }) => path.map(({ x }) => x)))).toBe(0);
  });

  test("cannot fight across a sealed wall, unless they are lined up", () => {
    const battle = { ruleset: "edge", fighters: cast, terrain: { walls: block([-3, -3], [2, 3]) } };
    expect(simulate(battle, { fights: 5, maxRounds: 20 }).draws).toBe(5);
    expect(simulate(battle, { fights: 5, distance: 30 }).draws).toBeLessThan(3);
  });
});
