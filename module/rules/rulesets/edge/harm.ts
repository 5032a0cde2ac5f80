import { allowFirstAid, harmSetTo } from "../../campaign/care.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { healthFrom } from "../../engine/health.ts";
import type { Blow, Health, Readout } from "../../engine/ruleset.ts";
import { conditionFromHarm } from "../../engine/settle.ts";
import type { Change } from "../../model/change.ts";
import { tallyOf, type Fighter } from "../../model/fighter.ts";
import { declareTally } from "../../model/tallies.ts";
import { attributeBonus } from "../../model/terms.ts";
import { say, type Text } from "../../model/text.ts";
import { maxHealth, woundThreshold } from "./stats.ts";

export const HARM = declareTally("edge", "harm");
export const BLEED = declareTally("edgeBleed", "harm");
/** Stun that has not yet cost an action. */
export const STUN = declareTally("stun", "fight");

export function health(fighter: Fighter): Health {
  return healthFrom(fighter, HARM, maxHealth(fighter));
}

export function loseHealth(exchange: Exchange, who: string, amount: number): void {
  exchange.tally(who, HARM, amount, maxHealth(exchange.fighter(who)));
  if (amount > 0) allowFirstAid(exchange, who);
}

export function stun(exchange: Exchange, who: string, points: number): void {
  exchange.tally(who, STUN, points);
  exchange.note(who, say("Edge.Stunned", { name: exchange.fighter(who).name, points }), "bad");
}

/** Each full wound threshold of damage is a stun if it is blunt, and a bleed if it cuts or pierces. */
export function harm(exchange: Exchange, who: string, { amount, aspect }: Blow): void {
  const fighter = exchange.fighter(who);
  const { name } = fighter;
  exchange.note(who, say(amount > 0 ? "Edge.Takes" : "Edge.Unhurt", { name, amount }), amount > 0 ? "bad" : "plain");
  loseHealth(exchange, who, amount);
  const wounds = Math.floor(amount / Math.max(1, woundThreshold(fighter)));
  if (wounds === 0 || aspect === "fire") return;
  if (aspect === "blunt") return stun(exchange, who, wounds);
  exchange.tally(who, BLEED, wounds);
  exchange.note(who, say("Edge.Bleeds", { name, points: wounds }), "bad");
}

export function heal(exchange: Exchange, who: string, points: number): void {
  const fighter = exchange.fighter(who);
  const amount = Math.min(points, tallyOf(fighter, HARM));
  exchange.tally(who, HARM, -amount);
  exchange.setTally(who, BLEED, 0);
  if (points > 0) exchange.note(who, say("Edge.Heals", { name: fighter.name, amount }), "good");
}

export function perilOfRest(fighter: Fighter): Text | null {
  return tallyOf(fighter, BLEED) > 0 ? say("Edge.WillBleedOut", { name: fighter.name }) : null;
}

/** An untreated bleed runs until it has taken all of a fighter's health, and they mend from there. */
export function rest(exchange: Exchange, who: string, days: number): void {
  const fighter = exchange.fighter(who);
  const left = health(fighter).value;
  if (left > 0 && tallyOf(fighter, BLEED) > 0) {
    loseHealth(exchange, who, left);
    exchange.note(who, say("Edge.BleedTick", { name: fighter.name, amount: left }), "bad");
  }
  const perDay = Math.max(1, 2 + attributeBonus(fighter.attributes.endurance));
  heal(exchange, who, Math.floor(days * perDay));
}

export function setHarm(fighter: Fighter, share: number): Change[] {
  return harmSetTo(fighter, HARM, Math.round(maxHealth(fighter) * share));
}

export function settle(fighter: Fighter): readonly Change[] {
  const down = conditionFromHarm(fighter, "down", tallyOf(fighter, HARM) >= maxHealth(fighter));
  const bleeding = conditionFromHarm(fighter, "bleeding", tallyOf(fighter, BLEED) > 0);
  return bleeding.length > 0 ? down.concat(bleeding) : down;
}

export function describeHarm(fighter: Fighter): Readout[] {
  const readouts = [
    { label: say("Edge.Stun"), value: tallyOf(fighter, STUN) },
    { label: say("Edge.Bleed"), value: tallyOf(fighter, BLEED) },
  ];
  return readouts.filter(({ value }) => value > 0);
}
