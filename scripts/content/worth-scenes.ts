/** For each shipped action, a duel that suits it, or else the reason why a duel cannot weigh it. */
import type { Step } from "../../module/rules/model/action.ts";

/** Shipped items by slug. `hold` is what is in the right hand and the left. */
export interface Kit {
  readonly hold?: readonly string[];
  readonly items?: readonly string[];
  readonly attributes?: Readonly<Record<string, number>>;
}

export type Square = readonly [column: number, row: number];

export interface WorthScene extends Kit {
  /** The foe's kit, where it is not the same. */
  readonly foe?: Kit;
  /** Spaces between the two, if they are not side by side. */
  readonly apart?: number;
  /** Two against two, so that time won from a foe is time for an ally to strike. The second pair stands beside the first. */
  readonly paired?: true;
  /** The ally's kit and square, where they are not like the fighter's. */
  readonly ally?: Kit & { readonly at?: Square };
  /** The fighter waits for the foe to come, and never walks. */
  readonly waits?: true;
  /** Steps that the fighter has played on the foe before the duel begins. */
  readonly start?: readonly Step[];
  /** It is used at most once in so many rounds, with plain attacks between. */
  readonly every?: number;
  /** Both fighters keep a reaction in hand and always defend, even where that costs them an attack. */
  readonly wary?: true;
  /** The action is only known, for the sake of what it always does. */
  readonly passive?: true;
  /** The answer to the action's question, if it is not the first. */
  readonly answer?: string;
  /** Actions that the fighter uses whenever they can, with or without the one that is weighed. */
  readonly uses?: readonly string[];
  /** Actions that the foe uses whenever they can. */
  readonly foeUses?: readonly string[];
}

const SWORD = { hold: ["broadsword"], items: ["quilted-coat"] };
const RAPIER = { ...SWORD, hold: ["rapier"] };
const PAIR = { ...SWORD, hold: ["shortsword", "parrying-dagger"] };
const SPEAR = { ...SWORD, hold: ["spear", "spear"] };
const GREAT_SWORD = { ...SWORD, hold: ["two-handed-sword", "two-handed-sword"] };
const SHIELD = { ...SWORD, hold: ["broadsword", "round-shield"] };
const FISTS = { items: ["punch", "punching"] };
const FEET = { items: ["punch", "kick", "punching", "kicking"] };
const BOW = { hold: ["shortbow", "shortbow"], items: ["arrow"], apart: 8 };
const MAIL = { items: ["mail-hauberk", "mail-coif", "mail-chausses"] };
const CLOSE = { start: [{ do: "relate", kind: "close" }] };
const HELD = { start: [{ do: "relate", kind: "grapple", stage: "held" }] };
const IN_CONTROL = { start: [{ do: "relate", kind: "grapple", stage: "controlled", control: "self" }] };
const PINNING = { start: [{ do: "relate", kind: "grapple", stage: "pinned", control: "self" }] };

const MOUNTED = { start: [{ do: "afflict", on: "self", condition: "mounted" }] } as const;
const NET = { ...SWORD, hold: ["broadsword", "net"] };

const PAIRED = { paired: true } as const;
const ONCE = { every: Infinity };
const WARY = { wary: true } as const;

