import { describe, expect, test } from "vitest";
import { pickUp } from "../../module/rules/engine/handling.ts";
import { rulesets } from "../../module/rules/index.ts";
import { armorAt } from "../../module/rules/rulesets/edge/stats.ts";
import { fighter } from "../support/fight.ts";
import {
  annUses,
  bobStrikes,
  bobUses,
  bout,
  held,
  offerNamed,
  rolling,
  spent,
  squareOf,
  untilTurnOf,
  whyNot,
} from "./bout.ts";
import { testAction, testPortability } from "./support.ts";

const SWORD = { hold: ["broadsword"] };

/** Ann begins a turn in control of a grapple on Bob. */
function controlling(ann, bob, options) {
  const fight = bout(ann, bob, options);
  fight.act({
    actor: "ann",
    target: "bob",
    steps: [{ do: "relate", kind: "grapple", stage: "controlled", control: "self" }],
  });
  rolling(fight, 10, () => untilTurnOf(fight, "ann"));
  return fight;
}

function waitARound(fight, face = 10) {
  rolling(fight, face, () => untilTurnOf(fight, "ann"));
}

testAction("pin", "it takes a turn for each rung, costs an action to keep, and ends in helplessness", () => {
  const fight = bout({ items: ["pin"] });
  expect(whyNot(fight, "pin")).toMatch(/upper hand/);
  annUses(fight, "grapple", { contest: [15] });
  expect(whyNot(fight, "pin")).toMatch(/begin your turn/);
  waitARound(fight);
  annUses(fight, "pin", { contest: [10] });
  expect(fight.conditions("bob")).toEqual(["grappled", "pinned"]);
  waitARound(fight);
  expect(spent(fight, "ann")).toBe(1);
  annUses(fight, "pin", { contest: [2, 10] });
  expect(whyNot(fight, "escape", "bob", "ann")).toBe("bob cannot act.");
  annUses(fight, "release-hold");
  expect(fight.conditions("bob")).toEqual([]);
});

function locking() {
  const fight = controlling({ items: ["pin", "arm-or-wrist-lock"], attributes: { strength: 16 } }, SWORD);
  annUses(fight, "pin", { contest: [10] });
  waitARound(fight);
  annUses(fight, "arm-or-wrist-lock", { contest: [10] });
  return fight;
}

testAction("arm-or-wrist-lock", "the arm is useless, and is hurt by up to the Strength bonus", () => {
  const fight = locking();
  expect(() => bobStrikes(fight, "broadsword")).toThrow(/UselessHand/);
  annUses(fight, "arm-or-wrist-lock", { contest: [19] }, { ask: "damage" });
  expect(fight.health("bob")).toBe(17);
});

testAction("arm-or-wrist-lock", "pain disarms and cows, and a failure loses only the lock", () => {
  const fight = locking();
  annUses(fight, "arm-or-wrist-lock", { contest: [19] }, { ask: "pain" });
  expect([held(fight, "bob"), fight.health("bob")]).toEqual([[], 20]);
  fight.act(
    { actor: "ann", target: "bob", steps: [{ do: "contest", with: "intimidation", against: "will" }] },
    { contest: [2, 12] },
  );
  annUses(fight, "arm-or-wrist-lock", { contest: [2] }, { ask: "pain" });
  expect(Object.values(fight.get("ann").state.relations)).toMatchObject([{ stage: "pinned", limbs: [] }]);
});

function choking() {
  const fight = controlling({ items: ["pin", "blood-choke"] });
  annUses(fight, "blood-choke", { contest: [10] });
  return fight;
}

testAction("blood-choke", "the test hardens each turn; one failure knocks the foe out and a second kills", () => {
  const fight = choking();
  waitARound(fight, 11);
  expect(fight.conditions("bob")).toEqual(["grappled", "pinned", "choking"]);
  waitARound(fight, 11);
  expect(fight.conditions("bob")).toContain("unconscious");
  waitARound(fight, 11);
  expect(fight.conditions("bob")).toContain("dead");
  expect(fight.conditions("ann")).toEqual([]);
});

testAction("blood-choke", "once let go, the foe wakes in a d6 of rounds and is dazed for as many", () => {
  const fight = choking();
  waitARound(fight, 5);
  annUses(fight, "release-hold");
  const rounds = Array.from({ length: 5 }, () => {
    waitARound(fight);
    return fight.conditions("bob").join();
  });
  expect(rounds).toEqual(["unconscious", "", "dazed", "", ""]);
});

