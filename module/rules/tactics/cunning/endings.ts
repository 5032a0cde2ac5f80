/** What it is worth to leave two fighters otherwise than they were: tripped, held, disarmed, or on guard. */
import type { Effect } from "../../model/state.ts";
import { chiefMode } from "../../model/weapon.ts";
import type { Appraiser } from "./appraiser.ts";
import type { Menu, RatedMove } from "./menu.ts";
import type { Profile } from "./profiles.ts";

/** How a fighter stands in the fight against one foe. */
export interface Press {
  /** The attacks that they can still pay for, and those that each of the two makes in a whole round. */
  readonly left: number;
  readonly ownAttacks: number;
  readonly theirAttacks: number;
  /** How many friends are beside the foe, and how many foes are beside the fighter. */
  readonly friends: number;
  readonly foes: number;
}

/** Shares of health: more to be taken from the foe by later blows, and more to be lost by the fighter. */
export interface Stakes {
  readonly gained: number;
  readonly suffered: number;
}

/** Rounds for which a change of weapon, stance or hold is expected to count. */
const ROUNDS_AHEAD = 1.5;
/** And those for which a fighter is glad to have got up, or to be rid of some other ill. */
const ROUNDS_RECOVERED = 5;
/** The share of the blows that could follow which are expected to, before things change again. */
const LIKELY = 0.6;
/** A foe who finds one fighter hard to hurt turns on another, so the side gains only this share. */
const SPARED = 0.3;

const NO_STAKES: Stakes = { gained: 0, suffered: 0 };

/** Whether a fighter already has all that a move gave them in its trial. */
function isAlreadySo(now: Profile, before: Profile, after: Profile): boolean {
  if (before === after) return true;
  if (now === before || before.base !== after.base || before.tied !== after.tied || before.parts.length > 0)
    return false;
  const [has, gains] = [now.fighter.state, after.fighter.state];
  for (const key in gains.conditions) if (!has.conditions[key]) return false;
  for (const key in gains.effects) if (!has.effects[key]) return false;
  return true;
}

function isStance({ until, once }: Effect): boolean {
  return !once && (until === "fight" || until === "removed");
}

/** For how many rounds a change to a fighter's arms, holds, stance or posture counts. It is 0 for any other. */
function roundsOf(before: Profile, after: Profile): number {
  if (after.parts.length < before.parts.length)
    return Object.keys(before.fighter.state.conditions).length > 0 ? ROUNDS_RECOVERED : ROUNDS_AHEAD;
  if (before.tied !== after.tied) return ROUNDS_AHEAD;
  return before !== after && Object.values(after.fighter.state.effects).some(isStance) ? ROUNDS_AHEAD : 0;
}

/** Whether what a fighter has gained is still theirs on their next turn. */
function keeps({ fighter: { state } }: Profile): boolean {
  const entries = [...Object.values(state.conditions), ...Object.values(state.effects)];
  return entries.every(({ until }) => until === "fight" || until === "removed");
}

/** A javelin or a bomb is for throwing, so nothing is lost with it. */
function isMeantToGo({ declaration: { weapon, mode = "" } }: RatedMove): boolean {
  return weapon?.modes[mode]?.type === "missile" && chiefMode(weapon) === weapon.modes[mode];
}

export function stakesOf(appraiser: Appraiser, move: RatedMove, menu: Menu, press: Press): Stakes {
  const { trial, origin } = move;
  if (trial.endings.length === 0) return NO_STAKES;
  const { self, other } = origin;
  const { ownAttacks, theirAttacks, friends, foes } = press;
  const blows = Math.max(0, Math.floor(press.left - trial.cost + 1e-9));
  let [gained, suffered] = [0, 0];
  for (const { chance, self: left, other: theirs } of trial.endings) {
    const own = left.base !== self.base && isMeantToGo(move) ? self : left;
    if (isAlreadySo(menu.self, self, own) && isAlreadySo(menu.other, other, theirs)) continue;
    const [rounds, hinders] = [roundsOf(self, own), theirs !== other];
    const next = hinders ? blows + LIKELY * friends : blows > 0 ? 1 : keeps(own) ? LIKELY * LIKELY : 0;
    const gain = next > 0 || rounds > 0 ? appraiser.power(own, theirs) - appraiser.power(self, other) : 0;
    gained += chance * gain * Math.max(next, rounds * ownAttacks * (gain > 0 ? LIKELY : 1));
    const risk = appraiser.power(theirs, own) - appraiser.power(other, self);
    const attackers = risk > 0 ? Math.max(SPARED, foes) : hinders || own.tied !== self.tied ? 1 : SPARED * foes;
    suffered += chance * risk * attackers * theirAttacks * LIKELY * Math.max(1, rounds);
  }
  return { gained, suffered };
}
