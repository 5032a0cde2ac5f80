import { expect, test } from "vitest";
import { rulesetObstacle } from "../../module/rules/engine/action-errors.ts";
import { CATALOGUE, isInnate } from "../../module/rules/engine/known-actions.ts";
import { rulesets } from "../../module/rules/index.ts";
import { mattersUnder, playsIn } from "./replay.ts";

const stagings = new Map();

/** Declares a test of a shipped action. `coverage.ts` fails a run in which some action has none that passes. */
export function testAction(slug, rule, run) {
  stagings.set(slug, [...(stagings.get(slug) ?? []), run]);
  test(`${slug}: ${rule}`, ({ task }) => {
    task.meta.testsAction = slug;
    if (!CATALOGUE.has(slug)) throw new Error(`No shipped action has the slug ${slug}`);
    return run();
  });
}

function isOffered(ruleset, action) {
  const { innate } = action;
  return !rulesetObstacle(ruleset, action) && (innate.length === 0 || isInnate(ruleset, action));
}

/** Ends a file of `testAction`s. Plays what they stage under each ruleset that offers the action, with and without it. */
export function testPortability() {
  for (const [slug, runs] of stagings) {
    test(`${slug}: makes a difference under every ruleset that offers it`, () => {
      const plays = runs.flatMap(playsIn);
      const offering = rulesets().filter((ruleset) => isOffered(ruleset, CATALOGUE.get(slug)));
      expect(offering.filter((ruleset) => !mattersUnder(ruleset, slug, plays)).map(({ id }) => id)).toEqual([]);
    });
  }
  stagings.clear();
}
