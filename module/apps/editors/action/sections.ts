import { localize } from "../../../platform/text.ts";
import { rulesetName, rulesets } from "../../../rules/engine/registry.ts";
import { frameOf, GEAR_FRAME, type Frame } from "../../../rules/engine/step-timing.ts";
import { COSTS, LIMITS, TRIGGERS, type Action } from "../../../rules/model/action.ts";
import { ACTION_SCOPE_PROPERTIES } from "../../../rules/model/scope.ts";
import { propertyFields } from "../../item/property-fields.ts";
import { worldLibrary } from "../../parts/action-library.ts";
import {
  checkField,
  numberField,
  optionsOf,
  selectField,
  termOptions,
  type Field,
  type Option,
} from "../../parts/fields.ts";
import { editorWord, sheetWord } from "../../parts/words.ts";
import { keyOf, pick, type Block, type Chips, type Draft, type Form, type WordList } from "../form.ts";
import { addConditionButton, conditionBlocks } from "./conditions.ts";
import { addStepButton, stepBlocks } from "./steps.ts";
import { actionWordList, wordListOf } from "./word-lists.ts";

/** The part of an action that the editor changes. */
export type ActionDraft = Draft & Omit<Action, "id" | "name" | "slug" | "specialty">;

function label(name: string): string {
  return editorWord(`Action.Field.${name}`);
}

function section(key: string, rest: Omit<Block, "key" | "look" | "title">): Block {
  return { key, look: "section", title: editorWord(`Action.Section.${key}`), ...rest };
}

function listOf(form: Form, action: ActionDraft, name: "triggers" | "with" | "only", from: WordList): Chips {
  const write = (values: string[]): unknown => Object.assign(action, { [name]: values });
  return form.chips(name, label(name), action[name], from, write, editorWord(`Action.Empty.${name}`));
}

function useSection(form: Form, action: ActionDraft): Block {
  const select = (name: "cost" | "limit" | "target" | "defense" | "group", options: readonly Option[]): Field =>
    form.bind(action, selectField(name, label(name), action[name], options));
  const limits = optionsOf(LIMITS, (limit) =>
    limit ? sheetWord(`Item.Limits.${limit}`) : editorWord("Action.NoLimit"),
  );
  return section("use", {
    fields: [
      select("cost", termOptions("Cost", COSTS)),
      select("limit", limits),
      select("target", wordListOf(["Editor.Target"]).options),
      select("defense", wordListOf(["DefenseKind"]).options),
      select("group", wordListOf(["ActionGroup"]).options),
      form.bind(action, checkField("strikes", label("strikes"), action.strikes)),
    ],
    chips: [
      listOf(form, action, "triggers", wordListOf(["Trigger"], TRIGGERS)),
      listOf(form, action, "with", wordListOf(["Tag"])),
    ],
    blocks: conditionBlocks(form, action),
    adders: [addConditionButton(form, action)],
  });
}

function scopeSection(form: Form, action: ActionDraft): Block {
  const fields = propertyFields(ACTION_SCOPE_PROPERTIES, action, "", "scope");
  return section("scope", { hint: sheetWord("Hint.Scope"), fields: fields.map((field) => form.bind(action, field)) });
}

function learningSection(form: Form, action: ActionDraft): Block {
  const { requires } = action;
  const kinds = [
    ["actions", actionWordList(worldLibrary())],
    ["proficiencies", wordListOf(["Proficiency"])],
  ] as const;
  const store = (kind: string, groups: readonly (readonly string[])[]): unknown =>
    Object.assign(requires, { [kind]: groups.filter((group) => group.length > 0) });
  const everyRuleset = optionsOf(
    rulesets().map(({ id }) => id),
    (id) => localize(rulesetName(id)),
  );
  return section("learning", {
    fields: [
      form.bind(requires, numberField("ranks", label("ranks"), requires.ranks)),
      form.bind(
        action,
        numberField("repeatEvery", label("repeatEvery"), action.repeatEvery, { hint: label("repeatHint") }),
      ),
    ],
    chips: [
      ...kinds.flatMap(([kind, wordList]) =>
        requires[kind].map((group, index) =>
          form.chips(keyOf(group), label(kind), group, wordList, (values) =>
            store(kind, requires[kind].with(index, values)),
          ),
        ),
      ),
      listOf(form, action, "only", { options: everyRuleset }),
    ],
    adders: kinds.map(([kind, wordList]) =>
      form.button(`+${kind}`, editorWord(`Action.Require.${kind}`), "plus", async () => {
        const needed = await pick(editorWord(`Action.Require.${kind}`), wordList);
        if (needed) store(kind, [...requires[kind], [needed]]);
      }),
    ),
  });
}

export function stepSection(form: Form, holder: Draft, frame: Frame = GEAR_FRAME): Block {
  const blocks = stepBlocks(form, frame, holder);
  const hint = editorWord(blocks.length > 0 ? "Action.StepsHint" : "Action.NoSteps");
  return section("steps", { hint, blocks, adders: [addStepButton(form, frame, holder)] });
}

export function actionSections(form: Form, action: ActionDraft): Block[] {
  return [
    useSection(form, action),
    scopeSection(form, action),
    stepSection(form, action, frameOf(action)),
    learningSection(form, action),
  ];
}
