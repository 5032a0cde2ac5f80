import * as v from "valibot";
import { exposedWeapon, foeOf, isAttacking, selfOf, subjectOf, type ActionUse } from "../engine/action-use.ts";
import { askDirection } from "../engine/displacement.ts";
import { drop, seize, wield } from "../engine/handling.ts";
import { freeHands, heldWeapons, sheathedWeapons } from "../engine/hands.ts";
import { choose, type Flow } from "../engine/needs.ts";
import type { Strike } from "../engine/strike.ts";
import { ATTACKING, verb, verbAt, withSubject, type Verb } from "../engine/verbs-and-facts.ts";
import type { Fighter } from "../model/fighter.ts";
import { DICE_LIMITS } from "../model/formula.ts";
import { wholeNumber } from "../model/input.ts";
import { ASPECTS, clamp } from "../model/terms.ts";
import { say } from "../model/text.ts";
import type { Impact, StrikeMode, Weapon } from "../model/weapon.ts";
import { stepToward } from "../space/grid.ts";
import { amountOf, AmountSchema, flag, number, words } from "./parameters.ts";

const amount = v.optional(AmountSchema);

const ALTERATIONS = {
  type: v.optional(v.picklist(["melee", "thrown"])),
  dice: v.optional(wholeNumber(0, DICE_LIMITS.dice)),
  sides: amount,
  modifier: number,
  aspect: v.optional(v.picklist(ASPECTS)),
  attackModifier: number,
  hands: number,
  /** Feet, in place of the weapon's own length. */
  length: number,
  /** Feet, added. */
  reach: amount,
  range: amount,
  tags: words,
};

type Alteration = v.InferOutput<v.ObjectSchema<typeof ALTERATIONS, undefined>>;

const RETYPED = {
  melee: { type: "melee", skill: "melee", projectile: "", noStrength: false },
  thrown: { type: "missile", skill: "throwing", projectile: "", volley: 2 },
} as const;

/** New dice come without the old ones' modifier. */
function* alteredImpact(use: ActionUse, impact: Impact, { dice, sides, modifier, aspect }: Alteration): Flow<Impact> {
  return {
    dice: dice ?? impact.dice,
    sides: sides === undefined ? impact.sides : clamp(yield* amountOf(use, sides), 1, DICE_LIMITS.sides),
    modifier: modifier ?? (sides === undefined ? impact.modifier : 0),
    aspect: aspect ?? impact.aspect,
  };
}

function* alteredMode(use: ActionUse, { weapon, mode }: Strike, step: Alteration): Flow<StrikeMode> {
  const retyped = step.type && RETYPED[step.type];
  const reachModifier = step.length === undefined ? mode.reachModifier : step.length - weapon.length;
  return {
    ...mode,
    ...(retyped?.type !== mode.type && retyped),
    impact: yield* alteredImpact(use, mode.impact, step),
    attackModifier: step.attackModifier ?? mode.attackModifier,
    minParts: step.hands ?? mode.minParts,
    reachModifier: reachModifier + (yield* amountOf(use, step.reach ?? 0)),
    range: yield* amountOf(use, step.range ?? mode.range),
    tags: step.tags ?? mode.tags,
  };
}

/** A figure entered by hand for a sword's cut says nothing of its pommel, so one that the change bears on is dropped. */
function withoutStaleOverrides({ exchange, attacker, weapon, mode }: Strike, altered: StrikeMode): StrikeMode {
  const { id, stats } = exchange.ruleset;
  const stale = stats.mode.filter(({ derive }) => derive(mode, weapon, attacker) !== derive(altered, weapon, attacker));
  const kept = Object.entries(mode.overrides[id] ?? {}).filter(([key]) => !stale.some((stat) => stat.key === key));
  return { ...altered, overrides: { ...mode.overrides, [id]: Object.fromEntries(kept) } };
}

/** The id of the weapon that a use has drawn, with which its follow-up then strikes. */
export const drawnIn = new WeakMap<ActionUse, string>();

/** Verbs that change what a fighter strikes with, or make it ready. */
export const WEAPON_VERBS: Record<string, Verb> = {
  /** Changes the strike mode for this strike alone. */
  alter: verbAt(ATTACKING, ALTERATIONS, function* (use, step) {
    const { strike } = use;
    if (!strike || !isAttacking(use)) return;
    strike.mode = withoutStaleOverrides(strike, yield* alteredMode(use, strike, step));
    if (!strike.mode.projectile) strike.projectile = null;
  }),

  draw: verb({}, function* (use) {
    const options = sheathedWeapons(selfOf(use)).map(({ id, name }) => ({ id, label: name }));
    const proposal = options[0]?.id;
    if (proposal === undefined) return;
    const prompt = say("Prompt.Draw");
    const id = yield* choose({ kind: "choice", name: "draw", who: use.self, prompt, options, proposal });
    wield(use.exchange, use.self, id);
    drawnIn.set(use, id);
    const item = options.find((option) => option.id === id)?.label ?? id;
    use.exchange.note(use.self, say("Note.Draws", { name: selfOf(use).name, item }));
  }),

  /** One action's worth of loading. */
  reload: verb({}, (use) => {
    const fighter = selfOf(use);
    const weapon = heldWeapons(fighter).find(({ loading }) => loading > 0);
    if (!weapon) return;
    use.exchange.change({ kind: "item", who: fighter.id, item: weapon.id, counter: "loading", by: -1 });
    const left = weapon.loading - 1;
    use.exchange.note(fighter.id, say(left ? "Note.Loading" : "Note.Loaded", { item: weapon.name, left }));
  }),
};

function* fling({ exchange }: ActionUse, by: Fighter, loser: Fighter, weapon: Weapon): Flow {
  if (!by.position || !loser.position) return;
  const prompt = say("Prompt.Fling", { item: weapon.name });
  const away = stepToward(exchange.grid, by.position, loser.position);
  const direction = yield* askDirection(exchange, by.id, prompt, away);
  if (direction) exchange.note(loser.id, say("Note.Flung", { item: weapon.name, direction: direction.label }));
}

export const DISARM_VERBS: Record<string, Verb> = {
  /** With `catch`, the other fighter keeps the weapon if they have a hand free. With `fling`, they say where it lands. */
  disarm: verbAt(withSubject, { catch: flag, fling: flag }, function* (use, step) {
    const { exchange } = use;
    const loser = subjectOf(use, step, "foe");
    const weapon = loser && exposedWeapon(use, loser);
    if (!loser || !weapon) return;
    const other = loser.id === use.self ? foeOf(use) : selfOf(use);
    exchange.deeds.push({ verb: "disarm", who: loser.id, amount: 1 });
    if (step.catch && other && freeHands(exchange, other).length > 0)
      return seize(exchange, other.id, loser.id, weapon);
    drop(exchange, loser.id, weapon);
    if (step.fling && other) yield* fling(use, other, loser, weapon);
  }),
};
