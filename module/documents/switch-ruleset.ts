import * as v from "valibot";
import { notifyRefusal } from "../platform/text.ts";
import { asReferee, handleRequest, onTakingOffice, sendRequest } from "../referee/index.ts";
import { rulesetById } from "../rules/engine/registry.ts";
import type { Ruleset } from "../rules/engine/ruleset.ts";
import { Refusal, say } from "../rules/model/text.ts";
import { carryWorldOver, registerShelves } from "./carry-over.ts";
import { changeSetting, currentRuleset, setting } from "./settings.ts";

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

/** For a GM. With `carryHarm`, everyone keeps the share of their health that they have now. */
export async function switchRuleset(id: string, { carryHarm = false } = {}): Promise<void> {
  await sendRequest("switchRuleset", { id, carryHarm });
}

export function registerRulesetSwitch(): void {
  registerShelves();
  handleRequest("switchRuleset", v.object({ id: v.string(), carryHarm: v.boolean() }), async (asked, sender) => {
    if (!sender.isGM) throw new Refusal(say("Documents.GamemasterOnly"));
    const { id } = rulesetById(asked.id);
    await finishSwitch();
    if (id === setting("ruleset")) return;
    await changeSetting("rulesetSwitch", { from: currentRuleset().id, carryHarm: asked.carryHarm });
    await changeSetting("ruleset", id);
    await finishSwitch();
  });
  onTakingOffice(finishSwitch);
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (key === "strikeworks.ruleset") asReferee(finishSwitch).catch(notifyRefusal);
    });
  }
}
