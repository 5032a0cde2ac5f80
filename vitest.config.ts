import { defineConfig, type TestProjectConfiguration } from "vitest/config";
import { virtualModules } from "./scripts/virtual-modules.ts";
import { actionCoverage } from "./tests/actions/coverage.ts";

/** These register rules or stub globals, and so each file needs a process of its own. The rest share theirs. */
const ISOLATED = [
  "tests/{apps,build}/**/*.test.ts",
  "tests/rules/extension.test.ts",
  "tests/analysis/simulate.test.ts",
];
const SEATED = ["tests/{documents,table}/**/*.test.ts"];

export default defineConfig(({ mode }) => {
  const seated = (generation: 13 | 14, include: string[]): TestProjectConfiguration => ({
    extends: true,
    mode,
    test: { name: `v${generation}`, include, globalSetup: "tests/support/set-up.ts", provide: { generation } },
  });
  return {
    plugins: [virtualModules()],
    test: {
      // The default leaves a core idle, which on a small machine is half of it.
      maxWorkers: "100%",
      isolate: false,
      // Tests never measure speed, so the limits only catch a hang.
      testTimeout: 120_000,
      hookTimeout: 120_000,
      projects: [
        {
          extends: true,
          mode,
          plugins: [actionCoverage()],
          test: { name: "shared", include: ["tests/**/*.test.ts"], exclude: [...ISOLATED, ...SEATED] },
        },
        { extends: true, mode, test: { name: "isolated", include: ISOLATED, isolate: true } },
        seated(13, SEATED),
        ...(mode === "long" ? [seated(14, ["tests/documents/**/*.test.ts"])] : []),
      ],
    },
  };
});
