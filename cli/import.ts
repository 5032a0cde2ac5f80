import type { Command } from "commander";
import content from "virtual:content";
import { writeFormula } from "../module/rules/model/formula.ts";
import { modeFrom } from "../module/rules/model/stored.ts";
import { describeProblem, nameKey, type Problem } from "../module/spreadsheet/columns.ts";
import { readSpreadsheet, type Spreadsheet } from "../module/spreadsheet/index.ts";
import { readUserFile } from "./files.ts";
import { cliWord, english, printable } from "./output.ts";

function shippedItemNames(): Set<string> {
  const items = Object.values(content)
    .flat()
    .filter((entry) => "system" in entry && !("items" in entry));
  return new Set(items.map(({ name }) => nameKey(name)));
}

function summaries(reading: Spreadsheet): string[] {
  if (reading.kind === "npcs") {
    return reading.entries.map(({ name, items }) => `${name}: ${items.map((item) => item.name).join(", ")}`);
  }
  return reading.entries.map(({ name, modes }) => {
    const blows = modes
      .map(modeFrom)
      .map((mode) => `${mode.name} ${writeFormula(mode.impact)} ${mode.impact.aspect}`.trim());
    return `${name}: ${blows.join(", ")}`;
  });
}

function inEnglish(problems: readonly Problem[]): object[] {
  return problems.map((problem) => ({ ...problem, message: english(problem.message) }));
}

function preview(file: string, { json }: { json?: boolean }): void {
  const names = shippedItemNames();
  const reading = readSpreadsheet(readUserFile(file), (name) => names.has(nameKey(name)));
  const { kind, entries, errors, warnings } = reading;
  if (errors.length > 0) process.exitCode = 1;
  for (const problem of [...warnings, ...errors]) console.error(english(describeProblem(problem)));
  if (json) {
    // Row numbers belong with problems: without them, the same weapons read the same however the file is laid out.
    const found = entries.map(({ row: _row, ...entry }) => entry);
    return console.log(
      JSON.stringify({ kind, entries: found, errors: inEnglish(errors), warnings: inEnglish(warnings) }, null, 2),
    );
  }
  if (errors.length > 0) return console.error(cliWord("Import.Errors", { count: errors.length }));
  console.log([cliWord(`Import.${kind}`, { count: entries.length }), ...summaries(reading).map(printable)].join("\n"));
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description(cliWord("Import.About"))
    .argument("<file>", cliWord("Import.File"))
    .option("--json", cliWord("Json"))
    .action(preview);
}
