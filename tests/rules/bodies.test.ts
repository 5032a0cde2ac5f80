import { expect, test } from "vitest";
import { holdsShield } from "../../module/rules/engine/hands.ts";
import { bestParry } from "../../module/rules/engine/weapon-modes.ts";
import { protectionAt } from "../../module/rules/model/armor.ts";
import { bodyPlan, bodyPlans, HUMAN, rearmored, registerBodyPlan } from "../../module/rules/model/body-plans.ts";
import { partName, partsOf, spotName, spotsOf } from "../../module/rules/model/body.ts";
import { english, Fight, fighter } from "../support/fight.ts";

/** A copy of the human plan to edit, and its arms. */
function draft(id) {
  const plan = { ...JSON.parse(JSON.stringify(HUMAN)), id };
  return { plan, arms: plan.zones[1].parts };
}

function armor(covers, edged) {
  return { _id: covers, name: covers, type: "armor", system: { covers: [covers], protection: { edged } } };
}

test("a location that is armoured differently keeps its wounds and its own armour, and its twin is left alone", () => {
  const { plan, arms } = draft("pirate");
  const [right, left] = arms.map(({ locations }) => locations.at(-1));
  const wounds = { old: { part: "rightArm", location: "hand", level: 2 } };
  const items = [armor("hand", 1), armor("thorax", 10), armor("hook", 100)];
  const armorAs = (id, fresh) => {
    Object.assign(right, rearmored(right, id, [...bodyPlans().filter((each) => each.id !== plan.id), plan], fresh));
    registerBodyPlan(plan);
    const pirate = fighter("a", { bodyPlan: plan.id, items, state: { wounds } });
    expect(pirate.state.wounds.old.location).toBe(right.id);
    return [right, left].map((location) => protectionAt(pirate.armor, location.id, "edged"));
  };
  expect(armorAs("", "hook")).toEqual([100, 1]);
  expect(armorAs("thorax", "unused")).toEqual([110, 1]);
  registerBodyPlan({ ...plan, id: "copy" });
  expect(armorAs("hand", "claw")).toEqual([101, 1]);
});

test.each([
  ["removed", (arms) => arms.pop()],
  ["no longer able to hold", (arms) => (arms[1].grips = false)],
])("a shield in an arm that is %s is not held", (_, maim) => {
  const { plan, arms } = draft("maimed");
  maim(arms);
  registerBodyPlan(plan);
  const fight = new Fight("edge", [fighter("a", { bodyPlan: plan.id, hold: ["", "buckler"] })]);
  expect([holdsShield(fight.get("a")), bestParry(fight.scene, fight.get("a"))]).toEqual([false, undefined]);
});

test("every part and every place on a body has a name of its own", () => {
  const { plan, arms } = draft("fourArmed");
  arms.push(...arms.map((arm) => ({ ...arm, id: `${arm.id}2`, name: "lower arm" })));
  arms.push({ ...arms[3], id: "spare" });
  registerBodyPlan(plan);
  for (const body of ["human", "quadruped", "serpent", plan.id].map(bodyPlan)) {
    for (const names of [partsOf(body).map(partName), spotsOf(body).map(spotName)])
      expect(new Set(names.map(english)).size).toBe(names.length);
  }
  const hands = spotsOf(bodyPlan(plan.id)).filter(({ location }) => location.id === "hand");
  expect(hands.map(spotName).map(english)).toEqual(
    ["right arm", "left arm", "right lower arm", "left lower arm 1", "left lower arm 2"].map((arm) => `hand (${arm})`),
  );
});
