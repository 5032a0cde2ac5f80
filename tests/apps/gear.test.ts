import { expect, test } from "vitest";
import { Fight, fighter } from "../support/fight.ts";

test("drinking a potion heals and spends it, and an empty flask is refused", () => {
  const fight = new Fight("edge", [fighter("ana", { items: ["healing-potion"] })]);
  fight.run((exchange) =>
    exchange.ruleset.setHarm(exchange.fighter("ana"), 0.5).forEach((each) => exchange.change(each)),
  );
  const hurt = fight.health("ana");
  const drink = () => fight.act({ actor: "ana", gear: "healing-potion" });
  drink();
  expect(fight.health("ana")).toBeGreaterThan(hurt);
  expect(fight.get("ana").gear[0].quantity).toBe(0);
  expect(drink).toThrow(/NotCarried/);
});
