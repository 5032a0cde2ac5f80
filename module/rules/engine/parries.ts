/** Which item parries: what tells one item's parry from another's, and which of them is the best. */
import type { Action, Clause, Guarded, Step, Trigger } from "../model/action.ts";
import { cached } from "../model/cache.ts";
import { copyOf, WEAPON_SIZES } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import { matchesTags, meanImpact, type WeaponMode } from "../model/weapon.ts";
import { isOffHand } from "./hands.ts";
import { actionsTriggeredBy } from "./known-actions.ts";
import type { Defense } from "./ruleset.ts";
import type { Strike } from "./strike.ts";

/** The keys in a strike's `marks` under which steps leave what waits for the parrying item to be known. */
const HALVED_TAGS = "halvesParryWith";
const SIZE_TO_MEET = "sizeToParry";

/** Has a parry count for half if its item has one of the tags. */
export function halveParryWith(strike: Strike, tags: readonly string[]): void {
  strike.marks = { ...strike.marks, [HALVED_TAGS]: [strike.marks[HALVED_TAGS] ?? [], tags].flat().join() };
}

/** Has a strike be parried as one weapon that is a size larger than it and than the `other` that strikes with it. */
export function enlargeAgainstParry(strike: Strike, other: WeaponMode): void {
  const size = 1 + Math.max(WEAPON_SIZES.indexOf(strike.weapon.size), WEAPON_SIZES.indexOf(other.weapon.size));
  strike.marks = { ...strike.marks, [SIZE_TO_MEET]: String(size) };
}

function isHalved({ marks }: Strike, arm: WeaponMode | undefined): boolean {
  const tags = marks[HALVED_TAGS];
  return tags !== undefined && arm !== undefined && matchesTags(arm.weapon, arm.mode, tags.split(","));
}

/** The sizes by which the parrying item falls short. A cloak or the like is of the smallest. */
function sizesShort({ marks }: Strike, arm: WeaponMode | undefined): number {
  return Math.max(0, Number(marks[SIZE_TO_MEET] ?? 0) - WEAPON_SIZES.indexOf(arm?.weapon.size ?? "light"));
}

/** Lays on the defence that has been made whatever its item suffers. Each size short is a point on a d20. */
export function hinderParry(strike: Strike): void {
  const { kind, arm } = strike.defense;
  if (kind !== "parry") return;
  if (isHalved(strike, arm)) strike.halved.push("parry");
  const short = sizesShort(strike, arm);
  if (short) strike.terms.push({ kind: "defenseBonus", label: say("Modifier.Outsized"), value: -short });
}

function stepsWithin({ steps }: Action | Step): readonly Step[] {
  return Array.isArray(steps) ? (steps as readonly Step[]) : [];
}

/** The actions and steps, however deep, whose requirements ask what the defence was made with. */
const askingAboutItem: (list: readonly (Action | Step)[]) => readonly Guarded[] = cached((list) =>
  list.flatMap((each) => {
    const asks = each.when?.defendedWith !== undefined || each.unless?.defendedWith !== undefined;
    return [...(asks ? [each] : []), ...askingAboutItem(stepsWithin(each))];
  }),
);

const tagsNamedIn = cached((clause: Clause) =>
  clause.defendedWith === undefined ? null : [clause.defendedWith].flat().map(String),
);

function suits({ weapon, mode }: WeaponMode, { when, unless }: Guarded): boolean {
  const [wanted, barred] = [when && tagsNamedIn(when), unless && tagsNamedIn(unless)];
  return (!wanted || matchesTags(weapon, mode, wanted)) && !(barred && matchesTags(weapon, mode, barred));
}

function questionsOf({ exchange }: Strike, who: string, triggers: readonly Trigger[]): Guarded[] {
  const fighter = exchange.fighter(who);
  const found: Guarded[] = [];
  for (const trigger of triggers)
    found.push(...askingAboutItem(actionsTriggeredBy(exchange.ruleset, fighter, trigger)));
  for (const { steps } of Object.values(fighter.state.effects)) found.push(...askingAboutItem(steps));
  return found;
}

