import { partsHolding } from "../../engine/hands.ts";
import type { Modifier } from "../../engine/log.ts";
import type { Health, Readout } from "../../engine/ruleset.ts";
import { conditionFromHarm } from "../../engine/settle.ts";
import { bodyName, partsOf, spotName, spotsOf, type BleedingRisk, type BodyPart } from "../../model/body.ts";
import { cached } from "../../model/cache.ts";
import type { Change } from "../../model/change.ts";
import { isConditionId } from "../../model/conditions.ts";
import { has, type Fighter } from "../../model/fighter.ts";
import type { FighterState, Wound } from "../../model/state.ts";
import { clamp, EMPTY, NONE, type Aspect } from "../../model/terms.ts";
import { say, type Text } from "../../model/text.ts";
import type { Weapon } from "../../model/weapon.ts";
import { injuryStep, phrase } from "./stats.ts";

export const SERIOUS = 2;
export const GRIEVOUS = 4;
const WORST = 5;

export function injuryLevel(fighter: Fighter, impact: number): number {
  return impact < 1 ? 0 : Math.min(WORST, 1 + Math.floor(impact / Math.max(1, injuryStep(fighter))));
}

export function bleeds(risk: BleedingRisk, level: number, aspect: Aspect): boolean {
  if (risk === "none") return false;
  if (level >= WORST) return true;
  if (level === GRIEVOUS) return risk !== "low" && (aspect === "edged" || aspect === "piercing");
  return level === 3 && risk === "high" && aspect === "edged";
}

/** The level of the worst wound to a part, or to the whole body. */
function worstWound({ state: { wounds } }: Fighter, part?: string): number {
  let worst = 0;
  for (const key in wounds) {
    const wound = wounds[key];
    if (wound && (part === undefined || wound.part === part)) worst = Math.max(worst, wound.level);
  }
  return worst;
}

/** The parts with a wound of some level or worse. */
function partsWounded(least: number): (wounds: FighterState["wounds"]) => readonly string[] {
  return cached((wounds) =>
    Object.values(wounds)
      .filter(({ level }) => level >= least)
      .map(({ part }) => part),
  );
}

const maimedBy = partsWounded(GRIEVOUS);
const impairedBy = partsWounded(SERIOUS);

export function uselessParts({ state: { wounds } }: Fighter): readonly string[] {
  return wounds === EMPTY ? NONE : maimedBy(wounds);
}

function limbsUsing(fighter: Fighter, weapon: Weapon | undefined): readonly BodyPart[] {
  if (!weapon) return partsOf(fighter.body).filter(({ role }) => role === "leg");
  if (!weapon.limb) return partsHolding(fighter, weapon.id);
  // A technique is made with the soundest limb that can make it.
  const able = partsOf(fighter.body).filter(({ role }) => role === weapon.limb);
  return able.toSorted((a, b) => worstWound(fighter, a.id) - worstWound(fighter, b.id)).slice(0, 1);
}

/** What wounds take, in advantages, from using a weapon or, with none, from dodging. Head and torso always count. */
export function impairments(fighter: Fighter, weapon: Weapon | undefined): readonly Modifier[] {
  const impaired = fighter.state.wounds === EMPTY ? NONE : impairedBy(fighter.state.wounds);
  if (impaired.length === 0) return NONE;
  const limbs = limbsUsing(fighter, weapon);
  const parts: Modifier[] = [];
  for (const part of partsOf(fighter.body)) {
    if (!impaired.includes(part.id) || !(part.role === "head" || part.role === "torso" || limbs.includes(part)))
      continue;
    const level = worstWound(fighter, part.id);
    parts.push({ label: phrase("Modifier.impaired", { part: bodyName(part) }), value: level < GRIEVOUS ? -1 : -2 });
  }
  return parts;
}

export function woundName({ level, aspect }: Wound): Text {
  const severity = level >= GRIEVOUS ? "grievous" : level >= SERIOUS ? "serious" : "minor";
  return phrase(`Wound.${severity}`, { level, aspect: say(`Aspect.${aspect}`) });
}

/** A wound taken in another body keeps the bare name of its location. */
export function placeOf(fighter: Fighter, wound: Wound): Text {
  const part = partsOf(fighter.body).find(({ id }) => id === wound.part);
  const location = part?.locations.find(({ id }) => id === wound.location);
  return part && location ? spotName({ part, location }) : wound.location;
}

export function describeHarm(fighter: Fighter): Readout[] {
  return Object.values(fighter.state.wounds).map((wound) => {
    const care = wound.bleeding ? "bleeding" : wound.treated ? "treated" : "untreated";
    return { label: placeOf(fighter, wound), value: phrase(`Wound.${care}`, { wound: woundName(wound) }) };
  });
}

export function health(fighter: Fighter): Health {
  return { value: has(fighter, "dead") ? 0 : Math.max(0, WORST - worstWound(fighter)), max: WORST };
}

/** Harm carried over from another ruleset becomes one wound to the trunk. */
export function setHarm(fighter: Fighter, share: number): Change[] {
  const who = fighter.id;
  const changes = Object.keys(fighter.state.wounds).map((key): Change => ({ kind: "wounds", who, key, value: null }));
  const level = clamp(Math.round(share * WORST), 0, WORST);
  const spots = spotsOf(fighter.body);
  const spot = spots.find(({ part }) => part.role === "torso") ?? spots[0];
  if (!level || !spot) return changes;
  const place = { part: spot.part.id, location: spot.location.id };
  const value: Wound = { ...place, level, aspect: "blunt", bleeding: false, treated: false };
  changes.push({ kind: "wounds", who, key: "carried", value });
  if (share >= 1) changes.push({ kind: "conditions", who, key: "unconscious", value: UNTIL_REMOVED });
  return changes;
}

const UNTIL_REMOVED = { until: "removed", count: 1, level: 1 } as const;

/** Bleeding follows the wounds. Whatever another ruleset derived from its own harm does not hold here. */
export function settle(fighter: Fighter): readonly Change[] {
  const { wounds, conditions } = fighter.state;
  let bleeding = false;
  for (const key in wounds) bleeding ||= wounds[key]?.bleeding === true;
  let changes = conditionFromHarm(fighter, "bleeding", bleeding);
  for (const id in conditions) {
    if (conditions[id]?.until === "harm" && id !== "bleeding" && isConditionId(id))
      changes = changes.concat(conditionFromHarm(fighter, id, false));
  }
  return changes;
}
