import { describe, expect, test } from "vitest";
import { defenseOdds, rulesets } from "../../module/rules/index.ts";
import { declare } from "../../module/rules/engine/menu.ts";
import { english, fighter, shipped } from "../support/fight.ts";
import { attack, duel, offersTo, suffer, tally, use } from "./duel.ts";

const SWORD = { hold: ["broadsword"] };
const ARCHER = { at: [6, 0], hold: ["shortbow", "shortbow"], items: ["arrow"] };
const RULESETS = rulesets().map(({ id }) => id);

/** The open parries against the foe's weapon. The attack is taken back. */
function parriesIn(fight, weapon = "broadsword") {
  fight.undo(fight.act({ actor: "foe", target: "me", weapon }));
  return (fight.asked.response?.options ?? []).filter(({ kind, blocked }) => kind === "parry" && !blocked);
}

function itemsIn(fight, weapon) {
  return Object.fromEntries(parriesIn(fight, weapon).map(({ id, arm }) => [id, arm?.weapon.id]));
}

function labelsIn(fight) {
  return parriesIn(fight).map(({ label }) => english(label));
}

describe("the choice of item", () => {
  test.each([
    ["percentile", { block: "round-shield", "block:rapier": "rapier" }],
    ["edge", { parry: "rapier", "parry:round-shield": "round-shield" }],
    ["mastery", { defend: "rapier", "defend:round-shield": "round-shield" }],
    ["pool", { parry: "rapier", "parry:round-shield": "round-shield" }],
    ["threshold", { parry: "rapier", "parry:round-shield": "round-shield" }],
  ])("under %s, rapier and shield are two defences, and the better has the plain id", (ruleset, items) => {
    const fight = duel(["riposte"], { hold: ["rapier", "round-shield"] }, SWORD, { ruleset });
    expect(itemsIn(fight)).toEqual(items);
    expect(labelsIn(fight).join()).toMatch(/Rapier.*Round Shield|Round Shield.*Rapier/);
  });

  test.each(RULESETS.filter((id) => id !== "percentile"))("under %s, items that parry alike are one", (ruleset) => {
    const fight = duel(["riposte", "all-out-defense"], { hold: ["mace", "round-shield"] }, SWORD, { ruleset });
    expect(Object.keys(itemsIn(fight))).toEqual([expect.stringMatching(/^(parry|defend)$/), "all-out-defense"]);
  });

  test("under Opposed d100, the chosen item gives its modifier and risks breaking", () => {
    const fight = duel([], { hold: ["mace", "round-shield"] }, SWORD, { ruleset: "percentile" });
    const dice = { attack: [21], defense: [21], breakage: [6, 6, 6] };
    const { log } = fight.act({ actor: "foe", target: "me", weapon: "broadsword" }, dice, { response: "block:mace" });
    expect(log.find(({ kind, who }) => kind === "roll" && who === "me").against.value).toBe(45);
    expect(fight.get("me").weapons.flatMap(({ id, wear }) => (wear ? id : []))).toEqual(["mace"]);
  });

  test("two of one name are told apart by the hand", () => {
    const me = { items: [{ ...shipped("dagger"), _id: "twin" }], hold: ["dagger", "twin"] };
    expect(labelsIn(duel([], me, SWORD, { ruleset: "percentile" })).sort()).toEqual([
      "Block with Dagger",
      "Block with Dagger (off hand)",
    ]);
  });

  test.each(RULESETS)("under %s, only the shield meets an arrow, and not after a bash that bars it", (ruleset) => {
    const me = { hold: ["rapier", "buckler"], proficiencies: ["shield"] };
    const fight = duel(["riposte", "all-out-defense", "shield-bash", "improved-shield-bash"], me, ARCHER, { ruleset });
    expect([...new Set(Object.values(itemsIn(fight, "shortbow")))]).toEqual(["buckler"]);
    use(fight, "improved-shield-bash", {}, {}, { target: null, cost: "free" });
    expect(itemsIn(fight, "shortbow")).toEqual({});
  });

  test("each item has odds of its own", () => {
    const fight = duel([], { hold: ["mace", "round-shield"] }, SWORD, { ruleset: "percentile" });
    const declaration = declare(fight.scene, fight.get("foe"), { actor: "foe", target: "me", weapon: "broadsword" });
    const odds = new Map(defenseOdds(fight.scene, declaration));
    expect(odds.get("block").hit).toBeLessThan(odds.get("block:mace").hit);
  });

  test("an ally who intercepts chooses too", () => {
    const hold = ["mace", "buckler"];
    const others = [fighter("guard", { side: "me", at: [0, 1], ranks: 5, hold, items: ["intercept"] })];
    expect(itemsIn(duel([], {}, SWORD, { ruleset: "percentile", others }))).toEqual({
      block: "punch",
      "intercept@guard": "buckler",
      "intercept@guard:mace": "mace",
    });
  });
});

