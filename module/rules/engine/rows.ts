/** Plays a declaration that has several targets, one row for each. No row waits for the answers of another. */
import { MOST_TARGETS } from "../model/scope.ts";
import { copyOf } from "../model/terms.ts";
import { Refusal, say } from "../model/text.ts";
import type { Declaration } from "./declaration.ts";
import type { Exchange } from "./exchange.ts";
import { LATER, type Answer, type Flow, type Need } from "./needs.ts";
import { begin, type StrikePlan } from "./plan-strike.ts";
import type { Volley } from "./strike.ts";
import { rowOf } from "./targets.ts";

/** The same roll in two rows has the same signature. */
function signatureOf(need: Need, { first, sharedDice }: Volley): string | null {
  if (!sharedDice || need.kind !== "roll" || need.routine || need.who !== first?.declaration.actor) return null;
  return `${need.name} ${need.count}d${need.sides}x${need.explodesFrom}`;
}

/** Passes on what a row asks, marked as that row's. Gives false if it was left unfinished. */
function* asked(flow: Flow, row: string, volley: Volley, isFirstOver: boolean): Flow<boolean> {
  const isFirst = row === volley.targets[0];
  let step = flow.next();
  while (!step.done) {
    const signature = signatureOf(step.value, volley);
    const shared = signature && !isFirst ? (isFirstOver ? volley.sharedDice?.get(signature) : LATER) : undefined;
    const answer: Answer = shared ?? (yield copyOf(step.value, { row }));
    if (answer === LATER) return false;
    if (signature && isFirst) volley.sharedDice?.set(signature, answer);
    step = flow.next(answer);
  }
  return true;
}

/** Gives false if any row is unfinished. `play` takes a row's strike from its plan to its end. */
export function* playRows(
  exchange: Exchange,
  declaration: Declaration,
  targets: readonly string[],
  play: (plan: StrikePlan) => Flow,
): Flow<boolean> {
  if (targets.length > MOST_TARGETS)
    throw new Refusal(say("Refusal.TooManyTargets", { most: MOST_TARGETS, count: targets.length }));
  const { log, strikes } = exchange;
  const volley: Volley = { targets, isBegun: false, first: null };
  function* playRow(row: string): Flow {
    const plan = yield* begin(exchange, rowOf(declaration, row), "", volley);
    if (plan) yield* play(plan);
  }
  const finished: boolean[] = [];
  for (const row of targets) {
    const [logged, earlier] = [log.length, strikes.splice(0)];
    exchange.awaiting = null;
    finished.push(yield* asked(playRow(row), row, volley, finished[0] ?? false));
    log.push(...log.splice(logged).map((entry) => copyOf(entry, { row })));
    strikes.push(...earlier, ...strikes.splice(0).map((record) => copyOf(record, { row })));
  }
  return finished.every(Boolean);
}
