import fc from "fast-check";
import content from "virtual:content";
import { describe, expect, test } from "vitest";
import {
  chiefObstacles,
  lessonsOf,
  prerequisiteTree,
  prospectOf,
  slotsOf,
} from "../../module/rules/campaign/learning.ts";
import { CATALOGUE, unmetPrerequisites } from "../../module/rules/engine/known-actions.ts";
import { actionFrom, fighterFrom, styleFrom } from "../../module/rules/model/stored.ts";
import { english, fighter, shipped } from "../support/fight.ts";

const STYLES = ["boxer", "striking-martial-artist", "fencing", "fighting-man"];

const style = (slug, system) => styleFrom(shipped(slug, system));
const slugs = (actions) => actions.map(({ slug }) => slug);
const reasons = ({ obstacles }) => obstacles.map(english);
const flatten = (branches) => branches.flatMap((branch) => [branch, ...flatten(branch.leadsTo)]);

describe("slots", () => {
  test("there is one for each rank, and five more however many styles are advanced", () => {
    expect(slotsOf(fighter("a", { ranks: 4, items: ["feint", "reload"] }))).toEqual({ used: 1, max: 4 });
    expect(slotsOf(fighter("a", { ranks: 4, items: ["boxer", "fencing"] })).max).toBe(9);
  });

  test("Weapon Specialization is learned once for every five ranks", () => {
    const prospect = (ranks, copies) =>
      prospectOf(
        fighter("a", { ranks, items: Array(copies).fill("weapon-specialization") }),
        CATALOGUE.get("weapon-specialization"),
      );
    expect([prospect(5, 0), prospect(10, 1)].map(({ learnable }) => learnable)).toEqual([true, true]);
    expect(reasons(prospect(4, 0))).toEqual(["Needs 5 Combat ranks."]);
    expect(reasons(prospect(9, 1))).toEqual(["Needs 10 Combat ranks to learn it again."]);
  });
});

describe("a style's lessons", () => {
  test.each(STYLES)("%s is advanced and has ten shipped actions", (slug) => {
    const { advanced, actions } = style(slug);
    expect([advanced, actions.filter((action) => CATALOGUE.has(action)).length]).toEqual([true, 10]);
  });

  test("go in order, each as soon as its prerequisites are met, until the slots are full", () => {
    const { taught, locked } = lessonsOf(fighter("a", { ranks: 0 }), style("boxer"));
    expect(slugs(taught)).toEqual(["block", "feint", "punching", "bob-and-weave", "bruising-punch-parry"]);
    expect(reasons(locked[0])).toEqual(["No slot is free (5 in all)."]);
  });

  test("stay locked until earned, and are then taught", () => {
    const first = lessonsOf(fighter("a", { ranks: 9 }), style("fighting-man"));
    expect(first.locked.map((each) => [each.action.slug, reasons(each)])).toEqual([["trip", ["Needs Sweep."]]]);
    const later = fighter("a", { ranks: 9, items: ["fighting-man", "sweep", ...slugs(first.taught)] });
    expect(slugs(lessonsOf(later, later.styles[0]).taught)).toEqual(["trip"]);
  });

  test("say why each of the rest must wait, and blame the slots only when nothing else is lacking", () => {
    const { locked } = lessonsOf(fighter("a", { ranks: 1 }), style("boxer"));
    const why = Object.fromEntries(locked.map((each) => [each.action.slug, chiefObstacles(each).map(english)]));
    expect(why).toMatchObject({
      uppercut: ["No slot is free (6 in all)."],
      slip: ["Needs proficiency in Acrobatics."],
    });
  });

  test("name an action that does not exist, and teach a repeated one once", () => {
    const lessons = lessonsOf(fighter("a", { ranks: 9 }), style("boxer", { actions: ["feint", "moonwalk", "feint"] }));
    expect([slugs(lessons.taught), lessons.missing]).toEqual([["feint"], ["moonwalk"]]);
  });

  test("never overfill the slots or skip a prerequisite", () => {
    const syllabus = fc.shuffledSubarray([...CATALOGUE.keys()], { maxLength: 40 });
    const property = fc.property(syllabus, fc.nat(20), fc.boolean(), (actions, ranks, advanced) => {
      const taken = style("boxer", { actions, advanced });
      const novice = fighter("a", { ranks });
      const pupil = { ...novice, styles: [taken], actions: lessonsOf(novice, taken).taught };
      expect(slotsOf(pupil).used).toBeLessThanOrEqual(slotsOf(pupil).max);
      expect(pupil.actions.flatMap((action) => unmetPrerequisites(pupil, action))).toEqual([]);
      expect(lessonsOf(pupil, taken).taught).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("the prerequisite tree", () => {
  test("holds every action once, and says what can be learned and why the rest cannot", () => {
    const tree = prerequisiteTree(fighter("a", { ranks: 3, items: ["punching"] }));
    expect(flatten(tree)).toHaveLength(CATALOGUE.size);
    const punching = tree.find(({ action }) => action.slug === "punching");
    const branch = (slug) => punching.leadsTo.find(({ action }) => action.slug === slug);
    expect([punching.known, branch("jab").learnable, reasons(branch("uppercut"))]).toEqual([
      true,
      true,
      ["Needs Block."],
    ]);
  });

  test("keeps home-made actions that require each other", () => {
    const needing = (slug, other) => [
      slug,
      actionFrom({ _id: slug, name: slug, type: "action", system: { requires: { actions: [[other]] } } }),
    ];
    const tree = prerequisiteTree(fighter("a", { ranks: 3 }), new Map([needing("hen", "egg"), needing("egg", "hen")]));
    expect(flatten(tree).map(({ learnable }) => learnable)).toEqual([false, false]);
  });
});

const ACTORS = Object.values(content)
  .flat()
  .filter(({ type }) => type === "character" || type === "npc");

test.each(ACTORS)("$name has earned every action, and has learned all that their styles can teach", (actor) => {
  const shippedFighter = fighterFrom(actor, { id: "a" });
  const { used, max } = slotsOf(shippedFighter);
  expect(used).toBeLessThanOrEqual(max);
  expect(shippedFighter.actions.flatMap((action) => unmetPrerequisites(shippedFighter, action).map(english))).toEqual(
    [],
  );
  expect(shippedFighter.styles.flatMap((each) => slugs(lessonsOf(shippedFighter, each).taught))).toEqual([]);
});
