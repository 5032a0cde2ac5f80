import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import manifest from "../../system.json" with { type: "json" };
import { loadPacks } from "../content/index.ts";
import { inProject, listFiles } from "../project.ts";
import { loadStrings } from "../strings.ts";
import { bundleClient, bundleForNode, bundleStyles, bundleSystem } from "./bundles.ts";
import { toJson, writeFile } from "./files.ts";
import { writeIcons } from "./icons.ts";
import { builtManifest } from "./manifest.ts";
import { writeMaps } from "./maps.ts";
import { writePacks } from "./packs.ts";

/** Writes one part of a target into the target's folder. */
export type Step = (folder: string) => void | Promise<void>;

function writeManifest(folder: string): void {
  writeFile(path.join(folder, "system.json"), toJson(builtManifest()));
  copyFileSync(inProject("LICENSE"), path.join(folder, "LICENSE"));
}

function copyTemplates(folder: string): void {
  for (const name of listFiles(inProject("templates"))) {
    writeFile(path.join(folder, "templates", name), readFileSync(inProject("templates", name)));
  }
}

function writeLanguages(folder: string): void {
  for (const language of manifest.languages) {
    writeFile(path.join(folder, language.path), toJson(loadStrings(inProject("lang", language.lang))));
  }
}

function writeUsedIcons(folder: string): void {
  const code = ["module", "templates"].flatMap((source) =>
    listFiles(inProject(source)).map((name) => readFileSync(inProject(source, name), "utf8")),
  );
  writeIcons([JSON.stringify(loadPacks()), ...code], path.join(folder, "icons"));
}

/** Type errors are left to `npm run types`, so that a build stays quick. */
function writeTypes(folder: string): void {
  const project = ["-p", inProject("cli", "tsconfig.library.json"), "--outDir", path.join(folder, "types")];
  const compiler = inProject("node_modules", "typescript", "bin", "tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [compiler, ...project], { encoding: "utf8" });
  if (status !== 0) throw new Error(stdout + stderr);
  // The package's `exports` name this file.
  writeFile(path.join(folder, "types", "library.d.ts"), 'export * from "./cli/library.ts";\n');
}

async function writeCommand(folder: string): Promise<void> {
  await bundleForNode(inProject("cli", "main.ts"), folder, "cli");
  const file = path.join(folder, "cli.js");
  const code = readFileSync(file, "utf8");
  if (!code.startsWith("#!")) writeFile(file, `#!/usr/bin/env node\n${code}`);
  chmodSync(file, 0o755);
}

/** Each target is a folder of `dist`, made by steps that do not depend on each other. */
export const TARGETS = new Map<string, Record<string, Step>>([
  [
    "system",
    {
      manifest: writeManifest,
      code: bundleSystem,
      styles: bundleStyles,
      templates: copyTemplates,
      strings: writeLanguages,
      icons: writeUsedIcons,
      maps: (folder) => writeMaps(loadPacks(), path.join(folder, "maps")),
      packs: (folder) => writePacks(loadPacks(), path.join(folder, "packs")),
    },
  ],
  [
    "lib",
    {
      rules: (folder) => bundleForNode(inProject("cli", "library.ts"), folder, "rules"),
      worker: (folder) => bundleForNode(inProject("cli", "simulation-worker.ts"), folder, "simulation-worker"),
      types: writeTypes,
      cli: writeCommand,
    },
  ],
  [
    "table",
    {
      client: (folder) => bundleClient(path.join(folder, "client")),
      server: (folder) => bundleForNode(inProject("table", "server", "main.ts"), folder, "server"),
    },
  ],
]);
