import type { Action, Step, Trigger } from "../model/action.ts";
import type { Fighter } from "../model/fighter.ts";
import { say, type Text } from "../model/text.ts";
import type { Weapon } from "../model/weapon.ts";
import { depthAfter, type Declaration } from "./declaration.ts";
import type { Exchange } from "./exchange.ts";
import { heldWeapons, isOffHand } from "./hands.ts";
import type { Contest, ContestResult } from "./ruleset.ts";
import type { Strike } from "./strike.ts";

/** An action, passive or effect in play, with all that its steps can see. */
export interface ActionUse {
  readonly exchange: Exchange;
  /** The fighter whose steps they are. */
  readonly self: string;
  readonly foe: string | null;
  readonly label: Text;
  readonly steps: readonly Step[];
  readonly action: Action | undefined;
  /** Present when it was declared, rather than passive or a defence. */
  readonly declaration: Declaration | undefined;
  readonly trigger: Trigger | undefined;
  /** The strike being made, by either of the two. */
  readonly strike: Strike | null;
  /** The contest about to be rolled, by either of the two. */
  readonly contest: Contest | null;
  /** The key of the effect that ends once one of these steps has run. */
  readonly consumes: string | undefined;
  /** The id of the item whose steps they are. */
  readonly item: string | undefined;
  /** Of its latest contest. */
  result: ContestResult | null;
  /** To its latest question. */
  answer: string | undefined;
  /** No more of its steps run, and no strike follows. */
  stopped: boolean;
  /** Its foe is one of several that its steps are run against in turn. */
  readonly oneOfEach?: true;
}

export type UseDetails = Partial<Omit<ActionUse, "exchange" | "self" | "foe" | "result" | "answer" | "stopped">>;

function stepsOf({ action, declaration }: UseDetails): readonly Step[] {
  const own = action?.steps ?? [];
  return declaration?.steps ? own.concat(declaration.steps) : own;
}

export function useOf(exchange: Exchange, self: string, foe: string | null, details: UseDetails): ActionUse {
  const { action, declaration } = details;
  return {
    exchange,
    self,
    foe,
    label: details.label ?? action?.name ?? declaration?.label ?? say("Modifier.Stated"),
    steps: details.steps ?? stepsOf(details),
    action,
    declaration,
    trigger: details.trigger ?? declaration?.trigger,
    strike: details.strike ?? null,
    contest: details.contest ?? null,
    consumes: details.consumes,
    item: details.item ?? declaration?.gear,
    result: null,
    answer: undefined,
    stopped: false,
  };
}

export function selfOf(use: ActionUse): Fighter {
  return use.exchange.fighter(use.self);
}

export function foeOf(use: ActionUse): Fighter | undefined {
  return use.foe === null ? undefined : use.exchange.fighter(use.foe);
}

/** Reads something of the foe. Without one there is no telling. */
export function ofFoe<Value>(read: (foe: Fighter, use: ActionUse) => Value): (use: ActionUse) => Value | undefined {
  return (use) => {
    const foe = foeOf(use);
    return foe && read(foe, use);
  };
}

/** Whom a step befalls; undefined if that is the foe and there is none. */
export function subjectOf(use: ActionUse, step: Pick<Step, "on">, usually: "self" | "foe"): Fighter | undefined {
  return (step.on ?? usually) === "self" ? selfOf(use) : foeOf(use);
}

export function isAttacking(use: ActionUse): boolean {
  return use.strike?.declaration.actor === use.self;
}

export function nextDepth({ declaration, strike }: ActionUse): number {
  return depthAfter(declaration ?? strike?.declaration);
}

/** The weapon that a fighter is striking with, or else the one in their better hand; a shield only for want of another. */
export function exposedWeapon({ strike }: ActionUse, fighter: Fighter): Weapon | undefined {
  const held = heldWeapons(fighter);
  const striking = strike?.declaration.actor === fighter.id ? strike.weapon.id : undefined;
  const rank = ({ id, weaponType }: Weapon): number =>
    id === striking ? 0 : 1 + Number(isOffHand(fighter, id)) + 2 * Number(weaponType === "shield");
  return held.toSorted((a, b) => rank(a) - rank(b))[0];
}
