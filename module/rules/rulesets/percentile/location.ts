import type { Exchange } from "../../engine/exchange.ts";
import { choose, lookUp, type Flow } from "../../engine/needs.ts";
import type { Strike } from "../../engine/strike.ts";
import {
  bodyName,
  byWeight,
  totalWeight,
  type BodyPart,
  type BodyPlan,
  type BodyZone,
  type Spot,
} from "../../model/body.ts";
import { bandOf, phrase } from "./stats.ts";

function numbersOf(zones: readonly BodyZone[]): number {
  return zones.reduce((sum, zone) => sum + zone.numbers, 0);
}

/** Undefined past the body's last number. */
export function zoneAt(body: BodyPlan, number: number): BodyZone | undefined {
  let left = number;
  return body.zones.find((zone) => (left -= zone.numbers) <= 0);
}

/** How many zone numbers come before a zone, or null if the body has no such zone. */
export function numbersBefore(body: BodyPlan, zoneId: string | undefined): number | null {
  const index = body.zones.findIndex(({ id }) => id === zoneId);
  return index < 0 ? null : numbersOf(body.zones.slice(0, index));
}

function smaller(sides: number): number {
  return sides > 12 ? 12 : Math.max(Math.min(sides, 2), sides - 2);
}

function spreadOf(strike: Strike): number {
  const usual = strike.mode.spread || (strike.isMissile ? 8 : 6);
  const spread = bandOf(strike) === "pointBlank" ? smaller(usual) : usual;
  return strike.waives("calledShot") ? smaller(spread) : spread;
}

/** The shock of its frailest location, by which a fighter left to themselves picks a zone. */
function frailty(zone: BodyZone): number {
  return Math.max(...zone.parts.flatMap((part) => part.locations.map(({ shock }) => shock)));
}

function* pickZone(strike: Strike, zones: readonly BodyZone[]): Flow<BodyZone | undefined> {
  if (zones.length < 2) return zones[0];
  const chosen = yield* choose({
    kind: "choice",
    name: strike.rollName("precision"),
    who: strike.declaration.actor,
    prompt: phrase("Prompt.precision"),
    options: zones.map((zone) => ({ id: zone.id, label: bodyName(zone) })),
    proposal: zones.reduce((best, zone) => (frailty(zone) > frailty(best) ? zone : best)).id,
    revisable: true,
  });
  return zones.find(({ id }) => id === chosen);
}

function* draw<Entry extends { readonly weight: number }>(
  name: string,
  who: string,
  entries: readonly Entry[],
): Flow<Entry> {
  return byWeight(entries, entries.length > 1 ? yield* lookUp(name, who, totalWeight(entries)) : 1);
}

type Place = Pick<Spot, "part" | "location">;

export function* placeOn(part: BodyPart, who: string, name = "location"): Flow<Place> {
  return { part, location: yield* draw(name, who, part.locations) };
}

/** The die that is rolled for a zone, and the zone numbers that come before its first face. */
export function zoneDie(strike: Strike): { before: number; sides: number } {
  const { body } = strike.target;
  const band = bandOf(strike);
  const aimed = band === "volley" || band === "beyond" ? null : numbersBefore(body, strike.declaration.aim);
  return { before: aimed ?? 0, sides: aimed === null ? numbersOf(body.zones) : spreadOf(strike) };
}

/** Where a strike falls, or null if its aim carries it off the body. Each point of precision rolls another zone die. */
export function* locate(strike: Strike, precision: number): Flow<Place | null> {
  const { exchange, declaration } = strike;
  const who = declaration.actor;
  const { body } = strike.target;
  const { before, sides } = zoneDie(strike);
  const zones: BodyZone[] = [];
  for (let rolls = 0; rolls <= precision; rolls += 1) {
    const face = yield* lookUp(strike.rollName("zone"), who, sides);
    const number = before + face;
    const zone = zoneAt(body, number);
    const verdict = zone ? bodyName(zone) : phrase("Wide");
    exchange.log.push({ kind: "roll", who, label: phrase("Zone"), sides, faces: [face], total: number, verdict });
    if (zone && !zones.includes(zone)) zones.push(zone);
  }
  const zone = yield* pickZone(strike, zones);
  if (!zone) return null;
  return yield* placeOn(yield* draw(strike.rollName("part"), who, zone.parts), who, strike.rollName("location"));
}

/** Where harm falls, as far as it says; the rest is drawn. */
export function* placeOfHarm(exchange: Exchange, who: string, partId?: string, locationId?: string): Flow<Place> {
  const { zones } = exchange.fighter(who).body;
  let part: BodyPart | undefined;
  for (const zone of zones) part ??= zone.parts.find(({ id }) => id === partId);
  if (!part) {
    const weighted = zones.map(({ numbers, parts }) => ({ weight: numbers, parts }));
    part = yield* draw("harm-part", who, (yield* draw("harm-zone", who, weighted)).parts);
  }
  const location = part.locations.find(({ id }) => id === locationId);
  return location ? { part, location } : yield* placeOn(part, who, "harm-location");
}
