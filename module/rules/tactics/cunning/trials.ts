/** What a move does, found by playing it through the real rules some dozens of times between two profiles. */
import { shortfall } from "../../engine/budget.ts";
import type { Declaration } from "../../engine/declaration.ts";
import { asksForDefense } from "../../engine/defenses.ts";
import { defaultAnswer, drive, isAnswerTo } from "../../engine/drivers.ts";
import { Exchange, fighterIn, type Outcome, type Scene } from "../../engine/exchange.ts";
import { total } from "../../engine/needs.ts";
import { perform, resolveIn } from "../../engine/perform.ts";
import { begin } from "../../engine/plan-strike.ts";
import { repeatClock, type ClockStep } from "../../engine/rounds.ts";
import type { Ruleset, Tallies } from "../../engine/ruleset.ts";
import { situationOf, type Situation } from "../../engine/situation.ts";
import { fighterWith } from "../../model/change.ts";
import { tallyOf, type Fighter, type Position } from "../../model/fighter.ts";
import { FRESH_STATE } from "../../model/state.ts";
import { refusalIn } from "../../model/text.ts";
import { SQUARES } from "../../space/grid.ts";
import { isFighting } from "../simple.ts";
import { evenAnswers, TRIALS } from "./even-dice.ts";
import { asOther, hasSameProfile, OTHER, SELF, type Profile, type Profiles } from "./profiles.ts";

/** How two fighters stand to each other, as far as a trial tells one way from another. */
export interface Footing extends Pick<Situation, "attackerArc" | "cover" | "view" | "alliesAtTarget"> {
  readonly spaces: number;
  /** Whether the target can still pay for a reaction. */
  readonly guarded: boolean;
}

export const FACE_TO_FACE: Footing = {
  spaces: 1,
  attackerArc: "front",
  cover: "none",
  view: "clear",
  alliesAtTarget: 0,
  guarded: true,
};

/** Long distances are rounded up to one of these. */
const DISTANCES = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
const MOST_ALLIES = 2;

export function footingOf(scene: Scene, attacker: Fighter, target: Fighter): Footing {
  const { distance, attackerArc, cover, view, alliesAtTarget } = situationOf(scene, attacker, target);
  const spaces = Math.round((distance ?? 0) / scene.grid.space);
  return {
    spaces: DISTANCES.find((most) => most >= spaces) ?? 100,
    attackerArc,
    cover,
    view,
    alliesAtTarget: Math.min(MOST_ALLIES, alliesAtTarget),
    guarded: !shortfall(scene, target, "reaction"),
  };
}

/** One way that a move can leave the two. */
export interface Ending {
  readonly self: Profile;
  readonly other: Profile;
  chance: number;
}

/** Harm is counted as a share of full health, and being put out of the fight as all of it. */
export interface Trial {
  /** In each play. */
  readonly dealt: readonly number[];
  readonly meanDealt: number;
  readonly taken: number;
  /** The chance that its strike lands, or with no strike that it does anything to the other. */
  readonly chance: number;
  /** Attacks' worth of budget that it takes from the one who makes it, and from the other beyond any defence. */
  readonly cost: number;
  readonly hindrance: number;
  /** Further attacks that it offers to each of the two. */
  readonly openings: number;
  readonly exposures: number;
  /** Only those in which something has changed besides harm. */
  readonly endings: readonly Ending[];
}

/** A blow that armour soaks up still brings the end nearer, where armour wears out. */
const WORN_ARMOR = 0.4;
/** Turns for which harm over time is counted. */
const TURNS_AHEAD = 2;
/** An ending that is no likelier than this is not worth the trials that would weigh it. */
const RARE = 0.16;
const FACINGS = { front: 90, flank: 0, rear: 270 } as const;

