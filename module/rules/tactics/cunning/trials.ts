/** What a move does, found by playing it through the real rules some dozens of times between two profiles. */
import { pay } from "../../engine/budget.ts";
import type { Declaration } from "../../engine/declaration.ts";
import { asksForDefense } from "../../engine/defenses.ts";
import { defaultAnswer, drive, isAnswerTo } from "../../engine/drivers.ts";
import { Exchange, fighterIn, type Scene } from "../../engine/exchange.ts";
import { total, type Answer, type Need } from "../../engine/needs.ts";
import { perform, resolveIn } from "../../engine/perform.ts";
import { begin } from "../../engine/plan-strike.ts";
import { repeatClock, type ClockStep } from "../../engine/rounds.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Cost } from "../../model/action.ts";
import { fighterWith } from "../../model/change.ts";
import type { Fighter, Position } from "../../model/fighter.ts";
import { FRESH_STATE } from "../../model/state.ts";
import { refusalIn } from "../../model/text.ts";
import { SQUARES } from "../../space/grid.ts";
import { mayBreakOff } from "../slices.ts";
import { evenAnswers, PLAYS } from "./even-dice.ts";
import type { Footing } from "./footing.ts";
import { attacksLeft, healthShare } from "./measures.ts";
import { asOther, hasSameProfile, OTHER, SELF, type Profile, type Profiles } from "./profiles.ts";

/** One way that a move can leave the two. */
export interface Ending {
  readonly self: Profile;
  readonly other: Profile;
  chance: number;
}

/** Harm is counted as a share of full health, and being put out of the fight as all of it. */
export interface Trial {
  readonly plays: number;
  /** In each play that did any harm. */
  readonly dealt: readonly number[];
  readonly meanDealt: number;
  readonly taken: number;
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
/** So that a blow which hardly ever gets through armour is still told from one that misses. */
const LEAST_HARM = 0.003;
/** Turns for which harm over time is counted. */
const TURNS_AHEAD = 2;
/** An ending that is no likelier than this is not worth the trials that would weigh it. */
const RARE = 0.1;
/** With no terrain at all, the rules would leave it to the GM whether someone in plain view can hide. */
const OPEN_GROUND = {};
const FACINGS = { front: 90, flank: 0, rear: 270 } as const;

function turnOf(fighter: string, kind: "startTurn" | "endTurn" = "startTurn"): ClockStep {
  return { kind, turn: { fighter, phase: null, initiative: null }, counts: true };
}

/** On middling dice. */
function runClock(exchange: Exchange, steps: readonly ClockStep[]): void {
  drive(repeatClock(exchange, steps), (need) => defaultAnswer(need, (sides) => Math.ceil(sides / 2)));
}

function isOfferedBlow({ offers }: Exchange, who: string): boolean {
  return offers.some(({ declaration: { actor, weapon } }) => actor === who && weapon);
}

/** A move that is ready to be played again and again. */
interface Player {
  /** The scene before the first roll, when the move has been paid for. */
  readonly planning: Exchange;
  readonly play: (answer: (need: Need) => Answer) => Exchange;
}

/** Two profiles on open ground, and all that has been found out about them there. */
export class Pairing {
  readonly scene: Scene;
  readonly self: Profile;
  readonly other: Profile;
  readonly #profiles: Profiles | null;
  readonly #situation: Partial<Situation>;
  readonly #attacksLost = new Map<string, number>();
  readonly #trials = new Map<string, Trial | null>();

