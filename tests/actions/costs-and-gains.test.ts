import content from "virtual:content";
import { describe, expect, test } from "vitest";
import { oddsOf } from "../../module/rules/analysis/odds.ts";
import { damageIntent, healingIntent } from "../../module/rules/campaign/intents.ts";
import { shortfall } from "../../module/rules/engine/budget.ts";
import { declare } from "../../module/rules/engine/menu.ts";
import { activeFighter } from "../../module/rules/tactics/moves.ts";
import { simple } from "../../module/rules/tactics/simple.ts";
import { rulesets } from "../../module/rules/index.ts";
import { isOut } from "../../module/rules/model/fighter.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";
import { CLOSE, duel, obstacleTo, openDefenses, use } from "./duel.ts";

const IDS = rulesets().map(({ id }) => id);
const CONVERTED = IDS.filter((id) => id !== "edge");
const GREAT_SWORD = { hold: ["two-handed-sword", "two-handed-sword"] };
const ARCHER = { hold: ["shortbow", "shortbow"], items: ["arrow"], skills: { archery: 95 }, proficiencies: ["bows"] };

function odds(fight, intent) {
  return oddsOf(fight.scene, declare(fight.scene, fight.get("me"), { actor: "me", target: "foe", ...intent }));
}

function partsNamed({ log }) {
  return log.flatMap(({ parts = [] }) => parts.map(({ label }) => english(label)));
}

describe("under Seven d12", () => {
  const ruleset = "pool";
  // Four Hits, and nothing for an Adjustment to improve.
  const FOUR_HITS = { strike: [10, 10, 10, 10, 5, 5, 5] };
  const wearOf = (me, intent, actions = []) =>
    duel(["punching", "kicking", ...actions], me, {}, { ruleset }).act(
      { actor: "me", target: "foe", ...intent },
      FOUR_HITS,
    ).strike.blow.amount;

  test("a punch does a quarter of Hits times Force, and a two-handed sword a fifth more than it", () => {
    expect([wearOf({}, { weapon: "punch" }), wearOf(GREAT_SWORD, { weapon: "two-handed-sword" })]).toEqual([5, 24]);
  });

  test("an action's impact is flat Wear before the percentage, and makes a weak blow's percentage up", () => {
    // 20 at 40%, and 23 at 70%.
    expect([wearOf({}, { weapon: "kick" }), wearOf({}, { action: "axe-kick" }, ["axe-kick"])]).toEqual([8, 16]);
  });
});

test.each(IDS)("under %s, Eye-Gouging knocks nobody out", (ruleset) => {
  const fight = duel(["punching", "eye-gouging"], { attributes: { strength: 18 } }, {}, { ruleset });
  // Under Opposed d100, whoever is stunned twice by anything is incapacitated.
  const gouge = () => use(fight, "eye-gouging", {}, {}, CLOSE);
  for (let tries = 0; tries < 15; tries += 1)
    if (ruleset !== "percentile" || !fight.conditions("foe").includes("stunned")) gouge();
  expect(fight.conditions("foe")).not.toEqual([]);
  // Three 12s are an Epic Strike whatever made them, and these dice hold none.
  expect(isOut(fight.get("foe"))).toBe(false);
});

test.each(CONVERTED)("under %s, Half-Sword makes a two-handed sword better in close combat", (ruleset) => {
  const fight = duel(["half-sword"], GREAT_SWORD, {}, { ruleset });
  const blow = { weapon: "two-handed-sword", ...CLOSE };
  const before = odds(fight, blow).hit;
  use(fight, "half-sword");
  expect(shortfall(fight.scene, fight.get("me"), "action")).toBeNull();
  expect(odds(fight, blow).hit).toBeGreaterThan(before);
});

describe.each(IDS)("under %s, a blunt end", (ruleset) => {
  test.each([
    ["pommel-strike", "pommel", ["broadsword"]],
    ["butt-strike", "shaft", ["spear", "spear"]],
  ])("does as much with %s as in the free mode, and more in close combat", (action, mode, hold) => {
    const fight = duel([action], { hold }, {}, { ruleset });
    const harm = (intent) => odds(fight, { weapon: hold[0], mode, ...intent }).meanDamage;
    expect(harm({ action })).toBeCloseTo(harm({}));
    expect(harm({ action, ...CLOSE })).toBeGreaterThan(harm(CLOSE));
  });
});

