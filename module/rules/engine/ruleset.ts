import type { Action, Cost, DefenseKind, Step } from "../model/action.ts";
import type { Change } from "../model/change.ts";
import type { Fighter } from "../model/fighter.ts";
import type { Aspect } from "../model/terms.ts";
import type { Text } from "../model/text.ts";
import type { StrikeMode, Weapon, WeaponMode } from "../model/weapon.ts";
import type { Circumstance } from "./circumstances.ts";
import type { Declaration, Offer } from "./declaration.ts";
import type { Exchange, Outcome, Scene } from "./exchange.ts";
import type { Modifier } from "./log.ts";
import type { Flow, Option } from "./needs.ts";
import type { OddsShortcuts } from "./odds-shortcuts.ts";
import type { Stats } from "./stats.ts";
import type { Strike } from "./strike.ts";
import type { Fact, Verb } from "./verbs-and-facts.ts";

/** How a strike's roll came out, in terms that every action understands. A ruleset adds its own. Plain JSON. */
export interface Verdict {
  hit: boolean;
  /** It would have hit, but for the defence. */
  turned: boolean;
  critical: boolean;
  mishap: boolean;
  /** Whole steps of "by 5" by which it hit, or below zero by which it missed. */
  degrees: number;
  /** By how much it hit or missed, in points on a d20 or the nearest thing to them. */
  margin: number;
  /** Of two strikes made at once, the higher is the better. */
  score: number;
  /** It is no hit only because armour took all of it. */
  armored?: true;
  /** An action or the GM has made it land as if there had been no defence. */
  forced?: true;
}

/** Harm that has got past armour. */
export interface Blow {
  readonly amount: number;
  readonly aspect: Aspect;
  /** It is one row of a burst, a cone or a line. */
  readonly blast?: true;
  /** Where it falls, by the ids of a body part and a location, where that matters. */
  readonly part?: string;
  readonly location?: string;
  /** Not from a strike, but from an action's step, a fall or the GM. */
  readonly direct?: true;
}

export interface Defense extends Option {
  readonly kind: DefenseKind;
  /** A second kind that it answers to, where the ruleset does not tell the two apart. */
  readonly alsoCountsAs?: DefenseKind;
  /** The fighter who makes it: the target, or an ally who steps in. */
  readonly by: string;
  readonly cost: Cost;
  /** It is free only because it uses up one of the round's `freeDefenses`. */
  readonly prepaid?: true;
  /** What parries or strikes back. */
  readonly arm?: WeaponMode;
  /** The reaction that it is, if it is no ordinary defence. */
  readonly action?: Action;
  /** A fighter left to themselves takes the worthiest. Doing nothing is worth 0. */
  readonly worth: number;
}

/** One fighter's ability against another's, or against a difficulty. */
export interface Contest {
  /** The name of the actor's roll; the foe's is the same with `-resist` after it. */
  readonly name: string;
  readonly label: Text;
  readonly actor: string;
  /** An attribute, a skill, or `combat`. */
  readonly ability: string;
  /** What the actor has just struck with, if the contest follows from that. */
  readonly arm?: Pick<WeaponMode, "weapon" | "mode">;
  readonly foe: string | null;
  /** As `ability`, or else `defense`, `parry` or `dodge`. */
  resistance: string;
  /** With no foe, the number to reach on a d20: 10 is ordinary. */
  readonly difficulty: number;
  /** What sort of contest it is, for the steps that bear on it: `grapple`, `disarm`, `trip`. */
  readonly tags: readonly string[];
  readonly advantages: Modifier[];
  /** In points on a d20. */
  readonly bonuses: Modifier[];
  readonly foeBonuses: Modifier[];
  /** In the ruleset's own units. */
  readonly modifiers: readonly Modifier[];
}

export interface ContestResult extends Pick<Verdict, "degrees" | "margin" | "mishap"> {
  readonly won: boolean;
  /** What was rolled in all, where a contest is against a score. */
  readonly total?: number;
}