describe("actions read the item that parried", () => {
  const ripostes = (hold, response, face, more = {}) => {
    const me = { hold, items: ["cloak", "kicking", "cloak-parry", "bruising-leg-parry"] };
    const played = suffer(
      duel(["riposte"], me, { ...SWORD, items: ["punching"] }),
      more.by ?? "broadsword",
      [face],
      response,
    );
    expect(played.strike.verdict.turned).toBe(true);
    return offersTo("me", played).length;
  };

  test("Riposte follows the rapier's parry, and never a shield's, a bow's, a cloak's or a leg's", () => {
    expect(ripostes(["rapier", "round-shield"], "parry", 8)).toBe(1);
    expect(ripostes(["rapier", "round-shield"], "parry:round-shield", 8)).toBe(0);
    expect(ripostes(["battle-axe", "buckler"], "parry", 7)).toBe(0);
    expect(ripostes(["shortbow", "shortbow"], "parry", 6)).toBe(0);
    expect(ripostes(["rapier"], "cloak-parry", 6)).toBe(0);
    expect(ripostes(["rapier"], "bruising-leg-parry", 6, { by: "punch" })).toBe(0);
  });

  test("Mastery's Parry adds the weapon's tier, whatever shield is held", () => {
    const me = { hold: ["broadsword", "buckler"], ranks: 10, overrides: { mastery: { shieldStyle: 1 } } };
    const fight = duel([], me, SWORD, { ruleset: "mastery" });
    const { log } = fight.act({ actor: "foe", target: "me", weapon: "broadsword" }, {}, { response: "weapon-parry" });
    const { parts } = log.find(({ kind, who }) => kind === "sum" && who === "me");
    expect(parts.find(({ label }) => english(label).startsWith("Parry")).value).toBe(6);
  });

  test("Bind and Strike binds with either weapon, and strikes with the other", () => {
    const striking = (response) => {
      const fight = duel(["two-weapon-fighting", "bind-and-strike"], { hold: ["rapier", "parrying-dagger"] }, SWORD);
      return suffer(fight, "broadsword", [6], response, {}, { "next-response": "none" }).strikes[1].weapon;
    };
    expect([striking("bind-and-strike"), striking("bind-and-strike:rapier")]).toEqual(["Rapier", "Parrying Dagger"]);
  });

  test("Bind and Strike needs a second weapon, and only a second weapon or a shield parries it", () => {
    const known = ["two-weapon-fighting", "bind-and-strike"];
    expect(itemsIn(duel(known, { hold: ["rapier", "buckler"] }, SWORD))).not.toHaveProperty("bind-and-strike");
    const answers = (foe, face) => {
      const fight = duel(known, { hold: ["rapier", "dagger"] }, foe);
      suffer(fight, "broadsword", [face], "bind-and-strike");
      return fight.asked["next-response"].options.flatMap(({ id, blocked }) => (blocked ? [] : id));
    };
    expect(answers({ ...SWORD, items: ["block"] }, 6)).toEqual(["dodge", "none"]);
    expect(answers({ hold: ["broadsword", "buckler"] }, 6)).toEqual(["parry", "dodge", "none"]);
  });

  test("Deflect Arrows is made with the weapon", () => {
    const fight = duel(["deflect-arrows"], { hold: ["broadsword", "kite-shield"], ranks: 10 }, ARCHER);
    expect(itemsIn(fight, "shortbow")).toEqual({ parry: "kite-shield", "deflect-arrows": "broadsword" });
  });

  test("a parry with empty hands needs Block, and a weapon that gets through it hits the arm", () => {
    const known = ["all-out-defense", "disarm"];
    expect(itemsIn(duel(known, {}, SWORD))).toEqual({});
    const fight = duel([...known, "block"], {}, SWORD);
    expect(Object.keys(itemsIn(fight))).toEqual([...known, "block"]);
    expect(suffer(fight, "broadsword", [15], "all-out-defense").strike.blow.location).toBe("forearm");
  });
});

describe("the free parry of Two-Weapon Fighting", () => {
  const fencer = (...attacks) => {
    const fight = duel(["two-weapon-fighting"], { hold: ["shortsword", "dagger"] }, SWORD);
    for (const weapon of attacks) attack(fight, weapon, [2]);
    return fight;
  };
  const freeIn = (fight) => parriesIn(fight).flatMap(({ cost, arm }) => (cost === "free" ? arm.weapon.id : []));

  test("takes two attacks, and is made with the other weapon if one made both", () => {
    const attacks = [[], ["dagger"], ["dagger", "dagger"], ["shortsword", "shortsword"], ["dagger", "shortsword"]];
    expect(attacks.map((made) => freeIn(fencer(...made)).length)).toEqual([0, 0, 1, 1, 1]);
    expect([freeIn(fencer("dagger", "dagger")), freeIn(fencer("shortsword", "shortsword"))]).toEqual([
      ["shortsword"],
      ["dagger"],
    ]);
  });

  test("costs nothing, once", () => {
    const fight = fencer("shortsword", "shortsword");
    suffer(fight, "broadsword", [6], "parry");
    expect([tally(fight, "me", "round:actions"), freeIn(fight)]).toEqual([2, []]);
  });

  test("lasts into the next round, until the fighter's own turn", () => {
    const fight = fencer("dagger", "dagger");
    fight.nextTurn({ initiative: [2, 15] });
    expect(itemsIn(fight)).toEqual({ parry: "shortsword", "parry:dagger": "dagger" });
    fight.nextTurn();
    expect(freeIn(fight)).toEqual([]);
  });

  test("a home-made benefit of a free parry still needs no attacks", () => {
    const system = { triggers: ["passive"], steps: [{ at: "always", do: "boon", name: "freeParry" }] };
    const fight = duel([{ _id: "ward", name: "Ward", type: "action", system }], SWORD, SWORD);
    expect(freeIn(fight)).toEqual(["broadsword"]);
    suffer(fight, "broadsword", [6], "parry");
    expect(freeIn(fight)).toEqual([]);
  });
});
