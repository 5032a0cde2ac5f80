import * as v from "valibot";
import { boonIn } from "../../actions/boons.ts";
import { WITH_FOE } from "../../actions/moments.ts";
import { foeOf, selfOf, type Use } from "../../actions/use.ts";
import { flagFact, verbAt, type Fact, type Verb } from "../../actions/vocabulary.ts";
import { placeAt, shifted, spacesBetween, stepToward } from "../../encounter/displacement.ts";
import { distanceBetween, isWithin } from "../../model/battlefield.ts";
import { tallyOf, type Position } from "../../model/fighter.ts";
import { finite, wholeNumber } from "../../model/input.ts";
import { keyFor } from "../../model/terms.ts";
import { say } from "../../model/text.ts";

/** The slot of the effect whose boons hold the area. */
const WATCH = "watch";
const SHOTS_TAKEN = "round:watchShots";

function shotAt(foe: string): string {
  return `round:watched:${keyFor(foe)}`;
}

/** The first space of the watched area that the foe's movement touched, taking it as the shortest way. */
function firstPlaceWatched(use: Use): Position | undefined {
  const { grid } = use.exchange;
  const steps = selfOf(use).state.effects[WATCH]?.steps;
  const end = foeOf(use)?.position;
  const from = use.declaration?.movement?.from;
  if (!steps || !end || !from) return undefined;
  const centre = { ...end, x: boonIn(steps, "watchX"), y: boonIn(steps, "watchY") };
  let place = { ...end, ...from };
  for (let left = spacesBetween(grid, place, end); left > 0; left -= 1) {
    place = left === 1 ? end : shifted(place, stepToward(grid, place, end));
    if (isWithin(grid, distanceBetween(grid, centre, place), boonIn(steps, "watchFeet"))) return place;
  }
  return undefined;
}

export const WATCH_FACTS: Record<string, Fact> = {
  /** Whether the foe has moved in the watched area, has not yet been shot at for it, and a shot is left. */
  watched: flagFact((use) => {
    const self = selfOf(use);
    const shots = boonIn(self.state.effects[WATCH]?.steps ?? [], "watchShots");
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
    const boons = { watchX: foe.position?.x ?? 0, watchY: foe.position?.y ?? 0, watchFeet: feet, watchShots: shots };
    const steps = Object.entries(boons).map(([name, by]) => ({ at: "always", do: "boon", name, by }) as const);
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
