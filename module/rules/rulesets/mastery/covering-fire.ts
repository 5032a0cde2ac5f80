import * as v from "valibot";
import { foeOf, selfOf, type ActionUse } from "../../engine/action-use.ts";
import { benefitIn, declareBenefit } from "../../engine/benefits.ts";
import { placeAt } from "../../engine/displacement.ts";
import { longestShotOf } from "../../engine/reach.ts";
import { flagFact, verbAt, WITH_FOE, type Fact, type Verb } from "../../engine/verbs-and-facts.ts";
import { tallyOf, type Position } from "../../model/fighter.ts";
import { finite, wholeNumber } from "../../model/input.ts";
import { declareTallies, declareTally } from "../../model/tallies.ts";
import { say } from "../../model/text.ts";
import { hasLineOfAttack } from "../../space/battlefield.ts";
import { stepsAlong } from "../../space/paths.ts";

/** The slot of the effect whose benefits hold the area. */
const WATCH = "watch";
const WATCH_X = declareBenefit("watchX");
const WATCH_Y = declareBenefit("watchY");
const WATCH_FEET = declareBenefit("watchFeet");
const WATCH_SHOTS = declareBenefit("watchShots");
const SHOTS_TAKEN = declareTally("watchShots", "round");

const shotAt = declareTallies("watched", "round");

/** The first space of the foe's movement that lies in the watched area, and that the watcher can shoot into. */
function firstPlaceWatched(use: ActionUse): Position | undefined {
  const { exchange } = use;
  const watcher = selfOf(use);
  const steps = watcher.state.effects[WATCH]?.steps;
  const [post, end] = [watcher.position, foeOf(use)?.position];
  const movement = use.declaration?.movement;
  if (!steps || !post || !end || !movement) return undefined;
  const centre = { ...end, x: benefitIn(steps, WATCH_X), y: benefitIn(steps, WATCH_Y) };
  const range = longestShotOf(exchange, watcher);
  return stepsAlong(exchange.grid, end, movement.path ?? [movement.from, end])
    .slice(1)
    .find(
      (place) =>
        exchange.space.reaches(centre, place, benefitIn(steps, WATCH_FEET)) &&
        hasLineOfAttack(exchange, post, place, range, true),
    );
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
