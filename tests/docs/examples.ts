import { readFileSync } from "node:fs";

const MANUAL = readFileSync("docs/api.md", "utf8");
const blocksIn = (text: string) => [...text.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

/** These need a world, but no page. */
export const DOCUMENT_EXAMPLES = blocksIn(MANUAL.split("\n## ").find((part) => part.startsWith("Actors and items")));
export const NODE_EXAMPLES = blocksIn(MANUAL).filter((code) => code.startsWith("import"));
export const MACRO_EXAMPLES = blocksIn(MANUAL).filter(
  (code) => ![...DOCUMENT_EXAMPLES, ...NODE_EXAMPLES].includes(code),
);

/** What the comments beside an example's `console.log` calls say that it prints. */
export function promisedBy(code: string) {
  return [...code.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map(([, output]) => output);
}

/** Promised to macros and modules. A name may be added, but never taken away. */
export const RULES_API =
  `apply bestOf choose conditionFromHarm declare defaultAnswer decisionOf defenseOdds oddsByTarget drive driveScripted
  Exchange fighterFrom legalMoves oddsOf perform planStrike resolveStrike simple startFight step
  quickOdds quickStrike Refusal registerBodyPlan registerFact registerRuleset
  registerStep roll rollDie rulesetById rulesets say spaceOf speak SQUARES`.split(/\s+/);
export const NODE_API = [
  ...RULES_API,
  "buildEncounter",
  "buildEncounterInParallel",
  "cunning",
  "simulate",
  "simulateInParallel",
  "Simulation",
];
export const WORLD_API = RULES_API.concat(
  `actorOf commit currentRuleset declareIntent fighterOf giveCoins giveItem openFightPanel playFoes sceneAround
  switchRuleset useMove`.split(/\s+/),
);
