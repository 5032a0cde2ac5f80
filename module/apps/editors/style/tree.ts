import { currentRuleset } from "../../../referee/world/settings.ts";
import {
  chiefObstacles,
  isPrerequisite,
  isTaughtUnder,
  needsSpecialty,
  prerequisiteTree,
  type Branch,
  type Library,
} from "../../../rules/campaign/learning.ts";
import { rulesetObstacle } from "../../../rules/engine/action-errors.ts";
import type { Fighter } from "../../../rules/model/fighter.ts";
import { Refusal, say } from "../../../rules/model/text.ts";
import { copiesOf, learn, sourceOf, specialtiesFor } from "../../actor/learning.ts";
import { reasonsIn } from "../../parts/action-library.ts";
import { ask } from "../../parts/ask.ts";
import { editorWord, term } from "../../parts/words.ts";
import type { Button, Form } from "../form.ts";

export const FILTERS = ["all", "learnable", "known", "style"] as const;

/** Whose tree is shown, and how much of it. */
export interface TreeState {
  readonly library: Library;
  readonly actor: Actor | null;
  /** The actor as a fighter, or an untrained person if there is no actor. */
  readonly fighter: Fighter;
  /** The slugs of the style on show, if there is one. */
  readonly listed: readonly string[] | null;
  /** Saves a new list of the style's actions. It is null if the user cannot edit the style. */
  readonly list: ((slugs: string[]) => unknown) | null;
  readonly filter: (typeof FILTERS)[number];
  readonly search: string;
}

interface Row {
  readonly open: Button;
  readonly state: "known" | "learnable" | "locked" | "unowned";
  readonly reasons: string;
  readonly listed: boolean;
  readonly buttons: readonly (Button & { readonly says: string })[];
  readonly leadsTo: readonly Row[];
}

async function forget(item: Item, replaceable: boolean): Promise<void> {
  const question = { title: item.name, text: editorWord("Style.ForgetText"), ok: editorWord("Style.Forget") };
  if (replaceable || (await ask(question))) await item.delete();
}

function buttonsFor(
  form: Form,
  { actor, library, listed, list }: TreeState,
  branch: Branch,
  ready: boolean,
): Row["buttons"] {
  const { slug, name } = branch.action;
  const button = (key: string, kind: string, icon: string, of: string, run: () => unknown): Row["buttons"][number] => ({
    ...form.button(`${slug}:${key}`, editorWord(`Style.${kind}`), icon, run),
    says: editorWord("Style.Named", { verb: editorWord(`Style.${kind}`), name: of }),
  });
  const buttons = [];
  if (actor?.isOwner) {
    // Learn and the first Forget share a key, so that the focus stays put when one becomes the other.
    const copies = copiesOf(actor, slug);
    for (const [index, item] of copies.entries()) {
      const replaceable = library.has(slug) && !(item.system as { edited?: boolean }).edited;
      buttons.push(button(String(index), "Forget", "minus", item.name, () => forget(item, replaceable)));
    }
    if (ready) buttons.push(button(String(copies.length), "Learn", "plus", name, () => learn(actor, [branch.action])));
  }
  if (listed && list) {
    const others = listed.filter((other) => other !== slug);
    if (listed.includes(slug)) buttons.push(button("style", "Exclude", "xmark", name, () => list(others)));
    else buttons.push(button("style", "Include", "bookmark", name, () => list([...others, slug])));
  }
  return buttons;
}

/** A row that is filtered out stays if one beneath it does, so that the way to it shows. */
function rowsOf(form: Form, tree: TreeState, branch: Branch): Row[] {
  const { actor, library, filter, search } = tree;
  const { action, known } = branch;
  const lacksWeapon = actor && branch.learnable && needsSpecialty(action) && specialtiesFor(actor, action).length === 0;
  const learnable = branch.learnable && !lacksWeapon;
  const listed = tree.listed?.includes(action.slug) ?? false;
  const leadsTo = branch.leadsTo.flatMap((next) => rowsOf(form, tree, next));
  const wanted = { all: true, learnable, known, style: listed }[filter];
  if (leadsTo.length === 0 && !(wanted && action.name.toLowerCase().includes(search.toLowerCase()))) return [];
  const shown = actor ? chiefObstacles(branch) : branch.obstacles.filter(isPrerequisite);
  const notes = [
    ...shown,
    lacksWeapon ? editorWord("Style.NoWeapon") : "",
    rulesetObstacle(currentRuleset(), action) ?? "",
  ];
  const open = async (): Promise<unknown> => {
    const item = (actor && copiesOf(actor, action.slug)[0]) ?? (await sourceOf(action));
    if (item && !item.pack && !item.visible) throw new Refusal(say("Editor.Style.Unread", { name: action.name }));
    return item?.sheet?.render(true);
  };
  const state = known ? "known" : learnable ? "learnable" : "locked";
  return [
    {
      open: form.button(
        action.slug,
        action.name,
        { known: "check", learnable: "lock-open", locked: "lock" }[state],
        open,
      ),
      state: actor ? state : "unowned",
      reasons: reasonsIn(library, notes.filter(Boolean)),
      listed,
      buttons: buttonsFor(form, tree, branch, learnable),
      leadsTo,
    },
  ];
}

/** The prerequisite tree, with its roots under their groups' headings. */
export function treeGroups(form: Form, tree: TreeState): { title: string; rows: Row[] }[] {
  const { fighter, library, listed } = tree;
  const own = new Map(fighter.actions.map((action) => [action.slug, action]));
  const shown = [...new Map([...library, ...[...own].filter(([slug]) => !library.has(slug))])].filter(
    ([slug, action]) => own.has(slug) || listed?.includes(slug) || isTaughtUnder(currentRuleset().id, action),
  );
  const roots = Map.groupBy(prerequisiteTree(fighter, new Map(shown)), ({ action }) => action.group);
  return Array.from(roots, ([group, branches]) => ({
    title: term("ActionGroup", group),
    rows: branches.flatMap((branch) => rowsOf(form, tree, branch)),
  })).filter(({ rows }) => rows.length > 0);
}
