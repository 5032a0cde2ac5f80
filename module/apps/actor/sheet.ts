import { template } from "../../platform/templates.ts";
import { notifyRefusal } from "../../platform/text.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import { openFightPanel } from "../fight/panel.ts";
import { showOdds } from "../fighter/odds.ts";
import { dataAround, runCommand } from "../parts/commands.ts";
import { documentSheet } from "../parts/window.ts";
import { ACTOR_COMMANDS } from "./commands.ts";
import { receiveDrop } from "./giving.ts";
import { actorView, limitedView } from "./view.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

type RenderOptions = foundry.applications.sheets.ActorSheetV2.RenderOptions;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

const TABS = [
  { id: "fight", icon: "fa-solid fa-hand-fist" },
  { id: "actions", icon: "fa-solid fa-bolt" },
  { id: "abilities", icon: "fa-solid fa-chart-simple" },
  { id: "gear", icon: "fa-solid fa-sack-xmark" },
  { id: "story", icon: "fa-solid fa-feather" },
];

/** Characters and NPCs. */
export class FighterSheet extends documentSheet(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["strikeworks", "sw-app", "sw-live", "sw-actor"],
    position: { width: 630, height: 620 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { openFight: (): Promise<void> => openFightPanel() },
  };

  static PARTS: Parts = {
    header: { template: template("actor/header") },
    tabs: { template: template("tabs") },
    ...Object.fromEntries(TABS.map(({ id }) => [id, { template: template(`actor/${id}`) }])),
  };

  static override TABS = { primary: { tabs: TABS, initial: "fight", labelPrefix: "STRIKEWORKS.Sheet.Tab" } };

  /** The actions whose descriptions are on show. */
  readonly #unfolded = new Set<string>();

  override get title(): string {
    const { actor } = this;
    return (actor.token ?? (actor.limited ? actor.prototypeToken : actor)).name || actor.name;
  }

  protected _configureRenderParts(): Parts {
    return this.actor.limited
      ? { limited: { template: template("actor/limited") } }
      : structuredClone(FighterSheet.PARTS);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    // Foundry would follow a change of the actor's name, but not of the token's.
    options.window = { ...options.window, title: this.title };
    if (this.actor.limited) options.position = { ...options.position, width: 320, height: "auto" };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const view = this.actor.limited
      ? limitedView(this.actor)
      : await actorView(this.actor as FighterActor, this.#unfolded);
    return { ...(await super._prepareContext(options)), ...view };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    // Permissions can change while the sheet is open.
    const wasLimited = content.querySelector("[data-application-part=limited]") !== null;
    if (wasLimited !== this.actor.limited) content.replaceChildren();
    super._replaceHTML(parts, content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => {
      if ((event.target as HTMLInputElement).type === "search") this.#filterActions();
    });
    this.element.addEventListener("toggle", (event) => this.#noteUnfolded(event.target as HTMLDetailsElement), true);
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#filterActions();
    showOdds(this.element, this.actor as FighterActor).catch(notifyRefusal);
  }

  #filterActions(): void {
    const query = this.element.querySelector<HTMLInputElement>("[type=search]")?.value ?? "";
    const words = query.toLocaleLowerCase().split(/\s+/);
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-search]")) {
      const text = row.dataset.search?.toLocaleLowerCase() ?? "";
      row.hidden = !words.every((each) => text.includes(each));
    }
  }

  #noteUnfolded(details: HTMLDetailsElement): void {
    const id = details.dataset.unfolds;
    if (id === undefined || details.open === this.#unfolded.has(id)) return;
    if (!details.open) return void this.#unfolded.delete(id);
    this.#unfolded.add(id);
    void this.render();
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const actor = this.actor as FighterActor;
    if (button.dataset.action === "openItem")
      return void actor.items.get(dataAround(button).itemId ?? "")?.sheet?.render(true);
    if (!this.isEditable) return;
    runCommand(ACTOR_COMMANDS, actor, event, button).catch(notifyRefusal);
  }

  /** The drag data holds the item, for dropping on another sheet, and a shortcut, for dropping on the hotbar. */
  protected override _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, weapon, mode, slug: action } = dataAround(event.currentTarget as HTMLElement);
    const item = weapon ? undefined : this.actor.items.get(itemId ?? "");
    const shortcut = (weapon ?? action) && { actor: this.actor.uuid, weapon, mode, action };
    event.dataTransfer?.setData("text/plain", JSON.stringify({ ...item?.toDragData(), shortcut }));
    return Promise.resolve();
  }

  /** Anyone may hand something over, even to a fighter whom they cannot edit. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const asUsual = async (): Promise<Item.Implementation | null> => (await super._onDropItem(event, item)) ?? null;
    if (item.actor?.uuid === this.actor.uuid) return asUsual();
    return (await receiveDrop(this.actor, item, asUsual).catch(notifyRefusal)) ?? null;
  }
}
