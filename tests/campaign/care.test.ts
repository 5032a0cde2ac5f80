import { describe, expect, test } from "vitest";
import { wouldBeWasted } from "../../module/rules/campaign/care.ts";
import {
  bonusIntent,
  checkIntent,
  damageIntent,
  fallIntent,
  healingIntent,
  restIntent,
} from "../../module/rules/campaign/intents.ts";
import { checkSteps } from "../../module/rules/engine/action-errors.ts";
import { passTime } from "../../module/rules/engine/durations.ts";
import { rulesetById, rulesets } from "../../module/rules/index.ts";
import { BLEED } from "../../module/rules/rulesets/edge/harm.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

const JUGGLING = { _id: "x7", name: "Juggling", type: "skill", system: { level: 60 } };
const FIRST_AID = { actor: "ann", action: "first-aid", target: "bob" };
const SURGEON = { skills: { physician: 100 }, items: [shipped("bandages", { quantity: 9 })] };

function camp(ruleset, { ann = {}, bob = {}, ...options } = {}) {
  const fighters = [
    fighter("ann", { hero: true, side: "us", at: [0, 0], items: ["bandages", "healing-potion", JUGGLING], ...ann }),
    fighter("bob", { hero: true, side: "us", at: [1, 0], ...bob }),
  ];
  return new Fight(ruleset, fighters, { round: 0, ...options });
}

function befall(fight, actor, stepsIntent, dice) {
  checkSteps(stepsIntent.steps);
  english(stepsIntent.label);
  return fight.act({ actor, ...stepsIntent }, dice);
}

function hurt(fight, who, share) {
  const changes = fight.scene.ruleset.setHarm(fight.get(who), share);
  fight.run((exchange) => changes.forEach((change) => exchange.change(change)));
}

function stock(fight, slug) {
  return fight.get("ann").gear.find(({ id }) => id === slug).quantity;
}

/** Tries often enough that one of the seeded rolls succeeds. */
function tend(fight) {
  for (let tries = 0; tries < 4; tries += 1) fight.act(FIRST_AID);
}

/** How many of 300 seeded checks by Ann succeed. */
function successes(fight, check, target = null) {
  const { ruleset } = fight.scene;
  let count = 0;
  const contest = function* (exchange, terms) {
    const result = yield* ruleset.contest(exchange, terms);
    count += Number(result.won);
    return result;
  };
  fight.scene = { ...fight.scene, ruleset: { ...ruleset, contest } };
  for (let tries = 0; tries < 300; tries += 1)
    fight.act({ actor: "ann", target, ...checkIntent(fight.get("ann"), check) });
  return count;
}

