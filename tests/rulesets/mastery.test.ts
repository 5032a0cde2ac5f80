import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { strikeMenu } from "../../module/rules/engine/menu.ts";
import { mastery } from "../../module/rules/rulesets/mastery/index.ts";
import { category, durability, STATS } from "../../module/rules/rulesets/mastery/stats.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";
import {
  adept,
  apLeft,
  archer,
  condition,
  CUT,
  DEFEND,
  duel,
  LOW,
  offerOf,
  SHOT,
  sides,
  suit,
  sum,
} from "../support/mastery.ts";

const withSteps = (...steps) => ({ ...CUT, steps });
const onAttack = (step) => withSteps({ at: "attack", ...step });

describe("weapons", () => {
  test.each([
    [["shortbow"], "shoot", "lightProjectile", "1d4 + 1d3", "Fast"],
    [["longbow"], "shoot", "heavyProjectile", "1d4 + 1d8", "Slow"],
    [["light-crossbow"], "shoot", "fixedProjectile", "1d4 + 3d4", "Fast"],
    [["heavy-crossbow"], "shoot", "fixedProjectile", "1d4 + 3d10", "Slow"],
    [["dagger"], "throw", "lightThrown", "1d4 + 1d3", "Fast"],
    [["spear"], "throw", "heavyThrown", "1d4 + 1d4", "Slow"],
    [["dagger"], "thrust", "lightOneHanded", "1d4 + 1d3", "Fast"],
    [["mace"], "crush", "heavyOneHanded", "1d4 + 1d4", "Moderate"],
    [["longsword"], "cut", "versatileOneHanded", "1d4 + 1d4", "Slow"],
    [["longsword", "longsword"], "cut", "versatileTwoHanded", "1d4 + 1d8", "Moderate"],
    [["maul", "maul"], "crush", "twoHandedWeapon", "1d4 + 1d10", "Slow"],
  ])("%j, %s: %s", (hold, modeId, kind, dice, speed) => {
    const who = adept("a", { hold });
    const [weapon] = who.weapons;
    const mode = weapon.modes[modeId];
    expect(category(mode, weapon, who)).toBe(kind);
    expect(mastery.describeArm(who, { weapon, modeId, mode }).map(({ value }) => english(value))).toEqual([
      dice,
      speed,
    ]);
  });

  test("every figure and choice has a name", () => {
    for (const { key, choices = [] } of Object.values(STATS).flat()) {
      expect(english({ key: `Stat.mastery.${key}` })).not.toBe("");
      for (const choice of choices) expect(english({ key: `Choice.mastery.${choice}` })).not.toBe("");
    }
  });

  test("a punch is the better of two attribute dice, alone", () => {
    const fight = duel({ hold: [], items: ["punch"], attributes: { dexterity: 15 } });
    expect(sides(fight.act({ ...CUT, weapon: "punch" }))).toEqual({ "Attribute die": 6 });
  });

  test("a person's bite is unarmed too, while fangs are a weapon", () => {
    const rolled = (weapon) => Object.keys(sides(duel({ hold: [], items: [weapon] }).act({ ...CUT, weapon })));
    expect(["bite", "fangs"].map(rolled)).toEqual([["Attribute die"], ["Attribute die", "Weapon dice"]]);
  });

  test.each([
    ["punch", "punching"],
    ["kick", "kicking"],
  ])("a trained %s adds 1, and still no mastery die", (weapon, training) => {
    const fight = duel({ tier: 7, hold: [], items: [weapon, training] });
    const played = fight.act({ ...CUT, weapon }, { attribute: [2] });
    expect([sides(played), played.strike.verdict.total]).toEqual([{ "Attribute die": 4 }, 3]);
  });

  test("an improvised weapon uses the Unskilled row", () => {
    const stool = shipped("mace", { modes: { swing: { tags: ["improvised"] } } });
    const fight = duel({ tier: 7, hold: ["mace"], items: [stool] });
    expect(sides(fight.act({ ...CUT, weapon: "mace" }))).toEqual({ "Attribute die": 4, "Weapon dice": 2 });
  });

  test.each([
    ["maul", true],
    ["longbow", true],
    ["longsword", false],
  ])("short stature and a %s in both hands", (slug, barred) => {
    const who = adept("a", { size: "small", hold: [slug, slug] });
    const [{ blocked }] = strikeMenu(new Fight("mastery", [who]).scene, who);
    expect(english(blocked ?? "").includes("short stature")).toBe(barred);
  });

  test.each([
    ["light-crossbow", {}, 1],
    ["light-crossbow", { reload: 2 }, 2],
    ["heavy-crossbow", {}, 6],
  ])("a %s with %j takes %i AP to reload", (slug, system, points) => {
    const fight = duel({ hold: [slug, slug], items: [shipped(slug, system), "bolt"] });
    fight.act({ ...CUT, weapon: slug });
    expect(fight.get("a").weapons[0].loading).toBe(points);
  });

  test("another javelin comes to hand for nothing, from its own stack or another", () => {
    const apart = duel({
      hold: ["javelin"],
      items: [{ ...shipped("javelin"), _id: "spare" }, shipped("javelin", { quantity: 1 })],
    });
    apart.act({ ...CUT, weapon: "javelin" });
    expect(apart.get("a").state.hands).toEqual({ rightArm: "spare" });
    const javelins = duel({ hold: ["javelin"], items: [shipped("javelin", { quantity: 2 })] });
    javelins.act({ ...CUT, weapon: "javelin" });
    expect([javelins.get("a").state.hands, apLeft(javelins, "a")]).toEqual([{ rightArm: "javelin" }, 1]);
  });
});

