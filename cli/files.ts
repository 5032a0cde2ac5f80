import { closeSync, openSync, readSync } from "node:fs";
import content from "virtual:content";
import { bodyPlan } from "../module/rules/model/body-plans.ts";
import type { StoredActor } from "../module/rules/model/stored.ts";
import { Refusal, say } from "../module/rules/model/text.ts";
import { decode } from "../module/spreadsheet/decode.ts";
import { checkSize, SPREADSHEET_LIMITS } from "../module/spreadsheet/file.ts";
import { readExportedActor, type ExportedActor } from "./exported-actor.ts";
import { findByName } from "./options.ts";
import { cliWord } from "./output.ts";

/** Reads a user's file, and no more of it than the size limit allows. */
export function readUserFile(file: string): Uint8Array {
  const buffer = Buffer.alloc(SPREADSHEET_LIMITS.megabytes * 1024 * 1024 + 1);
  let size = 0;
  try {
    const handle = openSync(file, "r");
    for (let read = 1; read > 0 && size < buffer.length; size += read)
      read = readSync(handle, buffer, size, buffer.length - size, null);
    closeSync(handle);
  } catch (error) {
    throw new Refusal(say("Cli.Unreadable", { file, reason: error instanceof Error ? error.message : String(error) }));
  }
  checkSize(size);
  return buffer.subarray(0, size);
}

export const SHIPPED_ACTORS = [...content.heroes, ...content.foes];

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decode(bytes).text);
  } catch (error) {
    throw new Refusal(
      say("Cli.NotJson", { reason: error instanceof SyntaxError ? error.message : say("Cli.NotText") }),
    );
  }
}

function warnOfLosses(file: string, { system, effects }: ExportedActor): void {
  const plan = "bodyPlan" in system ? String(system.bodyPlan) : null;
  if (plan && bodyPlan(plan).id !== plan) console.error(cliWord("UnknownBody", { file, plan }));
  const changesFigures = (effect: Record<string, unknown>): boolean =>
    !effect.disabled && /"key":"system\./.test(JSON.stringify(effect));
  if (effects.some(changesFigures)) console.error(cliWord("EffectsIgnored", { file }));
}

function actorIn(file: string): StoredActor {
  const bytes = readUserFile(file);
  try {
    const actor = readExportedActor(parse(bytes));
    warnOfLosses(file, actor);
    return actor;
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(say("Cli.InFile", { file, problem: error.reason })) : error;
  }
}

/** An exported actor if what was typed looks like a path, and otherwise a shipped one. */
export function findActor(typed: string): StoredActor {
  return /[./\\]/.test(typed) ? actorIn(typed) : findByName("actor", typed, SHIPPED_ACTORS, ({ name }) => [name]);
}
