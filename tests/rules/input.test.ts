import { expect, test } from "vitest";
import { readExportedActor } from "../../cli/exported-actor.ts";
import { DeclareSchema } from "../../module/referee/cards/schemas.ts";
import { read } from "../../module/rules/model/input.ts";
import { english } from "../support/fight.ts";

function reasonOf(attempt) {
  try {
    return attempt();
  } catch (error) {
    return english(error.reason);
  }
}

test.each([
  [{ modifiers: [{ value: 2.5 }] }, "intent.modifiers.0.value: it must be a whole number, not 2.5."],
  [{ advantage: 11 }, "intent.advantage: it must be at most 10, not 11."],
  [{ rest: 0 }, "intent.rest: it must be at least 1, not 0."],
  [{ rest: "8" }, 'intent.rest: it must be a number, not "8".'],
  [{ actor: undefined }, "intent.actor: it needs a value."],
  [{ colour: "red" }, "intent.colour: there is no such field."],
  [{ aim: "x".repeat(201) }, "intent.aim: it may be at most 200 characters long, and is 201."],
  [{ situation: { attackerArc: "top" } }, expect.stringMatching(/attackerArc: "top" is not one of: front, \w+/)],
])("bad input is refused in plain words: %#", (intent, reason) => {
  expect(reasonOf(() => read(DeclareSchema, { intent: { actor: "a", ...intent } }))).toEqual(reason);
});

test("an actor with too many items is told the limit", () => {
  const items = Array(2001).fill({ name: "Nail", type: "gear", system: {} });
  expect(reasonOf(() => readExportedActor({ name: "Hoarder", type: "npc", system: {}, items }))).toBe(
    "items: it may have at most 2000 entries, and has 2001.",
  );
});
