import { expect, test } from "vitest";
import { wield } from "../../module/rules/engine/handling.ts";
import { fighter, shipped } from "../support/fight.ts";
import {
  adviceIn,
  attack,
  CLOSE,
  duel,
  harmTo,
  lying,
  obstacleTo,
  offersTo,
  openDefenses,
  suffer,
  tally,
  use,
} from "./duel.ts";
import { testAction, testPortability } from "./support.ts";

const SWORD = { hold: ["broadsword"] };
const GREATSWORD = { hold: ["two-handed-sword", "two-handed-sword"] };
const KNIVES = { hold: ["shortsword", "dagger"] };
const RAPIER = { hold: ["rapier"] };
const BEHIND = { at: [-1, 0] };

testAction("all-out-attack", "spends both actions on one attack at +2 Edge", () => {
  const fight = duel(["all-out-attack"], SWORD);
  expect(use(fight, "all-out-attack", { attack: [2, 9, 3] }).strike.verdict.total).toBe(16);
  expect(tally(fight, "me", "round:actions")).toBe(2);
});

testAction("beat", "a beat that wins bars the parry of the next attack alone", () => {
  const fight = duel(["beat"], SWORD, SWORD);
  use(fight, "beat", { contest: [3] });
  attack(fight, "broadsword", [2]);
  expect(openDefenses(fight)).toEqual(["dodge", "none"]);
  attack(fight, "broadsword", [2]);
  expect(openDefenses(fight)).toContain("parry");
});

testAction("beat", "one that fails costs the attack an Edge, and so does beating the same foe again", () => {
  const fight = duel(["beat"], SWORD, SWORD);
  use(fight, "beat", { contest: [2] });
  expect(attack(fight, "broadsword", [15, 4]).strike.verdict.total).toBe(11);
  const again = use(fight, "beat", { contest: [19, 2] });
  expect(again.log.find(({ kind }) => kind === "roll").total).toBe(9);
});

testAction("butt-strike", "does up to 5 blunt damage", () => {
  const fight = duel(["butt-strike"], { hold: ["spear"] });
  expect(use(fight, "butt-strike", { attack: [18] }).strike.blow).toMatchObject({ amount: 5, aspect: "blunt" });
  expect(fight.get("me").state.hands.rightArm).toBe("spear");
});

const SLICER = ["two-weapon-fighting", "two-weapon-fighting-improved", "double-slice"];

testAction("double-slice", "caps one margin by each weapon, and gives up the free parry", () => {
  const ranged = (slug, range) =>
    shipped(slug, { modes: { cut: { impact: { aspect: "edged" }, overrides: { edge: { range } } } } });
  const fight = duel(SLICER, { ...KNIVES, ranks: 10, items: [ranged("shortsword", 8), ranged("dagger", 4)] }, SWORD);
  use(fight, "double-slice", { attack: [4] }, {}, { weapon: "shortsword" });
  expect(harmTo(fight, "foe")).toBe(6 + 4);
  suffer(fight, "broadsword", [2]);
  expect(openDefenses(fight)).not.toContain("parry");
});

testAction("double-slice", "a die gives the critical to one of the weapons", () => {
  const ranged = (slug, range) => shipped(slug, { modes: { cut: { overrides: { edge: { range } } } } });
  const blows = (critical) => {
    const fight = duel(SLICER, { ...KNIVES, ranks: 10, items: [ranged("shortsword", 8), ranged("dagger", 4)] });
    const { strikes } = use(fight, "double-slice", { attack: [20], critical }, {}, { weapon: "shortsword" });
    return strikes.map(({ blow }) => blow.amount);
  };
  expect([blows([1]), blows([2])]).toEqual([
    [16, 4],
    [8, 8],
  ]);
});

