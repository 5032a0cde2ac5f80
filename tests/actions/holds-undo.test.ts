import fc from "fast-check";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../module/rules/engine/known-actions.ts";
import { actionMenu } from "../../module/rules/engine/menu.ts";
import { Refusal, rulesets } from "../../module/rules/index.ts";
import { bout, squareOf } from "./bout.ts";

const GROUPS = ["grapple", "footwork", "basic"];
const LEARNED = [...CATALOGUE.values()]
  .filter(({ group, innate }) => GROUPS.includes(group) && innate.length === 0)
  .map(({ slug }) => slug);
const ITEMS = [...LEARNED, "sweep", "kicking", "cat-stance", "corps-a-corps", "net-adept"];
const PROFICIENCIES = ["acrobatics", "net", "polearms"];

const hold = fc.constantFrom([], ["broadsword"], ["spear"], ["net"]);
const offset = fc.integer({ min: -3, max: 3 });
const step = fc.record({
  kind: fc.constantFrom("act", "act", "act", "move", "wait"),
  pair: fc.constantFrom(["ann", "bob"], ["bob", "ann"]),
  pick: fc.nat(),
  to: fc.tuple(offset, offset),
});

function play(fight, { kind, pair: [actor, target], pick, to }) {
  if (kind === "wait") return fight.nextTurn();
  if (kind === "move")
    return fight.move(
      actor,
      squareOf(fight, target).map((line, axis) => line + to[axis]),
    );
  const open = actionMenu(fight.scene, fight.get(actor), target).filter(
    ({ action, ownTurn, blocked }) => ownTurn && !blocked && ITEMS.includes(action.slug) === (pick % 2 === 0),
  );
  const action = open[(pick >> 1) % open.length]?.action.slug;
  return fight.act({ actor, target, action });
}

function undoably(fight, act) {
  const before = fight.scene.fighters;
  let played;
  try {
    played = act();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  const after = fight.scene;
  fight.undo(played);
  expect(fight.scene.fighters.map(({ state, position }) => [state, position])).toEqual(
    before.map(({ state, position }) => [state, position]),
  );
  fight.scene = after;
  return played;
}

test.each(rulesets().map(({ id }) => id))(
  "holds and footwork can be undone at every step under %s",
  (ruleset) => {
    const property = fc.property(
      hold,
      hold,
      fc.nat(),
      fc.array(step, { minLength: 15, maxLength: 15 }),
      (anns, bobs, seed, steps) => {
        const trained = { ranks: 10, items: ITEMS, proficiencies: PROFICIENCIES, attributes: { endurance: 40 } };
        const fight = bout({ ...trained, hold: anns }, { ...trained, hold: bobs }, { ruleset, seed });
        for (const each of steps) {
          const offers = undoably(fight, () => play(fight, each))?.offers ?? [];
          if (offers.length > 0) undoably(fight, () => fight.take(offers[each.pick % offers.length]));
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25, endOnFailure: true });
  },
  120_000,
);