/** How many attacks a fighter can pay for. It may be a fraction. */
export function attacksLeft({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter): number {
  const [price, budgets] = [ruleset.price("action", fighter), ruleset.budgets(fighter)];
  let attacks = MOST_ATTACKS;
  for (const key in price)
    if (price[key]) attacks = Math.min(attacks, ((budgets[key] ?? Infinity) - tallyOf(fighter, key)) / price[key]);
  return attacks;
}

/** Where a home-made ruleset sets no limit. */
const MOST_ATTACKS = 6;

export function healthShare({ ruleset }: Pick<Scene, "ruleset">, fighter: Fighter): number {
  const { value, max } = ruleset.health(fighter);
  return isFighting(fighter) ? value / max : 0;
}

function turnOf(fighter: string): ClockStep {
  return { kind: "startTurn", turn: { fighter, phase: null, initiative: null }, counts: true };
}

/** Two profiles on open ground, and all that has been found out about them there. */
export class Pairing {
  readonly scene: Scene;
  readonly self: Profile;
  readonly other: Profile;
  readonly #profiles: Profiles;
  readonly #situation: Partial<Situation>;
  readonly #trials = new Map<string, Trial | null>();

  constructor(profiles: Profiles, ruleset: Ruleset, self: Profile, other: Profile, footing: Footing) {
    const { spaces, attackerArc, cover, view, alliesAtTarget, guarded } = footing;
    const place = (column: number, facing: number): Position => ({
      x: column * SQUARES.space,
      y: 0,
      elevation: 0,
      width: SQUARES.space,
      facing,
    });
    const fighters = [
      fighterWith(self.fighter, { position: place(0, 270) }),
      fighterWith(asOther(other), { position: place(spaces, FACINGS[attackerArc]) }),
    ];
    // Some rulesets hand out budgets as a round or a turn starts.
    const start = new Exchange({
      ruleset,
      grid: SQUARES,
      round: 0,
      fighters: fighters.map((each) => fighterWith(each, { state: FRESH_STATE })),
    });
    drive(repeatClock(start, [{ kind: "newRound", after: 0 }, turnOf(OTHER), turnOf(SELF)]), (need) =>
      defaultAnswer(need, (sides) => Math.ceil(sides / 2)),
    );
    const unspent = ruleset.budgets(start.fighter(OTHER));
    if (!guarded)
      for (const key in ruleset.price("reaction", start.fighter(OTHER))) start.setTally(OTHER, key, unspent[key] ?? 0);
    const ready = fighters.map((each) =>
      fighterWith(each, { state: { ...each.state, tallies: start.fighter(each.id).state.tallies } }),
    );
    this.scene = { ruleset, grid: SQUARES, round: 1, fighters: ready };
    [this.self, this.other, this.#profiles, this.#situation] = [self, other, profiles, { cover, view, alliesAtTarget }];
  }

  /** Null if the rules refuse it or warn of it. Without `defense`, the other defends as the rules propose. */
  trialOf(given: Declaration, defense?: string): Trial | null {
    const { action = "", weapon, mode = "", aim = "", trigger = "", target, steps, cost = "" } = given;
    const key = `${action} ${weapon?.id} ${mode} ${aim} ${trigger} ${cost} ${target === null} ${defense} ${steps ? JSON.stringify(steps) : ""}`;
    let trial = this.#trials.get(key);
    if (trial !== undefined) return trial;
    const own = weapon && fighterIn(this.scene, SELF).weapons.find(({ id }) => id === weapon.id);
    const means = {
      action: given.action,
      weapon: own,
      mode: given.mode,
      aim: given.aim,
      trigger: given.trigger,
      cost: given.cost,
      steps,
    };
    try {
      trial = this.#play({ ...means, actor: SELF, target: target && OTHER, situation: this.#situation }, defense);
    } catch (error) {
      refusalIn(error);
      trial = null;
    }
    this.#trials.set(key, trial);
    return trial;
  }

  /** A move that rolls nothing before its strike is planned once. One that rolls nothing at all is played once. */
  #playerOf(declaration: Declaration, defense?: string): ((trial: number) => Scene & Outcome) | null {
    const { scene } = this;
    const planning = new Exchange(scene);
    const first = begin(planning, declaration).next();
    if (planning.log.some(({ kind, who }) => kind === "advice" && who === SELF)) return null;
    const plan = first.done ? first.value : null;
    return (trial) => {
      const answer = evenAnswers(trial);
      const exchange = new Exchange(plan ? planning : scene, plan ? planning : undefined);
      if (plan) drive(resolveIn(exchange, plan, defense), answer);
      else
        drive(perform(exchange, declaration), (need) =>
          defense && asksForDefense(need) && isAnswerTo(need, defense) ? defense : answer(need),
        );
      return exchange;
    };
  }

  /** The share of their health that the other has lost, or is bound to lose soon. */
  #harmTo(after: Scene & Outcome, trial: number): number {
    const [was, now] = [fighterIn(this.scene, OTHER), fighterIn(after, OTHER)];
    if (was === now) return 0;
    const left = healthShare(after, now);
    const lost = healthShare(after, was) - left;
    if (left === 0) return 1;
    const soaked = total(now.armor.map(({ absorbed }) => absorbed)) / after.ruleset.health(now).max;
    if (hasSameProfile(was, now)) return lost + WORN_ARMOR * soaked;
    const later = new Exchange({ ...after, fighters: after.fighters });
    drive(repeatClock(later, [turnOf(OTHER)]), evenAnswers(trial));
    return Math.min(1, lost + WORN_ARMOR * soaked + TURNS_AHEAD * (left - healthShare(later, later.fighter(OTHER))));
  }

  #play(declaration: Declaration, defense?: string): Trial | null {
    const play = this.#playerOf(declaration, defense);
    if (!play) return null;
    const { scene } = this;
    const [self, other] = [fighterIn(scene, SELF), fighterIn(scene, OTHER)];
    const unspent = (fighter: Fighter): number =>
      attacksLeft(
        scene,
        fighterWith(fighter, {
          state: { ...fighter.state, tallies: { ...fighter.state.tallies, ...spendingOf(scene, other) } },
        }),
      );
    const sums = { taken: 0, chance: 0, cost: 0, hindrance: 0, openings: 0, exposures: 0 };
    const dealt: number[] = [];
    const endings: Ending[] = [];
    for (let trial = 0; trial < TRIALS; trial += 1) {
      const after = play(trial);
      const [me, them] = [fighterIn(after, SELF), fighterIn(after, OTHER)];
      dealt.push(this.#harmTo(after, trial));
      sums.taken += healthShare(scene, self) - healthShare(scene, me);
      sums.chance += Number(after.strikes[0]?.verdict.hit ?? !hasSameProfile(other, them));
      sums.cost += attacksLeft(scene, self) - attacksLeft(scene, me);
      if (them !== other && isFighting(them)) sums.hindrance += unspent(other) - unspent(them);
      const offered = (who: string): number =>
        Number(after.offers.some(({ declaration: { actor, weapon } }) => actor === who && weapon));
      sums.openings += offered(SELF);
      sums.exposures += offered(OTHER);
      if (isFighting(me) && isFighting(them) && !(hasSameProfile(self, me) && hasSameProfile(other, them))) {
        const ending = {
          self: this.#profiles.of(after, me, OTHER),
          other: this.#profiles.of(after, them, SELF),
          chance: 0,
        };
        const known = endings.find((each) => each.self === ending.self && each.other === ending.other);
        if (!known && (ending.self !== this.self || ending.other !== this.other)) endings.push(ending);
        (known ?? ending).chance += 1 / TRIALS;
      }
    }
    const mean = (sum: number): number => sum / TRIALS;
    return {
      dealt,
      meanDealt: mean(total(dealt)),
      taken: mean(sums.taken),
      chance: mean(sums.chance),
      cost: mean(sums.cost),
      hindrance: mean(sums.hindrance),
      openings: mean(sums.openings),
      exposures: mean(sums.exposures),
      endings: endings.filter(({ chance }) => chance > RARE),
    };
  }
}

/** What a fighter has spent of the budgets that pay for a reaction. */
function spendingOf({ ruleset }: Scene, fighter: Fighter): Tallies {
  return Object.fromEntries(Object.keys(ruleset.price("reaction", fighter)).map((key) => [key, tallyOf(fighter, key)]));
}
