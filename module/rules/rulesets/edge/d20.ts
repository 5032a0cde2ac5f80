import { abilityName, isAttribute } from "../../engine/contest.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { sumOf, type Modifier } from "../../engine/log.ts";
import { roll, type Flow } from "../../engine/needs.ts";
import type { Contest, ContestResult } from "../../engine/ruleset.ts";
import { combatRanks, ranksIn, skillOf, type Fighter } from "../../model/fighter.ts";
import { attributeBonus } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import { defenseParts } from "./defense.ts";
import { dodgeBonus, parryBonus } from "./stats.ts";

interface Kept {
  readonly faces: readonly number[];
  readonly face: number;
  /** Indexes of the dice that do not count. */
  readonly dropped: readonly number[];
}

/** The most dice that Edge ever puts in a hand. */
const MOST_DICE = 20;

/** Rolls a d20 and one more for each point of Edge, and keeps the highest, or with Edge against it the lowest. */
export function* rollWithEdge(name: string, who: string, edge: number): Flow<Kept> {
  const faces = yield* roll(name, who, Math.min(MOST_DICE, Math.abs(edge) + 1), 20);
  const face = edge < 0 ? Math.min(...faces) : Math.max(...faces);
  const kept = faces.indexOf(face);
  const dropped: number[] = [];
  for (let index = 0; index < faces.length; index += 1) if (index !== kept) dropped.push(index);
  return { faces, face, dropped };
}

/** Whole steps of five in a margin, either way. */
export function degreesOf(margin: number): number {
  return Math.trunc(margin / 5) + 0;
}

/** Against a foe, an attribute is used as an attack is, with Combat ranks behind it. */
function bonusParts(fighter: Fighter, ability: string, opposed: boolean): Modifier[] {
  // Nerve is a bare d20.
  if (ability === "morale") return [];
  const ranks = { label: say("Edge.Ranks"), value: combatRanks(fighter) };
  const attribute = ability === "combat" ? "strength" : ability;
  if (!isAttribute(attribute))
    return [{ label: abilityName(ability, fighter), value: ranksIn(skillOf(fighter, ability)) }];
  const own = { label: abilityName(attribute), value: attributeBonus(fighter.attributes[attribute]) };
  const physical = attribute === "strength" || attribute === "dexterity";
  return ability === "combat" || (opposed && physical) ? [ranks, own] : [own];
}

function scoreParts(exchange: Exchange, fighter: Fighter, resistance: string): Modifier[] {
  const label = abilityName(resistance);
  if (isAttribute(resistance)) return [{ label, value: fighter.attributes[resistance] }];
  if (resistance === "defense") return defenseParts(exchange, fighter, "edged");
  if (resistance === "parry" || resistance === "dodge") {
    const value = (resistance === "parry" ? parryBonus : dodgeBonus)(fighter);
    return [...defenseParts(exchange, fighter, "edged"), { label, value }];
  }
  return [{ label: say("Edge.Base"), value: 10 }, ...bonusParts(fighter, resistance, false)];
}

export function contestScore(exchange: Exchange, fighter: Fighter, resistance: string): number {
  return sumOf(scoreParts(exchange, fighter, resistance));
}

/** A d20 against the foe's score, or against a difficulty. A natural 20 always wins, and a 1 always loses. */
export function* contest(exchange: Exchange, terms: Contest): Flow<ContestResult> {
  const { actor, foe, label } = terms;
  const edge = terms.advantages.length > 0 ? exchange.sum(actor, say("Edge.Edge"), terms.advantages) : 0;
  const own = bonusParts(exchange.fighter(actor), terms.ability, foe !== null);
  const bonus = exchange.sum(actor, label, [...own, ...terms.bonuses, ...terms.modifiers]);
  const score =
    foe === null
      ? [{ label: say("Edge.Difficulty"), value: terms.difficulty }]
      : scoreParts(exchange, exchange.fighter(foe), terms.resistance);
  const needed = exchange.sum(foe ?? actor, say("Edge.Needed"), [...score, ...terms.foeBonuses]);
  const { faces, face, dropped } = yield* rollWithEdge(terms.name, actor, edge);
  const total = face + bonus;
  const won = face === 20 || (face !== 1 && total >= needed);
  const margin = won ? Math.max(0, total - needed) : Math.min(-1, total - needed);
  exchange.log.push({
    kind: "roll",
    who: actor,
    label,
    sides: 20,
    faces,
    dropped,
    total,
    against: { value: needed, of: foe ?? actor },
    verdict: say(won ? "Edge.Verdict.Success" : "Edge.Verdict.Failure"),
    tone: won ? "good" : "bad",
    main: true,
  });
  return { won, total, margin, degrees: degreesOf(margin), mishap: face === 1 };
}