describe.each(rulesets().map(({ id }) => id))("under %s", (ruleset) => {
  test("skill, difficulty and the opponent all bear on a check", () => {
    const sneak = (stealth, check, perception = 10) =>
      successes(
        camp(ruleset, { ann: { skills: { stealth } }, bob: { attributes: { perception } } }),
        { ability: "stealth", ...check },
        check.against ? "bob" : null,
      );
    expect(sneak(90, { difficulty: 15 })).toBeGreaterThan(sneak(20, { difficulty: 15 }));
    expect(sneak(50, { difficulty: 5 })).toBeGreaterThan(sneak(50, { difficulty: 20 }));
    expect(sneak(50, { against: "perception" }, 4)).toBeGreaterThan(sneak(50, { against: "perception" }, 18));
  });

  test("a skill item is rolled under its own name", () => {
    const fight = camp(ruleset);
    const { log, told } = befall(fight, "ann", checkIntent(fight.get("ann"), { ability: "x7" }));
    expect(told.join()).toContain("Juggling");
    expect(JSON.stringify(log)).not.toContain("x7");
  });

  test("direct damage, healing and a fall change health, and can be undone", () => {
    const fight = camp(ruleset);
    const whole = fight.health("bob");
    befall(fight, "bob", damageIntent(6, "blunt"));
    expect(fight.health("bob")).toBeLessThan(whole);
    befall(fight, "bob", healingIntent(20));
    expect(fight.health("bob")).toBe(whole);
    const before = fight.get("bob").state;
    const fall = befall(fight, "bob", fallIntent(15), { fall: [2, 2, 3] });
    expect(fight.health("bob")).toBeLessThan(whole);
    expect(fight.conditions("bob")).toContain("prone");
    fight.undo(fall);
    expect(fight.get("bob").state).toEqual(before);
  });

  test("a potion is given to a fallen friend, who could not drink it alone", () => {
    const down = { conditions: { unconscious: { until: "removed", count: 1, level: 1 } } };
    const fight = camp(ruleset, { bob: { items: ["healing-potion"], state: down } });
    hurt(fight, "bob", 0.6);
    hurt(fight, "ann", 0.3);
    const [ann, bob] = [fight.health("ann"), fight.health("bob")];
    expect(() => fight.act({ actor: "bob", gear: "healing-potion" })).toThrow("Helpless");
    fight.act({ actor: "ann", gear: "healing-potion", target: "bob", administer: true }, { amount: [8] });
    expect(fight.health("bob")).toBeGreaterThan(bob);
    expect([fight.health("ann"), stock(fight, "healing-potion")]).toEqual([ann, 0]);
  });

  test("an hour's rest leaves whole numbers, and a long one mends everything", () => {
    const fight = camp(ruleset);
    const whole = fight.health("bob");
    hurt(fight, "bob", 0.1);
    befall(fight, "bob", restIntent(5));
    expect(Object.values(fight.get("bob").state.tallies).filter((count) => !Number.isInteger(count))).toEqual([]);
    expect(fight.health("bob")).toBeLessThan(whole);
    befall(fight, "bob", restIntent(90 * 24));
    expect(fight.health("bob")).toBe(whole);
  });

  test("a named penalty tells on checks until its rounds have passed", () => {
    const fight = camp(ruleset);
    befall(fight, "ann", bonusIntent({ id: "curse", name: "Cursed", by: -4, on: "all", rounds: 3 }));
    const check = () => JSON.stringify(befall(fight, "ann", checkIntent(fight.get("ann"), { ability: "will" })).log);
    fight.run((exchange) => passTime(exchange, "ann", 10));
    expect(check()).toContain("Cursed");
    fight.run((exchange) => passTime(exchange, "ann", 5));
    expect(check()).not.toContain("Cursed");
  });

  test("first aid stops Bleeding that was added by hand, even for one who has been treated", () => {
    const fight = camp(ruleset, { ann: SURGEON });
    hurt(fight, "bob", 0.4);
    tend(fight);
    const treated = fight.health("bob");
    fight.run((exchange) => exchange.afflict("bob", "bleeding"));
    tend(fight);
    expect([fight.conditions("bob"), fight.health("bob")]).toEqual([[], treated]);
  });

  test("first aid wastes no bandage on the unhurt", () => {
    const fight = camp(ruleset);
    expect(fight.act(FIRST_AID).changes).toEqual([]);
  });
});

describe("first aid", () => {
  test.each(["edge", "pool", "threshold"])("under %s helps once until the patient is hurt again", (ruleset) => {
    const fight = camp(ruleset, { ann: SURGEON });
    hurt(fight, "bob", 0.7);
    const heals = () => {
      const before = fight.health("bob");
      tend(fight);
      return fight.health("bob") > before;
    };
    expect([heals(), heals()]).toEqual([true, false]);
    befall(fight, "bob", damageIntent(1, "blunt"));
    expect(heals()).toBe(true);
    befall(fight, "bob", healingIntent(99));
    hurt(fight, "bob", 0.5);
    expect([heals(), heals()]).toEqual([true, false]);
    hurt(fight, "bob", 0.2);
    expect(heals(), "health set higher is no fresh hurt").toBe(false);
  });

  test.each([
    [["bandages"], 30],
    [["bandages", "physicians-kit"], 40],
    [[], 10],
  ])("with %j has a chance of %i", (items, chance) => {
    const fight = camp("percentile", { ann: { items } });
    hurt(fight, "bob", 0.3);
    const { log } = fight.act(FIRST_AID, { treatment: [99] });
    expect(log.find(({ kind }) => kind === "roll").against.value).toBe(chance);
    expect(fight.get("ann").gear.map(({ quantity }) => quantity)).toEqual([2, 1].slice(0, items.length));
  });

  test("in a fight it needs the patient beside the healer, and takes the turn", () => {
    expect(() => camp("edge", { round: 1, bob: { at: [3, 0] } }).act(FIRST_AID)).toThrow("TooFar");
    const fight = camp("edge", { round: 1 });
    fight.act({ ...FIRST_AID, target: "ann" });
    expect(fight.get("ann").state.tallies).toEqual(rulesetById("edge").price("combined", fight.get("ann")));
  });
});

