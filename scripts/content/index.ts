import { readFileSync } from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { blaming, inProject, listFiles } from "../project.ts";
import { buildPacks } from "./packs.ts";
import type { Content, ItemDocument, Pack, Source } from "./types.ts";

export type * from "./types.ts";

/** By a file's text. A build reads the sources several times, and parsing is most of the work. */
const parsedAsJson = new Map<string, string>();

function parseEntries(text: string): unknown[] {
  const json = parsedAsJson.get(text) ?? JSON.stringify([parse(text, { merge: true, maxAliasCount: -1 }) ?? []].flat());
  parsedAsJson.set(text, json);
  // A copy through JSON also parts the values that YAML aliases share.
  return JSON.parse(json) as unknown[];
}

function readSources(folder: string, onlyPack?: string): Source[] {
  return listFiles(folder, /\.ya?ml$/).flatMap((name) => {
    const [pack = ""] = name.split("/");
    if (onlyPack && pack !== onlyPack) return [];
    const file = `${path.basename(folder)}/${name}`;
    const text = readFileSync(path.join(folder, name), "utf8");
    return blaming(file, () => parseEntries(text)).map((entry) => ({ pack, file, entry }));
  });
}

function byPackName(packs: Pack[]): Content {
  return Object.fromEntries(packs.map(({ name, documents }) => [name, documents])) as Content;
}

export function loadPacks(folder = inProject("packs")): Pack[] {
  return buildPacks(readSources(folder));
}

/** The documents of every pack, without the folders that group them. */
export function loadContent(folder = inProject("packs")): Content {
  return byPackName(loadPacks(folder));
}

/** The actions as the rules need them. Descriptions stay in the compendium, out of the start-up bundle. */
export function loadCatalogue(folder = inProject("packs")): Pick<ItemDocument, "name" | "system">[] {
  const { actions } = byPackName(buildPacks(readSources(folder, "actions")));
  return actions.map(({ name, system: { description, ...system } }) => {
    // An action that everyone has is on nobody's sheet as an item, so its explanation must come from here.
    const isInnate = Array.isArray(system.innate) && system.innate.length > 0;
    return { name, system: isInnate ? { ...system, description } : system };
  });
}
