import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import type * as Library from "../module/rules/library.ts";
import { loadContent, type Content } from "../scripts/content/index.ts";
import { fightersOf } from "../scripts/content/sample-fights.ts";
import { inProject } from "../scripts/project.ts";
import type { Reading, Request } from "./engine.ts";
import { written, type Figure } from "./figures.ts";
import type { SliceRequest, Slicing } from "./slices.ts";

const MEGABYTE = 1_000_000;

/** A world plays one ruleset, and what is compiled for one measure must not help or hinder the next. */
function runAlone(script: string, request: object): unknown {
  const command = ["--expose-gc", "--import", "tsx", inProject("bench", script)];
  return JSON.parse(execFileSync(process.execPath, command, { input: JSON.stringify(request), encoding: "utf8" }));
}

function take(request: Request): Reading {
  return runAlone("engine.ts", request) as Reading;
}

function named<Entry extends { readonly name: string }>(entries: readonly Entry[], name: string): Entry {
  const entry = entries.find((each) => each.name === name);
  if (!entry) throw new Error(`"${name}" is no longer shipped.`);
  return entry;
}

/** Riposte gives the fencer a parry even in the rulesets where nobody else has one, so it is never left out. */
function duellists({ heroes }: Content, { styles }: { readonly styles: boolean }): Request["actors"] {
  return ["Aldith Marr", "Corvin Ash"].map((name, index) => {
    const hero = named(heroes, name);
    const items = hero.items.filter((item) => styles || item.type !== "action" || item.name === "Riposte");
    const position = { x: index * 5, y: 0, elevation: 0, width: 5, facing: index ? 90 : 270 };
    return [
      { ...hero, items },
      { id: `Actor.${index}`, side: name, position },
    ];
  });
}

function warband({ fights }: Content): Request["actors"] {
  const fight = named(fights, "Goblin Warband");
  const tokens = fight.scenes[0]?.tokens ?? [];
  return fightersOf(fight).flatMap(({ id, name, position }) => {
    const actor = fight.actors.find(({ _id }) => _id === tokens.find((token) => token._id === id)?.actorId);
    return actor ? [[actor, { id, name, position }]] : [];
  });
}

async function rulesetIds(): Promise<string[]> {
  const rules = (await import(pathToFileURL(inProject("dist", "lib", "rules.js")).href)) as typeof Library;
  return rules.rulesets().map(({ id }) => id);
}

/** Goblins of both sides who stand well clear of the duel. */
function bystanders({ foes }: ReturnType<typeof loadContent>, count: number): Request["actors"] {
  return Array.from({ length: count }, (_, index) => {
    const position = { x: 30 + (index % 8) * 5, y: Math.floor(index / 8) * 5, elevation: 0, width: 5, facing: 0 };
    const side = index % 2 ? "Aldith Marr" : "Corvin Ash";
    return [named(foes, "Goblin"), { id: `Actor.bystander${index}`, side, position }];
  });
}

function rateOf(name: string, { microseconds, rounds }: Reading, target: Figure["target"] = null): Figure {
  const detail = `${written(microseconds)} µs; baseline ${written(microseconds / rounds)} µs`;
  return { name, value: 1 / rounds, unit: "× baseline", target, detail };
}

export async function exchangeFigures(): Promise<Figure[]> {
  const content = loadContent();
  const [plain, styled] = [duellists(content, { styles: false }), duellists(content, { styles: true })];
  return (await rulesetIds()).flatMap((ruleset) => {
    const alone = take({ measure: "exchange", ruleset, actors: plain });
    const crowded = take({ measure: "exchange", ruleset, actors: [...plain, ...bystanders(content, 38)] });
    return [
      rateOf(`Planned strike, ${ruleset}`, take({ measure: "planned", ruleset, actors: plain }), { atLeast: 5 }),
      rateOf("  whole exchange", alone),
      rateOf("  with their styles", take({ measure: "exchange", ruleset, actors: styled })),
      rateOf("  with 38 bystanders", crowded),
    ];
  });
}

/** Home-made actions that multiply the outcomes of a strike. */
const COSTLY_ACTIONS = {
  "an attack that hurts by 5": { triggers: ["attack"], steps: [{ do: "hurt", by: 5 }] },
  "a passive that adds 4d6": {
    triggers: ["passive"],
    steps: Array.from({ length: 4 }, () => ({ do: "impact", at: "attack", by: { die: 6 } })),
  },
};

function longestSlice(name: string, request: SliceRequest): Figure {
  const { longest, total, shown } = runAlone("slices.ts", request) as Slicing;
  const detail = `${shown} strikes have odds, after ${written(total)} ms in all`;
  return { name, value: longest, unit: "ms", target: { atMost: 50 }, detail };
}

function sliceFigures(ruleset: string, actors: Request["actors"], catalogue: readonly unknown[]): Figure[] {
  const costly = Object.entries(COSTLY_ACTIONS).map(([name, system]) => {
    const action = { _id: "costly", name, type: "action", system };
    const taught = actors.map(([actor, place], index): Request["actors"][number] => [
      index === 0 ? { ...actor, items: [...actor.items, action] } : actor,
      place,
    ]);
    return longestSlice(`  with ${name}`, { ruleset, actors: taught, catalogue });
  });
  return [longestSlice("  longest slice of a sheet's", { ruleset, actors, catalogue }), ...costly];
}

export async function oddsFigures(): Promise<Figure[]> {
  const content = loadContent();
  const actors = duellists(content, { styles: true });
  return (await rulesetIds()).flatMap((ruleset) => {
    const { microseconds, rounds } = take({ measure: "odds", ruleset, actors });
    const detail = `${written(microseconds / 1000)} ms`;
    const steady = { name: `Odds, ${ruleset}`, value: rounds, unit: "rounds", target: { atMost: 500 }, detail };
    return [steady, ...sliceFigures(ruleset, actors, content.actions)];
  });
}

function costOfFights(
  name: string,
  { microseconds, rounds, bytes = NaN }: Reading,
  target: Figure["target"],
): Figure[] {
  const baseline = microseconds / rounds;
  const detail = `${written(microseconds / 1_000_000)} s on one thread; baseline ${written(baseline)} µs`;
  return [
    { name, value: rounds, unit: "rounds", target, detail },
    { name: "  memory", value: bytes / MEGABYTE, unit: "MB", target: { atMost: 100 }, detail: "" },
  ];
}

/** Only the first ruleset plays the long run, since the simulator that must scale is the same for all. */
export async function fightFigures(): Promise<Figure[]> {
  const actors = warband(loadContent());
  return (await rulesetIds()).flatMap((ruleset, index) => {
    const short = take({ measure: "fights", ruleset, actors, fights: 1000 });
    const figures = costOfFights(`1,000 fights, ${ruleset}`, short, null);
    if (index > 0) return figures;
    const long = take({ measure: "fights", ruleset, actors, fights: 10_000 });
    return [...figures, ...costOfFights(`10,000 fights, ${ruleset}`, long, { atMost: 10 * short.rounds })];
  });
}
