/**
 * The sentences that say what an action, a defence or a condition does under a ruleset. A ruleset's own, below
 * `Ruleset.<id>.Explain` in `lang/`, take the place of the general ones below `Explain`.
 */
import type { Action, Step } from "../model/action.ts";
import { say, type PhraseData, type Text } from "../model/text.ts";

/** A ruleset's id, and whether the reader's language has a key. */
export interface Glossary {
  readonly ruleset: string;
  has(key: string): boolean;
}

function entry({ ruleset, has }: Glossary, path: string, data?: PhraseData): Text | null {
  const key = [`Ruleset.${ruleset}.Explain.${path}`, `Explain.${path}`].find(has);
  return key === undefined ? null : say(key, data);
}

export function conditionSentence(glossary: Glossary, condition: string): Text | null {
  const [worse, muchWorse] = [entry(glossary, "Worse") ?? "", entry(glossary, "MuchWorse") ?? ""];
  return entry(glossary, `Condition.${condition}`, { worse, muchWorse });
}

/** For one of the ruleset's ordinary defences. An id may end in that of the item that it is made with. */
export function defenseSentence(glossary: Glossary, id: string): Text | null {
  return entry(glossary, `Defense.${id.split(":")[0]}`);
}

/** For the figures that a ruleset shows beside health, such as wounds or stun. */
export function harmSentence(glossary: Glossary): Text | null {
  return entry(glossary, "Harm");
}

function everyStep(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [
    step,
    ...Object.values(step).flatMap((value) => (Array.isArray(value) ? everyStep(value.filter(isStep)) : [])),
  ]);
}

function isStep(value: unknown): value is Step {
  return typeof value === "object" && value !== null && "do" in value;
}

function stepName({ has }: Glossary, { do: verb, condition }: Step): Text {
  const name = has(`Verb.${verb}`) ? say(`Verb.${verb}`) : verb;
  const key = `Condition.${String(condition)}`;
  return has(key) ? say("Explain.StepWith", { step: name, condition: say(key) }) : name;
}

/** For an action whose maker wrote no description: when it is used, and the names of its steps. */
function outline(glossary: Glossary, { triggers, steps }: Action): Text {
  const when = triggers.map((trigger) => say(`Trigger.${trigger}`));
  const [first, ...rest] = everyStep(steps).map((step) => stepName(glossary, step));
  if (first === undefined) return say("Explain.NoSteps");
  return say("Explain.Outline", {
    when,
    steps: rest.reduce((list, next) => say("Explain.Then", { list, next }), first),
  });
}

/**
 * What an action does, and then what the words in that come to under the ruleset. `description` is plain text. An
 * action of this ruleset alone is described in its terms already.
 */
export function actionSentences(glossary: Glossary, action: Action, description: string): Text[] {
  const verbs = action.only.length > 0 ? [] : [...new Set(everyStep(action.steps).map((step) => step.do))];
  return [description || outline(glossary, action), ...verbs.flatMap((verb) => entry(glossary, `Verb.${verb}`) ?? [])];
}
