/** The forms that a choice takes on its way to being made. */
import type { Fighter } from "../../model/fighter.ts";
import { say, type PhraseData, type Text } from "../../model/text.ts";
import type { Decision } from "../policy.ts";

/** A move that could be made, and what it is worth. */
export interface Candidate extends Decision {
  readonly value: number;
  /** In attacks. */
  readonly cost: number;
}

export function why(reason: string, data?: PhraseData): Text {
  return say(`Why.${reason}`, data);
}

export function endOfTurn({ id }: Fighter, reason: string): Decision {
  return { move: { kind: "endTurn", fighter: id }, why: why(reason) };
}