/** Amounts by tally key. */
export type Tallies = Readonly<Record<string, number>>;

export interface Health {
  readonly value: number;
  readonly max: number;
}

/** A fighter may have several turns in a round. */
export interface Turn {
  readonly fighter: string;
  readonly phase: Text | null;
  readonly initiative: number | null;
  /** One more than the ruleset gives, with a fresh budget. */
  readonly extra?: true;
  /** It began earlier in the round, and was put off. */
  readonly resumed?: true;
}

/** A figure to show beside a fighter or a strike mode. */
export interface Readout {
  readonly label: Text;
  readonly value: Text | number;
}

/** Two throwaway fighters and what one of them does, built from bare numbers. */
export interface QuickStage {
  readonly attacker: Fighter;
  readonly target: Fighter;
  readonly declaration: Declaration;
  /** Option ids by the name of the choice. One that is not open is not taken. */
  readonly choices: Readonly<Record<string, string>>;
}

/** How strikes are rolled, what harm is, and who acts when. Its name is `Ruleset.<id>.Name` in `lang/`. */
export interface Ruleset<Result extends Verdict = Verdict> {
  readonly id: string;
  readonly stats: Stats;
  /** Advantage for each circumstance that counts here. 0 marks one that the ruleset reads for itself. */
  readonly circumstances: Readonly<Partial<Record<Circumstance, number>>>;
  /** Its other rules that an action can waive: `armor`, `missileParry`, `arcParry`, or `pointBlank` where shooting provokes. */
  readonly waivable: readonly string[];
  /** The kinds of defence that everyone has, so that a reaction which is no more than one of them adds nothing. */
  readonly plainDefenses?: readonly DefenseKind[];
  /** Why a step gains nothing here, if it does not. An action that has no other gain is greyed out with that reason. */
  whyMoot?(step: Step): Text | null;
  /** What a foe must step out of to trigger `foeLeaves`: the watcher's reach, any space within it, or their side. */
  readonly leaving?: "reach" | "space" | "side";
  /** Whether walls and bodies neither stop a strike nor give cover. A wall that is a ward still stops it. */
  readonly strikesPassWalls?: boolean;
  /** Whether a reaction never provokes another. */
  readonly safeReactions?: boolean;
  /** Steps and facts of its own. They join the vocabulary, so they must make sense under any other ruleset too. */
  readonly verbs?: Readonly<Record<string, Verb>>;
  readonly facts?: Readonly<Record<string, Fact>>;

  /** Why it does not let this fighter use a weapon in this mode, if it does not. */
  barsArm?(fighter: Fighter, weapon: Weapon, mode: StrikeMode): Text | null;
  /** Why it does not let this fighter attack with a weapon just now, though they may still parry with it. */
  barsAttack?(scene: Scene, fighter: Fighter, weapon: Weapon): Text | null;
  /** Spaces that a melee mode reaches, where that does not follow from its length. */
  reach?(mode: StrikeMode, weapon: Weapon, fighter: Fighter): number;
  /** Feet beyond which it refuses a shot, where it has such a limit. 0 is none. */
  longestShot?(mode: StrikeMode): number;
  /** Its own word on a strike, once the actions have shaped it and before any defence is chosen. */
  prepare?(strike: Strike): void;
  /**
   * The ordinary defences. Doing nothing and reactions are added to them. One that several items could make is given
   * once for each, side by side under one id: the best keeps that id, and those that differ from it get their own.
   */
  defenses(strike: Strike): Defense[];
  /** The name of the waivable rule that stops this kind of defence here, made with `arm`, if one does. */
  forbids?(strike: Strike, kind: DefenseKind, arm?: WeaponMode): string | null;
  /** How good a parry its item makes, in points on a d20. Without it, every item parries alike. */
  rateParry?(strike: Strike, parry: Defense, arm: WeaponMode): number;
  /** Whether a parry can break its item or knock it from the hand, so that no two items parry alike. */
  readonly risksParryingItem?: boolean;
  roll(strike: Strike): Flow<Result>;
  /** What a hit does after armour, or null if it misses the body after all. */
  damage(strike: Strike, verdict: Result): Flow<Blow | null> | Blow | null;
  harm(exchange: Exchange, who: string, blow: Blow): Flow | void;
  /** Whatever else the roll brings about, hit or miss: mishaps, breakage, a blow in return. */
  conclude?(strike: Strike, verdict: Result): Flow | void;
  /** The weaker result of a strike that lost a clash. Without it, such a strike does half harm. */
  demote?(strike: Strike, verdict: Result): Result;
  /** How the same roll fares against a second target. Without it, it fares as it did against the first. */
  rejudge?(echo: Strike, verdict: Result): Flow<Result> | Result;
  /** Told of each offer as it is made, so that it can make others beside it. */
  offered?(exchange: Exchange, offer: Offer): void;

