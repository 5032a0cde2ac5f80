import { template } from "../../../platform/templates.ts";
import { localize, notify } from "../../../platform/text.ts";
import { replacement, update, type Changes } from "../../../platform/updates.ts";
import { rulesetObstacle } from "../../../rules/engine/action-errors.ts";
import { rulesetName, rulesets } from "../../../rules/engine/registry.ts";
import {
  GEAR_FRAME,
  STANDING_FRAME,
  STRIKE_FRAME,
  WEAPON_FRAME,
  type Frame,
} from "../../../rules/engine/step-timing.ts";
import type { Action } from "../../../rules/model/action.ts";
import { actionFrom, weaponFrom } from "../../../rules/model/stored.ts";
import { slugOf } from "../../../rules/model/terms.ts";
import { Refusal, say } from "../../../rules/model/text.ts";
import { modeName } from "../../fighter/weapons.ts";
import { worldLibrary } from "../../parts/action-library.ts";
import { ask } from "../../parts/ask.ts";
import { textField } from "../../parts/fields.ts";
import { isEditable, storedItem } from "../../parts/stored.ts";
import { editorWord, sheetWord } from "../../parts/words.ts";
import { draftOf, type Form } from "../form.ts";
import { Editor } from "../window.ts";
import { problemInDraft } from "./problems.ts";
import { actionSections, stepSection, type ActionDraft } from "./sections.ts";

function freshSlug(name: string): string {
  const library = worldLibrary();
  return slugOf(name, (slug) => library.has(slug));
}

/** Where the steps of each type of item run. An action's depend on its triggers. */
const FRAMES: Partial<Record<Item.SubType, Frame>> = {
  gear: GEAR_FRAME,
  weapon: WEAPON_FRAME,
  technique: WEAPON_FRAME,
  projectile: STRIKE_FRAME,
  armor: STANDING_FRAME,
  trait: STANDING_FRAME,
};

/** Edits an action's rules, or the steps of another item or of one of its strike modes. Nothing is written until it is saved. */
export class ActionEditor extends Editor {
  static override DEFAULT_OPTIONS = { window: { icon: "fa-solid fa-wand-magic-sparkles" } };
  static PARTS = { form: { template: template("editors/form") } };

  readonly #item: Item;
  readonly #draft: ActionDraft;
  #saved: ActionDraft;

  /** Where in the item the draft is stored. */
  readonly #root: string;
  readonly #frame: Frame | undefined;

  constructor(item: Item, modeId?: string) {
    const mode = modeId === undefined ? undefined : weaponFrom(storedItem(item)).modes[modeId];
    const name = mode ? localize(say("Card.Means", { weapon: item.name, mode: modeName(mode) })) : item.name;
    const id = `strikeworks-rules-${item.uuid.replaceAll(".", "-")}${mode ? `-${modeId}` : ""}`;
    super({ id, window: { title: editorWord("Action.Title", { name }) } });
    this.#item = item;
    this.#root = mode ? `system.modes.${modeId}` : "system";
    this.#frame = mode ? STRIKE_FRAME : FRAMES[item.type];
    const stored = mode ?? (storedItem(item).system as Pick<Action, "steps">);
    this.#draft = draftOf(this.#frame ? { steps: stored.steps } : stored);
    this.#saved = draftOf(this.#draft);
  }

  get #isAction(): boolean {
    return this.#item.type === "action";
  }

  get #action(): Action {
    return actionFrom({ ...storedItem(this.#item), system: this.#draft });
  }

  get #problem(): string {
    return problemInDraft(this.#action, this.#frame);
  }

  get #changed(): [string, unknown][] {
    return Object.entries(this.#draft).filter(([key, now]) => JSON.stringify(now) !== JSON.stringify(this.#saved[key]));
  }

  protected override get unsaved(): boolean {
    return this.#changed.length > 0;
  }

  protected override view(form: Form): object {
    const action = this.#action;
    const problem = this.#problem;
    const verdicts = rulesets().map((ruleset) => ({
      name: localize(rulesetName(ruleset.id)),
      lack: localize(rulesetObstacle(ruleset, action) ?? ""),
    }));
    const copy = form.button("copy", editorWord("Action.SaveAsNew"), "clone", () => this.#saveAsNew());
    return {
      blocks: this.#isAction ? actionSections(form, this.#draft) : [stepSection(form, this.#draft, this.#frame)],
      problem,
      verdicts: problem ? [] : verdicts,
      others: this.#isAction && game.user.isGM ? [copy] : [],
      save: isEditable(this.#item) && form.button("save", editorWord("Save"), "check", () => this.#save()),
    };
  }

  #isSound(): boolean {
    const problem = this.#problem;
    if (problem) throw new Refusal(problem);
    return this.checkFields();
  }

  async #finish(): Promise<void> {
    this.#saved = draftOf(this.#draft);
    await this.close();
  }

  async #save(): Promise<void> {
    if (!this.#isSound()) return;
    const changes: Changes = {};
    for (const [key, value] of this.#changed) {
      // Conditions would otherwise be merged with the old ones, and none could ever be removed.
      const path = `${this.#root}.${key}`;
      Object.assign(changes, key === "when" || key === "unless" ? replacement(path, value) : { [path]: value });
    }
    if (this.unsaved && this.#isAction) {
      changes["system.edited"] = true;
      if (!this.#draft.slug) changes["system.slug"] = freshSlug(this.#item.name);
    }
    if (this.unsaved && !(await update(this.#item, changes))) throw new Refusal(say("Editor.NotSaved"));
    await this.#finish();
  }

  async #saveAsNew(): Promise<void> {
    if (!this.#isSound()) return;
    const fields = [
      textField("name", sheetWord("Field.name"), sheetWord("Item.Copy", { name: this.#item.name }), { wide: true }),
    ];
    const name = (await ask({ title: editorWord("Action.SaveAsNew"), fields, ok: editorWord("Save") }))?.name;
    if (typeof name !== "string") return;
    const system = { ...draftOf<object>(this.#draft), slug: freshSlug(name), innate: [], specialty: "", edited: true };
    if (!(await Item.create({ name, type: "action", img: this.#item.img, system })))
      throw new Refusal(say("Editor.NotSaved"));
    notify("info", say("Editor.Created", { name }));
    await this.#finish();
  }
}
