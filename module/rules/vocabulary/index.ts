import type { Fact, Verb } from "../engine/verbs-and-facts.ts";
import { CAMPAIGN_FACTS, CAMPAIGN_VERBS } from "./care.ts";
import { FIGHTER_FACTS, WEAPON_FACTS } from "./fighter-facts.ts";
import { FLOW_VERBS } from "./flow-verbs.ts";
import { HOLD_FACTS } from "./hold-facts.ts";
import { ITEM_FACTS, ITEM_VERBS } from "./item-verbs.ts";
import { MOTION_VERBS } from "./motion-verbs.ts";
import { POSITION_FACTS } from "./position-facts.ts";
import { RELATION_VERBS } from "./relation-verbs.ts";
import { STATE_VERBS } from "./state-verbs.ts";
import { STRIKE_FACTS } from "./strike-facts.ts";
import { STRIKE_VERBS, TERM_VERBS } from "./strike-verbs.ts";
import { DISARM_VERBS, WEAPON_VERBS } from "./weapon-verbs.ts";

export const STANDARD_VERBS: readonly Record<string, Verb>[] = [
  TERM_VERBS,
  STRIKE_VERBS,
  WEAPON_VERBS,
  FLOW_VERBS,
  STATE_VERBS,
  RELATION_VERBS,
  MOTION_VERBS,
  DISARM_VERBS,
  ITEM_VERBS,
  CAMPAIGN_VERBS,
];

export const STANDARD_FACTS: readonly Record<string, Fact>[] = [
  STRIKE_FACTS,
  WEAPON_FACTS,
  FIGHTER_FACTS,
  POSITION_FACTS,
  HOLD_FACTS,
  ITEM_FACTS,
  CAMPAIGN_FACTS,
];
