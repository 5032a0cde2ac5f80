import { localize } from "../../platform/text.ts";
import { actorOf, fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { skillsAmong } from "../../referee/world/slugs.ts";
import { userTargetOf } from "../../referee/world/targets.ts";
import { DIFFICULTIES } from "../../rules/campaign/intents.ts";
import { abilityName } from "../../rules/engine/contest.ts";
import { ATTRIBUTES, STARTING_SKILLS } from "../../rules/model/terms.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { maySeeFigures, othersInSight } from "../fighter/context.ts";
import { ask } from "../parts/ask.ts";
import type { Press } from "../parts/commands.ts";
import { checkField, numberField, selectField, type Field, type Option } from "../parts/fields.ts";
import { campaignWord, sheetWord } from "../parts/words.ts";

/** What an opponent can resist with: their own abilities where this user may know them, and what is being rolled. */
function resistances(opponent: FighterActor | null, ability: Option): Option[] {
  const common = [...ATTRIBUTES, ...Object.keys(STARTING_SKILLS)].map((value) => ({
    value,
    label: localize(abilityName(value)),
  }));
  const known = opponent && maySeeFigures(opponent) ? skillsAmong(opponent.items) : [];
  const options = [...common, ...known.map(({ slug, name }) => ({ value: slug, label: name }))];
  return options.some(({ value }) => value === ability.value) ? options : [...options, ability];
}

/** Lists afresh what can resist whenever another opponent is chosen. */
function followOpponent(dialog: HTMLElement, ability: Option): void {
  const [opponent, against] = ["target", "against"].map((path) =>
    dialog.querySelector<HTMLSelectElement>(`[data-field=${path}]`),
  );
  opponent?.addEventListener("change", () => {
    const options = resistances(actorOf(opponent.value), ability);
    const kept = options.find(({ value }) => value === against?.value) ?? ability;
    against?.replaceChildren(
      ...options.map(({ value, label }) => new window.Option(label, value, false, value === kept.value)),
    );
  });
}

function optionFields(actor: FighterActor, ability: Option): Field[] {
  const difficulties = Object.entries(DIFFICULTIES).map(([id, value]) => ({
    value: String(value),
    label: campaignWord("Check.Level", { name: campaignWord(`Difficulty.${id}`), value }),
  }));
  const opponents = [
    { value: "", label: campaignWord("Check.Nobody") },
    ...othersInSight(actor).map(({ id, name }) => ({ value: id, label: name })),
  ];
  const target = userTargetOf(actor);
  // An attribute meets itself and an added skill its like. The common skills are mostly noticed rather than matched.
  const usual = ability.value in STARTING_SKILLS ? "perception" : ability.value;
  const signed = { optional: true, placeholder: 0 };
  return [
    selectField("difficulty", campaignWord("Check.Difficulty"), String(DIFFICULTIES.ordinary), difficulties, {
      wide: true,
    }),
    selectField("target", campaignWord("Check.Opponent"), target?.uuid ?? "", opponents),
    selectField("against", campaignWord("Check.Against"), usual, resistances(target, ability)),
    numberField("advantage", sheetWord("Options.advantage"), "", { ...signed, min: -5, max: 5 }),
    numberField("modifier", sheetWord("Options.modifier"), "", { ...signed, min: -100, max: 100 }),
    checkField("secret", campaignWord("Check.Secret"), false, { wide: true }),
  ];
}

/** A plain check of the attribute or skill that was clicked. With Shift, it asks how. */
export async function rollCheck(actor: FighterActor, { data: { ability = "" }, shift }: Press): Promise<unknown> {
  if (!shift) return actor.rollCheck(ability);
  const rolled = { value: ability, label: localize(abilityName(ability, fighterOf(actor))) };
  const answers = await ask({
    title: campaignWord("Check.Title", { ability: rolled.label }),
    fields: optionFields(actor, rolled),
    watch: (dialog) => followOpponent(dialog, rolled),
    ok: campaignWord("Check.Ok"),
  });
  if (!answers) return undefined;
  const target = actorOf(String(answers.target));
  if (answers.target && !target) throw new Refusal(say("Refusal.Gone"));
  const terms = target ? { against: String(answers.against) } : { difficulty: Number(answers.difficulty) };
  const modifiers = answers.modifier ? [{ label: "", value: Number(answers.modifier) }] : undefined;
  const advantage = Number(answers.advantage) || undefined;
  const visibility = answers.secret ? "blind" : undefined;
  return actor.rollCheck(ability, { target, ...terms, advantage, modifiers, visibility });
}