testAction("blood-choke", "breaking the pin starts the count again", () => {
  const fight = choking();
  waitARound(fight, 11);
  bobUses(fight, "escape", { contest: [12, 12, 12] });
  expect([fight.conditions("bob"), fight.get("bob").state.effects]).toEqual([["grappled"], {}]);
});

testAction("head-lock", "it pins, then chokes for a point a turn until the breath runs out", () => {
  const fight = controlling({ ranks: 5, items: ["head-lock"] }, { attributes: { endurance: 3 } });
  annUses(fight, "head-lock", { contest: [5] });
  expect(fight.conditions("bob")).toEqual(["grappled", "pinned"]);
  waitARound(fight);
  annUses(fight, "head-lock");
  for (let turn = 0; turn < 3; turn += 1) waitARound(fight);
  expect([fight.health("bob"), fight.conditions("bob")]).toEqual([10, ["grappled", "pinned", "choking"]]);
  waitARound(fight);
  expect(fight.conditions("bob")).toEqual(["dead"]);
});

testAction("body-shield", "the attack falls on the captive if the contest is won", () => {
  const struck = (face) => {
    const cat = fighter("cat", { at: [0, 1], ranks: 0, side: "bob", ...SWORD });
    const fight = controlling({ items: ["pin", "body-shield"] }, {}, { others: [cat] });
    const attack = { actor: "cat", target: "ann", weapon: "broadsword", situation: { attackerArc: "front" } };
    fight.act(attack, { contest: [face], attack: [14] }, { response: "body-shield" });
    return [fight.health("ann"), fight.health("bob")];
  };
  expect([struck(10), struck(9)]).toEqual([
    [20, 16],
    [16, 20],
  ]);
});

testAction("improved-grapple", "it lifts the disadvantage, and adds 5 against being grappled", () => {
  const fight = bout({ ranks: 5, items: ["improved-grapple"] });
  bobUses(fight, "grapple", { contest: [14] });
  expect(fight.conditions("ann")).toEqual([]);
  bobUses(fight, "grapple", { contest: [15] });
  annUses(fight, "escape", { contest: [5] });
  expect(fight.conditions("ann")).toEqual([]);
});

testAction("drag-down", "one who is tripped may pull the tripper down", () => {
  const fight = bout({ ranks: 5, items: ["improved-grapple", "drag-down"] }, SWORD);
  fight.take(offerNamed(bobUses(fight, "weapon-trip", { contest: [10] }), "Drag Down"), { contest: [5], fall: [2] });
  expect([fight.conditions("ann"), fight.conditions("bob"), fight.health("bob")]).toEqual([["prone"], ["prone"], 18]);
});

testAction("leg-grapple", "a kick that misses is caught", () => {
  const kicked = (face, ask) => {
    const fight = bout({ ranks: 5, items: ["improved-grapple", "leg-grapple"] }, { items: ["kicking"] });
    const offer = offerNamed(bobStrikes(fight, "kick", { attack: [face] }), "Leg Grapple");
    if (offer) fight.take(offer, { contest: [5] }, { ask });
    return fight.conditions("bob");
  };
  expect([kicked(15), kicked(5, "grapple"), kicked(5, "takedown")]).toEqual([[], ["grappled"], ["prone"]]);
});

testAction("leg-grapple", "it needs a free hand, and gives control only by 5, as any grapple does", () => {
  const controller = (face, hold) => {
    const fight = bout({ ranks: 5, items: ["improved-grapple", "leg-grapple"], hold }, { items: ["kicking"] });
    const offer = offerNamed(bobStrikes(fight, "kick", { attack: [5] }), "Leg Grapple");
    if (offer) fight.take(offer, { contest: [face] });
    return Object.values(fight.get("ann").state.relations)[0]?.controller;
  };
  expect([controller(9), controller(10), controller(10, ["mace", "buckler"])]).toEqual(["", "ann", undefined]);
});

function thrown(bob, dice, choices) {
  const fight = bout({ items: ["throw"] }, { ...bob, items: ["punching", ...(bob.items ?? [])] });
  bobStrikes(fight, "punch", { attack: [11 - (bob.ranks ?? 0)], ...dice }, { response: "throw", ...choices });
  return fight;
}

