import type { Exchange } from "../../engine/exchange.ts";
import { drop } from "../../engine/handling.ts";
import { heldBy, partsHolding } from "../../engine/hands.ts";
import { addPart, type Modifier } from "../../engine/log.ts";
import { roll, total, type Flow } from "../../engine/needs.ts";
import type { Strike } from "../../engine/strike.ts";
import { isRigidAt, protectionAt } from "../../model/armor.ts";
import { bodyName, partsOf, spotName, type BodyPart } from "../../model/body.ts";
import { freeKey } from "../../model/change.ts";
import type { Wound } from "../../model/state.ts";
import type { Aspect } from "../../model/terms.ts";
import type { PercentileBlow, PercentileVerdict } from "./attack.ts";
import { locate, placeOfHarm, placeOn } from "./location.ts";
import { fumble, stumble } from "./mishaps.ts";
import { testMorale, testShock } from "./shock.ts";
import { phrase } from "./stats.ts";
import { bleeds, GRIEVOUS, injuryLevel, SERIOUS, woundName } from "./wounds.ts";

const IMPACT_PER_ADVANTAGE: Record<Aspect, number> = { blunt: 3, edged: 5, piercing: 4, fire: 2 };

/** The limb that takes the blow by blocking it, if one does. */
export function blockingPart({ target }: Strike, { blockingLimb, forced }: PercentileVerdict): BodyPart | undefined {
  return blockingLimb === null || forced ? undefined : partsOf(target.body).find(({ id }) => id === blockingLimb);
}

export function impactParts(strike: Strike, verdict: PercentileVerdict, rolled: number, limb?: BodyPart): Modifier[] {
  const { modifier, aspect } = strike.impact;
  const parts: Modifier[] = [];
  addPart(parts, phrase("Modifier.dice"), rolled);
  addPart(parts, strike.weapon.name, modifier);
  strike.addTerms(parts, "impact");
  if (verdict.advantages > 0)
    addPart(parts, phrase("Modifier.advantage"), verdict.spent.impact * IMPACT_PER_ADVANTAGE[aspect]);
  if (limb) addPart(parts, phrase("Modifier.limbBlock"), -2);
  return parts;
}

interface Cover {
  readonly protection: number;
  readonly rigid: boolean;
}

export function armorAt({ target, impact, waivers }: Strike, location: string): Cover {
  return {
    protection: Math.max(0, protectionAt(target.armor, location, impact.aspect) - (waivers.armor ?? 0)),
    rigid: waivers.armor !== Infinity && isRigidAt(target.armor, location),
  };
}

export function glances(strike: Strike, { rigid }: Cover, through: number): boolean {
  if (!rigid) return false;
  const { aspect } = strike.impact;
  return (aspect === "edged" || aspect === "piercing") && injuryLevel(strike.target, through) === 1;
}

export function* damage(strike: Strike, verdict: PercentileVerdict): Flow<PercentileBlow | null> {
  const { exchange, target } = strike;
  const { dice, sides, aspect } = strike.impact;
  const who = strike.declaration.actor;
  const limb = blockingPart(strike, verdict);
  const place =
    strike.spot ??
    (limb
      ? yield* placeOn(limb, who, strike.rollName("location"))
      : yield* locate(strike, verdict.advantages > 0 ? verdict.spent.precision : 0));
  if (!place) {
    exchange.note(who, phrase("Note.wide", { name: target.name }));
    return null;
  }
  const faces = yield* roll(strike.rollName("impact"), who, dice, sides);
  if (faces.length > 0) exchange.log.push({ kind: "roll", who, label: phrase("Impact"), sides, faces });
  const impact = exchange.sum(who, phrase("Impact"), impactParts(strike, verdict, total(faces), limb));
  const location = place.location.id;
  const cover = armorAt(strike, location);
  if (cover.protection > 0) {
    const armor = { label: phrase("Modifier.armor", { place: spotName(place) }), value: -cover.protection };
    exchange.sum(target.id, phrase("PastArmor"), [{ label: phrase("Impact"), value: impact }, armor]);
  }
  const through = Math.max(0, impact - cover.protection);
  const glancing = glances(strike, cover, through);
  return { amount: glancing ? 0 : through, aspect, part: place.part.id, location, glancing };
}

function* impair(exchange: Exchange, who: string, part: BodyPart, level: number): Flow {
  const fighter = exchange.fighter(who);
  const held = heldBy(fighter, part.id);
  if (level < GRIEVOUS) {
    if (held) yield* fumble(exchange, who, held);
    if (part.role === "leg") yield* stumble(exchange, who);
    return;
  }
  if (part.role === "head" || part.role === "torso") return;
  exchange.note(who, phrase("Note.useless", { name: fighter.name, part: bodyName(part) }), "bad");
  if (part.role === "leg") exchange.afflict(who, "prone");
  if (!held) return;
  // The other hand keeps hold of what both were holding.
  if (partsHolding(fighter, held.id).length > 1) exchange.change({ kind: "hands", who, key: part.id, value: null });
  else drop(exchange, who, held);
}

export function* harm(exchange: Exchange, who: string, blow: PercentileBlow): Flow {
  const fighter = exchange.fighter(who);
  const level = injuryLevel(fighter, blow.amount);
  if (!level && blow.location === undefined) return;
  const { part, location } = yield* placeOfHarm(exchange, who, blow.part, blow.location);
  const told = { name: fighter.name, place: spotName({ part, location }) };
  if (!level) {
    exchange.note(who, phrase(blow.glancing ? "Note.glancing" : "Note.unhurt", told));
    if (blow.glancing) yield* testShock(exchange, who, location.shock, 0);
    return;
  }
  const { aspect } = blow;
  const bleeding = bleeds(location.bleeding, level, aspect);
  const value: Wound = { part: part.id, location: location.id, level, aspect, bleeding, treated: false };
  exchange.change({ kind: "wounds", who, key: freeKey(fighter.state.wounds, "wound"), value, added: true });
  exchange.note(who, phrase("Note.wounded", { name: told.name, place: told.place, wound: woundName(value) }), "bad");
  yield* testShock(exchange, who, location.shock, level);
  if (level < SERIOUS) return;
  yield* impair(exchange, who, part, level);
  yield* testMorale(exchange, who);
}
