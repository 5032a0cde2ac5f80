import { expect, test } from "vitest";
import { duel, lying, suffer, use } from "./duel.ts";

const SWORD = { hold: ["broadsword"] };

function blindedFor(count, foe = {}) {
  const fight = duel([], SWORD, { ...SWORD, ...foe });
  const steps = [{ do: "afflict", condition: "blinded", byActions: true, count }];
  fight.act({ actor: "me", target: "foe", steps });
  return fight;
}

test("a foe who is blind for one action makes one attack blind, and sees for the next", () => {
  const fight = blindedFor(1);
  expect(suffer(fight, "broadsword", [18, 3, 18], "none").strike.verdict.face).toBe(3);
  expect(suffer(fight, "broadsword", [18], "none").strike.verdict.face).toBe(18);
});

test("a paid defence and an action without a strike each count, and a free one does not", () => {
  const fight = blindedFor(2);
  const attacked = (response) => use(fight, undefined, { attack: [2, 2] }, { response }, { weapon: "broadsword" });
  attacked("none");
  attacked("parry");
  expect(fight.conditions("foe")).toEqual(["blinded"]);
  fight.act({ actor: "foe", target: "me", action: "weapon-trip" }, { contest: [2] });
  expect(fight.conditions("foe")).toEqual([]);
});

test("it ends with the turn of a foe who does nothing, and never cures a longer blindness", () => {
  const idle = blindedFor(1);
  idle.nextTurn({ initiative: [2, 15] });
  idle.nextTurn();
  expect(idle.conditions("foe")).toEqual([]);
  const blind = blindedFor(1, lying("blinded"));
  suffer(blind, "broadsword", [2, 2, 2], "none");
  expect(blind.conditions("foe")).toEqual(["blinded"]);
});
