/**
 * What things are worth to one fighter at one moment. The unit is a whole side: putting one of four equal foes out of
 * the fight is worth a quarter.
 */
import type { Scene } from "../../engine/exchange.ts";
import { total } from "../../engine/needs.ts";
import { viewOf } from "../../engine/sight.ts";
import { fighterWith, isSame } from "../../model/change.ts";
import { areFoes, has, isOut, type Fighter } from "../../model/fighter.ts";
import { otherIn, relationsOf } from "../../model/relations.ts";
import { BENTS, type Bent } from "../../model/temperaments.ts";
import { EMPTY } from "../../model/terms.ts";
import { engagedFoes, spaceIn } from "../../space/battlefield.ts";
import { isFighting } from "../simple.ts";
import type { Appraiser, Menu, RatedMove } from "./appraiser.ts";
import { attacksLeft, healthShare } from "./measures.ts";
import type { Profile } from "./profiles.ts";
import type { Ending, Trial } from "./trials.ts";

/** Harm to someone who is nearly down is weighed as if they had this much of their health. */
const LEAST_HEALTH = 0.3;
/** Rounds for which a change of weapon or posture is expected to count. */
const ROUNDS_AHEAD = 2;
/** The share of the attacks that could be made on a fighter which are expected to come before things change again. */
const LIKELY = 0.6;
/** The chance that an opening which a fighter makes is still there for their next blow. */
const NEXT_BLOW = 0.8;

/** Whether one fighter can make another out at all. Whoever is beside them is heard. */
function canMakeOut(scene: Scene, viewer: Fighter, other: Fighter): boolean {
  const [from, to] = [viewer.position, other.position];
  if (has(other, "hidden")) return false;
  if (!from || !to || (!scene.terrain && !has(other, "invisible"))) return true;
  const space = spaceIn(scene);
  if (space.areAdjacent(from, to)) return true;
  return !has(viewer, "blinded") && space.cover(from, to) !== "total" && viewOf(scene, viewer, other) !== "none";
}

/** The scene without the foes whom nobody on a fighter's side can see. */
export function sceneKnownTo(scene: Scene, fighter: Fighter): Scene {
  const eyes = scene.fighters.filter((other) => !areFoes(fighter, other) && !isOut(other));
  const isKnown = (other: Fighter): boolean =>
    !areFoes(fighter, other) ||
    isOut(other) ||
    eyes.some((viewer) => canMakeOut(scene, viewer, other)) ||
    relationsOf(scene, other.id).some((relation) => eyes.some(({ id }) => id === otherIn(relation, other.id)));
  const fighters = scene.fighters.filter(isKnown);
  return fighters.length === scene.fighters.length ? scene : { ...scene, fighters };
}

export class Outlook {
  readonly appraiser: Appraiser;
  readonly scene: Scene;
  readonly self: Fighter;
  readonly bent: Bent;
  readonly foes: readonly Fighter[];
  readonly friends: readonly Fighter[];
  /** What it costs to lose one's whole health, at the present rate. */
  readonly harmCost: number;
  readonly #threats = new Map<string, number>();
  readonly #attacks = new Map<Fighter, number>();
  #meanThreat: number | undefined;

  /** `scene` must hold only what the fighter knows of. */
  constructor(appraiser: Appraiser, scene: Scene, self: Fighter) {
    [this.appraiser, this.scene, this.self] = [appraiser, scene, self];
    this.bent = BENTS[self.temperament ?? "soldier"];
    const fighting = scene.fighters.filter((other) => other.id !== self.id && isFighting(other));
    this.foes = fighting.filter((other) => areFoes(self, other) && other.side !== NEUTRAL);
    this.friends = fighting.filter((other) => !areFoes(self, other));
    this.harmCost = (this.bent.caution * this.worthOf(self)) / Math.max(LEAST_HEALTH, healthShare(scene, self));
  }

  /** The attacks that a fighter can pay for in a whole round. */
  attacksOf(fighter: Fighter): number {
    let attacks = this.#attacks.get(fighter);
    if (attacks !== undefined) return attacks;
    attacks = Math.max(
      1,
      attacksLeft(this.scene, fighterWith(fighter, { state: { ...fighter.state, tallies: EMPTY } })),
    );
    this.#attacks.set(fighter, attacks);
    return attacks;
  }

