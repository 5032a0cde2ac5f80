/** Turns the rules' changes into a write plan: which fields of which documents to set. */
import type { DocumentWrite, FieldWrite, WritePlan } from "../../data/write-plan.ts";
import type { Scene } from "../../rules/engine/exchange.ts";
import { apply } from "../../rules/engine/settle.ts";
import { isSame, possessionOf, type Change, type ItemChange } from "../../rules/model/change.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { feetPerPixel } from "../world/map.ts";
import { actorOf, tokenOf, tokenUuidOf } from "../world/scene.ts";

function count(path: string, before = 0, after = 0): FieldWrite[] {
  return before === after ? [] : [{ kind: "count", path, before, after }];
}

function tokenWrites(was: Fighter, now: Fighter): [string, FieldWrite[]][] {
  const actor = actorOf(was.id);
  const uuid = tokenUuidOf(was) ?? (actor && tokenOf(actor)?.uuid);
  const token = uuid ? (fromUuidSync(uuid) as TokenDocument | null) : null;
  if (!token?.parent || !was.position || !now.position) return [];
  const scale = feetPerPixel(token.parent);
  const { x, y, rotation } = token._source;
  const fields = [
    ...count("x", x, x + Math.round((now.position.x - was.position.x) / scale)),
    ...count("y", y, y + Math.round((now.position.y - was.position.y) / scale)),
  ];
  const { facing } = now.position;
  if (facing !== was.position.facing) fields.push({ kind: "entry", path: "rotation", before: rotation, after: facing });
  return [[token.uuid, fields]];
}

/** The fields that a change touched, by the UUID of their document. */
function touchedBy(change: Change, was: Fighter, now: Fighter): [string, FieldWrite[]][] {
  if (change.kind === "move") return tokenWrites(was, now);
  if (change.kind === "item") {
    const [before, after] = [was, now].map((fighter) => possessionOf(fighter, change.item)?.[change.counter]);
    const fields = count(`system.${change.counter}`, before, after);
    const [old, fresh] = [was, now].map((fighter) => possessionOf(fighter, change.item)?.coating ?? null);
    if (!isSame(old, fresh)) fields.push({ kind: "entry", path: "system.coating", before: old, after: fresh });
    return [[`${was.id}.Item.${change.item}`, fields]];
  }
  const { kind, key } = change;
  if (kind === "tally")
    return [[was.id, count(`system.state.tallies.${key}`, was.state.tallies[key], now.state.tallies[key])]];
  const [before, after] = [was, now].map(({ state }) => state[kind][key] ?? null);
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  return [[was.id, [{ kind: "entry", path: `system.state.${kind}.${key}`, before, after }]]];
}

/** A taken weapon keeps its picture and description, unless the item that it came from has gone. */
function takenItem(id: string, { from, weapon }: NonNullable<ItemChange["taken"]>): object {
  const { id: original, name, ...rules } = weapon;
  const source = actorOf(from)?.items.get(original)?.toObject() ?? { name, type: "weapon", system: rules };
  return { ...source, _id: id, system: { ...(source.system as object), quantity: 1, dropped: 0 } };
}

/** What these changes, and all that follows from them, would write to the scene as it is now. */
export function planWrites(scene: Scene, changes: readonly Change[]): WritePlan {
  const { fighters, inverse } = apply(scene, changes);
  const writes = new Map<string, DocumentWrite>();
  for (const change of inverse.toReversed()) {
    if (change.kind === "item" && change.taken) {
      const uuid = `${change.who}.Item.${change.item}`;
      const item = change.by < 0 ? takenItem(change.item, change.taken) : null;
      writes.set(uuid, { uuid, who: change.who, fields: [], item });
      continue;
    }
    const [was, now] = [scene.fighters, fighters].map((list) => list.find(({ id }) => id === change.who));
    for (const [uuid, touched] of was && now ? touchedBy(change, was, now) : []) {
      const planned = writes.get(uuid)?.fields ?? [];
      const fields = [...planned, ...touched.filter(({ path }) => !planned.some((field) => field.path === path))];
      if (fields.length > 0) writes.set(uuid, { uuid, who: change.who, fields });
    }
  }
  return { id: foundry.utils.randomID(), writes: [...writes.values()], inverse };
}
