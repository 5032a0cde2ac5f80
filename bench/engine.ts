/** Takes one measure of the built library under one ruleset, in a process of its own, and prints it as JSON. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { seededDice } from "../module/rules/probability/seeded-dice.ts";
import { inProject } from "../scripts/project.ts";
import { baselineSlice, SLICES, steadyCost, timeEach, warmUpBaseline, type Cost } from "./baseline.ts";
import { median } from "./figures.ts";
import type * as Library from "../module/rules/library.ts";

export interface Request {
  readonly measure: keyof typeof MEASURES;
  readonly ruleset: string;
  /** In an exchange, the first attacks the second. */
  readonly actors: readonly Parameters<typeof Library.fighterFrom>[];
  readonly fights?: number;
}

export interface Reading extends Cost {
  /** How far the heap grew, at its largest. */
  readonly bytes?: number;
}

const FIGHTS_PER_WEIGHING = 50;

function heapSize(): number {
  const { heapTotal, external } = process.memoryUsage();
  return heapTotal + external;
}

warmUpBaseline();
globalThis.gc?.();
const heapBefore = process.memoryUsage().heapUsed;

const request = JSON.parse(readFileSync(process.stdin.fd, "utf8")) as Request;
const rules = (await import(pathToFileURL(inProject("dist", "lib", "rules.js")).href)) as typeof Library;
const ruleset = rules.rulesetById(request.ruleset);
const fighters = request.actors.map((actor) => rules.fighterFrom(...actor));
const die = seededDice(1);

function play<Result>(flow: Library.Flow<Result>): Result {
  return rules.drive(flow, (need) => rules.defaultAnswer(need, die));
}

/** The first round of a fight, in which the attacker strikes with what is in their right hand. */
function stagedAttack(): { scene: Library.Scene; declaration: Library.Declaration } {
  const [attacker, target] = fighters;
  if (!attacker || !target) throw new Error("An exchange needs two fighters.");
  const scene = { ruleset, grid: rules.SQUARES, round: 1, fighters };
  const intent = { actor: attacker.id, target: target.id, weapon: attacker.state.hands.rightArm };
  return { scene, declaration: rules.declare(scene, attacker, intent) };
}

function baselineSlices(): number[] {
  return Array.from({ length: SLICES }, baselineSlice);
}

const MEASURES = {
  exchange(): Reading {
    const { scene, declaration } = stagedAttack();
    const exchange = (): Library.Outcome => play(rules.perform(new rules.Exchange(scene), declaration));
    if ((exchange().strikes[0]?.defense ?? "none") === "none") throw new Error("The target made no defence.");
    return steadyCost(exchange, 2000);
  },

  /** The defence, the rolls, the harm and the follow-ups of a strike that has been planned beforehand. */
  planned(): Reading {
    const { scene, declaration } = stagedAttack();
    const plan = play(rules.planStrike(scene, declaration));
    if (!plan || play(rules.resolveStrike(plan)).strikes[0]?.defense === "none") throw new Error("Nothing defends.");
    return steadyCost(() => play(rules.resolveStrike(plan)), 4000);
  },

  odds(): Reading {
    const { scene, declaration } = stagedAttack();
    if (!rules.oddsOf(scene, declaration)) throw new Error("The attack has no odds.");
    return steadyCost(() => rules.oddsOf(scene, declaration), 5);
  },

  /** From a cold start, as a user meets it. Compiling goes on throughout, and would slow a baseline taken in between. */
  fights(): Reading {
    const before = baselineSlices();
    const simulation = new rules.Simulation({ ruleset, fighters }, { fights: request.fights });
    let bytes = 0;
    const microseconds = timeEach(() => {
      while (simulation.left > 0) {
        simulation.play(FIGHTS_PER_WEIGHING);
        bytes = Math.max(bytes, heapSize() - heapBefore);
      }
    }, 1);
    return { microseconds, rounds: microseconds / median([...before, ...baselineSlices()]), bytes };
  },
};

console.log(JSON.stringify(MEASURES[request.measure]()));
