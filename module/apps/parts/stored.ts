import type { StoredActor, StoredItem } from "../../rules/model/stored.ts";

/** An item as the rules read one, without what Active Effects make of it. */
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
