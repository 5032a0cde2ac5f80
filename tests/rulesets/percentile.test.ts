import { describe, expect, test } from "vitest";
import { allowancesOf } from "../../module/rules/engine/budget.ts";
import { holdContest } from "../../module/rules/engine/contest.ts";
import { weaponModesOf } from "../../module/rules/engine/weapon-modes.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

const CUT = { actor: "a", target: "b", weapon: "broadsword", mode: "cut" };
const SHOT = { actor: "a", target: "b", weapon: "longbow", mode: "shoot" };
const SKILLS = { melee: 50, dodge: 50, archery: 50, throwing: 50 };
const ARCHER = { hold: ["longbow", "longbow"], items: ["arrow"] };
/** A roll for each level against a mastery of 50. */
const ROLL = { "-1": 90, 0: 91, 1: 21, 2: 20 };
/** The left calf, which is too far from anything vital for a light cut to shock. */
const CALF = { zone: [10], part: [2], location: [60], impact: [1] };

function duel(a = {}, b = {}, ...others) {
  const armed = { skills: SKILLS, hold: ["broadsword"], hero: true };
  return new Fight("percentile", [fighter("a", { ...armed, ...a }), fighter("b", { ...armed, ...b }), ...others]);
}

function sumOf({ log }, label) {
  const { parts } = log.find((entry) => entry.kind === "sum" && english(entry.label) === label);
  return Object.fromEntries(parts.map((part) => [english(part.label), part.value]));
}

function woundsOf(fight, id) {
  return Object.values(fight.get(id).state.wounds);
}

function itemOf(fight, id, slug) {
  const { weapons, projectiles } = fight.get(id);
  return [...weapons, ...projectiles].find((item) => item.id === slug);
}

describe("every pairing of outcomes", () => {
  const levels = [-1, 0, 1, 2];
  const pairs = levels.flatMap((attack) => levels.map((defense) => [attack, defense]));
  const lands = {
    block: (attack, defense) => attack > defense,
    // The defender's roll is made the higher, so a tie is theirs.
    dodge: (attack, defense) => attack > defense,
    counterstrike: (attack, defense) => attack >= defense,
  };

  describe.each(Object.keys(lands))("%s", (response) => {
    test.each(pairs)("level %i against %i", (attack, defense) => {
      const fight = duel();
      const before = fight.scene.fighters;
      const played = fight.act(CUT, { attack: [ROLL[attack]], defense: [ROLL[defense] + 5] }, { response });
      const hit = attack > 0 && lands[response](attack, defense);
      expect(played.strike.verdict).toMatchObject({
        hit,
        turned: attack > 0 && !hit,
        attackLevel: attack,
        defenseLevel: defense,
        breakCheck: response === "block" && attack > 0 && attack === defense,
      });
      expect(woundsOf(fight, "b")).toHaveLength(Number(hit));
      expect(woundsOf(fight, "a")).toHaveLength(Number(response === "counterstrike" && defense > 0));
      expect(played.log.filter((entry) => entry.main)).toHaveLength(2);
      fight.undo(played);
      expect(fight.scene.fighters).toEqual(before);
    });
  });

  test("a dodge that ties in roll and mastery goes to d10s", () => {
    const dice = { attack: [21], defense: [21] };
    expect(duel().act(CUT, { ...dice, tie: [4, 4, 7, 2] }, { response: "dodge" }).strike.verdict.hit).toBe(true);
    expect(duel().act(CUT, { ...dice, tie: [2, 7] }, { response: "dodge" }).strike.verdict.hit).toBe(false);
  });
});

