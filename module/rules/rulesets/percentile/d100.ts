import { abilityLevel, abilityName, resistingBonuses } from "../../engine/contest.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { addPart, type Modifier } from "../../engine/log.ts";
import { lookUp, rollDie, type Flow } from "../../engine/needs.ts";
import type { Contest, ContestResult } from "../../engine/ruleset.ts";
import { scaled } from "../../engine/strike.ts";
import { has, type Fighter } from "../../model/fighter.ts";
import { clamp } from "../../model/terms.ts";
import { say, type Text } from "../../model/text.ts";
import { phrase } from "./stats.ts";

/** Points of mastery for one advantage, and for one point on a d20. */
export const PER_ADVANTAGE = 10;
export const PER_BONUS = 5;

const LEVELS = ["criticalFailure", "failure", "success", "criticalSuccess"].map((name) => phrase(`Level.${name}`));

export interface Test {
  readonly name: string;
  readonly who: string;
  readonly label: Text;
  /** The unmodified mastery comes first. */
  readonly parts: readonly Modifier[];
  /** One of the rolls that decide the exchange, which its own player makes. */
  readonly main?: true;
  /** Being stunned does not weaken it. */
  readonly shock?: boolean;
}

export interface Tested {
  readonly roll: number;
  /** From −1, a critical failure, to 2, a critical success. */
  readonly level: number;
  readonly unmodified: number;
}

export function effective(mastery: number): number {
  return clamp(mastery, 5, 95);
}

export function abilityPart(fighter: Fighter, ability: string): Modifier {
  return { label: abilityName(ability, fighter), value: abilityLevel(fighter, ability) };
}

export function levelOfRoll(roll: number, mastery: number): number {
  const critical = Number(roll % 5 === 0);
  return roll <= mastery ? 1 + critical : 0 - critical;
}

function judge(exchange: Exchange, { who, label, parts, main, shock }: Test, roll: number): Tested {
  const value = effective(main || parts.length > 1 ? exchange.sum(who, label, parts) : (parts[0]?.value ?? 0));
  const rolled = levelOfRoll(roll, value);
  const stunned = !shock && has(exchange.fighter(who), "stunned");
  const level = stunned ? Math.max(-1, rolled - 1) : rolled;
  const named = LEVELS[level + 1] ?? "";
  const verdict = level === rolled ? named : phrase("Level.stunned", { level: named });
  const tone = level > 0 ? "good" : "bad";
  const against = { value, of: who };
  exchange.log.push({ kind: "roll", who, label, sides: 100, faces: [roll], against, verdict, tone, main });
  return { roll, level, unmodified: parts[0]?.value ?? 0 };
}

export function* test(exchange: Exchange, asked: Test): Flow<Tested> {
  return judge(exchange, asked, yield* (asked.main ? rollDie : lookUp)(asked.name, asked.who, 100));
}

/** The ability behind each test that follows from something else. */
export const ROUTINE_TESTS = {
  shock: "shock",
  recovery: "shock",
  fumble: "dexterity",
  stumble: "agility",
  morale: "initiative",
  bloodLoss: "strength",
  healing: "endurance",
} as const;

/** A test that follows from something else, labelled `Percentile.Test.<name>`. Gives its level. */
export function* routineTest(
  exchange: Exchange,
  who: string,
  name: keyof typeof ROUTINE_TESTS,
  modifier?: Modifier,
): Flow<number> {
  const ability = ROUTINE_TESTS[name];
  const parts = [abilityPart(exchange.fighter(who), ability)];
  if (modifier?.value) parts.push(modifier);
  return (yield* test(exchange, { name, who, label: phrase(`Test.${name}`), parts, shock: ability === "shock" })).level;
}

/** A lead in levels as every action understands it: one level is "by 5". */
export function measure(won: boolean, lead: number): Pick<ContestResult, "degrees" | "margin"> {
  const degrees = won ? Math.max(0, lead) : Math.min(0, lead);
  return { degrees, margin: won ? degrees * 5 : Math.min(-1, degrees * 5) };
}

/** The actor's test, and the foe's if there is one. */
export function contestTests(exchange: Exchange, terms: Contest): [Test, Test | null] {
  const { name, label, actor, foe, ability, resistance } = terms;
  const parts = [
    abilityPart(exchange.fighter(actor), ability),
    ...terms.advantages.map((each) => scaled(each, PER_ADVANTAGE)),
    ...terms.bonuses.map((each) => scaled(each, PER_BONUS)),
    ...terms.modifiers,
  ];
  if (foe === null) addPart(parts, phrase("Modifier.difficulty"), (10 - terms.difficulty) * PER_BONUS);
  const own: Test = { name, who: actor, label, parts, main: true, shock: ability === "shock" };
  if (foe === null) return [own, null];
  const resisting: Test = {
    name: `${name}-resist`,
    who: foe,
    label: phrase("Test.resist", { action: label }),
    parts: [
      abilityPart(exchange.fighter(foe), resistance),
      ...resistingBonuses(terms).map((each) => scaled(each, PER_BONUS)),
    ],
    main: true,
    shock: resistance === "shock",
  };
  return [own, resisting];
}

export function* contest(exchange: Exchange, terms: Contest): Flow<ContestResult> {
  const [own, resisting] = contestTests(exchange, terms);
  const { level } = yield* test(exchange, own);
  const mishap = level < 0;
  if (!resisting) return { won: level > 0, mishap, ...measure(level > 0, level > 0 ? level - 1 : level) };
  const resisted = yield* test(exchange, resisting);
  const won = level > 0 && level > resisted.level;
  if (level === resisted.level) exchange.note(terms.actor, say("Note.Tie"));
  return { won, mishap, ...measure(won, level - resisted.level) };
}
