import { Exchange, type Scene } from "../engine/exchange.ts";
import { wield } from "../engine/handling.ts";
import { partsHolding, usableParts } from "../engine/hands.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Armor } from "../model/armor.ts";
import type { Fighter, Position } from "../model/fighter.ts";
import type { Size } from "../model/terms.ts";
import type { Projectile, Weapon, WeaponMode } from "../model/weapon.ts";
import { bearing, SQUARES, stepAlong, type Grid } from "../space/grid.ts";

const SPACES_ACROSS: Partial<Record<Size, number>> = { large: 2, huge: 3 };

export function sidesOf(fighters: readonly Pick<Fighter, "side">[]): string[] {
  return [...new Set(fighters.map(({ side }) => side))];
}

/**
 * Stands each side shoulder to shoulder, `distance` feet from the next, and facing the others.
 * A fighter is as wide as their token, or without one as their size suggests.
 */
export function lineUp(grid: Grid, fighters: readonly Fighter[], distance: number): Fighter[] {
  const across = (fighter: Fighter): number =>
    fighter.position
      ? Math.max(1, Math.round(fighter.position.width / grid.space))
      : (SPACES_ACROSS[fighter.size] ?? 1);
  const ahead = stepAlong(grid, 270);
  const aside = stepAlong(grid, 0);
  const apart = Math.max(1, Math.round(distance / grid.space));
  const places = new Map<Fighter, Position>();
  let front = 0;
  for (const [index, side] of sidesOf(fighters).entries()) {
    const rank = fighters.filter((fighter) => fighter.side === side);
    const forward = index === 0 ? 1 : -1;
    const facing = bearing({ x: 0, y: 0 }, { x: ahead.x * forward, y: ahead.y * forward });
    let file = -Math.floor(rank.reduce((sum, fighter) => sum + across(fighter), 0) / 2);
    for (const fighter of rank) {
      const bulk = (across(fighter) - 1) / 2;
      const [along, beside] = [front - forward * bulk, file + bulk];
      const [x, y] = [ahead.x * along + aside.x * beside, ahead.y * along + aside.y * beside];
      const facingIsPlayed = fighter.position?.facing !== null;
      places.set(fighter, {
        x,
        y,
        elevation: 0,
        width: across(fighter) * grid.space,
        facing: facingIsPlayed ? facing : null,
      });
      file += across(fighter);
    }
    front += apart + (index === 0 ? 0 : Math.max(...rank.map(across)) - 1);
  }
  return fighters.map((fighter) => ({ ...fighter, position: places.get(fighter) ?? null }));
}

/** Nobody in a simulation climbs or flies, so everyone starts on the ground. */
export function grounded(fighter: Fighter): Fighter {
  if (!fighter.position) return fighter;
  const { x, y, width, facing } = fighter.position;
  return { ...fighter, position: { x, y, elevation: 0, width, facing } };
}

const QUIVERFUL = 20;

/** A new weapon replaces all others of this kind, since the fighter would otherwise draw the old one again. */
function kindOf({ limb, weaponType, modes }: Weapon): string | undefined {
  if (limb) return "limb";
  return weaponType === "shield" ? weaponType : Object.values(modes)[0]?.type;
}

/** The fighter with another weapon in hand. If they have nothing to shoot from it, the first of `stock` that fits is given. */
export function armedWith(ruleset: Ruleset, fighter: Fighter, weapon: Weapon, stock: readonly Projectile[]): Fighter {
  const fits = (shot: Projectile): boolean =>
    shot.quantity > 0 && Object.values(weapon.modes).some(({ projectile }) => projectile === shot.projectileType);
  const given = fighter.projectiles.some(fits) ? undefined : stock.find(fits);
  const projectiles = fighter.projectiles.concat(given ? { ...given, quantity: QUIVERFUL } : []);
  const kept = fighter.weapons.filter((each) => kindOf(each) !== kindOf(weapon));
  const weapons = [{ ...weapon, quantity: Math.max(1, weapon.quantity) }, ...kept];
  const exchange = new Exchange({ ruleset, grid: SQUARES, round: 0, fighters: [{ ...fighter, weapons, projectiles }] });
  wield(exchange, fighter.id, weapon.id);
  return exchange.fighter(fighter.id);
}

/** The fighter with a piece of armour taken off if they wear it, and otherwise put on over the rest. */
export function withArmorToggled(fighter: Fighter, piece: Armor): Fighter {
  const others = fighter.armor.filter(({ id }) => id !== piece.id);
  const worn = fighter.armor.some((each) => each.id === piece.id && each.worn);
  return { ...fighter, armor: worn ? others : [...others, { ...piece, worn: true, quantity: 1 }] };
}

/** The scene with a weapon in as many hands as its mode needs, the favoured one first. */
export function withInHand(scene: Scene, attacker: Fighter, { weapon, mode }: WeaponMode): Scene {
  if (weapon.limb || partsHolding(attacker, weapon.id).length >= mode.minParts) return scene;
  const exchange = new Exchange(scene);
  const hands = usableParts(scene, attacker).flatMap(({ id, grips }) => (grips ? id : []));
  const favoredFirst = attacker.handedness === "left" ? hands.toReversed() : hands;
  wield(exchange, attacker.id, weapon.id, favoredFirst.slice(0, mode.minParts));
  return { ...scene, fighters: exchange.fighters };
}
