/** Imports a sample fight under new ids, so that it shares nothing with the world. */
import { isFighter } from "../../referee/world/scene.ts";
import { shippedDocuments } from "../../referee/world/settings.ts";
import { commit } from "../../referee/writes/carry-out.ts";
import { needed, TEMPORARY } from "./stage.ts";
import { ensure } from "./step.ts";

type Contents = Record<"actors" | "scenes" | "combats", { readonly _id: string }[]>;

function temporaryCopy(adventure: Adventure): Contents {
  const { actors, scenes, combats } = adventure.toObject() as unknown as Contents;
  const unseen = { ...TEMPORARY, active: false };
  let json = JSON.stringify({
    actors: actors.map((actor) => ({ ...actor, ...TEMPORARY })),
    scenes: scenes.map((scene) => ({ ...scene, ...unseen, navigation: false })),
    combats: combats.map((combat) => ({ ...combat, ...unseen })),
  });
  for (const { _id } of [...actors, ...scenes, ...combats]) json = json.replaceAll(_id, foundry.utils.randomID());
  return JSON.parse(json) as Contents;
}

export async function importAdventure(): Promise<void> {
  const shipped = needed((await shippedDocuments<Adventure>("fights"))[0]);
  const contents = temporaryCopy(shipped);
  const adventure = new Adventure.implementation({ name: shipped.name, ...contents } as never);
  // These are the two halves of `import`, which would also note the import in the world's settings.
  await adventure.importContent(await adventure.prepareImport({}));

  const scene = game.scenes.get(contents.scenes[0]?._id ?? "");
  const combatants = game.combats.get(contents.combats[0]?._id ?? "")?.combatants;
  ensure(scene && combatants && scene.tokens.size > 0 && combatants.size === scene.tokens.size, "NotImported");
  for (const { actor, token, name = "" } of combatants) {
    ensure(token && isFighter(actor) && actor.system.health.max > 0, "BadToken", { name });
    await commit([actor], (exchange) => exchange.afflict(actor.uuid, "prone"));
    ensure(actor.statuses.has("prone"), "BadToken", { name });
  }
}
