import fc from "fast-check";
import content from "virtual:content";
import { describe, expect, test } from "vitest";
import { rulesetObstacle } from "../../module/rules/engine/action-errors.ts";
import { rollFaces } from "../../module/rules/engine/drivers.ts";
import { CATALOGUE, isOwnTurnAction } from "../../module/rules/engine/known-actions.ts";
import { weaponModesOf } from "../../module/rules/engine/weapon-modes.ts";
import { apply, declare, drive, Exchange, perform, Refusal, rulesets, SQUARES } from "../../module/rules/index.ts";
import { PROFICIENCIES } from "../../module/rules/model/terms.ts";
import { english, fighter, seededDie, shipped } from "../support/fight.ts";

const MOST_NEEDS = 200;
const slugsOf = (items) => items.map(({ system }) => system.slug);
const WEAPONS = slugsOf(content.weapons);
const KIT = [
  ...slugsOf(content.techniques).filter((slug) => ["punch", "kick", "headbutt"].includes(slug)),
  ...content.gear
    .filter(({ type }) => type === "projectile")
    .map(({ system }) => shipped(system.slug, { quantity: 9 })),
  "cloak",
];

/** Held so that every action finds, among them, the grip that it needs. */
const GRIPS = [
  ["rapier", "parrying-dagger"],
  ["broadsword", "round-shield"],
  ["two-handed-sword", "two-handed-sword"],
  ["halberd", "halberd"],
  ["longbow", "longbow"],
  ["light-crossbow", "light-crossbow"],
  ["net"],
  [],
];

/** A master of every action, so that reactions and follow-ups come up as well. */
function master(id, at, hold, more = {}) {
  const skills = { melee: 125, archery: 125, throwing: 125, sling: 125 };
  const built = fighter(id, {
    at,
    hold,
    skills,
    proficiencies: PROFICIENCIES,
    ...more,
    items: [...KIT, ...(more.items ?? [])],
  });
  return { ...built, actions: [...CATALOGUE.values()] };
}

function expectSound(value) {
  JSON.stringify(value, (key, part) => {
    if (typeof part === "number" && !Number.isFinite(part)) throw new Error(`${key} is ${part}`);
    return part;
  });
}

function positionsRounded(fighters) {
  const round = (length) => Math.round(length * 1e6) / 1e6 + 0;
  return fighters.map((each) => ({
    ...each,
    actions: null,
    position: { ...each.position, x: round(each.position.x), y: round(each.position.y) },
  }));
}

/** Plays a declaration and the follow-ups to it, with random dice and choices, and then undoes them all. */
function playAndUndo(scene, declaration, die) {
  const exchange = new Exchange(scene);
  let needs = 0;
  const outcome = drive(perform(exchange, declaration), (need) => {
    if (++needs > MOST_NEEDS) throw new Error("The exchange does not end");
    if (need.kind !== "choice") return need.kind === "roll" ? rollFaces(need, die) : need.proposal;
    for (const { label, blocked } of need.options) english([label, blocked ?? ""]);
    const open = need.options.filter(({ blocked }) => !blocked);
    return open[die(open.length) - 1].id;
  });
  expectSound(outcome);
  for (const entry of outcome.log)
    english([entry.text ?? entry.label, entry.verdict ?? "", ...(entry.parts ?? []).map(({ label }) => label)]);
  const { fighters, inverse } = apply(scene, outcome.changes);
  const after = { ...scene, fighters };
  for (const each of fighters) expectSound([scene.ruleset.health(each), scene.ruleset.budgets(each)]);
  expect(positionsRounded(apply(after, inverse).fighters)).toEqual(positionsRounded(scene.fighters));
  const offer = outcome.offers[die(outcome.offers.length + 1) - 1];
  if (offer) attempt(after, () => offer.declaration, die);
}

/** Whether it was played. A refusal must be one that can be put into words. */
function attempt(scene, declared, die) {
  try {
    playAndUndo(scene, declared(), die);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(english(error.reason)).not.toBe("");
    return false;
  }
}

describe.each(rulesets().map((ruleset) => [ruleset.id, ruleset]))(
  "under %s, an exchange ends, is sound and undoes",
  (_id, ruleset) => {
    const foes = GRIPS.map((hold, index) =>
      master("b", [1, 0], hold, {
        items: index % 2 ? ["mail-shirt"] : [],
        bodyPlan: hold.length ? "human" : "serpent",
      }),
    );
    const bystander = master("c", [1, 1], GRIPS[1], { side: "b" });
    const sceneOf = (attacker, die) => ({
      ruleset,
      grid: SQUARES,
      round: 1,
      fighters: [attacker, foes[die(foes.length) - 1], bystander],
    });
    const everyTime = (check) =>
      fc.assert(
        fc.property(fc.integer(), (seed) => check(seededDie(seed))),
        { seed: 1, numRuns: 3, endOnFailure: true },
      );

    test("with every mode of every weapon and technique", () => {
      const wielders = [
        ...WEAPONS.map((slug) => [slug, master("a", [0, 0], [slug, slug])]),
        ...content.techniques.map(({ system: { slug, limb } }) => [
          slug,
          master("a", [0, 0], [], { items: [slug], bodyPlan: limb === "arm" || !limb ? "human" : "quadruped" }),
        ]),
      ];
      everyTime((die) => {
        for (const [slug, attacker] of wielders) {
          for (const { modeId, mode } of weaponModesOf(attacker).filter(({ weapon }) => weapon.id === slug)) {
            const scene = sceneOf(attacker, die);
            const intent = { actor: "a", target: "b", weapon: slug, mode: modeId };
            expect([slug, modeId, attempt(scene, () => declare(scene, attacker, intent), die)]).toEqual([
              slug,
              modeId,
              !mode.cannotAttack,
            ]);
          }
        }
      });
    });

    test("with every action that can be chosen", () => {
      const attackers = GRIPS.map((hold) => master("a", [0, 0], hold));
      const usable = [...CATALOGUE.values()].filter(
        (action) => isOwnTurnAction(action) && !rulesetObstacle(ruleset, action),
      );
      everyTime((die) => {
        for (const { slug } of usable) {
          const intent = { actor: "a", target: "b", action: slug, override: true };
          const played = attackers.some((attacker) => {
            const scene = sceneOf(attacker, die);
            return attempt(scene, () => declare(scene, attacker, intent), die);
          });
          expect([slug, played]).toEqual([slug, true]);
        }
      });
    });
  },
);
