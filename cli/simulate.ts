import type { Command } from "commander";
import content from "virtual:content";
import { SIMULATION_DEFAULTS, SIMULATION_LIMITS } from "../module/rules/analysis/simulate.ts";
import type { SimulationResult } from "../module/rules/analysis/simulation-results.ts";
import { rulesetName } from "../module/rules/engine/registry.ts";
import type { Fighter } from "../module/rules/model/fighter.ts";
import { fighterFrom } from "../module/rules/model/stored.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { terrainOf } from "../scripts/content/room-terrain.ts";
import { fightersOf } from "../scripts/content/sample-fights.ts";
import { findActor, SHIPPED_ACTORS } from "./files.ts";
import {
  distanceOption,
  findByName,
  findRuleset,
  harmFromOption,
  rulesetOption,
  seedOption,
  wholeOption,
  withHarmUnder,
  type SharedOptions,
} from "./options.ts";
import { alignColumns, bar, cliWord, english, percent, printable, printJson, showProgress } from "./output.ts";
import { simulateInParallel } from "./threads.ts";

interface Options extends SharedOptions {
  readonly sample?: string;
  readonly fights: number;
  readonly rounds: number;
  readonly tactics: string;
}

const VERSUS = /^(vs?\.?|versus)$/i;
const COUNTED = /^(.*?)(?:^|\s)[x×]\s?(\d+)$/i;

/** Reads `Goblin x6`, whether it came as one argument or as two. */
export function countsIn(typed: readonly string[]): { name: string; count: number }[] {
  const groups: { name: string; count: number }[] = [];
  for (const each of typed) {
    const [, name = each, digits = "1"] = COUNTED.exec(each.trim()) ?? [];
    const earlier = name === "" ? groups.pop() : undefined;
    groups.push({ name: earlier?.name ?? name.trim(), count: Number(digits) });
  }
  return groups;
}

export function fightersCounted(groups: readonly { name: string; count: number; side: string }[]): Fighter[] {
  const most = SIMULATION_LIMITS.fighters;
  if (groups.reduce((sum, { count }) => sum + count, 0) > most) throw new Refusal(say("Simulator.TooMany", { most }));
  const members = groups.flatMap(({ name, count, side }) => {
    if (count === 0) throw new Refusal(say("Cli.Simulate.NoneOf", { name }));
    const actor = findActor(name);
    return Array.from({ length: count }, () => ({ actor, side }));
  });
  return members.map((member, index) => {
    const { actor, side } = member;
    const namesakes = members.filter((other) => other.actor.name === actor.name);
    const name = namesakes.length > 1 ? `${actor.name} ${namesakes.indexOf(member) + 1}` : actor.name;
    return fighterFrom(actor, { id: `fighter${index + 1}`, name, side });
  });
}

function fightersNamed(typed: readonly string[]): Fighter[] {
  const split = typed.findIndex((each) => VERSUS.test(each));
  if (split < 1 || split === typed.length - 1) throw new Refusal(say("Cli.Simulate.NeedsSides"));
  const sides = Object.entries({ heroes: typed.slice(0, split), foes: typed.slice(split + 1) });
  return fightersCounted(sides.flatMap(([side, names]) => countsIn(names).map((group) => ({ ...group, side }))));
}

function reportOf(result: SimulationResult): string[] {
  const { fights, seed, distance, draws, maxRounds, lengths, tactics } = result;
  const start = english(distance === null ? say("Simulator.AsPlaced") : say("Simulator.Apart", { distance }));
  const sides = result.sides.map(({ side, chance, low, high }) => [
    cliWord("Simulate.Wins", { side: say(`Simulator.Side.${side}`) }),
    percent(chance),
    cliWord("Simulate.Interval", { low: percent(low), high: percent(high) }),
  ]);
  const rounds = lengths.flatMap((count, index) =>
    count > 0 ? [[String(index + 1), percent(count / fights), bar(count / Math.max(...lengths))]] : [],
  );
  const fates = result.fighters.map(({ name, hurt, falls, dies, flees }) => [
    printable(name),
    ...[hurt, falls, dies, flees].map(percent),
  ]);
  const heads = (...keys: string[]): string[] => keys.map((key) => cliWord(`Simulate.${key}`));
  return [
    cliWord("Simulate.Title", { ruleset: rulesetName(result.ruleset), start, fights, seed }),
    ...(tactics === SIMULATION_DEFAULTS.tactics ? [] : [cliWord("Simulate.WithTactics", { tactics })]),
    "",
    ...alignColumns(
      [...sides, [cliWord("Simulate.Draw"), percent(draws / fights), cliWord("Simulate.DrawAt", { maxRounds })]],
      [1],
    ),
    "",
    ...alignColumns(
      [[...heads("Rounds", "Share"), cliWord("Simulate.Mean", { rounds: result.meanRounds.toFixed(1) })], ...rounds],
      [0, 1],
    ),
    "",
    ...alignColumns([heads("Fighter", "Hurt", "Falls", "Dies", "Flees"), ...fates], [1, 2, 3, 4]),
  ];
}

async function run(
  typed: readonly string[],
  { ruleset: typedRuleset, harmFrom, sample, rounds, json, ...options }: Options,
): Promise<void> {
  if (sample !== undefined && typed.length > 0) throw new Refusal(say("Cli.Simulate.NotBoth"));
  const fight = sample === undefined ? undefined : findByName("fight", sample, content.fights, ({ name }) => [name]);
  const fighters = fight ? fightersOf(fight) : fightersNamed(typed);
  const ruleset = findRuleset(typedRuleset);
  const result = await simulateInParallel(
    { ruleset, fighters: withHarmUnder(ruleset, fighters, harmFrom), terrain: fight && terrainOf(fight) },
    { ...options, maxRounds: rounds, onProgress: showProgress },
  );
  if (json) printJson(result);
  else console.log(reportOf(result).join("\n"));
}

function namesOf(things: readonly { readonly name: string }[]): string {
  return things.map(({ name }) => name).join(", ");
}

export function addSimulateCommand(program: Command): void {
  const { fights, maxRounds, distance, seed, tactics } = SIMULATION_DEFAULTS;
  program
    .command("simulate")
    .description(cliWord("Simulate.About"))
    .argument("[fighters...]", cliWord("Simulate.Fighters"))
    .option("--sample <name>", cliWord("Simulate.Sample", { names: namesOf(content.fights) }))
    .addOption(rulesetOption())
    .addOption(harmFromOption())
    .addOption(
      wholeOption("-n, --fights <count>", cliWord("Simulate.Fights"), 1, SIMULATION_LIMITS.fights).default(fights),
    )
    .addOption(
      wholeOption("--rounds <count>", cliWord("Simulate.LastRound"), 1, SIMULATION_LIMITS.maxRounds).default(maxRounds),
    )
    .addOption(distanceOption(cliWord("Simulate.Distance", { distance })))
    .option("--tactics <tactics>", cliWord("Simulate.Tactics"), tactics)
    .addOption(seedOption().default(seed))
    .option("--json", cliWord("Json"))
    .addHelpText("after", `\n${cliWord("Shipped", { names: namesOf(SHIPPED_ACTORS) })}`)
    .action(run);
}