describe("styles", () => {
  test("Single Weapon adds its tier only with the other hand empty", () => {
    const total = (hold) => duel({ hold, mastery: { singleStyle: 4 } }).act(CUT, LOW).strike.verdict.total;
    expect([total(["broadsword"]), total(["broadsword", "buckler"])]).toEqual([6, 2]);
  });

  test("Two-Handed drops the lowest of one more die", () => {
    const played = duel({ hold: ["maul", "maul"] }).act({ ...CUT, weapon: "maul" }, { attribute: [1], weapon: [2, 7] });
    expect(played.strike.verdict.total).toBe(8);
  });

  test("Two-Weapon attacks with both for 1 AP", () => {
    const fight = duel({ hold: ["broadsword", "dagger"] });
    const played = fight.act(
      CUT,
      { ...LOW, "next-attribute": [4, 1], "next-weapon": [2] },
      { "next-response": "none" },
    );
    expect([played.strikes.map(({ blow }) => blow.amount), apLeft(fight, "a")]).toEqual([[2, 7], 1]);
  });

  describe("Two-Weapon strikes twice on any attack that is paid for", () => {
    const PAIR = { tier: 7, hold: ["broadsword", "dagger"], at: [0, 0] };
    const blows = ({ strikes }) => strikes.filter(({ attacker }) => attacker === "a").map(({ weapon }) => weapon);
    const BOTH = ["Broadsword", "Dagger"];
    const UNANSWERED = { "next-response": "none" };

    test("a counterattack, whose second blow is no more proactive than the first", () => {
      const fight = duel(PAIR, { at: [1, 0] });
      fight.act({ actor: "a", action: "pflug" });
      const turned = fight.act({ ...CUT, actor: "b", target: "a" }, { ...LOW, defense: [3] }, DEFEND);
      const played = fight.take(offerOf(turned, "counterattack"), LOW, UNANSWERED);
      expect([blows(played), apLeft(fight, "a")]).toEqual([BOTH, 0]);
      expect(played.told.join()).not.toContain("Impotence");
    });

    test("a reprisal", () => {
      const fight = duel(PAIR, { at: [1, 0] });
      expect(blows(fight.take(offerOf(fight.move("b", [5, 0]), "reaction-attack"), LOW, UNANSWERED))).toEqual(BOTH);
    });

    test("a Charge, of which only the first blow has Dominance, unless it is broken", () => {
      const charge = { ...CUT, action: "charge" };
      const played = duel(PAIR, { at: [5, 0] }).act(charge, { ...LOW, weapon: [1, 1] }, UNANSWERED);
      expect([blows(played), played.told.filter((line) => line.includes("Dominance")).length]).toEqual([BOTH, 1]);
      const dice = { ...LOW, "clash-attribute": [3], "clash-weapon": [3] };
      const broken = duel({ ...PAIR, tier: 5 }, { at: [5, 0], hold: ["spear"] });
      expect(blows(broken.act(charge, dice, { response: "set-spear" }))).toEqual(["Broadsword"]);
    });

    test("but not a Reap, nor with a weapon that falls short", () => {
      const fight = duel(PAIR, { at: [1, 0], mastery: { health: 1 } }, adept("c", { at: [0, 1] }));
      expect(blows(fight.take(offerOf(fight.act(CUT), "reap")))).toEqual(["Broadsword"]);
      const afar = duel({ ...PAIR, hold: ["spear", "dagger"] }, { at: [2, 0] });
      expect(blows(afar.act({ ...CUT, weapon: "spear" }))).toEqual(["Spear"]);
    });
  });

  test("a shield attacks on track I with the main weapon's attribute", () => {
    const fight = duel({ hold: ["broadsword", "buckler"], attributes: { dexterity: 18 } });
    expect(sides(fight.act({ ...CUT, weapon: "buckler" }))).toEqual({ "Attribute die": 4, "Weapon dice": 3 });
  });
});

