import type { Aspect, Attribute } from "./terms.ts";

/** Harm that no armour stops. */
export interface Harm {
  readonly amount: number;
  readonly aspect: Aspect;
  readonly kind?: string;
}

interface ConditionKind {
  /** Takes no further part in the fight. */
  readonly out?: true;
  /** Can neither act nor defend. */
  readonly helpless?: true;
  /** Outlasts the fight unless it was given a time. */
  readonly lingers?: true;
  /** What it does as each of its bearer's turns starts, unless whatever gave it has named another amount. */
  readonly harm?: Harm;
  /** The attribute that its bearer tests at the end of each turn, to be rid of it. */
  readonly shakenOffBy?: Attribute;
}

const OUT = { out: true, helpless: true, lingers: true } as const;

/** Every condition that shows on a token. What most of them do is for each ruleset to say. */
const CONDITIONS = {
  dead: OUT,
  unconscious: OUT,
  incapacitated: OUT,
  down: OUT,
  routed: { out: true },
  withdrawing: {},
  helpless: { helpless: true },
  immobilized: { helpless: true },
  prone: {},
  crouching: {},
  seated: { lingers: true },
  mounted: { lingers: true },
  stunned: { lingers: true },
  dazed: {},
  blinded: { lingers: true },
  deafened: { lingers: true },
  bleeding: { lingers: true },
  injured: { lingers: true },
  weakened: { lingers: true },
  exhausted: {},
  restricted: {},
  surprised: {},
  hidden: {},
  invisible: { lingers: true },
  covered: {},
  burning: { harm: { amount: 2, aspect: "fire", kind: "" } },
  poisoned: { harm: { amount: 1, aspect: "blunt", kind: "poison" }, shakenOffBy: "endurance" },
  frightened: { shakenOffBy: "will" },
  grappled: {},
  pinned: {},
  choking: {},
  bound: {},
  entangled: {},
} as const satisfies Record<string, ConditionKind>;

export type ConditionId = keyof typeof CONDITIONS;

export function isConditionId(id: string): id is ConditionId {
  return Object.hasOwn(CONDITIONS, id);
}

export const CONDITION_IDS = Object.keys(CONDITIONS).filter(isConditionId);

const KINDS = new Map<string, ConditionKind>(Object.entries(CONDITIONS));

export function conditionKind(id: string): ConditionKind {
  return KINDS.get(id) ?? {};
}
