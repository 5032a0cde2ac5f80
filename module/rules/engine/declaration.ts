import type { Cost, Step, Trigger } from "../model/action.ts";
import { Refusal, say, type Text } from "../model/text.ts";
import type { Weapon, WeaponMode } from "../model/weapon.ts";
import type { Point } from "../space/grid.ts";
import type { Modifier } from "./log.ts";
import type { Situation } from "./situation.ts";

/** What a fighter sets out to do: a strike, an action, both together, or bare steps. Plain JSON. */
export interface Declaration {
  readonly actor: string;
  /** With no target, a strike is rolled against an ordinary, unarmoured person and changes nobody else. */
  readonly target: string | null;
  /** Everyone whom it falls on, if it can fall on several. Each has a row of their own, and `target` is the first. */
  readonly targets?: readonly string[];
  /** Where its area is aimed, in feet. */
  readonly at?: Point;
  /** The GM's corrections of single rows. */
  readonly corrections?: readonly RowCorrection[];
  /** A copy of the weapon as it was declared, so that editing it does not alter a waiting exchange. */
  readonly weapon?: Weapon;
  readonly mode?: string;
  /** The id of the ammunition; the first that fits if left out. */
  readonly projectile?: string;
  /** The slug of an action that the actor knows. */
  readonly action?: string;
  /** The id of a zone of the target's body. */
  readonly aim?: string;
  /** In the ruleset's own units, on the attack roll or the contest. */
  readonly modifiers?: readonly Modifier[];
  readonly advantage?: number;
  /** What the map would say, or in place of what it does say. */
  readonly situation?: Partial<Situation>;
  /** Steps beside the action's own, and what to call them. */
  readonly steps?: readonly Step[];
  readonly label?: Text;
  /** The id of a piece of gear that is used: one is spent, and its steps are run. */
  readonly gear?: string;
  /** In place of the usual cost. */
  readonly cost?: Cost;
  /** What gave rise to it, if it was offered. */
  readonly trigger?: Trigger;
  /** How many exchanges it follows from. */
  readonly depth?: number;
  /** The movement that it answers. */
  readonly movement?: Movement;
  /** The GM's word that it may be done, whatever the rules require. */
  readonly override?: boolean;
  /** The GM's correction of the harm that a hit does. */
  readonly damage?: number;
  /** The `damage` that was declared before any dice fell. Unlike a correction, it waits for a hit. */
  readonly statedDamage?: number;
}

export interface RowCorrection extends Pick<Declaration, "modifiers" | "damage"> {
  readonly target: string;
}

export interface Movement {
  readonly spaces: number;
  /** How many of them lay within the watcher's reach. */
  readonly threatened: number;
  /** Whether it ended nearer to the watcher than it began. */
  readonly approached: boolean;
  readonly from: Point;
  /** Where the mover was when the watcher could first act, and so where a halt leaves them. */
  readonly contact: Point;
  /** The spaces within the watcher's reach, in the order that they were crossed. */
  readonly inReach?: readonly Point[];
  /** Every space of it, beginning with `from`. */
  readonly path?: readonly Point[];
}

/** Something that a fighter may now do. Left alone, it lapses when the turn ends. */
export interface Offer {
  readonly label: Text;
  readonly cost: Cost;
  readonly declaration: Declaration;
}

/** Follow-ups stop here, so that two fencers cannot riposte for ever. */
export const DEEPEST_FOLLOW_UP = 3;

/** The depth of whatever follows from a declaration. */
export function depthAfter(declaration: Declaration | undefined): number {
  return (declaration?.depth ?? 0) + 1;
}

/** Everyone whom a declaration falls on. */
export function targetsOf({ target, targets }: Declaration): readonly string[] {
  return targets ?? (target === null ? [] : [target]);
}

export function declaredMode({ weapon, mode: modeId }: Declaration): WeaponMode | null {
  if (!weapon || modeId === undefined) return null;
  const mode = Object.hasOwn(weapon.modes, modeId) ? weapon.modes[modeId] : undefined;
  if (!mode) throw new Refusal(say("Refusal.NoSuchMode", { weapon: weapon.name }));
  return { weapon, modeId, mode };
}
