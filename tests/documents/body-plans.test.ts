import { expect, test } from "vitest";
import { HUMAN } from "../../module/rules/model/body-plans.ts";
import { openWorld } from "./world.ts";

function plan(id: string, name = id) {
  return { id, name, zones: HUMAN.zones };
}

test("plans that are saved at the same time are all kept, and only a GM saves any", async () => {
  const { gm, join } = await openWorld();
  const save = (seat, was, now) => seat.sendRequest("editBodyPlans", [{ was, now }]);
  const names = () => gm.setting("bodyPlans").map(({ id, name }) => `${id}: ${name}`);
  await Promise.all([save(gm, null, plan("wyrm")), save(gm, null, plan("crab"))]);
  expect(names()).toEqual(["wyrm: wyrm", "crab: crab"]);

  expect(await save(gm, plan("wyrm"), plan("wyrm", "Drake"))).toEqual([]);
  // The second time is the same request, sent again to a new referee.
  for (let time = 0; time < 2; time += 1)
    expect(await save(gm, plan("wyrm"), plan("wyrm", "Worm"))).toEqual(["Worm (copy)"]);
  await save(gm, plan("crab"), null);
  await expect(save(await join("Player 1"), plan("wyrm"), null)).rejects.toThrow("GamemasterOnly");
  expect(names()).toEqual(["wyrm: Drake", "wyrm-2: Worm (copy)"]);
});
