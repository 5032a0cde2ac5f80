import content from "virtual:content";
import { describe, expect, test } from "vitest";
import { estimate } from "../../module/rules/analysis/simulation-results.ts";
import { rulesets } from "../../module/rules/library.ts";
import { battle, matchingNumber, ofRank, partyOf, RUNGS } from "../../scripts/content/ladder.ts";

const isLong = process.env.MODE === "long";
const DUELS = isLong ? 100 : 10;
const BATTLES = isLong ? 60 : 8;
const IDS = rulesets().map(({ id }) => id);
const actors = [...content.heroes, ...content.foes];
const party = partyOf(content);

test("every shipped actor has a rank, and no overrides", () => {
  expect(actors.filter(({ flags, system }) => !flags.strikeworks?.rank || system.overrides)).toEqual([]);
});

describe.each(IDS)("under %s", (ruleset) => {
  for (const { winners, losers, share } of RUNGS) {
    // Few duels can only show that one pairing is far out, so the sum of a winner's duels is judged too.
    test.each(ofRank(content, winners))(`$name beats each of the ${losers.join(" and ")}`, (winner) => {
      const duels = ofRank(content, losers).map((loser) => ({
        name: loser.name,
        ...battle(ruleset, [winner], [loser], DUELS).sides[0],
      }));
      expect(duels.filter(({ high }) => high < share - 0.1)).toEqual([]);
      const won = duels.reduce((sum, { wins }) => sum + wins, 0);
      expect(estimate(won, DUELS * duels.length).high).toBeGreaterThan(share + 0.05);
    });
  }

  test.each(content.foes.filter(({ system }) => system.size === "huge"))("$name stands against a party", (foe) => {
    const { meanRounds, draws, fighters } = battle(ruleset, party, [foe], BATTLES);
    expect(meanRounds).toBeGreaterThan(3);
    expect(draws).toBeLessThanOrEqual(1);
    expect(fighters.slice(0, party.length).reduce((sum, { falls }) => sum + falls, 0)).toBeGreaterThan(0.5);
  });

  // Under Threshold d100 it is too hard for four, which only the long run has enough fights to show.
  const fails = isLong && ruleset === "threshold";
  test("the Dragon is a hard fight for four heroes, and far too much for two", { fails }, () => {
    const dragon = ofRank(content, ["boss"]);
    const four = battle(ruleset, party, dragon, BATTLES).sides[0];
    expect(four.high).toBeGreaterThan(0.25);
    expect(four.low).toBeLessThan(0.85);
    expect(battle(ruleset, party.slice(0, 2), dragon, BATTLES).sides[0].low).toBeLessThan(0.1);
  });

  test("equal sides are even", () => {
    const bandit = content.foes.find(({ name }) => name === "Bandit");
    const { chance } = battle(ruleset, [bandit], [bandit], isLong ? 2000 : 200).sides[0];
    expect(Math.abs(chance - 0.5)).toBeLessThan(isLong ? 0.04 : 0.11);
  });
});

test("about as many of a common foe match a party under every ruleset", () => {
  const spreads = ofRank(content, isLong ? ["rankAndFile", "veteran"] : ["rankAndFile"]).map((foe) => {
    const numbers = IDS.map((ruleset) => matchingNumber(ruleset, party, foe, BATTLES));
    const spread = Math.max(...numbers) / Math.min(...numbers);
    // The manual gives these two as missing by far, and says why.
    const isKnownMiss = ["Rat Swarm", "Duellist"].includes(foe.name);
    expect(spread, foe.name).toBeLessThan(isKnownMiss ? 3 : isLong ? 2.2 : 2.6);
    return spread;
  });
  // The benchmark holds each foe to half as many again. These limits leave room for the noise of so few fights.
  expect(spreads.reduce((sum, spread) => sum + spread) / spreads.length).toBeLessThan(isLong ? 1.8 : 2);
}, 600_000);
