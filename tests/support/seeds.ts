import { rulesets } from "../../module/rules/index.ts";
import { Fight } from "./fight.ts";

export const RULESET_IDS = rulesets().map(({ id }) => id);

/** Each ruleset has dice of its own, so this plays on seed after seed until they fall as the test needs. */
export function playUntil(ruleset: string, cast, play, isWanted, options = {}) {
  for (let seed = 1; seed <= 300; seed += 1) {
    const fight = new Fight(ruleset, cast, { ...options, seed });
    const played = play(fight);
    if (isWanted(played, fight)) return { fight, played };
  }
  throw new Error("The dice never fell that way.");
}

export const wounds = ({ strikes }) => strikes.length > 0 && strikes.every(({ blow }) => blow?.amount > 0);

export function turnOf(fight: Fight, id: string) {
  for (let turns = 0; turns < 50; turns += 1) {
    const played = fight.nextTurn();
    if (whoseTurn(fight) === id) return played;
  }
  throw new Error(`${id} never had a turn.`);
}

export const whoseTurn = ({ encounter }: Fight) => encounter.order[encounter.index].fighter;
