import { template } from "../../platform/templates.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { giveCoins, giveItem, searchFallen } from "../../referee/tasks/transfers.ts";
import { actorOf, fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { lootObstacle, lootOn } from "../../rules/campaign/loot.ts";
import { isHelpless } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { askAndGive } from "../actor/giving.ts";
import { contextOf, othersInSight } from "../fighter/context.ts";
import { dataAround, runCommand, type Commands } from "../parts/commands.ts";
import { SystemWindow } from "../parts/window.ts";
import { campaignWord } from "../parts/words.ts";

const { ApplicationV2 } = foundry.applications.api;

type Context = foundry.applications.api.ApplicationV2.RenderContext;

const WIDTH = 320;
const GAP = 8;

function bodiesNear(looter: FighterActor): FighterActor[] {
  const { scene, fighter } = contextOf(looter);
  const fallen = othersInSight(looter).filter((other) => !lootObstacle(scene, fighter, other));
  return fallen.flatMap(({ id }) => actorOf(id) ?? []);
}

function lootView(body: FighterActor): object {
  const fighter = fighterOf(body);
  const things = lootOn(fighter).map(({ id, name, quantity }) => ({
    id,
    name,
    img: body.items.get(id)?.img,
    count: quantity > 1 ? quantity : null,
  }));
  const { coins } = body.system;
  return { uuid: body.uuid, name: fighter.name, things, coins, hasLoot: things.length > 0 || coins > 0 };
}

const LOOT_COMMANDS: Commands<{ looter: FighterActor; body: FighterActor }> = {
  take: ({ looter, body }, { data }) => {
    const item = body.items.get(data.thing ?? "");
    return item && askAndGive(body, item, looter);
  },
  takeCoins: ({ looter, body }) => giveCoins(body, looter, body.system.coins),
  takeAll: async ({ looter, body }) => {
    for (const item of lootOn(fighterOf(body)).flatMap(({ id }) => body.items.get(id) ?? []))
      await giveItem(item, looter);
    if (body.system.coins > 0) await giveCoins(body, looter, body.system.coins);
  },
};

/** Things are dragged to the looter's sheet, so the window must not cover it. */
function besideSheetOf({ sheet }: FighterActor): number {
  if (!(sheet instanceof ApplicationV2) || !sheet.rendered) return GAP;
  const { left, right } = sheet.element.getBoundingClientRect();
  return left >= WIDTH + GAP ? left - WIDTH - GAP : right + GAP;
}

/** What the fallen carry. A player cannot open their sheets, so the things are dragged from here. */
class LootWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-loot",
    classes: ["strikeworks", "sw-app", "sw-live", "sw-loot"],
    position: { width: WIDTH, top: 8 },
    window: { icon: "fa-solid fa-coins", resizable: true },
  };

  static PARTS = { loot: { template: template("campaign/loot") } };

  readonly #looter: FighterActor;

  constructor(looter: FighterActor) {
    super({ position: { left: besideSheetOf(looter) } });
    this.#looter = looter;
  }

  override get title(): string {
    return campaignWord("Loot.Title", { name: this.#looter.name });
  }

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve({ bodies: bodiesNear(this.#looter).map(lootView) } as Context);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { body = "", thing = "" } = dataAround(target as HTMLElement);
      const item = actorOf(body)?.items.get(thing);
      if (item) dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    });
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const body = actorOf(dataAround(button).body ?? "");
    if (body) runCommand(LOOT_COMMANDS, { looter: this.#looter, body }, event, button).catch(notifyRefusal);
  }
}

let shown: LootWindow | undefined;

export async function openLoot(looter: FighterActor): Promise<void> {
  const bodies = bodiesNear(looter);
  const fighter = fighterOf(looter);
  if (isHelpless(fighter)) throw new Refusal(say("Obstacle.Helpless", { name: fighter.name }));
  if (bodies.length === 0) throw new Refusal(say("Campaign.Refusal.NoBodies"));
  await searchFallen(looter, bodies);
  await shown?.close();
  shown = new LootWindow(looter);
  await shown.render({ force: true });
}
