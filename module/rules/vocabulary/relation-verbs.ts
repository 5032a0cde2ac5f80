import * as v from "valibot";
import { JUST_CLOSED } from "../engine/action-count.ts";
import { exposedWeapon, foeOf, nextDepth, selfOf, type ActionUse } from "../engine/action-use.ts";
import { bringSaddleMates } from "../engine/displacement.ts";
import { isFavored } from "../engine/hands.ts";
import { offerActions } from "../engine/offers.ts";
import { verb, verbAt, WITH_FOE, type Verb } from "../engine/verbs-and-facts.ts";
import { PART_ROLES, partsOf, type PartRole } from "../model/body.ts";
import type { Fighter } from "../model/fighter.ts";
import {
  boundKey,
  FRESH_HOLD,
  GRAPPLE_STAGES,
  otherIn,
  relationBetween,
  relationKey,
  relationsOf,
  tieOf,
} from "../model/relations.ts";
import { RELATION_KINDS, type Effect, type Relation } from "../model/state.ts";
import { say } from "../model/text.ts";

const kind = v.picklist(RELATION_KINDS);

function limbOf(fighter: Fighter, role: PartRole | undefined): string[] {
  const parts = partsOf(fighter.body).filter((part) => part.role === role);
  const limb = parts.find((part) => isFavored(fighter, part)) ?? parts[0];
  return limb ? [limb.id] : [];
}

function bindWeapon(use: ActionUse, fighter: Fighter, other: Fighter): void {
  const { defense } = use.strike ?? {};
  const weapon = defense?.by === fighter.id && defense.arm ? defense.arm.weapon : exposedWeapon(use, fighter);
  if (!weapon || weapon.limb) return;
  const label = say("Note.Bound", { item: weapon.name });
  const value: Effect = { label, source: "bound", steps: [], against: other.id, once: false, until: "hold", count: 1 };
  use.exchange.change({ kind: "effects", who: fighter.id, key: boundKey(weapon.id), value });
}

/** What a rung of a grapple left on either fighter ends when they move to another. */
function leaveRung({ exchange }: ActionUse, relation: Relation): void {
  for (const who of [relation.initiator, relation.partner]) {
    for (const [key, effect] of Object.entries(exchange.fighter(who).state.effects)) {
      if (tieOf(key, effect) === "grapple" && effect.against === otherIn(relation, who)) {
        exchange.change({ kind: "effects", who, key, value: null });
      }
    }
  }
}

/** What comes of a relation of each kind as it begins. */
const BEGINNINGS: Partial<Record<Relation["kind"], (use: ActionUse, foe: Fighter) => void>> = {
  bind: (use, foe) => {
    bindWeapon(use, selfOf(use), foe);
    bindWeapon(use, foe, selfOf(use));
  },
  mount: ({ exchange }, foe) => bringSaddleMates(exchange, foe.id),
  close: (use, foe) => {
    if (use.exchange.round > 0) use.exchange.setTally(use.self, JUST_CLOSED, 1);
    offerActions(use.exchange, { actor: foe.id, target: use.self, trigger: "foeCloses", depth: nextDepth(use) });
  },
};

function tell({ exchange, self }: ActionUse, relation: Relation): void {
  const first = relation.controller || self;
  const data = { name: exchange.fighter(first).name, other: exchange.fighter(otherIn(relation, first)).name };
  const key = relation.kind === "grapple" ? relation.stage : relation.kind;
  exchange.note(first, say(`Note.Relates.${key}`, data));
}

/** Verbs that tie two fighters together or part them. */
export const RELATION_VERBS: Record<string, Verb> = {
  /** Begins a relation with the foe, or moves on the one that they have. `locks` makes one of the foe's limbs useless. */
  relate: verbAt(
    WITH_FOE,
    {
      kind,
      stage: v.optional(v.picklist(GRAPPLE_STAGES)),
      control: v.optional(v.picklist(["self", "foe", "neither"])),
      locks: v.optional(v.picklist(PART_ROLES)),
    },
    (use, step) => {
      const { exchange, self } = use;
      const foe = foeOf(use);
      if (!foe || foe.id === self) return;
      const before = relationBetween(exchange, step.kind, self, foe.id);
      const value: Relation = {
        kind: step.kind,
        initiator: before?.initiator ?? self,
        partner: before?.partner ?? foe.id,
        controller: step.control ? { self, foe: foe.id, neither: "" }[step.control] : (before?.controller ?? ""),
        stage: step.stage ?? before?.stage ?? "held",
        limbs: limbOf(foe, step.locks),
      };
      exchange.change({ kind: "relations", who: value.initiator, key: relationKey(value), value });
      tell(use, value);
      if (!before) BEGINNINGS[step.kind]?.(use, foe);
      if (step.kind !== "grapple") return;
      leaveRung(use, value);
      // A lock can be pressed at once, but every other rung must be held until the next turn.
      if (exchange.round > 0 && value.controller === self && value.stage !== "locked")
        exchange.tally(self, FRESH_HOLD, 1);
    },
  ),

  /** Ends a relation with the foe. A rider leaves their mount, whoever the foe is. */
  release: verb({ kind }, ({ exchange, self, foe }, step) => {
    for (const relation of relationsOf(exchange, self)) {
      const other = otherIn(relation, self);
      if (relation.kind !== step.kind || (other !== foe && step.kind !== "mount")) continue;
      exchange.endRelation(relation);
    }
  }),
};
