import * as v from "valibot";
import { foeOf, selfOf, type ActionUse } from "../../engine/action-use.ts";
import { benefitIn, declareBenefit } from "../../engine/benefits.ts";
import { placeAt } from "../../engine/displacement.ts";
import { flagFact, verbAt, WITH_FOE, type Fact, type Verb } from "../../engine/verbs-and-facts.ts";
import { tallyOf, type Position } from "../../model/fighter.ts";
import { finite, wholeNumber } from "../../model/input.ts";
import { declareTallies, declareTally } from "../../model/tallies.ts";
import { say } from "../../model/text.ts";
import { shifted, spacesBetween, stepToward } from "../../space/grid.ts";

/** The slot of the effect whose benefits hold the area. */
const WATCH = "watch";
const WATCH_X = declareBenefit("watchX");
const WATCH_Y = declareBenefit("watchY");
const WATCH_FEET = declareBenefit("watchFeet");
const WATCH_SHOTS = declareBenefit("watchShots");
const SHOTS_TAKEN = declareTally("watchShots", "round");

const shotAt = declareTallies("watched", "round");

/** The first space of the watched area that the foe's movement touched, taking it as the shortest way. */
function firstPlaceWatched(use: ActionUse): Position | undefined {
  const { grid, space } = use.exchange;
  const steps = selfOf(use).state.effects[WATCH]?.steps;
  const end = foeOf(use)?.position;
  const from = use.declaration?.movement?.from;
  if (!steps || !end || !from) return undefined;
  const centre = { ...end, x: benefitIn(steps, WATCH_X), y: benefitIn(steps, WATCH_Y) };
  let place = { ...end, ...from };
  for (let left = spacesBetween(grid, place, end); left > 0; left -= 1) {
    place = left === 1 ? end : shifted(place, stepToward(grid, place, end));
    if (space.reaches(centre, place, benefitIn(steps, WATCH_FEET))) return place;
  }
  return undefined;
}

export const WATCH_FACTS: Record<string, Fact> = {
  /** Whether the foe has moved in the watched area, has not yet been shot at for it, and a shot is left. */
  watched: flagFact((use) => {
    const self = selfOf(use);
    const shots = benefitIn(self.state.effects[WATCH]?.steps ?? [], WATCH_SHOTS);
    if (use.foe === null || shots <= tallyOf(self, SHOTS_TAKEN) || tallyOf(self, shotAt(use.foe)) > 0) return false;
    return firstPlaceWatched(use) !== undefined;
  }),
};

export const WATCH_VERBS: Record<string, Verb> = {
  /** For this round, watches the ground within so many feet of where the foe now stands. */
  watchArea: verbAt(WITH_FOE, { feet: finite, shots: wholeNumber(1, 20) }, (use, { feet, shots }) => {
    const { exchange, self, label } = use;
    const foe = foeOf(use);
    if (!foe) return;
    const benefits = {
      [WATCH_X]: foe.position?.x ?? 0,
      [WATCH_Y]: foe.position?.y ?? 0,
      [WATCH_FEET]: feet,
      [WATCH_SHOTS]: shots,
    };
    const steps = Object.entries(benefits).map(([name, by]) => ({ at: "always", do: "boon", name, by }) as const);
    const source = use.action?.slug ?? "";
    const value = { label, source, steps, against: "", once: false, until: "round", count: 1 } as const;
    exchange.change({ kind: "effects", who: self, key: WATCH, value });
    exchange.note(self, say("Mastery.Watches", { name: selfOf(use).name, feet, centre: foe.name }));
  }),

  /** Counts a shot into the watched area, or with `halt` stops the foe where they were first seen in it. */
  watchShot: verbAt(WITH_FOE, { halt: v.optional(v.boolean()) }, (use, { halt }) => {
    const { exchange, self, foe } = use;
    if (foe === null) return;
    const place = halt && firstPlaceWatched(use);
    if (place) placeAt(exchange, foe, place);
    for (const key of halt ? [] : [SHOTS_TAKEN, shotAt(foe)]) {
      exchange.spend(self, key, 1);
    }
  }),
};
