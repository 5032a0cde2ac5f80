import { fightersIn } from "../../referee/world/combatants.ts";
import { isFighter, prepareFighter, sceneAround } from "../../referee/world/scene.ts";
import { shippedDocuments } from "../../referee/world/settings.ts";
import type { Battle } from "../../rules/analysis/simulate.ts";
import { armedWith, withArmorToggled } from "../../rules/analysis/simulation-setup.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { fighterFrom } from "../../rules/model/stored.ts";

/** A fighter in the simulator, and the ids of the weapon and armour that they are to try. Blank changes nothing. */
export interface RosterEntry {
  readonly fighter: Fighter;
  /** The UUID of the actor that the fighter was read from. It is also the id of one who was taken from a fight. */
  readonly source: string;
  weapon: string;
  armor: string;
}

/** The actors and items that the GM can choose from: the world's, and the compendiums' of other names. */
export interface Candidates extends Pick<Fighter, "weapons" | "armor" | "projectiles"> {
  readonly actors: readonly Fighter[];
}

function byName<Named extends { readonly name: string }>(own: readonly Named[], others: readonly Named[]): Named[] {
  const added = others.filter(({ name }) => !own.some((each) => each.name === name));
  return [...own, ...added].toSorted((a, b) => a.name.localeCompare(b.name));
}

export async function loadCandidates(): Promise<Candidates> {
  const [actors, items] = await Promise.all([
    shippedDocuments<Actor>("heroes", "foes"),
    shippedDocuments<Item>("weapons", "armor", "gear"),
  ]);
  const stored = byName<Item>(game.items.contents, items).map(({ uuid, name, type, system }, index) => ({
    _id: `shelf${uuid.split(".").at(-1) ?? index}`,
    name,
    type,
    system,
  }));
  const { weapons, armor, projectiles } = fighterFrom({ name: "", type: "npc", system: {}, items: stored }, { id: "" });
  const fighters = byName<Actor>(game.actors.contents, actors).filter(isFighter).map(prepareFighter);
  return { actors: fighters, weapons, armor, projectiles };
}

function entryFor(fighter: Fighter): RosterEntry {
  return { fighter, source: fighter.id, weapon: "", armor: "" };
}

/** A copy is in no hold or grapple, since those are with the original. */
function copyAs(actor: Fighter, { id, name, side }: Pick<Fighter, "id" | "name" | "side">): Fighter {
  return { ...actor, id, name, side, state: { ...actor.state, relations: {} } };
}

/** Everyone in a fight as they are now, onlookers aside, and the map that they stand on. */
export function entriesIn(combat: Combat): { entries: RosterEntry[]; map: Pick<Battle, "grid" | "terrain"> } {
  const uuids = fightersIn(combat);
  const { fighters, grid, terrain } = sceneAround(uuids);
  const entries = fighters.filter(({ id, side }) => uuids.includes(id) && side !== "neutral").map(entryFor);
  return { entries, map: { grid, terrain } };
}

/** A new copy of an actor, with a number after its name if that is taken. */
export function addedEntry(entries: readonly RosterEntry[], actor: Fighter): RosterEntry {
  const taken = new Set(entries.map(({ fighter }) => fighter.name));
  let name = actor.name;
  for (let number = 2; taken.has(name); number += 1) name = `${actor.name} ${number}`;
  return { ...entryFor(actor), fighter: copyAs(actor, { id: foundry.utils.randomID(), name, side: actor.side }) };
}

/** The same entries, read again from their actors. One whose actor has been deleted is left out. */
export function reloaded(entries: readonly RosterEntry[], candidates: Candidates): RosterEntry[] {
  const isCopy = ({ fighter, source }: RosterEntry): boolean => fighter.id !== source;
  const { fighters } = sceneAround(entries.flatMap((entry) => (isCopy(entry) ? [] : entry.source)));
  return entries.flatMap((entry) => {
    const actor = (isCopy(entry) ? candidates.actors : fighters).find(({ id }) => id === entry.source);
    return actor ? { ...entry, fighter: isCopy(entry) ? copyAs(actor, entry.fighter) : actor } : [];
  });
}

export function equipped(
  ruleset: Ruleset,
  candidates: Candidates,
  { fighter, weapon: weaponId, armor: armorId }: RosterEntry,
): Fighter {
  const weapon = [...fighter.weapons, ...candidates.weapons].find(({ id }) => id === weaponId);
  const piece = [...fighter.armor, ...candidates.armor].find(({ id }) => id === armorId);
  const armed = weapon ? armedWith(ruleset, fighter, weapon, candidates.projectiles) : fighter;
  return piece ? withArmorToggled(armed, piece) : armed;
}
