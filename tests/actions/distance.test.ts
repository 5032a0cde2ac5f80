import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { spacesLeft } from "../../module/rules/engine/budget.ts";
import { CATALOGUE, makesStrike } from "../../module/rules/engine/known-actions.ts";
import { Refusal, SQUARES } from "../../module/rules/index.ts";
import { spaceIn } from "../../module/rules/space/battlefield.ts";
import { stepsOn } from "../../module/rules/space/paths.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";
import { outline, wall } from "../support/room.ts";
import { annUses, offerNamed, spent, squareOf, untilTurnOf, whyNot } from "./bout.ts";
import { adviceIn, lying } from "./duel.ts";

const FIGURES = {
  percentile: { move: 30 },
  edge: { move: 6, health: 100 },
  mastery: { move: 6, health: 100 },
  pool: { speed: 7 },
  threshold: { move: 30, mode: "aggressive", health: 100 },
};
const RUNS = ["drop-kick", "flying-jump-kick", "tumble-kick", "fleche", "charge", "bull-rush", "rushing-attack"];
const KNOWN = ["punch", "kick", "kicking", "spin-kick", "cat-stance", "sweep", "trip", ...RUNS];
const WALL = wall([1.5, -9], [1.5, 9]);

/** Ann's turn. She has a rapier and knows every run, and Bob stands so many squares to her east. */
function scene(ruleset, column, { ann = {}, bob = {}, terrain, others = [] } = {}) {
  const veteran = { ranks: 10, hero: true, overrides: FIGURES, proficiencies: ["tumbling", "bows"] };
  const at = (square, faces) => (column === null ? {} : { at: square, faces });
  const items = [...KNOWN, ...(ann.items ?? [])];
  const fighters = [
    fighter("ann", { ...veteran, ...at([0, 0], [1, 0]), hold: ["rapier"], ...ann, items }),
    fighter("bob", { ...veteran, ...at([column, 0], [0, 0]), items: ["punch"], ...bob }),
    ...others,
  ];
  const fight = new Fight(ruleset, fighters, { terrain });
  fight.die = (sides) => Math.floor(sides / 2) + 1;
  untilTurnOf(fight, "ann");
  return fight;
}

/** Why Ann's declaration is refused before anything is asked or rolled, or null if it is not. */
function refusal(fight, action, intent) {
  const { die, scene: before } = fight;
  let rolls = 0;
  fight.die = (sides) => ((rolls += 1), die(sides));
  try {
    fight.act({ actor: "ann", target: "bob", action, ...intent });
    return null;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect([rolls, fight.asked]).toEqual([0, {}]);
    return english(error.reason);
  } finally {
    Object.assign(fight, { die, scene: before });
  }
}

function left(fight) {
  const { now, more } = spacesLeft(fight.scene, fight.get("ann"));
  return now + more;
}

function homeMade(steps, system = {}) {
  const own = { slug: "mine", cost: "action", when: {}, unless: {}, requires: {}, with: ["melee"], steps, ...system };
  return { items: [{ ...shipped("axe-kick", own), _id: "mine", name: "Mine" }] };
}

