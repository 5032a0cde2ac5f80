import { localize } from "../../../platform/text.ts";
import { say } from "../../../rules/model/text.ts";
import type { Problem } from "../../../spreadsheet/columns.ts";
import type { Spreadsheet } from "../../../spreadsheet/index.ts";
import { capitalized, editorWord, firstOf, listed, spelledOut } from "../../parts/words.ts";
import type { PlannedEntry } from "./plan.ts";

/** The most rows that a list shows. */
const SHOWN = 100;

function figureName(path: string): string {
  const [first = "", second = ""] = path.split(".");
  const keys = [`Editor.Import.Figure.${first}`, `Attribute.${second}`, `Skill.${second}`, `Sheet.Field.${first}`];
  return firstOf(...keys) ?? capitalized(spelledOut(first));
}

function detailsOf({ outcome, edits, added, quantities }: PlannedEntry): string {
  const modes = Object.entries(edits).filter(([path]) => /^modes\.[^.]+$/.test(path));
  const fresh = [...added, ...modes.map(([, mode]) => mode as { name: string })]
    .map(({ name }) => name)
    .filter(Boolean);
  if (outcome === "create") return listed(fresh);
  const changed = Object.keys(edits).filter((path) => !modes.some(([mode]) => mode === path));
  if (Object.keys(quantities).length > 0) changed.push("quantity");
  return listed([...new Set(changed.map(figureName)), ...fresh.map((name) => editorWord("Import.Adds", { name }))]);
}

function warningsOf({ row, name, namesakes, unheld }: PlannedEntry): Problem[] {
  const messages = unheld.map((item) => say("Editor.Import.NotHeld", { name: item }));
  if (namesakes.length > 1) messages.push(say("Editor.Import.Twins", { name }));
  return messages.map((message) => ({ row, column: "", message }));
}

export function countsOf(planned: readonly PlannedEntry[]): Record<PlannedEntry["outcome"], number> {
  const counts = { create: 0, update: 0, same: 0 };
  for (const { outcome } of planned) counts[outcome] += 1;
  return counts;
}

function excerpt<Entry>(entries: readonly Entry[], draw: (entry: Entry) => object): object {
  return { rows: entries.slice(0, SHOWN).map(draw), more: Math.max(0, entries.length - SHOWN) };
}

/** What an import would do, or what keeps it from being done. */
export function previewOf({ kind, errors, warnings }: Spreadsheet, planned: readonly PlannedEntry[]): object {
  const problems = [...errors, ...warnings, ...planned.flatMap(warningsOf)];
  const errorSet = new Set(errors);
  // Updates come first: they are the ones that overwrite something.
  const ordered = (["update", "create", "same"] as const).flatMap((wanted) =>
    planned.filter(({ outcome }) => outcome === wanted),
  );
  return {
    summary:
      errors.length > 0
        ? editorWord("Import.Errors", { count: errors.length })
        : editorWord(`Import.Summary.${kind}`, countsOf(planned)),
    failed: errors.length > 0,
    problems: excerpt(problems, (problem) => ({
      ...problem,
      message: localize(problem.message),
      isError: errorSet.has(problem),
    })),
    planned: excerpt(ordered, (entry) => ({
      row: entry.row,
      name: entry.name,
      outcome: editorWord(`Import.Outcome.${entry.outcome}`),
      details: detailsOf(entry),
    })),
  };
}
