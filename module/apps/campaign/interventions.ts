/** What a GM does to fighters directly. Each fighter gets a card, which can be undone. */
import { explainCondition } from "../../chat/explanations.ts";
import { declareIntent } from "../../referee/cards/requests.ts";
import { correctHealth } from "../../referee/tasks/health.ts";
import { type FighterActor, fighterOf } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import {
  BONUS_TIMINGS,
  type Bonus,
  type StepsIntent,
  bonusIntent,
  damageIntent,
  fallIntent,
  healingIntent,
} from "../../rules/campaign/intents.ts";
import { CONDITION_IDS, isConditionId } from "../../rules/model/conditions.ts";
import type { Lasting } from "../../rules/model/state.ts";
import { ASPECTS, type Aspect } from "../../rules/model/terms.ts";
import { type Answers, type Question, ask } from "../parts/ask.ts";
import { type Field, numberField, selectField, termOptions, textField } from "../parts/fields.ts";
import { campaignWord, sheetWord } from "../parts/words.ts";
import { askWithActors, targetedOrSelected } from "./subjects.ts";

const POINTS = { min: 1, max: 1000 };
const SECONDS_PER_MINUTE = 60;

async function intervene(
  actor: FighterActor | null,
  question: Question,
  intentOf: (answers: Answers) => StepsIntent,
): Promise<void> {
  const choice = await askWithActors(actor, targetedOrSelected(), question);
  if (!choice) return;
  for (const { uuid } of choice.actors) await declareIntent({ actor: uuid, target: null, ...intentOf(choice.answers) });
}

export function dealDamage(actor: FighterActor | null): Promise<void> {
  const question = {
    title: campaignWord("Tool.damage"),
    text: campaignWord("Damage.Text"),
    fields: [
      numberField("amount", campaignWord("Damage.Amount"), "", POINTS),
      selectField("aspect", campaignWord("Damage.Aspect"), "blunt", termOptions("Aspect", ASPECTS)),
    ],
    ok: campaignWord("Damage.Ok"),
  };
  return intervene(actor, question, ({ amount, aspect }) => damageIntent(Number(amount), aspect as Aspect));
}

export function grantHealing(actor: FighterActor | null): Promise<void> {
  const fields = [numberField("amount", campaignWord("Damage.Amount"), "", POINTS)];
  const question = { title: campaignWord("Tool.heal"), fields, ok: campaignWord("Heal.Ok") };
  return intervene(actor, question, ({ amount }) => healingIntent(Number(amount)));
}

export function letFall(actor: FighterActor | null): Promise<void> {
  const fields = [numberField("feet", campaignWord("Fall.Feet"), 10, POINTS)];
  const title = campaignWord("Tool.fall");
  return intervene(actor, { title, text: campaignWord("Fall.Text"), fields, ok: title }, ({ feet }) =>
    fallIntent(Number(feet)),
  );
}

export function grantBonus(actor: FighterActor | null): Promise<void> {
  const question = {
    title: sheetWord("Status.AddBonus"),
    text: sheetWord("Status.BonusText"),
    fields: [
      textField("name", sheetWord("Field.name"), ""),
      numberField("by", sheetWord("Status.Points"), 1, { min: -20, max: 20 }),
      selectField("on", sheetWord("Status.On"), "all", termOptions("Sheet.Status.Rolls", Object.keys(BONUS_TIMINGS))),
      roundsField(),
    ],
    ok: sheetWord("Status.Add"),
  };
  return intervene(actor, question, (answers) =>
    bonusIntent({ ...(answers as Omit<Bonus, "id">), id: foundry.utils.randomID() }),
  );
}

export async function advanceClock(): Promise<void> {
  const title = campaignWord("Tool.wait");
  const fields = [numberField("minutes", campaignWord("Wait.Minutes"), 10, { min: 1 })];
  const answers = await ask({ title, text: campaignWord("Wait.Text"), fields, ok: title });
  if (answers) await game.time.advance(Number(answers.minutes) * SECONDS_PER_MINUTE);
}

export function roundsField(): Field {
  return numberField("rounds", sheetWord("Status.Rounds"), "", {
    min: 1,
    optional: true,
    placeholder: sheetWord("Lasts.removed"),
  });
}

function lastingOf({ rounds }: Answers): Lasting {
  return typeof rounds === "number" ? { until: "round", count: rounds } : { until: "removed", count: 1 };
}

export async function addCondition(actor: FighterActor): Promise<void> {
  const options = termOptions("Condition", CONDITION_IDS).sort((a, b) => a.label.localeCompare(b.label));
  const answers = await ask({
    title: sheetWord("Status.AddCondition"),
    text: explainCondition("prone"),
    fields: [selectField("condition", sheetWord("Status.Condition"), "prone", options), roundsField()],
    watch: (dialog) => {
      const list = dialog.querySelector("select");
      list?.addEventListener("change", () =>
        dialog.querySelector("[aria-live]")?.replaceChildren(explainCondition(list.value)),
      );
    },
    ok: sheetWord("Status.Add"),
  });
  const condition = String(answers?.condition);
  if (!answers || !isConditionId(condition)) return;
  await commit([actor], (exchange) => exchange.afflict(actor.uuid, condition, lastingOf(answers)));
}

/** A correction by hand. The ruleset turns it into whatever it records harm as. */
export async function setHealth(actor: FighterActor): Promise<void> {
  const { value, max } = currentRuleset().health(fighterOf(actor));
  const answers = await ask({
    title: sheetWord("Status.SetHealth"),
    fields: [numberField("health", sheetWord("Status.HealthOf", { max }), Math.max(0, value), { max })],
    ok: sheetWord("Status.Set"),
  });
  if (answers) await correctHealth(actor, Number(answers.health));
}
