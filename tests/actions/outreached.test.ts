// Attacks and steps that come of a reaction keep to the map, as those of a fighter's own turn do.
import { describe, expect, test } from "vitest";
import { english, fighter } from "../support/fight.ts";
import { annUses, bobStrikes, bobUses, bout, squareOf, whyNot } from "./bout.ts";
import { adviceIn, lying, openDefenses } from "./duel.ts";

const PIKE = { hold: ["pike", "pike"] };
const pikeAt = (column) => ({ ...PIKE, at: [column, 0] });
const offered = ({ offers }) => offers.map(({ label, declaration }) => `${english(label)}: ${declaration.weapon.name}`);

describe("an attack that is offered", () => {
  const riposte = (hold, column, weapon = "pike") => {
    const fight = bout({ ranks: 5, items: ["riposte"], hold }, { hold: [weapon, weapon], at: [column, 0] });
    return offered(bobStrikes(fight, weapon, { attack: [11] }, { response: "parry" }));
  };

  test("Riposte needs the reach", () => {
    expect([riposte(["dagger"], 1), riposte(["dagger"], 2)]).toEqual([["Riposte: Dagger"], []]);
  });

  test("is still made where the table ignores the map", () => {
    expect(riposte(["dagger"], 6, "maul")).toEqual(["Riposte: Dagger"]);
  });

  test("a provoked one is made with the weapon that reaches, or not at all", () => {
    const sweep = (hold) =>
      offered(annUses(bout({ items: ["sweep"], ...PIKE }, { hold, at: [2, 0] }), "sweep", { attack: [2] }));
    expect(sweep(["battle-axe"])).toEqual([]);
    expect(sweep(["battle-axe", "spear"])).toEqual(["Reaction attack: Spear"]);
  });

  test("a counterattack under Mastery Dice needs the reach", () => {
    const counter = (column) => {
      const fight = bout({ hold: ["dagger"] }, pikeAt(column), { ruleset: "mastery" });
      fight.die = () => 1;
      return offered(bobStrikes(fight, "pike", { defense: [3] }, { response: "defend" }));
    };
    expect([counter(1), counter(2)]).toEqual([["Counterattack: Dagger"], []]);
  });
});

test.each([
  ["bind-and-strike", { items: ["two-weapon-fighting", "bind-and-strike"], hold: ["rapier", "parrying-dagger"] }, {}],
  ["hand-clap-bind", { items: ["hand-clap-bind"] }, { ask: "kick" }],
])("%s steps in along a long weapon before it strikes", (response, ann, choices) => {
  const fight = bout({ ranks: 20, ...ann }, pikeAt(2));
  const played = bobStrikes(fight, "pike", { attack: [11] }, { response, ...choices });
  expect([squareOf(fight, "ann"), adviceIn(played)]).toEqual([[1, 0], []]);
});

test("one who is held can neither roll with a blow nor slip it", () => {
  const acrobat = { ranks: 5, items: ["roll-with-blow", "slip"], proficiencies: ["tumbling", "acrobatics"] };
  const others = [fighter("cat", { at: [1, 1], side: "bob", hold: ["broadsword"] })];
  const fight = bout(acrobat, {}, { others });
  const open = () => {
    fight.act({ actor: "cat", target: "ann", weapon: "broadsword" }, { attack: [2] }, { response: "none" });
    return openDefenses(fight).filter((id) => acrobat.items.includes(id));
  };
  expect(open()).toEqual(["roll-with-blow", "slip"]);
  bobUses(fight, "grapple", { contest: [12] });
  expect(open()).toEqual([]);
});

test("nobody makes a Fleche from the ground", () => {
  expect(whyNot(bout({ ranks: 5, items: ["fleche"], hold: ["rapier"], ...lying("prone") }), "fleche")).toMatch(
    /prone/i,
  );
});
