import * as v from "valibot";
import { placeAt, slide } from "../../engine/displacement.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { seize } from "../../engine/handling.ts";
import { heldWeapons, usableParts } from "../../engine/hands.ts";
import { addPart, type Modifier } from "../../engine/log.ts";
import { choose, rollDie, type Flow } from "../../engine/needs.ts";
import type { Strike } from "../../engine/strike.ts";
import { verbAt, type Verb } from "../../engine/verbs-and-facts.ts";
import { bodyName } from "../../model/body.ts";
import { relationBetween, relationKey } from "../../model/relations.ts";
import type { Relation } from "../../model/state.ts";
import { say } from "../../model/text.ts";
import { stepToward } from "../../space/grid.ts";
import { stumble } from "./mishaps.ts";
import { phrase } from "./stats.ts";

const MANOEUVRES = ["press", "trip", "grab"] as const;
type Manoeuvre = (typeof MANOEUVRES)[number];

const PER_TACTICAL_ADVANTAGE: Record<Manoeuvre, number> = { press: 2, trip: 4, grab: 3 };

export function manoeuvreOf(strike: Strike): Manoeuvre | undefined {
  return strike.marks.manoeuvre as Manoeuvre | undefined;
}

export const VERBS: Record<string, Verb> = {
  /** The strike does no harm. If it lands, a trial of strength follows. */
  overpower: verbAt(["attack"], { manoeuvre: v.picklist(MANOEUVRES) }, ({ strike }, { manoeuvre }) => {
    if (!strike) return;
    strike.harmless = true;
    strike.marks = { ...strike.marks, manoeuvre };
  }),
};

function* heave(exchange: Exchange, name: string, who: string, advantage: number): Flow<number> {
  const face = yield* rollDie(name, who, 6);
  const label = phrase("Test.strength");
  const parts: Modifier[] = [
    { label: phrase("Modifier.dice"), value: face },
    { label: say("Attribute.strength"), value: exchange.fighter(who).attributes.strength },
  ];
  addPart(parts, phrase("Modifier.advantage"), advantage);
  const total = exchange.sum(who, label, parts);
  exchange.log.push({ kind: "roll", who, label, sides: 6, faces: [face], total, main: true });
  return total;
}

function driveBack(strike: Strike, feet: number): void {
  const { exchange, attacker, target } = strike;
  exchange.note(target.id, phrase("Note.drivenBack", { name: target.name, feet }), "bad");
  if (!attacker.position || !target.position) return;
  const step = stepToward(exchange.grid, attacker.position, target.position);
  const spaces = Math.max(1, Math.round(feet / exchange.grid.space));
  placeAt(exchange, target.id, slide(exchange, target, target.position, step, spaces));
}

function* grab(strike: Strike): Flow {
  const { exchange, attacker, target } = strike;
  const items = heldWeapons(target);
  const limbs = usableParts(exchange, target).filter(({ role }) => role !== "head" && role !== "torso");
  const options = [
    ...items.map(({ id, name }) => ({ id, label: phrase("Grab.item", { item: name }) })),
    ...limbs.map((part) => ({ id: part.id, label: phrase("Grab.limb", { part: bodyName(part) }) })),
  ];
  const asked = { name: strike.rollName("grab"), who: attacker.id, prompt: phrase("Prompt.grab") };
  const chosen = yield* choose({ kind: "choice", ...asked, options, proposal: options[0]?.id ?? "", revisable: true });
  const item = items.find(({ id }) => id === chosen);
  if (item) return seize(exchange, attacker.id, target.id, item);
  const before = relationBetween(exchange, "grapple", attacker.id, target.id);
  const kept = before?.controller === attacker.id ? before : undefined;
  const value: Relation = {
    kind: "grapple",
    initiator: before?.initiator ?? attacker.id,
    partner: before?.partner ?? target.id,
    controller: attacker.id,
    stage: kept?.stage ?? "held",
    limbs: [...(kept?.limbs ?? []), ...(chosen ? [chosen] : [])],
    ...((kept?.jaws || strike.mode.tags.includes("bite")) && { jaws: true }),
  };
  exchange.change({ kind: "relations", who: value.initiator, key: relationKey(value), value });
}

export function* overpower(strike: Strike, manoeuvre: Manoeuvre, advantages: number): Flow {
  const { exchange, targetId } = strike;
  const bonus = Math.max(0, advantages) * PER_TACTICAL_ADVANTAGE[manoeuvre];
  const effort = yield* heave(exchange, strike.rollName("strength"), strike.declaration.actor, bonus);
  const lead = effort - (yield* heave(exchange, strike.rollName("strength-resist"), targetId, 0));
  if (lead <= 0) return exchange.note(targetId, phrase("Note.standsFirm", { name: strike.target.name }), "good");
  if (manoeuvre === "grab") return yield* grab(strike);
  if (manoeuvre === "press") driveBack(strike, lead >= 10 ? 10 : 5);
  else if (lead >= 5) driveBack(strike, 5);
  if (manoeuvre === "trip" || lead >= 10) exchange.afflict(targetId, "prone");
  else if (lead >= 5) yield* stumble(exchange, targetId);
}