testAction("throw", "the attacker lands behind the thrower; if it fails, the blow lands", () => {
  const fight = thrown({}, { contest: [10], fall: [2] });
  expect([squareOf(fight, "bob"), fight.conditions("bob"), fight.health("bob")]).toEqual([[-1, 0], ["prone"], 18]);
  expect(thrown({}, { contest: [9] }).health("ann")).toBe(19);
  expect(() => bobStrikes(bout({ items: ["throw"] }, SWORD), "broadsword", {}, { response: "throw" })).toThrow(
    /not open/,
  );
});

testAction("throw-defense", "a throw must beat the parry", () => {
  const wary = { ranks: 5, items: ["throw-defense"] };
  expect(thrown(wary, { contest: [11] }).conditions("bob")).toEqual([]);
  expect(thrown(wary, { contest: [12] }).conditions("bob")).toEqual(["prone"]);
});

testAction("throw-defense", "a fighter whose Strength is the higher keeps it", () => {
  const strong = { ranks: 5, items: ["throw-defense"], attributes: { strength: 16 } };
  const felled = (face) => thrown(strong, { attack: [3], contest: [face] }).conditions("bob");
  expect([felled(15), felled(16)]).toEqual([[], ["prone"]]);
});

test.each(["percentile", "mastery", "pool", "threshold"])("under %s, Throw Defense only adds", (ruleset) => {
  const resisting = (items) => {
    const fight = bout({}, { ranks: 5, items, attributes: { strength: 18 } }, { ruleset });
    const steps = [{ do: "contest", with: "strength", against: "strength", tags: ["throw"] }];
    const { log } = fight.act({ actor: "ann", target: "bob", steps });
    return log.findLast(({ kind, who }) => kind === "sum" && who === "bob").total;
  };
  expect(resisting(["throw-defense"])).toBeGreaterThan(resisting([]));
});

testAction("control-throw", "the thrown fighter lands on their feet, facing the thrower", () => {
  const supple = { items: ["throw", "control-throw"] };
  const fight = thrown(supple, { contest: [11] }, { thrown: "control-throw" });
  expect([squareOf(fight, "bob"), fight.conditions("bob"), fight.health("bob")]).toEqual([[-1, 0], [], 20]);
  expect([fight.get("bob").position.facing, spent(fight, "bob")]).toEqual([270, 2]);
  const beaten = thrown(supple, { contest: [12] });
  expect([beaten.conditions("bob"), beaten.asked.thrown, spent(beaten, "bob")]).toEqual([["prone"], undefined, 1]);
});

testAction("soft-parry", "a turned blow gives an advantage on the next throw", () => {
  const fight = bout({ items: ["block", "soft-parry", "throw"] }, { items: ["punching"] });
  bobStrikes(fight, "punch", { attack: [11] }, { response: "soft-parry" });
  bobStrikes(fight, "punch", { attack: [11], contest: [2, 10] }, { response: "throw" });
  expect([fight.conditions("bob"), fight.get("ann").state.effects]).toEqual([["prone"], {}]);
});

testAction("head-butt", "a bare head shares the damage, and a helm adds to it", () => {
  const butt = (items, strength) => {
    const fight = controlling({ items: ["punching", "head-butt", "headbutt", ...items], attributes: { strength } });
    annUses(fight, "head-butt", { attack: [18, 18] });
    return [fight.health("ann"), fight.health("bob"), fight.conditions("bob").includes("dazed")];
  };
  expect(butt([], 12)).toEqual([18, 18, false]);
  expect(butt(["steel-helm"], 12)).toEqual([20, 15, true]);
});

testAction("head-butt", "the one roll meets each fighter's own skull", () => {
  const butt = (face, ann, bob) => {
    const fight = controlling(
      { items: ["punching", "head-butt", "headbutt", ...ann], attributes: { strength: 20 } },
      { items: bob },
    );
    annUses(fight, "head-butt", { attack: [face, face] });
    return ["ann", "bob"].map((id) => [20 - fight.health(id), fight.conditions(id).includes("dazed")]);
  };
  const helm = ["steel-helm"];
  const helmed = bout({ items: helm }).get("ann");
  const armor = armorAt(helmed, "blunt", "skull");
  expect(armor).toBeGreaterThan(1);
  expect(butt(10, [], helm)).toEqual([
    [5, true],
    [Math.max(0, 5 - armor), false],
  ]);
  expect(butt(6, [], helm)).toEqual([
    [1, false],
    [0, false],
  ]);
  expect(butt(10, helm, helm)).toEqual([
    [0, false],
    [Math.max(0, 5 - armor), false],
  ]);
});

