import { correctHealth } from "../../referee/tasks/health.ts";
import { fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import { CONDITION_IDS, isConditionId } from "../../rules/model/conditions.ts";
import type { Lasting } from "../../rules/model/state.ts";
import { ask, type Answers } from "../parts/ask.ts";
import { numberField, selectField, termOptions, type Field } from "../parts/fields.ts";
import { word } from "../parts/words.ts";

export function roundsField(): Field {
  return numberField("rounds", word("Status.Rounds"), "", {
    min: 1,
    optional: true,
    placeholder: word("Lasts.removed"),
  });
}

function lastingOf({ rounds }: Answers): Lasting {
  return typeof rounds === "number" ? { until: "round", count: rounds } : { until: "removed", count: 1 };
}

export async function addCondition(actor: FighterActor): Promise<void> {
  const options = termOptions("Condition", CONDITION_IDS).sort((a, b) => a.label.localeCompare(b.label));
  const answers = await ask({
    title: word("Status.AddCondition"),
    fields: [selectField("condition", word("Status.Condition"), "prone", options), roundsField()],
    ok: word("Status.Add"),
  });
  const condition = String(answers?.condition);
  if (!answers || !isConditionId(condition)) return;
  await commit([actor], (exchange) => exchange.afflict(actor.uuid, condition, lastingOf(answers)));
}

/** A correction by hand. The ruleset turns it into whatever it records harm as. */
export async function setHealth(actor: FighterActor): Promise<void> {
  const { value, max } = currentRuleset().health(fighterOf(actor));
  const answers = await ask({
    title: word("Status.SetHealth"),
    fields: [numberField("health", word("Status.HealthOf", { max }), Math.max(0, value), { max })],
    ok: word("Status.Set"),
  });
  if (answers) await correctHealth(actor, Number(answers.health));
}
