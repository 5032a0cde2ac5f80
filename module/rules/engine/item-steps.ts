/** The steps that weapons, ammunition and armour carry, and the charges that some of them spend. */
import type { Step, Timing } from "../model/action.ts";
import type { Armor } from "../model/armor.ts";
import { cached } from "../model/cache.ts";
import type { Fighter } from "../model/fighter.ts";
import { stepsOfQuality } from "../model/qualities.ts";
import { NONE } from "../model/terms.ts";
import { say, type Text } from "../model/text.ts";
import type { Charged, Possession, Weapon } from "../model/weapon.ts";
import type { Exchange } from "./exchange.ts";
import { heldWeapons } from "./hands.ts";
import { lookUp, type Flow } from "./needs.ts";
import type { Strike } from "./strike.ts";

/** Steps, and the item that brings them. */
export interface ItemSteps {
  readonly item: string;
  readonly label: Text;
  readonly steps: readonly Step[];
}

/** The timings at which a weapon's steps are about its own strike. At any other, it need only be in hand. */
const OWN_STRIKE: readonly (Timing | undefined)[] = ["attack", "rolled", "afterAttack"];

/** A dose goes with each hit, whatever comes of it. */
const SPEND_DOSE: Step = { at: "afterAttack", do: "spend", what: "dose", when: { hit: true } };

const withSteps = cached((items: readonly Possession[]) => items.filter(({ steps }) => steps?.length > 0));

const qualitiesOf = cached(({ id, traits }: Weapon): readonly ItemSteps[] =>
  traits.flatMap((trait) => {
    const steps = stepsOfQuality(trait);
    return steps ? { item: id, label: say(`Trait.${trait}`), steps } : [];
  }),
);

function ownSteps({ id, name, steps }: Possession): ItemSteps {
  return { item: id, label: name, steps };
}

/** What the weapon, its mode, its qualities, its coating and the ammunition add to a strike. */
export function stepsOfStrike({ weapon, mode, projectile, attacker }: Strike): readonly ItemSteps[] {
  let found = qualitiesOf(weapon);
  if (weapon.steps?.length) found = [...found, ownSteps(weapon)];
  if (mode.steps?.length) found = [...found, { item: weapon.id, label: weapon.name, steps: mode.steps }];
  if (projectile?.steps?.length) found = [...found, ownSteps(projectile)];
  // The strike has a copy of the weapon as it was declared, and doses may have gone since.
  const coated = weapon.doses ? attacker.weapons.find(({ id, doses }) => id === weapon.id && doses > 0) : undefined;
  if (!coated) return found;
  return [...found, { item: weapon.id, label: coated.coating.name, steps: [...coated.coating.steps, SPEND_DOSE] }];
}

/** What works for as long as it is worn or held. A weapon's steps for its own strike are left out. */
export function stepsOfEquipment(fighter: Fighter): readonly ItemSteps[] {
  const [weapons, armor] = [withSteps(fighter.weapons), withSteps(fighter.armor)];
  if (weapons.length === 0 && armor.length === 0) return NONE;
  const inUse = (weapons as Weapon[]).filter((weapon) => weapon.limb || heldWeapons(fighter).includes(weapon));
  return [
    ...inUse.map((weapon) => ({
      ...ownSteps(weapon),
      steps: weapon.steps.filter(({ at }) => !OWN_STRIKE.includes(at)),
    })),
    ...(armor as Armor[]).filter(({ worn, quantity }) => worn && quantity > 0).map(ownSteps),
  ];
}

/** The steps of a fighter's items that may be due at a timing. */
export function itemStepsAt(fighter: Fighter, timing: Timing, strike?: Strike | null): readonly ItemSteps[] {
  const equipment = stepsOfEquipment(fighter);
  if (strike?.declaration.actor !== fighter.id || !OWN_STRIKE.includes(timing)) return equipment;
  return equipment.length > 0 ? [...stepsOfStrike(strike), ...equipment] : stepsOfStrike(strike);
}

/** A charge is a cost, so that two cards cannot both spend the last one. */
export function spendCharge(exchange: Exchange, who: string, item: string): void {
  exchange.change({ kind: "item", who, item, counter: "spent", by: 1, paid: true });
}

function chargedItems({ weapons, armor, gear }: Fighter): Charged[] {
  return [...weapons, ...armor, ...gear].filter(({ spent }) => spent > 0);
}

function recharge(exchange: Exchange, who: string, { id, name }: Charged, by: number): void {
  exchange.change({ kind: "item", who, item: id, counter: "spent", by: -by });
  exchange.note(who, say("Note.Recharges", { name: exchange.fighter(who).name, item: name }));
}

/** Fills every item that recharges by the end of a fight, or by a rest. */
export function rechargeAfter(exchange: Exchange, who: string, what: "fight" | "rest"): void {
  for (const item of chargedItems(exchange.fighter(who)))
    if (item.recharge && (what === "rest" || item.recharge !== "rest")) recharge(exchange, who, item, item.spent);
}

const LEAST_FACE: Partial<Record<Charged["recharge"], number>> = { turn: 1, often: 5, seldom: 6 };

export function hasSpentCharges({ weapons, armor, gear }: Fighter): boolean {
  const isSpent = ({ spent }: Charged): boolean => spent > 0;
  return weapons.some(isSpent) || armor.some(isSpent) || gear.some(isSpent);
}

export function* rechargeForTurn(exchange: Exchange, who: string): Flow {
  for (const item of chargedItems(exchange.fighter(who))) {
    const least = LEAST_FACE[item.recharge];
    if (least && (least === 1 || (yield* lookUp("recharge", who, 6)) >= least)) recharge(exchange, who, item, 1);
  }
}
