/** Resistances to kinds of harm, and the conditions that do harm or wear off turn by turn. */
import type { Action } from "../model/action.ts";
import { cached } from "../model/cache.ts";
import { conditionKind, isConditionId, type ConditionId, type Harm } from "../model/conditions.ts";
import { has, type Fighter } from "../model/fighter.ts";
import { declareTallies } from "../model/tallies.ts";
import { ASPECTS, EMPTY, HARM_KINDS, NONE } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import { standingSteps } from "./benefits.ts";
import { factsAskedBy } from "./clauses.ts";
import { holdContest } from "./contest.ts";
import type { Exchange, Scene } from "./exchange.ts";
import { inOwnPoints } from "./health.ts";
import { stepsOfEquipment } from "./item-steps.ts";
import { passivesAt } from "./known-actions.ts";
import type { Flow } from "./needs.ts";

/** The number to reach on a d20 to shake a condition off, unless whatever gave it has named another. */
const USUAL_DIFFICULTY = 12;

export const TOLERANCES = { immunity: 0, resistance: 0.5, weakness: 2 } as const;
type Tolerance = keyof typeof TOLERANCES;

/** Kinds are typed by hand, so `Cold` and `cold ` are the same. */
function isSameKind(one: unknown, other: string): boolean {
  return typeof one === "string" && one.trim().toLowerCase() === other.trim().toLowerCase();
}

export function kindOfHarm({ aspect, kind }: Pick<Harm, "aspect" | "kind">): string {
  return kind || aspect;
}

export function harmKindName(kind: string): Text {
  if (ASPECTS.some((aspect) => aspect === kind)) return say(`Aspect.${kind}`);
  return HARM_KINDS.some((known) => known === kind) ? say(`HarmKind.${kind}`) : kind;
}

const hasTolerances = cached((actions: readonly Action[]) =>
  actions.some(({ steps }) => steps.some((step) => step.do in TOLERANCES)),
);

/** Two resistances are no better than one, and a weakness cancels a resistance. */
export function toleranceOf(scene: Scene, fighter: Fighter, kind: string): Tolerance | null {
  if (!hasTolerances(fighter.actions) && fighter.state.effects === EMPTY && stepsOfEquipment(fighter).length === 0)
    return null;
  const steps = standingSteps(scene, fighter);
  const bears = (verb: Tolerance): boolean => steps.some((step) => step.do === verb && isSameKind(step.kind, kind));
  if (bears("immunity")) return "immunity";
  if (bears("resistance") === bears("weakness")) return null;
  return bears("resistance") ? "resistance" : "weakness";
}

/** What is left of some harm once a fighter's tolerance of its kind is counted, which is noted. */
export function tolerated(exchange: Exchange, who: string, amount: number, kind: string): number {
  const fighter = exchange.fighter(who);
  const tolerance = amount > 0 ? toleranceOf(exchange, fighter, kind) : null;
  if (!tolerance) return amount;
  exchange.note(who, say(`Note.Tolerance.${tolerance}`, { name: fighter.name, kind: harmKindName(kind) }));
  return Math.ceil(amount * TOLERANCES[tolerance]);
}

/** The tally of each kind of harm that a fighter has suffered since their last turn ended. */
const sufferedKey = declareTallies("suffered", "fight");
const SUFFERED = sufferedKey("");

export function kindsSuffered({ state: { tallies } }: Fighter): string[] {
  return Object.keys(tallies).flatMap((key) => (key.startsWith(SUFFERED) ? key.slice(SUFFERED.length) : []));
}

const asksWhatWasSuffered = cached((action: Action) =>
  action.steps.some((step) => factsAskedBy(step).includes("suffered")),
);

/** It is counted only for those with a step that asks, such as a troll's regeneration. */
export function noteSuffering(exchange: Exchange, who: string, kind: string): void {
  const passives = exchange.round > 0 ? passivesAt(exchange.ruleset, exchange.fighter(who), "turnStart") : NONE;
  if (passives.some(asksWhatWasSuffered)) exchange.tally(who, sufferedKey(kind.trim().toLowerCase()), 1);
}

/** Harm that no armour stops. */
export function* hurt(exchange: Exchange, who: string, harm: Harm, part?: string): Flow {
  const kind = kindOfHarm(harm);
  const amount = tolerated(exchange, who, harm.amount, kind);
  if (amount < 1) return;
  exchange.deeds.push({ verb: "hurt", who, amount });
  noteSuffering(exchange, who, kind);
  yield* exchange.resolver.harm(exchange, who, { amount, aspect: harm.aspect, part, direct: true }) ?? [];
}

/** Immunity to fire also keeps one from burning. If so, that is noted. */
export function shrugsOff(exchange: Exchange, fighter: Fighter, condition: ConditionId): boolean {
  const { harm } = conditionKind(condition);
  const kinds = harm ? [condition, kindOfHarm(harm)] : [condition];
  if (kinds.every((kind) => toleranceOf(exchange, fighter, kind) !== "immunity")) return false;
  exchange.note(fighter.id, say("Note.ShrugsOff", { name: fighter.name, condition: say(`Condition.${condition}`) }));
  return true;
}

/** Does the harm of each of a fighter's conditions, as their turn starts. */
export function* sufferConditions(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  if (has(fighter, "dead")) return;
  for (const [id, condition] of Object.entries(fighter.state.conditions)) {
    const usual = conditionKind(id).harm;
    const amount = inOwnPoints(exchange.ruleset, condition.harm ?? usual?.amount ?? 0);
    if (amount < 1) continue;
    exchange.note(who, say("Note.Suffers", { name: fighter.name, condition: say(`Condition.${id}`), amount }), "bad");
    yield* hurt(exchange, who, { aspect: "edged", ...usual, amount });
  }
}

/** Tests against each condition that can be shaken off, as a fighter's turn ends. */
export function* shakeOffConditions(exchange: Exchange, who: string): Flow {
  const fighter = exchange.fighter(who);
  for (const kind of kindsSuffered(fighter)) exchange.setTally(who, sufferedKey(kind), 0);
  if (has(fighter, "dead")) return;
  for (const [id, { difficulty = USUAL_DIFFICULTY }] of Object.entries(fighter.state.conditions)) {
    const ability = conditionKind(id).shakenOffBy;
    if (!ability || !isConditionId(id)) continue;
    const label = say("Note.ShakeOff", { condition: say(`Condition.${id}`) });
    const { won } = yield* holdContest(exchange, { name: `shake-${id}`, label, actor: who, ability, difficulty });
    if (won) exchange.relieve(who, id);
  }
}
