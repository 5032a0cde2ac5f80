import { localize } from "../../platform/text.ts";
import { declareIntent } from "../../referee/cards/requests.ts";
import { type FighterActor, fighterOf, sceneAround } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import {
  actionDoing,
  droppedItems,
  HOURS_PER_DAY,
  LONGEST_REST,
  outOfReach,
  wouldBeWasted,
} from "../../rules/campaign/care.ts";
import { fighterIn } from "../../rules/engine/exchange.ts";
import { areFoes, type Fighter, has, isOut } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { contextOf, othersInSight } from "../fighter/context.ts";
import { ask } from "../parts/ask.ts";
import type { Press } from "../parts/commands.ts";
import { type Field, numberField, selectField } from "../parts/fields.ts";
import { campaignWord, sheetWord } from "../parts/words.ts";
import { askWithActors, party } from "./subjects.ts";

/** The living within reach: friends before foes, and the fallen first. */
function patientsOf(actor: FighterActor): Fighter[] {
  const { scene, fighter } = contextOf(actor);
  const rank = (other: Fighter): number => 2 * Number(areFoes(fighter, other)) + Number(!isOut(other));
  return othersInSight(actor)
    .filter((other) => !has(other, "dead") && !outOfReach(scene, fighter, other))
    .sort((a, b) => rank(a) - rank(b));
}

/** A choice of whom to treat. It starts on the targeted friend, or else on the actor. */
function patientField(actor: FighterActor, label: string, others: readonly Fighter[]): Field {
  const { fighter, target } = contextOf(actor);
  const usual = others.find((other) => other.id === target?.id && !areFoes(fighter, other)) ?? fighter;
  const self = { value: fighter.id, label: campaignWord("Aid.Self", { name: fighter.name }) };
  const options = [self, ...others.map(({ id, name }) => ({ value: id, label: name }))];
  return selectField("patient", label, usual.id, options, { wide: true });
}

export async function giveFirstAid(actor: FighterActor): Promise<void> {
  const fields = [patientField(actor, campaignWord("Aid.Patient"), patientsOf(actor))];
  const answers = await ask({ title: campaignWord("FirstAid"), fields, ok: campaignWord("Aid.Ok") });
  if (answers)
    await declareIntent({ actor: actor.uuid, target: String(answers.patient), action: actionDoing("treat") });
}

async function confirmNeed(actor: FighterActor, gear: string, patient: string, title: string): Promise<boolean> {
  const scene = sceneAround([actor.uuid, patient]);
  const item = fighterIn(scene, actor.uuid).gear.find(({ id }) => id === gear);
  if (!item?.quantity || !wouldBeWasted(scene, item.steps, patient)) return true;
  const text = campaignWord("Aid.Unhurt", { name: fighterIn(scene, patient).name, item: item.name });
  return (await ask({ title, text, ok: campaignWord("Aid.Anyway") })) !== null;
}

/** Uses a piece of gear. It asks on whom only with Shift, or if a friend within reach has fallen or is targeted. */
export async function useGear(actor: FighterActor, { data: { itemId: gear = "" }, shift }: Press): Promise<void> {
  const { fighter, target } = contextOf(actor);
  const others = patientsOf(actor);
  const inNeed = others.some((other) => !areFoes(fighter, other) && (isOut(other) || other.id === target?.id));
  const title = sheetWord("UseNamed", { name: actor.items.get(gear)?.name ?? "" });
  const answers =
    inNeed || shift
      ? await ask({ title, fields: [patientField(actor, campaignWord("Aid.On"), others)], ok: sheetWord("Use") })
      : { patient: actor.uuid };
  if (!answers) return;
  const patient = String(answers.patient);
  if (!(await confirmNeed(actor, gear, patient, title))) return;
  const aim = patient === actor.uuid ? { target: target?.id ?? null } : { target: patient, administer: true };
  await declareIntent({ actor: actor.uuid, gear, ...aim });
}

async function confirmRisks(actors: readonly FighterActor[]): Promise<boolean> {
  const perils = actors.flatMap((actor) => currentRuleset().perilOfRest?.(fighterOf(actor)) ?? []).map(localize);
  const warning = { title: campaignWord("Rest.Peril"), text: perils.join(" "), ok: campaignWord("Rest.Anyway") };
  return perils.length === 0 || (await ask(warning)) !== null;
}

export async function rest(actor: FighterActor | null): Promise<void> {
  const living = party().filter((each) => !has(fighterOf(each), "dead"));
  const units = [
    { value: "1", label: campaignWord("Rest.Hours") },
    { value: String(HOURS_PER_DAY), label: campaignWord("Rest.Days") },
  ];
  const choice = await askWithActors(actor, living, {
    title: campaignWord("Tool.rest"),
    text: campaignWord("Rest.Text"),
    fields: [
      numberField("amount", campaignWord("Rest.Amount"), 8, { min: 1, max: LONGEST_REST / HOURS_PER_DAY }),
      selectField("unit", campaignWord("Rest.Unit"), "1", units),
    ],
    ok: campaignWord("Tool.rest"),
  });
  if (!choice || !(await confirmRisks(choice.actors))) return;
  const hours = Number(choice.answers.amount) * Number(choice.answers.unit);
  for (const { uuid } of choice.actors) await declareIntent({ actor: uuid, target: null, rest: hours });
}

export async function recoverMissiles(actor: FighterActor | null): Promise<void> {
  const searchers = (actor ? [actor] : party()).filter((each) => droppedItems(fighterOf(each)).length > 0);
  if (searchers.length === 0) throw new Refusal(say("Campaign.Refusal.NothingToRecover"));
  for (const { uuid } of searchers) await declareIntent({ actor: uuid, target: null, action: actionDoing("recover") });
}
