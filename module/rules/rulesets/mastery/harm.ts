import type { Exchange } from "../../engine/exchange.ts";
import { heldWeapons } from "../../engine/hands.ts";
import { healthFrom, tallyTo } from "../../engine/health.ts";
import { choose, type Flow } from "../../engine/needs.ts";
import type { Blow, Health, Readout } from "../../engine/ruleset.ts";
import { conditionFromHarm } from "../../engine/settle.ts";
import { layersAt, type Armor } from "../../model/armor.ts";
import { chestOf } from "../../model/body.ts";
import type { Change } from "../../model/change.ts";
import { has, levelOf, tallyOf, type Fighter } from "../../model/fighter.ts";
import { EMPTY, NONE, type Aspect } from "../../model/terms.ts";
import { say, type Text } from "../../model/text.ts";
import { isBroken, type Possession, type Weapon } from "../../model/weapon.ts";
import {
  attributeTier,
  durability,
  DYING,
  HEALTH_LOST,
  INJURIES,
  maxHealth,
  RESISTANCE,
  shieldDurability,
  STABLE,
} from "./stats.ts";

/** Something with no durability to lose is never used up. */
function isUsedUp({ absorbed }: Possession, most: number): boolean {
  return most > 0 && absorbed >= most;
}

/** The shield in hand, unless it is broken. */
export function shieldOf(fighter: Fighter): Weapon | undefined {
  return heldWeapons(fighter).find(
    (weapon) => weapon.weaponType === "shield" && !isBroken(weapon) && !isUsedUp(weapon, shieldDurability(weapon)),
  );
}

/** The sound piece that best resists a blow. Unless the blow is aimed elsewhere, it falls on the trunk. */
export function armorAgainst(fighter: Fighter, aspect: Aspect, location?: string): Armor | undefined {
  if (fighter.armor.length === 0) return undefined;
  const place = location ?? chestOf(fighter.body);
  const resistance = RESISTANCE[aspect];
  let best: Armor | undefined;
  for (const piece of layersAt(fighter.armor, place)) {
    if (best && resistance(piece) <= resistance(best)) continue;
    if (piece.absorbed === 0 || !isUsedUp(piece, durability(piece))) best = piece;
  }
  return best;
}

const DAYS_PER_INJURY = 7;
const HELPLESS_RESTRICTION = 3;

export function health(fighter: Fighter): Health {
  return healthFrom(fighter, HEALTH_LOST, Math.max(1, maxHealth(fighter)));
}

/** The round in which a fighter falls is not one of those that they have left. */
function roundsToLive(fighter: Fighter): number {
  return attributeTier(fighter, "endurance") + 1 - tallyOf(fighter, DYING);
}

function isDying(fighter: Fighter): boolean {
  return health(fighter).value === 0 && !tallyOf(fighter, STABLE) && !has(fighter, "dead");
}

/** Gives what is left of the damage once an item has taken all that it can. */
function soak(exchange: Exchange, who: string, item: Possession, max: number, damage: number): number {
  const amount = Math.min(damage, max - item.absorbed);
  if (amount <= 0) return damage;
  exchange.change({ kind: "item", who, item: item.id, counter: "absorbed", by: amount, max });
  const key = item.absorbed + amount < max ? "Mastery.Soaks" : "Mastery.SoaksAndFails";
  exchange.note(who, say(key, { item: item.name, amount }));
  return damage - amount;
}

function* drainDurability(exchange: Exchange, fighter: Fighter, { amount, aspect, location }: Blow): Flow<number> {
  const who = fighter.id;
  const armor = armorAgainst(fighter, aspect, location);
  const shield = shieldOf(fighter);
  let left = amount;
  if (shield && shieldDurability(shield) > 0 && health(fighter).value > 0) {
    const armorHolds = armor !== undefined && durability(armor) - armor.absorbed > amount;
    const chosen = yield* choose({
      kind: "choice",
      name: "soak",
      who,
      prompt: say("Mastery.SoakPrompt"),
      options: [
        { id: "shield", label: shield.name },
        { id: "armor", label: armor?.name ?? say("Mastery.SpareShield") },
      ],
      proposal: armorHolds ? "armor" : "shield",
      revisable: true,
    });
    if (chosen === "shield") left = soak(exchange, who, shield, shieldDurability(shield), left);
  }
  return armor ? soak(exchange, who, armor, durability(armor), left) : left;
}

