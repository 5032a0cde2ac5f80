import { describe, expect, test } from "vitest";
import { actionMenu } from "../../module/rules/engine/menu.ts";
import { rulesets } from "../../module/rules/index.ts";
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

const CHARGE = { ...CUT, action: "charge" };
const take = (fight, actor, action, choices?) => fight.act({ actor, action }, {}, choices);
const range = (tier, b = {}, ...others) =>
  new Fight("mastery", [archer("a", { tier, at: [0, 0] }), adept("b", { at: [6, 0], ...b }), ...others]);

describe("gating", () => {
  const open = (who) => {
    const { scene } = new Fight("mastery", [who]);
    return actionMenu(scene, who, null)
      .filter(
        ({ action, ownTurn, blocked }) =>
          ["maneuver", "guard"].includes(action.group) && ownTurn && !(blocked && english(blocked)),
      )
      .map(({ action }) => action.slug);
  };

  test.each([
    [2, ["charge", "mutable", "stable", "striking"]],
    [3, ["deflect", "alber"]],
    [4, ["coup-de-grace", "vom-tag"]],
    [5, ["ochs"]],
    [6, ["disarming-strike", "pflug"]],
    [7, ["fliessend"]],
  ])("melee tier %i opens %j", (tier, slugs) => {
    const before = open(adept("a", { tier: tier - 1 }));
    expect(open(adept("a", { tier })).filter((slug) => !before.includes(slug))).toEqual(slugs);
  });

  test("a bow opens the ranged manoeuvres alone", () => {
    expect(open(archer("a", { tier: 7 }))).toEqual([
      "covering-fire",
      "rapid-shot",
      "split-shot",
      "steady-hand",
      "power-shot",
    ]);
  });

  test("a shield alone opens nothing, and loses the guard that a weapon had opened", () => {
    expect(open(adept("a", { tier: 7, hold: [null, "kite-shield"] }))).toEqual([]);
    const fight = duel({ hold: ["broadsword", "buckler"] });
    take(fight, "a", "striking");
    fight.act({ actor: "b", target: "a", steps: [{ do: "disarm" }] });
    fight.nextRound();
    expect(fight.get("a").state.effects.guard).toBeUndefined();
  });

  test("the highest melee type counts, whatever is in hand", () => {
    expect(open(adept("a", { tier: 1, mastery: { axes: 2 } }))).toContain("charge");
  });
});

