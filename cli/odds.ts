import type { Command } from "commander";
import { bestOf, oddsOf, type Odds } from "../module/rules/analysis/odds.ts";
import { makesStrike } from "../module/rules/engine/known-actions.ts";
import { rulesetName } from "../module/rules/engine/registry.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { addDuelOptions, attemptOf, duelOf, type Duel, type DuelOptions } from "./duel.ts";
import { alignColumns, bar, cliWord, percent, printable, printJson } from "./output.ts";

interface Row {
  readonly weapon: string;
  readonly mode: string;
  readonly odds: Odds;
}

/** Amounts less likely than this are left off the chart. */
const LEAST_CHARTED = 0.0005;

/** A mode that the rules refuse is left out, unless they refuse them all. */
function rowsOf(duel: Duel, defenseName: string | undefined): Row[] {
  let refusal: Refusal | undefined;
  const rows = duel.modes.flatMap((weaponMode) => {
    try {
      const { scene, declaration, defense } = attemptOf(duel, weaponMode, defenseName);
      const odds = oddsOf(scene, declaration, { defense });
      return odds ? [{ weapon: weaponMode.weapon.name, mode: weaponMode.mode.name, odds }] : [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
      return [];
    }
  });
  if (rows.length === 0) throw refusal ?? new Refusal(say("Cli.Odds.None"));
  return rows.toSorted((a, b) => b.odds.meanDamage - a.odds.meanDamage);
}

function chartOf({ distribution }: Odds): string[] {
  const tallest = Math.max(...distribution.map(({ chance }) => chance));
  const shown = distribution.filter(({ chance }) => chance >= LEAST_CHARTED);
  const rows = shown.map(({ damage, chance }) => [String(damage), percent(chance), bar(chance / tallest)]);
  return ["", ...alignColumns([[cliWord("Odds.Damage"), cliWord("Odds.Chance")], ...rows], [0, 1])];
}

function showOdds(attackerName: string, targetName: string, options: DuelOptions): void {
  const duel = duelOf(attackerName, targetName, options);
  if (duel.action && !makesStrike(duel.action)) throw new Refusal(say("Cli.Odds.None"));
  const rows = rowsOf(duel, options.defense);
  const best = bestOf(rows);
  const [name, target, ruleset] = [duel.attacker.name, duel.target.name, duel.scene.ruleset.id];
  if (options.json) {
    const modes = rows.map((row) => ({ weapon: row.weapon, mode: row.mode, best: row === best, ...row.odds }));
    return printJson({ ruleset, attacker: name, target, action: duel.action?.slug ?? null, modes });
  }
  const heads = ["Weapon", "Mode", "Hit", "Mean"].map((key) => cliWord(`Odds.${key}`));
  const cells = rows.map((row) => [
    printable(row.weapon),
    printable(row.mode),
    percent(row.odds.hit),
    row.odds.meanDamage.toFixed(2),
    row === best && rows.length > 1 ? cliWord("Odds.Best") : "",
  ]);
  const chart = rows.length === 1 ? rows.flatMap(({ odds }) => chartOf(odds)) : [];
  const title = cliWord("Odds.Title", { name, target, ruleset: rulesetName(ruleset) });
  console.log([title, "", ...alignColumns([heads, ...cells], [2, 3]), ...chart].join("\n"));
}

export function addOddsCommand(program: Command): void {
  addDuelOptions(program.command("odds").description(cliWord("Odds.About"))).action(showOdds);
}