describe("defences", () => {
  const blocked = (fight) => fight.asked.response.options.filter((option) => option.blocked).map(({ id }) => id);

  test("a block uses the shield, and names each modifier", () => {
    const b = { hold: ["broadsword", "round-shield"], at: [1, 0], state: { conditions: { prone: { level: 1 } } } };
    const fight = duel({ at: [0, 0] }, b, fighter("c", { side: "a", at: [2, 0] }));
    const played = fight.act(CUT, { attack: [91], defense: [91] }, { response: "block" });
    expect(sumOf(played, "Block")).toEqual({ Melee: 50, "Round Shield": 10, "Prone or seated": -20, Outnumbered: -10 });
    expect(fight.asked.response.options.map(({ id }) => id)).toEqual([
      "block",
      "block:broadsword",
      "dodge",
      "counterstrike",
      "none",
    ]);
  });

  test("from the rear is +20 and cannot be blocked", () => {
    const fight = duel({ at: [0, 0] }, { at: [1, 0], faces: [2, 0] });
    expect(sumOf(fight.act(CUT, { attack: [91] }), "Attack")).toEqual({ Melee: 50, "From the rear": 20 });
    expect(blocked(fight)).toEqual(["block"]);
  });

  test("an arrow meets only a shield or a dodge", () => {
    const fight = duel({ ...ARCHER, at: [0, 0] }, { at: [9, 0] });
    fight.act(SHOT, { attack: [91] });
    expect(blocked(fight)).toEqual(["block", "counterstrike"]);
  });

  test("a combined action leaves no counterstrike", () => {
    const fight = duel();
    fight.act({ ...CUT, actor: "b", target: "a", cost: "combined" }, { attack: [91] });
    fight.act(CUT, { attack: [91] });
    expect(blocked(fight)).toEqual(["counterstrike"]);
    expect(allowancesOf(fight.scene, fight.get("b")).map(({ left }) => left)).toEqual([0, 0, 0]);
  });

  test("a counterstrike lands even as its maker dies", () => {
    const fight = duel({ attributes: { strength: 40 } });
    const dice = { attack: [21], defense: [21], zone: [1], location: [1], impact: [10], "counter-impact": [1] };
    fight.act(CUT, dice, { response: "counterstrike" });
    expect(fight.conditions("b")).toContain("dead");
    expect(woundsOf(fight, "a")).toHaveLength(1);
  });

  test.each([
    [[4, 4, 4], 0],
    [[4, 4, 5], 12],
  ])("a tied block with %j on 3d6 wears the sword by %i", (breakage, wear) => {
    const fight = duel();
    fight.act(CUT, { attack: [21], defense: [21], breakage }, { response: "block" });
    expect(itemOf(fight, "b", "broadsword").wear).toBe(wear);
  });

  test("a limb that ties takes the blow at −2", () => {
    const fight = duel({}, { hold: [], items: ["punch"] });
    const { strike } = fight.act(CUT, { attack: [21], defense: [21], impact: [2] }, { response: "block" });
    expect(strike.blow).toMatchObject({ part: "rightArm", amount: 3 });
  });

  test("a halved defence keeps half its mastery, and a forced blow lands", () => {
    const steps = [
      { at: "attack", do: "halve", defense: "dodge" },
      { at: "rolled", do: "land" },
    ];
    const played = duel().act({ ...CUT, steps }, { attack: [21], defense: [20] }, { response: "dodge" });
    expect(sumOf(played, "Dodge")).toEqual({ Dodge: 50, Halved: -25 });
    expect(played.strike.verdict).toMatchObject({ hit: true, turned: true });
  });
});

describe("tactical advantages", () => {
  test("are proposed as impact, and can be changed afterwards", () => {
    const fight = duel();
    expect(fight.act(CUT, { attack: [20], ...CALF }).strike.blow.amount).toBe(4 + 5);
    expect(fight.asked.advantage).toMatchObject({ proposal: "impact", revisable: true });
  });

  test("precision picks between two zone dice", () => {
    const played = duel().act(CUT, { attack: [20], zone: [12, 1] }, { advantage: "precision" });
    expect(played.strike.blow.part).toBe("head");
  });

  test("action offers one free attack, once a round", () => {
    const fight = duel();
    const [offer] = fight.act(CUT, { attack: [20], ...CALF }, { advantage: "action" }).offers;
    expect(offer).toMatchObject({ cost: "free", declaration: { actor: "a", target: "b" } });
    fight.take(offer, { attack: [20] });
    expect(fight.asked.advantage.options.map(({ id }) => id)).not.toContain("action");
  });

  test("an archer's extra attack is another shot, and one who is outreached cannot choose it", () => {
    const shooting = duel({ ...ARCHER, at: [0, 0] }, { at: [20, 0] });
    const [offer] = shooting.act(SHOT, { attack: [5], ...CALF }, { response: "none", advantage: "action" }).offers;
    expect(offer.declaration.mode).toBe("shoot");
    const options = (column) => {
      const fight = duel({ hold: ["pike", "pike"], at: [0, 0] }, { at: [column, 0] });
      fight.act({ ...CUT, weapon: "pike", mode: "thrust" }, { attack: [91], defense: [20] }, { response: "dodge" });
      return fight.asked.advantage?.options.some(({ id }) => id === "action") ?? false;
    };
    expect([1, 2].map(options)).toEqual([true, false]);
  });

  test("a defender's setup is +10 on the next test against that foe only", () => {
    const fight = duel({}, {}, fighter("c"));
    fight.act(CUT, { attack: [91], defense: [20] }, { response: "block" });
    const attack = (target) => sumOf(fight.act({ ...CUT, actor: "b", target }, { attack: [91] }), "Attack");
    expect([attack("c"), attack("a"), attack("a")]).toEqual([{ Melee: 50 }, { Melee: 50, Setup: 10 }, { Melee: 50 }]);
  });
});

