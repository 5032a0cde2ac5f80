import type { Change, RecordKind } from "./change.ts";
import type { Fighter } from "./fighter.ts";

const RECORD_KINDS = ["conditions", "effects", "wounds", "relations", "hands"] as const satisfies readonly RecordKind[];

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function moveBetween({ id: who, position: from }: Fighter, { position: to }: Fighter): Change[] {
  if (!from || !to) return [];
  const turn = from.facing === null || to.facing === null ? 0 : to.facing - from.facing;
  return from.x === to.x && from.y === to.y && turn === 0
    ? []
    : [{ kind: "move", who, dx: to.x - from.x, dy: to.y - from.y, turn }];
}

/** The changes that give one version of a fighter the state and position of another. Items are not compared. */
export function changesBetween(from: Fighter, to: Fighter): Change[] {
  const who = from.id;
  const changes = moveBetween(from, to);
  if (from.state === to.state) return changes;
  for (const key of Object.keys({ ...from.state.tallies, ...to.state.tallies })) {
    const by = (to.state.tallies[key] ?? 0) - (from.state.tallies[key] ?? 0);
    if (by) changes.push({ kind: "tally", who, key, by });
  }
  for (const kind of RECORD_KINDS) {
    for (const key of Object.keys({ ...from.state[kind], ...to.state[kind] })) {
      const value = to.state[kind][key] ?? null;
      if (!isSame(from.state[kind][key] ?? null, value)) changes.push({ kind, who, key, value } as Change);
    }
  }
  return changes;
}
