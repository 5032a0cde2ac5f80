import { expect, test } from "vitest";
import { actionsLeftKey } from "../../module/rules/engine/action-count.ts";
import { fighter } from "../support/fight.ts";
import { annUses, bobStrikes, bout, offerNamed, spent, squareOf, whyNot } from "./bout.ts";
import { testAction, testPortability } from "./support.ts";

const SWORD = { hold: ["broadsword"] };
const ACROBAT = { proficiencies: ["acrobatics", "tumbling"] };

function condition(name) {
  return { conditions: { [name]: { until: "removed", count: 1, level: 1 } } };
}

testAction("bull-rush", "the foe goes back a space and one more for each 5, and the rusher follows", () => {
  const fight = bout({ at: [-1, 0], items: ["bull-rush"] });
  expect(whyNot(bout({ items: ["bull-rush"] }), "bull-rush")).toMatch(/run-up/);
  fight.move("ann", [0, 0]);
  annUses(fight, "bull-rush", { contest: [15] });
  expect([squareOf(fight, "ann"), squareOf(fight, "bob")]).toEqual([
    [2, 0],
    [3, 0],
  ]);
});

testAction("bull-rush", "the push stops at an occupied space", () => {
  const fight = bout({ at: [-1, 0], items: ["bull-rush"] }, {}, { others: [fighter("cat", { at: [3, 0] })] });
  fight.move("ann", [0, 0]);
  annUses(fight, "bull-rush", { contest: [20] });
  expect(squareOf(fight, "bob")).toEqual([2, 0]);
});

testAction("rushing-attack", "a rush that works is followed by a free attack", () => {
  const fight = bout({ at: [-1, 0], ranks: 5, items: ["bull-rush", "rushing-attack"], ...SWORD });
  fight.move("ann", [0, 0]);
  fight.take(offerNamed(annUses(fight, "rushing-attack", { contest: [5] }), "Rushing Attack"), { attack: [8] });
  expect([squareOf(fight, "bob"), fight.health("bob"), spent(fight, "ann")]).toEqual([[2, 0], 17, 2]);
});

testAction("breakfall", "the first five feet of a fall do no harm", () => {
  const fallen = (items, feet, dice) => {
    const fight = bout({ items, ...ACROBAT });
    fight.act({ actor: "ann", steps: [{ do: "fall", feet }] }, dice);
    return [fight.health("ann"), fight.conditions("ann")];
  };
  expect(fallen([], 10, { fall: [2, 2] })).toEqual([16, ["prone"]]);
  expect(fallen(["breakfall"], 10, { fall: [2] })).toEqual([18, ["prone"]]);
  expect(fallen(["breakfall"], 5)).toEqual([20, ["prone"]]);
});

testAction("cat-stance", "once readied, it kicks a foe who steps up in front", () => {
  const ready = (at) => {
    const fight = bout({ items: ["kicking", "cat-stance"] }, { at });
    fight.act({ actor: "ann", action: "cat-stance" });
    return fight;
  };
  expect(bout({ items: ["kicking", "cat-stance"] }, { at: [3, 0] }).move("bob", [1, 0]).offers).toEqual([]);
  expect(ready([-3, 0]).move("bob", [-1, 0]).offers).toEqual([]);

  const fight = ready([3, 0]);
  expect([spent(fight, "ann"), spent(fight, "ann", "round:moved")]).toEqual([0, 1]);
  const offer = offerNamed(fight.move("bob", [1, 0]), "Cat Stance");
  expect(whyNot(fight, "close-in")).toMatch(/stance/);
  expect(fight.take(offer, { "next-attack": [15] }).strike.weapon).toBe("Kick");
  expect([fight.health("bob"), spent(fight, "ann"), fight.get("ann").state.effects]).toEqual([19, 1, {}]);

  const walked = ready([9, 0]);
  walked.move("ann", [2, 0]);
  expect(walked.get("ann").state.effects).toEqual({});
});

