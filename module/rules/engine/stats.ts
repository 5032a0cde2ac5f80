import type { Armor } from "../model/armor.ts";
import type { Fighter } from "../model/fighter.ts";
import { EMPTY, type Overrides } from "../model/terms.ts";
import type { StrikeMode, Weapon } from "../model/weapon.ts";

type Subjects = readonly [{ readonly overrides: Overrides }, ...unknown[]];

/** A figure that a ruleset derives. Calling it gives the override stored on its first argument, if there is one. */
export interface Stat<Of extends Subjects, Value extends number | string = number | string> {
  (...subjects: Of): Value;
  /** Labelled `Stat.<ruleset>.<key>` in `lang/`; a choice is labelled `Choice.<ruleset>.<choice>`. */
  readonly key: string;
  readonly derive: (...subjects: Of) => Value;
  readonly choices?: readonly Value[];
}

/** What a ruleset's section of each sheet shows. */
export interface Stats {
  readonly fighter: readonly Stat<[Fighter]>[];
  readonly mode: readonly Stat<[StrikeMode, Weapon, Fighter]>[];
  readonly weapon: readonly Stat<[Weapon]>[];
  readonly armor: readonly Stat<[Armor]>[];
}

function overrideOf({ overrides }: Subjects[0], ruleset: string, key: string): number | string | undefined {
  return overrides === EMPTY ? undefined : overrides[ruleset]?.[key];
}

export function numberStat<Of extends Subjects>(
  ruleset: string,
  key: string,
  derive: (...subjects: Of) => number,
): Stat<Of, number> {
  const stat = (...subjects: Of): number => {
    const stated = overrideOf(subjects[0], ruleset, key);
    return typeof stated === "number" ? stated : derive(...subjects);
  };
  return Object.assign(stat, { key, derive });
}

export function choiceStat<Of extends Subjects, Choice extends string>(
  ruleset: string,
  key: string,
  choices: readonly Choice[],
  derive: (...subjects: Of) => Choice,
): Stat<Of, Choice> {
  const stat = (...subjects: Of): Choice => {
    const stated = overrideOf(subjects[0], ruleset, key);
    const chosen = stated === undefined ? undefined : choices.find((choice) => choice === stated);
    return chosen ?? derive(...subjects);
  };
  return Object.assign(stat, { key, derive, choices });
}
