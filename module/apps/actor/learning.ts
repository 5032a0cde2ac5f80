import { notify, unisolated } from "../../platform/text.ts";
import { update } from "../../platform/updates.ts";
import { fighterOf } from "../../referee/world/scene.ts";
import { chiefObstacles, lessonsOf, needsSpecialty } from "../../rules/campaign/learning.ts";
import type { Action } from "../../rules/model/action.ts";
import { actionFrom, styleFrom, weaponFrom } from "../../rules/model/stored.ts";
import { slugOf } from "../../rules/model/terms.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { shippedAction } from "../fighter/actions.ts";
import { reasonsIn, worldLibrary } from "../parts/action-library.ts";
import { ask } from "../parts/ask.ts";
import { selectField } from "../parts/fields.ts";
import { storedItem } from "../parts/stored.ts";
import { editorWord, listed, sheetWord } from "../parts/words.ts";

/** The item that an action of the world's library comes from. */
export async function sourceOf({ id, name }: Action): Promise<Item | null> {
  return game.items.get(id) ?? shippedAction(name);
}

export function copiesOf(actor: Actor, slug: string): Item[] {
  return actor.items.filter((item) => item.type === "action" && actionFrom(storedItem(item)).slug === slug);
}

/** The weapons for which an actor could learn an action, and has not. */
export function specialtiesFor(actor: Actor, action: Action): Item[] {
  const taken = copiesOf(actor, action.slug).map((item) => actionFrom(storedItem(item)).specialty || null);
  return actor.items.filter(
    (item) => ["weapon", "technique"].includes(item.type) && !taken.includes(weaponFrom(storedItem(item)).slug),
  );
}

async function askSpecialty(actor: Actor, action: Action): Promise<{ name: string; slug: string } | null> {
  const options = specialtiesFor(actor, action).map(({ id, name }) => ({ value: id ?? "", label: name }));
  if (!options[0]) return null;
  const fields = [selectField("weapon", editorWord("Style.Weapon"), options[0].value, options, { wide: true })];
  const answers = await ask({ title: action.name, fields, ok: editorWord("Style.Learn") });
  const weapon = answers && actor.items.get(answers.weapon as string);
  if (!weapon) return null;
  // The action names its weapon by slug, and a home-made weapon may not have one yet.
  const slug = weaponFrom(storedItem(weapon)).slug || slugOf(weapon.name);
  await update(weapon, { "system.slug": slug });
  return { name: unisolated(editorWord("Style.Specialized", { action: action.name, weapon: weapon.name })), slug };
}

/** Gives an actor actions of the world's library, and returns those given. One whose weapon is not chosen is left out. */
export async function learn(actor: Actor, actions: readonly Action[]): Promise<Action[]> {
  const lessons = new Map<Action, Item.CreateData>();
  for (const action of actions) {
    const source = (await sourceOf(action))?.toObject();
    if (!source) throw new Refusal(say("Editor.Style.Gone", { name: action.name }));
    const specialty = needsSpecialty(action) ? await askSpecialty(actor, action) : { name: action.name, slug: "" };
    if (!specialty) continue;
    const system = { ...(source.system as object), slug: action.slug, specialty: specialty.slug };
    lessons.set(action, { ...source, name: specialty.name, folder: null, system } as Item.CreateData);
  }
  if (lessons.size > 0) await actor.createEmbeddedDocuments("Item", [...lessons.values()]);
  return [...lessons.keys()];
}

/** Each reason once, after the names of the actions that it holds back. */
function byReason(left: readonly (readonly [name: string, reason: string])[]): string {
  const groups = [...new Set(left.map(([, reason]) => reason))].map((reason) => {
    const names = left.filter((each) => each[1] === reason).map(([name]) => name);
    return sheetWord("Drop.Locked", { names: listed(names), reason });
  });
  return groups.join(" ");
}

/** Gives an actor as much more of a style as their ranks allow, and says why the rest must wait. */
export async function teach(actor: Actor, style: Item): Promise<void> {
  const learnedStyle = styleFrom(storedItem(style));
  const library = worldLibrary(learnedStyle.actions);
  const { taught, locked, missing } = lessonsOf(fighterOf(actor), learnedStyle, library);
  const learned = await learn(actor, taught);
  const unchosen = taught.filter((action) => !learned.includes(action));
  const left = byReason([
    ...unchosen.map(({ name }) => [name, sheetWord("Drop.NoWeapon")] as const),
    ...locked.map((each) => [each.action.name, reasonsIn(library, chiefObstacles(each))] as const),
    ...missing.map((slug) => [slug, sheetWord("Drop.Missing")] as const),
  ]);
  const data = { style: style.name, taught: learned.length, locked: left };
  notify("info", say(left ? "Sheet.Drop.TaughtSome" : "Sheet.Drop.TaughtAll", data));
}
