/** The policies by name, and giving each side its own. */
import { fighterIn, type Scene } from "../engine/exchange.ts";
import { cachedByName } from "../model/cache.ts";
import type { Fighter } from "../model/fighter.ts";
import { Refusal, say } from "../model/text.ts";
import { cunning } from "./cunning/policy.ts";
import type { Policy, Tactics } from "./policy.ts";
import { simple } from "./simple.ts";

export const POLICY_NAMES = ["simple", "cunning"] as const;
export type PolicyName = (typeof POLICY_NAMES)[number];

/** `"cunning"`, `"heroes=cunning,foes=simple"` or `{ heroes: "cunning" }`. A side that is left out is `simple`. */
export type TacticsChoice = string | Readonly<Record<string, string>>;

/** Nobody opens a door or moves a token for a simulated fighter, so one who sees no foe must go and look. */
const POLICIES: Readonly<Record<PolicyName, Tactics>> = { simple, cunning: (start) => cunning(start, { seeks: true }) };

function policyNamed(typed: string): PolicyName {
  const name = POLICY_NAMES.find((each) => each === typed.trim().toLowerCase());
  if (name) return name;
  const message = `"${typed}" is not a kind of tactics. Choose from: ${POLICY_NAMES.join(", ")}`;
  throw new Refusal(say("Simulator.UnknownTactics", { name: typed, names: POLICY_NAMES }), message);
}

function sideNamed(typed: string, sides: readonly string[]): string {
  const wanted = typed.trim();
  const side =
    sides.find((each) => each === wanted) ?? sides.find((each) => each.toLowerCase() === wanted.toLowerCase());
  if (side !== undefined) return side;
  const message = `The tactics name the side "${wanted}", but the sides are: ${sides.join(", ")}`;
  throw new Refusal(say("Simulator.UnknownSide", { name: wanted, names: sides }), message);
}

function pairIn(typed: string): [side: string, policy: string] {
  const at = typed.lastIndexOf("=");
  if (at < 0) throw new Refusal(say("Simulator.TacticsPair", { typed }), `Write "${typed}" as side=tactics`);
  return [typed.slice(0, at), typed.slice(at + 1)];
}

/** The policy of every side. Throws a `Refusal` that names whatever it cannot read. */
export function readTactics(choice: TacticsChoice, sides: readonly string[]): Map<string, PolicyName> {
  if (typeof choice === "string" && !choice.includes("="))
    return new Map(sides.map((side) => [side, policyNamed(choice)]));
  const pairs =
    typeof choice === "string"
      ? choice
          .split(",")
          .filter((part) => part.trim())
          .map(pairIn)
      : Object.entries(choice);
  const named = new Map<string, PolicyName>();
  for (const [typed, policy] of pairs) {
    const side = sideNamed(typed, sides);
    if (named.has(side)) throw new Refusal(say("Simulator.TacticsTwice", { side }), `The tactics name "${side}" twice`);
    named.set(side, policyNamed(policy));
  }
  return new Map(sides.map((side) => [side, named.get(side) ?? "simple"]));
}

/** In the form that `readTactics` takes. */
export function writeTactics(bySide: ReadonlyMap<string, PolicyName>): string {
  const names = new Set(bySide.values());
  return (names.size === 1 ? [...names] : Array.from(bySide, (pair) => pair.join("="))).join(",");
}

/** One policy that has each fighter's side decide for them. */
export function policyBySide(start: Scene, bySide: ReadonlyMap<string, PolicyName>): Policy {
  const policyOf = cachedByName((name) => POLICIES[name as PolicyName](start));
  const [only, another] = new Set(bySide.values());
  if (only && !another) return policyOf(only);
  const leading = ({ side }: Fighter): Policy => policyOf(bySide.get(side) ?? "simple");
  return {
    move: (state, fighter) => leading(fighter).move(state, fighter),
    decide: (state, fighter) => leading(fighter).decide(state, fighter),
    takes: (scene, offer) => leading(fighterIn(scene, offer.declaration.actor)).takes(scene, offer),
    choose: (need, exchange) => leading(exchange.fighter(need.who)).choose(need, exchange),
  };
}
