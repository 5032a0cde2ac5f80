import type { DefenseKind } from "../model/action.ts";
import type { Armor } from "../model/armor.ts";
import type { Spot } from "../model/body.ts";
import { cached } from "../model/cache.ts";
import { fighterWith } from "../model/change.ts";
import { isOut, type Fighter } from "../model/fighter.ts";
import { copyOf, EMPTY } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import {
  impactWith,
  type Impact,
  type Projectile,
  type StrikeMode,
  type Weapon,
  type WeaponMode,
} from "../model/weapon.ts";
import type { Circumstance } from "./circumstances.ts";
import type { Declaration } from "./declaration.ts";
import type { Exchange } from "./exchange.ts";
import type { Modifier } from "./log.ts";
import type { Answer } from "./needs.ts";
import type { Blow, Defense, Verdict } from "./ruleset.ts";
import { situationOf, type Situation } from "./situation.ts";
import { ammunitionFor } from "./weapon-modes.ts";

/** Bonuses are in points on a d20; each ruleset says what these and advantages come to. */
export type TermKind = "advantage" | "bonus" | "impact" | "defenseAdvantage" | "defenseBonus";

interface Term extends Modifier {
  readonly kind: TermKind;
  /** An advantage that makes dice explode more readily, where they explode, rather than making them larger. */
  readonly burst?: boolean;
  /** Impact that was added once the strike had been rolled. */
  readonly late?: boolean;
}

/** A second blow that is judged by the same roll. */
export interface Echo {
  readonly arm: WeaponMode;
  readonly target: string;
  readonly spot?: Spot;
}

/** The defender strikes in the same instant. The worse of the two strikes is weakened, or never lands. */
export interface Clash {
  readonly arm: WeaponMode;
  readonly label: Text;
  readonly advantage: number;
  readonly loser: "weakened" | "stopped";
  /** The defender loses whatever the dice say. */
  readonly forfeit: boolean;
}

/** What the rows of a declaration with several targets have in common. */
export interface Volley {
  readonly targets: readonly string[];
  /** Whether the first row has been paid for. Later rows are not checked or paid for again. */
  isBegun: boolean;
  first: Strike | null;
  /** To the latest question that the first row's steps asked. */
  answer?: string;
  /** The attacker's dice by roll, once a step has said that one roll stands against every target. */
  sharedDice?: Map<string, Answer>;
}

/** Goes before the names of the rolls of a further attack, which is played whole as the first was. */
export const SEQUEL = "next";

export function noDefense(ruleset: string, by: string): Defense {
  return { id: "none", kind: "none", label: say(`Ruleset.${ruleset}.NoDefense`), by, cost: "free", worth: 0 };
}

const halved = cached((armor: readonly Armor[]): readonly Armor[] =>
  armor.map((piece) => {
    const protection = Object.entries(piece.protection).map(([aspect, points]) => [aspect, Math.floor(points / 2)]);
    return copyOf(piece, { protection: Object.fromEntries(protection) as Armor["protection"] });
  }),
);

/** One strike as it takes shape. Actions write its terms, and the ruleset reads them. */
export class Strike {
  readonly exchange: Exchange;
  readonly declaration: Declaration;
  /** Goes before the names of its rolls, to tell them from those of the declared strike. */
  readonly prefix: string;
  targetId: string;
  /** Whether the target had fallen before the strike began. */
  readonly atFallen: boolean;
  weapon: Weapon;
  mode: StrikeMode;
  projectile: Projectile | null;
  situation: Situation;
  defense: Defense;
  readonly terms: Term[];
  /** How many times each circumstance applies, once waivers are taken off. */
  readonly circumstances: Partial<Record<Circumstance, number>>;
  readonly waivers: Record<string, number>;
  /** Kinds of defence that cannot be made, and what bars each. */
  readonly barred: Partial<Record<DefenseKind, Text>>;
  /** Kinds of defence that count for half. */
  readonly halved: DefenseKind[];
  /** What a ruleset's own verbs have noted about it. Replace the record to add to it, since copies share it. */
  marks: Readonly<Record<string, string>>;
  harmShare: number;
  /** The harm is not done: the action's later steps make something else of it. */
  harmless: boolean;
  /** Where an action has made the blow fall, wherever the dice put it. */
  spot: Spot | undefined;
  readonly echoes: Echo[];
  clash: Clash | null;
  verdict: Verdict | null;
  blow: Blow | null;
  volley: Volley | null;

