import { localize } from "../../../platform/text.ts";
import { facts } from "../../../rules/engine/verbs-and-facts.ts";
import type { Clause } from "../../../rules/model/action.ts";
import { say } from "../../../rules/model/text.ts";
import { ask } from "../../parts/ask.ts";
import { checkField, numberField, optionsOf, selectField, sorted } from "../../parts/fields.ts";
import { editorWord, firstOf, spelledOut } from "../../parts/words.ts";
import { keyOf, put, type Block, type Button, type Draft, type Form } from "../form.ts";
import { factWordList } from "./word-lists.ts";

type Side = "when" | "unless";

const FIRST_VALUES = { flag: true, number: 1, words: [] } as const;

export const ANY_NUMBER = { min: -100_000, step: "any" } as const;

export function sentence(fact: string, wanted: boolean, value: string | number = "…"): string {
  const key = `${wanted ? "Need" : "NeedNot"}.${fact}`;
  if (game.i18n.has(`STRIKEWORKS.${key}`)) return localize(say(key, { value })).replace("….", "…");
  return editorWord(wanted ? "Action.Wanted" : "Action.Unwanted", { fact: spelledOut(fact) });
}

function meaningOf(fact: string): string {
  return firstOf(`Editor.Means.${fact}`) ?? "";
}

/** Keeps the dialog's text saying what the chosen fact means. */
function explainChoice(dialog: HTMLElement): void {
  const [list, text] = [dialog.querySelector("select"), dialog.querySelector(".sw-question > p")];
  list?.addEventListener("change", () => text?.replaceChildren(meaningOf(list.value)));
}

function conditionBlock(form: Form, guarded: Draft, side: Side, fact: string, value: Clause[string]): Block {
  const key = `${keyOf(guarded)}.${side}.${fact}`;
  const title = sentence(fact, (side === "when") === (value !== false), typeof value === "number" ? value : undefined);
  const write = (wanted: unknown): void => put(guarded[side] as Draft, fact, wanted);
  const tools = [form.button(`${key}:remove`, editorWord("Remove", { name: title }), "trash-can", () => write(null))];
  const block = { key, look: "row", title, hint: meaningOf(fact), tools } as const;
  if (typeof value === "boolean") return block;
  if (typeof value === "number")
    return { ...block, fields: [form.field(numberField(key, editorWord("Action.Figure"), value, ANY_NUMBER), write)] };
  return { ...block, chips: [form.chips(key, editorWord("Action.AnyOf"), [value].flat(), factWordList(fact), write)] };
}

/** A row for each thing that an action or a step asks about. */
export function conditionBlocks(form: Form, guarded: Draft): Block[] {
  return (["when", "unless"] as const).flatMap((side) =>
    Object.entries((guarded[side] ?? {}) as Clause).map(([fact, value]) =>
      conditionBlock(form, guarded, side, fact, value),
    ),
  );
}

export function addConditionButton(form: Form, guarded: Draft, added?: () => void): Button {
  const title = editorWord("Action.AddCondition");
  return form.button(`${keyOf(guarded)}+condition`, title, "plus", async () => {
    const options = sorted(optionsOf(facts.keys(), (fact) => sentence(fact, true)));
    const fields = [
      selectField("fact", editorWord("Action.Condition"), "hit", options, { wide: true }),
      checkField("opposite", editorWord("Action.Opposite"), false, { wide: true }),
    ];
    const answers = await ask({ title, text: meaningOf("hit"), fields, ok: editorWord("Add"), watch: explainChoice });
    if (!answers) return;
    const fact = answers.fact as string;
    const clause = (guarded[answers.opposite ? "unless" : "when"] ??= {}) as Draft;
    clause[fact] ??= structuredClone(FIRST_VALUES[facts.get(fact)?.kind ?? "flag"]);
    added?.();
  });
}
