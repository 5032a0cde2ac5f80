/** Saves what a GM has changed in the body plan editor. */
import * as v from "valibot";
import { localize, unisolated } from "../../platform/text.ts";
import { readBodyPlan, withEdits, type PlanEdit } from "../../rules/model/body-plans.ts";
import { bodyName, type BodyPlan } from "../../rules/model/body.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { defineRequest } from "../queue/queue.ts";
import { changeSetting, setting } from "../world/settings.ts";

const PlanOrNull = v.nullable(v.pipe(v.unknown(), v.transform(readBodyPlan)));
const PlanEditsSchema = v.array(v.object({ was: PlanOrNull, now: PlanOrNull }));

/** The plans are one setting, so only the referee writes it. Resolves to the names of those saved as copies. */
async function editBodyPlans(edits: readonly PlanEdit[], sender: User): Promise<string[]> {
  if (!sender.isGM) throw new Refusal(say("Documents.GamemasterOnly"));
  const nameOfCopy = (plan: BodyPlan): string => unisolated(localize(say("Sheet.Item.Copy", { name: bodyName(plan) })));
  const { plans, copies } = withEdits(setting("bodyPlans"), edits, nameOfCopy);
  await changeSetting("bodyPlans", plans);
  return copies;
}

export const EDIT_BODY_PLANS = defineRequest("editBodyPlans", PlanEditsSchema, editBodyPlans);
