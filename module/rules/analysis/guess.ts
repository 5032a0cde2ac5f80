/** The fight as advice may weigh it for one user. No number that is kept from them is in it, so none can come out. */
import type { Scene } from "../engine/exchange.ts";
import { fighterWith } from "../model/change.ts";
import type { Fighter } from "../model/fighter.ts";
import { fighterFrom, type StoredItem } from "../model/stored.ts";
import { relationBetween } from "../model/relations.ts";
import { FRESH_STATE, RELATION_KINDS } from "../model/state.ts";
import type { StrikeMode, Weapon } from "../model/weapon.ts";
import { isNoticed, type Onlooker } from "./vantage.ts";

export interface Guess {
  /** Holds only those whom the fighter has noticed. */
  readonly scene: Scene;
  readonly fighter: Fighter;
  /** The ids of those who are played by a stand-in, since the odds against them are secret. */
  readonly standIns: readonly string[];
}

/** A stand-in is a trained soldier with plain arms and no armour. */
const STAND_IN = {
  skills: { melee: 50, dodge: 40 },
  impact: { dice: 1, sides: 8, modifier: 0 },
  range: 30,
} as const;

function plainMode({ type, minParts, reachModifier, cannotAttack, block }: StrikeMode): object {
  const { impact, range } = STAND_IN;
  return { type, minParts, reachModifier, cannotAttack, impact, range, block: { enabled: block.enabled } };
}

/** Only a weapon's shape is on show. */
function plainWeapon({ id, name, weaponType, size, length, limb, modes }: Weapon): StoredItem {
  const plain = Object.entries(modes).map(([key, mode]) => [key, plainMode(mode)] as const);
  const system = { weaponType, size, length, limb, modes: Object.fromEntries(plain) };
  return { _id: id, name, type: limb ? "technique" : "weapon", system };
}

/** All that it keeps of a fighter is what anyone can see: their place, build, conditions, holds and what they wield. */
function standInFor({ id, name, side, position, size, bodyReach, body, weapons, state }: Fighter): Fighter {
  const { conditions, relations, hands } = state;
  const isOnShow = (weapon: Weapon): boolean =>
    weapon.limb
      ? Object.values(weapon.modes).every(({ type }) => type === "melee")
      : Object.values(hands).includes(weapon.id);
  const items = weapons.filter(isOnShow).map(plainWeapon);
  const actor = { name, type: "npc", system: { size, bodyReach, skills: STAND_IN.skills }, items };
  const plain = fighterFrom(actor, { id, side, position });
  return fighterWith(plain, { body, state: { ...FRESH_STATE, conditions, relations, hands } });
}

function withTiesAmong(ids: readonly string[], fighter: Fighter): Fighter {
  const all = Object.entries(fighter.state.relations);
  const kept = all.filter(([, { partner }]) => ids.includes(partner));
  if (kept.length === all.length) return fighter;
  return fighterWith(fighter, { state: { ...fighter.state, relations: Object.fromEntries(kept) } });
}

export function guessOf(scene: Scene, fighter: Fighter, onlooker: Onlooker): Guess {
  const isFelt = ({ id }: Fighter): boolean =>
    RELATION_KINDS.some((kind) => relationBetween(scene, kind, fighter.id, id));
  const noticed = scene.fighters.filter((other) => isNoticed(scene, fighter, other, onlooker) || isFelt(other));
  const ids = noticed.map(({ id }) => id);
  const standIns = ids.filter((id) => id !== fighter.id && !onlooker.seesOdds(id));
  const fighters = noticed.map((each) => withTiesAmong(ids, standIns.includes(each.id) ? standInFor(each) : each));
  return { scene: { ...scene, fighters }, fighter, standIns };
}
