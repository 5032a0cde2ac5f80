import { abilityLevel } from "../../engine/contest.ts";
import type { Exchange } from "../../engine/exchange.ts";
import { sumOf } from "../../engine/log.ts";
import type { Chance, EachOutcome, OddsShortcuts, RollGrouper, Throw } from "../../engine/odds-shortcuts.ts";
import type { Blow, Contest, ContestResult } from "../../engine/ruleset.ts";
import type { Strike } from "../../engine/strike.ts";
import { partsOf, totalWeight, type BodyPart } from "../../model/body.ts";
import type { Change } from "../../model/change.ts";
import type { Fighter } from "../../model/fighter.ts";
import { chancesOf, facesOf, merged, throwsOf, totalsOf } from "../../probability/chance.ts";
import { rollStrike, type PercentileVerdict } from "./attack.ts";
import { contest, contestTests, effective, levelOfRoll, ROUTINE_TESTS, test } from "./d100.ts";
import { armorAt, blockingPart, glances, harm, impactParts } from "./injury.ts";
import { zoneAt, zoneDie } from "./location.ts";
import { manoeuvreOf } from "./manoeuvres.ts";

const FACES = facesOf(100);
const PAIR = 1 / FACES.length ** 2;

function pairOf(strike: Strike, attack: number, defense: number): Throw {
  return [
    [strike.rollName("attack"), [attack]],
    [strike.rollName("defense"), [defense]],
  ];
}

/** However often the d10s are rolled again, each side is as likely to win. */
function tieBreaks(strike: Strike): [Throw, Throw] {
  const name = strike.rollName("tie");
  const throwOf = (...faces: number[]): Throw => faces.map((face) => [name, [face]]);
  return [throwOf(2, 1), throwOf(1, 2)];
}

/** A pair of rolls goes by its two levels, by a mishap, and in a tie by which is higher. `doubles` tell each face's level. */
function pairsToTellApart(strike: Strike, doubles: readonly PercentileVerdict[]): Chance<Throw>[] {
  // The defender's strike in a clash is known by its prefix.
  const inClash = strike.clash !== null || strike.prefix !== "";
  const kinds = new Map<number, { value: Throw; chance: number }>();
  doubles.forEach(({ attackLevel, mishap }, attack) => {
    const own = inClash ? attack : attackLevel * 2 + Number(mishap);
    doubles.forEach(({ defenseLevel }, defense) => {
      const key = own * 100 + defenseLevel * 10 + (defenseLevel === attackLevel ? Math.sign(attack - defense) : 0);
      const kind = kinds.get(key);
      if (kind) kind.chance += PAIR;
      else kinds.set(key, { value: pairOf(strike, attack + 1, defense + 1), chance: PAIR });
    });
  });
  return [...kinds.values()];
}

function verdicts(strike: Strike, eachOutcome: EachOutcome): Chance<PercentileVerdict>[] {
  const ties = tieBreaks(strike);
  const weighFrom = (pairs: Chance<Throw>[] | undefined): Chance<PercentileVerdict>[] =>
    eachOutcome(
      () => rollStrike(strike),
      ({ name }) => {
        if (name === strike.rollName("tie")) return ties.map((value) => ({ value, chance: 0.5 }));
        return name === strike.rollName("attack") ? pairs : undefined;
      },
    );
  const probes = FACES.map((face) => ({ value: pairOf(strike, face, face).concat(ties[0]), chance: 1 }));
  const doubles = weighFrom(probes).map(({ value }) => value);
  // There are more if an action rolls dice of its own for a counterstrike, and then a face has no one level.
  return weighFrom(doubles.length === FACES.length ? pairsToTellApart(strike, doubles) : undefined);
}

function byWeights<Entry extends { weight: number }>(entries: readonly Entry[], chance: number): Chance<Entry>[] {
  const total = totalWeight(entries);
  return entries.map((value) => ({ value, chance: total > 0 ? (chance * value.weight) / total : chance }));
}

/** Null where an aimed blow goes wide. */
function partsStruck(strike: Strike): Chance<BodyPart | null>[] {
  const { before, sides } = zoneDie(strike);
  const faces = chancesOf(totalsOf({ count: 1, sides: Math.max(1, sides) }));
  const zones = faces.map(({ value, chance }) => ({ value: zoneAt(strike.target.body, before + value), chance }));
  return merged(zones, (zone) => zone).flatMap(({ value: zone, chance }): Chance<BodyPart | null>[] =>
    zone ? byWeights(zone.parts, chance) : [{ value: null, chance }],
  );
}

