import { Option, type Command } from "commander";
import content from "virtual:content";
import { writeFormula } from "../module/rules/model/formula.ts";
import { modeFrom, type StoredItem } from "../module/rules/model/stored.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { changeFor, goodEntries, type ListEntry } from "../module/spreadsheet/changes.ts";
import { matcher } from "../module/spreadsheet/columns.ts";
import { nameKey } from "../module/spreadsheet/names.ts";
import { openFile } from "../module/spreadsheet/open.ts";
import { COLUMNS, KINDS, readList, termsOf, type Kind, type Spreadsheet } from "../module/spreadsheet/read.ts";
import { describeProblem, type Mapping, type Problem } from "../module/spreadsheet/reader.ts";
import { valueTable } from "../module/spreadsheet/write.ts";
import { readUserFile } from "./files.ts";
import { alignColumns, cliWord, english, printable, printJson } from "./output.ts";

interface ImportOptions {
  readonly json?: boolean;
  readonly values?: boolean;
  readonly encoding?: string;
  readonly sheet?: string;
  readonly kind?: Kind;
  readonly column?: readonly string[];
  readonly word?: readonly string[];
}

const SHIPPED_ITEMS = Object.values(content)
  .flat()
  .filter((entry) => "system" in entry && !("items" in entry)) as StoredItem[];

function findShipped(name: string): StoredItem[] {
  return SHIPPED_ITEMS.filter((item) => nameKey(item.name) === nameKey(name));
}

function mappingsIn({ column = [], word = [] }: ImportOptions): Mapping[] {
  const match = matcher(Object.values(COLUMNS).flat());
  const sides = (typed: string): [string, string] => {
    const at = typed.lastIndexOf("=");
    if (at < 0) throw new Refusal(say("Cli.Import.NotMapping", { typed }));
    return [typed.slice(0, at).trim(), typed.slice(at + 1).trim()];
  };
  const headings = column.map(sides).map(([from, to]) => {
    if (to && !match(to) && findShipped(to).length === 0) throw new Refusal(say("Cli.Import.NoColumn", { name: to }));
    return { column: "", from, to };
  });
  const words = word.map(sides).map(([left, to]) => {
    const [heading = "", ...rest] = left.split(":");
    const within = rest.length > 0 ? match(heading)?.column.headings[0] : undefined;
    return { column: within ?? "*", from: within ? rest.join(":") : left, to };
  });
  return [...headings, ...words];
}

function summary(entry: ListEntry): string {
  if (entry.type === "npc") return `${entry.name}: ${entry.items.map((item) => item.name).join(", ")}`;
  if (!("modes" in entry)) return entry.name;
  const blows = entry.modes
    .map(modeFrom)
    .map((mode) => `${mode.name} ${writeFormula(mode.impact)} ${mode.impact.aspect}`.trim());
  return `${entry.name}: ${blows.join(", ")}`;
}

const WIDEST_VALUE = 60;

/** What would be stored in a world that has none of these yet. */
function valueLines(reading: Spreadsheet): string[] {
  let made = 0;
  const entries = goodEntries(reading);
  const changes = entries.map((entry) => changeFor(entry, undefined, findShipped, () => `id${++made}`));
  const table = valueTable(reading, changes);
  const rows = table.entries.flatMap((lines, at) =>
    lines.map((values, line) => [line === 0 ? (entries[at]?.name ?? "") : "", ...values.map(({ text }) => text)]),
  );
  const shortened = (text: string): string => (text.length > WIDEST_VALUE ? `${text.slice(0, WIDEST_VALUE)}…` : text);
  return alignColumns(
    [["Name", ...table.headings], ...rows].map((row) => row.map(shortened)),
    [],
  );
}

function inEnglish(problems: readonly Problem[]): object[] {
  return problems.map(({ row, column, message }) => ({ row, column, message: english(message) }));
}

async function preview(file: string, options: ImportOptions): Promise<void> {
  const items = SHIPPED_ITEMS.map(({ name }) => name);
  const names = new Set(items.map(nameKey));
  const world = { knows: (name: string) => names.has(nameKey(name)), items, ...termsOf(SHIPPED_ITEMS) };
  const choices = { kind: options.kind, sheet: options.sheet, mappings: mappingsIn(options) };
  const reading = readList(await openFile(readUserFile(file), options.encoding), world, choices);
  const { kind, entries, errors, warnings } = reading;
  if (errors.length > 0) process.exitCode = 1;
  for (const problem of [...warnings, ...errors]) console.error(english(describeProblem(problem)));
  if (options.json) {
    // Row numbers belong with problems: without them, the same weapons read the same however the file is laid out.
    const found = entries.map(({ row: _row, ...entry }) => entry);
    return printJson({ kind, entries: found, errors: inEnglish(errors), warnings: inEnglish(warnings) });
  }
  const good = goodEntries(reading);
  if (errors.length > 0) console.error(cliWord("Import.Errors", { count: errors.length, good: good.length }));
  if (good.length === 0) return;
  const lines = options.values ? valueLines(reading) : good.map(summary);
  console.log([cliWord(`Import.${kind}`, { count: good.length }), ...lines.map(printable)].join("\n"));
}

function oneMore(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, typed];
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description(cliWord("Import.About"))
    .argument("<file>", cliWord("Import.File"))
    .option("--values", cliWord("Import.Values"))
    .option("--encoding <name>", cliWord("Import.Encoding"))
    .option("--sheet <name>", cliWord("Import.Sheet"))
    .addOption(new Option("--kind <kind>", cliWord("Import.Kind")).choices(KINDS))
    .option("--column <from=to>", cliWord("Import.Column"), oneMore)
    .option("--word <from=to>", cliWord("Import.Word"), oneMore)
    .option("--json", cliWord("Json"))
    .action(preview);
}
