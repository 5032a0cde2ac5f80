import { expect, test } from "vitest";
import { attack, duel, obstacleTo, openDefenses, suffer, use } from "./duel.ts";
import { testAction, testPortability } from "./support.ts";

function shieldBearer(weapon) {
  const me = { hold: [weapon, "round-shield"], proficiencies: ["shield"] };
  return duel(["shield-bash", "improved-shield-bash"], me, { hold: ["broadsword"] });
}

function defenseBonus(fight) {
  return suffer(fight, "broadsword", [2]).strike.verdict.defense;
}

testAction("shield-bash", "does up to the shield's bonus, once a turn, and loses that bonus until the next", () => {
  const fight = shieldBearer("broadsword");
  expect(defenseBonus(fight)).toBe(12);
  expect(use(fight, "shield-bash", { attack: [15] }).strike.blow.amount).toBe(2);
  expect([defenseBonus(fight), obstacleTo(fight, "shield-bash")]).toEqual([10, "Already used this turn."]);
  fight.nextTurn({ initiative: [15, 2] });
  expect([defenseBonus(fight), obstacleTo(fight, "shield-bash")]).toEqual([12, null]);
});

testAction("improved-shield-bash", "bashes with each action, but the shield neither covers nor parries", () => {
  const fight = shieldBearer(null);
  use(fight, "improved-shield-bash", { attack: [15] });
  expect([defenseBonus(fight), openDefenses(fight)]).toEqual([10, ["dodge", "none"]]);
  expect(use(fight, "improved-shield-bash", { attack: [15] }).strike.blow.amount).toBe(2);
});

testAction("improved-shield-bash", "a weapon in the other hand still parries", () => {
  const fight = shieldBearer("broadsword");
  use(fight, "improved-shield-bash", { attack: [15] });
  expect(suffer(fight, "broadsword", [6], "parry").strike.verdict.turned).toBe(true);
  expect(fight.asked.response.options.map(({ arm }) => arm?.weapon.id)).toEqual(["broadsword", undefined, undefined]);
});

test("a shield's plain attack is a bash too: once a turn, and without the shield's bonus until the next", () => {
  const me = { hold: ["broadsword", "round-shield"], proficiencies: ["shield"] };
  const fight = duel(["shield-bash"], me, { hold: ["broadsword"] });
  attack(fight, "round-shield", [15, 15]);
  expect([defenseBonus(fight), obstacleTo(fight, "shield-bash")]).toEqual([10, expect.any(String)]);
  expect(() => attack(fight, "round-shield", [15, 15])).toThrow(/Bashed/);
  fight.nextTurn({ initiative: [15, 2] });
  expect(defenseBonus(fight)).toBe(12);
  use(fight, "shield-bash", { attack: [15] });
  expect(() => attack(fight, "round-shield", [15, 15])).toThrow(/Bashed/);
});

test("with Improved Shield Bash, a second plain bash costs the shield its parry", () => {
  const fight = shieldBearer(null);
  const parry = () => {
    defenseBonus(fight);
    return fight.asked.response?.options.some(({ id }) => id === "parry") ?? false;
  };
  attack(fight, "round-shield", [15, 15], { cost: "free" });
  expect(parry()).toBe(true);
  attack(fight, "round-shield", [15, 15], { cost: "free" });
  expect(parry()).toBe(false);
});

testPortability();
