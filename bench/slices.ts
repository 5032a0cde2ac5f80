/** Works out a sheet's odds as a page does, from a cold start in a process of its own, and prints the slices as JSON. */
import { readFileSync } from "node:fs";
import { oddsCaches } from "../module/rules/analysis/odds-cache.ts";
import { strikeQuestion } from "../module/rules/analysis/odds.ts";
import { declare, fighterFrom, rulesetById, SQUARES, type Intent } from "../module/rules/api.ts";
import { actionMenu, strikeMenu } from "../module/rules/engine/menu.ts";
import { registerShipped } from "../module/rules/register.ts";
import type { Request } from "./engine.ts";

export interface SliceRequest extends Pick<Request, "ruleset" | "actors"> {
  readonly catalogue: readonly unknown[];
}

export interface Slicing {
  /** Milliseconds by the clock. */
  readonly longest: number;
  readonly total: number;
  readonly shown: number;
}

const request = JSON.parse(readFileSync(process.stdin.fd, "utf8")) as SliceRequest;
registerShipped(request.catalogue);
const fighters = request.actors.map((actor) => fighterFrom(...actor));
const [attacker, target] = fighters;
if (!attacker || !target) throw new Error("Odds need two fighters.");
const scene = { ruleset: rulesetById(request.ruleset), grid: SQUARES, round: 1, fighters };

const pair = { actor: attacker.id, target: target.id };
const intents: Intent[] = [
  ...strikeMenu(scene, attacker).flatMap(({ weapon, modeId, blocked }) =>
    blocked ? [] : { ...pair, weapon: weapon.id, mode: modeId },
  ),
  ...actionMenu(scene, attacker, target.id).flatMap(({ action, ownTurn, blocked }) =>
    ownTurn && !blocked ? { ...pair, action: action.slug } : [],
  ),
];

const slices: number[] = [];
const ledger = oddsCaches(() => performance.now())(scene);
for (const intent of intents) {
  const key = JSON.stringify(intent);
  while (ledger.known(key) === undefined) {
    const start = performance.now();
    ledger.workOn(key, () => {
      const declaration = declare(scene, attacker, intent);
      return declaration.weapon ? strikeQuestion(scene, declaration) : null;
    });
    slices.push(performance.now() - start);
  }
}

const slicing: Slicing = {
  longest: Math.max(...slices),
  total: slices.reduce((sum, slice) => sum + slice, 0),
  shown: intents.filter((intent) => ledger.known(JSON.stringify(intent))).length,
};
console.log(JSON.stringify(slicing));
