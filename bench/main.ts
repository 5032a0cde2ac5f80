import { availableParallelism, cpus } from "node:os";
import path from "node:path";
import { startUpSize } from "../scripts/build/start-up.ts";
import { runScript, SYSTEM_DIR } from "../scripts/project.ts";
import { bestiaryFigures } from "./bestiary.ts";
import { browserFigures } from "./browser.ts";
import { encounterFigures } from "./encounter.ts";
import { clockFigures } from "./fights.ts";
import { tableOf, type Figure } from "./figures.ts";
import { importFigures } from "./import.ts";
import { roomFigures } from "./room.ts";
import { exchangeFigures, fightFigures, oddsFigures } from "./rules.ts";
import { worthFigures } from "./worth.ts";
import { tacticsFigures } from "./tactics.ts";
import { writeFigures } from "./writes.ts";

function sizeFigures(): Figure[] {
  const value = startUpSize(path.join(SYSTEM_DIR, "strikeworks.mjs")) / 1000;
  return [{ name: "JavaScript at start-up", value, unit: "kB", target: { atMost: 180 }, detail: "gzipped" }];
}

const PARTS = new Map<string, () => Figure[] | Promise<Figure[]>>([
  ["exchange", exchangeFigures],
  ["odds", oddsFigures],
  ["fights", fightFigures],
  ["clock", clockFigures],
  ["encounter", encounterFigures],
  ["bestiary", bestiaryFigures],
  ["tactics", tacticsFigures],
  ["room", roomFigures],
  ["worth", worthFigures],
  ["size", sizeFigures],
  ["browser", browserFigures],
  ["writes", writeFigures],
  ["import", importFigures],
]);

await runScript(async () => {
  const known = [...PARTS.keys()];
  const asked = process.argv.slice(2);
  const unknown = asked.find((part) => !PARTS.has(part));
  if (unknown !== undefined) throw new Error(`Unknown part "${unknown}". Choose from: ${known.join(", ")}.`);
  console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? process.arch}.`);
  console.log("A round of the baseline is rpg-dice-roller rolling 1d100, 1d100, 1d10+3 and 1d6.");
  // Each part is printed as it ends, since some take minutes.
  for (const [part, measure] of PARTS) {
    if (asked.length > 0 && !asked.includes(part)) continue;
    console.error(`\nMeasuring ${part}...`);
    console.log(tableOf(await measure()));
  }
});
