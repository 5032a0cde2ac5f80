/**
 * What one profile can do to another at one distance.
 *
 * There are too many ways for two fighters to be to try them all. So moves are tried between their base profiles, face
 * to face. What else counts, such as one's stance, the other's fall or a blow from behind, is tried once and alone, as
 * a factor on the harm of a plain strike.
 */
import type { Declaration } from "../../engine/declaration.ts";
import { fighterIn } from "../../engine/exchange.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { Timing } from "../../model/action.ts";
import { isHelpless } from "../../model/fighter.ts";
import { NONE } from "../../model/terms.ts";
import { chiefMode } from "../../model/weapon.ts";
import { canStrikeWith, declarationsOf } from "../legal-moves.ts";
import { rankedModesOf } from "../preparation.ts";
import { plainFooting, type Footing } from "./footing.ts";
import { OTHER, SELF, type Profile, type Profiles } from "./profiles.ts";
import { Pairing, type Trial } from "./trials.ts";

const MOST_MODES = 3;
/** Added to both sides of a factor, so that chance does not make much of two figures that are near nothing. */
const DAMPING = 0.01;
/** Factors multiply, but nothing makes a blow more than sure to land. */
const LARGEST_FACTOR = 4;

export interface RatedMove {
  readonly declaration: Declaration;
  readonly trial: Trial;
  /** The menu on which it was tried. */
  readonly origin: Menu;
}

/** Where menus are kept, so that each is made once. */
export interface MenuStore {
  readonly ruleset: Ruleset;
  readonly profiles: Profiles;
  menuOf(self: Profile, other: Profile, spaces: number): Menu;
}

function ratio(harm: number, usual: number): number {
  return Math.min(LARGEST_FACTOR, (harm + DAMPING) / (usual + DAMPING));
}

const ATTACKERS_TIMINGS: readonly (Timing | undefined)[] = ["attack", "rolled", "afterAttack"];

/** An effect that only shapes its bearer's own attacks need not be tried against those of others. */
function bearsOnDefense({ fighter }: Profile): boolean {
  const [effect] = Object.values(fighter.state.effects);
  return !effect?.steps.every(({ at }) => ATTACKERS_TIMINGS.includes(at));
}

/** Each part is worked out when it is first asked for. */
export class Menu {
  readonly self: Profile;
  readonly other: Profile;
  readonly spaces: number;
  /** The menus of their base profiles, and of those with their ties. Either may be this one. */
  readonly base: Menu;
  readonly #tied: Menu;
  /** One for each of their conditions and effects. */
  readonly #parts: readonly Menu[];
  readonly #store: MenuStore;
  readonly #factors = new Map<string, number>();
  #pairing: Pairing | undefined;
  #likely: readonly Declaration[] | undefined;
  #harm: number | undefined;
  #strikes: readonly RatedMove[] | undefined;
  #moves: readonly RatedMove[] | undefined;
  #unlocked: readonly RatedMove[] | undefined;
  /** Actions that the rules refused between the base profiles. */
  #locked: readonly Declaration[] = NONE;

  constructor(store: MenuStore, self: Profile, other: Profile, spaces: number) {
    [this.#store, this.self, this.other, this.spaces] = [store, self, other, spaces];
    const menuOf = (one: Profile, another: Profile): Menu =>
      one === self && another === other ? this : store.menuOf(one, another, spaces);
    this.base = menuOf(self.base, other.base);
    this.#tied = menuOf(self.tied, other.tied);
    this.#parts = [
      ...self.parts.map((part) => menuOf(part, other.base)),
      ...other.parts.filter(bearsOnDefense).map((part) => menuOf(self.base, part)),
    ];
  }