describe("melee manoeuvres", () => {
  test("Charge crosses the ground, costs 2 AP and has Dominance", () => {
    const fight = duel({ at: [0, 0] }, { at: [5, 0] });
    const played = fight.act(CHARGE, LOW);
    expect(sides(played)).toEqual({ "Attribute die": 6, "Weapon dice": 6 });
    expect([fight.get("a").position.x, apLeft(fight, "a")]).toEqual([20, 0]);
    expect(played.log.filter(({ kind }) => kind === "advice")).toEqual([]);
    expect(() => duel({ at: [0, 0] }, { at: [3, 0] }).act(CHARGE)).toThrow(/distance/);
  });

  test("a mounted Charge has Superiority instead", () => {
    const played = duel(condition("mounted")).act(CHARGE, { attribute: [3, 1], weapon: [1] });
    expect([sides(played)["Weapon dice"], played.strike.blow.amount]).toEqual([4, 5]);
  });

  test.each(rulesets().map(({ id }) => id))("a learned Charge works under %s", (ruleset) => {
    const rider = fighter("a", { hold: ["broadsword"], items: ["charge"], at: [0, 0] });
    const fight = new Fight(ruleset, [rider, fighter("b", { at: [4, 0] })]);
    expect(fight.take({ declaration: { ...CHARGE, weapon: rider.weapons[0], mode: "cut" } }).strike.target).toBe("b");
    expect(fight.get("a").position.x).toBe(15);
  });

  test.each([
    [3, 0, 4],
    [2, 3, 0],
  ])(
    "Set Spear rolling %i against a Charge: the higher attack lands, and a tie is the charger's",
    (face, dealt, suffered) => {
      const fight = duel({}, { hold: ["spear"] });
      const dice = { attribute: [1], weapon: [2], "clash-attribute": [1], "clash-weapon": [face] };
      fight.act(CHARGE, dice, { response: "set-spear" });
      expect([50 - fight.health("b"), 50 - fight.health("a"), apLeft(fight, "b")]).toEqual([dealt, suffered, 1]);
    },
  );

  test("Set Spear halts a foe who enters reach", () => {
    const fight = duel({ hold: ["pike", "pike"], at: [0, 0] }, { at: [6, 0] });
    const offer = offerOf(fight.move("b", [1, 0]), "set-spear");
    fight.take(offer);
    expect(fight.get("b").position.x).toBe(offer.declaration.movement.contact.x);
    expect(fight.get("b").position.x).toBeGreaterThan(5);
  });

  test("a weapon with Brace borrows Set Spear, on mastery in its own type", () => {
    const offered = (traits, mastery) => {
      const fight = duel({ items: [shipped("broadsword", { traits })], mastery, at: [0, 0] }, { at: [4, 0] });
      return offerOf(fight.move("b", [1, 0]), "set-spear") !== undefined;
    };
    expect(offered([], {})).toBe(false);
    expect(offered(["brace"], { swords: 2, poleWeapons: 1 })).toBe(true);
    expect(offered(["brace"], { swords: 1, poleWeapons: 7 })).toBe(false);
  });

  test("Deflect pays for three defences and forbids attacks", () => {
    const fight = duel();
    take(fight, "b", "deflect");
    for (let count = 0; count < 3; count += 1) {
      const played = fight.act(CUT, { ...LOW, defense: [3] }, DEFEND);
      expect([played.strike.verdict.turned, played.offers]).toEqual([true, []]);
    }
    expect(() => fight.act(CUT, LOW, DEFEND)).toThrow(/defend/);
    expect(() => fight.act({ ...CUT, actor: "b", target: "a" })).toThrow(/NoAttack/);
  });

  test("Coup de Grace needs a helpless foe, and ignores resistance but not durability", () => {
    const coup = { ...CUT, action: "coup-de-grace" };
    expect(() => duel({ tier: 4 }).act(coup)).toThrow(/foeCondition/);
    const fight = duel({ tier: 4 }, { items: [suit(10, 3)], ...condition("helpless") });
    expect(fight.act(coup, { attribute: [5, 1], weapon: [2] }).strike.blow.amount).toBe(8);
    expect(fight.health("b")).toBe(45);
  });

  test("Parry adds the mastery tier, once a round, against a weapon of a foe not much larger", () => {
    const parry = { response: "weapon-parry" };
    const fight = duel({}, { tier: 5 });
    expect(fight.act(CUT, { ...LOW, defense: [1] }, parry).strike.verdict.defenseTotal).toBe(6);
    expect(() => fight.act(CUT, LOW, parry)).toThrow(/not open/);
    expect(() => duel({ size: "huge" }, { tier: 5 }).act(CUT, LOW, parry)).toThrow(/not open/);
    expect(() => duel({ items: ["kick"] }, { tier: 5 }).act({ ...CUT, weapon: "kick" }, {}, parry)).toThrow(/not open/);
  });

  test.each([
    [[4, 4], 0],
    [[6, 3], 1],
  ])("Disarming Strike does no harm, and a trial of %j against DC 9 leaves %i sword", (faces, left) => {
    const fight = duel({ tier: 6 }, { attributes: { dexterity: 15 } });
    fight.act({ ...CUT, action: "disarming-strike" }, { ...LOW, "contest-resist": faces });
    expect([fight.health("b"), fight.get("b").weapons[0].quantity]).toEqual([50, left]);
  });

  test("Disarming Strike is also a counterattack and a reprisal, for 1 AP", () => {
    const fight = duel({ at: [0, 0] }, { tier: 6, at: [1, 0] });
    expect(offerOf(fight.act(CUT, { ...LOW, defense: [3] }, DEFEND), "disarming-strike").cost).toBe("reaction");
    expect(offerOf(fight.move("a", [-3, 0]), "disarming-strike")).toBeDefined();
    expect(offerOf(fight.move("a", [0, 0]), "disarming-strike")).toBeUndefined();
  });

  test("Disarming Strike needs a foe with a weapon, and takes its DC from the weapon that struck", () => {
    const disarm = { ...CUT, action: "disarming-strike" };
    expect(() => duel({ tier: 6 }, { hold: [null, "buckler"] }).act(disarm)).toThrow(/foeArmed/);
    const pair = { hold: ["broadsword", "mace"], mastery: { swords: 6, bludgeons: 2 } };
    expect(sum(duel(pair).act({ ...disarm, weapon: "mace" }), "Mastery DC")).toBe(5);
  });

  test("Reap follows a felling blow into another foe, free and with Dominance", () => {
    const fight = duel({ tier: 7, at: [0, 0] }, { mastery: { health: 4 }, at: [1, 0] }, adept("c", { at: [0, 1] }));
    expect(offerOf(fight.act(CUT, LOW), "reap")).toBeUndefined();
    const played = fight.take(offerOf(fight.act(CUT, LOW), "reap"), { attribute: [5], weapon: [1, 1] });
    expect([played.strike.target, played.strike.blow.amount]).toEqual(["c", 7]);
  });

  test("Reap goes as far as the weapon reaches, and follows a killing blow but no blow at a corpse", () => {
    const spearman = { tier: 7, at: [0, 0], hold: ["spear", "spear"], mastery: { actionPoints: 3 } };
    const fight = duel(spearman, { mastery: { health: 1 }, at: [1, 0] }, adept("c", { at: [0, 2] }));
    const reaped = () => offerOf(fight.act({ ...CUT, weapon: "spear" }), "reap")?.declaration.target;
    expect([reaped(), fight.conditions("b").includes("dead")]).toEqual(["c", false]);
    expect([reaped(), fight.conditions("b").includes("dead")]).toEqual(["c", true]);
    expect(reaped()).toBeUndefined();
  });

  test.each([
    [1, true],
    [6, false],
  ])("a shield that stops a shot from %i squares earns a counterattack: %s", (column, offered) => {
    const fight = range(3, { at: [column, 0], hold: ["mace", "buckler"] });
    const played = fight.act(SHOT, { aim: [4], ...LOW, defense: [1] }, DEFEND);
    expect([played.strike.verdict.turned, offerOf(played, "counterattack") !== undefined]).toEqual([true, offered]);
  });

  test("a counterattack follows a defence that holds, for 1 AP", () => {
    expect(offerOf(duel().act(CUT, { ...LOW, defense: [1] }, DEFEND), "counterattack")).toBeUndefined();
    const fight = duel();
    fight.take(offerOf(fight.act(CUT, { ...LOW, defense: [2] }, DEFEND), "counterattack"), LOW);
    expect([fight.health("a"), apLeft(fight, "b")]).toEqual([48, 0]);
  });
});