  contest(exchange: Exchange, contest: Contest): Flow<ContestResult>;
  /** Where a contest is rolled against a score: that which a fighter has when they resist with this. */
  contestScore?(exchange: Exchange, fighter: Fighter, resistance: string): number;
  stun(exchange: Exchange, who: string, points: number): Flow | void;
  /** Gives back points of health, or what they come to. */
  heal(exchange: Exchange, who: string, points: number): Flow | void;
  /** First aid: the healer's roll, and what it mends. */
  treat?(exchange: Exchange, healer: string, patient: string): Flow | void;
  /** What days of rest do. `days` may be a fraction. */
  rest(exchange: Exchange, who: string, days: number): Flow | void;
  /** Why rest could be the death of a fighter, if it could. */
  perilOfRest?(fighter: Fighter): Text | null;

  health(fighter: Fighter): Health;
  /** The points of harm that fell an ordinary person, if that is not about 20. Steps that hurt or heal are scaled to it. */
  readonly ordinaryHealth?: number;
  /** Sets this ruleset's record of harm to a share of health, from 0 to 1. */
  setHarm(fighter: Fighter, share: number): Change[];
  /** Changes that bring the fighter's conditions into line with their harm. */
  settle(fighter: Fighter): readonly Change[];
  /** Body parts too hurt to use. */
  uselessParts?(fighter: Fighter): readonly string[];

  /** What a cost adds to the fighter's tallies. */
  price(cost: Cost, fighter: Fighter): Tallies;
  /** The most that each tally may reach. A tally `scope:name` is labelled `Tally.<name>`. */
  budgets(fighter: Fighter): Tallies;
  /** Spaces in one move. */
  speed(fighter: Fighter): number;
  /** Charges for spaces that a fighter has moved by choice, where movement has a price. */
  moved?(exchange: Exchange, who: string, spaces: number): void;
  startRound(exchange: Exchange): Flow<Turn[]> | Turn[];
  /**
   * Given the present turn and those after it, what they should now be: the same list if nothing has changed. The
   * present turn stays first.
   */
  reviseOrder?(scene: Scene, turns: readonly Turn[]): readonly Turn[];
  startTurn?(exchange: Exchange, turn: Turn): Flow | void;
  endTurn?(exchange: Exchange, turn: Turn): Flow | void;
  endRound?(exchange: Exchange): Flow | void;

  /** A strike mode's chief figures, for its button. */
  describeArm(fighter: Fighter, weaponMode: WeaponMode): Readout[];
  /** What troubles a fighter, beyond health and conditions: stun, bleed, Falter. */
  describeHarm(fighter: Fighter): Readout[];

  /** Without these, odds are found by playing every face of every die. */
  readonly odds?: OddsShortcuts<Result>;

  /** For `quickStrike`: builds the scene from bare numbers, and reads the result in the ruleset's own terms. */
  readonly quick?: {
    stage(given: unknown): QuickStage;
    report(outcome: Outcome<Result>, stage: QuickStage): Record<string, unknown>;
  };
}
