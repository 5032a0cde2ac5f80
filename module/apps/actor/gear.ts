import type { Possession } from "../../rules/model/weapon.ts";
import type { Standing } from "../fighter/standing.ts";
import { checkField, numberField, quantityField } from "../parts/fields.ts";
import { word } from "../parts/words.ts";

function pounds(weight: number): string {
  return word("Pounds", { weight: weight.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 }) });
}

function weightOf(things: readonly Possession[]): number {
  return things.reduce((sum, { weight, quantity }) => sum + weight * quantity, 0);
}

export function gearView({ actor, fighter }: Standing): object {
  // A weapon that a foe has taken stays on its owner, unlisted, so that the card can be undone.
  const weapons = fighter.weapons.filter(({ limb, quantity, dropped }) => !limb && quantity + dropped > 0);
  const { armor, projectiles, gear } = fighter;
  const place = ({ id }: Possession): number => actor.items.get(id)?.sort ?? 0;
  const list = <Thing extends Possession>(
    type: string,
    things: readonly Thing[],
    more?: (thing: Thing) => object,
  ): object => ({
    type,
    title: word(`Gear.${type}.Title`),
    empty: word(`Gear.${type}.Empty`),
    add: word(`Gear.${type}.Add`),
    rows: things
      .toSorted((a, b) => place(a) - place(b))
      .map((thing) => ({
        id: thing.id,
        name: thing.name,
        img: actor.items.get(thing.id)?.img,
        dropped: thing.dropped,
        weight: pounds(weightOf([thing])),
        quantity: quantityField(type, word("QuantityOf", { name: thing.name }), thing),
        ...more?.(thing),
      })),
  });
  return {
    coins: numberField("system.coins", word("Field.coins"), actor.system.coins, { step: "any", max: 1e12 }),
    carried: pounds(weightOf([...weapons, ...armor, ...projectiles, ...gear])),
    lists: [
      list("weapon", weapons),
      list("armor", armor, ({ worn }) => ({ worn: checkField("system.worn", word("Field.worn"), worn) })),
      list("projectile", projectiles),
      list("gear", gear, ({ steps, quantity }) => ({ usable: steps.length > 0 && quantity > 0 })),
    ],
  };
}