testAction("double-slice", "one parry stops both blades", () => {
  const fight = duel(SLICER, { ...KNIVES, ranks: 10 }, { ...SWORD, attributes: { dexterity: 20 } });
  use(fight, "double-slice", { attack: [4] }, { response: "parry" });
  expect([harmTo(fight, "foe"), tally(fight, "foe", "round:actions")]).toEqual([0, 1]);
});

testAction("double-slice", "the pair is parried as one weapon of the next size, at −1 for each size short", () => {
  const parry = (hold, foeHolds) => {
    const fight = duel(SLICER, { hold, ranks: 10 }, { hold: foeHolds });
    return use(fight, "double-slice", { attack: [4] }, { response: "parry" }).strike.verdict.reaction;
  };
  const [light, medium] = [KNIVES.hold, ["broadsword", "dagger"]];
  expect([parry(light, ["broadsword"]), parry(light, ["dagger"])]).toEqual([2, 1]);
  expect([parry(medium, ["broadsword"]), parry(medium, ["dagger", "kite-shield"])]).toEqual([1, 2]);
});

testAction("feint", "gives the next attack an Edge if it beats Perception, and takes one if not", () => {
  for (const [face, total] of [
    [8, 19],
    [7, 10],
  ]) {
    const fight = duel(["feint"], SWORD, { attributes: { perception: 15 } });
    use(fight, "feint", { contest: [face] });
    expect(attack(fight, "broadsword", [3, 12]).strike.verdict.total).toBe(total);
    expect(fight.get("me").state.effects).toEqual({});
  }
});

testAction("fleche", "carries two spaces and cannot be parried, at −1 Edge and once per foe", () => {
  const fight = duel(["fleche"], RAPIER, { ...SWORD, at: [3, 0] });
  const played = use(fight, "fleche", { attack: [15, 6] });
  expect([played.strike.verdict.total, fight.get("me").position.x, adviceIn(played)]).toEqual([13, 10, []]);
  expect(openDefenses(fight)).toEqual(["dodge", "none"]);
  expect(obstacleTo(fight, "fleche")).toMatch(/Already used on this foe/);
});

testAction("floor-lunge", "reaches a space farther and ends in a crouch", () => {
  const fight = duel(["floor-lunge"], RAPIER, { at: [2, 0] });
  expect(adviceIn(attack(fight, "rapier", [2]))).toHaveLength(1);
  expect(adviceIn(use(fight, "floor-lunge", { attack: [9] }))).toEqual([]);
  expect(fight.conditions("me")).toEqual(["crouching"]);
});

testAction("half-sword", "every blow pierces for a longsword's damage until the grip is changed back", () => {
  const fight = duel(["half-sword"], { ...GREATSWORD, ranks: 15 });
  use(fight, "half-sword");
  expect(tally(fight, "me", "round:actions")).toBe(1);
  expect(attack(fight, "two-handed-sword", [19]).strike.blow).toMatchObject({ amount: 12, aspect: "piercing" });
  use(fight, "half-sword");
  expect(attack(fight, "two-handed-sword", [19]).strike.blow).toMatchObject({ amount: 15, aspect: "edged" });
});

testAction("reverse-half-sword", "takes the place of the half-sword, and strikes as a light mace", () => {
  const fight = duel(["half-sword", "reverse-half-sword"], GREATSWORD);
  use(fight, "half-sword");
  use(fight, "reverse-half-sword");
  expect(attack(fight, "two-handed-sword", [19]).strike.blow).toMatchObject({ amount: 8, aspect: "blunt" });
});

testAction("off-hand-weapon-training", "lifts the off-hand penalty", () => {
  const left = { hold: [null, "broadsword"] };
  expect(attack(duel([], left), "broadsword", [12, 4]).strike.verdict.total).toBe(11);
  expect(attack(duel(["off-hand-weapon-training"], left), "broadsword", [12]).strike.verdict.total).toBe(19);
});

