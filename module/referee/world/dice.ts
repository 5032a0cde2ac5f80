/** Makes the rolls that the rules ask for with Foundry's own dice. */
import { rollFaces } from "../../rules/engine/drivers.ts";
import type { RollNeed } from "../../rules/engine/needs.ts";

/** Foundry puts every extra die after the first ones; the rules want each straight after the die that exploded. */
export function inRulesOrder(need: RollNeed, results: readonly number[]): number[] {
  const chains = results.slice(0, need.count).map((face) => [face]);
  const owners = [...chains];
  for (const [index, face] of results.entries()) {
    const [chain, extra] = [owners[index], results[owners.length]];
    if (!chain || extra === undefined || face < (need.explodesFrom ?? Infinity)) continue;
    chain.push(extra);
    owners.push(chain);
  }
  // The rules stop a die that keeps exploding sooner than Foundry does.
  return chains.flatMap((chain) => rollFaces({ ...need, count: 1 }, () => chain.shift() ?? 1));
}

interface RollOptions {
  /** Whether Foundry may ask the user for manual or physical dice. That can take any time, so never in the queue. */
  readonly interactive: boolean;
  /** The users who see 3D dice: everyone if null, and nobody if left out. */
  readonly shownTo?: readonly string[] | null;
  /** Whether to wait until the 3D dice have settled. Of several rolls that are made together, only the last does. */
  readonly waits?: boolean;
}

/** Dice So Nice, if it is installed. */
interface Dice3d {
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: boolean,
    to: readonly string[] | null,
    blind: boolean,
    messageId: null,
    speaker: object | null,
  ): unknown;
}

/** Dice So Nice can hide the rolls of NPCs only if it is told whose they are. */
function speakerFor({ who }: RollNeed): object | null {
  const actor = fromUuidSync(who) as Actor.Implementation | null;
  return actor && ChatMessage.getSpeaker({ actor });
}

/** A hidden tab draws no frames, so its animation would hold up everyone else. */
async function whileInView(animation: unknown): Promise<void> {
  if (document.hidden) return;
  const watch = new AbortController();
  const hidden = new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { signal: watch.signal });
  });
  await Promise.race([animation, hidden]).finally(() => watch.abort());
}

export async function rollFor(
  need: RollNeed,
  { interactive, shownTo, waits = interactive }: RollOptions,
): Promise<number[]> {
  const exploding = need.explodesFrom === undefined ? "" : `x>=${need.explodesFrom}`;
  const roll = await new Roll(`${need.count}d${need.sides}${exploding}`).evaluate({ allowInteractive: interactive });
  if (shownTo !== undefined) {
    const blind = shownTo !== null && !shownTo.includes(game.user.id);
    const { dice3d } = game as { dice3d?: Dice3d };
    const animation = dice3d?.showForRoll(roll, game.user, true, shownTo, blind, null, speakerFor(need));
    if (waits && animation) await whileInView(animation);
  }
  return inRulesOrder(
    need,
    roll.dice.flatMap((die) => die.results.map(({ result }) => result)),
  );
}
