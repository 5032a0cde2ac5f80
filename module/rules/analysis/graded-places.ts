/** Grades each place that a fighter can reach by the attacks that they could make from it, and the harm to expect. */
import type { Declaration } from "../engine/declaration.ts";
import { isFreeFor } from "../engine/displacement.ts";
import { Exchange } from "../engine/exchange.ts";
import type { Position } from "../model/fighter.ts";
import type { Work } from "../probability/work.ts";
import { wayTo } from "../space/paths.ts";
import type { Appraiser } from "../tactics/cunning/appraiser.ts";
import { Outlook } from "../tactics/cunning/outlook.ts";
import { Surveyor, type Prospect } from "../tactics/cunning/places.ts";
import { walk } from "../tactics/moves.ts";
import type { Guess } from "./guess.ts";
import { waysInRange } from "./map-advice.ts";
import { strikeQuestion } from "./odds.ts";
import type { OddsQuestion } from "./strike-odds.ts";
import type { Vantage } from "./vantage.ts";

export const TOP_GRADE = 3;

/** Only the nearest so many are graded. */
const MOST_PLACES = 600;
/** How many of the best places may show a chance. */
const MOST_CHANCES = 5;

/** Its grades are from 0 to `TOP_GRADE`, and compare it with the other places in reach. */
export interface GradedPlace {
  readonly place: Position;
  /** 0 if no strike from there could do harm, and at most 1 if it must wait for the next turn. */
  readonly attack: number;
  /** 0 for the safest places. */
  readonly harm: number;
  /** Asks the odds of its best strike. Only the best few have it, and none whose target is a stand-in. */
  readonly inquire?: () => OddsQuestion;
}

function harmDone({ attack, attacks }: Prospect): number {
  return attacks * (attack?.harm ?? 0);
}

function harmBack({ exposure, provoked }: Prospect): number {
  return exposure + provoked;
}

function questionAt(
  { scene, fighter }: Guess,
  { way }: Prospect,
  attack: NonNullable<Prospect["attack"]>,
): OddsQuestion {
  const there = new Exchange(scene);
  if (way.previous) walk(there, fighter.id, wayTo(way));
  const { weapon: tried, mode } = attack.declaration;
  const weapon = fighter.weapons.find(({ id }) => id === tried?.id);
  const declaration: Declaration = { actor: fighter.id, target: attack.target.id, weapon, mode };
  return strikeQuestion({ ...scene, fighters: there.fighters }, declaration);
}

/** The best place comes first. They are weighed as the policy `cunning` weighs them. */
export function* gradingPlaces(vantage: Vantage, guess: Guess, appraiser: Appraiser): Work<GradedPlace[]> {
  const { scene, fighter, standIns } = guess;
  const outlook = new Outlook(appraiser, scene, fighter);
  if (outlook.foes.length === 0) return [];
  const surveyor = new Surveyor(outlook);
  const ways = waysInRange(vantage).filter(({ place, previous }) => !previous || isFreeFor(scene, fighter, place));
  const prospects: Prospect[] = [];
  const waiting = new Set<Prospect>();
  for (const way of ways.slice(0, MOST_PLACES)) {
    const prospect = surveyor.withProvocation(surveyor.prospectAt(way));
    prospects.push(prospect);
    // The walk may leave too little to strike with before the next turn.
    if (prospect.attacks === 0 && surveyor.prospectAt({ ...way, feet: 0 }).attack) waiting.add(prospect);
    yield "trial";
  }
  const best = Math.max(...prospects.map(harmDone));
  const safest = Math.min(...prospects.map(harmBack));
  // The scale leaves reactions out, or one long walk past every foe would make all else look safe.
  const span = Math.max(...prospects.map(({ exposure }) => exposure)) - safest;
  let chances = 0;
  return prospects
    .sort((a, b) => b.value - a.value)
    .map((prospect): GradedPlace => {
      const [done, strike] = [harmDone(prospect), prospect.attack];
      // Squaring keeps the top grade for what is nearly the best.
      const attack = done > 0 ? Math.max(1, Math.round(TOP_GRADE * (done / best) ** 2)) : Number(waiting.has(prospect));
      const extra = harmBack(prospect) - safest;
      const harm = extra > 0 ? Math.min(TOP_GRADE, Math.round((TOP_GRADE * extra) / Math.max(0, span))) : 0;
      const graded = { place: prospect.way.place, attack, harm };
      if (!strike || attack < TOP_GRADE || standIns.includes(strike.target.id) || chances >= MOST_CHANCES)
        return graded;
      chances += 1;
      return { ...graded, inquire: () => questionAt(guess, prospect, strike) };
    });
}
