import { describe, expect, it } from "vitest";
import content from "virtual:content";
import { rulesets, simulate } from "../../module/rules/library.ts";
import { terrainOf } from "../../scripts/content/room-terrain.ts";
import { fightersOf } from "../../scripts/content/sample-fights.ts";

const FIGHTS = process.env.MODE === "long" ? 200 : 16;

// Each is judged by its interval, so that a change which only reorders the dice does not fail it.
describe.each(content.fights)("$name", (fight) => {
  const { suits } = fight.flags.strikeworks;
  const heroesUnder = (ruleset) => {
    const battle = { ruleset, fighters: fightersOf(fight), terrain: terrainOf(fight) };
    const result = simulate(battle, { fights: FIGHTS, seed: 1 });
    expect(result.draws).toBeLessThanOrEqual(Math.ceil(FIGHTS / 20));
    return result.sides.find(({ side }) => side === "heroes");
  };

  it.each(suits)("is neither harmless nor hopeless under %s, which it suits", (ruleset) => {
    const { low, high } = heroesUnder(ruleset);
    expect(high).toBeGreaterThan(0.4);
    expect(low).toBeLessThan(0.9);
  });

  it.runIf(suits.length === 0).each(rulesets())(
    "is a first fight, which the heroes mostly win under $id",
    (ruleset) => {
      expect(heroesUnder(ruleset).high).toBeGreaterThan(0.75);
    },
  );
});

it("a fight's description names the rulesets that it suits", () => {
  const { description } = content.fights.find(({ name }) => name === "Goblin Warband");
  expect(description).toContain("It suits Seven d12 and Threshold d100.");
});