/** Odds never spend an advantage on precision, so there is one zone die. */
function amounts(strike: Strike, verdict: PercentileVerdict): Chance<number | null>[] {
  if (manoeuvreOf(strike)) return [{ value: 0, chance: 1 }];
  const limb = blockingPart(strike, verdict);
  const certain = strike.spot ? { ...strike.spot.part, locations: [strike.spot.location] } : limb;
  const parts = certain ? [{ value: certain, chance: 1 }] : partsStruck(strike);
  const covers = parts.flatMap(({ value: part, chance }) =>
    byWeights(part?.locations ?? [], chance).map((spot) => ({ ...spot, value: armorAt(strike, spot.value.id) })),
  );
  const { dice: count, sides } = strike.impact;
  const rolls = chancesOf(totalsOf({ count, sides }));
  const bonus = sumOf(impactParts(strike, verdict, 0, limb));
  const blows = merged(covers, ({ protection, rigid }) => `${protection} ${rigid}`).flatMap((cover) =>
    rolls.map((roll) => {
      const through = Math.max(0, roll.value + bonus - cover.value.protection);
      return { value: glances(strike, cover.value, through) ? 0 : through, chance: cover.chance * roll.chance };
    }),
  );
  return [...blows, ...parts.flatMap(({ value, chance }) => (value ? [] : { value, chance }))];
}

function contests(exchange: Exchange, terms: Contest, eachOutcome: EachOutcome): Chance<ContestResult>[] {
  const tests = contestTests(exchange, terms).flatMap((each) => {
    if (!each) return [];
    const levels = merged(
      eachOutcome(() => test(exchange, each)),
      ({ level }) => level,
    );
    const rolls = levels.map(({ value, chance }) => ({ value: [value.roll], chance }));
    return [[each.name, throwsOf(each.name, rolls)] as const];
  });
  const byName = new Map(tests);
  return eachOutcome(
    () => contest(exchange, terms),
    ({ name }) => byName.get(name),
  );
}

/** The tests that direct harm calls for take no modifier, and go by their levels alone. */
function testsByLevel(fighter: Fighter): RollGrouper {
  const tests = Object.entries(ROUTINE_TESTS).map(([name, ability]) => {
    const mastery = effective(abilityLevel(fighter, ability));
    const rolls = FACES.map((face) => ({ value: [face], chance: 1 / FACES.length }));
    return [
      name,
      throwsOf(
        name,
        merged(rolls, ([face = 0]) => levelOfRoll(face, mastery)),
      ),
    ] as const;
  });
  const byName = new Map<string, Chance<Throw>[]>(tests);
  return ({ name }) => byName.get(name);
}

function harms(exchange: Exchange, who: string, blow: Blow, eachOutcome: EachOutcome): Chance<readonly Change[]>[] {
  const fighter = exchange.fighter(who);
  const named = partsOf(fighter.body).find(({ id }) => id === blow.part);
  const zones = fighter.body.zones.map(({ numbers, parts }) => ({ weight: numbers, parts }));
  const parts = named
    ? [{ value: named, chance: 1 }]
    : byWeights(zones, 1).flatMap(({ value, chance }) => byWeights(value.parts, chance));
  const grouper = testsByLevel(fighter);
  const outcomes = parts.flatMap(({ value: part, chance: ofPart }) =>
    byWeights(part.locations, ofPart).flatMap(({ value: location, chance: ofPlace }) => {
      const changes = eachOutcome(function* () {
        const before = exchange.changes.length;
        yield* harm(exchange, who, { ...blow, part: part.id, location: location.id });
        return exchange.changes.slice(before);
      }, grouper);
      return changes.map(({ value, chance }) => ({ value, chance: ofPlace * chance }));
    }),
  );
  // Once its shock is rolled, a wound counts by its part, wherever on that it lies.
  return merged(outcomes, (changes) =>
    JSON.stringify(changes, (key, value: unknown) => (key === "location" ? "" : value)),
  );
}

export const odds: OddsShortcuts<PercentileVerdict> = { verdicts, amounts, harms, contests };
