import { rollFaces } from "../rules/engine/drivers.ts";
import type { RollNeed } from "../rules/engine/needs.ts";

/** Foundry puts every extra die after the first ones; the rules want each straight after the die that exploded. */
export function inRulesOrder(need: RollNeed, results: readonly number[]): number[] {
  const chains = results.slice(0, need.count).map((face) => [face]);
  const owners = [...chains];
  for (const [index, face] of results.entries()) {
    const [chain, extra] = [owners[index], results[owners.length]];
    if (!chain || extra === undefined || face < (need.explodesFrom ?? Infinity)) continue;
    chain.push(extra);
    owners.push(chain);
  }
  // The rules stop a die that keeps exploding sooner than Foundry does.
  return chains.flatMap((chain) => rollFaces({ ...need, count: 1 }, () => chain.shift() ?? 1));
}
