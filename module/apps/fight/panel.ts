import { ignoreRepeats } from "../../platform/input.ts";
import { template } from "../../platform/templates.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { actorOf } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { ACTOR_COMMANDS } from "../actor/commands.ts";
import { PARTY_COMMANDS } from "../campaign/commands.ts";
import { showOdds } from "../fighter/odds.ts";
import { dataAround, runCommand } from "../parts/commands.ts";
import { patchParts } from "../parts/patch.ts";
import { loadPartials } from "../parts/templates.ts";
import { FIGHT_COMMANDS } from "./commands.ts";
import { fightView } from "./view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Context = foundry.applications.api.ApplicationV2.RenderContext;

const WIDTH = 330;
const SIDEBAR_WIDTH = 350;

/** Changes whenever the turn passes. */
function turnKey(): string {
  const { combat } = game;
  return [combat?.id, combat?.round, combat?.turn, currentRuleset().id].join();
}

/** The order of a fight, and the moves of one fighter in it. */
class FightPanel extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-fight",
    classes: ["strikeworks", "sw-app", "sw-live", "sw-fight"],
    position: { width: WIDTH, top: 8, left: Math.max(0, window.innerWidth - SIDEBAR_WIDTH - WIDTH) },
    window: { title: "STRIKEWORKS.Sheet.Fight.Title", icon: "fa-solid fa-flag", resizable: true },
  };

  static override PARTS = { panel: { template: template("fight/panel") } };

  /** The fighter whose moves the user has asked to see, until the turn passes. */
  #picked: { uuid: string | undefined; turn: string } | undefined;
  #turn = "";
  #turnPassed = false;
  /** While it opens unasked, it must not take the keyboard from someone who is typing. */
  quiet = false;

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.inert = this.quiet;
  }

  protected override async _prepareContext(): Promise<Context> {
    await loadPartials();
    const turn = turnKey();
    this.#turnPassed = turn !== this.#turn;
    this.#turn = turn;
    if (this.#picked?.turn !== turn) this.#picked = undefined;
    return { ...fightView(game.combat ?? null, this.#picked?.uuid), turn } as Context;
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(patchParts(parts, content), content, options);
    if (this.#turnPassed) content.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreRepeats(this.element);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const uuid = this.element.querySelector<HTMLElement>(".sw-moves")?.dataset.actor;
    showOdds(this.element, actorOf(uuid ?? "")).catch(notifyRefusal);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { action, actor: uuid } = dataAround(button);
    const actor = actorOf(uuid ?? "");
    if (action === "pick") {
      this.#picked = { uuid, turn: turnKey() };
      void this.render();
    }
    if (action === "openSheet") void actor?.sheet?.render(true);
    if (actor?.isOwner) runCommand(ACTOR_COMMANDS, actor, event, button).catch(notifyRefusal);
    if (!actor) runCommand(PARTY_COMMANDS, null, event, button).catch(notifyRefusal);
    runCommand(FIGHT_COMMANDS, game.combat ?? null, event, button).catch(notifyRefusal);
  }
}

let panel: FightPanel | undefined;

export async function showPanel(unasked: boolean): Promise<void> {
  panel ??= new FightPanel();
  panel.quiet = unasked;
  await panel.render({ force: true });
  panel.element.inert = false;
}
