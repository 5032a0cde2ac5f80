import { describe, expect, test } from "vitest";
import { weaponModesOf } from "../../module/rules/engine/weapon-modes.ts";
import { declare, oddsOf, rulesetById, rulesets } from "../../module/rules/index.ts";
import { overallProtection } from "../../module/rules/model/coverage.ts";
import { english, Fight, fighter } from "../support/fight.ts";

const IDS = rulesets().map(({ id }) => id);
const BY_POINTS = ["edge", "mastery", "pool", "threshold"];
const TWO_HANDED = ["two-handed-sword", "two-handed-sword"];

/** The mean harm of one undefended strike with the attacker's first weapon. */
function meanHarm(ruleset, attacker, target = {}) {
  const { scene } = new Fight(ruleset, [fighter("a", { ranks: 7, ...attacker }), fighter("b", target)]);
  const [a] = scene.fighters;
  const declaration = declare(scene, a, { actor: "a", target: "b", weapon: a.weapons[0].id });
  return oddsOf(scene, declaration, { defense: "none" }).meanDamage;
}

function readouts(ruleset, sketch) {
  const one = fighter("a", sketch);
  return rulesetById(ruleset)
    .describeArm(one, weaponModesOf(one)[0])
    .map(({ value }) => (typeof value === "number" ? value : english(value)));
}

const healthOf = (ruleset, sketch) => rulesetById(ruleset).health(fighter("a", sketch)).max;

describe.each(IDS)("under %s", (ruleset) => {
  test("a two-handed sword outdoes a knife, and a knife a punch", () => {
    const knife = meanHarm(ruleset, { hold: ["knife"] });
    expect(meanHarm(ruleset, { hold: TWO_HANDED })).toBeGreaterThan(knife * 1.2);
    expect(knife).toBeGreaterThan(meanHarm(ruleset, { items: ["punch", "punching"] }) * 1.2);
  });

  test("a huge creature's club outdoes a small one's falchion, at the same Strength", () => {
    const falchion = meanHarm(ruleset, { hold: ["falchion"], size: "small" });
    expect(meanHarm(ruleset, { hold: ["club"], size: "huge" })).toBeGreaterThan(falchion);
  });

  test("tusks are a weapon, and no mere headbutt", () => {
    expect(meanHarm(ruleset, { items: ["tusks"] })).toBeGreaterThan(meanHarm(ruleset, { items: ["headbutt"] }) * 2);
  });

  test("mail over a quilt takes a fifth or more off a sword's harm", () => {
    const sword = { hold: ["broadsword"] };
    expect(meanHarm(ruleset, sword, { items: ["quilted-coat", "mail-hauberk"] })).toBeLessThan(
      meanHarm(ruleset, sword) * 0.8,
    );
  });

  test("a tie in the order of turns goes to either side, for the whole fight", () => {
    const leaders = Array.from({ length: 12 }, (_, seed) => {
      const fight = new Fight(ruleset, [fighter("a", { hero: true }), fighter("b")], { round: 0, seed });
      const leader = () => fight.run((exchange) => exchange.ruleset.startRound(exchange), dice).result[0].fighter;
      const dice = ruleset === "edge" ? { initiative: [10, 10] } : {};
      const first = leader();
      // Mastery Dice rolls for the leading side every round.
      if (ruleset !== "mastery") expect(leader()).toBe(first);
      return first;
    });
    expect(new Set(leaders)).toEqual(new Set(["a", "b"]));
  });
});

describe("size", () => {
  test.each([
    ["edge", [10, 15, 20, 50, 120]],
    ["threshold", [10, 15, 20, 50, 120]],
    ["pool", [12, 18, 25, 62, 150]],
    ["mastery", [3, 7, 7, 35, 112]],
  ])("sets health under %s", (ruleset, healths) => {
    expect(["tiny", "small", "medium", "large", "huge"].map((size) => healthOf(ruleset, { size }))).toEqual(healths);
  });

  test.each(BY_POINTS)("leaves a health that is entered under %s as it is", (ruleset) => {
    const overrides = { [ruleset]: { health: 30, endurance: 30 } };
    expect(healthOf(ruleset, { size: "huge", items: ["thick-hide"], overrides })).toBe(30);
  });

  test("adds to a throw under Opposed d100, but nothing to a bow's shot", () => {
    const harm = (size, sketch) => meanHarm("percentile", { size, ...sketch });
    const [archer, thrower] = [{ hold: ["longbow", "longbow"], items: ["arrow"] }, { hold: ["javelin"] }];
    expect(harm("huge", archer)).toBe(harm("medium", archer));
    expect(harm("huge", thrower)).toBeGreaterThan(harm("medium", thrower));
  });

  test("makes a blow harder to defend against under Opposed d100", () => {
    const dodgeAgainst = (size, own) => {
      const fight = new Fight("percentile", [fighter("a", { size, hold: ["club"] }), fighter("b", { size: own })]);
      const { log } = fight.act({ actor: "a", target: "b", weapon: "club" }, { attack: [99] }, { response: "dodge" });
      return log.find(({ kind, who }) => kind === "sum" && who === "b").total;
    };
    const dodges = [dodgeAgainst("huge", "medium"), dodgeAgainst("huge", "large"), dodgeAgainst("medium", "small")];
    expect(dodges).toEqual([10, 20, 30]);
  });
});

