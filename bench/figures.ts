/** One line of the report. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  /** Null for a figure that is only on show. */
  readonly target: { readonly atLeast: number } | { readonly atMost: number } | null;
  readonly detail: string;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

export function written(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function cellsOf({ name, value, unit, target, detail }: Figure): string[] {
  if (!target) return [name, `${written(value)} ${unit}`, "", "", detail];
  const [wanted, met] =
    "atLeast" in target
      ? [`at least ${written(target.atLeast)}`, value >= target.atLeast]
      : [`at most ${written(target.atMost)}`, value <= target.atMost];
  return [name, `${written(value)} ${unit}`, wanted, met ? "met" : "MISSED", detail];
}

export function tableOf(figures: readonly Figure[]): string {
  const rows = [["Measure", "Figure", "Target", "Verdict", "Detail"], ...figures.map(cellsOf)];
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(width(column)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
