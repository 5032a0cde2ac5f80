import { cp } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writePacks } from "../../../scripts/build/packs.ts";
import type { Pack } from "../../../scripts/content/types.ts";
import { builtOnce, test } from "./fixture.ts";

function record(name: string, rest: object = {}) {
  return { _id: name.replaceAll(" ", "").padEnd(16, "0"), name, _stats: { coreVersion: "13.347" }, ...rest };
}

const hero = record("Hero", { type: "character", prototypeToken: { actorLink: true } });
const goblin = record("Goblin", { type: "npc" });
const tokens = [
  record("Hero", { actorId: hero._id, actorLink: true, disposition: 1, x: 200, y: 300 }),
  record("Goblin 1", { actorId: goblin._id, x: 800, y: 200 }),
  record("Goblin 2", { actorId: goblin._id, x: 800, y: 400 }),
].map((token) => ({ ...token, delta: {}, displayName: 30, displayBars: 40 }));
const scenes = [
  record("Squares", { width: 1200, height: 800, tokens, tokenVision: false }),
  record("Hexes", { width: 1200, height: 800, tokens, grid: { type: 2 } }),
];
const page = record("Page", {
  type: "text",
  text: { content: `<p>Beware the @UUID[Actor.${goblin._id}]{goblin}.</p>` },
});

const PACKS = [
  { name: "gear", folders: [], documents: ["Rope", "Lantern"].map((name) => record(name, { type: "gear" })) },
  { name: "notes", folders: [], documents: [record("Warning", { pages: [page] })] },
  { name: "fights", folders: [], documents: [record("Ambush", { actors: [hero, goblin], scenes })] },
];

async function writeProbe(folder: string) {
  await cp(fileURLToPath(new URL("probe", import.meta.url)), folder, { recursive: true });
  await writePacks(PACKS as unknown as Pack[], join(folder, "packs"));
}

/** Runs the table on a system of a few lines, so that a failure is the table's own. */
export const probeTest = test.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  systemDir: async ({}, use) => use(await builtOnce("probe", writeProbe)),
});
