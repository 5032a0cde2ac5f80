/**
 * Keeps every trial that has been made, and says from them what one fighter can do to another.
 *
 * There are too many ways for two fighters to be to try them all. So moves are tried between their base profiles, face
 * to face. What else counts, such as one's stance, the other's fall or a blow from behind, is tried once and alone, as
 * a factor on the harm of a plain strike.
 */
import type { Declaration } from "../../engine/declaration.ts";
import { fighterIn, type Scene } from "../../engine/exchange.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { weaponModesOf } from "../../engine/weapon-modes.ts";
import { cached } from "../../model/cache.ts";
import { isHelpless, type Fighter } from "../../model/fighter.ts";
import { chiefMode, type Weapon } from "../../model/weapon.ts";
import type { Cover } from "../../space/terrain.ts";
import { canStrikeWith, declarationsOf } from "../legal-moves.ts";
import { rankedModesOf } from "../preparation.ts";
import { FACE_TO_FACE, plainFooting, type Footing } from "./footing.ts";
import { OTHER, Profiles, SELF, type Profile } from "./profiles.ts";
import { Pairing, type Trial } from "./trials.ts";

/** The distance at which a missile is tried, when no particular one is meant. */
const BOWSHOT = 6;
const MOST_MODES = 3;
/** Added to both sides of a factor, so that chance does not make much of two figures that are near nothing. */
const DAMPING = 0.004;
/** Past this many pairs of profiles, all is forgotten. That changes no decision, and keeps memory in bounds. */
const MOST_PAIRS = 20_000;

export interface RatedMove {
  readonly declaration: Declaration;
  readonly trial: Trial;
  /** Between whom it was tried. */
  readonly pairing: Pairing;
}

export const hasMissileWeapon = cached((weapons: readonly Weapon[]): boolean =>
  weaponModesOf({ weapons }).some(({ weapon, mode }) => mode.type === "missile" && chiefMode(weapon) === mode),
);

function rated(pairing: Pairing, declaration: Declaration): RatedMove[] {
  const trial = pairing.trialOf(declaration);
  return trial ? [{ declaration, trial, pairing }] : [];
}

/** What one profile can do to another at one distance. Each part is worked out when it is first asked for. */
export class Menu {
  readonly self: Profile;
  readonly other: Profile;
  readonly #appraiser: Appraiser;
  readonly #spaces: number;
  /** The menu of their base profiles, which may be this one. */
  readonly base: Menu;
  readonly #factors = new Map<string, number>();
  #pairing: Pairing | undefined;
  #likely: readonly Declaration[] | undefined;
  #harm: number | undefined;
  #strikes: readonly RatedMove[] | undefined;
  #moves: readonly RatedMove[] | undefined;
  #untried: readonly Declaration[] = [];

