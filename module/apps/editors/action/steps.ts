import { localize } from "../../../platform/text.ts";
import { STEP_LIMITS } from "../../../rules/engine/action-errors.ts";
import { CATALOGUE } from "../../../rules/engine/known-actions.ts";
import { frameWithin, idlenessOf, workingTimings, type Frame } from "../../../rules/engine/step-timing.ts";
import { verbs } from "../../../rules/engine/verbs-and-facts.ts";
import { TIMINGS, type Step } from "../../../rules/model/action.ts";
import { say } from "../../../rules/model/text.ts";
import { optionsOf, selectField, sorted, type Field } from "../../parts/fields.ts";
import { editorWord, firstOf } from "../../parts/words.ts";
import { draftOf, keyOf, pick, put, type Block, type Button, type Draft, type Form } from "../form.ts";
import { addConditionButton, conditionBlocks } from "./conditions.ts";
import { firstValue, parameterControls } from "./parameters.ts";
import { timingName, verbName, whyStepIsIdle } from "./problems.ts";

/** The timing that shipped actions most often give a verb. Many verbs do nothing at another. */
function usualTiming(verb: string): string {
  const steps = [...CATALOGUE.values()].flatMap((action) => action.steps).filter((step) => step.do === verb);
  const uses = (timing: string): number => steps.filter(({ at = "use" }) => at === timing).length;
  return TIMINGS.reduce((best, timing) => (uses(timing) > uses(best) ? timing : best));
}

export function newStep(verb: string, at = usualTiming(verb)): Draft {
  const step: Draft = { do: verb, at };
  for (const [name, schema] of Object.entries(verbs.get(verb)?.parameters ?? {})) put(step, name, firstValue(schema));
  return step;
}

function stepsOf(holder: Draft): Step[] {
  return Array.isArray(holder.steps) ? (holder.steps as Step[]) : [];
}

/** Moves a step to the nearest timing at which it works, or failing that to one that its action reaches. */
function retime(frame: Frame, list: readonly Step[], step: Step): void {
  const { at = "use" } = step;
  const unreached = !frame.reaches[at]?.length && TIMINGS.find((timing) => frame.reaches[timing]?.length);
  const [better = unreached || at] = workingTimings(frame, list, list.indexOf(step), at);
  if (better !== at) put(step, "at", better);
}

function timingField(form: Form, frame: Frame, list: readonly Step[], step: Step): Field {
  const { at = "use" } = step;
  const working = workingTimings(frame, list, list.indexOf(step), at);
  const timings = optionsOf(TIMINGS, (timing) =>
    working.some((each) => each === timing)
      ? timingName(timing)
      : localize(say("Idle.Option", { timing: timingName(timing) })),
  );
  return form.bind(step, selectField("at", editorWord("Action.Timing"), at, timings));
}

function subjectField(form: Form, step: Step): Field {
  const subjects = optionsOf(["", "self", "foe"], (subject) => editorWord(`Subject.${subject || "usual"}`));
  return form.bind(step, selectField("on", editorWord("Action.Subject"), step.on ?? "", subjects, { optional: true }));
}

function stepBlock(form: Form, frame: Frame, list: Step[], step: Step, place: readonly number[]): Block {
  const verb = step.do;
  const index = list.indexOf(step);
  const title = editorWord("Action.Step", { number: place.join("."), verb: verbName(verb) });
  const { steps: holdsSteps, ...parameters } = verbs.get(verb)?.parameters ?? {};
  const controls = Object.entries(parameters).map(([name, schema]) => parameterControls(form, step, name, schema));
  const adder = addConditionButton(form, step, () => retime(frame, list, step));
  controls.push({ blocks: conditionBlocks(form, step), adders: [adder] });
  if (holdsSteps) {
    const inner = frameWithin(frame, list, index);
    controls.push({ blocks: stepBlocks(form, inner, step, place), adders: [addStepButton(form, inner, step, place)] });
  }
  const does = verbs.has(verb) ? firstOf(`Editor.Does.${verb}`) : editorWord("Action.UnknownStep");
  const timing = frame.untimed ? [] : [timingField(form, frame, list, step)];
  return {
    key: keyOf(step),
    look: "panel",
    title,
    hint: whyStepIsIdle(frame, list, index) || does,
    tools: form.listButtons(list, step, title),
    fields: [...timing, subjectField(form, step), ...controls.flatMap(({ fields = [] }) => fields)],
    chips: controls.flatMap(({ chips = [] }) => chips),
    blocks: controls.flatMap(({ blocks = [] }) => blocks),
    adders: controls.flatMap(({ adders = [] }) => adders),
  };
}

/** The steps of an action, or those within the step at `place`. */
export function stepBlocks(form: Form, frame: Frame, holder: Draft, place: readonly number[] = []): Block[] {
  const list = stepsOf(holder);
  return list.map((step, index) => stepBlock(form, frame, list, step, [...place, index + 1]));
}

export function addStepButton(form: Form, frame: Frame, holder: Draft, place: readonly number[] = []): Button {
  const title = editorWord(place.length > 0 ? "Action.AddInnerStep" : "Action.AddStep");
  const add = async (): Promise<void> => {
    const verb = await pick(title, { options: sorted(optionsOf(verbs.keys(), verbName)) });
    if (!verb) return;
    const step = newStep(verb) as Step;
    const list = (holder.steps = [...stepsOf(holder), step]);
    const usual = frame.usual && { ...step, ...draftOf<object>(frame.usual) };
    if (usual && !idlenessOf(frame, list.with(-1, usual), list.length - 1)) Object.assign(step, usual);
    retime(frame, list, step);
  };
  const full = stepsOf(holder).length >= STEP_LIMITS.steps || place.length >= STEP_LIMITS.depth;
  return form.button(`${keyOf(holder)}+step`, title, "plus", add, full);
}
