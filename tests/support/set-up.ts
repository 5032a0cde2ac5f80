// Builds, once for a whole run, what the tests of the table and of documents share.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build, type Plugin } from "vite";
import type { TestProject } from "vitest/node";
import { toJson, writeFile } from "../../scripts/build/files.ts";
import { writeIcons } from "../../scripts/build/icons.ts";
import { builtManifest } from "../../scripts/build/manifest.ts";
import { writePacks } from "../../scripts/build/packs.ts";
import { loadPacks } from "../../scripts/content/index.ts";
import { inProject } from "../../scripts/project.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** Holds `seat.cjs`, `system.cjs` and the system's folder, and is deleted after the run. */
    sharedDir: string;
    /** The generation of Foundry for a test that names none. */
    generation: 13 | 14;
  }
}

/** Lets each seat be given its own list of migrations. */
const suppliedMigrations: Plugin = {
  name: "supplied-migrations",
  load: { filter: { id: /module\/data\/migrations\.ts$/ }, handler: () => "export const MIGRATIONS = migrations;" },
};

function bundle(entry: string, outDir: string, plugins: Plugin[] = []) {
  const output = { format: "cjs", entryFileNames: "[name].cjs", codeSplitting: false, topLevelVar: false } as const;
  return build({
    configFile: false,
    logLevel: "error",
    plugins,
    // These are ES modules only, which a CommonJS bundle cannot require.
    ssr: { noExternal: ["flatbush", "flatqueue"] },
    build: { outDir, emptyOutDir: false, ssr: inProject("tests", entry), rolldownOptions: { output } },
  });
}

async function writeShared(folder: string) {
  const systemDir = path.join(folder, "strikeworks");
  const manifest = { ...builtManifest(), esmodules: [], styles: [], languages: [] };
  writeFile(path.join(systemDir, "system.json"), toJson(manifest));
  const packs = loadPacks();
  writeIcons([JSON.stringify(packs)], path.join(systemDir, "icons"));
  await Promise.all([
    writePacks(packs, path.join(systemDir, "packs")),
    bundle("table/seat.ts", folder),
    bundle("documents/system.ts", folder, [suppliedMigrations]),
  ]);
}

export default async function setUp(project: TestProject) {
  const folder = mkdtempSync(path.join(tmpdir(), "strikeworks-tests-"));
  await writeShared(folder);
  project.provide("sharedDir", folder);
  project.onTestsRerun(() => writeShared(folder));
  return () => rmSync(folder, { recursive: true, force: true });
}
