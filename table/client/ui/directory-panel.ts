import { OWNERSHIP } from "../../shared/permissions.ts";
import { askFor, confirmed } from "../applications/dialog.ts";
import { element, formGroup, select } from "../applications/dom.ts";
import { text, typeLabel } from "../applications/strings.ts";
import type { Document } from "../foundry/document.ts";
import { Actor, Item } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { onChanges } from "./redraw.ts";
import type { Panel } from "./sidebar.ts";
import { command, EntryList, iconCommand } from "./widgets.ts";

async function create(Kind: typeof Actor | typeof Item): Promise<void> {
  const { documentName } = Kind;
  const types = Object.keys(game.system.documentTypes[documentName] ?? {});
  const answer = await askFor(
    text(`Directory.Create${documentName}`),
    formGroup(text("Directory.Name"), element("input", { type: "text", name: "name", autofocus: true })),
    formGroup(
      text("Directory.Type"),
      select(
        { name: "type" },
        types.map((type) => [type, typeLabel(documentName, type)]),
      ),
    ),
  );
  if (!answer) return;
  const type = String(answer.type);
  const created = await Kind.create({ type, name: String(answer.name).trim() || typeLabel(documentName, type) });
  await created?.sheet?.render({ force: true });
}

export async function remove(document: Document): Promise<void> {
  const { name } = document;
  if (await confirmed(text("Directory.Delete", { name }), text("Directory.ConfirmDelete", { name })))
    await document.delete();
}

async function duplicate(document: Document): Promise<void> {
  const name = text("Directory.Copy", { name: document.name });
  await (document.constructor as typeof Document).create({ ...document.toObject(), name });
}

/** The chosen player becomes the actor's only player, and takes it as their character. */
async function giveToPlayer(actor: Actor): Promise<void> {
  const { players } = game.users;
  const choices = players.map(({ id, name }): [string, string] => [id, name]);
  const owner = players.find((player) => actor.testUserPermission(player, "OWNER"));
  const answer = await askFor(
    text("Directory.Give", { name: actor.name }),
    formGroup(
      text("Directory.Player"),
      select({ name: "player" }, [["", text("Directory.Nobody")], ...choices], owner?.id),
    ),
  );
  if (!answer) return;
  const levels = players.map(({ id }) => [id, id === answer.player ? OWNERSHIP.OWNER : OWNERSHIP.NONE] as const);
  await actor.update({ ownership: Object.fromEntries(levels) });
  for (const player of players) {
    if (player.id === answer.player) await player.update({ character: actor.id });
    else if (player.character === actor) await player.update({ character: null });
  }
}

function commandsFor(document: Document): HTMLElement {
  const { name } = document;
  return element(
    "span",
    { class: "entry-commands" },
    document instanceof Actor &&
      iconCommand("user-tag", text("Directory.Give", { name }), () => giveToPlayer(document)),
    iconCommand("clone", text("Directory.Duplicate", { name }), () => duplicate(document)),
    iconCommand("trash", text("Directory.Delete", { name }), () => remove(document)),
  );
}

function directory(
  id: string,
  icon: string,
  documentName: string,
  collection: Iterable<Document>,
  createButton?: HTMLElement,
): Panel {
  const list = new EntryList(
    documentName,
    () =>
      [...collection]
        .filter(({ visible }) => visible)
        .map((document) => ({
          document,
          uuid: document.uuid,
          name: document.name,
          img: document.img,
          folder: document.folder?.name,
        })),
    ({ document }) => game.user.isGM && commandsFor(document),
  );
  const header = element(
    "header",
    { class: "directory-header" },
    element("h2", {}, text(`Sidebar.${id}`)),
    game.user.isGM && createButton,
    list.search,
  );
  const panel = element("section", {}, header, list.element);
  onChanges([documentName, "Folder"], () => {
    if (!panel.hidden) list.draw();
  });
  const onShow = (): void => {
    list.draw();
    // Packages add their buttons here: https://foundryvtt.com/api/functions/hookEvents.renderApplicationV2.html
    Hooks.callAll(`render${documentName.replace("Entry", "")}Directory`, { element: panel }, panel, {}, {});
  };
  return { id, icon, element: panel, onShow };
}

export function directoryPanels(): Panel[] {
  const creator = (Kind: typeof Actor | typeof Item): HTMLElement =>
    command("plus", text(`Directory.Create${Kind.documentName}`), () => create(Kind));
  return [
    directory("actors", "users", "Actor", game.actors, creator(Actor)),
    directory("items", "suitcase", "Item", game.items, creator(Item)),
    directory("journal", "book-open", "JournalEntry", game.journal),
  ];
}