testAction("elbow-strike", "it answers a foe who closes from behind, without turning", () => {
  const elbow = { items: ["punching", "elbow-strike"] };
  expect(offerNamed(bobUses(bout(elbow), "close-in"), "Elbow Strike")).toBeUndefined();
  const fight = bout({ ...elbow, faces: [-1, 0] });
  expect(whyNot(fight, "elbow-strike")).toMatch(/close combat/);
  fight.take(offerNamed(bobUses(fight, "close-in"), "Elbow Strike"), { attack: [12] });
  expect([fight.health("bob"), fight.get("ann").position.facing]).toEqual([19, 90]);
});

testAction("knee-strike", "it is unhindered in a grapple, and takes all movement", () => {
  const fight = controlling({ items: ["kicking", "knee-strike"] });
  annUses(fight, "knee-strike", { attack: [12] });
  expect(fight.health("bob")).toBe(19);
  expect(spent(fight, "ann", "round:moved")).toBeGreaterThanOrEqual(6);
});

testAction("close-combat-specialist", "a short weapon is not hindered in close combat, but a longer one is", () => {
  const hits = (weapon, attack) => {
    const fight = bout({ ranks: 5, items: ["close-combat-specialist"], hold: [weapon] });
    annUses(fight, "close-in");
    return fight.act({ actor: "ann", target: "bob", weapon }, { attack }).strike.verdict.hit;
  };
  expect([hits("shortsword", [12]), hits("broadsword", [12, 2])]).toEqual([true, false]);
});

testAction("corps-a-corps", "both weapons are bound, and one who walks off leaves theirs", () => {
  const closed = () => {
    const fight = bout({ ranks: 5, items: ["corps-a-corps"], ...SWORD }, SWORD);
    annUses(fight, "close-in");
    return fight;
  };
  expect(annUses(closed(), "corps-a-corps", { contest: [4] }).offers).toHaveLength(1);
  const fight = closed();
  annUses(fight, "corps-a-corps", { contest: [5] });
  expect(fight.conditions("bob")).toEqual(["grappled", "bound"]);
  expect(() => bobStrikes(fight, "broadsword")).toThrow(/Bound/);
  expect(() => fight.act({ actor: "ann", target: "bob", weapon: "broadsword" })).toThrow(/Bound/);
  fight.move("bob", [2, 0]);
  expect([held(fight, "bob"), fight.conditions("ann"), fight.get("ann").state.effects]).toEqual([[], [], {}]);
});

testAction("corps-a-corps", "it must come straight after one's own closing", () => {
  const after = (play) => {
    const fight = bout({ ranks: 5, items: ["corps-a-corps"], ...SWORD }, SWORD);
    play(fight);
    return whyNot(fight, "corps-a-corps");
  };
  const late = "Only straight after you enter close combat.";
  expect(after((fight) => annUses(fight, "close-in"))).toBeNull();
  expect(after((fight) => fight.move("ann", [1, 0]))).toBeNull();
  expect(after((fight) => bobUses(fight, "close-in"))).toBe(late);
  for (const dawdle of [waitARound, (fight) => annUses(fight, "weapon-trip", { contest: [2] })]) {
    const why = after((fight) => {
      annUses(fight, "close-in");
      dawdle(fight);
    });
    expect(why).toBe(late);
  }
});

testAction("bind-and-strike", "the other weapon strikes past the bound one, and then the bind ends", () => {
  const fencer = { ranks: 5, items: ["two-weapon-fighting", "bind-and-strike"], hold: ["rapier", "parrying-dagger"] };
  const fight = bout(fencer, SWORD);
  const choices = { response: "bind-and-strike", "next-response": "none" };
  const { strikes } = bobStrikes(fight, "broadsword", { attack: [11], "next-attack": [8] }, choices);
  expect(strikes[1]).toMatchObject({ attacker: "ann", weapon: "Rapier", blow: { amount: 3 } });
  expect(fight.asked["next-response"].options.map(({ id }) => id)).not.toContain("parry");
  expect([spent(fight, "ann"), fight.conditions("bob"), fight.get("bob").state.effects]).toEqual([2, [], {}]);

  const missed = bout(fencer, SWORD);
  bobStrikes(missed, "broadsword", { attack: [5] }, choices);
  expect(spent(missed, "ann")).toBe(1);
});

