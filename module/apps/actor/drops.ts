import { oneAtATime } from "../../platform/input.ts";
import { isPortable } from "../../referee/tasks/transfers.ts";
import { isSameName, storedSlug } from "../../referee/world/slugs.ts";
import { styleFrom } from "../../rules/model/stored.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { editList } from "../parts/editing.ts";
import { storedItem } from "../parts/stored.ts";
import { handOver } from "./giving.ts";
import { teach } from "./teaching.ts";

const LEARNED_ONCE = ["skill", "action", "style"];

/** The actor's own copy of something that is learned only once. */
function knownCopy(actor: Actor, item: Item): Item | undefined {
  if ((item.system as { repeatEvery?: number }).repeatEvery || !LEARNED_ONCE.includes(item.type)) return undefined;
  const slug = storedSlug(item);
  const isCopy = (own: Item): boolean =>
    slug && storedSlug(own) ? storedSlug(own) === slug : isSameName(own.name, item.name);
  return actor.items.find((own) => own.type === item.type && isCopy(own));
}

async function take<Copy>(actor: Actor, item: Item, copy: () => Promise<Copy>): Promise<Copy | null> {
  const giver = item.pack || actor.pack ? null : item.actor;
  if (giver && isPortable(item)) {
    await handOver(giver, item, actor);
    return null;
  }
  if (!actor.isOwner) throw new Refusal(say("Sheet.Drop.NotYours"));
  const known = knownCopy(actor, item);
  if (known && item.type !== "style") throw new Refusal(say("Sheet.Drop.Known", { name: item.name }));
  const created = known ? null : await copy();
  if (item.type !== "style") return created;
  // The style may have gained actions since the actor's copy was made.
  if (known) await editList(known, "system.actions", [], styleFrom(storedItem(item)).actions);
  await teach(actor, item);
  return created;
}

/** What another actor carries is moved. Anything else is copied, by `copy`. */
export async function receive<Copy>(actor: Actor, item: Item, copy: () => Promise<Copy>): Promise<Copy | null> {
  return (await oneAtATime(`${item.uuid} onto ${actor.uuid}`, () => take(actor, item, copy))) ?? null;
}
