/**
 * Keeps an imported adventure from overwriting documents that the world already has. The sample fights share their
 * heroes, so importing a second would otherwise reset them.
 */
import { ensureLevel, type Background } from "../../platform/levels.ts";
import { notify } from "../../platform/text.ts";
import { say } from "../../rules/model/text.ts";

const MOST_NAMED = 5;

interface Entry {
  readonly name?: string;
  combatants?: { readonly sceneId?: string; readonly tokenId?: string }[];
}

type ByType = Partial<Record<string, Entry[]>>;

function keepWorld(toCreate: ByType, toUpdate: ByType): void {
  const kept = Object.values(toUpdate).flatMap((entries) => entries?.flatMap(({ name }) => name || []) ?? []);
  for (const type of Object.keys(toUpdate)) delete toUpdate[type];
  for (const combat of toCreate.Combat ?? []) {
    // A scene that is kept may have lost some of its tokens.
    combat.combatants = combat.combatants?.filter(
      ({ sceneId = "", tokenId = "" }) => game.scenes.get(sceneId)?.tokens.has(tokenId) ?? true,
    );
  }
  if (kept.length === 0) return;
  const [names, more] = [kept.slice(0, MOST_NAMED).join(", "), kept.length - MOST_NAMED];
  notify("info", say("Adventures.Kept", { names: more > 0 ? say("Adventures.AndMore", { names, more }) : names }));
}

export function registerAdventures(): void {
  Hooks.on("preImportAdventure", (_adventure, _options, toCreate, toUpdate) =>
    keepWorld(toCreate as ByType, toUpdate as ByType),
  );
  // One compendium serves both generations, so the sample scenes are in v13's format.
  Hooks.on("preCreateScene", (scene) =>
    ensureLevel(scene, foundry.utils.getProperty(scene, "flags.strikeworks.background") as Background | undefined),
  );
}
