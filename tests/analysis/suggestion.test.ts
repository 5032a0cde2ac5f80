import { describe, expect, test } from "vitest";
import { gradingPlaces } from "../../module/rules/analysis/graded-places.ts";
import { guessOf } from "../../module/rules/analysis/guess.ts";
import { oddsOf } from "../../module/rules/analysis/odds.ts";
import { weighing } from "../../module/rules/analysis/strike-odds.ts";
import { suggesting } from "../../module/rules/analysis/suggestion.ts";
import { vantageOf } from "../../module/rules/analysis/vantage.ts";
import { finish } from "../../module/rules/probability/work.ts";
import { Appraiser } from "../../module/rules/tactics/cunning/appraiser.ts";
import { isLegal } from "../../module/rules/tactics/legal-moves.ts";
import { untilTurnOf } from "../actions/bout.ts";
import { english, Fight, fighter } from "../support/fight.ts";
import { wall } from "../support/room.ts";

const RULESETS = ["percentile", "edge", "mastery", "pool", "threshold"];
const SECRET = { seesAll: false, seesDarkGround: true, isShown: () => true, knows: () => false, seesOdds: () => false };
const OPEN = { ...SECRET, seesOdds: () => true };

const ann = (more = {}) => fighter("ann", { at: [0, 0], faces: [1, 0], hold: ["falchion"], ranks: 6, ...more });
const foe = (id, at, more = {}) => fighter(id, { at, faces: [0, 0], side: "foes", hold: ["club"], ...more });
const square = ({ x, y }) => `${Math.round(x / 5)},${Math.round(y / 5)}`;

function staged(ruleset, fighters, options) {
  const fight = new Fight(ruleset, fighters, options);
  untilTurnOf(fight, "ann");
  return fight;
}

function advice(fight, onlooker, scene = fight.scene) {
  const self = fight.get("ann");
  const [guess, vantage] = [guessOf(scene, self, onlooker), vantageOf(scene, self, onlooker)];
  const places = vantage ? finish(gradingPlaces(vantage, guess, new Appraiser(scene.ruleset))) : [];
  const moves = finish(suggesting(guess, fight.encounter, vantage?.isInLine ?? (() => true)));
  const grades = Object.fromEntries(places.map(({ place, attack, harm }) => [square(place), { attack, harm }]));
  return { places, grades, moves, told: moves.map(({ move, why }) => [move, english(why)]) };
}

describe.each(RULESETS)("under %s", (ruleset) => {
  test("the ground beside a foe has an attack, and the suggestion is one that the rules allow", () => {
    const fight = staged(ruleset, [ann(), foe("bob", [1, 0])]);
    const { grades, moves } = advice(fight, OPEN);
    expect(grades["1,0"]).toBeUndefined();
    expect(grades["-4,0"].attack).toBe(0);
    expect(grades["0,0"].attack).toBeGreaterThan(0);
    const { move, scene } = moves.at(-1);
    expect(move.kind === "perform" && isLegal(scene, move.declaration)).toBe(true);
  });

  test("with odds hidden, nothing depends on a foe's numbers", () => {
    const fight = staged(ruleset, [ann(), foe("bob", [2, 0]), foe("cid", [2, 2])]);
    const [club] = fight.get("bob").weapons;
    const modes = Object.entries(club.modes).map(([id, mode]) => [
      id,
      { ...mode, impact: { ...mode.impact, dice: 5 } },
    ]);
    const champion = foe("bob", [2, 0], {
      ranks: 14,
      attributes: { strength: 18, endurance: 20, agility: 18 },
      items: ["riposte", "dagger"],
    });
    const bob = {
      ...champion,
      weapons: [{ ...club, modes: Object.fromEntries(modes) }, ...champion.weapons.filter(({ id }) => id !== club.id)],
    };
    const other = { ...fight.scene, fighters: fight.scene.fighters.map((each) => (each.id === "bob" ? bob : each)) };
    const [weak, strong] = [advice(fight, SECRET), advice(fight, SECRET, other)];
    expect([strong.grades, strong.told]).toEqual([weak.grades, weak.told]);
    expect(weak.places.filter(({ inquire }) => inquire)).toEqual([]);
    if (ruleset === "edge") expect(advice(fight, OPEN, other).grades).not.toEqual(advice(fight, OPEN).grades);
  });
});

test("a foe's back is greener than their face, and its chance is that of the strike once the fighter is there", () => {
  const fight = staged("percentile", [ann(), foe("bob", [2, 0], { ranks: 8 })]);
  const { grades, places } = advice(fight, OPEN);
  expect(grades["3,0"].attack).toBeGreaterThan(grades["1,0"].attack);
  const { place, inquire } = places.find((each) => each.inquire);
  const question = inquire();
  fight.move("ann", [place.x / 5, place.y / 5]);
  expect(finish(weighing(question)).hit).toBeCloseTo(oddsOf(fight.scene, question.declaration).hit);
});

test("where a walk leaves nothing to strike with, the ground has the lowest grade, and no chance", () => {
  const { grades, places } = advice(staged("threshold", [ann(), foe("bob", [4, 0])]), OPEN);
  expect([grades["2,0"].attack, grades["3,0"].attack]).toEqual([0, 1]);
  expect(places.filter(({ inquire }) => inquire)).toEqual([]);
});

test("more harm is expected between two foes than beside one, and none far off", () => {
  const { grades } = advice(staged("percentile", [ann(), foe("bob", [3, -1]), foe("cid", [3, 1])]), OPEN);
  expect(grades["2,0"].harm).toBeGreaterThan(grades["2,-2"].harm);
  expect(grades["-5,0"].harm).toBe(0);
});

test("a walk comes before the strike, with a reason that names the foe", () => {
  const { told } = advice(staged("percentile", [ann(), foe("bob", [2, 0])]), SECRET);
  expect(told.at(-1)).toMatchObject([
    { kind: "perform", declaration: { target: "bob" } },
    expect.stringContaining("bob"),
  ]);
  expect(told[0][0].kind).toBe("walk");
});

test("a foe behind a wall changes nothing, though a friend sees them", () => {
  const terrain = { walls: [wall([-9, 1.5], [9, 1.5])] };
  const seen = [ann(), fighter("eve", { at: [0, 3], side: "ann" }), foe("bob", [4, 0])];
  const [alone, lurked] = [seen, [...seen, foe("cid", [1, 2])]].map((cast) =>
    advice(staged("edge", cast, { terrain }), OPEN),
  );
  expect([lurked.grades, lurked.told]).toEqual([alone.grades, alone.told]);
});

test("a suggested walk stops where sight does", () => {
  const terrain = {
    walls: [
      wall([1.5, -1.5], [1.5, 1.5], { sight: false }),
      wall([0.5, 1.5], [1.5, 1.5]),
      wall([0.5, -1.5], [1.5, -1.5]),
    ],
  };
  const fight = staged("edge", [ann(), foe("bob", [3, 0])], { terrain });
  const vantage = vantageOf(fight.scene, fight.get("ann"), OPEN);
  const whole = advice(fight, { ...OPEN, seesAll: true }).moves[0].move.path;
  const [{ move }, more] = advice(fight, OPEN).moves;
  expect([whole.every(vantage.isInLine), move.path.every(vantage.isInLine), more]).toEqual([false, true, undefined]);
});

test("a fight with no map has suggestions too", () => {
  const nowhere = { at: undefined, faces: undefined };
  const { told } = advice(staged("percentile", [ann(nowhere), foe("bob", undefined, nowhere)]), SECRET);
  expect(told).toMatchObject([[{ kind: "perform", declaration: { target: "bob" } }, expect.any(String)]]);
});
