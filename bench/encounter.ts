/** Builds encounters, and plays each again on another seed. Each is built by running this file in a new process. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Fighter } from "../module/rules/model/fighter.ts";
import { loadContent } from "../scripts/content/index.ts";
import { baselineSlice, SLICES, warmUpBaseline, type Cost } from "./baseline.ts";
import { builtLibrary } from "./fights.ts";
import { median, written, type Figure } from "./figures.ts";

const THIS_FILE = fileURLToPath(import.meta.url);
const MOST_ROUNDS = 600_000;
const MOST_POINTS = 10;
const REPLAY = { fights: 1000, seed: 2 };

const ORDERS = [
  { party: ["Aldith Marr", "Corvin Ash"], kinds: ["Goblin", "Wolf"], win: 0.75 },
  { party: ["Berrin Holt", "Gorm Oxhand", "Elowen Reed"], kinds: ["Ogre", "Bandit", "Skeleton"], win: 0.9 },
  {
    party: ["Aldith Marr", "Berrin Holt", "Gorm Oxhand", "Elowen Reed"],
    kinds: ["Orc Raider", "Goblin", "Goblin Slinger"],
    win: 0.5,
  },
];

interface Reading extends Cost {
  readonly miss: number;
  readonly told: string;
}

/** In processor time over all threads, from a cold start. */
async function measure(ruleset: string, { party, kinds, win }: (typeof ORDERS)[number]): Promise<Reading> {
  const { buildEncounterInParallel, fighterFrom, simulateInParallel } = await builtLibrary();
  const { heroes, foes } = loadContent();
  const enlist = (names: readonly string[], side: string): Fighter[] =>
    names.map((name, index) => {
      const actor = [...heroes, ...foes].find((each) => each.name === name);
      if (!actor) throw new Error(`"${name}" is no longer shipped.`);
      return fighterFrom(actor, { id: `${side}${index}`, side });
    });
  const order = { ruleset, party: enlist(party, "heroes"), kinds: enlist(kinds, "foes") };
  warmUpBaseline();
  const before = Array.from({ length: SLICES }, baselineSlice);
  const started = process.cpuUsage();
  const built = await buildEncounterInParallel(order, { win });
  const { user, system } = process.cpuUsage(started);
  const baseline = median([...before, ...Array.from({ length: SLICES }, baselineSlice)]);

  const names = built.foes.flatMap(({ name, count }) => Array<string>(count).fill(name));
  const fighters = [...order.party, ...enlist(names, "foes")];
  const { sides } = await simulateInParallel({ ruleset, fighters }, { ...REPLAY, tactics: built.tactics });
  const chance = sides[0]?.chance ?? NaN;
  const mix = built.foes.map(({ name, count }) => `${count} ${name}`).join(" + ");
  const told = `${mix}: ${written(100 * chance)} for ${100 * win}`;
  return { microseconds: user + system, rounds: (user + system) / baseline, miss: Math.abs(chance - win), told };
}

export async function encounterFigures(): Promise<Figure[]> {
  return (await builtLibrary()).rulesets().flatMap(({ id }) => {
    const readings = ORDERS.map((_, index) => {
      const command = ["--import", "tsx", THIS_FILE, id, String(index)];
      return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })) as Reading;
    });
    return [
      {
        name: `Built encounter, worst replay, ${id}`,
        value: 100 * Math.max(...readings.map(({ miss }) => miss)),
        unit: "points off",
        target: { atMost: MOST_POINTS },
        detail: readings.map(({ told }) => told).join("; "),
      },
      {
        name: "  longest search",
        value: Math.max(...readings.map(({ rounds }) => rounds)),
        unit: "rounds",
        target: { atMost: MOST_ROUNDS },
        detail: readings.map(({ microseconds }) => `${written(microseconds / 1_000_000)} s`).join(", "),
      },
    ];
  });
}

const [, script, ruleset, index] = process.argv;
const order = ORDERS[Number(index)];
if (script === THIS_FILE && ruleset && order) console.log(JSON.stringify(await measure(ruleset, order)));