  constructor(appraiser: Appraiser, self: Profile, other: Profile, spaces: number) {
    [this.#appraiser, this.self, this.other, this.#spaces] = [appraiser, self, other, spaces];
    this.base = self.base || other.base ? appraiser.menuOf(self.base ?? self, other.base ?? other, spaces) : this;
  }

  get pairing(): Pairing {
    const { profiles, ruleset } = this.#appraiser;
    return (this.#pairing ??= new Pairing(profiles, ruleset, this.self, this.other, plainFooting(this.#spaces)));
  }

  /** The plain strikes that a rule of thumb puts at the top. */
  #likelyStrikes(): readonly Declaration[] {
    if (this.base !== this) return this.base.#likelyStrikes();
    if (this.#likely) return this.#likely;
    const { scene } = this.pairing;
    const [self, other] = [fighterIn(scene, SELF), fighterIn(scene, OTHER)];
    const { melee, missile } = rankedModesOf(self, other);
    return (this.#likely = (this.#spaces > 1 ? [...missile, ...melee] : [...melee, ...missile])
      .filter((each) => canStrikeWith(scene, self, other, each))
      .slice(0, MOST_MODES)
      .map(({ weapon, modeId }) => ({ actor: SELF, target: OTHER, weapon, mode: modeId })));
  }

  #harmOn(footing: Footing): number {
    const [strike] = this.#likelyStrikes();
    if (!strike) return 0;
    return new Pairing(null, this.#appraiser.ruleset, this.self, this.other, footing).trialOf(strike)?.meanDealt ?? 0;
  }

  #estimatedHarm(): number {
    const { self, other, base } = this;
    if (isHelpless(self.fighter)) return 0;
    if (base === this) {
      const [strike] = this.#likelyStrikes();
      return (strike && this.pairing.trialOf(strike)?.meanDealt) ?? 0;
    }
    if (!self.base || !other.base) return this.#harmOn(plainFooting(this.#spaces));
    const factor = (one: Profile, another: Profile): number =>
      this.#appraiser.menuOf(one, another, this.#spaces).factor;
    return Math.max(0, (base.harm + DAMPING) * factor(self, other.base) * factor(self.base, other) - DAMPING);
  }

  /** The share of the other's health that the likeliest plain strike takes, face to face. */
  get harm(): number {
    return (this.#harm ??= this.#estimatedHarm());
  }

  /** What the conditions and effects of the two do to the harm of a strike. */
  get factor(): number {
    return (this.harm + DAMPING) / (this.base.harm + DAMPING);
  }

  /** What the way that they stand does to it. */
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
    if (factor !== undefined) return factor;
    factor = (this.#harmOn({ ...plainFooting(this.#spaces), ...difference }) + DAMPING) / (this.harm + DAMPING);
    this.#factors.set(name, factor);
    return factor;
  }

  /** Plain strikes between the base profiles, the most harmful first. */
  get strikes(): readonly RatedMove[] {
    if (this.base !== this) return this.base.strikes;
    return (this.#strikes ??= this.#likelyStrikes()
      .flatMap((strike) => rated(this.pairing, strike))
      .sort((a, b) => b.trial.meanDealt - a.trial.meanDealt));
  }

  /** Everything worth weighing: the plain strikes, the best of them aimed, throws, and each action in its best mode. */
  get moves(): readonly RatedMove[] {
    return (this.#moves ??= this.base === this ? this.#baseMoves() : this.#movesBeyondBase());
  }

  #baseMoves(): RatedMove[] {
    const { strikes, pairing } = this;
    const rank = ({ weapon, mode }: Declaration): number => {
      const index = strikes.findIndex(
        ({ declaration }) => declaration.weapon?.id === weapon?.id && declaration.mode === mode,
      );
      return index < 0 ? strikes.length : index;
    };
    const { scene } = pairing;
    const all = declarationsOf(scene, fighterIn(scene, SELF), [fighterIn(scene, OTHER)])
      .filter(({ target }) => target !== SELF)
      .sort((a, b) => rank(a) - rank(b));
    const isThrow = (each: Declaration): boolean =>
      rank(each) === strikes.length && this.#spaces > 1 && each.weapon?.modes[each.mode ?? ""]?.type === "missile";
    const moves = all
      .filter(
        (each) =>
          each.action === undefined &&
          (each.aim === undefined ? isThrow(each) : strikes.length > 0 && rank(each) === 0),
      )
      .flatMap((each) => rated(pairing, each));
    const untried: Declaration[] = [];
    for (const declaration of all) {
      const { action } = declaration;
      if (action === undefined || moves.some((move) => move.declaration.action === action)) continue;
      const isFirst = !untried.some((each) => each.action === action);
      const tried = rated(pairing, declaration);
      moves.push(...tried);
      if (isFirst && (tried.length === 0 || declaration.target === null)) untried.push(declaration);
    }
    this.#untried = untried.filter(
      ({ action, target }) => target === null || !moves.some((move) => move.declaration.action === action),
    );
    return [...strikes, ...moves];
  }

  /** What a fighter does for themselves, or cannot do at all without some condition, is tried as they really are. */
  #movesBeyondBase(): RatedMove[] {
    const { self, other, base } = this;
    const shared = base.moves.filter(({ declaration }) => declaration.target !== null);
    const parts = self.base &&
      other.base && [
        this.#appraiser.menuOf(self, other.base, this.#spaces),
        this.#appraiser.menuOf(self.base, other, this.#spaces),
      ];
    if (!parts) return [...shared, ...base.#untried.flatMap((each) => rated(this.pairing, each))];
    const [own, theirs] = parts.map(({ moves }) => moves.slice(shared.length));
    return [...shared, ...(own ?? []), ...(theirs ?? []).filter(({ declaration }) => declaration.target !== null)];
  }
}

export class Appraiser {
  readonly ruleset: Ruleset;
  readonly profiles = new Profiles();
  /** By the numbers of the two profiles, and then by distance. */
  readonly #menus = new Map<Profile, Map<Profile, Menu[]>>();
  pairs = 0;

  constructor(ruleset: Ruleset) {
    this.ruleset = ruleset;
  }

  /** The profiles of two fighters, each as they stand to the other. */
  profilesOf(scene: Scene, self: Fighter, other: Fighter): [Profile, Profile] {
    return [this.profiles.of(scene, self, other.id), this.profiles.of(scene, other, self.id)];
  }

  menuOf(self: Profile, other: Profile, spaces = FACE_TO_FACE.spaces): Menu {
    let byOther = this.#menus.get(self);
    if (!byOther) this.#menus.set(self, (byOther = new Map<Profile, Menu[]>()));
    let menus = byOther.get(other);
    if (!menus) {
      byOther.set(other, (menus = []));
      this.pairs += 1;
    }
    return (menus[spaces] ??= new Menu(this, self, other, spaces));
  }

  /** The share of the other's health that one attack takes, from wherever suits the attacker. */
  power(self: Profile, other: Profile): number {
    return Math.max(this.menuOf(self, other).harm, this.powerFromAfar(self, other));
  }

  powerFromAfar(self: Profile, other: Profile, cover: Cover = "none"): number {
    if (cover === "total" || !hasMissileWeapon(self.fighter.weapons)) return 0;
    const menu = this.menuOf(self, other, BOWSHOT);
    return cover === "none" || menu.harm === 0 ? menu.harm : menu.harm * menu.factorOf({ ...FACE_TO_FACE, cover });
  }
}

const appraisers = new WeakMap<Ruleset, Appraiser>();

/** A trial comes out the same whoever asks for it, so every fight under a ruleset shares them. */
export function appraiserFor(ruleset: Ruleset): Appraiser {
  let appraiser = appraisers.get(ruleset);
  if (!appraiser || appraiser.pairs > MOST_PAIRS) appraisers.set(ruleset, (appraiser = new Appraiser(ruleset)));
  return appraiser;
}
