import { has, type Fighter } from "../model/fighter.ts";
import { ATTRIBUTES, STARTING_SKILLS, type Attribute } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import type { Exchange } from "./exchange.ts";
import { runSteps, stepsDue } from "./interpreter.ts";
import type { Modifier } from "./log.ts";
import type { Flow } from "./needs.ts";
import type { Contest, ContestResult } from "./ruleset.ts";

const COMBAT_ABILITIES = ["combat", "defense", "parry"];

export function isAttribute(ability: string): ability is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === ability);
}

const ABILITY_NAMES = new Map<string, Text>([
  ...Object.keys(STARTING_SKILLS).map((skill) => [skill, say(`Skill.${skill}`)] as const),
  ...COMBAT_ABILITIES.map((ability) => [ability, say(`Ability.${ability}`)] as const),
  ...ATTRIBUTES.map((attribute) => [attribute, say(`Attribute.${attribute}`)] as const),
]);

/** A skill that is an item goes by the name that it has on `fighter`. */
export function abilityName(ability: string, fighter?: Fighter): Text {
  return ABILITY_NAMES.get(ability) ?? fighter?.skillNames[ability] ?? ability;
}

/** Any ability as a skill level, where 50 is an even chance. Fighting abilities all rest on Melee. */
export function abilityLevel(fighter: Fighter, ability: string): number {
  if (isAttribute(ability)) return fighter.attributes[ability] * 5;
  return fighter.skills[COMBAT_ABILITIES.includes(ability) ? "melee" : ability] ?? 0;
}

/** In points on a d20. */
const PARRY_WORTH = 2;

/** The foe's bonuses, for a ruleset in which a parry rests on the same figure as any other defence. */
export function resistingBonuses({ foe, resistance, foeBonuses }: Contest): readonly Modifier[] {
  if (foe === null || resistance !== "parry") return foeBonuses;
  return [...foeBonuses, { label: say("Ability.parrying"), value: PARRY_WORTH }];
}

/**
 * Has a contest resisted with another ability, but never for the worse. Where there are no scores to compare, the foe
 * keeps their ability, and the other adds to it what a parry does.
 */
export function resistIfHigher(exchange: Exchange, contest: Contest, resistance: string, label: Text): void {
  const { ruleset } = exchange;
  if (contest.foe === null) return;
  const foe = exchange.fighter(contest.foe);
  if (!ruleset.contestScore) contest.foeBonuses.push({ label, value: PARRY_WORTH });
  else if (ruleset.contestScore(exchange, foe, resistance) > ruleset.contestScore(exchange, foe, contest.resistance))
    contest.resistance = resistance;
}

/** The verb of the deed that records a throw's contest. Its amount is 1 if the roll would have beaten a dodge too. */
const THROW = "throw";
/** Where there is no score to hold a roll against, a throw that is won by more than this beats a dodge. */
const NARROW_WIN = 5;

function noteThrow(exchange: Exchange, who: string, { total, margin }: ContestResult): void {
  const dodge = exchange.ruleset.contestScore?.(exchange, exchange.fighter(who), "dodge");
  const isBeaten = total === undefined || dodge === undefined ? margin > NARROW_WIN : total >= dodge;
  exchange.deeds.push({ verb: THROW, who, amount: Number(isBeaten) });
}

/** Undefined if no contest of this exchange has thrown the fighter. */
export function beatsDodge({ deeds }: Exchange, thrown: string): boolean | undefined {
  const deed = deeds.findLast(({ verb, who }) => verb === THROW && who === thrown);
  return deed && deed.amount > 0;
}

type ContestSketch = Pick<Contest, "label" | "actor" | "ability"> & Partial<Contest>;

/** A roll can succeed and still lose, or fail and still win, and then its colour must not tell another story. */
function declareWinner(exchange: Exchange, { actor, label }: Contest, winner: string, from: number): void {
  const { log } = exchange;
  for (let index = from; index < log.length; index += 1) {
    const entry = log[index];
    if (entry?.kind === "roll" && entry.main && entry.tone === (entry.who === winner ? "bad" : "good"))
      log[index] = { ...entry, tone: "plain" };
  }
  const text = say("Note.Wins", { name: exchange.fighter(winner).name });
  log.push({ kind: "note", who: actor, text, contest: label });
}

/** Rolls a contest, once both fighters' passives and effects have had their say. */
export function* holdContest(exchange: Exchange, sketch: ContestSketch): Flow<ContestResult> {
  const contest: Contest = {
    name: "contest",
    foe: null,
    resistance: sketch.ability,
    difficulty: 10,
    tags: [],
    advantages: [],
    bonuses: [],
    foeBonuses: [],
    modifiers: [],
    ...sketch,
  };
  const { actor, foe } = contest;
  if (has(exchange.fighter(actor), "dazed")) contest.advantages.push({ label: say("Circumstance.dazed"), value: -1 });
  yield* runSteps(stepsDue(exchange, actor, foe, "contest", [], { contest }));
  if (foe !== null) yield* runSteps(stepsDue(exchange, foe, actor, "contested", [], { contest }));
  const from = exchange.log.length;
  const result = yield* exchange.resolver.contest(exchange, contest);
  if (foe !== null) declareWinner(exchange, contest, result.won ? actor : foe, from);
  if (foe !== null && result.won && contest.tags.includes(THROW)) noteThrow(exchange, foe, result);
  return result;
}
