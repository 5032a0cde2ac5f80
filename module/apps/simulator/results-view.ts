import { localize } from "../../platform/text.ts";
import type { SimulationResult } from "../../rules/analysis/simulation-results.ts";
import { rulesetName } from "../../rules/engine/registry.ts";
import { sideName, simulatorWord } from "./words.ts";

/** A result, and what the legend calls it. */
export interface Run {
  readonly label: string;
  readonly result: SimulationResult;
}

const MOST_COLUMNS = 16;
/** A few freak fights are gathered in the last column, so that they do not squeeze the rest. */
const SHARE_SHOWN = 0.995;

function percent(share: number): string {
  return new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 0 }).format(share);
}

function extent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function winsOf(runs: readonly Run[]): object[] {
  const sides = new Set(runs.flatMap(({ result }) => result.sides.map(({ side }) => side)));
  return Array.from(sides, (side) => ({
    name: sideName(side),
    bars: runs.flatMap(({ label, result }, series) =>
      result.sides
        .filter((each) => each.side === side)
        .map(({ chance, low, high }) => ({
          series,
          label,
          width: extent(chance),
          low: extent(low),
          span: extent(high - low),
          figure: percent(chance),
          aside: simulatorWord("Interval", { low: percent(low), high: percent(high) }),
        })),
    ),
  }));
}

function fallsOf(runs: readonly Run[]): object[] {
  const names = new Map(runs.flatMap(({ result }) => result.fighters.map(({ id, name }) => [id, name] as const)));
  return Array.from(names, ([id, name]) => ({
    name,
    bars: runs.flatMap(({ label, result }, series) =>
      result.fighters
        .filter((each) => each.id === id)
        .map(({ falls, flees }) => ({
          series,
          label,
          width: extent(falls),
          figure: percent(falls),
          aside: flees >= 0.005 ? simulatorWord("Flees", { chance: percent(flees) }) : "",
        })),
    ),
  }));
}

function usualLongest({ lengths, fights }: SimulationResult): number {
  let counted = 0;
  return lengths.findIndex((count) => (counted += count) >= fights * SHARE_SHOWN) + 1;
}

function lengthsOf(runs: readonly Run[]): object[] {
  const longest = Math.max(1, ...runs.map(({ result }) => usualLongest(result)));
  const step = Math.ceil(longest / MOST_COLUMNS);
  const count = Math.ceil(longest / step);
  const columns = Array.from({ length: count }, (_, index) => {
    const [from, to] = [index * step, index === count - 1 ? Infinity : (index + 1) * step];
    const shares = runs.map(({ result }) => result.lengths.slice(from, to).reduce((a, b) => a + b, 0) / result.fights);
    const open = to === Infinity && runs.some(({ result }) => result.lengths.length > from + 1);
    return { rounds: `${from + 1}${open ? "+" : ""}`, shares };
  });
  const tallest = Math.max(...columns.flatMap(({ shares }) => shares));
  return columns.map(({ rounds, shares }) => ({
    rounds,
    says: simulatorWord("Column", { rounds, shares: shares.map(percent).join(" / ") }),
    bars: shares.map((share, series) => ({ series, height: extent(share / tallest) })),
  }));
}

function legendOf({ label, result }: Run, series: number): object {
  const { fights, draws, meanRounds, distance, ruleset, seed } = result;
  const start = distance === null ? simulatorWord("AsPlaced") : simulatorWord("Apart", { distance });
  const figures = { fights, seed, start, draws: percent(draws / fights), rounds: meanRounds.toFixed(1) };
  return { series, label, about: simulatorWord("About", { ...figures, ruleset: localize(rulesetName(ruleset)) }) };
}

/** The latest run comes first, and what it is compared with second. */
export function resultsView(runs: readonly Run[]): object | null {
  if (runs.length === 0) return null;
  return { legend: runs.map(legendOf), wins: winsOf(runs), lengths: lengthsOf(runs), falls: fallsOf(runs) };
}
