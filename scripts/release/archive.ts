import { readFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { toJson, writeFile } from "../build/files.ts";
import { listFiles } from "../project.ts";

const ZIP_NAME = "strikeworks.zip";

/** Where a release will be published: a folder on any site, or else a tagged release of a GitHub repository. */
export interface Publication {
  baseUrl?: string;
  repository?: string;
  tag?: string;
}

interface BuiltManifest {
  version: string;
  flags: { hotReload?: object };
}

function folderAt(option: string, address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new Error(`${option} must be an http or https address with no ? or #, not "${address}".`);
  }
  return url.href.replace(/\/+$/, "");
}

/** Foundry looks for updates at `manifest`, so on GitHub that follows the latest release, and `download` does not. */
function linksFor({ baseUrl, repository, tag }: Publication, version: string): object {
  if (repository === undefined && tag === undefined) {
    if (baseUrl === undefined) return {};
    const folder = folderAt("--base-url", baseUrl);
    return { manifest: `${folder}/system.json`, download: `${folder}/${ZIP_NAME}` };
  }
  if (repository === undefined || tag === undefined || baseUrl !== undefined) {
    throw new Error("Give --repository and --tag together, and without --base-url.");
  }
  if (tag !== `v${version}`) throw new Error(`The tag is "${tag}", but package.json's version needs "v${version}".`);
  const url = folderAt("--repository", repository);
  return {
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}

/** Writes the zip and its manifest, from which Foundry installs and updates. */
export function writeRelease(systemDir: string, releaseDir: string, publication: Publication = {}): void {
  const built = JSON.parse(readFileSync(path.join(systemDir, "system.json"), "utf8")) as BuiltManifest;
  // A user's server has no reason to watch the system's files.
  delete built.flags.hotReload;
  const manifest = toJson({ ...built, ...linksFor(publication, built.version) });
  const files = Object.fromEntries(
    listFiles(systemDir).map((name) => [name, readFileSync(path.join(systemDir, name))]),
  );
  writeFile(path.join(releaseDir, ZIP_NAME), zipSync({ ...files, "system.json": strToU8(manifest) }));
  writeFile(path.join(releaseDir, "system.json"), manifest);
}