testAction("dirty-tricks", "the chosen trick is applied, and more of it by 5", () => {
  const tricked = (face, choices) => {
    const fight = bout({ ranks: 5, items: ["dirty-tricks"] });
    annUses(fight, "dirty-tricks", { contest: [face] }, choices);
    return fight;
  };
  expect(tricked(4, { ask: "blind" }).conditions("bob")).toEqual([]);
  const blindActions = (face) => spent(tricked(face, { ask: "blind" }), "bob", actionsLeftKey("blinded"));
  expect([5, 10].map(blindActions)).toEqual([1, 2]);
  expect(spent(tricked(10, { ask: "hamper" }), "bob", "fight:stun")).toBe(2);
  expect(squareOf(tricked(5, { ask: "shove", direction: "north" }), "bob")).toEqual([1, -1]);
});

testAction("disengaging-flourish", "each foe whose Perception is beaten loses the reaction attack", () => {
  const watchful = fighter("cat", { at: [1, 1], side: "bob", attributes: { perception: 18 }, ...SWORD });
  const fight = bout({ ranks: 5, items: ["disengaging-flourish"], ...SWORD }, SWORD, { others: [watchful] });
  fight.act({ actor: "ann", action: "disengaging-flourish" }, { contest: [8] });
  expect(fight.move("ann", [-2, 0]).offers.map(({ declaration }) => declaration.actor)).toEqual(["cat"]);
});

testAction("disengaging-flourish", "one roll stands against every foe", () => {
  const others = [fighter("cat", { at: [1, 1], side: "bob", ...SWORD })];
  const fight = bout({ ranks: 5, items: ["disengaging-flourish"], ...SWORD }, SWORD, { others });
  const faces = [19, 2];
  fight.die = () => faces.shift();
  fight.act({ actor: "ann", action: "disengaging-flourish" });
  expect([faces, fight.move("ann", [-2, 0]).offers]).toEqual([[2], []]);
});

testAction("fighting-while-seated", "the seat neither hinders nor exposes, and moves on a test", () => {
  const fight = bout({ ranks: 10, items: ["fighting-while-seated"], state: condition("seated"), ...SWORD }, SWORD);
  fight.act({ actor: "ann", target: "bob", weapon: "broadsword" }, { attack: [2] });
  bobStrikes(fight, "broadsword", { attack: [2] });
  expect(fight.asked.response.options.find(({ id }) => id === "dodge").blocked).toBeDefined();
  annUses(fight, "fighting-while-seated", { contest: [9] }, { direction: "north" });
  annUses(fight, "fighting-while-seated", { contest: [8] });
  expect([squareOf(fight, "ann"), fight.conditions("ann")]).toEqual([[0, -1], ["seated"]]);
  annUses(fight, "fighting-while-seated", { contest: [4] });
  expect(fight.conditions("ann")).toEqual(["prone"]);
});

testAction("ground-fighting", "lying prone helps only a foe who is not adjacent", () => {
  const prone = { ranks: 5, items: ["ground-fighting"], state: condition("prone"), ...ACROBAT, ...SWORD };
  const fight = bout(prone, SWORD);
  expect(fight.act({ actor: "ann", target: "bob", weapon: "broadsword" }, { attack: [6] }).strike.verdict.hit).toBe(
    true,
  );
  expect(bobStrikes(fight, "broadsword", { attack: [6] }).strike.verdict.hit).toBe(false);
  expect(
    bobStrikes(bout(prone, { at: [2, 0], hold: ["spear"] }), "spear", { attack: [6, 12] }).strike.verdict.hit,
  ).toBe(true);
});

testAction("roll-with-blow", "a turned blow does half, and carries the fighter back", () => {
  const fight = bout({ ranks: 5, items: ["roll-with-blow"], overrides: { edge: { dodge: 6 } }, ...ACROBAT }, SWORD);
  bobStrikes(fight, "broadsword", { attack: [15] }, { response: "roll-with-blow" });
  expect([fight.health("ann"), squareOf(fight, "ann")]).toEqual([17, [-1, 0]]);
});

