import type { Command } from "commander";
import { ENCOUNTER_LIMITS, type BuiltEncounter } from "../module/rules/analysis/build-encounter.ts";
import { rulesetName } from "../module/rules/engine/registry.ts";
import type { Fighter } from "../module/rules/model/fighter.ts";
import { fighterFrom } from "../module/rules/model/stored.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { findActor, SHIPPED_ACTORS } from "./files.ts";
import { findRuleset, harmFromOption, rulesetOption, withHarmUnder, type SharedOptions } from "./options.ts";
import { alignColumns, cliWord, percent, printable, printJson, showProgress } from "./output.ts";
import { countsIn, fightersCounted } from "./simulate.ts";
import { buildEncounterInParallel } from "./threads.ts";

interface Options extends Pick<SharedOptions, "ruleset" | "harmFrom" | "json"> {
  readonly from?: readonly string[];
  readonly win?: string;
}

/** Reads `0.75`, `0,75`, `75%` and `75` alike. */
export function chanceTyped(typed: string): number {
  const [, digits, sign] = /^(\d+|\d*[.,]\d+)\s*(%?)$/.exec(typed.trim()) ?? [];
  const number = Number(digits?.replace(",", "."));
  const chance = sign || (number > 1 && Number.isInteger(number)) ? number / 100 : number;
  if (chance <= 1) return chance;
  throw new Refusal(say("Cli.Encounter.NotChance", { typed }));
}

function kindsNamed(lists: readonly string[]): Fighter[] {
  const typed = new Set(lists.flatMap((list) => list.split(",")).map((name) => name.trim()));
  // In `--from Goblin, Wolf` the shell hands Wolf to the party, and leaves a blank here.
  if (typed.has("")) throw new Refusal(say("Cli.Encounter.BlankKind"));
  const most = ENCOUNTER_LIMITS.kinds;
  if (typed.size > most) throw new Refusal(say("Encounter.ManyKinds", { most }));
  const actors = [...new Set(Array.from(typed, findActor))];
  // The result knows each kind by its name alone.
  const name = actors.find((actor, index) => actors.findIndex((other) => other.name === actor.name) < index)?.name;
  if (name !== undefined) throw new Refusal(say("Cli.Encounter.SameName", { name }));
  return actors.map((actor, index) => fighterFrom(actor, { id: `kind${index + 1}` }));
}

function reportOf({ foes, tactics, forecast }: BuiltEncounter, win: number): string[] {
  const { ruleset, distance, fights, meanRounds, draws, sides } = forecast;
  const { chance = 0, low = 0, high = 1 } = sides[0] ?? {};
  const fates = forecast.fighters
    .filter(({ side }) => side === "heroes")
    .map(({ name, hurt, falls, dies }) => [printable(name), ...[hurt, falls, dies].map(percent)]);
  const start = say("Simulator.Apart", { distance: distance ?? 0 });
  return [
    ...foes.map(({ name, count }) => `${printable(name)} x${count}`),
    "",
    cliWord("Encounter.Chance", { chance: percent(chance), low: percent(low), high: percent(high), win: percent(win) }),
    cliWord("Encounter.Length", { rounds: meanRounds.toFixed(1), draws: percent(draws / fights) }),
    cliWord("Encounter.Basis", { ruleset: rulesetName(ruleset), start, tactics, fights }),
    "",
    ...alignColumns(
      [["Fighter", "Hurt", "Falls", "Dies"].map((key) => cliWord(`Simulate.${key}`)), ...fates],
      [1, 2, 3],
    ),
  ];
}

async function run(typed: readonly string[], options: Options): Promise<void> {
  if (typed.length === 0 || options.from === undefined || options.win === undefined)
    throw new Refusal(say("Cli.Encounter.Needs"));
  const win = chanceTyped(options.win);
  const party = fightersCounted(countsIn(typed).map((group) => ({ ...group, side: "heroes" })));
  const ruleset = findRuleset(options.ruleset);
  const withHarm = (fighters: readonly Fighter[]): readonly Fighter[] =>
    withHarmUnder(ruleset, fighters, options.harmFrom);
  const order = { ruleset, party: withHarm(party), kinds: withHarm(kindsNamed(options.from)) };
  const onProgress = (share: number): void => showProgress(Math.floor(share * 100), 100);
  const built = await buildEncounterInParallel(order, { win, onProgress });
  const { foes, chance, tactics, near } = built;
  const warning = cliWord(chance > win ? "Encounter.TooEasy" : "Encounter.TooHard", {
    win: percent(win),
    chance: percent(chance),
  });
  if (!near) (options.json ? console.error : console.log)(`${warning}\n`);
  if (options.json) printJson({ foes: foes.map(({ name, count }) => ({ name, count })), chance, tactics });
  else console.log(reportOf(built, win).join("\n"));
}

export function addEncounterCommand(program: Command): void {
  const names = SHIPPED_ACTORS.map(({ name }) => name).join(", ");
  program
    .command("encounter")
    .description(cliWord("Encounter.About"))
    .argument("[party...]", cliWord("Encounter.Party"))
    .option("--from <kinds>", cliWord("Encounter.From"), (list, earlier?: string[]) => [...(earlier ?? []), list])
    .option("--win <chance>", cliWord("Encounter.Win"))
    .addOption(rulesetOption())
    .addOption(harmFromOption())
    .option("--json", cliWord("Json"))
    .addHelpText("after", `\n${cliWord("Shipped", { names })}`)
    .action(run);
}