describe.each(Object.keys(FIGURES))("under %s", (ruleset) => {
  describe.each(RUNS)("%s", (slug) => {
    test("is greyed out and refused from 60 ft, and the GM can overrule that", () => {
      const fight = scene(ruleset, 12);
      expect(refusal(fight, slug)).toMatch(/^The run ends \d+ ft from the target/);
      expect(whyNot(fight, slug)).toBe(refusal(fight, slug));
      const played = fight.act({ actor: "ann", target: "bob", action: slug, override: true });
      expect(adviceIn(played)).toHaveLength(1);
    });

    test("crosses the ground within its distance, and pays for it", () => {
      const column = slug === "charge" ? 4 : 3;
      const fight = scene(ruleset, column);
      const played = annUses(fight, slug);
      expect([adviceIn(played), played.deeds[0]]).toEqual([[], { verb: "move", who: "ann", amount: column - 1 }]);
      expect(left(fight)).toBeLessThanOrEqual(ruleset === "threshold" ? 4 : 7 - column);
    });

    test("cannot reach through a wall", () => {
      const terrain = { walls: [{ ...WALL, ward: true }] };
      expect(refusal(scene(ruleset, 4, { terrain }), slug)).toBe("A wall is in the way.");
    });

    test("stops at a wall even when the GM overrules", () => {
      const fight = scene(ruleset, 4, { terrain: { walls: [WALL] } });
      const { deeds } = fight.act({ actor: "ann", target: "bob", action: slug, override: true });
      expect(deeds[0]).toEqual({ verb: "move", who: "ann", amount: 1 });
    });

    test("is refused to someone whose movement is spent", () => {
      const fight = scene(ruleset, 5);
      const spaces = left(fight);
      fight.move("ann", [0, -1], ...Array.from({ length: spaces - 1 }, (_, step) => [0, -(step % 2)]));
      expect(refusal(fight, slug)).toMatch(/no movement is left/);
    });

    test("is never refused with no map", () => {
      expect(refusal(scene(ruleset, null), slug)).toBeNull();
    });
  });

  test("a run pays double for rough ground, and so falls short", () => {
    const mud = (last) => ({ terrain: { rough: [{ polygon: outline([1, -2], [last, 2]), cost: 2 }] } });
    const fight = scene(ruleset, 4, mud(1));
    annUses(fight, "charge");
    expect([squareOf(fight, "ann"), spent(fight, "ann", "round:moved")]).toEqual([[3, 0], 4]);
    expect(refusal(scene(ruleset, 5), "charge")).toBeNull();
    expect(refusal(scene(ruleset, 5, mud(4)), "charge")).toMatch(/^The run/);
  });

  test("a charge that someone stands in the way of is too short", () => {
    const others = [fighter("cat", { at: [3, 0], side: "ann" })];
    expect(refusal(scene(ruleset, 4, { others }), "charge")).toBe("The run-up is too short (spaces: 2 of 3).");
  });

  test("a walk just before is a run-up, but not once another action has followed it, and footwork never is", () => {
    const fight = scene(ruleset, 2);
    fight.move("ann", [1, 0]);
    expect(refusal(fight, "bull-rush")).toBeNull();
    fight.act({ actor: "ann", target: "bob", weapon: "rapier" });
    expect(refusal(fight, "bull-rush")).toMatch(/run-up is too short/);
    const standing = scene(ruleset, 1);
    annUses(standing, "disengage");
    expect(refusal(standing, "bull-rush")).toMatch(/run-up is too short/);
  });

  test.each(["bull-rush", "rushing-attack"])("%s provokes a foe who sees it coming", (slug) => {
    const provoked = (bob) => offerNamed(annUses(scene(ruleset, 3, { bob }), slug), "Reaction attack");
    expect(provoked({ hold: ["broadsword"] }).declaration).toMatchObject({ actor: "bob", target: "ann" });
    expect(provoked({ hold: ["broadsword"], faces: [9, 0] })).toBeUndefined();
  });

  test("no shipped action strikes in melee from 60 ft, while a plain strike is only warned", () => {
    const striking = [...CATALOGUE.values()].filter(
      (action) => makesStrike(action) && action.triggers.includes("attack") && !KNOWN.includes(action.slug),
    );
    const ann = { items: ["punching", "headbutt", ...striking.map(({ slug }) => slug)] };
    const fight = scene(ruleset, 12, { ann });
    const open = [...striking.map(({ slug }) => slug), "spin-kick"].filter((slug) => !refusal(fight, slug));
    expect(open.filter((slug) => slug !== "weapon-throw")).toEqual([]);
    expect(adviceIn(fight.act({ actor: "ann", target: "bob", weapon: "rapier" }))).toEqual([
      expect.stringMatching(/^The target is 60 ft away/),
    ]);
  });

  test("Quickdraw is refused if the blow that follows the draw could not reach", () => {
    const ann = { hold: [], items: ["quickdraw", "rapier"] };
    expect(refusal(scene(ruleset, 1, { ann }), "quickdraw")).toBeNull();
    expect(refusal(scene(ruleset, 5, { ann }), "quickdraw")).toMatch(/25 ft away/);
  });

  test("Close In and Disengage need a space of movement", () => {
    const fight = scene(ruleset, 1);
    fight.act({ actor: "ann", steps: [{ do: "pay", spaces: { of: "moveLeft" } }] });
    expect([left(fight), refusal(fight, "close-in"), refusal(fight, "disengage")]).toEqual([
      0,
      "Needs movement left (spaces: 1).",
      "Needs movement left (spaces: 1).",
    ]);
  });

  describe("a home-made action", () => {
    const run = { do: "move", way: "toward", by: 4, provokes: true };

    test("that runs is paid for, and refused if it falls short", () => {
      const fight = scene(ruleset, 3, { ann: homeMade([run]) });
      annUses(fight, "mine");
      expect([squareOf(fight, "ann"), spent(fight, "ann", "round:moved")]).toEqual([[2, 0], 2]);
      expect(refusal(scene(ruleset, 10, { ann: homeMade([run]) }), "mine")).toMatch(/^The run ends/);
    });

    test("that leaps without running pays nothing, but must still reach", () => {
      const ann = homeMade([{ do: "move", way: "toward", by: 8 }]);
      const fight = scene(ruleset, 9, { ann });
      annUses(fight, "mine");
      expect([squareOf(fight, "ann"), spent(fight, "ann", "round:moved")]).toEqual([[8, 0], 0]);
      expect(refusal(scene(ruleset, 13, { ann }), "mine")).toMatch(/^The run ends 25 ft/);
    });

    test("that might reach, if a contest is won, has the benefit of the doubt", () => {
      const haul = { do: "move", on: "foe", way: "toward", by: 5, when: { won: true } };
      const ann = homeMade([{ do: "contest", with: "strength", against: "strength" }, haul]);
      expect(refusal(scene(ruleset, 6, { ann }), "mine")).toBeNull();
      expect(refusal(scene(ruleset, 12, { ann }), "mine")).toMatch(/ft away/);
    });
  });

  describe("Cat Stance", () => {
    const readied = (bob) => {
      const fight = scene(ruleset, 6, { ann: { hold: ["spear"] }, bob });
      annUses(fight, "cat-stance");
      return fight;
    };
    const isKept = (fight) => "stance" in fight.get("ann").state.effects;

    test("outlasts one step in a round, and not a second", () => {
      const fight = readied();
      fight.move("ann", [0, 1]);
      fight.nextRound();
      fight.move("ann", [0, 0]);
      expect(isKept(fight)).toBe(true);
      fight.move("ann", [0, 1]);
      expect(isKept(fight)).toBe(false);
    });

    test("ends with any kick", () => {
      const fight = readied({ at: [1, 0] });
      fight.act({ actor: "ann", target: "bob", weapon: "kick" });
      expect(isKept(fight)).toBe(false);
    });

    test("kicks when the foe comes adjacent in front, and not at the spear's reach", () => {
      const fight = readied();
      expect(offerNamed(fight.move("bob", [2, 0]), "Cat Stance")).toBeUndefined();
      expect(offerNamed(fight.move("bob", [1, 0]), "Cat Stance")).toBeDefined();
      expect(offerNamed(fight.move("bob", [1, 1]), "Cat Stance")).toBeUndefined();
      expect(offerNamed(readied({ at: [0, 1] }).move("bob", [1, 1]), "Cat Stance")).toBeDefined();
    });

    test("meets a foe who runs on where they passed, and takes no more movement", () => {
      const fight = readied({ at: [3, 1] });
      const before = fight.get("ann").state.tallies["round:moved"];
      const played = fight.take(offerNamed(fight.move("bob", [1, 1], [1, 6]), "Cat Stance"));
      expect([played.strike.weapon, adviceIn(played)]).toEqual(["Kick", []]);
      expect(fight.get("ann").state.tallies["round:moved"]).toBe(before);
    });
  });

  test("Arrow Melee waits for the foe to come adjacent, whatever the archer's reach", () => {
    const ann = { hold: ["longbow", "longbow"], items: ["arrow", "arrow-melee"], bodyReach: 5 };
    expect(offerNamed(scene(ruleset, 6, { ann }).move("bob", [1, 0]), "Arrow melee")).toBeDefined();
  });

  describe("Covering Fire", () => {
    const ann = { hold: ["war-dart"], skills: { throwing: 90, archery: 90 }, items: ["covering-fire"] };
    const range = ruleset === "pool" ? 7 : 20;
    const covering = (column, terrain) => {
      const fight = scene(ruleset, column, { ann, terrain });
      annUses(fight, "covering-fire");
      return fight;
    };

    test("is refused beyond the weapon's range", () => {
      expect(refusal(scene(ruleset, range, { ann }), "covering-fire")).toBeNull();
      expect(refusal(scene(ruleset, range + 1, { ann }), "covering-fire")).toMatch(/beyond your weapon's range/);
    });

    test("gives no shot into the part of the area that is out of range or behind a wall", () => {
      const shot = (fight, to) => offerNamed(fight.move("bob", to), "Covering Shot");
      expect(shot(covering(range), [range + 2, 0])).toBeUndefined();
      expect(shot(covering(range), [range - 1, 0])).toBeDefined();
      expect(shot(covering(5, { walls: [{ ...WALL, ward: true }] }), [4, 0])).toBeUndefined();
    });

    test("follows the way that the foe really took", () => {
      const fight = covering(5);
      fight.run((exchange) => exchange.change({ kind: "move", who: "bob", dx: 40, dy: 0, turn: 0 }));
      expect(offerNamed(fight.move("bob", [7, 0], [13, 1]), "Covering Shot")).toBeDefined();
    });
  });

  test("the prone dodge only with Ground Fighting, unless the ruleset has its own price for it", () => {
    const dodge = (items) => {
      const ann = { ...lying("prone"), items: ["slip", ...items], proficiencies: ["acrobatics"] };
      const fight = scene(ruleset, 1, { ann });
      fight.act({ actor: "bob", target: "ann", weapon: "punch" });
      return fight.asked.response?.options.some(({ kind, blocked }) => kind === "dodge" && !blocked) ?? false;
    };
    expect([dodge([]), dodge(["ground-fighting"])]).toEqual([["percentile", "mastery"].includes(ruleset), true]);
  });
});

test("an action picks a mode that reaches over a harder one that does not", () => {
  const reaching = { ...shipped("dagger", { length: 9 }), _id: "whip", name: "Whip" };
  const fight = scene("edge", 2, {
    ann: { hold: ["hand-axe"], items: [reaching], state: { hands: { rightArm: "hand-axe", leftArm: "whip" } } },
  });
  expect(annUses(fight, "sweep").strike.weapon).toBe("Whip");
});

test("a distance that the table has stated is warned of, and not refused", () => {
  const played = scene("edge", null).act({ actor: "ann", target: "bob", action: "sweep", situation: { distance: 45 } });
  expect(adviceIn(played)).toEqual([expect.stringMatching(/45 ft away/)]);
});

test("a Bull Rush pushes no farther than the rusher can still move", () => {
  const fight = scene("edge", 6, { ann: { attributes: { strength: 18 } } });
  annUses(fight, "bull-rush", { contest: [20] });
  expect([squareOf(fight, "ann"), squareOf(fight, "bob"), left(fight)]).toEqual([[6, 0], [7, 0], 0]);
});

test("a mounted charge goes as far as the mount can, on the mount's movement", () => {
  const horse = fighter("horse", { at: [0, 1], side: "ann", size: "large", overrides: { mastery: { move: 10 } } });
  const fight = scene("mastery", 10, { others: [horse] });
  fight.act({ actor: "ann", target: "horse", action: "mount", cost: "free" });
  expect(adviceIn(annUses(fight, "charge"))).toEqual([]);
  expect([squareOf(fight, "horse")[0], spent(fight, "horse", "round:moved")]).toEqual([9, 9]);
});

test("Trip reaches as far as a leg or a weapon that trips, and the foe falls the way that they were going", () => {
  const passing = (weapon, row) => scene("edge", 4, { ann: { hold: [weapon] }, bob: { at: [4, row] } });
  expect(offerNamed(passing("spear", 2).move("bob", [-2, 2]), "Trip")).toBeUndefined();
  const fight = scene("edge", 4, { bob: { at: [2, 4] } });
  fight.take(offerNamed(fight.move("bob", [2, 1], [-1, 1]), "Trip"), { contest: [19] });
  expect(squareOf(fight, "bob")).toEqual([0, 1]);
});

test("on any grid, a run that is allowed crosses no wall, ends in reach, and takes no more than was left", () => {
  const grids = [
    ...["equal", "alternating", "exact", "double"].map((diagonals) => ({ ...SQUARES, diagonals })),
    ...["hexRows", "hexColumns", "gridless"].map((type) => ({ ...SQUARES, type })),
  ];
  const offset = fc.integer({ min: -5, max: 5 });
  const choices = [Object.keys(FIGURES), RUNS, grids].map((each) => fc.constantFrom(...each));
  let allowed = 0;
  const property = fc.property(...choices, offset, offset, (ruleset, slug, grid, along, across) => {
    fc.pre(along !== 0 || across !== 0);
    const terrain = {
      walls: [wall([1.4, -1.4], [1.4, 0.4])],
      rough: [{ polygon: outline([-2, -9], [-2, 9]), cost: 2 }],
    };
    const fight = scene(ruleset, 0, { terrain });
    const [first, second] = stepsOn(grid);
    const [dx, dy] = ["x", "y"].map((axis) => first[axis] * along + second[axis] * across);
    fight.scene.grid = grid;
    fight.run((exchange) => exchange.change({ kind: "move", who: "bob", dx, dy, turn: 0 }));
    if (refusal(fight, slug)) return;
    allowed += 1;
    const [start, movement] = [fight.get("ann").position, left(fight)];
    const { log, changes } = annUses(fight, slug);
    const run = changes.find(({ kind, who, turn }) => kind === "move" && who === "ann" && !turn);
    const warned = log.filter(({ kind, text }) => kind === "advice" && text.key !== "Advice.TotalCover");
    expect(warned.map(({ text }) => english(text))).toEqual([]);
    expect(spent(fight, "ann", "round:moved")).toBeLessThanOrEqual(movement);
    if (run)
      expect(spaceIn(fight.scene).path(start, { ...start, x: run.dx, y: run.dy }).feet).toBeLessThan(movement * 5 + 5);
  });
  fc.assert(property, { seed: 13, numRuns: 250 });
  expect(allowed).toBeGreaterThan(50);
});
