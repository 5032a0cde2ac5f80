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
  return result;
}