describe("rest", () => {
  test("a night's sleep counts as a day", () => {
    const healed = (hours) => {
      const fight = camp("edge");
      hurt(fight, "bob", 0.8);
      const before = fight.health("bob");
      befall(fight, "bob", restIntent(hours));
      return fight.health("bob") - before;
    };
    expect([7, 8, 24, 32].map(healed)).toEqual([0, 2, 2, 4]);
  });

  test("an hour clears the stun and the sprawl of a fall", () => {
    const fight = camp("edge");
    befall(fight, "bob", fallIntent(10), { fall: [3, 3] });
    const troubles = () => fight.scene.ruleset.describeHarm(fight.get("bob")).length + fight.conditions("bob").length;
    expect(troubles()).toBe(2);
    befall(fight, "bob", restIntent(1));
    expect(troubles()).toBe(0);
  });

  test("an untreated bleeder is warned of, and can die", () => {
    const wound = { part: "torso", location: "thorax", level: 4, aspect: "edged", bleeding: true, treated: false };
    const fight = camp("percentile", { bob: { state: { wounds: { wound } } } });
    fight.run(() => undefined);
    const peril = (who) => fight.scene.ruleset.perilOfRest(fight.get(who));
    expect([peril("ann"), english(peril("bob"))]).toEqual([null, expect.stringContaining("bob is bleeding")]);
    befall(fight, "bob", restIntent(8));
    expect(fight.conditions("bob")).toContain("dead");
    expect(() => befall(fight, "bob", restIntent(8))).toThrow("Dead");
  });

  test("under Edge d20 a bleeder is warned of, and mends from no health", () => {
    const fight = camp("edge", { bob: { state: { tallies: { [BLEED]: 1 } } } });
    expect(english(fight.scene.ruleset.perilOfRest(fight.get("bob")))).toContain("bob is bleeding");
    befall(fight, "bob", restIntent(8));
    expect(fight.health("bob")).toBe(2);
  });

  test("under Mastery Dice the dying are warned of, and die", () => {
    const fight = camp("mastery");
    hurt(fight, "bob", 1);
    expect(english(fight.scene.ruleset.perilOfRest(fight.get("bob")))).toContain("bob is dying");
    befall(fight, "bob", restIntent(8));
    expect(fight.conditions("bob")).toContain("dead");
  });

  test("is refused in a fight, and past 90 days", () => {
    expect(() => befall(camp("edge", { round: 1 }), "bob", restIntent(1))).toThrow("Fighting");
    expect(() => befall(camp("edge"), "bob", restIntent(91 * 24))).toThrow("hours");
  });
});

test("a check of something that the fighter lacks is refused by name", () => {
  expect(() => checkIntent(fighter("ann"), { ability: "constructor" })).toThrow("constructor");
});

test("after a fight every thrown weapon is recovered, and half of the arrows are lost", () => {
  const items = [shipped("arrow", { quantity: 3, dropped: 5 }), shipped("javelin", { quantity: 0, dropped: 2 })];
  const recover = { actor: "ann", action: "recover-missiles" };
  expect(() => camp("edge", { round: 1, ann: { items } }).act(recover)).toThrow("inFight");
  const fight = camp("edge", { ann: { items } });
  expect(fight.act(recover).told).toEqual(["ann recovers Javelin × 2.", "ann recovers Arrow × 3; 2 broken or lost."]);
  const { weapons, projectiles } = fight.get("ann");
  expect([...weapons, ...projectiles].flatMap(({ quantity, dropped }) => [quantity, dropped])).toEqual([2, 0, 6, 0]);
  expect(() => fight.act(recover)).toThrow("anythingDropped");
});

test.each(rulesets().map(({ id }) => id))("under %s, a potion is wasted only on someone with nothing to heal", (id) => {
  const fight = camp(id);
  const { steps } = fight.get("ann").gear.find(({ slug }) => slug === "healing-potion");
  befall(fight, "bob", damageIntent(8, "blunt"));
  expect(["ann", "bob"].map((who) => wouldBeWasted(fight.scene, steps, who))).toEqual([true, false]);
  expect(wouldBeWasted(fight.scene, [...steps, { do: "relieve", condition: "dazed" }], "ann")).toBe(false);
});
