import { describe, expect, test } from "vitest";
import { drop, putAway, seize, wield } from "../../module/rules/engine/handling.ts";
import { actionMenu, strikeMenu } from "../../module/rules/engine/menu.ts";
import { rulesets } from "../../module/rules/index.ts";
import { relationsOf } from "../../module/rules/model/relations.ts";
import { handlingMoves } from "../../module/rules/tactics/legal-moves.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

const GEAR = ["punch", "buckler", "dagger", "maul"];

/** "a" stands between "b" and "c", and takes hold of "b". */
function holding(kind, a = {}, { b = {}, ruleset = "edge", ...step } = {}) {
  const fight = new Fight(ruleset, [
    fighter("a", { hold: ["broadsword"], at: [0, 0], ...a, items: [...GEAR, ...(a.items ?? [])] }),
    fighter("b", { at: [1, 0], items: ["punch"], ...b }),
    fighter("c", { at: [0, 1], hold: ["mace"] }),
  ]);
  fight.act({ actor: "a", target: "b", steps: [{ do: "relate", kind, control: "self", ...step }] });
  return fight;
}

const holds = (fight) => relationsOf(fight.scene, "a").map(({ partner }) => partner);
const take = (fight, item, parts?) => fight.run((exchange) => wield(exchange, "a", item, parts));
const hands = (fight) => fight.get("a").state.hands;

function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    return english(error.reason);
  }
  return null;
}

function obstacle(fight, who, slug, target) {
  const { blocked } = actionMenu(fight.scene, fight.get(who), target).find(({ action }) => action.slug === slug);
  return blocked && english(blocked);
}

function canStrike(fight, id) {
  return strikeMenu(fight.scene, fight.get("a")).some(({ weapon, blocked }) => weapon.id === id && !blocked);
}

describe("a grapple takes a hand", () => {
  test.each(rulesets().map(({ id }) => id))(
    "under %s, a shield or a second hand on the sword is refused",
    (ruleset) => {
      const fight = holding("grapple", {}, { ruleset });
      const attempts = [["buckler"], ["buckler", ["leftArm"]], ["maul"], ["broadsword", ["rightArm", "leftArm"]]];
      for (const [item, parts] of attempts)
        expect(refusal(() => take(fight, item, parts))).toBe(
          "a needs that hand to keep hold of b. End the grapple first.",
        );
      expect([hands(fight), holds(fight)]).toEqual([{ rightArm: "broadsword" }, ["b"]]);
    },
  );

  test("the other hand can change weapons, and the two can change places", () => {
    const fight = holding("grapple");
    take(fight, "dagger");
    expect(hands(fight)).toEqual({ rightArm: "dagger" });
    take(fight, "dagger", ["leftArm"]);
    expect([hands(fight), holds(fight)]).toEqual([{ leftArm: "dagger" }, ["b"]]);
  });

  test("that hand cannot punch, catch, or grapple another", () => {
    const fight = holding("grapple");
    expect([canStrike(fight, "punch"), canStrike(holding("grapple", { hold: [] }), "punch")]).toEqual([false, true]);
    expect(obstacle(fight, "a", "grapple", "c")).toMatch(/free hands/);
    fight.run((exchange) => seize(exchange, "a", "c", fight.get("c").weapons[0]));
    expect([hands(fight), fight.get("c").weapons[0].dropped]).toEqual([{ rightArm: "broadsword" }, 1]);
  });

  test("if it is filled behind the rules' back, the hold ends, and undo brings both back", () => {
    const fight = holding("grapple", {}, { stage: "pinned" });
    const played = fight.run((exchange) =>
      exchange.change({ kind: "hands", who: "a", key: "leftArm", value: "buckler" }),
    );
    expect([holds(fight), fight.conditions("b")]).toEqual([[], []]);
    fight.undo(played);
    expect([holds(fight), fight.conditions("b").toSorted()]).toEqual([["b"], ["grappled", "pinned"]]);
  });

  test("if it is locked by another foe, the hold ends", () => {
    const fight = holding("grapple", { hold: [null, "dagger"] });
    fight.run((exchange) => putAway(exchange, "c", "mace"));
    const { told } = fight.act({
      actor: "c",
      target: "a",
      steps: [{ do: "relate", kind: "grapple", control: "self", locks: "arm" }],
    });
    expect(told).toContain("a has no hand left to hold b, and lets go.");
    expect(refusal(() => take(fight, "buckler", ["rightArm"]))).toBe("No hand can hold it.");
  });

  test("one whose hands are full cannot take control", () => {
    const controlling = (hold) => obstacle(holding("grapple", {}, { b: { hold } }), "b", "take-control", "a");
    expect([controlling(["mace", "buckler"]), controlling(["mace"])]).toEqual([
      "Needs a free hand to hold the foe with.",
      null,
    ]);
  });

  test("under Opposed d100, each limb takes a hand, and teeth take none", () => {
    const grab = (fight, weapon, limb) =>
      fight.act(
        { actor: "a", target: "b", action: "grab", weapon },
        { attack: [11], strength: [6], "strength-resist": [1] },
        { grab: limb },
      );
    const start = (hold) => new Fight("percentile", [fighter("a", { hold, items: [...GEAR, "bite"] }), fighter("b")]);
    const bare = start([]);
    grab(bare, "punch", "leftArm");
    grab(bare, "punch", "rightArm");
    expect(refusal(() => take(bare, "dagger"))).toMatch(/keep hold/);
    const biter = start(["dagger", "buckler"]);
    grab(biter, "bite", "leftArm");
    expect(holds(biter)).toEqual(["b"]);
  });

  test("a creature without hands holds on", () => {
    expect(holds(holding("grapple", { hold: [], bodyPlan: "quadruped" }))).toEqual(["b"]);
  });
});

