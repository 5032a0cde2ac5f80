/** What becomes of a fighter when the world changes ruleset. Each ruleset's record of harm is kept for its return. */
import { rewriteHarm } from "../engine/health.ts";
import { CATALOGUE } from "../engine/known-actions.ts";
import { rulesets } from "../engine/registry.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { apply } from "../engine/settle.ts";
import type { Change } from "../model/change.ts";
import { conditionKind, type ConditionId } from "../model/conditions.ts";
import type { Fighter } from "../model/fighter.ts";
import { isDerived, type Effect, type Lasting } from "../model/state.ts";
import { clamp } from "../model/terms.ts";
import { SQUARES } from "../space/grid.ts";

/** Conditions that tell how badly a fighter is hurt, and so belong to the ruleset that judged it. Death is for all. */
const STATES_OF_HARM: readonly string[] = [
  "stunned",
  "incapacitated",
  "unconscious",
  "down",
  "bleeding",
  "injured",
  "weakened",
] satisfies ConditionId[];

/** A condition or effect that waits for its ruleset, and the round in which it was set aside. */
interface Shelved {
  readonly ruleset: string;
  readonly round: number;
  readonly change: Change;
}

/** What is remembered of one fighter from the last switch. Plain JSON. */
export interface Shelf {
  readonly fighter: string;
  readonly arrivedIn: string;
  /** The share of health that they lacked on arriving. */
  readonly share: number;
  /** The rulesets whose record of harm needs no carrying over, since nothing has happened after it was left. */
  readonly upToDate: readonly string[];
  readonly shelved: readonly Shelved[];
}

export interface Switch {
  /** By id, since a module that supplied it may be gone. */
  readonly from: string;
  readonly to: Ruleset;
  readonly carryHarm: boolean;
}

/** Someone who is out of the fight through harm lacks all of their health, whatever their wounds add up to. */
function shareLost(ruleset: Ruleset, fighter: Fighter): number {
  const { value, max } = ruleset.health(fighter);
  const isFelled = Object.keys(fighter.state.conditions).some(
    (id) => STATES_OF_HARM.includes(id) && conditionKind(id).out,
  );
  return isFelled ? 1 : max > 0 ? clamp(1 - value / max, 0, 1) : 0;
}

function isForeignTo({ id }: Ruleset, fighter: Fighter, { source, ruleset }: Effect): boolean {
  const action = fighter.actions.find(({ slug }) => slug === source) ?? CATALOGUE.get(source);
  const only = ruleset ? [ruleset] : (action?.only ?? []);
  return only.length > 0 && !only.includes(id);
}

/** The entries that must not act under the new ruleset, as the changes that would put them back. */
function leftBehind(fighter: Fighter, to: Ruleset): (Change & { value: Lasting })[] {
  const who = fighter.id;
  const { conditions, effects } = fighter.state;
  return [
    ...Object.entries(conditions)
      .filter(([key, { until }]) => until === "harm" || STATES_OF_HARM.includes(key))
      .map(([key, value]) => ({ kind: "conditions" as const, who, key, value })),
    ...Object.entries(effects)
      .filter(([, effect]) => isForeignTo(to, fighter, effect))
      .map(([key, value]) => ({ kind: "effects" as const, who, key, value })),
  ];
}

/** What lasts only for a time comes back only in the round that it was left in. */
function stillHolds({ change, round }: Shelved, now: number): boolean {
  return round === now || (change.kind === "conditions" && change.value?.until === "removed");
}

/** The changes that fit a fighter to the new ruleset, and what to remember of them, if anything. */
export function switchFighter(
  fighter: Fighter,
  { from: fromId, to, carryHarm }: Switch,
  round: number,
  shelf: Shelf | undefined,
): { changes: Change[]; shelf: Shelf | null } {
  const from = rulesets().find(({ id }) => id === fromId);
  const share = from ? shareLost(from, fighter) : 0;
  const isUnchanged = shelf?.arrivedIn === fromId && shelf.share === share;
  const upToDate = isUnchanged ? shelf.upToDate : [fromId];
  const leaving = leftBehind(fighter, to);
  const waiting = (shelf?.shelved ?? []).filter(({ ruleset }) => ruleset === to.id);
  const lifted = leaving.map((change) => ({ ...change, value: null }) as Change);
  const restored = waiting.filter((each) => stillHolds(each, round)).map(({ change }) => change);
  const after = (changes: readonly Change[]): Fighter =>
    apply({ ruleset: to, grid: SQUARES, round, fighters: [fighter] }, changes).fighters[0] ?? fighter;

  let changes = [...lifted, ...restored];
  const carries = carryHarm && from !== undefined;
  if (carries && !upToDate.includes(to.id)) {
    const effects = restored.filter(({ kind }) => kind === "effects");
    const rewritten = [...lifted, ...effects, ...rewriteHarm(to, after(lifted), share)];
    // A record that already comes to the same health has more to tell than one made from a share.
    if (shareLost(to, after(rewritten)) !== shareLost(to, after(changes))) changes = rewritten;
  }

  const arrived = shareLost(to, after(changes));
  const shelved = [
    ...(shelf?.shelved ?? []).filter((each) => !waiting.includes(each)),
    ...leaving.filter(({ value }) => !isDerived(value)).map((change) => ({ ruleset: fromId, round, change })),
  ];
  if (!shelf && share === 0 && arrived === 0 && shelved.length === 0) return { changes, shelf: null };
  const current = carries ? [...new Set([...upToDate, to.id])] : upToDate;
  return { changes, shelf: { fighter: fighter.id, arrivedIn: to.id, share: arrived, upToDate: current, shelved } };
}

/** Each ruleset reads only its own record of harm, so without this the wounded would be whole under any other. */
export function withHarmCarried(fighters: readonly Fighter[], from: Ruleset, to: Ruleset): readonly Fighter[] {
  if (from.id === to.id) return fighters;
  const move = { from: from.id, to, carryHarm: true };
  const changes = fighters.flatMap((fighter) => switchFighter(fighter, move, 0, undefined).changes);
  return apply({ ruleset: to, grid: SQUARES, round: 0, fighters }, changes).fighters;
}
