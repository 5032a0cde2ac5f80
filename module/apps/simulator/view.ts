import { localize, wordsUnder } from "../../platform/text.ts";
import { SIMULATION_DEFAULTS, SIMULATION_LIMITS } from "../../rules/analysis/simulate.ts";
import type { SimulationResult } from "../../rules/analysis/simulation-results.ts";
import { sidesOf } from "../../rules/analysis/simulation-setup.ts";
import { heldWeapons } from "../../rules/engine/hands.ts";
import { rulesetName, rulesets } from "../../rules/engine/registry.ts";
import { LARGEST_SEED } from "../../rules/probability/seeded-dice.ts";
import { POLICY_NAMES } from "../../rules/tactics/sides.ts";
import type { Candidates, RosterEntry } from "./roster.ts";

export const simulatorWord = wordsUnder("Simulator");

/** Only the two usual sides are translated. Any other was named by the GM. */
export function sideName(side: string): string {
  return side === "heroes" || side === "foes" ? simulatorWord(`Side.${side}`) : side;
}

/** The window's fields, as they are typed. A blank distance leaves fighters where they stand. */
export type Choices = Record<"ruleset" | "actor" | "fights" | "seed" | "maxRounds" | "distance", string>;

interface Named {
  readonly id: string;
  readonly name: string;
}

function namedOptions(things: readonly Named[], chosen: string): object[] {
  return things.map(({ id, name }) => ({ id, name, selected: id === chosen }));
}

function groupsOf(groups: Record<string, readonly Named[]>, chosen: string): object[] {
  return Object.entries(groups)
    .filter(([, things]) => things.length > 0)
    .map(([key, things]) => ({ label: simulatorWord(key), options: namedOptions(things, chosen) }));
}

function rowOf({ fighter, weapon, armor }: RosterEntry, candidates: Candidates): object {
  const { id, name } = fighter;
  const inHand = heldWeapons(fighter).map((held) => held.name);
  const wieldable = (all: Candidates["weapons"]): Named[] => all.filter(({ limb }) => !limb);
  const labelled = (key: string, pieces: readonly Named[]): Named[] =>
    pieces.map((piece) => ({ id: piece.id, name: simulatorWord(key, { name: piece.name }) }));
  const [worn, spare] = [fighter.armor.filter((each) => each.worn), fighter.armor.filter((each) => !each.worn)];
  const weapons = { Carried: wieldable(fighter.weapons), Others: wieldable(candidates.weapons) };
  const pieces = { TakeOff: labelled("Without", worn), PutOn: labelled("With", [...spare, ...candidates.armor]) };
  const selects = [
    {
      field: "weapon",
      changed: weapon,
      usual: inHand.join(", ") || simulatorWord("Unarmed"),
      groups: groupsOf(weapons, weapon),
    },
    { field: "armor", changed: armor, usual: simulatorWord("AsWorn"), groups: groupsOf(pieces, armor) },
  ];
  return {
    id,
    name,
    selects: selects.map((select) => ({ ...select, label: simulatorWord(`Of.${select.field}`, { name }) })),
  };
}

export function setupView(
  entries: readonly RosterEntry[],
  candidates: Candidates,
  choices: Choices,
  tactics: ReadonlyMap<string, string>,
): object {
  const fighters = entries.map(({ fighter }) => fighter);
  const onMap = fighters.length > 0 && fighters.every(({ position }) => position);
  const figures = [
    { field: "fights", min: 1, max: SIMULATION_LIMITS.fights },
    { field: "seed", min: 0, max: LARGEST_SEED },
    { field: "maxRounds", min: 1, max: SIMULATION_LIMITS.maxRounds },
    { field: "distance", min: 0, max: SIMULATION_LIMITS.distance },
  ] as const;
  const named = rulesets().map(({ id }) => ({ id, name: localize(rulesetName(id)) }));
  const policies = POLICY_NAMES.map((id) => ({ id, name: simulatorWord(`Tactics.${id}`) }));
  return {
    sides: sidesOf(fighters).map((side) => ({
      side,
      name: sideName(side),
      tacticsLabel: simulatorWord("Option.tactics", { side: sideName(side) }),
      tactics: namedOptions(policies, tactics.get(side) ?? SIMULATION_DEFAULTS.tactics),
      rows: entries.filter(({ fighter }) => fighter.side === side).map((entry) => rowOf(entry, candidates)),
    })),
    actors: namedOptions(candidates.actors, choices.actor),
    rulesets: namedOptions(named, choices.ruleset),
    figures: figures.map((figure) => ({
      ...figure,
      label: simulatorWord(`Option.${figure.field}`),
      value: choices[figure.field],
      placeholder: figure.field === "distance" && onMap ? simulatorWord("AsPlaced") : SIMULATION_DEFAULTS[figure.field],
    })),
  };
}

/** A result, and what the legend calls it. */
export interface Run {
  readonly label: string;
  readonly result: SimulationResult;
  /** The name of each side's policy. */
  readonly tactics: Readonly<Record<string, string>>;
}

const MOST_COLUMNS = 16;
/** A few freak fights are gathered in the last column, so that they do not squeeze the rest. */
const SHARE_SHOWN = 0.995;

export function percent(share: number): string {
  return new Intl.NumberFormat(game.i18n.lang, { style: "percent", maximumFractionDigits: 0 }).format(share);
}

function cssPercent(share: number): string {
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
          width: cssPercent(chance),
          low: cssPercent(low),
          span: cssPercent(high - low),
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
          width: cssPercent(falls),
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
    bars: shares.map((share, series) => ({ series, height: cssPercent(share / tallest) })),
  }));
}

function legendOf({ label, result, tactics }: Run, series: number): object {
  const { fights, draws, meanRounds, distance, ruleset, seed } = result;
  const start = distance === null ? simulatorWord("AsPlaced") : simulatorWord("Apart", { distance });
  const figures = { fights, seed, start, draws: percent(draws / fights), rounds: meanRounds.toFixed(1) };
  const about = simulatorWord("About", { ...figures, ruleset: localize(rulesetName(ruleset)) });
  const unusual = Object.entries(tactics)
    .filter(([, name]) => name !== SIMULATION_DEFAULTS.tactics)
    .map(([side, name]) =>
      simulatorWord("SideTactics", { side: sideName(side), tactics: simulatorWord(`Tactics.${name}`) }),
    );
  return { series, label, about: [about, ...unusual].join(" ") };
}

/** The latest run comes first, and what it is compared with second. */
export function resultsView(runs: readonly Run[]): object | null {
  if (runs.length === 0) return null;
  return { legend: runs.map(legendOf), wins: winsOf(runs), lengths: lengthsOf(runs), falls: fallsOf(runs) };
}