  /** Without `profiles`, its trials leave out their endings, and are quicker. */
  constructor(profiles: Profiles | null, ruleset: Ruleset, self: Profile, other: Profile, footing: Footing) {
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
    runClock(start, [{ kind: "newRound", after: 0 }, turnOf(OTHER), turnOf(SELF)]);
    const unspent = ruleset.budgets(start.fighter(OTHER));
    if (!guarded)
      for (const key in ruleset.price("reaction", start.fighter(OTHER))) start.setTally(OTHER, key, unspent[key] ?? 0);
    const ready = fighters.map((each) =>
      fighterWith(each, { state: { ...each.state, tallies: start.fighter(each.id).state.tallies } }),
    );
    this.scene = { ruleset, grid: SQUARES, terrain: OPEN_GROUND, round: 1, fighters: ready };
    [this.self, this.other, this.#profiles, this.#situation] = [self, other, profiles, { cover, view, alliesAtTarget }];
  }

  /** Null if the rules refuse it or warn of it. Without `defense`, the other defends as the rules propose. */
  trialOf(given: Declaration, defense?: string): Trial | null {
    const { action, weapon, mode, aim, trigger, target, steps, cost } = given;
    const key = [action, weapon?.id, mode, aim, trigger, cost, !target, defense, steps && JSON.stringify(steps)].join();
    let trial = this.#trials.get(key);
    if (trial !== undefined) return trial;
    mayBreakOff();
    const own = weapon && fighterIn(this.scene, SELF).weapons.find(({ id }) => id === weapon.id);
    const means = { action, weapon: own, mode, aim, trigger, cost, steps, situation: this.#situation };
    try {
      const player = this.#playerOf({ ...means, actor: SELF, target: target && OTHER }, defense);
      trial = player && this.#play(player);
    } catch (error) {
      refusalIn(error);
      trial = null;
    }
    this.#trials.set(key, trial);
    return trial;
  }

  /** The attacks that the first of the two loses from their next turn by paying for something before it. */
  attacksLostTo(cost: Cost, inNextRound: boolean): number {
    const key = `${cost} ${inNextRound}`;
    let lost = this.#attacksLost.get(key);
    if (lost !== undefined) return lost;
    const [free = 0, paid = 0] = (["free", cost] as const).map((each) => {
      const later = new Exchange(this.scene);
      runClock(later, [turnOf(SELF, "endTurn")]);
      pay(later, SELF, each);
      runClock(later, inNextRound ? [{ kind: "newRound", after: 1 }, turnOf(SELF)] : [turnOf(SELF)]);
      return Math.max(0, Math.floor(attacksLeft(later, later.fighter(SELF))));
    });
    this.#attacksLost.set(key, (lost = free - paid));
    return lost;
  }

  /** A move that rolls nothing before its strike is planned only once. */
  #playerOf(declaration: Declaration, defense?: string): Player | null {
    const { scene } = this;
    const planning = new Exchange(scene);
    const first = begin(planning, declaration).next();
    if (planning.log.some(({ kind, who }) => kind === "advice" && who === SELF)) return null;
    const plan = first.done ? first.value : null;
    if (plan && defense && !plan.defenses.some(({ id, blocked }) => id === defense && !blocked)) return null;
    const play: Player["play"] = (answer) => {
      const exchange = new Exchange(plan ? planning : scene, plan ? planning : undefined);
      if (plan) drive(resolveIn(exchange, plan, defense), answer);
      else
        drive(perform(exchange, declaration), (need) =>
          defense && asksForDefense(need) && isAnswerTo(need, defense) ? defense : answer(need),
        );
      return exchange;
    };
    return { planning, play };
  }

  /** The share of their health that the other has lost, or is bound to lose soon. */
  #harmTo(after: Exchange, was: Fighter, play: number): number {
    const now = after.fighter(OTHER);
    const left = healthShare(after, now);
    if (left === 0) return 1;
    const hasLanded = after.strikes.some(({ target, verdict }) => target === OTHER && (verdict.hit || verdict.armored));
    let harm = 1 - left + (hasLanded ? LEAST_HARM : 0);
    if (now.armor !== was.armor)
      harm += (WORN_ARMOR * total(now.armor.map(({ absorbed }) => absorbed))) / after.ruleset.health(now).max;
    if (hasSameProfile(was, now)) return harm;
    const later = new Exchange(after);
    drive(repeatClock(later, [turnOf(OTHER)]), evenAnswers(play));
    return Math.min(1, harm + TURNS_AHEAD * (left - healthShare(later, later.fighter(OTHER))));
  }

  #noteEnding(endings: Ending[], after: Exchange): void {
    const self = this.#profiles?.of(after, after.fighter(SELF), OTHER);
    const other = this.#profiles?.of(after, after.fighter(OTHER), SELF);
    if (!self || !other || (self === this.self && other === this.other)) return;
    const known = endings.find((each) => each.self === self && each.other === other);
    if (known) known.chance += 1;
    else endings.push({ self, other, chance: 1 });
  }

  #play(player: Player): Trial {
    const { scene } = this;
    const [self, other] = [fighterIn(scene, SELF), fighterIn(scene, OTHER)];
    const [own, theirs] = [attacksLeft(scene, self), attacksLeft(scene, other)];
    const sums = { taken: 0, hindrance: 0, openings: 0, exposures: 0 };
    const dealt: number[] = [];
    const endings: Ending[] = [];
    let plays = 1;
    for (let play = 0; play < plays; play += 1) {
      const answer = evenAnswers(play);
      const after = player.play((need) => {
        // What rolls no dice is played only once.
        if (need.kind === "roll") plays = PLAYS;
        return answer(need);
      });
      const [me, them] = [after.fighter(SELF), after.fighter(OTHER)];
      const [harm, taken] = [this.#harmTo(after, other, play), 1 - healthShare(scene, me)];
      if (harm > 0) dealt.push(harm);
      sums.taken += taken;
      sums.openings += Number(isOfferedBlow(after, SELF));
      sums.exposures += Number(isOfferedBlow(after, OTHER));
      if (!this.#profiles) continue;
      if (harm >= 1 || taken >= 1) continue;
      sums.hindrance += theirs - attacksLeft(scene, them, other);
      if (!hasSameProfile(self, me) || !hasSameProfile(other, them)) this.#noteEnding(endings, after);
    }
    for (const ending of endings) ending.chance /= plays;
    return {
      plays,
      dealt,
      meanDealt: total(dealt) / plays,
      taken: sums.taken / plays,
      cost: own - attacksLeft(scene, self, player.planning.fighter(SELF)),
      hindrance: sums.hindrance / plays,
      openings: sums.openings / plays,
      exposures: sums.exposures / plays,
      endings: endings.filter(({ chance }) => chance > RARE),
    };
  }
}
