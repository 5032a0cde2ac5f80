import { abilityLevel, abilityName, resistingBonuses } from "../../engine/contest.ts";
import type { Exchange } from "../../engine/exchange.ts";
import type { Modifier } from "../../engine/log.ts";
import { rollDie, type Flow } from "../../engine/needs.ts";
import type { Contest, ContestResult } from "../../engine/ruleset.ts";
import { scaled } from "../../engine/strike.ts";
import { say } from "../../model/text.ts";
import { PER_ADVANTAGE, PER_BONUS, PER_DEGREE, phrase } from "./stats.ts";

export const HIGHEST_CRITICAL_MISS = 4;

/** The d100 reads 0 to 99, so its face 100 is 00. */
export function natural(face: number): number {
  return face % 100;
}

/** A margin on the d100 as every action understands it. A failure is never by less than 1. */
export function measure(won: boolean, margin: number): Pick<ContestResult, "degrees" | "margin"> {
  const by = won ? Math.max(0, margin) : Math.min(-1, margin);
  return { degrees: Math.trunc(by / PER_DEGREE) + 0, margin: Math.floor(by / PER_BONUS) };
}

/** An attribute counts twice its score, as in a strike, and a skill two fifths of its level. */
function valuePart(exchange: Exchange, who: string, ability: string): Modifier {
  const fighter = exchange.fighter(who);
  return { label: abilityName(ability, fighter), value: Math.floor((abilityLevel(fighter, ability) * 2) / 5) };
}

/** What a difficulty on a d20 asks of d100 + value, so that an ordinary person has the same chance. */
function targetFor(difficulty: number): number {
  return difficulty * PER_BONUS + 15;
}

function* resist(exchange: Exchange, terms: Contest, who: string): Flow<number> {
  const label = phrase("Resisting", { action: terms.label });
  const face = yield* rollDie(`${terms.name}-resist`, who, 100);
  const parts = [
    valuePart(exchange, who, terms.resistance),
    ...resistingBonuses(terms).map((each) => scaled(each, PER_BONUS)),
  ];
  const total = natural(face) + exchange.sum(who, label, parts);
  exchange.log.push({ kind: "roll", who, label, sides: 100, faces: [face], total, main: true });
  return total;
}

export function* contest(exchange: Exchange, terms: Contest): Flow<ContestResult> {
  const { name, label, actor: who, foe } = terms;
  const face = yield* rollDie(name, who, 100);
  const parts = [
    valuePart(exchange, who, terms.ability),
    ...terms.advantages.map((each) => scaled(each, PER_ADVANTAGE)),
    ...terms.bonuses.map((each) => scaled(each, PER_BONUS)),
    ...terms.modifiers,
  ];
  const total = natural(face) + exchange.sum(who, label, parts);
  const place = exchange.log.length;
  const value = foe === null ? targetFor(terms.difficulty) : yield* resist(exchange, terms, foe);
  // A difficulty need only be reached, but a foe keeps a tie.
  const won = foe === null ? total >= value : total > value;
  exchange.log.splice(place, 0, {
    kind: "roll",
    who,
    label,
    sides: 100,
    faces: [face],
    total,
    against: { value, of: foe ?? who },
    verdict: phrase(won ? "Success" : "Failure"),
    tone: won ? "good" : "bad",
    main: true,
  });
  if (foe !== null && total === value) exchange.note(who, say("Note.Tie"));
  return { won, mishap: !won && natural(face) <= HIGHEST_CRITICAL_MISS, ...measure(won, total - value) };
}
