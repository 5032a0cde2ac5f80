import { localize } from "../../../platform/text.ts";
import { say } from "../../../rules/model/text.ts";
import type { Spreadsheet } from "../../../spreadsheet/read.ts";
import type { Problem } from "../../../spreadsheet/reader.ts";
import { valueTable } from "../../../spreadsheet/write.ts";
import { editorWord, listed } from "../../parts/words.ts";
import type { PlannedEntry } from "./plan.ts";

/** The most entries and problems that are listed, and the most rows that are named for one problem. */
const SHOWN = { entries: 200, problems: 100, rows: 6 };
const LONGEST_VALUE = 120;

function warningsOf({ entry: { row, name }, hasTwins, unheld }: PlannedEntry): Problem[] {
  const messages = unheld.map((item) => say("Editor.Import.NotHeld", { name: item }));
  if (hasTwins) messages.push(say("Editor.Import.Twins", { name }));
  return messages.map((message) => ({ row, column: "", message }));
}

export function countsOf(planned: readonly PlannedEntry[]): Record<PlannedEntry["outcome"], number> {
  const counts = { create: 0, update: 0, same: 0 };
  for (const { outcome } of planned) counts[outcome] += 1;
  return counts;
}

/** One line for a problem, however many rows have it. */
function problemsOf({ errors, warnings, firstRows }: Spreadsheet, planned: readonly PlannedEntry[]): object {
  const known = new Set(planned.flatMap(({ entry, before }) => (before ? entry.row : [])));
  const due = [
    ...warnings.filter(({ ifNew, row }) => !(ifNew && known.has(firstRows.get(row) ?? row))),
    ...planned.flatMap(warningsOf),
  ];
  const groups = [errors, due].flatMap((problems) =>
    Array.from(Map.groupBy(problems, ({ column, message }) => JSON.stringify([column, message])).values(), (alike) => ({
      alike,
      isError: problems === errors,
    })),
  );
  const rows = groups.slice(0, SHOWN.problems).map(({ alike, isError }) => {
    const numbers = [...new Set(alike.map(({ row }) => String(row)))];
    const more =
      numbers.length > SHOWN.rows ? [editorWord("Import.MoreRows", { count: numbers.length - SHOWN.rows })] : [];
    const { column, message = "" } = alike[0] ?? {};
    return { row: listed([...numbers.slice(0, SHOWN.rows), ...more]), column, message: localize(message), isError };
  });
  return { rows, more: Math.max(0, groups.length - SHOWN.problems) };
}

function shortened(text: string): string {
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

function valuesOf(reading: Spreadsheet, planned: readonly PlannedEntry[]): object {
  // Updates come first: they are the ones that overwrite something.
  const shown = (["update", "create", "same"] as const)
    .flatMap((wanted) => planned.filter(({ outcome }) => outcome === wanted))
    .slice(0, SHOWN.entries);
  const { headings, entries } = valueTable(reading, shown);
  const drawn = shown.map(({ entry: { row, name }, outcome, img, before }, at) => ({
    row,
    name,
    img: img ?? before?.img,
    outcome: editorWord(`Import.Outcome.${outcome}`),
    lines: entries[at]?.map((values) =>
      values.map(({ text, was }) => ({
        text: shortened(text),
        was: shortened(was ?? ""),
        isChanged: was !== undefined,
        isLong: text.length > 30,
      })),
    ),
  }));
  return { headings, entries: drawn, more: Math.max(0, planned.length - SHOWN.entries) };
}

/** What an import would do, and what keeps any of it from being done. */
export function previewOf(reading: Spreadsheet, planned: readonly PlannedEntry[]): object {
  const { kind, errors } = reading;
  const counts = editorWord(`Import.Summary.${kind}`, countsOf(planned));
  const failure = planned.length > 0 ? "Import.SomeErrors" : "Import.Errors";
  return {
    summary: errors.length > 0 ? editorWord(failure, { count: errors.length, counts }) : counts,
    failed: errors.length > 0,
    problems: problemsOf(reading, planned),
    values: valuesOf(reading, planned),
  };
}
