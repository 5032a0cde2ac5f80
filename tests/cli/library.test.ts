import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import content from "virtual:content";

const PROGRAM = `
  import { readFileSync } from "node:fs";
  import { fighterFrom, simulate, simulateInParallel } from "strikeworks/rules";
  const goblin = JSON.parse(readFileSync(0, "utf8"));
  const battle = { ruleset: "edge", fighters: ["a", "b"].map((id) => fighterFrom(goblin, { id, side: id })) };
  let answered = 0;
  const control = new AbortController();
  process.on("worker", (worker) => worker.on("message", (reply) => reply && (answered += 1) === 6 && control.abort()));
  const shared = await simulateInParallel(battle, { fights: 100000, threads: 3, signal: control.signal });
  console.log(JSON.stringify({ answered, shared, alone: simulate(battle, { fights: shared.fights }) }));`;

// Runs dist, which `npm test` builds first.
test("the library's workers play, can be cancelled, and agree with one thread", () => {
  const input = JSON.stringify(content.foes.find(({ name }) => name === "Goblin"));
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", PROGRAM], { input, encoding: "utf8" });
  const { answered, shared, alone } = JSON.parse(printed);
  expect(answered).toBeGreaterThanOrEqual(6);
  expect(shared.fights).toBeLessThan(100_000);
  expect(shared).toEqual(alone);
});
