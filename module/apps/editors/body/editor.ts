import { template } from "../../../platform/templates.ts";
import { localize, notify } from "../../../platform/text.ts";
import { EDIT_BODY_PLANS } from "../../../referee/tasks/body-plans.ts";
import { everyFighter } from "../../../referee/world/scene.ts";
import { setting } from "../../../referee/world/settings.ts";
import { bodyPlans, editsBetween, readBodyPlan } from "../../../rules/model/body-plans.ts";
import type { BodyPlan } from "../../../rules/model/body.ts";
import { slugOf } from "../../../rules/model/terms.ts";
import { Refusal, refusalIn, say } from "../../../rules/model/text.ts";
import { ask } from "../../parts/ask.ts";
import { selectField, textField, type Option } from "../../parts/fields.ts";
import { editorWord, sheetWord } from "../../parts/words.ts";
import { draftOf, type Block, type Form } from "../form.ts";
import { Editor } from "../window.ts";
import { nameOf, planBlocks } from "./blocks.ts";

function optionFor(plan: BodyPlan): Option {
  return { value: plan.id, label: nameOf(plan) };
}

function problemInPlan(plan: BodyPlan): string {
  try {
    readBodyPlan(plan);
    return "";
  } catch (error) {
    return editorWord("Body.Flaw", { name: nameOf(plan), problem: localize(refusalIn(error)) });
  }
}

/** The world's own body plans. Nothing is written until they are saved. */
export class BodyPlanEditor extends Editor {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-body-plans",
    classes: ["sw-body-plans"],
    window: { title: "STRIKEWORKS.Editor.Body.Title", icon: "fa-solid fa-dragon" },
  };
  static PARTS = { form: { template: template("editors/form") } };

  #plans = draftOf<BodyPlan[]>(setting("bodyPlans"));
  /** The plans as they were when editing began. */
  #saved = draftOf<BodyPlan[]>(this.#plans);
  #shown = this.#plans[0];

  protected override get unsaved(): boolean {
    return JSON.stringify(this.#plans) !== JSON.stringify(this.#saved);
  }

  get #problem(): string {
    return this.#plans.map(problemInPlan).find(Boolean) ?? "";
  }

  #chooser(form: Form): Block {
    const shown = this.#shown;
    const create = form.button("new", editorWord("Body.Add.plan"), "plus", () => this.#create());
    const block = { key: "plans", look: "section", title: editorWord("Body.Yours"), adders: [create] } as const;
    if (!shown) return { ...block, hint: editorWord("Body.None") };
    const field = selectField("plan", sheetWord("Field.bodyPlan"), shown.id, this.#plans.map(optionFor));
    const show = (id: unknown): unknown => (this.#shown = this.#plans.find((plan) => plan.id === id));
    const remove = form.button("delete", sheetWord("Delete", { name: nameOf(shown) }), "trash-can", () =>
      this.#delete(shown),
    );
    return { ...block, fields: [form.field(field, show)], adders: [create, remove] };
  }

  protected override view(form: Form): object {
    return {
      blocks: [this.#chooser(form), ...(this.#shown ? planBlocks(form, this.#shown) : [])],
      problem: this.#problem,
      save: form.button("save", editorWord("Save"), "check", () => this.#save()),
    };
  }

  async #create(): Promise<void> {
    const known = new Map([...bodyPlans(), ...this.#plans].map((plan) => [plan.id, plan]));
    const fields = [
      textField("name", sheetWord("Field.name"), ""),
      selectField("model", editorWord("Body.Model"), "human", Array.from(known.values(), optionFor)),
    ];
    const answers = await ask({ title: editorWord("Body.Add.plan"), fields, ok: editorWord("Add") });
    if (!answers) return;
    const name = answers.name as string;
    // Spreadsheets name a plan by its id, so the id is kept as close to the name as it can be.
    const stem = /[a-z][a-z\d ]{0,40}/i.exec(name.normalize("NFD").replace(/\p{M}/gu, ""))?.[0] ?? "body";
    const id = slugOf(stem, (slug) => known.has(slug));
    this.#shown = { ...draftOf<BodyPlan>(known.get(answers.model as string)), id, name };
    this.#plans.push(this.#shown);
  }

  async #delete(plan: BodyPlan): Promise<void> {
    const count = everyFighter().filter(({ system }) => system.bodyPlan === plan.id).length;
    const title = sheetWord("Delete", { name: nameOf(plan) });
    if (!(await ask({ title, text: editorWord("Body.DeleteText", { count }), ok: sheetWord("DeleteOk") }))) return;
    this.#plans = this.#plans.filter((other) => other !== plan);
    this.#shown = this.#plans[0];
  }

  async #save(): Promise<void> {
    if (!this.checkFields()) return;
    if (this.#problem) throw new Refusal(this.#problem);
    const sent = draftOf<BodyPlan[]>(this.#plans);
    const copies = await EDIT_BODY_PLANS.send(editsBetween(this.#saved, sent));
    for (const name of copies) notify("warn", say("Editor.Body.KeptBoth", { name }), true);
    this.#saved = sent;
    await this.close();
  }
}