describe("the Aiming Trial", () => {
  const shoot = (situation, dice = {}, a = {}, b = {}) =>
    new Fight("mastery", [archer("a", a), adept("b", b)]).act({ ...SHOT, situation }, dice);
  const { range } = shipped("shortbow").system.modes.shoot;

  test.each([
    [{}, 2],
    [{ distance: range + 5 }, 3],
    [{ distance: 2 * range + 5 }, 5],
    [{ alliesAtTarget: 2 }, 4],
    [{ cover: "partial" }, 4],
    [{ cover: "majority" }, 6],
  ])("%j is DC %i", (situation, dc) => expect(sum(shoot(situation), "Aiming DC")).toBe(dc));

  test("the top face always hits, and the helpless need no trial", () => {
    expect(shoot({ cover: "majority" }, { aim: [4] }).strike.verdict.hit).toBe(true);
    expect(shoot({ cover: "majority" }, { aim: [3] }).strike.verdict.hit).toBe(false);
    expect(sum(shoot({}, {}, {}, condition("helpless")), "Aiming DC")).toBeUndefined();
  });

  test("a Marksman who stood still for a round shoots past allies", () => {
    const fight = new Fight("mastery", [archer("a", { mastery: { doctrine: "marksman" } }), adept("b")]);
    const dc = () => sum(fight.act({ ...SHOT, situation: { alliesAtTarget: 3 } }), "Aiming DC");
    fight.nextRound();
    expect(dc()).toBe(5);
    fight.nextRound();
    expect(dc()).toBe(3);
  });

  test.each([
    [3, 1],
    [2, 0],
  ])("a Skirmisher of tier %i has %i AP after a step and a shot", (tier, left) => {
    const fight = new Fight("mastery", [
      archer("a", { tier, at: [0, 0], mastery: { doctrine: "skirmisher" } }),
      adept("b"),
    ]);
    fight.move("a", [1, 0]);
    fight.act(SHOT);
    expect(apLeft(fight, "a")).toBe(left);
  });
});