testAction("hand-clap-bind", "the caught weapon is bound, and its wielder kicked or disarmed with an advantage", () => {
  const clapped = (dice, ask) => {
    const fight = bout({ ranks: 20, items: ["kicking", "hand-clap-bind"] }, SWORD);
    bobStrikes(fight, "broadsword", { attack: [11], ...dice }, { response: "hand-clap-bind", ask });
    return [held(fight, "bob"), fight.conditions("bob"), fight.health("bob"), spent(fight, "ann")];
  };
  expect(clapped({ contest: [1, 5] }, "disarm")).toEqual([[], [], 20, 2]);
  expect(clapped({ "next-attack": [1, 5] }, "kick")).toEqual([["broadsword"], ["bound"], 19, 2]);
});

testAction("hand-clap-bind", "a blow that gets through may fall on a hand", () => {
  const fight = bout({ ranks: 20, items: ["hand-clap-bind"] }, SWORD);
  const choices = { response: "hand-clap-bind", ask: "parrying-limb" };
  expect(bobStrikes(fight, "broadsword", { attack: [15] }, choices).strike.blow.location).toBe("hand");
});

function disarming(face, bob = SWORD) {
  const fight = bout({ ranks: 5, items: ["disarm"], ...SWORD }, bob);
  const attack = [11 - (bob.ranks ?? 0)];
  const played = bobStrikes(
    fight,
    bob.hold[0],
    { attack, contest: [face] },
    { response: "disarm", direction: "north" },
  );
  return { ...played, fight, kept: held(fight, "bob").length > 0 };
}

testAction("disarm", "the weapon flies where the defender says, or by 5 is caught; a failure provokes", () => {
  expect(disarming(7).told).toContain("Broadsword lands one space to the north.");
  expect(disarming(6)).toMatchObject({ kept: true, offers: [{ declaration: { actor: "bob" } }] });
  expect(disarming(11, { hold: ["maul", "maul"] }).kept).toBe(true);
  const { fight } = disarming(12);
  expect(() => fight.run((exchange) => pickUp(exchange, "bob", "broadsword"))).toThrow(/NothingDropped/);
  const weapon = fight.get("ann").state.hands.leftArm;
  expect(fight.act({ actor: "ann", target: "bob", weapon }, { attack: [19, 19] }).strike.blow.aspect).toBe("edged");
});

testAction("retain-weapon", "a disarm is 5 harder", () => {
  const firm = { ranks: 5, items: ["retain-weapon"], ...SWORD };
  expect([disarming(11, firm).kept, disarming(12, firm).kept]).toEqual([true, false]);
});

testAction("shield-disarm", "it is offered after a bash that hits, unless the shield is large", () => {
  const bashed = (shield) => {
    const items = ["shield-bash", "disarm", "shield-disarm"];
    const fight = bout({ ranks: 5, items, proficiencies: ["shield"], hold: ["mace", shield] }, SWORD);
    return { fight, offer: offerNamed(annUses(fight, "shield-bash", { attack: [12] }), "Shield Disarm") };
  };
  expect(bashed("kite-shield").offer).toBeUndefined();
  const { fight, offer } = bashed("round-shield");
  fight.take(offer, { contest: [7] });
  expect([held(fight, "bob"), spent(fight, "ann")]).toEqual([[], 2]);
});

testAction("shield-disarm", "the shield's plain attack is a bash too", () => {
  const items = ["shield-bash", "disarm", "shield-disarm"];
  const fight = bout({ ranks: 5, items, proficiencies: ["shield"], hold: ["mace", "buckler"] }, SWORD);
  const bash = fight.act({ actor: "ann", target: "bob", weapon: "buckler" }, { attack: [15, 15] });
  expect(offerNamed(bash, "Shield Disarm")).toBeDefined();
});

