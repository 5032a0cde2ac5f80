import { Command } from "commander";
import packageJson from "../package.json" with { type: "json" };
import { Refusal } from "../module/rules/index.ts";
import { addEncounterCommand } from "./encounter.ts";
import { addImportCommand } from "./import.ts";
import { addOddsCommand } from "./odds.ts";
import { cliWord, english } from "./output.ts";
import { addSimulateCommand } from "./simulate.ts";
import { addStrikeCommand } from "./strike.ts";

/** The table is a program of its own, which reads the arguments for itself. */
async function openTable(tableArguments: readonly string[]): Promise<void> {
  process.argv.splice(2, Infinity, ...tableArguments);
  const server = ["..", "table", "server.js"].join("/");
  await import(/* @vite-ignore */ new URL(server, import.meta.url).href);
}

const program = new Command("strikeworks")
  .description(cliWord("About"))
  .version(packageJson.version)
  .showHelpAfterError();
addStrikeCommand(program);
addOddsCommand(program);
addSimulateCommand(program);
addEncounterCommand(program);
addImportCommand(program);
program
  .command("table")
  .description(cliWord("Table"))
  .helpOption(false)
  .allowUnknownOption()
  .allowExcessArguments()
  .action((_options: unknown, command: Command) => openTable(command.args));

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

try {
  await (process.argv.length > 2 ? program.parseAsync() : openTable([]));
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  const message = english(error.reason);
  if (process.argv.includes("--json")) console.log(JSON.stringify({ errors: [{ message }] }, null, 2));
  console.error(message);
  process.exitCode = 1;
}
