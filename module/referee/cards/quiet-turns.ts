/** A turn with nothing to tell gets no card, yet an undo must know of it. The fight keeps the latest of them. */
import { update, type Changes } from "../../platform/updates.ts";
import type { Played } from "../../rules/undo/history.ts";
import type { Amendment } from "../../rules/undo/undo.ts";
import { isFight, type Fight } from "../world/combatants.ts";
import { ownWrite } from "../writes/marks.ts";

const TURNS_KEPT = 120;

type QuietTurn = Pick<Played, "ruleset" | "clock" | "applied">;

const UNTOLD = { declaration: null, answers: {}, log: [], payments: [], changes: [] } as const;

export async function keepQuietTurn(fight: Fight, turn: QuietTurn): Promise<void> {
  await update(fight, { [`system.quietTurns.${fight.system.moves % TURNS_KEPT}`]: JSON.stringify(turn) }, ownWrite());
}

export function quietTurns(): Played[] {
  return game.combats.contents.flatMap((combat) =>
    Object.entries(isFight(combat) ? combat.system.quietTurns : {}).map(([slot, json]) => ({
      ...UNTOLD,
      ...(JSON.parse(json) as QuietTurn),
      id: `${combat.id}/${slot}`,
    })),
  );
}

/** Updates the stored turns that an undo has amended. Amendments to cards are ignored here. */
export async function amendQuietTurns(amendments: readonly Amendment[]): Promise<void> {
  for (const combat of game.combats) {
    const changes = Object.entries(isFight(combat) ? combat.system.quietTurns : {}).flatMap(([slot, json]) => {
      const inverse = amendments.find(({ id }) => id === `${combat.id}/${slot}`)?.inverse;
      const turn = JSON.parse(json) as QuietTurn;
      return inverse
        ? [[`system.quietTurns.${slot}`, JSON.stringify({ ...turn, applied: { ...turn.applied, inverse } })]]
        : [];
    });
    if (changes.length > 0) await update(combat, Object.fromEntries(changes) as Changes, ownWrite());
  }
}
