import packageJson from "../../package.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };
import { loadCatalogue } from "../content/index.ts";

/** The manifest as it ships: with the package's version, and the actions that the rules need at once. */
export function builtManifest(): typeof manifest {
  const flags = { ...manifest.flags, [manifest.id]: { catalogue: loadCatalogue() } };
  return { ...manifest, version: packageJson.version, flags };
}