export function* harm(exchange: Exchange, who: string, blow: Blow): Flow {
  const fighter = exchange.fighter(who);
  // Health is so small a part of what a fighter can take that a fiery blast would otherwise fell a whole party.
  const skipsArmor = blow.direct || (blow.aspect === "fire" && !blow.blast);
  const amount = skipsArmor ? blow.amount : yield* drainDurability(exchange, fighter, blow);
  if (amount <= 0) return;
  const { value, max } = health(fighter);
  if (value === 0) return exchange.tally(who, DYING, Math.max(0, roundsToLive(fighter)));
  exchange.tally(who, HEALTH_LOST, amount, max);
  exchange.note(who, say("Mastery.LosesHealth", { name: fighter.name, amount }), "bad");
  if (amount >= value) exchange.tally(who, INJURIES, 1);
}

export function heal(exchange: Exchange, who: string, points: number): void {
  const fighter = exchange.fighter(who);
  const lost = tallyOf(fighter, HEALTH_LOST);
  const amount = Math.min(points, lost);
  if (amount <= 0 || has(fighter, "dead")) return;
  exchange.tally(who, HEALTH_LOST, -amount);
  exchange.setTally(who, DYING, 0);
  exchange.setTally(who, STABLE, 0);
  exchange.note(who, say("Mastery.Heals", { name: fighter.name, amount }), "good");
}

/** First aid needs no roll, and does no more than stop a fighter dying or bleeding. */
export function treat(exchange: Exchange, _healer: string, who: string): void {
  const fighter = exchange.fighter(who);
  exchange.relieve(who, "bleeding");
  if (!isDying(fighter)) return exchange.note(who, say("Mastery.NotDying", { name: fighter.name }));
  exchange.tally(who, STABLE, 1, 1);
  exchange.setTally(who, DYING, 0);
  exchange.note(who, say("Mastery.Stabilized", { name: fighter.name }), "good");
}

export function perilOfRest(fighter: Fighter): Text | null {
  return isDying(fighter) ? say("Mastery.WillDie", { name: fighter.name }) : null;
}

export function rest(exchange: Exchange, who: string, days: number): void {
  const fighter = exchange.fighter(who);
  if (has(fighter, "dead")) return;
  if (isDying(fighter)) return exchange.tally(who, DYING, Math.max(0, roundsToLive(fighter)));
  heal(exchange, who, Math.floor(days * attributeTier(fighter, "endurance")));
  exchange.tally(who, INJURIES, -Math.min(tallyOf(fighter, INJURIES), Math.floor(days / DAYS_PER_INJURY)));
  for (const { id, absorbed } of days >= 1 ? [...fighter.armor, ...fighter.weapons] : []) {
    if (absorbed) exchange.change({ kind: "item", who, item: id, counter: "absorbed", by: -absorbed });
  }
}

export function countDownToDeath(exchange: Exchange, fighter: Fighter): void {
  if (!isDying(fighter)) return;
  exchange.tally(fighter.id, DYING, 1);
  const rounds = roundsToLive(fighter) - 1;
  if (rounds > 0) exchange.note(fighter.id, say("Mastery.Dying", { name: fighter.name, rounds }), "bad");
}

export function setHarm(fighter: Fighter, share: number): Change[] {
  const wanted = { [HEALTH_LOST]: Math.round(health(fighter).max * share), [DYING]: 0, [STABLE]: 0 };
  return Object.entries(share === 0 ? { ...wanted, [INJURIES]: 0 } : wanted)
    .map(([key, count]) => tallyTo(fighter, key, count))
    .filter(({ by }) => by !== 0);
}

export function settle(fighter: Fighter): readonly Change[] {
  const down = tallyOf(fighter, HEALTH_LOST) > 0 && health(fighter).value === 0;
  const injured = tallyOf(fighter, INJURIES) > 0;
  if (!down && !injured && fighter.state.conditions === EMPTY) return NONE;
  return [
    ...conditionFromHarm(fighter, "down", down),
    ...conditionFromHarm(fighter, "dead", down && roundsToLive(fighter) <= 0),
    ...conditionFromHarm(fighter, "injured", injured),
    ...conditionFromHarm(fighter, "helpless", levelOf(fighter, "restricted") >= HELPLESS_RESTRICTION),
  ];
}

export function describeHarm(fighter: Fighter): Readout[] {
  const readouts: Readout[] = [];
  const injuries = tallyOf(fighter, INJURIES);
  if (injuries) readouts.push({ label: say("Mastery.Injuries"), value: injuries });
  if (isDying(fighter)) readouts.push({ label: say("Mastery.RoundsToLive"), value: roundsToLive(fighter) });
  const worn = [
    ...fighter.armor.map((piece) => [piece, durability(piece)] as const),
    ...fighter.weapons.map((weapon) => [weapon, shieldDurability(weapon)] as const),
  ];
  for (const [{ name, absorbed }, max] of worn) {
    if (absorbed > 0 && max > 0) readouts.push({ label: name, value: `${Math.max(0, max - absorbed)}/${max}` });
  }
  return readouts;
}
