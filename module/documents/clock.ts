import { notifyRefusal } from "../platform/text.ts";
import { asReferee } from "../referee/index.ts";
import { passTime, SECONDS_PER_ROUND } from "../rules/engine/durations.ts";
import { fightOf } from "./combatants.ts";
import { everyFighter, type FighterActor } from "./scene.ts";
import { commit } from "./writes.ts";

function hasAnythingToRunOut({ system: { state } }: FighterActor): boolean {
  return [...Object.values(state.conditions), ...Object.values(state.effects)].some(Boolean);
}

/** Those in a fight count their own rounds. */
async function passRounds(rounds: number): Promise<void> {
  const actors = everyFighter().filter((each) => hasAnythingToRunOut(each) && !fightOf(each));
  if (actors.length === 0) return;
  await commit(actors, (exchange) => {
    for (const { uuid } of actors) passTime(exchange, uuid, rounds * SECONDS_PER_ROUND);
  });
}

export function registerClock(): void {
  Hooks.on("updateWorldTime", (now, elapsed) => {
    // A calendar module may tick by the second, so it is the rounds' boundaries that are counted.
    const rounds = Math.floor(now / SECONDS_PER_ROUND) - Math.floor((now - elapsed) / SECONDS_PER_ROUND);
    if (rounds > 0) asReferee(() => passRounds(rounds)).catch(notifyRefusal);
  });
}
