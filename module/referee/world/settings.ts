import { notifyRefusal } from "../../platform/text.ts";
import { DEFAULT_RULESET, rulesetById, rulesets } from "../../rules/engine/registry.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { registerBodyPlan, unregisterBodyPlan } from "../../rules/model/body-plans.ts";
import type { BodyPlan } from "../../rules/model/body.ts";
import type { Tactics } from "../../rules/tactics/policy.ts";

export const SYSTEM_ID = "strikeworks";

/** An item or coins on the way from one actor to another. A blank `item` means coins. */
export interface Transfer {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly item: string;
  readonly amount: number;
}

interface Settings {
  ruleset: string;
  autoApply: boolean;
  npcsDefend: boolean;
  previewFoes: boolean;
  /** Seconds between one move of the foes and the next. */
  foePause: number;
  foldCards: boolean;
  useFacing: boolean;
  seeRoom: boolean;
  openOdds: boolean;
  showChance: boolean;
  bodyPlans: BodyPlan[];
  /** The format that the world's data has been brought up to; 0 until its first launch. */
  dataVersion: number;
  /** The release whose compendium the world's shipped actions follow. */
  contentVersion: string;
  rulesetOffered: boolean;
  /** Kept for each user. */
  tourOffered: boolean;
  /** The ruleset that actors and fights were last converted to, and whether harm is to carry over on leaving it. */
  rulesetSwitch: { from: string; carryHarm: boolean };
  transfers: Transfer[];
}

type Registered = { [Key in keyof Settings as `strikeworks.${Key}`]: Settings[Key] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig extends Registered {}
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return game.settings.get(SYSTEM_ID, key as "ruleset") as Settings[Key];
}

export async function changeSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  await game.settings.set(SYSTEM_ID, key as "ruleset", value as string);
}

/** A world whose ruleset came from a module that is now disabled plays the default until the module is back. */
export function currentRuleset(): Ruleset {
  const chosen = setting("ruleset");
  return rulesets().find(({ id }) => id === chosen) ?? rulesetById(DEFAULT_RULESET);
}

/** Decides whatever nobody is asked: the choices of fighters who play themselves, and those made between turns. */
export async function npcTactics(): Promise<Tactics> {
  return (await import("../../rules/tactics/cunning/policy.ts")).cunning;
}

const homeMadeBodies: string[] = [];

function registerHomeMadeBodies(): void {
  homeMadeBodies.splice(0).forEach(unregisterBodyPlan);
  for (const plan of setting("bodyPlans")) {
    try {
      registerBodyPlan(plan);
      homeMadeBodies.push(plan.id);
    } catch (error) {
      if (game.ready) notifyRefusal(error);
      else Hooks.once("ready", () => notifyRefusal(error));
    }
  }
}

/** The world's actors, and then every unlinked token's own. */
export function everyActor(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])];
}

/** Derives every actor afresh, after a change to something that all of them depend on. */
export function refreshActors(): void {
  for (const actor of everyActor()) {
    actor.reset();
    actor.render();
  }
}

function register<Key extends keyof Settings>(key: Key, initial: Settings[Key], options: object = {}): void {
  const type = initial.constructor;
  const config = { scope: "world", config: false, type, default: initial, ...options };
  game.settings.register(SYSTEM_ID, key as "ruleset", config as never);
}

function shown(key: keyof Settings): object {
  return { config: true, name: `STRIKEWORKS.Setting.${key}.Name`, hint: `STRIKEWORKS.Setting.${key}.Hint` };
}

export function registerSettings(): void {
  register("ruleset", DEFAULT_RULESET, { onChange: refreshActors });
  register("rulesetSwitch", { from: DEFAULT_RULESET, carryHarm: false });
  register("autoApply", false, shown("autoApply"));
  register("npcsDefend", false, shown("npcsDefend"));
  register("previewFoes", true, shown("previewFoes"));
  register("foePause", 0.6, { ...shown("foePause"), range: { min: 0, max: 5, step: 0.1 } });
  register("foldCards", true, { ...shown("foldCards"), scope: "client" });
  register("useFacing", true, shown("useFacing"));
  register("seeRoom", true, shown("seeRoom"));
  register("openOdds", false, shown("openOdds"));
  register("showChance", true, shown("showChance"));
  register("bodyPlans", [], {
    onChange: () => {
      registerHomeMadeBodies();
      refreshActors();
    },
  });
  register("dataVersion", 0);
  register("contentVersion", "");
  register("rulesetOffered", false);
  register("tourOffered", false, { scope: "user" });
  register("transfers", []);
  registerHomeMadeBodies();
}

/** Every document in these compendiums of the system's, in order. */
export async function shippedDocuments<Found>(...packs: string[]): Promise<Found[]> {
  const loaded = await Promise.all(packs.map(async (name) => game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()));
  return loaded.flatMap((documents) => (documents ?? []) as Found[]);
}
