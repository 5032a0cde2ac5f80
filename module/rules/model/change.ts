import type { Fighter, Position } from "./fighter.ts";
import type { FighterState } from "./state.ts";
import { clamp, copyOf, EMPTY } from "./terms.ts";
import type { Coating, ItemCounter, Possession, Weapon } from "./weapon.ts";

interface Addressed {
  readonly who: string;
  /** A cost. It is taken as soon as it is known, so that two exchanges cannot both spend it. */
  readonly paid?: true;
}

/** Moves a counter, which never goes below 0 nor rises past `max`. */
export interface TallyChange extends Addressed {
  readonly kind: "tally";
  readonly key: string;
  readonly by: number;
  readonly max?: number;
}

export interface ItemChange extends Addressed {
  readonly kind: "item";
  readonly item: string;
  readonly counter: ItemCounter;
  readonly by: number;
  readonly max?: number;
  /** What the weapon is coated with from now on, along with a change to its `doses`. */
  readonly coating?: Coating;
  /** A weapon taken from another fighter. The item is a copy of it, made as the count rises and gone when it falls. */
  readonly taken?: { readonly from: string; readonly weapon: Weapon };
}

/** Feet across the map, and degrees turned. */
interface MoveChange extends Addressed {
  readonly kind: "move";
  readonly dx: number;
  readonly dy: number;
  readonly turn: number;
}

export type RecordKind = Exclude<keyof FighterState, "tallies">;

/** Sets one entry of a fighter's state, or with `null` removes it. */
type RecordChange = {
  [Kind in RecordKind]: Addressed & {
    readonly kind: Kind;
    readonly key: string;
    readonly value: FighterState[Kind][string] | null;
    /** A new entry. If another exchange has taken its key by the time that it is applied, it gets a free one. */
    readonly added?: true;
  };
}[RecordKind];

export type Change = TallyChange | ItemChange | MoveChange | RecordChange;

const POSSESSIONS = ["weapons", "projectiles", "armor", "gear"] as const;

/** Not every kind of item has every counter. */
type Counted = Possession & Partial<Pick<Weapon, ItemCounter | "coating">>;

export function possessionOf(fighter: Fighter, id: string): Counted | undefined {
  for (const list of POSSESSIONS) for (const item of fighter[list]) if (item.id === id) return item;
  return undefined;
}

/** A key that begins with `stem` and that no entry has. */
export function freeKey(entries: object, stem: string): string {
  let key = stem;
  for (let number = 2; Object.hasOwn(entries, key); number += 1) key = `${stem}-${number}`;
  return key;
}

function counted(now: number, { by, max = Infinity }: TallyChange | ItemChange): number {
  return clamp(now + by, 0, Math.max(now, max));
}

function withEntry<Value>(
  map: Readonly<Record<string, Value>>,
  key: string,
  value: Value | null,
): Readonly<Record<string, Value>> {
  let next: Record<string, Value> | undefined;
  for (const name in map) if (name !== key || value !== null) (next ??= {})[name] = map[name] as Value;
  if (value !== null) (next ??= {})[key] = value;
  return next ?? EMPTY;
}

type Draft<Whole> = { -readonly [Key in keyof Whole]: Whole[Key] };

/**
 * Spelled out because this runs at every change, and spreading a copy of a copy is several times slower.
 * The order is that of `fighterFrom`, so that all fighters have one hidden class.
 */
function draftOf(fighter: Fighter): Draft<Fighter> {
  const { id, name, side, hero, attributes, skills, proficiencies, size, bodyReach, handedness, body } = fighter;
  const { skillNames, overrides, weapons, armor, projectiles, gear, actions, styles, state, position } = fighter;
  const { temperament, darkSight } = fighter;
  // prettier-ignore
  return {
    id, name, side, hero, attributes, skills, skillNames, proficiencies, size, bodyReach, handedness, body,
    temperament, overrides, weapons, armor, projectiles, gear, actions, styles, state, darkSight, position,
  };
}

/** A fighter as they would be if something about them were otherwise. */
export function fighterWith(fighter: Fighter, otherwise: Partial<Fighter>): Fighter {
  return Object.assign(draftOf(fighter), otherwise);
}

function changeItem(draft: Record<(typeof POSSESSIONS)[number], readonly Counted[]>, change: ItemChange): void {
  for (const list of POSSESSIONS) {
    const index = draft[list].findIndex(({ id }) => id === change.item);
    const item = index < 0 ? undefined : draft[list][index];
    if (!item) continue;
    const changed: Draft<Counted> = copyOf(item, EMPTY);
    changed[change.counter] = counted(item[change.counter] ?? 0, change);
    if (change.coating) changed.coating = change.coating;
    draft[list] = draft[list].with(index, changed);
    return;
  }
}