describe("ranged manoeuvres", () => {
  test("Snap Shot answers an approach with Impotence and half a move away", () => {
    const fight = range(3);
    expect(offerOf(fight.move("b", [4, 0]), "snap-shot")).toBeUndefined();
    const played = fight.take(offerOf(fight.move("b", [3, 0]), "snap-shot"), { aim: [2], ...LOW });
    expect([sides(played)["Attribute die"], fight.get("a").position.x, apLeft(fight, "a")]).toEqual([3, -15, 1]);
  });

  test("Snap Shot gives no retreat to one who is lying down", () => {
    const fight = range(3);
    fight.run((exchange) => exchange.afflict("a", "prone"));
    fight.take(offerOf(fight.move("b", [3, 0]), "snap-shot"), { aim: [2], ...LOW });
    expect(fight.get("a").position.x).toBe(0);
  });

  test("Covering Fire shoots the first two foes to move in the area, and may halt them", () => {
    const fight = range(3, { at: [20, 0] }, adept("c", { at: [30, 0] }), adept("d", { at: [20, 2] }));
    fight.act({ actor: "a", target: "b", action: "covering-fire" });
    expect(offerOf(fight.move("c", [28, 0]), "covering-shot")).toBeUndefined();
    const dice = { aim: [4], ...LOW, "contest-resist": [1, 2] };
    expect(sides(fight.take(offerOf(fight.move("c", [23, 0]), "covering-shot"), dice))["Attribute die"]).toBe(3);
    expect([fight.get("c").position.x, fight.conditions("c")]).toEqual([130, ["restricted"]]);
    expect(offerOf(fight.move("c", [25, 0]), "covering-shot")).toBeUndefined();
    fight.take(offerOf(fight.move("b", [19, 0]), "covering-shot"), { ...dice, "contest-resist": [3, 3] });
    expect(fight.conditions("b")).toEqual([]);
    expect(offerOf(fight.move("d", [19, 2]), "covering-shot")).toBeUndefined();
  });

  test.each([
    ["one-step", -5],
    ["stay", 0],
  ])("after a Snap Shot, the archer may choose %s", (ask, x) => {
    const fight = range(3);
    fight.take(offerOf(fight.move("b", [3, 0]), "snap-shot"), {}, { ask });
    expect(fight.get("a").position.x).toBe(x);
  });

  const shooter = (hold, items, ruleset = "mastery") =>
    new Fight(ruleset, [
      adept("a", { tier: 5, at: [0, 0], hold, items: [...items, "rapid-shot", "split-shot"] }),
      adept("b", { side: "foes", at: [6, 0], overrides: STURDY }),
      adept("c", { side: "foes", at: [6, 1] }),
    ]);
  const STURDY = { mastery: { health: 99 }, edge: { health: 99 } };
  const javelins = (quantity, ruleset?) => shooter(["javelin"], [shipped("javelin", { quantity })], ruleset);
  const loose = (fight, action, intent = {}) => fight.act({ actor: "a", target: "b", action, ...intent });
  const obstacle = (fight, slug) =>
    english(actionMenu(fight.scene, fight.get("a"), "b").find(({ action }) => action.slug === slug).blocked ?? "");

  test.each(["rapid-shot", "split-shot"])("%s needs two missiles, and spends both", (action) => {
    const lastArrow = shooter(["shortbow", "shortbow"], [shipped("arrow", { quantity: 1 })]);
    expect(obstacle(lastArrow, action)).toBe("Needs 2 missiles of one kind.");
    for (const fight of [lastArrow, javelins(1)]) expect(() => loose(fight, action)).toThrow(/ammunition/);
    for (const fight of [javelins(3), javelins(3, "edge")]) {
      expect(loose(fight, action).strikes).toHaveLength(2);
      expect(fight.get("a").weapons[0]).toMatchObject({ quantity: 1, dropped: 2 });
    }
  });

  test("Rapid Shot needs a weapon that can shoot twice, and keeps to the chosen arrows", () => {
    const crossbow = shooter(["light-crossbow", "light-crossbow"], ["bolt"]);
    expect(obstacle(crossbow, "rapid-shot")).toBe("Needs a weapon that can shoot twice without reloading.");
    const arrows = ["arrow", "bodkin-arrow"].map((slug) => shipped(slug, { quantity: 5 }));
    const bow = shooter(["shortbow", "shortbow"], arrows);
    loose(bow, "rapid-shot", { projectile: "bodkin-arrow" });
    expect(bow.get("a").projectiles.map(({ quantity }) => quantity)).toEqual([5, 3]);
  });

  test("Split Shot needs a second foe, who can defend with a shield and their own guard", () => {
    const split = { ...SHOT, action: "split-shot" };
    expect(() => range(5).act(split)).toThrow(/foePaired/);
    const fight = range(5, { side: "foes" }, adept("c", { side: "foes", at: [6, 1], hold: ["mace", "buckler"] }));
    take(fight, "b", "striking");
    take(fight, "c", "stable");
    const dice = { aim: [2], attribute: [4], weapon: [4], "echo-defense": [5] };
    const played = fight.act(split, dice, { "echo-response": "defend" });
    expect([sides(played).Defence, fight.health("b"), fight.health("c"), apLeft(fight, "c")]).toEqual([6, 42, 50, 1]);
  });

  test("Rapid Shot is two shots for 1 AP, with Impotence and Inferiority", () => {
    const fight = range(4);
    const dice = { aim: [2], attribute: [3], weapon: [3], "next-aim": [2], "next-attribute": [3], "next-weapon": [3] };
    fight.act({ ...SHOT, action: "rapid-shot" }, dice);
    expect([fight.health("b"), apLeft(fight, "a"), fight.get("a").projectiles[0].quantity]).toEqual([38, 1, 10]);
  });

  test("Split Shot puts one roll, with Inferiority, against each target's own armour", () => {
    const plated = { items: [suit(0, 0, { covers: ["thorax"], protection: { piercing: 20 } })] };
    const fight = range(5, { side: "foes", ...plated }, adept("c", { side: "foes", at: [6, 1] }));
    fight.act({ ...SHOT, action: "split-shot" }, { aim: [2], attribute: [4], weapon: [6] });
    expect([fight.health("b"), fight.health("c"), fight.get("a").projectiles[0].quantity]).toEqual([50, 40, 10]);
  });

  test("Steady Hand takes a tier off cover, unless it is total, and has Dominance", () => {
    const steady = (cover, dice) => range(6).act({ ...SHOT, action: "steady-hand", situation: { cover } }, dice);
    const played = steady("majority", { aim: [4], ...LOW });
    expect([sum(played, "Aiming DC"), sides(played)["Attribute die"]]).toEqual([4, 6]);
    expect(() => steady("none", {})).toThrow(/cover/);
    expect(steady("total", {}).strike.verdict.hit).toBe(false);
  });

  test("Power Shot has Superiority and exhausts", () => {
    const fight = range(7);
    fight.act({ ...SHOT, action: "power-shot" }, { aim: [2], attribute: [3, 1], weapon: [9, 1] });
    expect([fight.health("b"), fight.conditions("a")]).toEqual([36, ["exhausted"]]);
  });
});

