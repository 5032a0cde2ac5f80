/** How well the policy `cunning` fights, and what it costs. Each cost is taken by running this file in a new process. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { planRound } from "../module/rules/analysis/foe-plan.ts";
import { simulate, Simulation } from "../module/rules/analysis/simulate.ts";
import { rulesetById } from "../module/rules/engine/registry.ts";
import { total } from "../module/rules/engine/needs.ts";
import { fighterWith } from "../module/rules/model/change.ts";
import type { Fighter } from "../module/rules/model/fighter.ts";
import { fighterFrom } from "../module/rules/model/stored.ts";
import { seededDice } from "../module/rules/probability/seeded-dice.ts";
import { registerShipped, SHIPPED_RULESETS } from "../module/rules/register.ts";
import { SQUARES } from "../module/rules/space/grid.ts";
import { cunning } from "../module/rules/tactics/cunning/policy.ts";
import { startFight } from "../module/rules/tactics/moves.ts";
import { loadContent, type Content } from "../scripts/content/index.ts";
import { terrainOf } from "../scripts/content/room-terrain.ts";
import { fightersOf } from "../scripts/content/sample-fights.ts";
import { baselineSlice, SLICES, timeEach, warmUpBaseline } from "./baseline.ts";
import { median, written, type Figure } from "./figures.ts";

const THIS_FILE = fileURLToPath(import.meta.url);

/** The policy's weights were set on other casts than these. Keep it so, or the figure means nothing. */
const CASTS = [
  ["Gorm Oxhand", "Berrin Holt", "Duellist"],
  ["Aldith Marr", "Elowen Reed", "Halberdier", "Bandit"],
  ["Robber Knight", "Orc Raider", "Crossbowman"],
  ["Corvin Ash", "Goblin Chief", "Wild Boar", "Goblin Slinger"],
];
const ARMORED = ["Aldith Marr", "Robber Knight"];
/** With `cunning` on each side in turn. */
const FIGHTS_A_SIDE = 30;
const DUELS = 30;
const LONGEST_DUEL = 30;
/** In each of two batches. */
const TIMED_FIGHTS = 50;
/** The squares of three more goblins, which bring the crypt's foes to ten. */
const REINFORCEMENTS = [
  [8, 5],
  [10, 4],
  [10, 6],
] as const;

function named<Entry extends { readonly name: string }>(entries: readonly Entry[], name: string): Entry {
  const entry = entries.find((each) => each.name === name);
  if (!entry) throw new Error(`"${name}" is no longer shipped.`);
  return entry;
}

function mirrored({ heroes, foes }: Content, cast: readonly string[]): Fighter[] {
  return ["first", "second"].flatMap((side) =>
    cast.map((name, index) => fighterFrom(named([...heroes, ...foes], name), { id: `${side}${index}`, side })),
  );
}

function winFigure(content: Content, ruleset: string): Figure {
  const tallies = CASTS.map((cast) => {
    const fighters = mirrored(content, cast);
    let [won, decided] = [0, 0];
    for (const [seed, side] of ["first", "second"].entries()) {
      const options = { fights: FIGHTS_A_SIDE, seed, tactics: { [side]: "cunning" } };
      const { sides, fights, draws } = simulate({ ruleset, fighters }, options);
      won += sides[seed]?.wins ?? 0;
      decided += fights - draws;
    }
    return { won, decided };
  });
  const decided = total(tallies.map((tally) => tally.decided));
  const value = (100 * total(tallies.map(({ won }) => won))) / decided;
  const detail = `of ${decided} decided; by cast ${tallies.map((each) => Math.round((100 * each.won) / each.decided)).join(", ")}`;
  return { name: `Cunning beats simple, ${ruleset}`, value, unit: "%", target: { atLeast: 65 }, detail };
}

