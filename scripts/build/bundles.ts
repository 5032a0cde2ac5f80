import path from "node:path";
import { build, type BuildEnvironmentOptions, type InlineConfig } from "vite";
import packageJson from "../../package.json" with { type: "json" };
import { inProject, ROOT } from "../project.ts";
import { virtualModules } from "../virtual-modules.ts";

async function bundle(options: BuildEnvironmentOptions, config: InlineConfig = {}): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    // Foundry may be served under a route prefix, where absolute URLs fail.
    base: "./",
    plugins: [virtualModules()],
    ...config,
    build: { target: "es2023", emptyOutDir: false, reportCompressedSize: false, ...options },
  });
}

/** Foundry registers sheets by class name, so minifying must keep those. */
const keepNames = { class: true, function: false };
/** Vite would turn each top-level `const` into a `var`, which V8 must then read afresh at every use. */
const CONSTANTS_KEPT = { topLevelVar: false };
const MINIFIED = {
  ...CONSTANTS_KEPT,
  minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
  comments: false,
};

export function bundleSystem(outDir: string, entry = inProject("module", "strikeworks.ts")): Promise<void> {
  const chunkFileNames = "chunks/[name]-[hash].mjs";
  return bundle(
    {
      outDir,
      sourcemap: true,
      // The libraries in the bundle ask that their notices go with it.
      license: { fileName: "THIRD-PARTY-LICENSES.md" },
      lib: { entry, formats: ["es"], fileName: () => "strikeworks.mjs" },
      // One chunk for all that start-up needs: many small ones compress worse, and each is a request.
      rolldownOptions: {
        output: { ...MINIFIED, chunkFileNames, codeSplitting: { groups: [{ name: "start-up", tags: ["$initial"] }] } },
      },
    },
    {
      worker: {
        format: "es",
        plugins: () => [virtualModules()],
        rolldownOptions: { output: { ...MINIFIED, chunkFileNames, entryFileNames: chunkFileNames } },
      },
    },
  );
}

export function bundleStyles(outDir: string, entry = inProject("styles", "strikeworks.css")): Promise<void> {
  return bundle({
    outDir: path.join(outDir, "styles"),
    // Every browser that Foundry 13 supports reads nesting and light-dark(); lowering them would change their meaning.
    cssTarget: ["chrome123", "firefox127", "safari17.5"],
    rolldownOptions: { input: entry, output: { assetFileNames: "[name][extname]" } },
  });
}

export function bundleClient(outDir: string): Promise<void> {
  return bundle(
    { outDir, sourcemap: true, chunkSizeWarningLimit: 2000, rolldownOptions: { output: MINIFIED } },
    { root: inProject("table", "client") },
  );
}

/** Bundles everything but the package's `dependencies`. Chunks lie beside the entry, for `import.meta.url`'s sake. */
export function bundleForNode(entry: string, outDir: string, name: string): Promise<void> {
  const output = { ...CONSTANTS_KEPT, entryFileNames: `${name}.js`, chunkFileNames: `${name}-[name]-[hash].js` };
  return bundle(
    { outDir, ssr: entry, rolldownOptions: { output } },
    { ssr: { noExternal: true, external: Object.keys(packageJson.dependencies) } },
  );
}
