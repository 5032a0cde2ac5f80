/** Keeps every trial that has been made, and says from them what one fighter can do to another. */
import type { Scene } from "../../engine/exchange.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { weaponModesOf } from "../../engine/weapon-modes.ts";
import { cached } from "../../model/cache.ts";
import type { Fighter } from "../../model/fighter.ts";
import { chiefMode, type Weapon } from "../../model/weapon.ts";
import type { Cover } from "../../space/terrain.ts";
import { FACE_TO_FACE } from "./footing.ts";
import { Menu, type MenuStore } from "./menu.ts";
import { Profiles, type Profile } from "./profiles.ts";

/** The distance at which a missile is tried, when no particular one is meant. */
const BOWSHOT = 6;
/** Past this many pairs of profiles, all is forgotten. That changes no decision, and keeps memory in bounds. */
const MOST_PAIRS = 50_000;

const hasMissileWeapon = cached((weapons: readonly Weapon[]): boolean =>
  weaponModesOf({ weapons }).some(({ weapon, mode }) => mode.type === "missile" && chiefMode(weapon) === mode),
);

export class Appraiser implements MenuStore {
  readonly ruleset: Ruleset;
  readonly profiles = new Profiles();
  /** By the two profiles, and then by distance. */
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