test("neither a hook nor a net offers to disarm empty hands", () => {
  const hooking = bout({ ranks: 5, items: ["hook"], hold: ["battle-axe"] });
  annUses(hooking, "hook", { contest: [5] });
  expect([hooking.asked.ask, hooking.conditions("bob")]).toEqual([undefined, ["prone"]]);
  const netting = bout({ items: ["net-adept"], proficiencies: ["net"], hold: ["net"] });
  annUses(netting, "net-adept", { contest: [2] });
  expect(netting.asked.ask.options.map(({ id }) => id)).toEqual(["entangle", "trip"]);
});

testAction("hook", "it trips or disarms", () => {
  const fight = bout({ ranks: 5, items: ["hook"], hold: ["battle-axe"] }, SWORD);
  annUses(fight, "hook", { contest: [7] }, { ask: "disarm" });
  expect([held(fight, "bob"), fight.conditions("bob")]).toEqual([[], []]);
  annUses(fight, "hook", { contest: [5] }, { ask: "trip" });
  expect(fight.conditions("bob")).toEqual(["prone"]);
});

testAction("net-adept", "the net entangles at two spaces, and then drags, hauls, trips and disarms", () => {
  const fight = bout({ items: ["net-adept"], proficiencies: ["net"], hold: ["net"] }, { at: [2, 0], ...SWORD });
  const cast = (choices) => annUses(fight, "net-adept", { contest: [12] }, choices);
  expect(whyNot(fight, "entangle")).toMatch(/next to you/);
  cast({ ask: "entangle" });
  cast({ ask: "drag" });
  cast({ ask: "reposition", direction: "south" });
  cast({ ask: "trip" });
  cast({ ask: "disarm" });
  expect([squareOf(fight, "bob"), fight.conditions("bob"), held(fight, "bob")]).toEqual([
    [1, 1],
    ["entangled", "prone"],
    [],
  ]);
});

describe.each(rulesets().map(({ id }) => id))("under %s", (ruleset) => {
  const MIGHTY = { ranks: 12, attributes: { strength: 18, dexterity: 18 } };
  const FEEBLE = { attributes: { strength: 4, endurance: 18 } };
  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

  /** Tries an action each turn until Bob has the condition. */
  function persist(fight, action, condition) {
    for (let tries = 0; tries < 20 && !fight.conditions("bob").includes(condition); tries += 1) {
      untilTurnOf(fight, "ann");
      annUses(fight, action);
    }
    expect(fight.conditions("bob")).toContain(condition);
  }

  test("a wrestler grapples, pins and chokes a foe senseless", () => {
    const fight = bout({ items: ["pin", "blood-choke"], ...MIGHTY }, FEEBLE, { ruleset });
    const own = ["grapple", "grab"].find((slug) => whyNot(fight, slug) === null);
    persist(fight, own, "grappled");
    while (whyNot(fight, "take-control") === null) annUses(fight, "take-control");
    persist(fight, "pin", "pinned");
    persist(fight, "blood-choke", "choking");
    for (let turns = 0; turns < 200 && !fight.conditions("bob").includes("unconscious"); turns += 1) fight.nextTurn();
    expect(fight.conditions("bob")).toEqual(expect.arrayContaining(["choking", "unconscious"]));
  });

  test("Body Shield turns the attack on the captive", () => {
    const targets = SEEDS.map((seed) => {
      const others = [fighter("cat", { at: [0, 1], side: "bob", ...SWORD })];
      const fight = controlling({ items: ["pin", "body-shield"], ...MIGHTY }, FEEBLE, { ruleset, others, seed });
      const { strike, told } = fight.act(
        { actor: "cat", target: "ann", weapon: "broadsword" },
        {},
        { response: "body-shield" },
      );
      expect(strike.target === "bob").toBe(told.includes("The blow falls on bob instead."));
      return strike.target;
    });
    expect(targets).toContain("bob");
  });

  test("Stop Hit answers a press with a strike of its own", () => {
    const fight = bout({ items: ["stop-hit"], hold: ["spear"] }, SWORD, { ruleset });
    const press = ["press", "press-back"].find((slug) => whyNot(fight, slug, "bob", "ann") === null);
    const { strikes } = bobUses(fight, press, {}, { response: "stop-hit" });
    expect(strikes.map(({ attacker }) => attacker)).toEqual(["bob", "ann"]);
  });
});

testPortability();
