/** Where a fighter would best stand: what they could do from each place, and what could be done to them there. */
import { paceOf, payForSpaces, walkerOf } from "../../engine/budget.ts";
import { isFreeFor } from "../../engine/displacement.ts";
import { Exchange, type Scene } from "../../engine/exchange.ts";
import { groundFor } from "../../engine/movement.ts";
import { total } from "../../engine/needs.ts";
import { strikeObstacle, threatOf, weaponModesOf } from "../../engine/weapon-modes.ts";
import { fighterWith } from "../../model/change.ts";
import { isHelpless, type Fighter, type Position } from "../../model/fighter.ts";
import { chiefMode } from "../../model/weapon.ts";
import { hasLineOfAttack, spaceIn } from "../../space/battlefield.ts";
import { stepsOn, wayTo, type Reached } from "../../space/paths.ts";
import { rangeOf } from "../legal-moves.ts";
import { walk } from "../moves.ts";
import { passableFor } from "../walking.ts";
import type { RatedMove } from "./menu.ts";
import type { Outlook } from "./outlook.ts";
import { footingOf, type Footing } from "./footing.ts";
import { attacksLeft } from "./measures.ts";

/** A place that can be walked to, and what it has to offer. */
export interface Prospect {
  readonly way: Reached;
  /** The best plain strike from there. `harm` is the share of the target's health that it takes, on that footing. */
  readonly attack: (RatedMove & { readonly target: Fighter; readonly footing: Footing; readonly harm: number }) | null;
  /** How many attacks could still be paid for after the walk. */
  readonly attacks: number;
  /** Shares of the fighter's health: to expect from foes before the next turn, and from reactions to the walk. */
  readonly exposure: number;
  readonly provoked: number;
  /** What the attacks are worth, less what the harm costs. */
  readonly value: number;
}

/** Of the harm that foes could do to one fighter, the share that their side is spared if they stand elsewhere. */
const SPARED = 0.15;
const SPARED_ALONE = 0.5;
/** What a place offers for the next turn counts for this share, since the foes move too. */
const NEXT_TURN = 0.3;
/** A blow on the way counts this many times, since it may stop the walk or take the attack that was to follow. */
const PROVOKED = 4;
/** A foe who must first walk up, or who shoots, has others to choose from. */
const FROM_AFAR = 0.4;
/** So that of two places that are otherwise alike, the nearer is taken. */
const COST_OF_A_FOOT = 1e-5;

function walked(scene: Scene, fighter: Fighter, spaces: number): Fighter {
  const trial = new Exchange(scene);
  const walker = walkerOf(scene, fighter);
  payForSpaces(trial, walker.id, spaces * paceOf(scene, walker));
  return trial.fighter(fighter.id);
}

export class Surveyor {
  readonly #outlook: Outlook;
  /** The scene without the fighter, who would otherwise stand in the way of their own shot from elsewhere. */
  readonly #vacated: Scene;
  readonly #reaches: ReadonlyMap<Fighter, number>;
  readonly #attacksAfter = new Map<number, number>();
  /** Feet within which this fighter can strike, and whether that is by shooting. */
  readonly range: number;
  readonly shoots: boolean;

  constructor(outlook: Outlook) {
    const { scene, self, foes } = outlook;
    this.#outlook = outlook;
    this.#vacated = { ...scene, fighters: scene.fighters.filter(({ id }) => id !== self.id) };
    this.#reaches = new Map(foes.map((foe) => [foe, threatOf(scene, foe)]));
    const shots = weaponModesOf(self).filter(
      ({ weapon, mode }) =>
        mode.type === "missile" && chiefMode(weapon) === mode && !strikeObstacle(scene, self, weapon, mode),
    );
    this.shoots = shots.length > 0;
    this.range = Math.max(threatOf(scene, self), ...shots.map((shot) => rangeOf(scene, self, shot, 3)));
  }

