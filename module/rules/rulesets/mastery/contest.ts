import { benefitOf } from "../../engine/benefits.ts";
import { abilityName, isAttribute, resistingBonuses } from "../../engine/contest.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { sumOf, type Modifier } from "../../engine/log.ts";
import { roll, total, type Flow } from "../../engine/needs.ts";
import type { Contest, ContestResult } from "../../engine/ruleset.ts";
import { scaled } from "../../engine/strike.ts";
import type { Fighter } from "../../model/fighter.ts";
import type { Attribute } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import { noteEdges } from "./attack.ts";
import { addEdge, diceAt, PER_D20_POINT, spreadOf, stepShift } from "./dice.ts";
import { edgesFromConditions, penalties } from "./pools.ts";
import {
  attackAttribute,
  attributeTier,
  defenseTier,
  highestMeleeTier,
  MASTERY_DC,
  masteryTier,
  tierOfSkill,
} from "./stats.ts";
import { modeInHand } from "./wielding.ts";

const FIGHTING = ["combat", "melee", "defense", "parry", "dodge"];

/** The tier of an ordinary skill of 30. */
const UNTRAINED_TIER = 3;

const BEHIND_SKILL: Readonly<Record<string, Attribute>> = {
  athletics: "strength",
  shock: "endurance",
  initiative: "agility",
  stealth: "agility",
  physician: "reason",
  morale: "will",
};

/** The tier of the die that a fighter rolls in a trial of this ability. */
function tierFor(fighter: Fighter, ability: string): number {
  if (FIGHTING.includes(ability)) return defenseTier(fighter);
  if (isAttribute(ability)) return attributeTier(fighter, ability);
  const behind = Object.hasOwn(BEHIND_SKILL, ability) ? BEHIND_SKILL[ability] : undefined;
  return attributeTier(fighter, behind ?? "dexterity");
}

function masteryDc(exchange: Exchange, { actor, ability, arm }: Contest): Modifier[] {
  const fighter = exchange.fighter(actor);
  const weaponMode = FIGHTING.includes(ability) ? (arm ?? modeInHand(exchange, fighter)) : undefined;
  const trained =
    isAttribute(ability) || FIGHTING.includes(ability) ? highestMeleeTier(fighter) : tierOfSkill(fighter, ability);
  const attribute = weaponMode && attackAttribute(weaponMode.mode, weaponMode.weapon, fighter);
  return [
    {
      label: say("Stat.mastery.masteryTier"),
      value: weaponMode ? masteryTier(weaponMode.mode, weaponMode.weapon, fighter) : trained,
    },
    { label: abilityName(attribute ?? ability, fighter), value: tierFor(fighter, attribute ?? ability) },
    { label: say("Mastery.Guard"), value: benefitOf(exchange, fighter, MASTERY_DC) },
  ].filter(({ value }) => value !== 0);
}

/** Training in a skill that is not for fighting adds to the dice of the attribute behind it. */
function training(fighter: Fighter, ability: string): Modifier[] {
  const isSkill = !FIGHTING.includes(ability) && Object.hasOwn(fighter.skills, ability);
  const value = isSkill ? tierOfSkill(fighter, ability) - UNTRAINED_TIER : 0;
  return value > 0 ? [{ label: abilityName(ability, fighter), value }] : [];
}

function converted(bonuses: readonly Modifier[]): Modifier[] {
  return bonuses.map((bonus) => scaled(bonus, PER_D20_POINT));
}

/** A foe makes a trial against the actor's Mastery DC. With no foe, the actor makes one against half the difficulty. */
export function* contest(exchange: Exchange, terms: Contest): Flow<ContestResult> {
  const { actor, foe, ability } = terms;
  const resisted = foe !== null;
  const roller = exchange.fighter(foe ?? actor);
  const who = roller.id;
  const actorsOwn = [...converted(terms.bonuses), ...terms.modifiers];
  const value = resisted
    ? exchange.sum(actor, say("Mastery.MasteryDc"), [...masteryDc(exchange, terms), ...actorsOwn])
    : Math.ceil(terms.difficulty / 2) + sumOf(converted(terms.foeBonuses));

  const edges = edgesFromConditions(roller);
  for (const each of terms.advantages) addEdge(edges, each.label, resisted ? -each.value : each.value);
  // Trials never explode, so only the size of the dice is worth telling.
  noteEdges(exchange, who, { dominance: edges.dominance, impotence: edges.impotence }, say("Mastery.Trial"));
  const { count, sides } = diceAt(tierFor(roller, resisted ? terms.resistance : ability) + stepShift(edges));
  const faces = yield* roll(resisted ? `${terms.name}-resist` : terms.name, who, 2 * count, sides);
  const result = exchange.sum(who, say("Mastery.Trial"), [
    { label: say("Mastery.Dice"), value: total(faces) },
    ...training(roller, resisted ? terms.resistance : ability),
    ...penalties(roller),
    ...(resisted ? converted(resistingBonuses(terms)) : actorsOwn),
  ]);

  const allOnes = faces.every((face) => face === 1);
  const passed = !allOnes && result >= value;
  const label = resisted ? say("Mastery.Resisting", { action: terms.label }) : terms.label;
  const verdict = say(passed ? "Mastery.Passes" : "Mastery.Fails");
  const against = { value, of: actor };
  const tone = passed ? "good" : "bad";
  exchange.log.push({ kind: "roll", who, label, sides, faces, total: result, against, verdict, tone, main: true });
  const over = passed ? result - value : Math.min(-1, result - value);
  return { won: passed !== resisted, mishap: allOnes && !resisted, ...spreadOf(resisted ? -over : over) };
}
