/**
 * What things are worth to one fighter at one moment. The unit is a whole side: putting one of four equal foes out of
 * the fight is worth a quarter.
 */
import type { Scene } from "../../engine/exchange.ts";
import { total } from "../../engine/needs.ts";
import { viewOf } from "../../engine/sight.ts";
import { fighterWith } from "../../model/change.ts";
import { areFoes, has, isOut, type Fighter } from "../../model/fighter.ts";
import { otherIn, relationsOf } from "../../model/relations.ts";
import { BENTS, type Bent } from "../../model/temperaments.ts";
import { EMPTY } from "../../model/terms.ts";
import { engagedFoes, spaceIn } from "../../space/battlefield.ts";
import { isFighting } from "../simple.ts";
import type { Appraiser } from "./appraiser.ts";
import { stakesOf, type Press } from "./endings.ts";
import { attacksLeft, healthShare } from "./measures.ts";
import type { Menu, RatedMove } from "./menu.ts";
import type { Trial } from "./trials.ts";

/** Harm to someone who is nearly down is weighed as if they had this much of their health. */
const LEAST_HEALTH = 0.3;
/** The chance that a blow which a move offers to someone is really struck. */
export const TAKEN_UP = 0.6;
/** A gain that is still to come counts for this share: its trials are the least exact, and much may happen first. */
const TRUST = 0.55;
/** After this round a fighter minds harm less and less, so that two who are hard to hurt do not parry for ever. */
const PATIENT_ROUNDS = 6;
/** Blows that it takes to fell someone who is worth setting up. */
const LONG_FIGHT = 4;
/** Those who take no side are left alone. */
const NEUTRAL = "neutral";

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
  readonly #presses = new Map<Fighter, Press>();
  #meanThreat: number | undefined;

  /** `scene` must hold only what the fighter knows of. */
  constructor(appraiser: Appraiser, scene: Scene, self: Fighter) {
    [this.appraiser, this.scene, this.self] = [appraiser, scene, self];
    this.bent = BENTS[self.temperament ?? "soldier"];
    const fighting = scene.fighters.filter((other) => other.id !== self.id && isFighting(other));
    this.foes = fighting.filter((other) => areFoes(self, other) && other.side !== NEUTRAL);
    this.friends = fighting.filter((other) => !areFoes(self, other));
    const care = this.bent.caution * Math.min(1, PATIENT_ROUNDS / Math.max(1, scene.round)) ** 2;
    this.harmCost = (care * this.worthOf(self)) / Math.max(LEAST_HEALTH, healthShare(scene, self));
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

  #pressOn(target: Fighter): Press {
    let press = this.#presses.get(target);
    if (press) return press;
    const { scene, self } = this;
    press = {
      left: attacksLeft(scene, self),
      ownAttacks: this.attacksOf(self),
      theirAttacks: this.attacksOf(target),
      friends: engagedFoes(scene, target).filter(({ id }) => id !== self.id).length,
      foes: engagedFoes(scene, self).length,
    };
    this.#presses.set(target, press);
    return press;
  }

  /** Of all that a move on a menu brings about besides its harm. */
  aftermathValue(move: RatedMove, menu: Menu, target: Fighter): number {
    const { appraiser, harmCost } = this;
    const { openings, hindrance, exposures, taken } = move.trial;
    const press = this.#pressOn(target);
    const blow = appraiser.power(menu.self, menu.other);
    const { gained, suffered } = stakesOf(appraiser, move, menu, press);
    // There is little point in hindering someone whom a few more blows will fell.
    const blowsToFell = healthShare(this.scene, target) / (blow * (1 + press.friends) || 1e-9);
    const patience = TRUST * Math.min(1, blowsToFell / LONG_FIGHT);
    const later = (worth: number): number => (worth > 0 ? worth * patience : worth);
    const harmSpared = later(hindrance * this.threatOf(target) - suffered) - exposures * this.threatOf(target) - taken;
    return (later(gained) + openings * TAKEN_UP * blow) * this.rateAgainst(target) + harmSpared * harmCost;
  }

  /** Of a move on a menu, without its cost. `factor` is that of the way that the two stand. */
  valueOf(move: RatedMove, menu: Menu, target: Fighter, factor: number): number {
    const harm = factor * menu.factorOver(move.origin) * this.harmValue(move.trial, target);
    return Math.min(this.worthOf(target), harm) + this.aftermathValue(move, menu, target);
  }
}