  /** With `original`, it starts as a copy of that strike, and nothing is worked out again. */
  constructor(
    exchange: Exchange,
    declaration: Declaration,
    { weapon, mode }: Pick<WeaponMode, "weapon" | "mode">,
    target: string,
    prefix = "",
    original?: Strike,
  ) {
    this.exchange = exchange;
    this.declaration = declaration;
    this.prefix = prefix;
    this.targetId = target;
    this.weapon = weapon;
    this.mode = mode;
    this.waivers = original ? { ...original.waivers } : {};
    this.atFallen = original ? original.atFallen : isOut(this.target);
    this.projectile = original ? original.projectile : ammunitionFor(this.attacker, mode, declaration.projectile);
    this.situation = original?.situation ?? situationOf(exchange, this.attacker, this.target, declaration.situation);
    this.defense = original?.defense ?? noDefense(exchange.ruleset.id, target);
    this.terms = original ? original.terms.slice() : [];
    this.circumstances = original ? original.circumstances : {};
    this.barred = original ? { ...original.barred } : {};
    this.halved = original ? original.halved.slice() : [];
    this.marks = original ? original.marks : EMPTY;
    this.harmShare = original ? original.harmShare : 1;
    this.harmless = original ? original.harmless : false;
    this.spot = original?.spot;
    this.echoes = original ? original.echoes.slice() : [];
    this.clash = original ? original.clash : null;
    this.verdict = original?.verdict ? { ...original.verdict } : null;
    this.blow = original ? original.blow : null;
    this.volley = original ? original.volley : null;
  }

  get attacker(): Fighter {
    return this.exchange.fighter(this.declaration.actor);
  }

  /** As this strike meets them: with half their armour, if it pierces. */
  get target(): Fighter {
    const target = this.exchange.fighter(this.targetId);
    return this.waivers.halfArmor === undefined ? target : fighterWith(target, { armor: halved(target.armor) });
  }

  /** Whoever makes the defence: the target, unless an ally has stepped in. */
  get defender(): Fighter {
    return this.exchange.fighter(this.defense.by);
  }

  get impact(): Impact {
    return impactWith(this.mode, this.projectile);
  }

  get isMissile(): boolean {
    return this.mode.type === "missile";
  }

  /** Whether it is for a target after the first, of a declaration that has several. */
  get isLaterRow(): boolean {
    return this.volley !== null && this.volley.first?.declaration !== this.declaration;
  }

  /** Whether the GM has corrected the harm to something, so that the blow lands whatever the dice say. */
  get mustLand(): boolean {
    const { damage = 0, statedDamage } = this.declaration;
    return damage > 0 && damage !== statedDamage;
  }

  rollName(name: string): string {
    return this.prefix ? `${this.prefix}-${name}` : name;
  }

  /** Adds the terms of one kind to a sum, each multiplied by `scale` and rounded away from zero. */
  addTerms(parts: Modifier[], kind: TermKind, scale = 1): Modifier[] {
    for (const term of this.terms) if (term.kind === kind) parts.push(scaled(term, scale));
    return parts;
  }

  /** Adds the modifiers that were declared with the strike. */
  addStated(parts: Modifier[]): Modifier[] {
    const { modifiers } = this.declaration;
    if (modifiers) parts.push(...modifiers);
    return parts;
  }

  has(circumstance: Circumstance): boolean {
    return this.circumstances[circumstance] !== undefined;
  }

  waives(rule: string): boolean {
    return this.waivers[rule] !== undefined;
  }
}

export function scaled({ label, value }: Modifier, scale: number): Modifier {
  return { label, value: Math.sign(value) * Math.ceil(Math.abs(value) * scale - 1e-9) };
}