function changeTaken(draft: Draft<Fighter>, { item, by }: ItemChange, weapon: Weapon): void {
  const others = draft.weapons.filter(({ id }) => id !== item);
  draft.weapons = by > 0 ? [...others, { ...weapon, id: item, quantity: by, dropped: 0 }] : others;
}

function moved({ x, y, elevation, width, facing }: Position, { dx, dy, turn }: MoveChange): Position {
  const turned = facing === null ? null : (((facing + turn) % 360) + 360) % 360;
  return { x: x + dx, y: y + dy, elevation, width, facing: turned };
}

function changedState(state: FighterState, change: TallyChange | RecordChange): FighterState {
  const { tallies, conditions, effects, wounds, relations, hands } = state;
  const next = { tallies, conditions, effects, wounds, relations, hands };
  const records: Record<RecordKind, object> = next;
  if (change.kind !== "tally") records[change.kind] = withEntry<unknown>(state[change.kind], change.key, change.value);
  else next.tallies = withEntry(tallies, change.key, counted(tallies[change.key] ?? 0, change) || null);
  return next;
}

/** The fighter after one change. The fighter given is left as it was. */
export function applyChange(fighter: Fighter, change: Change): Fighter {
  const draft = draftOf(fighter);
  if (change.kind === "item" && change.taken) changeTaken(draft, change, change.taken.weapon);
  else if (change.kind === "item") changeItem(draft, change);
  else if (change.kind === "move") draft.position = fighter.position && moved(fighter.position, change);
  else draft.state = changedState(fighter.state, change);
  return draft;
}

/** The change that takes back what this one would really do to the fighter, or null if it would do nothing. */
export function inverseOf(fighter: Fighter, change: Change): Change | null {
  const { who } = change;
  if (change.kind === "move") {
    return fighter.position && { kind: "move", who, dx: 0 - change.dx, dy: 0 - change.dy, turn: 0 - change.turn };
  }
  if (change.kind === "tally") {
    const now = fighter.state.tallies[change.key] ?? 0;
    const by = now - counted(now, change);
    return by ? { kind: "tally", who, key: change.key, by } : null;
  }
  if (change.kind === "item") {
    const now = possessionOf(fighter, change.item)?.[change.counter];
    if (change.taken) return (now === undefined ? change.by > 0 : change.by < 0) ? { ...change, by: -change.by } : null;
    const by = now === undefined ? 0 : now - counted(now, change);
    const coating = change.coating && possessionOf(fighter, change.item)?.coating;
    if (coating) return { kind: "item", who, item: change.item, counter: change.counter, by, coating };
    return by ? { kind: "item", who, item: change.item, counter: change.counter, by } : null;
  }
  const before = fighter.state[change.kind][change.key] ?? null;
  if (JSON.stringify(before) === JSON.stringify(change.value)) return null;
  return { kind: change.kind, who, key: change.key, value: before } as RecordChange;
}

/** Whether two changes set the same entry, so that the earlier cannot be undone while the later stands. */
export function overlap(a: Change, b: Change): boolean {
  return "value" in a && "value" in b && a.who === b.who && a.kind === b.kind && a.key === b.key;
}

const RECORD_KINDS = ["conditions", "effects", "wounds", "relations", "hands"] as const satisfies readonly RecordKind[];

export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function moveBetween({ id: who, position: from }: Fighter, { position: to }: Fighter): Change[] {
  if (!from || !to) return [];
  const turn = from.facing === null || to.facing === null ? 0 : to.facing - from.facing;
  return from.x === to.x && from.y === to.y && turn === 0
    ? []
    : [{ kind: "move", who, dx: to.x - from.x, dy: to.y - from.y, turn }];
}

/** The changes that give one version of a fighter the state and position of another. Items are not compared. */
export function changesBetween(from: Fighter, to: Fighter): Change[] {
  const who = from.id;
  const changes = moveBetween(from, to);
  if (from.state === to.state) return changes;
  for (const key of Object.keys({ ...from.state.tallies, ...to.state.tallies })) {
    const by = (to.state.tallies[key] ?? 0) - (from.state.tallies[key] ?? 0);
    if (by) changes.push({ kind: "tally", who, key, by });
  }
  for (const kind of RECORD_KINDS) {
    for (const key of Object.keys({ ...from.state[kind], ...to.state[kind] })) {
      const value = to.state[kind][key] ?? null;
      if (!isSame(from.state[kind][key] ?? null, value)) changes.push({ kind, who, key, value } as Change);
    }
  }
  return changes;
}