function duelFigure(content: Content, ruleset: string, name: string): Figure {
  const finished = (tactics: string): number => {
    const options = { fights: DUELS, maxRounds: LONGEST_DUEL + 1, tactics };
    const { lengths } = simulate({ ruleset, fighters: mirrored(content, [name]) }, options);
    return (100 * total(lengths.slice(0, LONGEST_DUEL))) / DUELS;
  };
  const detail = `under simple ${written(finished("simple"))}%`;
  return {
    name: `  duels of ${name} finished`,
    value: finished("cunning"),
    unit: "%",
    target: { atLeast: 90 },
    detail,
  };
}

function baseline(): number {
  return median(Array.from({ length: SLICES }, baselineSlice));
}

/** The first plan is made when nothing has been learned or compiled yet. A page draws between one slice and the next. */
function planningFigures(content: Content, id: string): Figure[] {
  const crypt = named(content.fights, "The Crypt");
  const placed = fightersOf(crypt);
  const goblin = named(placed, "Goblin 1");
  const more = REINFORCEMENTS.map(([column, row], index) => {
    const [x, y] = [(column + 0.5) * SQUARES.space, (row + 0.5) * SQUARES.space];
    return fighterWith(goblin, { id: `more${index}`, position: goblin.position && { ...goblin.position, x, y } });
  });
  const fighters = [...placed, ...more];
  const scene = { ruleset: rulesetById(id), grid: SQUARES, terrain: terrainOf(crypt), round: 0, fighters };
  const state = startFight(scene, seededDice(1));
  const briefing = { policy: cunning(state.scene), order: {}, bystanders: [] };
  const foes = fighters.filter(({ side }) => side === goblin.side);
  const briefings = new Map(foes.map((foe) => [foe.id, briefing]));
  return [`  planning for ${foes.length} foes in the crypt`, "  the same plan again"].map((name) => {
    const [plan, before] = [planRound(state, briefings), baseline()];
    const slices: number[] = [];
    for (let isDone = false; !isDone;) slices.push(timeEach(() => (isDone = plan.next().done === true), 1));
    const [microseconds, round] = [total(slices), (before + baseline()) / 2];
    const detail = `${written(microseconds / 1000)} ms, at most ${written(Math.max(...slices) / 1000)} at a time; baseline ${written(round)} µs`;
    return { name, value: microseconds / round, unit: "rounds", target: { atMost: 25_000 }, detail };
  });
}

/** The first batch is mostly learning, which a longer run does not repeat. */
function costFigures(content: Content, ruleset: string): Figure[] {
  const fighters = fightersOf(named(content.fights, "Goblin Warband"));
  const [[simpleFirst = NaN, simpleNext = NaN] = [], [first = NaN, next = NaN] = []] = ["simple", "cunning"].map(
    (tactics) => {
      const simulation = new Simulation({ ruleset, fighters }, { tactics });
      return [0, 1].map(() => timeEach(() => simulation.play(1), TIMED_FIGHTS));
    },
  );
  const figure = (name: string, cost: number, usual: number): Figure => ({
    name,
    value: cost / usual,
    unit: "× simple",
    target: { atMost: 20 },
    detail: `${written(cost / 1000)} ms a fight`,
  });
  return [
    figure(`  cost of the first ${TIMED_FIGHTS} fights`, first, simpleFirst),
    figure(`  of the next ${TIMED_FIGHTS}`, next, simpleNext),
  ];
}

const COSTS = { planning: planningFigures, fights: costFigures };

function inNewProcess(measure: string, ruleset: string): Figure[] {
  const command = ["--import", "tsx", THIS_FILE, measure, ruleset];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })) as Figure[];
}

function registeredContent(): Content {
  const content = loadContent();
  registerShipped(content.actions);
  return content;
}

export function tacticsFigures(): Figure[] {
  const content = registeredContent();
  return SHIPPED_RULESETS.flatMap(({ id }) => [
    winFigure(content, id),
    ...ARMORED.map((name) => duelFigure(content, id, name)),
    ...Object.keys(COSTS).flatMap((measure) => inNewProcess(measure, id)),
  ]);
}

const [, script, measure, ruleset] = process.argv;
if (script === THIS_FILE && ruleset && (measure === "planning" || measure === "fights")) {
  const content = registeredContent();
  warmUpBaseline();
  console.log(JSON.stringify(COSTS[measure](content, ruleset)));
}
