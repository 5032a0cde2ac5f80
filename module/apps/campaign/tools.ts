/** The row of buttons for rest, first aid and the like, on a sheet and in the fight panel, and what each does. */
import { fightOf } from "../../referee/world/combatants.ts";
import { fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { droppedItems } from "../../rules/campaign/care.ts";
import { isLootable } from "../../rules/campaign/loot.ts";
import { othersInSight } from "../fighter/context.ts";
import type { Commands } from "../parts/commands.ts";
import { campaignWord } from "../parts/words.ts";
import { giveFirstAid, recoverMissiles, rest, useGear } from "./care.ts";
import { rollCheck } from "./checks.ts";
import { createHero } from "./creator.ts";
import { awardExperience, spendExperience } from "./experience.ts";
import { advanceClock, dealDamage, grantBonus, grantHealing, letFall } from "./interventions.ts";
import { openLoot } from "./loot.ts";
import { party } from "./subjects.ts";

const ICONS = {
  firstAid: "bandage",
  rest: "bed",
  recover: "arrows-rotate",
  loot: "coins",
  damage: "burst",
  heal: "heart",
  fall: "person-falling",
  bonus: "plus-minus",
  award: "star",
  wait: "hourglass-half",
} as const;

type Tool = keyof typeof ICONS;

function buttonsFor(shown: Partial<Record<Tool, boolean>>): object[] {
  return (Object.keys(ICONS) as Tool[])
    .filter((action) => shown[action])
    .map((action) => ({ action, icon: ICONS[action], label: campaignWord(`Tool.${action}`) }));
}

function interventions(): Partial<Record<Tool, boolean>> {
  const { isGM } = game.user;
  return { damage: isGM, heal: isGM, fall: isGM, bonus: isGM };
}

function hasLostAnything(actor: FighterActor): boolean {
  return droppedItems(fighterOf(actor)).length > 0;
}

export function sheetTools(actor: FighterActor): object[] {
  if (actor.pack || !actor.isOwner) return [];
  const outOfFight = !fightOf(actor);
  const loot = othersInSight(actor).some(isLootable);
  return buttonsFor({
    ...interventions(),
    firstAid: true,
    rest: outOfFight,
    recover: outOfFight && hasLostAnything(actor),
    loot,
  });
}

export function panelTools(fighting: boolean): object[] {
  const members = fighting ? [] : party();
  const between = game.user.isGM && !fighting;
  const recover = members.some(hasLostAnything);
  return buttonsFor({ ...interventions(), rest: members.length > 0, recover, award: between, wait: between });
}

/** Each is given the actor of a sheet, or null in the fight panel, where it asks whom to use it on. */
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
  loot: openLoot,
  createHero,
};
