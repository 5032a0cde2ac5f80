import type { Encounter } from "../rules/engine/rounds.ts";
import type { Turn } from "../rules/engine/ruleset.ts";
import {
  group,
  keyed,
  list,
  plain,
  plainOrNull,
  text,
  whole,
  words,
  type GroupOf,
  type ListOf,
  type MapOf,
  type NumberOf,
  type PlainOf,
  type TextOf,
} from "./fields.ts";
import { DATA_VERSION, upgrade } from "./version.ts";

const MOST_TURNS = 10_000;

type TurnsOf = ListOf<PlainOf<Turn>>;
type EncounterOf = GroupOf<Record<Exclude<keyof Encounter, "order">, NumberOf> & { order: TurnsOf }>;

type EncounterSchema = {
  version: NumberOf;
  /** The turn that the tracker shows. */
  encounter: EncounterOf;
  /** The furthest turn that has been played. It is ahead of `encounter` while the GM has stepped back. */
  played: EncounterOf;
  /** The order of the round before the one played. */
  earlier: TurnsOf;
  /** Every combatant's id, in the tracker's order. */
  lineup: ListOf<TextOf>;
  /** Counts the tracker's moves, so that a click made before the last of them is known to be stale. */
  moves: NumberOf;
  /** What the last move has yet to write and announce. */
  pending: PlainOf<object | null>;
  /** What tokens' moves have cost in this turn, so that one which is taken back can be refunded. */
  walks: ListOf<PlainOf<object>>;
  /**
   * Recent turns that posted no card, kept for undo. Each is JSON, since Foundry would split keys at the dots in UUIDs.
   */
  quietTurns: MapOf<TextOf>;
  /** What the foes have been told for one round, as JSON for the same reason. Blank until Play foes is pressed. */
  foes: TextOf;
};

function turns(): TurnsOf {
  return list(plain<Turn>(), [], MOST_TURNS);
}

function encounter(): EncounterOf {
  return group({ round: whole(0), order: turns(), index: whole(0) });
}

export class EncounterData extends foundry.abstract.TypeDataModel<EncounterSchema, Combat.Implementation> {
  static override defineSchema(): EncounterSchema {
    return {
      version: whole(DATA_VERSION),
      encounter: encounter(),
      played: encounter(),
      earlier: turns(),
      lineup: words(),
      moves: whole(0),
      pending: plainOrNull<object>(),
      walks: list(plain<object>()),
      quietTurns: keyed(text()),
      foes: text(),
    };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(upgrade("Combat", source));
  }
}