test("every shipped pommel and shaft has the dice of the action that strikes with it", () => {
  const dice = (mode) =>
    new Set(
      content.weapons
        .flatMap(({ system }) => system.modes[mode]?.impact ?? [])
        .map(({ dice, sides, modifier }) => `${dice}d${sides}+${modifier}`),
    );
  expect([...dice("pommel"), ...dice("shaft")]).toEqual(["1d6+0", "1d6+1"]);
});

describe.each(IDS)("under %s", (ruleset) => {
  function archery(action, attributes = {}) {
    const fight = duel([action], { ...ARCHER, attributes }, { at: [6, 0] }, { ruleset });
    fight.scene = { ...fight.scene, round: 0 };
    fight.nextTurn();
    return fight;
  }
  const playToOwnTurn = (fight) => {
    while (activeFighter(fight) !== "me") fight.nextTurn();
  };

  test.each([3, 18])("Covering Fire takes the next attack of an archer with Agility %i", (agility) => {
    const fight = archery("covering-fire", { agility });
    use(fight, "covering-fire");
    playToOwnTurn(fight);
    expect(shortfall(fight.scene, fight.get("me"), "action")).not.toBeNull();
  });

  test("Power Shot makes the next shot worse", () => {
    const fight = archery("power-shot");
    playToOwnTurn(fight);
    const before = odds(fight, { weapon: "shortbow" }).hit;
    const foe = fight.get("foe");
    use(fight, "power-shot");
    fight.scene = { ...fight.scene, fighters: [fight.get("me"), foe] };
    // Exhaustion lifts as the round ends, so under Mastery Dice it is the round's other shot that suffers.
    if (ruleset !== "mastery") fight.nextRound();
    playToOwnTurn(fight);
    expect(odds(fight, { weapon: "shortbow" }).hit).toBeLessThan(before);
  });
});

test("under Threshold d100, a combined action takes 6 AP, some of it from the next turn", () => {
  const fight = duel(["all-out-attack"], GREAT_SWORD, {}, { ruleset: "threshold" });
  use(fight, "all-out-attack");
  expect(fight.get("me").state.tallies).toMatchObject({ "turn:ap": 5, "fight:lostAp": 1 });
});

test.each(IDS)("under %s, All-Out Defense is never made unless it is chosen", (ruleset) => {
  const fight = duel(["all-out-defense"], { hold: ["broadsword"] }, {}, { ruleset });
  fight.act({ actor: "foe", target: "me", weapon: "punch" });
  expect(openDefenses(fight)).toContain("all-out-defense");
  expect(fight.asked.response.proposal).not.toBe("all-out-defense");
});

test.each(["percentile", "pool", "threshold"])("under %s, All-Out Defense is paid for by the next turn", (ruleset) => {
  const isSpentAfter = (response) => {
    const fight = duel(["all-out-defense"], { hold: ["broadsword"] }, {}, { ruleset, round: 0 });
    do fight.nextTurn();
    while (activeFighter(fight) !== "foe");
    fight.act({ actor: "foe", target: "me", weapon: "punch" }, {}, { response });
    do fight.nextTurn();
    while (activeFighter(fight) !== "me");
    const price = fight.scene.ruleset.price("action", fight.get("me"));
    return Object.entries(price).every(([key, amount]) => fight.get("me").state.tallies[key] >= amount);
  };
  expect([isSpentAfter("none"), isSpentAfter("all-out-defense")]).toEqual([false, true]);
});

test.each(["pool", "threshold"])("under %s, Deflect gives the parries that it pays for", (ruleset) => {
  const fight = duel(["deflect"], { hold: ["broadsword"] }, {}, { ruleset });
  use(fight, "deflect");
  fight.act({ actor: "foe", target: "me", weapon: "punch" });
  expect(openDefenses(fight)).toContain("parry");
});