testAction("slip", "a turned blow lets the fighter into close combat", () => {
  const fight = bout({ items: ["slip"], ...ACROBAT }, { at: [2, 0], hold: ["spear"] });
  const { offers } = bobStrikes(fight, "spear", { attack: [11] }, { response: "slip" });
  expect([squareOf(fight, "ann"), offers]).toEqual([[1, 0], []]);
  expect(Object.values(fight.get("ann").state.relations)).toMatchObject([{ kind: "close", partner: "bob" }]);
});

testAction("swap-places", "the fighter takes the space that the ally came from", () => {
  const fight = bout({ items: ["swap-places"], ...ACROBAT }, SWORD, {
    others: [fighter("cat", { at: [-3, 0], side: "ann" })],
  });
  const { offers } = fight.take(offerNamed(fight.move("cat", [0, 0]), "Swap Places"));
  expect([squareOf(fight, "ann"), squareOf(fight, "cat"), offers]).toEqual([[-1, 0], [0, 0], []]);
});

testAction("trip", "a passer falls in the next space along, and a runner is hurt", () => {
  const walker = bout({ items: ["sweep", "trip"] }, { at: [3, 1] });
  walker.take(offerNamed(walker.move("bob", [-3, 1]), "Trip"), { contest: [10] });
  expect([squareOf(walker, "bob"), walker.conditions("bob"), walker.health("bob")]).toEqual([[0, 1], ["prone"], 20]);

  const runner = bout({ items: ["sweep", "trip"] }, { at: [4, 1] });
  runner.take(offerNamed(runner.move("bob", [-4, 1]), "Trip"), { contest: [2, 10], fall: [3] });
  expect(runner.health("bob")).toBe(17);
});

testAction("stand-still", "a passer is stopped in the chosen space", () => {
  const fight = bout(
    { items: ["sweep", "trip", "stand-still"], proficiencies: ["polearms"], hold: ["spear"] },
    { at: [4, 1] },
  );
  fight.take(offerNamed(fight.move("bob", [-4, 1]), "Stand Still"), { contest: [10] }, { halt: "2" });
  expect(squareOf(fight, "bob")).toEqual([1, 1]);
});

testAction("arrow-melee", "an archer stabs a foe who steps up, and keeps the arrow", () => {
  const archer = { ranks: 5, items: ["arrow-melee", "arrow"], proficiencies: ["bows"], hold: ["shortbow", "shortbow"] };
  const fight = bout(archer, { at: [3, 0] });
  const arrows = fight.get("ann").projectiles[0].quantity;
  const { strike, offers } = fight.take(offerNamed(fight.move("bob", [1, 0]), "Arrow melee"), { attack: [19] });
  expect(strike.blow).toMatchObject({ amount: 11, aspect: "piercing" });
  expect([fight.get("ann").projectiles[0].quantity, offers]).toEqual([arrows, []]);
});

test("moving toward a foe who is off the grid's lines ends beside them", () => {
  const fight = bout({}, { at: [5, 2] });
  fight.act({ actor: "ann", target: "bob", steps: [{ do: "move", way: "toward", by: 9 }] });
  expect(whyNot(fight, "grapple")).toBeNull();
});

test("with no map, a move is only told", () => {
  const fight = bout({ at: undefined, items: ["bull-rush"] }, { at: undefined });
  const { deeds, changes } = annUses(fight, "bull-rush", { contest: [15] });
  expect(deeds.filter(({ verb }) => verb === "move")).toEqual([{ verb: "move", who: "bob", amount: 2 }]);
  expect(changes.map(({ kind }) => kind)).toEqual(["tally"]);
});

test("a foe who is halted on a slanting path stays on the grid", () => {
  const halberdier = { items: ["sweep", "trip", "stand-still"], proficiencies: ["polearms"], hold: ["spear"] };
  const fight = bout(halberdier, { at: [4, 1] });
  fight.take(offerNamed(fight.move("bob", [-3, 3]), "Stand Still"), { contest: [10] });
  expect(squareOf(fight, "bob")).toEqual([2, 2]);
});

testPortability();
