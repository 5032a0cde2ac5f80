import { expect, test } from "vitest";
import { pickUp, wield } from "../../module/rules/engine/handling.ts";
import { strikeMenu } from "../../module/rules/engine/menu.ts";
import { bestParry } from "../../module/rules/engine/weapon-modes.ts";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

function alone(details) {
  return new Fight("edge", [fighter("a", details), fighter("b")], { round: 0 });
}

function reason(fight, weapon, modeId) {
  const { blocked } = strikeMenu(fight.scene, fight.get("a")).find(
    (arm) => arm.weapon.id === weapon && arm.modeId === modeId,
  );
  return blocked && english(blocked);
}

test("a mode says which limbs it lacks", () => {
  expect(reason(alone({ items: ["spear"] }), "spear", "thrust")).toBe("It is not in hand.");
  expect(reason(alone({ hold: ["longbow"] }), "longbow", "shoot")).toBe("Needs to be held in 2 hands.");
  expect(reason(alone({ hold: ["longbow", "longbow"] }), "longbow", "shoot")).toBe("No arrows left.");
  expect(
    reason(
      alone({ hold: ["mace", "buckler"], items: ["punch"] }),
      "punch",
      Object.keys(shipped("punch").system.modes)[0],
    ),
  ).toMatch(/free, sound arm/);
});

test("a weapon goes to the favoured hand, a shield to the other, and a bow to both", () => {
  const fight = alone({ handedness: "left", items: ["mace", "buckler", "longbow"] });
  const take = (id) => (fight.run((exchange) => wield(exchange, "a", id)), fight.get("a").state.hands);
  expect(take("buckler")).toEqual({ rightArm: "buckler" });
  expect(take("mace")).toEqual({ rightArm: "buckler", leftArm: "mace" });
  expect(take("longbow")).toEqual({ rightArm: "longbow", leftArm: "longbow" });
});

test("a thrown spear leaves the hand, cannot block, and can be picked up", () => {
  const fight = alone({ hold: ["spear"] });
  fight.act({ actor: "a", target: "b", weapon: "spear", mode: "throw" }, { attack: [10] });
  expect(bestParry(fight.scene, fight.get("a"))).toBeUndefined();
  expect(reason(fight, "spear", "thrust")).toMatch(/on the ground/);
  fight.run((exchange) => pickUp(exchange, "a", "spear"));
  fight.run((exchange) => wield(exchange, "a", "spear"));
  expect(reason(fight, "spear", "thrust")).toBeNull();
});

test("a shot spends the arrow that was chosen, and undo returns it", () => {
  const items = [shipped("arrow", { quantity: 1 }), shipped("bodkin-arrow", { quantity: 5 })];
  const fight = alone({ hold: ["longbow", "longbow"], items });
  const counts = () => fight.get("a").projectiles.map(({ quantity }) => quantity);
  const played = fight.act({ actor: "a", target: "b", weapon: "longbow", mode: "shoot" }, { attack: [10] });
  expect(counts()).toEqual([0, 5]);
  fight.undo(played);
  expect(counts()).toEqual([1, 5]);
});

test("a strike at nobody is rolled and changes nobody", () => {
  const played = alone({ hold: ["mace"] }).act({ actor: "a", weapon: "mace" }, { attack: [18] });
  expect(played.strike.verdict.hit).toBe(true);
  expect(played.changes).toEqual([]);
});