/** Whether a reaction binds the item that parried, or strikes with the other one. */
function tiesUpItem(action: Action | undefined): boolean {
  return action?.steps.some((step) => step.otherWeapon || (step.do === "relate" && step.kind === "bind")) ?? false;
}

interface RatedParry {
  readonly parry: Defense;
  readonly arm: WeaponMode;
  /** What makes it the better choice, the weightiest first. */
  readonly merits: readonly number[];
  /** Whether it suits each requirement that asks about it. */
  readonly answers: readonly boolean[];
  /** The item, where it matters which one is used. */
  readonly item: string;
}

function rated(strike: Strike, parry: Defense, arm: WeaponMode, own: Guarded[], others: Guarded[]): RatedParry {
  const { ruleset } = strike.exchange;
  const tiedUp = tiesUpItem(parry.action);
  const answers = own.map((asker) => suits(arm, asker));
  const merits = [
    Number(parry.cost === "free"),
    Number(!isHalved(strike, arm)),
    (ruleset.rateParry?.(strike, parry, arm) ?? 0) - sizesShort(strike, arm),
    answers.filter(Boolean).length,
    tiedUp ? -meanImpact(arm.mode.impact) : 0,
  ];
  for (const asker of others) answers.push(suits(arm, asker));
  const item = tiedUp || ruleset.risksParryingItem ? arm.weapon.id : "";
  return { parry, arm, merits, answers, item };
}

function comesToSame(a: RatedParry, b: RatedParry): boolean {
  return a.item === b.item && byMerit(a, b) === 0 && a.answers.every((answer, index) => answer === b.answers[index]);
}

function byMerit(a: RatedParry, b: RatedParry): number {
  return a.merits.reduce((lead, merit, index) => lead || (b.merits[index] ?? 0) - merit, 0);
}

function labelAmong(strike: Strike, { parry, arm: { weapon } }: RatedParry, all: readonly RatedParry[]): Text {
  const { label, by } = parry;
  const namesItem = typeof label === "object" && label.data?.weapon !== undefined;
  const named = namesItem ? label : say("Defense.With", { defense: label, weapon: weapon.name });
  const hasTwin = all.some(({ arm }) => arm.weapon !== weapon && arm.weapon.name === weapon.name);
  return hasTwin && isOffHand(strike.exchange.fighter(by), weapon.id)
    ? say("Defense.OffHand", { defense: named })
    : named;
}

/**
 * Of one defence as each item would make it, those worth a choice: the best under the defence's own id, and then each
 * that differs as `id:item`. One that is blocked is shown only if all are.
 */
export function distinctParries(strike: Strike, family: readonly Defense[]): readonly Defense[] {
  const open = family.filter(({ blocked }) => !blocked);
  const [first] = open;
  if (!first || open.length === 1) return (first ? open : family).slice(0, 1);
  const { by, action } = first;
  const own = by === strike.targetId ? questionsOf(strike, by, ["afterAttacked", "passive"]) : [];
  if (action) own.push(...askingAboutItem(action.steps));
  const others = questionsOf(strike, strike.declaration.actor, ["attack", "afterAttack", "passive"]);
  const all: RatedParry[] = [];
  for (const parry of open) if (parry.arm) all.push(rated(strike, parry, parry.arm, own, others));
  const distinct = all.sort(byMerit).filter((each) => all.find((other) => comesToSame(each, other)) === each);
  const best = distinct[0]?.parry ?? first;
  if (distinct.length < 2) return [best];
  return distinct.map((each) =>
    copyOf(each.parry, {
      id: each.parry === best ? best.id : `${best.id}:${each.arm.weapon.id}`,
      label: labelAmong(strike, each, distinct),
      worth: Math.min(each.parry.worth, best.worth),
    }),
  );
}
