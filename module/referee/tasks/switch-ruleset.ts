/** Fits every fighter and running fight to a newly chosen ruleset. */
import * as v from "valibot";
import type { WritePlan } from "../../data/write-plan.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { switchFighter, type Shelf, type Switch } from "../../rules/campaign/switching.ts";
import { rulesetById } from "../../rules/engine/registry.ts";
import type { Ruleset } from "../../rules/engine/ruleset.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { SQUARES } from "../../rules/space/grid.ts";
import { catchUp, reorder } from "../fights/turns.ts";
import { asReferee, defineRequest, onBecomingReferee, serveRequests } from "../queue/queue.ts";
import { fightOf, isFight } from "../world/combatants.ts";
import { everyFighter, prepareFighter } from "../world/scene.ts";
import { changeSetting, currentRuleset, setting, SYSTEM_ID } from "../world/settings.ts";
import { carryOut } from "../writes/carry-out.ts";
import { planWrites } from "../writes/plan.ts";

/** A shelf is what is remembered of one fighter from the last switch, in case the world switches back. */
interface Shelves {
  /** The ruleset that the world was playing when these were stored. */
  readonly ruleset: string;
  readonly shelves: readonly Shelf[];
  /** The switch's writes. They are stored first, so that an interrupted switch neither loses nor repeats any. */
  readonly plan: WritePlan | null;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "strikeworks.shelves": Shelves;
  }
}

function registerShelves(): void {
  const initial: Shelves = { ruleset: "", shelves: [], plan: null };
  game.settings.register(SYSTEM_ID, "shelves", {
    scope: "world",
    config: false,
    type: Object,
    default: initial,
  } as never);
}

function planSwitch(change: Switch, before: readonly Shelf[]): Shelves {
  const switched = everyFighter().map((actor) => {
    const shelf = before.find(({ fighter }) => fighter === actor.uuid);
    const fighter = prepareFighter(actor);
    return { fighter, ...switchFighter(fighter, change, fightOf(actor)?.round ?? 0, shelf) };
  });
  // The fighters have no positions here, since they stand on many different maps.
  const scene = { ruleset: change.to, grid: SQUARES, round: 0, fighters: switched.map(({ fighter }) => fighter) };
  const plan = planWrites(
    scene,
    switched.flatMap(({ changes }) => changes),
  );
  return { ruleset: change.to.id, shelves: switched.flatMap(({ shelf }) => shelf ?? []), plan };
}

async function carryWorldOver(change: Switch): Promise<void> {
  const stored = game.settings.get(SYSTEM_ID, "shelves");
  const next = stored.ruleset === change.to.id ? stored : planSwitch(change, stored.shelves);
  if (next.plan) {
    await game.settings.set(SYSTEM_ID, "shelves", next);
    await carryOut(next.plan);
    await game.settings.set(SYSTEM_ID, "shelves", { ...next, plan: null });
  }
  for (const combat of game.combats) {
    if (!isFight(combat) || !combat.started) continue;
    await catchUp(combat);
    await reorder(combat);
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** On the referee alone. Whatever waits on the old ruleset's dice should be cancelled. */
      "strikeworks.rulesetSwitched": (ruleset: Ruleset) => void;
    }
  }
}

/** Brings the world into line with its ruleset setting, however that was changed. Safe to interrupt and repeat. */
async function finishSwitch(): Promise<void> {
  const to = currentRuleset();
  const { from, carryHarm } = setting("rulesetSwitch");
  if (from === to.id) return;
  Hooks.callAll("strikeworks.rulesetSwitched", to);
  await carryWorldOver({ from, to, carryHarm });
  await changeSetting("rulesetSwitch", { from: to.id, carryHarm: false });
}

const SwitchSchema = v.object({ id: v.string(), carryHarm: v.boolean() });

async function serveSwitch(asked: v.InferOutput<typeof SwitchSchema>, sender: User): Promise<void> {
  if (!sender.isGM) throw new Refusal(say("Documents.GamemasterOnly"));
  const { id } = rulesetById(asked.id);
  await finishSwitch();
  if (id === setting("ruleset")) return;
  await changeSetting("rulesetSwitch", { from: currentRuleset().id, carryHarm: asked.carryHarm });
  await changeSetting("ruleset", id);
  await finishSwitch();
}

const SWITCH_RULESET = defineRequest("switchRuleset", SwitchSchema, serveSwitch);

/** For a GM. With `carryHarm`, everyone keeps the share of their health that they have now. */
export function switchRuleset(id: string, { carryHarm = false } = {}): Promise<void> {
  return SWITCH_RULESET.send({ id, carryHarm });
}

export function registerRulesetSwitch(): void {
  registerShelves();
  serveRequests(SWITCH_RULESET);
  onBecomingReferee(finishSwitch);
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (key === "strikeworks.ruleset") asReferee(finishSwitch).catch(notifyRefusal);
    });
  }
}
