import { applyChange, type Change } from "../model/change.ts";
import type { ConditionId } from "../model/conditions.ts";
import { conditionOf, has, tallyOf, type Fighter } from "../model/fighter.ts";
import { relationKey } from "../model/relations.ts";
import { outlasts, type Condition, type Relation } from "../model/state.ts";
import { EMPTY } from "../model/terms.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import { spaceIn, type Battlefield } from "../space/battlefield.ts";
import type { Grid } from "../space/grid.ts";
import type { Space } from "../space/space.ts";
import type { RecordedSighting, Terrain } from "../space/terrain.ts";
import type { Declaration, Offer } from "./declaration.ts";
import { sumOf, type LogEntry, type Modifier, type Tone } from "./log.ts";
import type { StrikePlan } from "./plan-strike.ts";
import type { Blow, Ruleset, Verdict } from "./ruleset.ts";

/** Everything that the rules may know. */
export interface Scene extends Battlefield {
  readonly ruleset: Ruleset;
  /** 0 outside a fight, when nothing is counted against budgets or limits. */
  readonly round: number;
}

export interface StrikeRecord<Result extends Verdict = Verdict> {
  readonly attacker: string;
  readonly target: string;
  readonly weapon: string;
  readonly mode: string;
  /** The id of the defence that was made. */
  readonly defense: string;
  readonly verdict: Result;
  readonly blow: Blow | null;
  /** Where an exchange has several targets, the one whose row this belongs to. */
  readonly row?: string;
}

/** One thing that an action's step did, and how much. */
interface Deed {
  readonly verb: string;
  readonly who: string;
  readonly amount: number;
}

/** All that an exchange leaves behind. Plain JSON. */
export interface Outcome<Result extends Verdict = Verdict> {
  readonly log: readonly LogEntry[];
  readonly changes: readonly Change[];
  readonly offers: readonly Offer[];
  /** The declared strike comes first. */
  readonly strikes: readonly StrikeRecord<Result>[];
  readonly deeds: readonly Deed[];
}

export type Resolver = Pick<Ruleset, "contest" | "harm" | "stun">;

/** The target of a strike at nobody. Nothing that befalls them is recorded. */
export const NOBODY = "nobody";

export function fighterIn({ fighters }: Battlefield, id: string): Fighter {
  for (const fighter of fighters) if (fighter.id === id) return fighter;
  throw new Refusal(say("Refusal.Gone"), `No fighter has the id ${id}`);
}

/** A scene being played out. It keeps its own fighters up to date, and never touches the scene it began from. */
export class Exchange implements Scene {
  readonly ruleset: Ruleset;
  readonly grid: Grid;
  readonly terrain: Terrain | undefined;
  readonly sightings: readonly RecordedSighting[] | undefined;
  readonly space: Space;
  round: number;
  readonly fighters: Fighter[];
  readonly log: LogEntry[];
  readonly changes: Change[];
  readonly offers: Offer[];
  readonly strikes: StrikeRecord[];
  readonly deeds: Deed[];
  /** Further attacks that belong to this exchange and come when the present one is over. */
  readonly sequels: Declaration[];
  /** By place in `fighters`, the latest whose harm was found to need no settling. */
  readonly settled: (Fighter | null)[];

  /** What settles the contests, harm and stun that steps bring about. Odds put quicker rules here. */
  resolver: Resolver;
  /** The strike whose defence is being chosen, so that whoever answers can weigh it. */
  awaiting: StrikePlan | null = null;

  /** With `earlier`, it goes on from a copy of what that exchange has recorded. */
  constructor(scene: Scene, earlier?: Exchange) {
    this.log = earlier ? earlier.log.slice() : [];
    this.changes = earlier ? earlier.changes.slice() : [];
    this.offers = earlier ? earlier.offers.slice() : [];
    this.strikes = earlier ? earlier.strikes.slice() : [];
    this.deeds = earlier ? earlier.deeds.slice() : [];
    this.sequels = earlier ? earlier.sequels.slice() : [];
    this.resolver = scene.ruleset;
    this.ruleset = scene.ruleset;
    this.grid = scene.grid;
    this.terrain = scene.terrain;
    this.sightings = scene.sightings;
    this.space = spaceIn(scene);
    this.round = scene.round;
    this.fighters = scene.fighters.slice();
    this.settled = scene instanceof Exchange ? scene.settled : [];
  }

  get outcome(): Outcome {
    return { log: this.log, changes: this.changes, offers: this.offers, strikes: this.strikes, deeds: this.deeds };
  }

  fighter(id: string): Fighter {
    return fighterIn(this, id);
  }

  change(change: Change): void {
    const fighter = this.fighter(change.who);
    this.fighters[this.fighters.indexOf(fighter)] = applyChange(fighter, change);
    if (change.who !== NOBODY) this.changes.push(change);
  }

  tally(who: string, key: string, by: number, max?: number): void {
    if (by) this.change(max === undefined ? { kind: "tally", who, key, by } : { kind: "tally", who, key, by, max });
  }

  setTally(who: string, key: string, value: number): void {
    this.tally(who, key, value - tallyOf(this.fighter(who), key));
  }

  /** Moves a tally as a cost, which is taken at once. */
  spend(who: string, key: string, by: number): void {
    this.change({ kind: "tally", who, key, by, paid: true });
  }

  /** Ends one of a fighter's effects, if they have it, and says so. */
  revoke(who: string, key: string): void {
    const { name, state } = this.fighter(who);
    const effect = state.effects[key];
    if (!effect) return;
    this.change({ kind: "effects", who, key, value: null });
    this.note(who, say("Note.Revoked", { name, effect: effect.label }));
  }

  endRelation(relation: Relation): void {
    this.change({ kind: "relations", who: relation.initiator, key: relationKey(relation), value: null });
  }

  afflict(
    who: string,
    condition: ConditionId,
    lasting: Omit<Condition, "level"> = { until: "removed", count: 1 },
    level = 1,
  ): void {
    const fighter = this.fighter(who);
    const before = conditionOf(fighter, condition);
    const { until, count } = before && outlasts(before, lasting) ? before : lasting;
    const { harm, difficulty } = lasting;
    const potency =
      (harm ?? difficulty) === undefined
        ? EMPTY
        : { ...(harm !== undefined && { harm }), ...(difficulty !== undefined && { difficulty }) };
    this.change({ kind: "conditions", who, key: condition, value: { until, count, level, ...potency } });
    if (before) return;
    this.note(who, say("Note.Afflicted", { name: fighter.name, condition: say(`Condition.${condition}`) }), "bad");
  }

  relieve(who: string, condition: ConditionId): void {
    const fighter = this.fighter(who);
    if (!has(fighter, condition)) return;
    this.change({ kind: "conditions", who, key: condition, value: null });
    this.note(who, say("Note.Relieved", { name: fighter.name, condition: say(`Condition.${condition}`) }));
  }

  /** Logs a piece of arithmetic, and gives its total. */
  sum(who: string, label: Text, parts: readonly Modifier[]): number {
    const total = sumOf(parts);
    this.log.push({ kind: "sum", who, label, parts, total });
    return total;
  }

  note(who: string, text: Text, tone: Tone = "plain"): void {
    this.log.push({ kind: "note", who, text, tone });
  }

  advise(who: string, text: Text): void {
    this.log.push({ kind: "advice", who, text });
  }
}
