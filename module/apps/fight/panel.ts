import { template } from "../../platform/templates.ts";
import { localize, notifyRefusal } from "../../platform/text.ts";
import { combatantFor } from "../../referee/world/combatants.ts";
import { actorOf, isFighter, type FighterActor } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { ACTOR_COMMANDS } from "../actor/commands.ts";
import { PARTY_COMMANDS } from "../campaign/tools.ts";
import { openEncounterBuilder, showMeter } from "../encounter/index.ts";
import { showOdds } from "../fighter/odds.ts";
import { ask } from "../parts/ask.ts";
import { dataAround, runCommand, type Commands } from "../parts/commands.ts";
import { SystemWindow } from "../parts/window.ts";
import { sheetWord } from "../parts/words.ts";
import { askForRuleset } from "../ruleset-dialog.ts";
import { openSimulator } from "../simulator/index.ts";
import { bindPlan, discardPlan, FOE_COMMANDS, PANEL_ID } from "./foes.ts";
import { SUGGESTION_COMMANDS, registerSuggestion } from "./suggestion.ts";
import { fightView } from "./view.ts";

/** The selected tokens if there are several, or else everyone on the map. */
function newCombatants(): object[] {
  const selected = canvas?.tokens?.controlled.map(({ document }) => document) ?? [];
  const tokens = selected.length > 1 ? selected : ((canvas?.scene ?? game.scenes.active)?.tokens.contents ?? []);
  const fighters = tokens.filter(({ actor }) => isFighter(actor));
  if (fighters.length === 0) throw new Refusal(say("Sheet.Fight.NoTokens"));
  return fighters.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
}

async function combatWithFighters(existing: Combat | null): Promise<Combat | undefined> {
  if (existing?.combatants.size) return existing;
  const combatants = newCombatants();
  const combat = existing ?? (await Combat.create({ active: true }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  return combat;
}

/** What the fight panel's own buttons do. The referee checks who may. */
export const FIGHT_COMMANDS: Commands<Combat | null> = {
  startFight: async (existing) => (await combatWithFighters(existing))?.startCombat(),
  simulate: (combat) => openSimulator(combat),
  buildEncounter: () => openEncounterBuilder(),
  nextTurn: (combat) => combat?.nextTurn(),
  previousTurn: (combat) => combat?.previousTurn(),
  endFight: async (combat) => {
    if (await ask({ title: sheetWord("Fight.End"), text: sheetWord("Fight.EndText"), ok: sheetWord("Fight.End") }))
      await combat?.delete();
  },
  target: (combat, { data }) => {
    const token = combat?.combatants.get(data.combatant ?? "")?.token?.object;
    token?.setTarget(!token.isTargeted, { releaseOthers: true });
  },
  switchRuleset: () => askForRuleset(false),
};

type Context = foundry.applications.api.ApplicationV2.RenderContext;

const WIDTH = 330;
const SIDEBAR_WIDTH = 350;

/** Changes whenever the turn passes. */
function turnKey(): string {
  const { combat } = game;
  return [combat?.id, combat?.round, combat?.turn, currentRuleset().id].join();
}

/** The order of a fight, and the moves of one fighter in it. */
class FightPanel extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: PANEL_ID,
    classes: ["strikeworks", "sw-app", "sw-live", "sw-fight"],
    position: { width: WIDTH, top: 8, left: Math.max(0, window.innerWidth - SIDEBAR_WIDTH - WIDTH) },
    window: { title: "STRIKEWORKS.Sheet.Fight.Title", icon: "fa-solid fa-flag", resizable: true },
  };

  static PARTS = {
    panel: { template: template("fight/panel"), templates: ["fight/order", "fight/foes"].map(template) },
  };

  /** The fighter whose moves the user has asked to see, until the turn passes. */
  #picked: { uuid: string | undefined; turn: string } | undefined;
  #turn = "";
  #turnPassed = false;
  /** Set when a fight opens the panel by itself. It must not then take the focus from someone who is typing. */
  unasked = false;

  pick(uuid: string | undefined): void {
    this.#picked = { uuid, turn: turnKey() };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.inert = this.unasked;
    bindPlan(this.element);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    discardPlan();
  }

  protected override _prepareContext(): Promise<Context> {
    const turn = turnKey();
    this.#turnPassed = turn !== this.#turn;
    this.#turn = turn;
    if (this.#picked?.turn !== turn) this.#picked = undefined;
    return Promise.resolve({ ...fightView(game.combat ?? null, this.#picked?.uuid), turn } as Context);
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(parts, content, options);
    if (this.#turnPassed) content.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    const uuid = this.element.querySelector<HTMLElement>(".sw-moves")?.dataset.actor;
    showMeter(this.element);
    showOdds(this.element, actorOf(uuid ?? "")).catch(notifyRefusal);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    const { action, actor: uuid } = dataAround(button);
    const actor = actorOf(uuid ?? "");
    if (action === "pick") {
      this.pick(uuid);
      void this.render();
    }
    if (action === "openSheet") void actor?.sheet?.render(true);
    if (actor?.isOwner)
      runCommand({ ...ACTOR_COMMANDS, ...SUGGESTION_COMMANDS }, actor, event, button).catch(notifyRefusal);
    if (!actor) runCommand(PARTY_COMMANDS, null, event, button).catch(notifyRefusal);
    runCommand({ ...FIGHT_COMMANDS, ...FOE_COMMANDS }, game.combat ?? null, event, button).catch(notifyRefusal);
  }
}

let panel: FightPanel | undefined;

/** With `unasked`, it leaves the keyboard where it is. */
export async function openFightPanel({ unasked = false } = {}): Promise<void> {
  try {
    panel ??= new FightPanel();
    panel.unasked = unasked;
    await panel.render({ force: true });
    panel.element.inert = false;
  } catch (error) {
    notifyRefusal(error);
  }
}

/** The fight panel has a fighter's moves if they are in the fight that it shows. Otherwise their sheet has. */
async function openMoves(actor: FighterActor): Promise<void> {
  if (game.combat && combatantFor(game.combat, actor.uuid)) {
    (panel ??= new FightPanel()).pick(actor.uuid);
    await openFightPanel();
  } else await actor.sheet?.render(true);
}

function addMovesButton(actor: Actor | null | undefined, hud: HTMLElement): void {
  if (!isFighter(actor) || !actor.isOwner) return;
  const label = localize(say("Map.Moves"));
  const button = Object.assign(document.createElement("button"), { type: "button", ariaLabel: label });
  button.className = "control-icon sw-moves-button";
  button.dataset.tooltipText = label;
  button.innerHTML = '<i class="fa-solid fa-hand-fist" aria-hidden="true"></i>';
  button.addEventListener("click", () => void openMoves(actor).catch(notifyRefusal));
  hud.querySelector(".sw-moves-button")?.remove();
  hud.querySelector(".col.right")?.append(button);
}

export function registerFightPanel(): void {
  registerSuggestion(() => void panel?.render());
  Hooks.on("renderTokenHUD", ({ object }, hud) => addMovesButton(object?.actor, hud));
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.strikeworksFight = {
      name: "strikeworksFight",
      title: "STRIKEWORKS.Sheet.Fight.Open",
      icon: "fa-solid fa-flag",
      order: Object.keys(tokens.tools).length,
      button: true,
      onChange: () => void openFightPanel(),
    };
  });
  Hooks.on("updateCombat", (combat, changes) => {
    if (changes.round === 1 && combat === game.combat) void openFightPanel({ unasked: true });
  });
}
