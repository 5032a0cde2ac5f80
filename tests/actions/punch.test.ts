import { expect } from "vitest";
import { attack, CLOSE, duel, harmTo, obstacleTo, suffer, tally, use } from "./duel.ts";
import { testAction, testPortability } from "./support.ts";

function boxer(action, me, foe) {
  return duel(["punching", "block", action], me, foe);
}

function roundsOf(fight, condition) {
  return fight.get("foe").state.conditions[condition]?.count;
}

testAction("punching", "lifts the −1 Edge from punches, but not from kicks", () => {
  expect(attack(duel([]), "punch", [12, 4]).strike.verdict.total).toBe(11);
  expect(attack(duel(["punching"]), "punch", [12]).strike.verdict.total).toBe(19);
  expect(attack(duel(["punching"]), "kick", [12, 4]).strike.verdict.total).toBe(11);
});

testAction("ear-clap", "turns damage into stun and minutes of deafness, or hours on a wound", () => {
  for (const [faces, stun, seconds] of [
    [[8, 15], 3, 3 * 60],
    [[20, 20], 6, 6 * 3600],
  ]) {
    const fight = boxer("ear-clap");
    use(fight, "ear-clap", { attack: faces }, {}, CLOSE);
    expect([harmTo(fight, "foe"), tally(fight, "foe", "fight:stun")]).toEqual([0, stun]);
    expect(roundsOf(fight, "deafened") * 5).toBe(seconds);
  }
});

testAction("ear-clap", "needs close combat and two free hands", () => {
  expect(obstacleTo(boxer("ear-clap"), "ear-clap")).toMatch(/close combat/);
  expect(() => use(boxer("ear-clap", { hold: ["dagger"] }), "ear-clap", {}, {}, CLOSE)).toThrow(/freeHands/);
});

testAction("eye-gouging", "both eyes take both actions, and blind for rounds, or hours on a wound", () => {
  for (const [faces, stun, rounds] of [
    [[8, 15], 3, 3],
    [[20, 20], 6, 6 * 720],
  ]) {
    const fight = boxer("eye-gouging");
    use(fight, "eye-gouging", { attack: faces }, { ask: "both-eyes" }, CLOSE);
    expect([harmTo(fight, "foe"), tally(fight, "foe", "fight:stun"), roundsOf(fight, "blinded")]).toEqual([
      0,
      stun,
      rounds,
    ]);
    expect(tally(fight, "me", "round:actions")).toBe(2);
  }
});

testAction("eye-gouging", "one eye takes one action, and costs the foe's attacks an Edge", () => {
  const fight = boxer("eye-gouging", {}, { hold: ["dagger"] });
  use(fight, "eye-gouging", { attack: [8, 15] }, { ask: "one-eye" }, CLOSE);
  expect([tally(fight, "me", "round:actions"), tally(fight, "foe", "fight:stun")]).toEqual([1, 3]);
  expect(suffer(fight, "dagger", [15, 3]).strike.verdict.total).toBe(8);
});

testAction("face-attack", "does half damage, and stuns past half the wound threshold", () => {
  const results = [4, 6, 8, 10].map((margin) => {
    const fight = boxer("face-attack", { attributes: { strength: 30 }, ranks: 0 });
    use(fight, "face-attack", { attack: [margin] }, {}, CLOSE);
    return [harmTo(fight, "foe"), tally(fight, "foe", "fight:stun")];
  });
  // The last is also a wound, whose stun is added.
  expect(results).toEqual([
    [2, 0],
    [3, 1],
    [4, 1],
    [5, 3],
  ]);
});

testAction("jab", "attacks with Dexterity in place of Strength", () => {
  const fight = boxer("jab", { attributes: { dexterity: 18 } });
  expect(use(fight, "jab", { attack: [10] }).strike.verdict.total).toBe(10 + 5 + 4);
});

testAction("roundhouse-punch", "takes both actions for +2 range at −1 Edge", () => {
  const fight = boxer("roundhouse-punch");
  const { strike } = use(fight, "roundhouse-punch", { attack: [19, 12] });
  expect([strike.verdict.total, harmTo(fight, "foe"), tally(fight, "me", "round:actions")]).toEqual([19, 5, 2]);
});

testAction("uppercut", "halves a block, rounding up", () => {
  const fight = boxer("uppercut", {}, { items: ["block"], overrides: { edge: { parry: 5 } } });
  expect(use(fight, "uppercut", { attack: [8] }, { response: "block" }, CLOSE).strike.blow.amount).toBe(2);
});

testAction("uppercut", "does not halve a weapon's parry", () => {
  const fight = boxer("uppercut", {}, { hold: ["dagger"] });
  expect(use(fight, "uppercut", { attack: [8] }, { response: "parry" }, CLOSE).strike.verdict.reaction).toBe(2);
});

testPortability();
