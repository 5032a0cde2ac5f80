import type { FighterActor } from "../../referee/world/scene.ts";
import type { Commands } from "../parts/commands.ts";
import { giveFirstAid, recoverMissiles, rest, useGear } from "./care.ts";
import { rollCheck } from "./checks.ts";
import { awardExperience, spendExperience } from "./experience.ts";
import { advanceClock, dealDamage, grantBonus, grantHealing, letFall } from "./interventions.ts";

/** For one actor, or with null for whomever the user picks. */
export const PARTY_COMMANDS: Commands<FighterActor | null> = {
  rest,
  recover: recoverMissiles,
  damage: dealDamage,
  heal: grantHealing,
  fall: letFall,
  bonus: grantBonus,
  award: awardExperience,
  wait: advanceClock,
};

export const CAMPAIGN_COMMANDS: Commands<FighterActor> = {
  ...PARTY_COMMANDS,
  check: rollCheck,
  firstAid: giveFirstAid,
  useGear,
  spendExperience,
  loot: async (actor) => (await import("./loot.ts")).openLoot(actor),
  createHero: async (actor) => (await import("./creator.ts")).createHero(actor),
};
