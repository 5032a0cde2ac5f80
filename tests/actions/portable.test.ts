import { describe, expect, test } from "vitest";
import { rulesetObstacle } from "../../module/rules/engine/action-errors.ts";
import { CATALOGUE } from "../../module/rules/engine/known-actions.ts";
import { rulesets } from "../../module/rules/index.ts";
import { CLOSE, duel, use } from "./duel.ts";

const SWORD = { hold: ["broadsword"] };
const BOW = { hold: ["shortbow", "shortbow"], items: ["arrow"] };
const TRAINING = [
  "punching",
  "kicking",
  "block",
  "precise-shot",
  "two-weapon-fighting",
  "two-weapon-fighting-improved",
];
const VETERAN = { ranks: 10, skills: { archery: 75, throwing: 75 }, proficiencies: ["bows", "shield", "tumbling"] };
const AFAR = { at: [3, 0] };
const TRIES = 12;

/** An action, and how its user, their foe and the declaration are set up. */
const STRIKES = [
  ["all-out-attack", SWORD],
  ["butt-strike", { hold: ["spear"] }],
  ["double-slice", { hold: ["shortsword", "dagger"] }],
  ["fleche", { hold: ["rapier"] }, AFAR],
  ["floor-lunge", { hold: ["rapier"] }],
  ["pommel-strike", SWORD],
  ["quickdraw", { items: ["rapier"] }],
  ["sweep", SWORD],
  ["weapon-throw", SWORD, AFAR],
  ["ear-clap", {}, {}, CLOSE],
  ["eye-gouging", {}, {}, CLOSE],
  ["face-attack", {}, {}, CLOSE],
  ["jab", {}],
  ["drop-kick", {}, AFAR],
  ["jump-kick", {}],
  ["shin-kick", {}],
  ["spin-kick", {}],
  ["tumble-kick", {}, AFAR],
  ["shield-bash", { hold: [null, "kite-shield"] }],
  ["bow-strike", BOW],
  ["double-shot", BOW, AFAR],
  ["shot-on-the-run", BOW, AFAR],
];

describe.each(rulesets().map(({ id }) => id))("under %s", (ruleset) => {
  const rules = rulesets().find(({ id }) => id === ruleset);
  const offered = STRIKES.filter(([slug]) => !rulesetObstacle(rules, CATALOGUE.get(slug)));
  test.each(offered.map(([slug, me, foe, intent]) => ({ slug, me, foe, intent })))(
    "$slug can hit and affect its target, and is undone cleanly",
    ({ slug, me, foe, intent }) => {
      const fight = duel([...TRAINING, slug], { ...VETERAN, ...me }, foe, { ruleset });
      const start = fight.scene.fighters;
      let felt = 0;
      for (let tries = 0; tries < TRIES; tries += 1) {
        const played = use(fight, slug, {}, {}, intent);
        if (played.strike?.verdict.hit && played.changes.some(({ who }) => who === "foe")) felt += 1;
        fight.undo(played);
        expect(fight.scene.fighters).toEqual(start);
      }
      expect(felt).toBeGreaterThan(0);
    },
  );
});
