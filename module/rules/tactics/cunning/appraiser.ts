/** Keeps every trial that has been made, and says from them how dangerous one fighter is to another. */
import type { Declaration } from "../../engine/declaration.ts";
import { fighterIn, type Scene } from "../../engine/exchange.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { weaponModesOf } from "../../engine/weapon-modes.ts";
import { isHelpless, type Fighter } from "../../model/fighter.ts";
import { chiefMode } from "../../model/weapon.ts";
import type { Cover } from "../../space/terrain.ts";
import { canStrikeWith, declarationsOf } from "../legal-moves.ts";
import { rankedModesOf } from "../preparation.ts";
import { OTHER, Profiles, SELF, type Profile } from "./profiles.ts";
import { FACE_TO_FACE, footingOf, Pairing, type Footing, type Trial } from "./trials.ts";

/** The distance at which a missile is tried, when no particular one is meant. */
const BOWSHOT: Footing = { ...FACE_TO_FACE, spaces: 4 };

export interface RatedStrike {
  readonly declaration: Declaration;
  readonly trial: Trial;
}

/** What one profile can do to another on one footing. */
export class Menu {
  readonly pairing: Pairing;
  #strikes: readonly RatedStrike[] | undefined;
  #power: number | undefined;
  #moves: readonly RatedStrike[] | undefined;

  constructor(pairing: Pairing) {
    this.pairing = pairing;
  }

  #rated(declarations: readonly Declaration[]): RatedStrike[] {
    return declarations.flatMap((declaration) => {
      const trial = this.pairing.trialOf(declaration);
      return trial ? { declaration, trial } : [];
    });
  }

  #declarations(): Declaration[] {
    const { scene } = this.pairing;
    return declarationsOf(scene, fighterIn(scene, SELF), [fighterIn(scene, OTHER)]).filter(
      ({ target }) => target !== SELF,
    );
  }

  /** The plain strikes that a rule of thumb puts at the top. */
  #likely(most: number): Declaration[] {
    const { scene } = this.pairing;
    const [self, other] = [fighterIn(scene, SELF), fighterIn(scene, OTHER)];
    const { melee, missile } = rankedModesOf(self, other);
    return [...missile, ...melee]
      .filter((each) => canStrikeWith(scene, self, other, each))
      .slice(0, most)
      .map(({ weapon, modeId }) => ({ actor: SELF, target: OTHER, weapon, mode: modeId }));
  }

  /** Plain strikes, the most harmful first. */
  get strikes(): readonly RatedStrike[] {
    return (this.#strikes ??= this.#rated(this.#likely(MOST_MODES)).sort(
      (a, b) => b.trial.meanDealt - a.trial.meanDealt,
    ));
  }

  /** The share of the other's health that the likeliest plain strike takes. */
  get power(): number {
    return (this.#power ??= this.#rated(this.#likely(1))[0]?.trial.meanDealt ?? 0);
  }

  /** Everything worth weighing: the plain strikes, the best of them aimed, and each action with its best mode. */
  get moves(): readonly RatedStrike[] {
    if (this.#moves) return this.#moves;
    const { strikes } = this;
    const rank = ({ weapon, mode }: Declaration): number => {
      const index = strikes.findIndex(
        ({ declaration }) => declaration.weapon?.id === weapon?.id && declaration.mode === mode,
      );
      return index < 0 ? strikes.length : index;
    };
    const all = this.#declarations().sort((a, b) => rank(a) - rank(b));
    const aimed = all.filter((declaration) => declaration.aim !== undefined && rank(declaration) === 0);
    const actions = new Map<string, RatedStrike>();
    for (const declaration of all) {
      const { action } = declaration;
      const [rated] = action === undefined || actions.has(action) ? [] : this.#rated([declaration]);
      if (rated && action !== undefined) actions.set(action, rated);
    }
    return (this.#moves = [...strikes, ...this.#rated(aimed), ...actions.values()]);
  }
}

const MOST_MODES = 3;

export class Appraiser {
  readonly #ruleset: Ruleset;
  readonly #profiles = new Profiles();
  readonly #menus = new Map<number, Map<string, Menu>>();
  readonly #powers = new Map<number, number>();

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
  }

  /** The profiles of two fighters, each as they stand to the other. */
  profilesOf(scene: Scene, self: Fighter, other: Fighter): [Profile, Profile] {
    return [this.#profiles.of(scene, self, other.id), this.#profiles.of(scene, other, self.id)];
  }

  menuOf(self: Profile, other: Profile, footing: Footing): Menu {
    const { spaces, attackerArc, cover, view, alliesAtTarget, guarded } = footing;
    const [pair, key] = [pairOf(self, other), `${spaces}${attackerArc}${cover}${view}${alliesAtTarget}${guarded}`];
    const menus = this.#menus.get(pair) ?? new Map<string, Menu>();
    this.#menus.set(pair, menus);
    let menu = menus.get(key);
    if (!menu) menus.set(key, (menu = new Menu(new Pairing(this.#profiles, this.#ruleset, self, other, footing))));
    return menu;
  }

  /** For two fighters where they stand. */
  menuFor(scene: Scene, self: Fighter, other: Fighter): Menu {
    return this.menuOf(...this.profilesOf(scene, self, other), footingOf(scene, self, other));
  }

  /** The share of the other's health that one attack takes, from wherever suits the attacker. */
  power(self: Profile, other: Profile): number {
    let power = this.#powers.get(pairOf(self, other));
    if (power !== undefined) return power;
    power = isHelpless(self.fighter)
      ? 0
      : Math.max(this.menuOf(self, other, FACE_TO_FACE).power, this.powerFromAfar(self, other));
    this.#powers.set(pairOf(self, other), power);
    return power;
  }

  powerFromAfar(self: Profile, other: Profile, cover: Cover = "none"): number {
    const shoots = weaponModesOf(self.fighter).some(
      ({ weapon, mode }) => mode.type === "missile" && chiefMode(weapon) === mode,
    );
    return shoots && cover !== "total" ? this.menuOf(self, other, { ...BOWSHOT, cover }).power : 0;
  }
}

function pairOf(self: Profile, other: Profile): number {
  return self.number * 2 ** 24 + other.number;
}
