import { explainAction, explainCondition, explainHarm } from "../../chat/explanations.ts";
import { localize } from "../../platform/text.ts";
import { actorOf, fighterOf, tokenOf } from "../../referee/world/scene.ts";
import { allowancesOf } from "../../rules/engine/budget.ts";
import type { Scene } from "../../rules/engine/exchange.ts";
import type { Readout } from "../../rules/engine/ruleset.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { otherIn, relationKey, relationsOf } from "../../rules/model/relations.ts";
import type { Lasting } from "../../rules/model/state.ts";
import { clamp, tidied } from "../../rules/model/terms.ts";
import { say } from "../../rules/model/text.ts";
import { capitalized, sheetWord, term } from "../parts/words.ts";
import { isConcealed } from "./context.ts";

const LOW_HEALTH = 34;

export interface LabelledValue {
  readonly label: string;
  readonly value: string | number;
}

/** A condition, an effect, or a hold. */
export interface Status {
  readonly kind: "conditions" | "effects" | "relations";
  /** The fighter it is stored on, and its key there. */
  readonly who: string;
  readonly key: string;
  readonly label: string;
  readonly lasts?: string;
  /** What it does, and how long it lasts. */
  readonly explanation: string;
  /** False for a condition that follows from harm or a hold, and so would come straight back. */
  readonly removable: boolean;
}

interface Vitals {
  readonly health: { value: number; max: number; percent: number; low: boolean };
  readonly budgets: readonly LabelledValue[];
  readonly harm: readonly LabelledValue[];
  readonly harmExplanation: string;
}

export function labelledValueOf({ label, value }: Readout): LabelledValue {
  return { label: capitalized(localize(label)), value: typeof value === "number" ? tidied(value) : localize(value) };
}

export function vitalsOf(scene: Scene, fighter: Fighter): Vitals {
  const { value, max } = scene.ruleset.health(fighter);
  const percent = max > 0 ? clamp(Math.round((100 * value) / max), 0, 100) : 0;
  const budgets = allowancesOf(scene, fighter).map(({ label, left, max: most }) => ({
    label: localize(label),
    value: `${left}/${most}`,
  }));
  return {
    health: { value, max, percent, low: percent < LOW_HEALTH },
    budgets,
    harm: scene.ruleset.describeHarm(fighter).map(labelledValueOf),
    harmExplanation: explainHarm(),
  };
}

function lasts({ until, count }: Lasting): string {
  return sheetWord(`Lasts.${until}`, { count });
}

function timed(explanation: string, lasting: Lasting): Pick<Status, "lasts" | "explanation"> {
  const time = lasts(lasting);
  return { lasts: time, explanation: localize(say("Explain.Lasting", { explanation, time })).trim() };
}

export function conditionsOf({ id: who, state }: Fighter): Status[] {
  return Object.entries(state.conditions).map(([key, condition]) => {
    const name = term("Condition", key);
    const label = condition.level > 1 ? sheetWord("Level", { name, level: condition.level }) : name;
    const removable = condition.until !== "hold" && condition.until !== "harm";
    return { kind: "conditions", who, key, label, ...timed(explainCondition(key), condition), removable };
  });
}

export function statusesOf(scene: Scene, fighter: Fighter): Status[] {
  const effects = Object.entries(fighter.state.effects).map(([key, effect]): Status => {
    const label = localize(effect.label);
    // An effect is explained by the action that left it, which may be the bearer's own or a foe's.
    const makers = [fighter, ...scene.fighters].filter(({ actions }) =>
      actions.some(({ slug }) => slug === effect.source),
    );
    const explanation = explainAction(actorOf(makers[0]?.id ?? ""), effect.source) || explainCondition(effect.source);
    return { kind: "effects", who: fighter.id, key, label, ...timed(explanation, effect), removable: true };
  });
  const holds = relationsOf(scene, fighter.id).map((relation): Status => {
    const other = actorOf(otherIn(relation, fighter.id));
    const name = other && !isConcealed(tokenOf(other)) ? fighterOf(other).name : say("Card.Unseen");
    const label = sheetWord("Hold", { kind: term("Relation", relation.kind), name });
    const explanation = localize(say(`Explain.Hold.${relation.kind}`));
    return {
      kind: "relations",
      who: relation.initiator,
      key: relationKey(relation),
      label,
      explanation,
      removable: game.user.isGM,
    };
  });
  return [...conditionsOf(fighter), ...effects, ...holds];
}