describe("mishaps", () => {
  test("a fumble drops the weapon unless Dexterity holds", () => {
    const fight = duel();
    fight.act(CUT, { attack: [90], fumble: [11] });
    expect(itemOf(fight, "a", "broadsword").dropped).toBe(0);
    fight.act(CUT, { attack: [90], fumble: [91] });
    expect(itemOf(fight, "a", "broadsword").dropped).toBe(1);
  });

  test("a defender can stumble too", () => {
    const fight = duel();
    fight.act(CUT, { attack: [91], defense: [85], stumble: [91] }, { response: "dodge" });
    expect(fight.conditions("b")).toEqual(["prone"]);
  });

  test("a misfire spoils the arrow", () => {
    const fight = duel(ARCHER);
    const { quantity } = itemOf(fight, "a", "arrow");
    fight.act(SHOT, { attack: [85] });
    expect(itemOf(fight, "a", "arrow")).toMatchObject({ quantity: quantity - 1, dropped: 0 });
  });
});

describe("missiles", () => {
  test("a heavy draw and a volley are named, and a volley is not aimed", () => {
    const fight = duel({ ...ARCHER, attributes: { strength: 9 } });
    const played = fight.act({ ...SHOT, aim: "head", situation: { distance: 300 } }, { attack: [11], zone: [15] });
    expect(sumOf(played, "Attack")).toEqual({ Archery: 50, "Draw too heavy": -10, Volley: -20 });
    expect(played.strike.blow.part).toMatch(/Leg$/);
  });

  test("a stated spread is one size smaller at point blank", () => {
    const { modes } = shipped("spear").system;
    const spear = shipped("spear", { modes: { throw: { ...modes.throw, spread: 6 } } });
    const intent = { ...CUT, weapon: "spear", mode: "throw", aim: "head", situation: { distance: 10 } };
    expect(() => duel({ items: [spear], hold: ["spear"] }).act(intent, { attack: [21], zone: [5] })).toThrow(/d4/);
  });

  test("a shot past the longest volley is refused", () => {
    expect(() => duel(ARCHER).act({ ...SHOT, situation: { distance: 841 } })).toThrow(/tooFar/);
  });
});

