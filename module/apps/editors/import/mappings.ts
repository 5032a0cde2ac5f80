/** The part of the preview in which a GM says what a heading or a word means. */
import { SYSTEM_ID } from "../../../referee/world/settings.ts";
import { nameKey } from "../../../spreadsheet/names.ts";
import type { Mapping, Question } from "../../../spreadsheet/reader.ts";
import { selectField, type Option } from "../../parts/fields.ts";
import { editorWord } from "../../parts/words.ts";
import type { Block, Form } from "../form.ts";

const FLAG = "importMappings";
const MOST_REMEMBERED = 500;
/** Further ones appear as these are answered. */
const MOST_OPEN = 40;
/** Starts the value of each answer, so that "leave it out" is not taken for "no answer". */
const ANSWER = "=";

export class Mappings {
  /** A heading that is understood may mean something else in one file, so an answer about it is not kept. */
  #all: (Mapping & { readonly forThisFile?: true })[];

  constructor() {
    const remembered = foundry.utils.getProperty(game.user, `flags.${SYSTEM_ID}.${FLAG}`);
    this.#all = Array.isArray(remembered) ? (remembered as Mapping[]) : [];
  }

  get all(): readonly Mapping[] {
    return this.#all;
  }

  startFile(): void {
    this.#all = this.#all.filter(({ forThisFile }) => !forThisFile);
  }

  async remember(): Promise<void> {
    const lasting = this.#all.filter(({ forThisFile }) => !forThisFile).slice(-MOST_REMEMBERED);
    const path = `flags.${SYSTEM_ID}.${FLAG}`;
    if (JSON.stringify(lasting) !== JSON.stringify(foundry.utils.getProperty(game.user, path) ?? []))
      await game.user.update({ [path]: lasting } as User.UpdateData);
  }

  #answer({ column, from, usual }: Question, to: string | undefined): void {
    this.#all = this.#all.filter((each) => each.column !== column || nameKey(each.from) !== nameKey(from));
    if (to !== undefined) this.#all.push({ column, from, to, ...(usual && { forThisFile: true as const }) });
  }

  /** `changed` is called after each answer. */
  block(form: Form, questions: readonly Question[], changed: () => Promise<void>): Block | null {
    const open = questions.filter(({ answer }) => answer === undefined);
    const shown = questions.filter((question) => open.indexOf(question) < MOST_OPEN);
    if (shown.length === 0) return null;
    const fields = shown.map((question) => {
      const { column, from, answer } = question;
      const label = editorWord(column ? "Import.Map.Word" : "Import.Map.Column", { column, from: from.slice(0, 40) });
      const chosen = answer === undefined ? "" : ANSWER + answer;
      return form.field(
        selectField(`map ${encodeURI(`${column} ${from}`.toWellFormed())}`, label, chosen, optionsFor(question)),
        (value) => {
          this.#answer(question, value ? (value as string).slice(ANSWER.length) : undefined);
          return changed();
        },
      );
    });
    const suggested = shown.filter(({ answer, suggestion }) => answer === undefined && suggestion);
    const accept = (): Promise<void> => {
      for (const question of suggested) this.#answer(question, question.suggestion);
      return changed();
    };
    const label = editorWord("Import.Map.Accept", { count: suggested.length });
    return {
      key: "mappings",
      look: "panel",
      title: editorWord("Import.Map.Title"),
      hint: editorWord("Import.Map.Hint"),
      fields,
      adders: suggested.length > 0 ? [form.button("accept", label, "check", accept)] : [],
    };
  }
}

function optionsFor({ from, options, open, suggestion, usual }: Question): Option[] {
  const unanswered = usual
    ? editorWord("Import.Map.Usual", { name: usual })
    : suggestion
      ? editorWord("Import.Map.Perhaps", { name: suggestion })
      : editorWord("Import.Map.Choose");
  return [
    { value: "", label: unanswered },
    { value: ANSWER, label: editorWord("Import.Map.LeaveOut") },
    ...(open ? [{ value: ANSWER + from, label: editorWord("Import.Map.Keep") }] : []),
    ...options.map((option) => ({ value: ANSWER + option, label: option })),
  ];
}
