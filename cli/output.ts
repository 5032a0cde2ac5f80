import strings from "virtual:strings";
import { say, speak, type PhraseData, type Text } from "../module/rules/model/text.ts";

function template(key: string): string {
  let node: unknown = strings;
  for (const part of key.split(".")) node = (node as Record<string, unknown> | undefined)?.[part];
  return typeof node === "string" ? node : key;
}

/** Blanks out control characters, so that a user's text cannot send commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

export function english(text: Text | number): string {
  return printable(
    speak(text, (key, data) => template(key).replace(/\{(\w+)\}/g, (hole, name: string) => data[name] ?? hole)),
  );
}

/** One of the command line's own strings. */
export function cliWord(key: string, data?: PhraseData): string {
  return english(say(`Cli.${key}`, data));
}

const BAR_WIDTH = 30;

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function bar(share: number): string {
  return "█".repeat(Math.round(share * BAR_WIDTH));
}

/** Rows in columns. The columns whose indexes are in `figures` are set to the right. */
export function alignColumns(rows: readonly (readonly string[])[], figures: readonly number[]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  const widthOf = (column: number): number => widths[column] ?? 0;
  const set = (cell: string, column: number): string =>
    figures.includes(column) ? cell.padStart(widthOf(column)) : cell.padEnd(widthOf(column));
  return rows.map((row) => row.map(set).join("  ").trimEnd());
}

export function printJson(value: object): void {
  console.log(JSON.stringify(value, null, 2));
}

/** Draws on the error stream, and only on a terminal, so that what is piped or logged stays clean. */
export function showProgress(done: number, total: number, stream: NodeJS.WriteStream = process.stderr): void {
  if (!stream.isTTY) return;
  const line = `${bar(done / total).padEnd(BAR_WIDTH, "░")} ${done}/${total}`;
  stream.write(done < total ? `\r${line}` : `\r${" ".repeat(line.length)}\r`);
}