  /** The share of the spaces round a place that a foe could walk into, which is small in a doorway. */
  #openness(place: Position): number {
    const { scene } = this.#outlook;
    const space = spaceIn(scene);
    if (space.isOpen) return 1;
    const exits = space.exitsFrom(place);
    return stepsOn(scene.grid).filter((_step, index) => exits & (1 << index)).length / stepsOn(scene.grid).length;
  }

  exposureAt(place: Position): number {
    const outlook = this.#outlook;
    const { scene, self, appraiser } = outlook;
    const space = spaceIn(scene);
    const openness = this.#openness(place);
    let exposure = 0;
    for (const [foe, reach] of this.#reaches) {
      const there = foe.position;
      if (!there || isHelpless(foe)) continue;
      const feet = space.distance(there, place);
      const cover = scene.ruleset.strikesPassWalls || space.isOpen ? "none" : space.cover(there, place);
      const canClose = feet <= reach + scene.ruleset.speed(foe) * scene.grid.space && cover !== "total";
      const shot = appraiser.powerFromAfar(...appraiser.profilesOf(scene, foe, self), cover);
      const blow = space.reaches(there, place, reach) ? 1 : canClose ? FROM_AFAR * openness : 0;
      exposure += Math.max(blow * outlook.threatOf(foe), FROM_AFAR * shot) * outlook.attacksOf(foe);
    }
    return exposure;
  }

  /** The walk is played through the rules, to see who would be offered a blow. */
  provokedBy(way: Reached): number {
    const { scene, self } = this.#outlook;
    if (!way.previous) return 0;
    const trial = new Exchange(scene);
    walk(trial, self.id, wayTo(way));
    const attackers = new Set(trial.offers.flatMap(({ declaration }) => (declaration.weapon ? declaration.actor : [])));
    return total(this.#outlook.foes.filter(({ id }) => attackers.has(id)).map((foe) => this.#outlook.threatOf(foe)));
  }

  #attacksAt({ feet }: Reached): number {
    const { scene, self } = this.#outlook;
    const spaces = Math.round(feet / scene.grid.space);
    let attacks = this.#attacksAfter.get(spaces);
    if (attacks === undefined)
      this.#attacksAfter.set(
        spaces,
        (attacks = Math.max(0, Math.floor(attacksLeft(scene, spaces ? walked(scene, self, spaces) : self)))),
      );
    return attacks;
  }

  targetsFrom(place: Position): Fighter[] {
    const { scene, foes } = this.#outlook;
    return foes.filter(({ position }) => position && hasLineOfAttack(scene, place, position, this.range, this.shoots));
  }

  /** What reactions the walk provokes is left at nothing, since it is dear to find out. */
  prospectAt(way: Reached): Prospect {
    const outlook = this.#outlook;
    const { scene, self } = outlook;
    const attacks = this.#attacksAt(way);
    const there = way.previous ? fighterWith(self, { position: way.place }) : self;
    let [attack, best]: [Prospect["attack"], number] = [null, 0];
    for (const target of this.targetsFrom(way.place)) {
      const footing = footingOf(way.previous ? this.#vacated : scene, there, target);
      const menu = outlook.menuAgainst(target, footing.spaces);
      const [strike] = menu.strikes;
      if (!strike) continue;
      const factor = menu.factorOver(strike.origin) * menu.factorOf(footing);
      const value = outlook.harmValue(strike.trial, target) * factor;
      if (value > best) [attack, best] = [{ ...strike, target, footing, harm: strike.trial.meanDealt * factor }, value];
    }
    const exposure = this.exposureAt(way.place);
    const value =
      (attacks + NEXT_TURN * outlook.attacksOf(self)) * best -
      (outlook.friends.length > 0 ? SPARED : SPARED_ALONE) * exposure * outlook.harmCost -
      way.feet * COST_OF_A_FOOT;
    return { way, attack, attacks, exposure, provoked: 0, value };
  }

  /** A place as it looks to someone who only wants to be safe. */
  refugeAt(way: Reached): Prospect {
    const exposure = this.exposureAt(way.place);
    const value = -exposure * this.#outlook.harmCost - way.feet * COST_OF_A_FOOT;
    return { way, attack: null, attacks: 0, exposure, provoked: 0, value };
  }

  get hasTarget(): boolean {
    const { position } = this.#outlook.self;
    return !position || this.targetsFrom(position).length > 0;
  }

  withProvocation(prospect: Prospect): Prospect {
    const provoked = this.provokedBy(prospect.way);
    return { ...prospect, provoked, value: prospect.value - PROVOKED * provoked * this.#outlook.harmCost };
  }

  /** Every free place that the fighter can walk to in one move, beginning with the one where they stand. */
  ways(feet: number): Reached[] {
    const { scene, self } = this.#outlook;
    if (!self.position) return [];
    const reached = groundFor(scene, self).moveRange(self.position, feet, passableFor(scene, self));
    return reached.filter(({ place, previous }) => !previous || isFreeFor(scene, self, place));
  }
}