describe("bodies", () => {
  test("the result names the wound and its place", () => {
    expect(duel().act(CUT, { attack: [21], ...CALF }).told).toContain(
      "b takes a minor edged wound (level 1) to the left calf.",
    );
  });

  test("armour counts only where it is worn, unless it is waived", () => {
    const chest = { attack: [21], zone: [6], location: [1], impact: [7] };
    const mailed = () => duel({}, { items: ["mail-shirt"] });
    expect(mailed().act(CUT, chest).strike.blow.amount).toBe(2);
    expect(mailed().act(CUT, { attack: [21], ...CALF }).strike.blow.amount).toBe(4);
    const steps = [{ at: "attack", do: "waive", rule: "armor" }];
    expect(mailed().act({ ...CUT, steps }, chest).strike.blow.amount).toBe(10);
  });

  test("a blow aimed at a snake's arm lands on the snake", () => {
    const fight = duel({}, { bodyPlan: "serpent", hold: [] });
    const played = fight.act({ ...CUT, aim: "arms" }, { attack: [21], zone: [5] });
    expect(played.strike.blow.part).toBe("coils");
    expect(played.log.some(({ kind }) => kind === "advice")).toBe(true);
    fight.act({ actor: "a", target: "b", steps: [{ do: "hurt", by: 1, part: "arm" }] });
    expect(woundsOf(fight, "b")).toHaveLength(2);
  });

  test("a blank actor can dodge, be wounded and take a turn", () => {
    const fight = new Fight("percentile", [fighter("a", { hold: ["broadsword"] }), fighter("b")]);
    fight.act(CUT, { attack: [21], defense: [91], ...CALF }, { response: "dodge" });
    fight.nextTurn();
    expect([fight.health("b"), fight.encounter.order.length]).toEqual([4, 2]);
  });

  test("a strike at nobody changes nobody", () => {
    const played = duel().act({ ...CUT, target: null }, { attack: [20] });
    expect(played.strike.verdict.hit).toBe(true);
    expect(played.changes.every(({ who }) => who === "a")).toBe(true);
  });
});

describe("Press, Trip and Grab", () => {
  function wrestle(action, strength, { attack = [21], ...dice } = {}, choices = {}) {
    const fight = duel({ hold: [], items: ["punch"], at: [0, 0], attributes: { strength } }, { at: [1, 0] });
    fight.act({ actor: "a", target: "b", action }, { attack, strength: [3], "strength-resist": [3], ...dice }, choices);
    expect(woundsOf(fight, "b")).toEqual([]);
    return fight;
  }

  test.each([
    ["press-back", 10, {}, 0, false],
    ["press-back", 11, {}, 5, false],
    ["press-back", 15, { stumble: [91] }, 5, true],
    ["press-back", 20, {}, 10, true],
    ["press-back", 18, { attack: [20] }, 10, true],
    ["trip-up", 11, {}, 0, true],
    ["trip-up", 11, { attack: [20] }, 5, true],
  ])("%s with Strength %i and %j", (action, strength, dice, feet, prone) => {
    const fight = wrestle(action, strength, dice);
    expect([fight.get("b").position.x - 5, fight.conditions("b").includes("prone")]).toEqual([feet, prone]);
  });

  test("a grab takes the weapon or holds the arm", () => {
    const taken = wrestle("grab", 11);
    expect(itemOf(taken, "a", taken.get("a").state.hands.rightArm).name).toBe("Broadsword");
    expect(itemOf(taken, "b", "broadsword").quantity).toBe(0);
    const held = wrestle("grab", 11, {}, { grab: "rightArm" });
    expect(held.conditions("b")).toEqual(["grappled"]);
    expect(() => held.act({ ...CUT, actor: "b", target: "a" })).toThrow(/UselessHand/);
  });
});

describe("contests and turns", () => {
  const contest = (sketch, dice) =>
    duel().run((exchange) => holdContest(exchange, { label: "Try", actor: "a", ability: "strength", ...sketch }), dice)
      .result;

  test("a tie defends, and a level is a degree", () => {
    expect(contest({ foe: "b" }, { contest: [41], "contest-resist": [11] }).won).toBe(false);
    expect(contest({ foe: "b" }, { contest: [40], "contest-resist": [91] })).toMatchObject({ won: true, degrees: 2 });
  });

  test("each point of difficulty above 10 is −5", () => {
    expect([39, 41].map((roll) => contest({ difficulty: 12 }, { contest: [roll] }).won)).toEqual([true, false]);
  });

  test("order is by Initiative, then Agility", () => {
    const fight = duel({}, { attributes: { agility: 12 } }, fighter("c", { skills: { initiative: 60 } }));
    fight.nextTurn();
    expect(fight.encounter.order.map((turn) => turn.fighter)).toEqual(["c", "b", "a"]);
  });

  test("a mode's button shows the chance and the impact with Strength", () => {
    const fight = duel({ hold: [null, "broadsword"], attributes: { strength: 16 } });
    const readouts = fight.scene.ruleset.describeArm(fight.get("a"), weaponModesOf(fight.get("a"))[0]);
    expect(readouts.map(({ value }) => english(value))).toEqual(["40%", "1d10+5 edged"]);
  });
});
