// An action's run, played through the card.
import { describe, expect, test } from "vitest";
import { spacesLeft } from "../../module/rules/engine/budget.ts";
import { rulesets } from "../../module/rules/index.ts";
import { untilTurnOf } from "../actions/bout.ts";
import { english, Fight, fighter } from "../support/fight.ts";
import { MemoryWorld, seat } from "./memory-world.ts";

const GM = seat("gm");
const ANN = seat("ann", "Ann");
const CHARGE = { actor: "Ann", target: "Ben", action: "charge" };

describe.each(rulesets().map(({ id }) => id))("under %s", (ruleset) => {
  function annsTurn(column) {
    const alike = { hero: true, ranks: 8, hold: ["broadsword"], items: ["charge"] };
    const fight = new Fight(ruleset, [
      fighter("Ann", { ...alike, at: [0, 0] }),
      fighter("Ben", { ...alike, at: [column, 0] }),
    ]);
    untilTurnOf(fight, "Ann");
    const world = new MemoryWorld(ruleset, fight.scene.fighters);
    return Object.assign(world, { die: (sides) => Math.floor(sides / 2) + 1 });
  }

  test("a Charge from too far is refused to a player with nothing spent, and put to the GM", async () => {
    const world = annsTurn(14);
    const before = world.state.fighters;
    expect(await world.declare(ANN, CHARGE).catch(({ reason }) => english(reason))).toMatch(/^The run ends/);
    expect(english((await world.declare(GM, CHARGE)).objection)).toMatch(/^The run ends/);
    expect([world.cards(), world.state.fighters]).toEqual([[], before]);
  });

  test("a Charge pays for its run once, however often the card is replayed, and Undo gives it all back", async () => {
    const world = annsTurn(4);
    const before = world.get("Ann");
    const direct = new Fight(ruleset, world.state.fighters);
    direct.die = world.die;
    direct.act(CHARGE);

    const id = await world.declare(ANN, CHARGE);
    for (let asked = world.card(id).question; asked; asked = world.card(id).question) {
      const answer = asked.key === "response" ? "none" : asked.need.proposal;
      await world.press(GM, id, "answer", { key: asked.key, answer });
    }
    await world.press(GM, id, "apply");
    expect([world.get("Ann").position.x, world.get("Ann").state]).toEqual([15, direct.get("Ann").state]);

    await world.press(GM, id, "undo");
    expect([world.get("Ann").position, spacesLeft(world.state, world.get("Ann"))]).toEqual([
      before.position,
      spacesLeft(world.state, before),
    ]);
    expect(world.get("Ann").state).toEqual(before.state);
  });
});