testAction("pommel-strike", "does up to 3 blunt damage in close combat, whatever range the blade was given", () => {
  const sword = shipped("broadsword", { modes: { cut: { overrides: { edge: { range: 9, attack: 11 } } } } });
  const { strike } = use(
    duel(["pommel-strike"], { ...SWORD, items: [sword] }),
    "pommel-strike",
    { attack: [9] },
    {},
    CLOSE,
  );
  expect([strike.verdict.total, strike.blow.amount, strike.blow.aspect]).toEqual([20, 3, "blunt"]);
});

testAction("pommel-strike", "a two-handed sword must be in the half-sword", () => {
  const fight = duel(["pommel-strike", "half-sword"], GREATSWORD);
  expect(obstacleTo(fight, "pommel-strike")).toMatch(/half-sword/);
  use(fight, "half-sword");
  expect(use(fight, "pommel-strike", { attack: [15] }).strike.blow).toMatchObject({ amount: 3, aspect: "blunt" });
});

testAction("quickdraw", "draws and strikes for one action, at +1 Edge on a surprised neighbour", () => {
  const fight = duel(["quickdraw"], { items: ["dagger", "rapier"] }, lying("surprised"));
  const { strike } = use(fight, "quickdraw", { "next-attack": [3, 8] }, { draw: "rapier" });
  expect([strike.weapon, strike.verdict.total, tally(fight, "me", "round:actions")]).toEqual(["Rapier", 15, 1]);
  fight.run((exchange) => wield(exchange, "me", "dagger"));
  expect(tally(fight, "me", "round:actions")).toBe(1);
});

testAction("quickdraw", "a surprise that is only stated counts too, and none gives no Edge", () => {
  const drawn = (faces, intent) =>
    use(duel(["quickdraw"], { items: ["rapier"] }), "quickdraw", { "next-attack": faces }, {}, intent).strike;
  expect(drawn([3, 8], { situation: { surprise: "ordinary" } }).verdict.total).toBe(15);
  expect(drawn([3]).verdict.total).toBe(10);
});

testAction("quickdraw", "strikes with the weapon that was drawn, though a better one is in hand", () => {
  const fight = duel(["quickdraw"], { hold: [null, "battle-axe"], items: ["knife"] });
  expect(use(fight, "quickdraw", { "next-attack": [8] }).strike.weapon).toBe("Knife");
});

testAction("reverse-stroke", "strikes behind without turning, at −1 Edge until 10 ranks", () => {
  const alert = { ...SWORD, proficiencies: ["alertness"] };
  const fight = duel(["reverse-stroke"], alert, BEHIND);
  const { facing } = fight.get("me").position;
  expect(use(fight, "reverse-stroke", { attack: [12, 5] }).strike.verdict.total).toBe(12);
  expect(fight.get("me").position.facing).toBe(facing);
  const master = duel(["reverse-stroke"], { ...alert, ranks: 10 }, BEHIND);
  expect(use(master, "reverse-stroke", { attack: [12] }).strike.verdict.total).toBe(24);
});

testAction("riposte", "a blow turned by a light weapon offers a free attack, once a round", () => {
  const fight = duel(["riposte"], RAPIER, SWORD);
  const { offers } = suffer(fight, "broadsword", [6], "parry");
  fight.take(offers[0], { attack: [7] });
  expect([harmTo(fight, "foe"), tally(fight, "me", "round:actions")]).toEqual([4, 1]);
  expect(offersTo("me", suffer(fight, "broadsword", [6], "parry"))).toEqual([]);
});

testAction("riposte", "is not offered after a plain miss, a dodge, a heavier parry or a bare block", () => {
  const offered = (me, face, response) =>
    offersTo("me", suffer(duel(["riposte", "block"], me, SWORD), "broadsword", [face], response));
  const offers = [
    offered(RAPIER, 4, "parry"),
    offered(RAPIER, 6, "dodge"),
    offered(SWORD, 6, "parry"),
    offered(RAPIER, 6, "block"),
  ];
  expect(offers.flat()).toEqual([]);
});

