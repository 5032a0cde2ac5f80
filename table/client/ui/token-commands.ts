import { confirmed } from "../applications/dialog.ts";
import { notifications } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import { Actor, type Scene } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { fromUuid } from "../foundry/uuid.ts";
import { tokenLayer, type Token } from "./canvas.ts";
import { snap, type Point } from "./map-grid.ts";

const FACING = { south: 0, north: 180 };

export function selection(): Token[] {
  if (tokenLayer.controlled.length === 0) notifications.warn(text("Token.NoneSelected"));
  return tokenLayer.controlled;
}

/** Moves a token by a distance in pixels, to the nearest space. Foundry turns it toward its travel. */
export async function shift(
  scene: Scene,
  { document }: Token,
  by: Point,
  method: "dragging" | "keyboard",
): Promise<void> {
  const centre = document.getCenterPoint();
  const to = snap(scene, document.getSize(), { x: centre.x + by.x, y: centre.y + by.y });
  if (to.x !== document.x || to.y !== document.y) await document.move(to, { method, autoRotate: true });
}

export function step(scene: Scene, token: Token, direction: Point): Promise<void> {
  // A straight step between hex rows lands on an edge; the nudge settles which side.
  const nudge = scene.grid.isHexagonal ? direction.x + direction.y : 0;
  return shift(
    scene,
    token,
    { x: direction.x * scene.grid.size + nudge, y: direction.y * scene.grid.size + nudge },
    "keyboard",
  );
}

/** Left and right turn by one side of a space; up and down face that way. */
export async function turn(scene: Scene, { document }: Token, direction: Point): Promise<void> {
  const turned = (document.rotation + direction.x * (scene.grid.isHexagonal ? 60 : 45) + 360) % 360;
  const faced = direction.y > 0 ? FACING.south : FACING.north;
  await document.update({ rotation: direction.x ? turned : faced });
}

export async function placeActor(scene: Scene, uuid: string, at: Point): Promise<void> {
  if (!game.user.isGM) return notifications.warn(text("Token.OnlyGM"));
  const dropped = await fromUuid(uuid);
  const pack = dropped?.pack ? game.packs.get(dropped.pack) : undefined;
  const actor = pack && dropped ? await game.actors.importFromCompendium(pack, dropped.id) : dropped;
  if (!(actor instanceof Actor)) return;
  const token = await actor.getTokenDocument();
  const size = { width: token.width * scene.grid.sizeX, height: token.height * scene.grid.sizeY };
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...snap(scene, size, at) }]);
}

export async function toggleHidden(): Promise<void> {
  await Promise.all(selection().map(({ document }) => document.update({ hidden: !document.hidden })));
}

export async function removeSelected(): Promise<void> {
  const tokens = selection();
  const names = tokens.map(({ name }) => name).join(", ");
  if (!names || !(await confirmed(text("Tools.Remove"), text("Token.ConfirmRemove", { names })))) return;
  await Promise.all(tokens.map(({ document }) => document.delete()));
}
