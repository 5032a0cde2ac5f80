/** Who goes first within a phase. Ochs can change that once the round's order has been drawn. */
import { benefitOf } from "../../engine/benefits.ts";
import type { Scene } from "../../engine/exchange.ts";
import type { Turn } from "../../engine/ruleset.ts";
import { isSame } from "../../model/change.ts";
import type { Fighter } from "../../model/fighter.ts";
import type { Text } from "../../model/text.ts";
import { isDeclaring } from "./defense.ts";
import { TEMPO } from "./stats.ts";

interface PhaseTurn extends Turn {
  /** Whether the die put the fighter's side first. */
  readonly leads?: boolean;
  /** The fighter's choice when the turn was last placed: 1 for before the foes, and −1 for after them. */
  readonly tempo?: number;
}

function tempoOf(scene: Scene, fighter: Fighter): number {
  return Math.sign(benefitOf(scene, fighter, TEMPO));
}

function byPlace(a: PhaseTurn, b: PhaseTurn): number {
  return (b.tempo ?? 0) - (a.tempo ?? 0) || Number(b.leads ?? false) - Number(a.leads ?? false);
}

/** The turns of one phase, in their order. */
export function turnsInPhase(
  scene: Scene,
  phase: Text,
  fighters: readonly Fighter[],
  leads: (fighter: Fighter) => boolean,
): Turn[] {
  const turnOf = (fighter: Fighter): PhaseTurn => ({
    fighter: fighter.id,
    phase,
    initiative: null,
    leads: leads(fighter),
    tempo: tempoOf(scene, fighter),
  });
  return fighters.map(turnOf).sort(byPlace);
}

/**
 * Places the turns again if someone has taken or left Ochs. The present turn has begun, so it stays; but a fighter who
 * has done nothing with it, and should now go later, gets another.
 */
export function reviseOrder(scene: Scene, turns: readonly PhaseTurn[]): readonly Turn[] {
  const tempos = new Map<string, number>();
  for (const fighter of scene.fighters) if (tempoOf(scene, fighter)) tempos.set(fighter.id, tempoOf(scene, fighter));
  const tempoNow = ({ fighter }: Turn): number => tempos.get(fighter) ?? 0;
  if (turns.every((turn) => (turn.tempo ?? 0) === tempoNow(turn))) return turns;
  const [present, ...later] = turns.map((turn) => ({ ...turn, tempo: tempoNow(turn) }));
  if (!present) return turns;
  const isUnused = scene.fighters.some((fighter) => fighter.id === present.fighter && isDeclaring(fighter));
  const open = isUnused ? [present, ...later.filter(({ fighter }) => fighter !== present.fighter)] : later;
  const firstOfPhase = ({ phase }: Turn): number => open.findIndex((turn) => isSame(turn.phase, phase));
  const placed = open.toSorted((a, b) => firstOfPhase(a) - firstOfPhase(b) || byPlace(a, b));
  return placed[0] === present ? placed : [present, ...placed];
}