  get pairing(): Pairing {
    const { profiles, ruleset } = this.#store;
    return (this.#pairing ??= new Pairing(profiles, ruleset, this.self, this.other, plainFooting(this.spaces)));
  }

  /** None if the rules refuse it. */
  rated(declaration: Declaration): RatedMove[] {
    const trial = this.pairing.trialOf(declaration);
    return trial ? [{ declaration, trial, origin: this }] : [];
  }

  /** The plain strikes that a rule of thumb puts at the top. */
  #likelyStrikes(): readonly Declaration[] {
    if (this.#tied !== this) return this.#tied.#likelyStrikes();
    if (this.#likely) return this.#likely;
    const { scene } = this.pairing;
    const [self, other] = [fighterIn(scene, SELF), fighterIn(scene, OTHER)];
    const { melee, missile } = rankedModesOf(self, other);
    const armed = melee.filter(({ weapon, mode }) => !weapon.limb && chiefMode(weapon)?.type === mode.type);
    const near = missile.length > 0 ? [...armed, ...missile] : melee;
    const modes = (this.spaces > 1 ? [...missile, ...melee] : near)
      .filter((each) => canStrikeWith(scene, self, other, each))
      .slice(0, MOST_MODES);
    return (this.#likely = modes
      .filter(({ weapon }) => !weapon.limb || modes[0]?.weapon.limb)
      .map(({ weapon, modeId }) => ({ actor: SELF, target: OTHER, weapon, mode: modeId })));
  }

  #harmOn(pairing: Pairing): number {
    for (const strike of this.#likelyStrikes()) {
      const trial = pairing.trialOf(strike);
      if (trial) return trial.meanDealt;
    }
    return 0;
  }

  #harmWith(difference: Partial<Footing>): number {
    if (this.#likelyStrikes().length === 0) return 0;
    const footing = { ...plainFooting(this.spaces), ...difference };
    return this.#harmOn(new Pairing(null, this.#store.ruleset, this.self, this.other, footing));
  }

  #estimatedHarm(): number {
    if (isHelpless(this.self.fighter)) return 0;
    if (this.#tied === this) return this.#harmOn(this.pairing);
    if (this.#parts.includes(this)) return this.#harmWith({});
    const factor = this.#parts.reduce((product, part) => product * part.factorOver(this.base), 1);
    return Math.min(1, this.#tied.harm * Math.min(LARGEST_FACTOR, factor));
  }

  /** The share of the other's health that the likeliest plain strike takes, face to face. */
  get harm(): number {
    return (this.#harm ??= this.#estimatedHarm());
  }

  /** How many times the harm that a move did on another menu it would do on this one. */
  factorOver(origin: Menu): number {
    return origin === this ? 1 : ratio(this.harm, origin.harm);
  }

  /** What the way that they stand does to the harm of a strike. */
  factorOf({ attackerArc, cover, view, alliesAtTarget, guarded }: Footing): number {
    const { base } = this;
    let factor = 1;
    if (attackerArc !== "front" || !guarded)
      factor *= base.#factorOf(guarded ? attackerArc : `${attackerArc} open`, { attackerArc, guarded });
    if (alliesAtTarget > 0) factor *= base.#factorOf(String(alliesAtTarget), { alliesAtTarget });
    if (cover !== "none") factor *= base.#factorOf(`${cover} cover`, { cover });
    if (view !== "clear") factor *= base.#factorOf(`${view} view`, { view });
    return factor;
  }

  #factorOf(name: string, difference: Partial<Footing>): number {
    let factor = this.#factors.get(name);
    if (factor === undefined) this.#factors.set(name, (factor = ratio(this.#harmWith(difference), this.harm)));
    return factor;
  }

  /** Plain strikes, the most harmful first. */
  get strikes(): readonly RatedMove[] {
    if (this.#tied !== this) return this.#tied.strikes;
    return (this.#strikes ??= this.#likelyStrikes()
      .flatMap((strike) => this.rated(strike))
      .sort((a, b) => b.trial.meanDealt - a.trial.meanDealt));
  }

  /** Everything worth weighing: the plain strikes, the best of them aimed, throws, and each action in its best mode. */
  get moves(): readonly RatedMove[] {
    if (this.#moves) return this.#moves;
    const { base, strikes } = this;
    if (base === this) return (this.#moves = this.#baseMoves());
    const shared = base.moves.slice(base.strikes.length);
    const unlocked = [this.#tied, ...this.#parts].flatMap((menu) => (menu === base ? [] : menu.#unlockedMoves()));
    return (this.#moves = [...strikes, ...shared, ...unlocked]);
  }

  /** What takes a hold or a condition to do, such as a choke, or standing up. */
  #unlockedMoves(): readonly RatedMove[] {
    return (this.#unlocked ??= this.base.#locked.flatMap((each) => this.rated(each)));
  }

  #baseMoves(): RatedMove[] {
    const { strikes } = this;
    const { scene } = this.pairing;
    const rank = ({ weapon, mode }: Declaration): number => {
      const index = strikes.findIndex(
        ({ declaration }) => declaration.weapon?.id === weapon?.id && declaration.mode === mode,
      );
      return index < 0 ? strikes.length : index;
    };
    const all = declarationsOf(scene, fighterIn(scene, SELF), [fighterIn(scene, OTHER)])
      .filter(({ target, weapon, mode = "" }) => target !== SELF && !weapon?.modes[mode]?.area)
      .sort((a, b) => rank(a) - rank(b));
    const isThrow = (each: Declaration): boolean =>
      rank(each) === strikes.length && this.spaces > 1 && each.weapon?.modes[each.mode ?? ""]?.type === "missile";
    const isWorthTrying = (each: Declaration): boolean =>
      each.aim === undefined ? isThrow(each) : strikes.length > 0 && rank(each) === 0;
    const moves = all.flatMap((each) => (each.action === undefined && isWorthTrying(each) ? this.rated(each) : []));
    const locked = new Map<string, Declaration>();
    for (const declaration of all) {
      const { action } = declaration;
      if (action === undefined || moves.some((move) => move.declaration.action === action)) continue;
      if (!locked.has(action)) locked.set(action, declaration);
      const [tried] = this.rated(declaration);
      if (!tried) continue;
      moves.push(tried);
      locked.delete(action);
    }
    this.#locked = [...locked.values()];
    return [...strikes, ...moves];
  }
}
