import { depthAfter } from "../../engine/declaration.ts";
import { drop } from "../../engine/handling.ts";
import type { Modifier } from "../../engine/log.ts";
import { lookUp, type Flow } from "../../engine/needs.ts";
import { provoke } from "../../engine/offers.ts";
import type { Blow, Verdict } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { spotName, spotsOf, type Spot } from "../../model/body.ts";
import { fighterWith } from "../../model/change.ts";
import { copyOf } from "../../model/terms.ts";
import { say } from "../../model/text.ts";
import { degreesOf, rollWithEdge } from "./d20.ts";
import { countParry, defenseParts, reactionParts } from "./defense.ts";
import { loseHealth } from "./harm.ts";
import { attackBonus, damageBonus, damageRange, subterfuge } from "./stats.ts";

export interface EdgeVerdict extends Verdict {
  readonly total: number;
  /** The natural face, and the lowest that was rolled. */
  readonly face: number;
  readonly lowest: number;
  /** The Defense Bonus, and what the parry or dodge adds to it. */
  readonly defense: number;
  readonly reaction: number;
  readonly part?: string;
  readonly location?: string;
}

/** Where a critical falls, from the feet up. */
const CRITICAL_LOCATIONS = `foot foot calf calf knee thigh thigh pelvis abdomen abdomen
  thorax thorax hand forearm elbow upperArm shoulder face neck skull`.split(/\s+/);

function* criticalSpot(strike: Strike): Flow<Spot | undefined> {
  const face = yield* lookUp(strike.rollName("location"), strike.declaration.actor, 20);
  const spots = spotsOf(strike.target.body);
  const named = spots.filter(({ location }) => location.id === CRITICAL_LOCATIONS[face - 1]);
  // Other bodies are read the same way, from their last location to their first.
  return named[face % 2] ?? named[0] ?? spots[Math.floor(((20 - face) * spots.length) / 20)];
}

function aimedSpot({ declaration: { aim }, target }: Strike): Spot | undefined {
  return aim === undefined ? undefined : spotsOf(target.body).find(({ zone }) => zone.id === aim);
}

function judge(face: number, total: number, defense: number, reaction: number): Verdict {
  const critical = face === 20;
  const margin = critical ? Math.max(1, total - defense - reaction) : total - defense - reaction;
  const hit = face !== 1 && margin >= 0;
  const turned = !hit && face !== 1 && total >= defense;
  return { hit, turned, critical, mishap: face === 1, degrees: degreesOf(margin), margin, score: total };
}

function wordFor({ hit, turned, critical, mishap }: Verdict): string {
  if (hit) return critical ? "Critical" : "Hit";
  if (mishap) return "Mishap";
  return turned ? "Turned" : "Miss";
}

function defenseBonus(strike: Strike, location?: string): number {
  const { exchange, target } = strike;
  const aspect = strike.waives("armor") ? null : strike.impact.aspect;
  return exchange.sum(target.id, say("Edge.DefenseBonus"), defenseParts(exchange, target, aspect, location));
}

export function* rollAttack(strike: Strike): Flow<EdgeVerdict> {
  const { exchange, attacker, weapon, mode } = strike;
  const who = attacker.id;
  countParry(strike);
  const advantages = strike.addTerms([], "advantage");
  const edge = advantages.length > 0 ? exchange.sum(who, say("Edge.Edge"), advantages) : 0;
  const base: Modifier[] = [{ label: say("Stat.edge.attack"), value: attackBonus(mode, weapon, attacker) }];
  const bonus = exchange.sum(who, say("Edge.AttackBonus"), strike.addStated(strike.addTerms(base, "bonus")));
  const { faces, face: rolled, dropped } = yield* rollWithEdge(strike.rollName("attack"), who, edge);
  const face = strike.situation.surprise === "complete" ? Math.min(20, rolled + subterfuge(attacker)) : rolled;
  if (face > rolled) exchange.note(who, say("Edge.Ambush", { from: rolled, to: face }), "good");

  const spot = strike.spot ?? aimedSpot(strike) ?? (face === 20 ? yield* criticalSpot(strike) : undefined);
  const { targetId } = strike;
  const defense = defenseBonus(strike, spot?.location.id);
  const parts = reactionParts(strike);
  const reaction = parts.length > 0 ? exchange.sum(strike.defense.by, say("Edge.Reaction"), parts) : 0;
  const total = face + bonus;
  const verdict = judge(face, total, defense, reaction);
  exchange.log.push({
    kind: "roll",
    who,
    label: say("Edge.Attack"),
    sides: 20,
    faces,
    dropped,
    total,
    against: { value: defense + reaction, of: targetId },
    verdict: say(`Edge.Verdict.${wordFor(verdict)}`),
    tone: verdict.hit ? "good" : "bad",
    main: true,
  });
  if (spot && verdict.hit) exchange.note(targetId, say("Edge.Location", { location: spotName(spot) }));
  const rolledOut = Object.assign(verdict, { total, face, lowest: Math.min(...faces), defense, reaction });
  return spot ? Object.assign(rolledOut, { part: spot.part.id, location: spot.location.id }) : rolledOut;
}

