import { sendRequest } from "../referee/index.ts";
import { lootObstacle, lootOn, searchBody } from "../rules/campaign/loot.ts";
import { fighterIn } from "../rules/engine/exchange.ts";
import { Refusal, say } from "../rules/model/text.ts";
import { actorOf, fighterOf, sceneAround, tokenOf } from "./scene.ts";
import { commit } from "./writes.ts";

interface Search {
  readonly looter: string;
  readonly bodies: readonly string[];
}

/** Throws a `Refusal` unless the sender may have their fighter take this item, or with none named coins, from a body. */
export function checkLooting(sender: User, looter: Actor, body: Actor, item = ""): void {
  const token = tokenOf(body);
  const inSight = token !== null && !token.hidden && token.parent === tokenOf(looter)?.parent;
  if (!sender.isGM && !(inSight && looter.testUserPermission(sender, "OWNER")))
    throw new Refusal(say("Documents.NotYours", { name: fighterOf(body).name }));
  const scene = sceneAround([looter.uuid, body.uuid]);
  const fallen = fighterIn(scene, body.uuid);
  const obstacle = lootObstacle(scene, fighterIn(scene, looter.uuid), fallen);
  if (obstacle) throw new Refusal(obstacle);
  if (item && !lootOn(fallen).some(({ id }) => id === item)) throw new Refusal(say("Campaign.Refusal.NotLoot"));
}

export async function serveSearch({ looter: uuid, bodies }: Search, sender: User): Promise<void> {
  const looter = actorOf(uuid);
  if (!looter) throw new Refusal(say("Refusal.Gone"));
  for (const body of bodies.flatMap((each) => actorOf(each) ?? [])) {
    checkLooting(sender, looter, body);
    await commit([body], (exchange) => searchBody(exchange, body.uuid));
  }
}

/** Puts what the fallen have dropped back among their things, where it can be taken. */
export async function searchFallen(looter: Actor, bodies: readonly Actor[]): Promise<void> {
  await sendRequest("search", { looter: looter.uuid, bodies: bodies.map(({ uuid }) => uuid) });
}
