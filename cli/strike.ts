import type { Command } from "commander";
import { asksForDefense } from "../module/rules/engine/defenses.ts";
import { defaultAnswer, drive, isAnswerTo } from "../module/rules/engine/drivers.ts";
import { Exchange, type StrikeRecord } from "../module/rules/engine/exchange.ts";
import { makesStrike } from "../module/rules/engine/known-actions.ts";
import { sentenceOf, type LogEntry, type RollEntry } from "../module/rules/engine/log.ts";
import { perform } from "../module/rules/engine/perform.ts";
import { rulesetName } from "../module/rules/engine/registry.ts";
import { say } from "../module/rules/model/text.ts";
import { seededDice } from "../module/rules/probability/seeded-dice.ts";
import { addDuelOptions, attemptOf, duelOf, type DuelOptions } from "./duel.ts";
import { freshSeed } from "./options.ts";
import { cliWord, english, printable, printJson } from "./output.ts";

function readingOf({ sides, faces, dropped, total, against, verdict }: RollEntry): string {
  const dice = faces.map((face, index) => (dropped?.includes(index) ? `(${face})` : face)).join(" ");
  const sum = total === undefined || String(total) === dice ? "" : ` = ${total}`;
  const mark = against ? ` ${cliWord("Strike.Against", { against: against.value })}` : "";
  return `d${sides} [${dice}]${sum}${mark}${verdict ? `: ${english(verdict)}` : ""}`;
}

function lineOf(exchange: Exchange, entry: LogEntry): string {
  if ("text" in entry) return english(sentenceOf(entry));
  const subject = `${printable(exchange.fighter(entry.who).name)}, ${english(entry.label)}`;
  if (entry.kind === "roll") return `${subject}: ${readingOf(entry)}`;
  const parts = entry.parts.map(({ label, value }) => `${english(label)} ${value}`).join(", ");
  return `${subject}: ${entry.total}${parts && ` (${parts})`}`;
}

function headlineOf(exchange: Exchange, { attacker, target, verdict, blow }: StrikeRecord): string {
  const names = { name: exchange.fighter(attacker).name, target: exchange.fighter(target).name };
  if (!verdict.hit && verdict.armored) return cliWord("Strike.Armored", names);
  if (!verdict.hit) return cliWord(verdict.turned ? "Strike.Turned" : "Strike.Miss", names);
  if (!blow?.amount) return cliWord("Strike.Harmless", names);
  return cliWord("Strike.Hit", { ...names, amount: blow.amount, aspect: say(`Aspect.${blow.aspect}`) });
}

function strike(attackerName: string, targetName: string, options: DuelOptions): void {
  const duel = duelOf(attackerName, targetName, options);
  const weaponMode = !duel.action || makesStrike(duel.action) ? duel.modes[0] : undefined;
  const { scene, declaration, defense } = attemptOf(duel, weaponMode, options.defense);
  const seed = options.seed ?? freshSeed();
  const die = seededDice(seed);
  const exchange = new Exchange(scene);
  const { log, strikes, changes, offers } = drive(perform(exchange, declaration), (need) =>
    asksForDefense(need) && isAnswerTo(need, defense) ? defense : defaultAnswer(need, die),
  );
  const nameOf = (id: string): string => printable(exchange.fighter(id).name);
  const lines = log.map((entry) => lineOf(exchange, entry));
  const fighters = exchange.fighters.map((each) => ({
    id: each.id,
    name: each.name,
    health: scene.ruleset.health(each),
  }));
  const ruleset = scene.ruleset.id;
  if (options.json)
    return printJson({ ruleset, seed, action: duel.action?.slug ?? null, strikes, changes, fighters, log: lines });

  const means = [duel.action?.name, weaponMode?.weapon.name, weaponMode?.mode.name].filter(Boolean).join(", ");
  const report = [
    cliWord("Strike.Title", { name: duel.attacker.name, means, ruleset: rulesetName(ruleset), seed }),
    ...strikes.map((record) => headlineOf(exchange, record)),
    "",
    ...lines.map((line) => `  ${line}`),
    ...offers.map(
      ({ declaration: { actor }, label }) => `  ${cliWord("Strike.Offer", { name: nameOf(actor), label })}`,
    ),
    "",
    ...fighters.map(({ name, health }) => cliWord("Strike.Health", { name, ...health })),
  ];
  console.log(report.join("\n"));
}

export function addStrikeCommand(program: Command): void {
  addDuelOptions(program.command("strike").description(cliWord("Strike.About"))).action(strike);
}