/** A second target of the same roll has only their Defense Bonus, and the critical is not theirs. */
export function rejudge(echo: Strike, { face, total, lowest }: EdgeVerdict): EdgeVerdict {
  const defense = defenseBonus(echo, echo.spot?.location.id);
  return { ...judge(face, total, defense, 0), total, face, lowest, defense, reaction: 0 };
}

/** The loser of a stop hit strikes with their lowest die. */
export function demote(_strike: Strike, verdict: EdgeVerdict): EdgeVerdict {
  const { lowest, defense, reaction } = verdict;
  const total = verdict.total - verdict.face + lowest;
  return { ...verdict, ...judge(lowest, total, defense, reaction), total, face: lowest };
}

/** There is no damage roll: the margin is the damage, up to the weapon's range. */
export function damageOf(strike: Strike, verdict: EdgeVerdict): Blow {
  const { exchange, attacker, weapon, mode } = strike;
  const own = damageRange(
    mode,
    weapon,
    strike.projectile ? fighterWith(attacker, { projectiles: [copyOf(strike.projectile, { quantity: 1 })] }) : attacker,
  );
  const ranges = strike.addTerms([{ label: mode.name || weapon.name, value: own }], "impact");
  const range = Math.max(0, exchange.sum(attacker.id, say("Stat.edge.range"), ranges)) * (verdict.critical ? 2 : 1);
  const margin = verdict.forced ? verdict.total - verdict.defense : verdict.margin;
  const parts = [{ label: say(margin > range ? "Edge.CappedMargin" : "Edge.Margin"), value: Math.min(margin, range) }];
  const bonus = damageBonus(mode, weapon, attacker);
  if (bonus && margin > 0) parts.push({ label: say("Stat.edge.damageBonus"), value: bonus });
  const amount = Math.max(0, exchange.sum(attacker.id, say("Edge.Damage"), parts));
  const { aspect } = strike.impact;
  const { part, location } = verdict;
  return location === undefined ? { amount, aspect } : { amount, aspect, part, location };
}

type Mishap = "opening" | "damaged" | "hurt" | "dropped" | "dazed" | "recovered";

const TABLE: readonly Mishap[] = ["opening", "damaged", "hurt", "dropped", "dazed", "recovered"];

/** A limb cannot be chipped or dropped, and a distant foe cannot take an opening. */
function fitted(strike: Strike, mishap: Mishap): Mishap {
  if (strike.weapon.limb && (mishap === "damaged" || mishap === "dropped")) return "hurt";
  return strike.isMissile && mishap === "opening" ? "recovered" : mishap;
}

export function* rollMishap(strike: Strike): Flow {
  const { exchange, attacker, weapon, declaration } = strike;
  const who = attacker.id;
  const face = yield* lookUp(strike.rollName("mishap"), who, TABLE.length);
  const mishap = fitted(strike, TABLE[face - 1] ?? "recovered");
  exchange.note(who, say(`Edge.Mishap.${mishap}`, { name: attacker.name, weapon: weapon.name }), "bad");
  if (mishap === "opening") provoke(exchange, strike.targetId, who, depthAfter(declaration));
  if (mishap === "damaged") exchange.change({ kind: "item", who, item: weapon.id, counter: "wear", by: 1 });
  if (mishap === "hurt") loseHealth(exchange, who, 1);
  if (mishap === "dropped") drop(exchange, who, weapon);
  if (mishap === "dazed") exchange.afflict(who, "dazed", { until: "turnStart", count: 1 });
}
