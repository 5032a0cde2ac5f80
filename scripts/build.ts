import { mkdirSync, rmSync } from "node:fs";
import { removePacks } from "./build/packs.ts";
import { TARGETS } from "./build/targets.ts";
import { inProject, messageOf, runScript } from "./project.ts";

/** Runs every step even if one fails, so that one run shows all that is wrong. Returns the failures. */
async function buildTarget(target: string): Promise<string[]> {
  const started = performance.now();
  const folder = inProject("dist", target);
  await removePacks(inProject("dist", target, "packs"));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const failures: string[] = [];
  for (const [name, step] of Object.entries(TARGETS.get(target) ?? {})) {
    try {
      await step(folder);
    } catch (error) {
      failures.push(`Could not build ${target} (${name}): ${messageOf(error)}`);
    }
  }
  // Progress goes to stderr because `npm pack` runs the build, and its output is read by scripts.
  if (failures.length === 0) console.error(`Built dist/${target} in ${Math.round(performance.now() - started)} ms`);
  return failures;
}

await runScript(async () => {
  const known = [...TARGETS.keys()];
  const asked = process.argv.slice(2);
  const unknown = asked.find((target) => !TARGETS.has(target));
  if (unknown !== undefined) throw new Error(`Unknown target "${unknown}". Choose from: ${known.join(", ")}.`);
  const failures: string[] = [];
  for (const target of asked.length > 0 ? asked : known) failures.push(...(await buildTarget(target)));
  if (failures.length > 0) throw new Error(failures.join("\n"));
});