describe("armour", () => {
  test("counts by the trunk for half, and by the head and the limbs for a quarter each", () => {
    const overall = (...items) => overallProtection(fighter("a", { items }), "edged");
    expect([overall("thick-hide"), overall("breastplate"), overall("great-helm")]).toEqual([4, 4.4, 2.2]);
  });

  test("a hide is health under Mastery Dice", () => {
    expect(healthOf("mastery", { items: ["thick-hide"] })).toBe(7 + 33);
  });

  test.each(["edge", "threshold"])("a helm and a shield each count under %s", (ruleset) => {
    const sword = { hold: ["broadsword"] };
    for (const target of [{ items: ["steel-helm"] }, { hold: [null, "round-shield"] }])
      expect(meanHarm(ruleset, sword, target)).toBeLessThan(meanHarm(ruleset, sword));
  });

  test.each([
    ["pool", { guard: 1 }],
    ["threshold", { armorDefense: 0 }],
  ])("adds nothing under %s to a defence that is entered whole", (ruleset, stated) => {
    const [sword, overrides] = [{ hold: ["broadsword"] }, { [ruleset]: stated }];
    const armed = { overrides, items: ["mail-hauberk"], hold: ruleset === "threshold" ? [null, "kite-shield"] : [] };
    expect(meanHarm(ruleset, sword, armed)).toBe(meanHarm(ruleset, sword, { overrides }));
  });
});

describe("skill", () => {
  test.each([
    ["threshold", ["+25", "+25", "+35"]],
    ["pool", [1, 1, 4]],
  ])("with a longbow is Archery, and not Melee, under %s", (ruleset, figures) => {
    const aim = (skills) => readouts(ruleset, { hold: ["longbow", "longbow"], skills })[0];
    expect([aim({}), aim({ melee: 75 }), aim({ archery: 75 })]).toEqual(figures);
  });

  test.each([
    ["edge", ["+4", "+1"]],
    ["threshold", ["+33", "+21"]],
  ])("with a light weapon can rest on Dexterity under %s", (ruleset, figures) => {
    const attack = (weapon) => readouts(ruleset, { hold: [weapon], attributes: { dexterity: 16 } })[0];
    expect(["rapier", "broadsword"].map(attack)).toEqual(figures);
  });
});

test("under Edge d20 a 20 that a side shares gives one third action", () => {
  const band = ["a", "b", "c"].map((id, index) =>
    fighter(id, { side: "band", attributes: { dexterity: 10 + 2 * index } }),
  );
  const { told } = new Fight("edge", band, { round: 0 }).run((exchange) => exchange.ruleset.startRound(exchange), {
    initiative: [20],
  });
  expect(told).toEqual([english({ key: "Edge.ThirdAction", data: { name: "c" } })]);
});

describe.each(["edge", "mastery"])("under %s a fighter left to themselves", (ruleset) => {
  /** What is proposed against each of two blows. */
  function proposals(target) {
    const sword = { hold: ["broadsword"], overrides: { [ruleset]: { health: 1000 } } };
    const fight = new Fight(ruleset, [fighter("a", sword), fighter("b", { ...sword, ...target })]);
    const dice = ruleset === "edge" ? { attack: [5] } : {};
    const intent = { actor: "a", target: "b", weapon: "broadsword" };
    return [0, 1].map(() => {
      fight.act(intent, dice, { response: ruleset === "edge" ? "parry" : "defend" });
      return fight.asked.response.proposal !== "none";
    });
  }

  test("keeps an action for a turn that is still to come", () => expect(proposals({})).toEqual([true, false]));

  test("spends both once their turn is past", () =>
    expect(proposals({ state: { tallies: { "fight:turns": 1 } } })).toEqual([true, true]));

  test("keeps both if they tower over the attacker", () =>
    expect(proposals({ size: "large" })).toEqual([false, false]));
});

describe("under Opposed d100", () => {
  const wound = (level) => ({ part: "leftArm", location: "forearm", level, aspect: "blunt" });
  const thigh = { aspect: "blunt", part: "leftLeg", location: "thigh" };

  function struck(target, amount, dice, ...others) {
    const fight = new Fight("percentile", [fighter("a"), fighter("b", target), ...others]);
    fight.run((exchange) => exchange.ruleset.harm(exchange, "b", { ...thigh, amount }), dice);
    return fight.conditions("b");
  }

  test("earlier wounds add to shock, as far as unconsciousness", () => {
    const after = (count, more) => {
      const wounds = Object.fromEntries(Array.from({ length: count }, (_, index) => [index, wound(1)]));
      return struck({ hero: true, state: { wounds }, ...more }, 5, { shock: [99] });
    };
    const states = [after(4), after(5), after(40), after(40, { overrides: { percentile: { woundsPerShock: 0 } } })];
    expect(states.map((each) => each.filter((id) => id !== "prone"))).toEqual([[], ["stunned"], ["unconscious"], []]);
  });

  test("the stronger side is steadier, and the fearless never test morale", () => {
    const calm = { shock: [1], stumble: [1] };
    expect(struck({}, 5, { ...calm, morale: [59] })).toEqual(["withdrawing"]);
    expect(struck({}, 5, { ...calm, morale: [59] }, fighter("c", { side: "b" }))).toEqual([]);
    for (const bold of [{ attributes: { will: 14 } }, { size: "large" }])
      expect(() => struck(bold, 7, { ...calm, morale: [99] })).toThrow(/morale/);
  });
});
