// Fails a run in which some shipped action had no test that passed.
import type { TaskMeta } from "vitest";
import type { Plugin } from "vitest/config";
import type { TestCase, TestModule, Vitest } from "vitest/node";
import { loadCatalogue } from "../../scripts/content/index.ts";
import { STYLE_ACTIONS } from "./style-actions.ts";

declare module "vitest" {
  interface TaskMeta {
    /** The slug given to `testAction`. */
    testsAction?: string;
    /** The slugs of the actions that a `Fight` declared or chose. */
    playedActions?: string[];
  }
}

/** The tests that count. Elsewhere an action is played only in passing, as in a property test. */
const FOLDERS = ["tests/actions/", "tests/rulesets/", "tests/campaign/"];

/** A style action needs a `testAction`. For any other, it is enough that a test played it. */
export function untested(slugs: string[], tests: Pick<TestCase, "result" | "meta">[]): string[] {
  const passed: TaskMeta[] = tests.filter((test) => test.result().state === "passed").map((test) => test.meta());
  return slugs.filter(
    (slug) =>
      !passed.some(
        ({ testsAction, playedActions }) =>
          testsAction === slug || (!STYLE_ACTIONS.includes(slug) && playedActions?.includes(slug)),
      ),
  );
}

async function checkRun(vitest: Vitest, modules: readonly TestModule[]) {
  const files = (await vitest.globTestSpecifications(FOLDERS)).map(({ moduleId }) => moduleId);
  const counted = modules.filter(({ moduleId }) => files.includes(moduleId));
  // A run of only some of these tests says nothing of the rest.
  if (counted.length < files.length || vitest.getGlobalTestNamePattern()) return;
  const slugs = loadCatalogue().map(({ system }) => String(system.slug));
  const missing = untested(
    slugs,
    counted.flatMap(({ children }) => [...children.allTests()]),
  );
  if (missing.length === 0) return;
  vitest.logger.error(`No test of these actions ran and passed: ${missing.join(", ")}.`);
  process.exitCode = 1;
}

/** A plugin, since `--reporter` would replace a reporter that the configuration named. */
export function actionCoverage(): Plugin {
  return {
    name: "action-coverage",
    configureVitest({ vitest }) {
      vitest.config.reporters.push({ onTestRunEnd: (modules) => checkRun(vitest, modules) });
    },
  };
}