describe("harm", () => {
  test.each([
    [[3, 6, 6], 46],
    [[6, 4, 5], 46],
    [[13, 4, 6], 58],
    [[15, 15, 15], 88],
    [[3, 4, 2], 38],
    [[2, 1, 1], 26],
    [[0, 0, 0], 0],
  ])("armour of %j has durability %i", ([edged, blunt, piercing], expected) => {
    expect(durability({ covers: ["thorax"], protection: { edged, blunt, piercing }, overrides: {} })).toBe(expected);
  });

  test("damage drains the shield by choice, then armour, which then resists no more", () => {
    const fight = duel({}, { hold: ["mace", "buckler"], items: [suit(2, 3)] });
    const blow = onAttack({ do: "impact", by: 16 });
    fight.act(blow, LOW, { soak: "shield" });
    const { armor, weapons } = fight.get("b");
    expect([weapons[1].absorbed, armor[0].absorbed, fight.health("b")]).toEqual([12, 3, 49]);
    expect(fight.act(CUT, { ...LOW, defense: [1] }, DEFEND).strike.verdict.defenseTotal).toBe(1);
    const spared = duel({}, { hold: ["mace", "buckler"] });
    spared.act(CUT, LOW, { soak: "armor" });
    expect(spared.health("b")).toBe(48);
  });

  test("fire skips durability", () => {
    const torch = shipped("mace", { modes: { burn: { impact: { aspect: "fire" } } } });
    const fight = duel({ hold: ["mace"], items: [torch] }, { items: [suit(5, 40)] });
    fight.act({ ...CUT, weapon: "mace" }, LOW);
    expect(fight.health("b")).toBe(48);
  });

  function felled() {
    const fight = duel({}, { mastery: { health: 2 } });
    fight.nextRound();
    fight.act(CUT, LOW);
    return fight;
  }

  test("the fallen are injured, and die after Endurance-tier rounds", () => {
    const fight = felled();
    for (let round = 0; round < 3; round += 1) fight.nextRound();
    expect(fight.conditions("b")).toEqual(["down", "injured"]);
    fight.nextRound();
    expect(fight.conditions("b")).toContain("dead");
  });

  test("first aid stops the count, and the injury outlasts healing", () => {
    const fight = felled();
    fight.run((exchange) => mastery.treat(exchange, "a", "b"));
    for (let round = 0; round < 6; round += 1) fight.nextRound();
    fight.run((exchange) => mastery.heal(exchange, "b", 2));
    expect(fight.conditions("b")).toEqual(["injured"]);
    expect(fight.act({ ...CUT, actor: "b", target: "a" }, LOW).strike.verdict.total).toBe(1);
    fight.run((exchange) => mastery.rest(exchange, "b", 7));
    expect(fight.conditions("b")).toEqual([]);
  });

  test("harm to the fallen kills, and can be undone", () => {
    const fight = felled();
    const played = fight.act(CUT, LOW);
    expect(fight.conditions("b")).toContain("dead");
    fight.undo(played);
    expect(fight.conditions("b")).not.toContain("dead");
  });
});

describe("conditions", () => {
  test.each([
    ["exhausted", 1, { attribute: [3, 1], weapon: [1] }, 5],
    ["exhausted", 2, { attribute: [3], weapon: [1] }, 4],
    ["restricted", 1, { attribute: [4, 1], weapon: [1] }, 5],
    ["restricted", 2, { attribute: [4], weapon: [1] }, 3],
    ["prone", 1, { attribute: [4], weapon: [1] }, 5],
  ])("%s %i", (name, level, dice, total) => {
    expect(duel(condition(name, level)).act(CUT, dice).strike.verdict.total).toBe(total);
  });

  test("the third tiers take AP, movement and defence, and tiers fall by the round", () => {
    const fight = duel(condition("exhausted", 3), condition("restricted", 3));
    fight.nextRound();
    expect([apLeft(fight, "a"), mastery.speed(fight.get("a")), mastery.speed(fight.get("b"))]).toEqual([1, 3, 0]);
    expect(fight.conditions("b")).toContain("helpless");
    fight.nextRound();
    expect([apLeft(fight, "a"), fight.conditions("b")]).toEqual([2, ["restricted"]]);
  });

  test("melee against the prone has Superiority, and bare hands against a weapon Inferiority", () => {
    expect(duel({}, condition("prone")).act(CUT, { attribute: [3, 1], weapon: [1] }).strike.blow.amount).toBe(5);
    expect(duel({}, { hold: [] }).act(CUT, { ...LOW, defense: [4] }, DEFEND).strike.verdict.defenseTotal).toBe(4);
  });

  test("a comrade on the far side gives +2", () => {
    const total = (at) =>
      duel({ at: [0, 0] }, { at: [1, 0] }, adept("c", { side: "a", at })).act(CUT, LOW).strike.verdict.total;
    expect([total([2, 0]), total([1, 1])]).toEqual([4, 2]);
  });
});

