import type { StoredActor, StoredItem } from "../../rules/model/stored.ts";

/** An item as it is stored, before Active Effects change it. */
export function storedItem(item: Item): StoredItem {
  return { _id: item.id ?? "", name: item.name, type: item.type, system: item._source.system as object };
}

export function storedActor(actor: Actor): StoredActor {
  return {
    name: actor.name,
    type: actor.type,
    system: actor._source.system as object,
    items: actor.items.map(storedItem),
  };
}

/** Whether this user can change an item: it is theirs, and in no locked compendium. */
export function isEditable(item: Item): boolean {
  return item.isOwner && !game.packs.get(item.pack ?? "")?.locked;
}
