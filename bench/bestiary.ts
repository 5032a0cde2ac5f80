/** The ladder of the shipped actors, in every ruleset. The dice are seeded, so it is the same on any machine. */
import { registerShipped, SHIPPED_RULESETS } from "../module/rules/register.ts";
import { loadContent, type Content } from "../scripts/content/index.ts";
import { battle, matchingNumber, ofRank, partyOf, RUNGS } from "../scripts/content/ladder.ts";
import { written, type Figure } from "./figures.ts";

const DUELS = 100;
const BATTLES = 50;
const IDS = SHIPPED_RULESETS.map(({ id }) => id);

/** Each winner's worst pairing, under each ruleset. */
function duelFigures(content: Content): Figure[] {
  return RUNGS.flatMap(({ winners, losers, share }) =>
    ofRank(content, winners).map((winner) => {
      const worst = IDS.map((ruleset) => {
        const duels = ofRank(content, losers).map((loser) => {
          const won = 100 * (battle(ruleset, [winner], [loser], DUELS).sides[0]?.chance ?? 0);
          return { won, told: `${ruleset} ${written(won)} (${loser.name})` };
        });
        return duels.reduce((least, duel) => (duel.won < least.won ? duel : least));
      });
      const value = Math.min(...worst.map(({ won }) => won));
      const detail = worst.map(({ told }) => told).join(", ");
      return { name: `${winner.name}, worst duel`, value, unit: "%", target: { atLeast: 100 * share }, detail };
    }),
  );
}

function matchFigures(content: Content): Figure[] {
  return ofRank(content, ["rankAndFile", "veteran", "leader", "monster"]).map((foe) => {
    const numbers = IDS.map((ruleset) => matchingNumber(ruleset, partyOf(content), foe, BATTLES));
    const value = Math.max(...numbers) / Math.min(...numbers);
    const detail = numbers.map((number, index) => `${IDS[index]} ${number.toFixed(1)}`).join(", ");
    return { name: `${foe.name}, matching number`, value, unit: "× the least", target: { atMost: 1.5 }, detail };
  });
}

function standFigures(content: Content): Figure[] {
  const huge = content.foes.filter(({ system }) => system.size === "huge");
  return huge.map((foe) => {
    const results = IDS.map((ruleset) => battle(ruleset, [foe], partyOf(content), BATTLES));
    const value = Math.min(...results.map(({ meanRounds }) => meanRounds));
    const detail = results
      .map(
        ({ ruleset, meanRounds, sides }) =>
          `${ruleset} ${written(meanRounds)}, wins ${written(100 * (sides[0]?.chance ?? 0))}%`,
      )
      .join("; ");
    return { name: `${foe.name} against the party`, value, unit: "rounds", target: { atLeast: 3 }, detail };
  });
}

export function bestiaryFigures(): Figure[] {
  const content = loadContent();
  registerShipped(content.actions);
  return [...duelFigures(content), ...matchFigures(content), ...standFigures(content)];
}