/** Several slugs, parted by spaces, share a scene. */
const SCENES: Readonly<Record<string, WorthScene>> = {
  "ember-edge thunder-knell leeching-strike heavy-blow stable striking ochs": SWORD,
  "weapon-specialization": { ...SWORD, ...MAIL },
  "called-shot disarming-strike": { ...SWORD, ...ONCE },
  "weapon-trip sweep dirty-tricks rally curse": { ...SWORD, ...PAIRED, ...ONCE },
  "all-out-attack": { ...SWORD, ...MAIL },
  feint: { ...SWORD, ...MAIL, every: 1 },
  "weapon-parry disarm roll-with-blow counterattack": { ...SWORD, ...WARY },
  "all-out-defense deflect": { ...SWORD, ...PAIRED, ...WARY, ...ONCE },
  "intercept reap": { ...SWORD, ...PAIRED },
  "take-defensive-stance": { ...SWORD, ...ONCE },
  riposte: { ...RAPIER, ...WARY },
  beat: { ...RAPIER, ...WARY, ...ONCE },
  fleche: { ...RAPIER, ...WARY, apart: 3 },
  "floor-lunge": { ...RAPIER, ...ONCE, apart: 2 },
  charge: { ...SWORD, apart: 5 },
  "set-spear": { ...SPEAR, apart: 5, waits: true },
  alber: { ...SWORD, apart: 5, waits: true },
  "rushing-attack": { ...SWORD, ...ONCE, apart: 3, foe: BOW },
  "weapon-throw": { ...SWORD, items: ["quilted-coat", "falchion", "quickdraw"], ...ONCE, apart: 3, waits: true },
  "stop-hit": { ...SWORD, ...WARY, foeUses: ["press"] },
  "weapon-disengage": { ...RAPIER, ...WARY, every: 3, foeUses: ["beat"] },
  "retain-weapon": { ...SWORD, ...WARY, foeUses: ["disarm"] },
  "cloak-parry": { ...SWORD, ...WARY, items: ["quilted-coat", "cloak"] },
  hook: { ...SWORD, ...ONCE, hold: ["battle-axe"], answer: "disarm" },
  "entangle net-adept": { ...NET, ...PAIRED, ...ONCE },
  "two-weapon-fighting double-slice": PAIR,
  "bind-and-strike": { ...PAIR, ...WARY },
  "shield-bash improved-shield-bash": { hold: ["", "round-shield"] },
  "shield-disarm": { ...SHIELD, ...ONCE, uses: ["shield-bash"] },
  "off-hand-weapon-training": { ...SWORD, hold: ["", "broadsword"] },
  "close-combat-specialist": { ...SWORD, hold: ["shortsword"], ...CLOSE },
  "close-in": { ...SWORD, ...ONCE, hold: ["knife"], foe: SPEAR },
  "pommel-strike": { ...RAPIER, ...MAIL, ...CLOSE },
  "butt-strike": { hold: ["quarterstaff", "quarterstaff"], ...CLOSE },
  "half-sword reverse-half-sword": { ...GREAT_SWORD, ...MAIL, ...CLOSE, ...ONCE },
  "mounted-combat": { ...SWORD, ...MOUNTED },
  "mounted-archery": { ...BOW, ...MOUNTED },
  "fighting-while-seated": { ...SWORD, passive: true, start: [{ do: "afflict", on: "self", condition: "seated" }] },
  quickdraw: { items: ["broadsword", "quilted-coat"], ...ONCE },
  "bow-strike": { hold: ["shortbow", "shortbow"] },
  "careful-shot": { ...BOW, items: ["arrow", "quilted-coat"] },
  "double-shot rapid-shot power-shot": { ...BOW, apart: 4 },
  "far-shot": { ...BOW, apart: 40 },
  "split-shot": { ...BOW, ...PAIRED },
  "precise-shot": { ...BOW, ...PAIRED, apart: 6, foe: SWORD, ally: { ...SWORD, at: [5, 1] } },
  "snap-shot arrow-melee": { ...BOW, items: ["arrow", "shortsword", "quilted-coat"], foe: { hold: ["shortsword"] } },
  "covering-fire": {
    ...BOW,
    ...ONCE,
    ...PAIRED,
    apart: 12,
    items: ["arrow", "shortsword"],
    foe: { hold: ["shortsword"] },
  },
  "deflect-arrows": { ...SWORD, ...WARY, apart: 12, foe: { ...BOW, items: ["arrow", "shortsword"] } },
  reloader: { hold: ["light-crossbow", "light-crossbow"], items: ["bolt"], apart: 8 },
  punching: { items: ["punch"] },
  kicking: { items: ["kick"] },
  "roundhouse-punch": { items: [...FISTS.items, "leather-jerkin"], attributes: { strength: 10 } },
  block: { ...FISTS, ...WARY, foe: { hold: ["knife"] } },
  "bob-and-weave bruising-punch-parry throw": { ...FISTS, ...WARY },
  jab: { ...FISTS, attributes: { strength: 12, dexterity: 16 } },
  "eye-gouging": { ...FISTS, ...CLOSE, every: 2 },
  "face-attack": { ...FISTS, ...CLOSE, ...PAIRED, every: 2, attributes: { strength: 18 } },
  "ear-clap": { ...FISTS, ...CLOSE, ...PAIRED, every: 2 },
  "grapple grab trip-up": { ...FISTS, ...PAIRED, ...ONCE },
  uppercut: { ...FISTS, ...CLOSE, ...WARY, foeUses: ["block"] },
  "head-butt": { items: ["punch", "punching", "headbutt", "steel-helm"], foe: FISTS, ...HELD },
  "axe-kick hook-kick jump-kick": FEET,
  "spin-kick": { items: [...FEET.items, "quilted-coat"] },
  "cat-stance": { ...FEET, ...ONCE, apart: 9, waits: true },
  "bruising-leg-parry leg-grapple": { ...FEET, ...WARY },
  "drop-kick flying-jump-kick tumble-kick": { ...FEET, ...ONCE, apart: 3 },
  "shin-kick": { ...FEET, ...CLOSE },
  "knee-strike": { ...FEET, ...HELD },
  "stamp-kick": { ...FEET, start: [{ do: "afflict", condition: "prone" }] },
  "throw-defense control-throw breakfall": { ...FISTS, ...WARY, foeUses: ["throw"] },
  "improved-grapple": { ...FISTS, ...HELD, every: 1, uses: ["take-control", "blood-choke"] },
  "take-control": { ...FISTS, ...HELD, every: 1, uses: ["blood-choke"] },
  slip: { ...SWORD, ...WARY, hold: ["dagger"], foe: SPEAR },
  "pin head-lock blood-choke": { ...FISTS, ...IN_CONTROL },
  "arm-or-wrist-lock": { ...FISTS, ...PINNING, ...ONCE },
  "ground-fighting drag-down": { ...SWORD, every: 2, foeUses: ["sweep"] },
};

/** What an action buys, where that is nothing that shows in a duel on open ground. */
const UNWEIGHED: Readonly<Record<string, string>> = {
  time: "delay ready",
  ground: `bull-rush disengage disengaging-flourish hide point-blank-shot press press-back shot-on-the-run stand-still
    steady-hand swap-places trip`,
  "an answer to a foe behind, a foe who is down, or a third fighter":
    "back-kick body-shield command coup-de-grace elbow-strike reverse-parry reverse-stroke",
  "a hold to build on": "corps-a-corps escape hand-clap-bind release-hold soft-parry",
  "a way of standing": `dismount fliessend get-up leave-defensive-stance mount mutable pflug sit stand vom-tag`,
  "the blow that another action or a foe's move gives":
    "covering-shot entry-reprisal reaction-attack readied-blow readied-shot",
  "a choice of gear": "two-weapon-fighting-improved",
  upkeep: "first-aid get-free manifest-spear put-out recover-missiles reload",
};

export const WORTH_SCENES: ReadonlyMap<string, WorthScene> = new Map(
  Object.entries(SCENES).flatMap(([slugs, scene]) => slugs.split(" ").map((slug) => [slug, scene] as const)),
);

export const UNWEIGHED_ACTIONS: readonly string[] = Object.values(UNWEIGHED).flatMap((slugs) => slugs.split(/\s+/));