describe("a net that is round a foe", () => {
  const netting = () => holding("net", { hold: ["net", "dagger"] });

  test("cannot be put away, replaced or swung", () => {
    const fight = netting();
    expect(refusal(() => fight.run((exchange) => putAway(exchange, "a", "net")))).toMatch(/net is round b/);
    expect(refusal(() => take(fight, "maul"))).toMatch(/net is round b/);
    expect([canStrike(fight, "net"), canStrike(fight, "dagger")]).toEqual([false, true]);
  });

  test("holds nobody once it is dropped, and only one foe at a time", () => {
    const [dropped, recast] = [netting(), netting()];
    dropped.run((exchange) =>
      drop(
        exchange,
        "a",
        dropped.get("a").weapons.find(({ id }) => id === "net"),
      ),
    );
    recast.act({ actor: "a", target: "c", steps: [{ do: "relate", kind: "net", control: "self" }] });
    expect([holds(dropped), holds(recast), recast.conditions("b")]).toEqual([[], ["c"], []]);
  });
});

describe("a bind", () => {
  const armed = { b: { hold: ["rapier"] } };

  test("is not left by sheathing the weapon or drawing another in its place", () => {
    const fight = holding("bind", {}, armed);
    expect(refusal(() => fight.run((exchange) => putAway(exchange, "a", "broadsword")))).toMatch(/caught in a bind/);
    expect(refusal(() => take(fight, "dagger", ["rightArm"]))).toMatch(/caught in a bind/);
    take(fight, "dagger");
    expect([hands(fight), holds(fight)]).toEqual([{ rightArm: "broadsword", leftArm: "dagger" }, ["b"]]);
  });

  test("made with bare hands ends when one of them is filled", () => {
    const fight = holding("bind", { hold: [] }, armed);
    expect(holds(fight)).toEqual(["b"]);
    take(fight, "dagger");
    expect(holds(fight)).toEqual([]);
  });
});

test.each([
  ["grapple", ["broadsword"]],
  ["net", ["net"]],
  ["bind", ["broadsword"]],
])("in a %s, every change of weapon that is listed as legal is allowed, and keeps the hold", (kind, hold) => {
  const start = () => holding(kind, { hold }, { b: { hold: ["rapier"] } });
  const moves = handlingMoves(start().scene, start().get("a"));
  expect(moves.length).toBeGreaterThan(0);
  for (const { weapon, parts } of moves) {
    const fight = start();
    take(fight, weapon, parts);
    expect(holds(fight)).toEqual(["b"]);
  }
});

test("the reins take no hand, so a rider can use a weapon in both", () => {
  const fight = holding("mount", {}, { b: { size: "large" } });
  take(fight, "maul");
  expect([canStrike(fight, "maul"), holds(fight)]).toEqual([true, ["b"]]);
});

test("a weapon that asks for no hands must still be held", () => {
  const loose = shipped("mace", { modes: { crush: { minParts: 0 } } });
  expect(canStrike(new Fight("percentile", [fighter("a", { items: [loose] })]), "mace")).toBe(false);
});
