import { notify } from "../../platform/text.ts";
import { fighterOf } from "../../referee/world/scene.ts";
import { lessonsOf } from "../../rules/campaign/learning.ts";
import { styleFrom } from "../../rules/model/stored.ts";
import { say } from "../../rules/model/text.ts";
import { actionNames, worldLibrary } from "../editors/library.ts";
import { learn } from "../editors/style/learning.ts";
import { storedItem } from "../parts/stored.ts";
import { listed } from "../parts/words.ts";

/** Gives an actor as much more of a style as their ranks allow, and names what is left. */
export async function teach(actor: Actor, style: Item): Promise<void> {
  const course = styleFrom(storedItem(style));
  const { taught, locked, missing } = lessonsOf(fighterOf(actor), course, worldLibrary(course.actions));
  const learned = await learn(actor, taught);
  const left = [...taught.filter((action) => !learned.includes(action)), ...locked.map(({ action }) => action)];
  const names = [...left.map(({ name }) => name), ...actionNames(missing)];
  const data = { style: style.name, taught: learned.length, locked: listed(names) };
  notify("info", say(names.length > 0 ? "Sheet.Drop.TaughtSome" : "Sheet.Drop.TaughtAll", data));
}
