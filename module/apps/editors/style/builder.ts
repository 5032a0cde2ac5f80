import { template } from "../../../platform/templates.ts";
import { notify } from "../../../platform/text.ts";
import { fighterOf } from "../../../referee/world/scene.ts";
import { slotsOf, slugsIn, takesSlot } from "../../../rules/campaign/learning.ts";
import { combatRanks, type Fighter } from "../../../rules/model/fighter.ts";
import { fighterFrom, styleFrom } from "../../../rules/model/stored.ts";
import { Refusal, say } from "../../../rules/model/text.ts";
import { copiesOf, teach } from "../../actor/learning.ts";
import { worldLibrary } from "../../parts/action-library.ts";
import { ask } from "../../parts/ask.ts";
import { editList } from "../../parts/editing.ts";
import { checkField, optionsOf, selectField, sorted, textField, type Field } from "../../parts/fields.ts";
import { isEditable, storedItem } from "../../parts/stored.ts";
import { editorWord, sheetWord } from "../../parts/words.ts";
import { actionWordList } from "../action/word-lists.ts";
import type { Form } from "../form.ts";
import { Editor } from "../window.ts";
import { FILTERS, treeGroups, type TreeState } from "./tree.ts";

const NOBODY = fighterFrom({ name: "", type: "npc", system: { skills: { melee: 0 } }, items: [] }, { id: "" });

/** A style teaches from the world's actions, so those that only this actor has are copied there. */
function actionsToShare(actor: Actor | null, slugs: readonly string[]): object[] {
  const library = worldLibrary();
  return slugs.flatMap((slug) => {
    const source = actor && !library.has(slug) ? copiesOf(actor, slug)[0]?.toObject() : undefined;
    return source ? { ...source, system: { ...(source.system as object), slug } } : [];
  });
}

async function saveStyle(actor: Actor | null, slugs: readonly string[], advanced: boolean): Promise<void> {
  const fields = [
    textField("name", sheetWord("Field.name"), "", { wide: true }),
    checkField("advanced", sheetWord("Field.advanced"), advanced, { wide: true }),
  ];
  const text = editorWord("Style.SaveText", { count: slugs.length });
  const answers = await ask({ title: editorWord("Style.Save"), text, fields, ok: editorWord("Save") });
  if (!answers) return;
  const name = answers.name as string;
  const style = { name, type: "style", system: { advanced: answers.advanced === true, actions: [...slugs] } };
  const sources = [...actionsToShare(actor, slugs), style] as Item.CreateData[];
  if ((await Item.createDocuments(sources)).length < sources.length) throw new Refusal(say("Editor.NotSaved"));
  notify("info", say("Editor.Created", { name }));
}

/** The prerequisite tree, for a fighter who learns from it, a style that is picked out of it, or both. */
export class StyleBuilder extends Editor {
  static override DEFAULT_OPTIONS = { classes: ["sw-live"], window: { icon: "fa-solid fa-sitemap" } };
  static PARTS = { tree: { template: template("editors/style") } };

  readonly #style: Item | null;
  #actor: Actor | null;
  #filter: TreeState["filter"] = "all";
  #search = "";

  constructor(subject: Actor | Item) {
    const title = editorWord("Style.Title", { name: subject.name });
    super({ id: `strikeworks-style-${subject.uuid.replaceAll(".", "-")}`, window: { title } });
    this.#style = subject.documentName === "Item" ? subject : null;
    this.#actor = subject.documentName === "Item" ? subject.actor : subject;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", ({ target }) => {
      const { type, value } = target as HTMLInputElement;
      if (type !== "search") return;
      this.#search = value.trim();
      void this.render();
    });
  }

  #fields(form: Form): Field[] {
    const filters = optionsOf(
      FILTERS.filter(
        (filter) => ({ all: true, learnable: this.#actor, known: this.#actor, style: this.#style })[filter],
      ),
      (filter) => editorWord(`Style.Filter.${filter}`),
    );
    const show = form.field(selectField("filter", editorWord("Style.Show"), this.#filter, filters), (filter) => {
      this.#filter = filter as TreeState["filter"];
    });
    if (!this.#style || this.#style.actor) return [show];
    const learners = game.actors.filter(({ isOwner }) => isOwner).map(({ id, name }) => ({ value: id, label: name }));
    const options = [{ value: "", label: editorWord("Style.Nobody") }, ...sorted(learners)];
    const learner = form.field(
      selectField("pupil", editorWord("Style.Pupil"), this.#actor?.id ?? "", options),
      (id) => {
        this.#actor = game.actors.get(id as string) ?? null;
        this.#filter = "all";
      },
    );
    return [show, learner];
  }

  #tree(fighter: Fighter): TreeState {
    const style = this.#style;
    const editable = style && isEditable(style);
    const stored = style ? styleFrom(storedItem(style)).actions : [];
    const library = worldLibrary([...stored, ...fighter.styles.flatMap(({ actions }) => actions)]);
    const listed = slugsIn(library, stored);
    const list = (slugs: readonly string[]): unknown => {
      const removed = stored.filter((entry) => !slugsIn(library, [entry]).some((slug) => slugs.includes(slug)));
      return (
        style &&
        editList(
          style,
          "system.actions",
          removed,
          slugs.filter((slug) => !listed.includes(slug)),
        )
      );
    };
    return {
      library,
      actor: this.#actor,
      fighter,
      listed: style && listed,
      list: editable ? list : null,
      filter: this.#filter,
      search: this.#search,
    };
  }

  protected override view(form: Form): object {
    const [actor, style] = [this.#actor, this.#style];
    const fighter = actor ? fighterOf(actor) : NOBODY;
    const tree = this.#tree(fighter);
    const { listed, list, library } = tree;
    const slugs = listed ?? [...new Set(fighter.actions.filter(takesSlot).map(({ slug }) => slug))];
    const advanced = (style ? [styleFrom(storedItem(style))] : fighter.styles).some((each) => each.advanced);
    const slots = slotsOf(fighter);
    const buttons = [];
    if (actor?.isOwner && style?.actor)
      buttons.push(form.button("teach", editorWord("Style.Teach"), "graduation-cap", () => teach(actor, style)));
    if (game.user.isGM)
      buttons.push(form.button("save", editorWord("Style.Save"), "clone", () => saveStyle(actor, slugs, advanced)));
    return {
      fields: this.#fields(form),
      slots: actor && { ...slots, over: slots.used > slots.max, ranks: combatRanks(fighter) },
      chips: list && form.chips("listed", sheetWord("Item.Teaches"), slugs, actionWordList(library), list),
      groups: treeGroups(form, tree),
      buttons,
    };
  }
}
