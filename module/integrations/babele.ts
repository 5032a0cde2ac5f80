/** Lets Babele translate the compendiums: https://gitlab.com/riccisi/foundryvtt-babele */
import { refreshActors, shippedDocuments } from "../referee/world/settings.ts";
import { storedSlug } from "../referee/world/slugs.ts";
import { INNATE_DESCRIPTIONS, renameShippedAction } from "../rules/engine/known-actions.ts";

interface Babele {
  registerConverters(converters: Record<string, (value: never, translation: never) => unknown>): void;
  registerMapping(mapping: Record<string, Record<string, string | { path: string; converter: string }>>): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
      "babele.ready": () => void;
    }
  }
}

type Modes = Readonly<Record<string, { readonly name: string }>>;

/** A translation gives each strike mode's new name under its English one. */
function translateModes(modes: Modes | undefined, translation: Record<string, string> | undefined): Modes | undefined {
  const names = new Map(Object.entries(translation ?? {}));
  const translated = Object.entries(modes ?? {}).map(
    ([id, mode]) => [id, { ...mode, name: names.get(mode.name) ?? mode.name }] as const,
  );
  return modes && Object.fromEntries(translated);
}

function describeFields(babele: Babele): void {
  babele.registerConverters({ strikeModes: translateModes });
  babele.registerMapping({
    Actor: { description: "system.biography" },
    Item: { description: "system.description", modes: { path: "system.modes", converter: "strikeModes" } },
  });
}

/** The actions that everyone has come from the manifest, which Babele does not reach. They take the compendium's words. */
async function nameInnateActions(): Promise<void> {
  for (const action of await shippedDocuments<Item.OfType<"action">>("actions")) {
    const slug = storedSlug(action);
    renameShippedAction(slug, action.name);
    if (INNATE_DESCRIPTIONS.has(slug)) INNATE_DESCRIPTIONS.set(slug, action.system.description);
  }
  refreshActors();
}

export function registerBabele(): void {
  Hooks.once("babele.init", describeFields);
  Hooks.once("babele.ready", nameInnateActions);
}