function stopHit(fight, attack, clash) {
  const intent = { actor: "foe", target: "me", action: "press" };
  const { strikes } = fight.act(intent, { attack, "clash-attack": clash }, { response: "stop-hit", ask: "stand-firm" });
  return strikes.map(({ verdict }) => verdict.total);
}

testAction("stop-hit", "both strike at +1 Edge, the loser with their lower die; a second try always loses", () => {
  const fight = duel(["stop-hit"], SWORD, SWORD);
  expect(stopHit(fight, [12, 6], [13, 2])).toEqual([11, 20]);
  expect([harmTo(fight, "me"), harmTo(fight, "foe")]).toEqual([1, 10]);
  expect(stopHit(fight, [7, 6], [19, 4])).toEqual([12, 11]);
});

testAction("stop-hit", "answers the Press of Opposed d100", () => {
  const fight = duel(["stop-hit"], SWORD, SWORD, { ruleset: "percentile" });
  const intent = { actor: "foe", target: "me", action: "press-back" };
  const { strikes } = fight.act(intent, { attack: [99], "clash-attack": [11] }, { response: "stop-hit" });
  expect(strikes.map(({ attacker, verdict }) => [attacker, verdict.hit])).toEqual([
    ["foe", false],
    ["me", true],
  ]);
});

testAction("stop-hit", "answers neither a plain attack nor a longer weapon", () => {
  const fight = duel(["stop-hit"], { hold: ["dagger"] }, { hold: ["spear"] });
  fight.act({ actor: "foe", target: "me", action: "press", weapon: "spear" });
  expect(openDefenses(fight)).not.toContain("stop-hit");
  const even = duel(["stop-hit"], SWORD, SWORD);
  suffer(even, "broadsword", [2]);
  expect(openDefenses(even)).not.toContain("stop-hit");
});

testAction("sweep", "does half damage and fells the foe, or provokes", () => {
  const fight = duel(["sweep"], SWORD);
  expect(offersTo("foe", use(fight, "sweep", { attack: [2] }))).toEqual(["Reaction attack"]);
  expect(use(fight, "sweep", { attack: [8] }).strike.blow.location).toBe("calf");
  expect([harmTo(fight, "foe"), fight.conditions("foe")]).toEqual([3, ["prone"]]);
});

testAction("two-weapon-fighting", "two light weapons make two attacks without penalty and a free parry", () => {
  const fight = duel(["two-weapon-fighting"], KNIVES, SWORD);
  attack(fight, "shortsword", [2]);
  expect(attack(fight, "dagger", [2]).strike.verdict.total).toBe(9);
  expect(suffer(fight, "broadsword", [6], "parry").strike.verdict.turned).toBe(true);
  suffer(fight, "broadsword", [2]);
  expect(openDefenses(fight)).not.toContain("parry");
});

testAction("two-weapon-fighting", "one weapon, or a weapon and a shield, gives no free parry", () => {
  for (const hold of [["shortsword"], ["shortsword", "buckler"]]) {
    const fight = duel(["two-weapon-fighting"], { hold }, SWORD);
    suffer(fight, "broadsword", [2], "parry");
    expect(tally(fight, "me", "round:actions")).toBe(1);
  }
});

testAction("two-weapon-fighting", "is itself the parry under a ruleset that has none", () => {
  const fight = duel(["two-weapon-fighting"], KNIVES, { ...SWORD, attributes: { endurance: 40 } }, { ruleset: "pool" });
  const intent = { actor: "foe", target: "me", weapon: "broadsword" };
  const parried = () => fight.act(intent, {}, { response: "two-weapon-fighting" }).strike.defense;
  fight.die = (sides) => Math.ceil(sides / 2);
  expect(parried).toThrow(/not offered/);
  for (const weapon of ["dagger", "dagger"]) fight.act({ actor: "me", target: "foe", weapon });
  expect(parried()).toBe("two-weapon-fighting");
  expect(fight.asked.response.options.map(({ arm }) => arm?.weapon.id)).toEqual(["shortsword", undefined]);
  expect(parried).toThrow(/not offered/);
});