describe("the round", () => {
  test.each([
    [3, ["knife", "hero", "thug", "giant"]],
    [4, ["knife", "thug", "hero", "giant"]],
  ])("on a %i the phases run %j", (face, order) => {
    const foe = (id, ...hold) => fighter(id, { hold, side: "foes" });
    const hero = fighter("hero", { hold: ["mace"], hero: true });
    const fight = new Fight("mastery", [
      foe("giant", "maul", "maul"),
      foe("thug", "mace"),
      hero,
      foe("knife", "dagger"),
    ]);
    const turns = fight.nextTurn({ initiative: [face] }).result.order;
    expect(turns.map((turn) => turn.fighter)).toEqual(order);
    expect(turns.map((turn) => english(turn.phase))).toEqual(["Fast", "Moderate", "Moderate", "Slow"]);
    expect(fight.asked).toEqual({});
  });

  test("movement takes an AP for each move begun", () => {
    const fight = duel({ at: [0, 0] });
    fight.move("a", [6, 0]);
    expect(apLeft(fight, "a")).toBe(1);
    fight.move("a", [7, 0]);
    expect(apLeft(fight, "a")).toBe(0);
  });

  test("stun takes AP, and what cannot be paid comes out of the next round", () => {
    const fight = duel();
    fight.nextRound();
    fight.act({ actor: "a", target: "b", steps: [{ do: "stun", by: 3 }] });
    expect(apLeft(fight, "b")).toBe(0);
    fight.nextRound();
    expect(apLeft(fight, "b")).toBe(1);
  });
});

describe("the shared vocabulary", () => {
  test("a bonus of 5 is 3 here, and so is a degree", () => {
    const { verdict } = duel().act(onAttack({ do: "bonus", by: 5 }), { attribute: [2], weapon: [1] }).strike;
    expect(verdict).toMatchObject({ total: 6, degrees: 2 });
  });

  test.each(["parry", "dodge"])("the paid defence is a %s, to bar, halve or follow up", (defense) => {
    expect(() => duel().act(onAttack({ do: "bar", defense }), LOW, DEFEND)).toThrow(/defend/);
    const dice = { ...LOW, defense: [4, 2] };
    expect(duel().act(onAttack({ do: "halve", defense }), dice, DEFEND).strike.verdict.defenseTotal).toBe(3);
    const fight = duel({}, { items: [suit(1, 0)] });
    fight.act(withSteps({ at: "rolled", do: "land", when: { defense, turned: true } }), dice, DEFEND);
    expect(fight.health("b")).toBe(49);
  });

  test.each([
    [{ against: "strength" }, { "contest-resist": [2, 3] }, true],
    [{ against: "strength" }, { "contest-resist": [3, 3] }, false],
    [{ against: "strength", advantage: -1 }, { "contest-resist": [5, 1] }, false],
    [{}, { contest: [2, 3] }, true],
    [{ difficulty: 2 }, { contest: [1, 1] }, false],
  ])("a contest %j on %j", (terms, dice, won) => {
    const fight = duel();
    const steps = [
      { do: "contest", with: "strength", ...terms },
      { do: "afflict", condition: "prone", when: { won: true } },
    ];
    fight.act({ actor: "a", target: "b", steps }, dice);
    expect(fight.conditions("b").includes("prone")).toBe(won);
  });

  test("any exchange is plain JSON, and undoing it restores the start", () => {
    const hands = fc.constantFrom(["broadsword"], ["maul", "maul"], ["mace", "dagger"], ["spear", "kite-shield"]);
    const check = (seed, tier, mine, theirs) => {
      const fighters = [adept("a", { tier, hold: mine }), fighter("b", { hold: theirs, items: ["gambeson"] })];
      const fight = new Fight("mastery", fighters, { seed });
      const played = fight.act({ ...CUT, weapon: mine[0] }, {}, DEFEND);
      expect(JSON.parse(JSON.stringify(played.strikes))).toEqual(played.strikes);
      fight.undo(played);
      expect(fight.scene.fighters).toEqual(fighters);
    };
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 7 }), hands, hands, check), { seed: 1 });
  });
});

test("impact that is added once the attack has hit still does its harm", () => {
  const step = { at: "rolled", do: "impact", by: 3, when: { hit: true } };
  expect(duel().act(withSteps(step), LOW).strike.blow.amount).toBe(duel().act(CUT, LOW).strike.blow.amount + 3);
});