test.each(["pool", "threshold"])("under %s, a blow that cannot be parried has an advantage", (ruleset) => {
  const fight = duel(["kicking", "drop-kick"], {}, { at: [3, 0] }, { ruleset });
  const terms = partsNamed(use(fight, "drop-kick", { strike: ruleset === "pool" ? [5, 5, 5, 5, 5, 5, 5] : [6] }));
  expect(terms).toContain("Drop Kick");
});

test("under Mastery Dice, Shield Bash adds to the blow", () => {
  const fight = duel(
    ["shield-bash"],
    { hold: [null, "kite-shield"], proficiencies: ["shield"] },
    {},
    { ruleset: "mastery" },
  );
  expect(partsNamed(use(fight, "shield-bash"))).toContain("Trained in this blow");
});

describe("an action that adds nothing", () => {
  test.each([
    ["percentile", "block", /everyone can block with a bare limb/],
    ["mastery", "jab", /already uses the better of/],
    ["pool", "disengaging-flourish", /provokes nothing/],
  ])("is greyed out: under %s, %s", (ruleset, slug, reason) => {
    expect(obstacleTo(duel(["punching", slug], {}, {}, { ruleset }), slug)).toMatch(reason);
  });

  test("is not offered as a defence, and what builds on it still is", () => {
    const fight = duel(["block", "soft-parry"], {}, {}, { ruleset: "percentile" });
    fight.act({ actor: "foe", target: "me", weapon: "punch" });
    const { options } = fight.asked.response;
    expect(options.filter(({ action, blocked }) => action?.slug === "block" && !blocked)).toEqual([]);
    expect(openDefenses(fight)).toEqual(expect.arrayContaining(["block", "soft-parry"]));
  });
});

describe.each(IDS)("under %s, a step", (ruleset) => {
  const person = () => new Fight(ruleset, [fighter("me")]);
  const play = (fight, steps, dice) => fight.act({ actor: "me", steps }, dice);
  const left = (fight) => fight.health("me") / fight.scene.ruleset.health(fight.get("me")).max;
  /** Opposed d100 counts health in fifths. */
  const expectAbout = (share, wanted) => expect(Math.abs(share - wanted)).toBeLessThanOrEqual(0.11);

  test("that hurts for 10 takes about half of an ordinary person's health", () => {
    const fight = person();
    play(fight, [{ do: "hurt", on: "self", by: 10, part: "arm" }]);
    expectAbout(left(fight), 0.5);
  });

  test("that heals, as a potion does, gives back about half at best", () => {
    const fight = person();
    fight.run((exchange) =>
      fight.scene.ruleset.setHarm(fight.get("me"), 0.8).forEach((change) => exchange.change(change)),
    );
    const before = left(fight);
    play(fight, shipped("healing-potion").system.steps, { amount: [8] });
    expectAbout(left(fight) - before, 0.5);
  });

  test("that makes them fall 15 ft takes about a third", () => {
    const fight = person();
    play(fight, [{ do: "fall", on: "self", feet: 15 }], { fall: [2, 2, 2] });
    expectAbout(left(fight), 0.7);
  });
});

test("points that the GM enters, or that come from a blow's damage, are taken as they stand", () => {
  const fight = duel([], {}, {}, { ruleset: "mastery" });
  fight.act({ actor: "me", ...damageIntent(5, "blunt") });
  fight.act({ actor: "me", ...healingIntent(3) });
  expect(fight.health("me")).toBe(5);
  const kicker = duel(["kicking", "shin-kick"], { ranks: 4, hold: [] }, {}, { ruleset: "pool" });
  const { strike } = use(kicker, "shin-kick", { strike: [10, 10, 10, 10, 10, 10, 10] });
  expect(25 - kicker.health("me")).toBe(Math.ceil(strike.blow.amount / 2));
});

test("under Mastery Dice, simple tactics do not throw a spear away for a Snap Shot", () => {
  const takesShot = (me) => {
    const fight = duel([], { skills: { throwing: 60, archery: 60 }, ...me }, { at: [8, 0] }, { ruleset: "mastery" });
    const { offers } = fight.move("foe", [3, 0]);
    const shot = offers.find(({ declaration }) => declaration.action === "snap-shot");
    return simple(fight.scene).takes(fight.scene, shot);
  };
  expect([takesShot({ hold: ["spear"] }), takesShot(ARCHER)]).toEqual([false, true]);
});