  menuAgainst(foe: Fighter, spaces?: number): Menu {
    return this.appraiser.menuOf(...this.appraiser.profilesOf(this.scene, this.self, foe), spaces);
  }

  /** The share of this fighter's health that one attack by a foe takes. */
  threatOf(foe: Fighter): number {
    let threat = this.#threats.get(foe.id);
    if (threat === undefined)
      this.#threats.set(
        foe.id,
        (threat = this.appraiser.power(...this.appraiser.profilesOf(this.scene, foe, this.self))),
      );
    return threat;
  }

  /** Of having a fighter out of the fight. Half of that is their share of their side's blows. */
  worthOf(fighter: Fighter): number {
    if (!areFoes(this.self, fighter)) return 1 / (this.friends.length + 1);
    const count = Math.max(1, this.foes.length);
    this.#meanThreat ??= total(this.foes.map((foe) => this.threatOf(foe))) / count;
    return (0.5 + 0.5 * (this.#meanThreat > 0 ? this.threatOf(fighter) / this.#meanThreat : 1)) / count;
  }

  /** Of the harm alone. It is worth most against someone whom it could finish, and nothing beyond that. */
  harmValue({ dealt, plays }: Trial, target: Fighter): number {
    const left = Math.max(0.05, healthShare(this.scene, target));
    let sum = 0;
    for (const share of dealt) sum += share >= left ? 1 : share / Math.max(LEAST_HEALTH, left);
    return (this.worthOf(target) * sum) / plays;
  }

  /** Of each share of a fighter's full health. */
  rateAgainst(target: Fighter): number {
    return this.worthOf(target) / Math.max(LEAST_HEALTH, healthShare(this.scene, target));
  }

  #othersBeside(fighter: Fighter, except: Fighter): number {
    return engagedFoes(this.scene, fighter).filter(({ id }) => id !== except.id).length;
  }

  /**
   * Gives what each move on a menu is worth against one foe, without its cost. `factor` is that of the way that the
   * two stand.
   */
  valuerOf(menu: Menu, target: Fighter, factor: number): (move: RatedMove) => number {
    const { appraiser, harmCost } = this;
    const rate = this.rateAgainst(target);
    const [blow, threat] = [appraiser.power(menu.self, menu.other) * rate, this.threatOf(target) * harmCost];
    const [friends, foes] = [this.#othersBeside(target, this.self), this.#othersBeside(this.self, target)];
    return ({ trial, pairing }) => {
      const { self, other } = pairing;
      const scale = factor * (pairing === menu.base.pairing ? menu.factor : 1);
      let value = scale * this.harmValue(trial, target) - trial.taken * harmCost;
      value += trial.openings * LIKELY * blow + (trial.hindrance - trial.exposures) * threat;
      for (const ending of trial.endings) {
        if (isAlreadySo(menu.self, self, ending.self) && isAlreadySo(menu.other, other, ending.other)) continue;
        const lasts = isLasting(self, ending);
        const own =
          (lasts ? ROUNDS_AHEAD * this.attacksOf(this.self) : NEXT_BLOW) +
          (ending.other === other ? 0 : LIKELY * friends);
        const theirs =
          (lasts ? ROUNDS_AHEAD : LIKELY) * LIKELY * this.attacksOf(target) * (1 + (ending.self === self ? 0 : foes));
        const gained = appraiser.power(ending.self, ending.other) - appraiser.power(self, other);
        const suffered = appraiser.power(ending.other, ending.self) - appraiser.power(other, self);
        value += ending.chance * (gained * own * rate - suffered * theirs * harmCost);
      }
      return value;
    };
  }
}

/** Those who take no side are left alone. */
const NEUTRAL = "neutral";

/** Whether a fighter already has all that a move gave them in its trial. */
function isAlreadySo(now: Profile, before: Profile, after: Profile): boolean {
  if (before === after) return true;
  if (now === before || (before.base ?? before) !== (after.base ?? after) || before.base) return false;
  const [has, gains] = [now.fighter.state, after.fighter.state];
  for (const key in gains.conditions) if (!has.conditions[key]) return false;
  for (const key in gains.effects) if (!has.effects[key]) return false;
  return true;
}

/** Whether it changes a fighter's arms, holds or posture, which outlast the next blow. */
function isLasting(before: Profile, { self: after }: Ending): boolean {
  return (
    (before.base ?? before) !== (after.base ?? after) ||
    !isSame(before.fighter.state.conditions, after.fighter.state.conditions)
  );
}
