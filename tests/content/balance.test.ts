import { describe, expect, it } from "vitest";
import content from "virtual:content";
import { rulesets, simulate } from "../../module/rules/library.ts";
import { terrainOf } from "../../scripts/content/room-terrain.ts";
import { fightersOf } from "../../scripts/content/sample-fights.ts";

const FIGHTS = 100;

describe.each(content.fights)("$name", (fight) => {
  it.each(rulesets())("is neither harmless nor hopeless under $id", (ruleset) => {
    const battle = { ruleset, fighters: fightersOf(fight), terrain: terrainOf(fight) };
    const { sides, draws, fighters } = simulate(battle, { fights: FIGHTS, seed: 1 });
    const wins = sides.find(({ side }) => side === "heroes");
    // Judged by the interval, so that a change which only reorders the dice does not fail it.
    expect(wins.high).toBeGreaterThan(0.25);
    expect(wins.low).toBeLessThan(0.96);
    expect(Math.max(...fighters.filter(({ side }) => side === "heroes").map(({ hurt }) => hurt))).toBeGreaterThan(0.25);
    expect(draws / FIGHTS).toBeLessThan(0.05);
  });
});
