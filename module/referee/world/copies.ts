/** Clears holds and other state of a fight from an actor's or token's data, before a copy is made from it. */
import { effectId } from "../../data/statuses.ts";
import { stateOfCopy } from "../../rules/engine/durations.ts";
import { CONDITION_IDS } from "../../rules/model/conditions.ts";
import type { FighterState } from "../../rules/model/state.ts";
import { fighterFrom } from "../../rules/model/stored.ts";
import { currentRuleset } from "./settings.ts";

const FIGHT_STATE = ["tallies", "conditions", "effects", "relations"] as const;

interface Child {
  readonly _id?: string;
  readonly system?: { quantity?: number; dropped?: number };
}

/** An actor's data, or what an unlinked token has of its own. Whoever makes a document may leave any of it out. */
interface Source {
  system?: { state?: Partial<Record<keyof FighterState, Record<string, unknown>>> };
  items?: Child[];
  effects?: (Child & { _tombstone?: true })[];
}

/** A plain copy of what `createDocuments` was given, which may be a document. */
export function sourceOf<Data>(given: unknown): Data {
  return (given instanceof foundry.abstract.DataModel ? given.toObject() : foundry.utils.deepClone(given)) as Data;
}

/**
 * `base` is an unlinked token's base actor. The token cannot delete an entry of that, so it masks it with null or 0.
 */
function takeOutOfFight(source: Source, base?: Source): void {
  const state = foundry.utils.mergeObject(base?.system?.state ?? {}, source.system?.state ?? {}, { inplace: false });
  const original = fighterFrom({ name: "", type: "npc", system: { state }, items: [] }, { id: "original" });
  const kept = stateOfCopy(currentRuleset(), original);
  if (!kept) return;

  const own = ((source.system ??= {}).state ??= {});
  for (const kind of FIGHT_STATE) {
    const inherited = Object.keys(base?.system?.state?.[kind] ?? {});
    own[kind] = { ...Object.fromEntries(inherited.map((key) => [key, kind === "tallies" ? 0 : null])), ...kept[kind] };
  }
  const ended = CONDITION_IDS.filter((id) => id in original.state.conditions && !(id in kept.conditions)).map(effectId);
  const hasEnded = ({ _id = "" }: Child): boolean => ended.includes(_id);
  const tombstones = (base?.effects ?? []).filter(hasEnded).map(({ _id }) => ({ _id, _tombstone: true as const }));
  source.effects = [...(source.effects ?? []).filter((effect) => !hasEnded(effect)), ...tombstones];

  // The copy gets back whatever the original had dropped, since that lies on the original's map.
  const inherited = (base?.items ?? []).filter(({ _id }) => !source.items?.some((item) => item._id === _id));
  const dropped = [...(source.items ?? []), ...inherited].filter(({ system }) => system?.dropped);
  for (const item of dropped) {
    const { quantity = 0, dropped: lying = 0 } = item.system ?? {};
    Object.assign(item.system ?? {}, { quantity: quantity + lying, dropped: 0 });
    if (inherited.includes(item)) (source.items ??= []).push(item);
  }
}

export function actorOutOfFight(given: unknown): unknown {
  const source = sourceOf<Source>(given);
  takeOutOfFight(source);
  return source;
}

export function tokenOutOfFight(given: unknown): unknown {
  const token = sourceOf<{ actorId?: string; actorLink?: boolean; delta?: Source | null }>(given);
  const base = game.actors.get(token.actorId ?? "");
  if (token.actorLink || !base) return given;
  const delta = token.delta ?? {};
  takeOutOfFight(delta, base.toObject() as Source);
  return Object.keys(delta).length > 0 ? { ...token, delta } : given;
}
