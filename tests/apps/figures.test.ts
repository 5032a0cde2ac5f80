import { expect, test } from "vitest";
import { figureFor } from "../../module/apps/actor/figures.ts";
import { bodyPlans, HUMAN } from "../../module/rules/model/body-plans.ts";
import { spotsOf } from "../../module/rules/model/body.ts";

test.each(bodyPlans())("the $id body has a figure with one shape for each location", (plan) => {
  const shapes = Object.values(figureFor(spotsOf(plan))?.parts ?? {}).flatMap((part) => Object.keys(part.shapes));
  expect(shapes).toHaveLength(spotsOf(plan).length);
});

test("a body that lacks a figure's limbs is not drawn with them", () => {
  expect(figureFor(spotsOf({ id: "bust", zones: HUMAN.zones.slice(0, 3) }))).toBeUndefined();
});