describe("guards", () => {
  test.each([
    ["mutable", 4, 4],
    ["stable", 3, 6],
    ["striking", 6, 3],
  ])("%s attacks with a d%i and defends with a d%i", (guard, attack, defence) => {
    const fight = duel();
    for (const id of ["a", "b"]) take(fight, id, guard);
    expect(sides(fight.act(CUT, {}, DEFEND))).toMatchObject({ "Attribute die": attack, Defence: defence });
  });

  test("a guard is fixed for the round, and stands until another is taken", () => {
    const fight = duel();
    take(fight, "a", "striking");
    expect(() => take(fight, "a", "stable")).toThrow(/guardOpen/);
    fight.nextRound();
    expect(sides(fight.act(CUT))["Attribute die"]).toBe(6);
    expect(() => take(fight, "a", "stable")).toThrow(/guardOpen/);
    fight.nextRound();
    take(fight, "a", "mutable");
    expect(sides(fight.act(CUT))["Attribute die"]).toBe(4);
  });

  test("Alber gives a reprisal on a foe who enters reach", () => {
    const fight = duel({ at: [0, 0] }, { at: [4, 0] });
    expect(fight.move("b", [1, 0]).offers).toEqual([]);
    fight.move("b", [4, 0]);
    take(fight, "a", "alber");
    fight.take(offerOf(fight.move("b", [1, 0]), "entry-reprisal"), LOW);
    expect(fight.health("b")).toBe(48);
  });

  test.each([
    [50, true],
    [1, false],
  ])("a charge into Alber, held with %i health, draws the reprisal: %s", (health, offered) => {
    const fight = duel({ at: [0, 0] }, { at: [4, 0], mastery: { health } });
    take(fight, "b", "alber");
    expect(offerOf(fight.act(CHARGE), "entry-reprisal") !== undefined).toBe(offered);
  });

  test("Vom Tag raises the Mastery DC", () => {
    const fight = duel({ tier: 6 });
    take(fight, "a", "vom-tag");
    expect(sum(fight.act({ ...CUT, action: "disarming-strike" }, LOW), "Mastery DC")).toBe(10);
  });

  test.each([
    ["act-first", 6, ["a", "b"]],
    ["act-last", 1, ["b", "a"]],
  ])("Ochs can %s whatever the die", (ask, face, order) => {
    const fight = duel({ tier: 5 });
    take(fight, "a", "ochs", { ask });
    expect(fight.nextTurn({ initiative: [face] }).result.order.map((turn) => turn.fighter)).toEqual(order);
  });

  describe("Ochs, once the order is drawn", () => {
    function begun(face) {
      const fight = duel(
        { tier: 5 },
        { side: "foes" },
        adept("c", { side: "foes" }),
        adept("slow", { hold: ["maul", "maul"] }),
      );
      fight.nextTurn({ initiative: [face] });
      return fight;
    }

    /** Who else has a turn in this round. */
    function rest(fight) {
      const { round } = fight.encounter;
      const turns = [];
      for (let next = fight.nextTurn().result; next.round === round; next = fight.nextTurn().result)
        turns.push(next.order[next.index].fighter);
      return turns;
    }

    test.each([
      ["act-first", 6, ["a", "b", "c", "slow"]],
      ["act-last", 1, ["b", "c", "a", "slow"]],
      ["act-first", 1, ["b", "c", "slow"]],
    ])("%s on a %i acts in the same round", (ask, face, turns) => {
      const fight = begun(face);
      take(fight, "a", "ochs", { ask });
      expect(rest(fight)).toEqual(turns);
    });

    test("gives no second turn to one who has acted", () => {
      const fight = begun(6);
      fight.act({ ...CUT, actor: "b", target: "a" }, LOW);
      take(fight, "a", "ochs", { ask: "act-first" });
      expect(rest(fight)).toEqual(["a", "c", "slow"]);
    });

    test("loses its place to another guard", () => {
      const fight = duel({ tier: 5 });
      take(fight, "a", "ochs", { ask: "act-first" });
      fight.nextTurn({ initiative: [6] });
      take(fight, "a", "striking");
      expect(rest(fight)).toEqual(["b", "a"]);
    });
  });

  test("Pflug lets an Attack manoeuvre be a counterattack, and weakens only attacks of one's own", () => {
    const system = { slug: "lunge", steps: [{ at: "attack", do: "impact", by: 2 }] };
    const start = () => duel({}, { tier: 6, items: [{ _id: "lunge", name: "Lunge", type: "action", system }] });
    const turn = (fight) => fight.act(CUT, { ...LOW, defense: [3] }, DEFEND);
    expect(offerOf(turn(start()), "lunge")).toBeUndefined();
    const fight = start();
    take(fight, "b", "pflug");
    const { offers } = turn(fight);
    expect(offers.map(({ declaration }) => declaration.action).toSorted()).toEqual([
      "counterattack",
      "disarming-strike",
      "lunge",
    ]);
    const played = fight.take(offerOf({ offers }, "lunge"), LOW);
    expect([sides(played)["Attribute die"], played.strike.blow.amount]).toEqual([4, 4]);
    expect(sides(fight.act({ ...CUT, actor: "b", target: "a" }))["Attribute die"]).toBe(3);
  });

  test("Fließend frees the guard after each attack or defence", () => {
    const fight = duel({ tier: 7 });
    take(fight, "a", "fliessend");
    expect(() => take(fight, "a", "stable")).toThrow(/guardOpen/);
    fight.act(CUT, LOW);
    take(fight, "a", "stable");
    expect(() => take(fight, "a", "striking")).toThrow(/guardOpen/);
    expect(sides(fight.act({ ...CUT, actor: "b", target: "a" }, {}, DEFEND)).Defence).toBe(6);
    take(fight, "a", "striking");
    expect(fight.get("a").state.effects.guard.source).toBe("striking");
  });
});