testAction("two-weapon-fighting-improved", "allows a medium weapon in the better hand", () => {
  const me = { hold: ["broadsword", "dagger"], ranks: 10 };
  expect(attack(duel(SLICER.slice(0, 1), me), "dagger", [9, 2]).strike.verdict.total).toBe(14);
  expect(attack(duel(SLICER.slice(0, 2), me), "dagger", [9]).strike.verdict.total).toBe(21);
});

testAction("weapon-disengage", "a beat must reach the Parry Bonus", () => {
  const fight = duel(["beat"], SWORD, { ...SWORD, items: ["weapon-disengage"] });
  const { log } = use(fight, "beat", { contest: [4] });
  expect(log.find(({ kind }) => kind === "roll")).toMatchObject({ total: 11, against: { value: 12 }, tone: "bad" });
});

test.each([
  ["percentile", 10],
  ["mastery", 2],
  ["pool", 1],
  ["threshold", 10],
])("under %s, Weapon Disengage resists a beat by %i more", (ruleset, more) => {
  const fight = duel(["beat"], SWORD, { ...SWORD, items: ["weapon-disengage"] }, { ruleset });
  const sums = use(fight, "beat").log.filter(({ kind, who }) => kind === "sum" && who === "foe");
  expect(sums[0].parts.at(-1)).toEqual({ label: { key: "Ability.parrying" }, value: more });
});

test("a parry tested against a difficulty has nobody parrying against it", () => {
  const fight = duel([], SWORD, SWORD, { ruleset: "pool" });
  const { log } = fight.take({ declaration: { actor: "me", target: null, steps: [{ do: "contest", with: "parry" }] } });
  expect(log.find(({ label }) => label?.key === "Pool.Against").total).toBe(5);
});

testAction("weapon-specialization", "adds 1 with the named weapon alone", () => {
  const fight = duel([shipped("weapon-specialization", { specialty: "broadsword" })], {
    ...SWORD,
    items: ["punching"],
  });
  expect(attack(fight, "broadsword", [2]).strike.verdict.total).toBe(10);
  expect(attack(fight, "punch", [2]).strike.verdict.total).toBe(9);
});

testAction("weapon-throw", "throws a sword with Strength as its range increment, and leaves it on the ground", () => {
  const fight = duel(["weapon-throw"], SWORD, { at: [3, 0] });
  expect(use(fight, "weapon-throw", { attack: [15, 9] }).strike.verdict.total).toBe(14);
  expect(fight.get("me").weapons.find(({ id }) => id === "broadsword")).toMatchObject({ quantity: 0, dropped: 1 });
});

test("an echo can fall on a foe beside the target, but never on an ally", () => {
  const others = [fighter("ally", { side: "me", at: [0, 1] }), fighter("second", { side: "foe", at: [1, 1] })];
  const steps = [{ at: "attack", do: "echo", to: "neighbor" }];
  const { strikes } = attack(duel([], SWORD, {}, { others }), "broadsword", [7], { steps });
  expect(strikes.map(({ target, blow }) => [target, blow.amount])).toEqual([
    ["foe", 4],
    ["second", 4],
  ]);
});

test("an arrow that is used to stab takes the Strength modifier, as any melee blow does", () => {
  const archer = { hold: ["shortbow", "shortbow"], items: ["arrow"], proficiencies: ["bows"] };
  const fight = duel(["arrow-melee"], archer, {}, { ruleset: "percentile" });
  const { log } = use(fight, "arrow-melee", { attack: [21] });
  expect(log.flatMap(({ parts = [] }) => parts)).toContainEqual({ label: { key: "Attribute.strength" }, value: 2 });
});

testPortability();
