import { confirmed } from "../applications/dialog.ts";
import { button, element, type Child } from "../applications/dom.ts";
import { notifications } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import { Combat, type Combatant } from "../foundry/documents/index.ts";
import { game } from "../foundry/game.ts";
import { Hooks } from "../foundry/hooks.ts";
import { tokenLayer } from "./canvas.ts";
import { onChanges, redraw } from "./redraw.ts";
import type { Panel } from "./sidebar.ts";
import { command, emptyNote, iconCommand } from "./widgets.ts";

/** Adds the selected tokens, or with none selected, every token of the active scene. */
async function addTokens(combat: Combat): Promise<void> {
  const selected = tokenLayer.controlled.map(({ document }) => document);
  const candidates = selected.length > 0 ? selected : (game.scenes.active?.tokens.contents ?? []);
  const joining = candidates.filter((token) => !combat.combatants.some((combatant) => combatant.token === token));
  if (joining.length === 0) return notifications.warn(text("Combat.NobodyToAdd"));
  const combatants = joining.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
}

async function end(combat: Combat): Promise<void> {
  if (await confirmed(text("Combat.End"), text("Combat.ConfirmEnd"))) await combat.delete();
}

function drawCombatant(combat: Combat, combatant: Combatant): HTMLElement {
  const { name, initiative, defeated } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const open = (): unknown => combatant.actor?.sheet?.render({ force: true });
  const row = element(
    "li",
    { class: "combatant directory-item", "data-combatant-id": combatant.id, "aria-current": active && "true" },
    button(
      { class: "entry-name" },
      open,
      combatant.img && element("img", { src: combatant.img, alt: "" }),
      element("span", {}, name),
    ),
    game.user.isGM &&
      iconCommand("skull", text("Combat.Defeated", { name }), () => combatant.update({ defeated: !defeated })),
    game.user.isGM && iconCommand("xmark", text("Combat.Remove", { name }), () => combatant.delete()),
    element(
      "div",
      { class: "token-initiative" },
      initiative === null
        ? combatant.isOwner &&
            iconCommand("dice-d20", text("Combat.Roll", { name }), () => combat.rollInitiative([combatant.id]))
        : element("span", {}, String(Math.round(initiative * 100) / 100)),
    ),
  );
  row.classList.toggle("defeated", defeated);
  return row;
}

function drawControls(combat: Combat): Child[] {
  if (!game.user.isGM) {
    return [
      combat.started && combat.combatant?.isOwner && command("check", text("Combat.EndTurn"), () => combat.nextTurn()),
    ];
  }
  const stop = iconCommand("flag", text("Combat.End"), () => end(combat));
  if (!combat.started) return [command("play", text("Combat.Begin"), () => combat.startCombat()), stop];
  return [
    iconCommand("backward-step", text("Combat.PreviousRound"), () => combat.previousRound()),
    iconCommand("arrow-left", text("Combat.PreviousTurn"), () => combat.previousTurn()),
    command("arrow-right", text("Combat.NextTurn"), () => combat.nextTurn()),
    iconCommand("forward-step", text("Combat.NextRound"), () => combat.nextRound()),
    stop,
  ];
}

/** As in Foundry, players see every initiative, and a hidden token whose combatant is not hidden too. */
function drawTracker(combat: Combat | null | undefined): Child[] {
  const header = (title: string, ...controls: Child[]): HTMLElement =>
    element("header", { class: "directory-header" }, element("h2", {}, title), ...(game.user.isGM ? controls : []));
  if (!combat) {
    const create = command("plus", text("Combat.Create"), () => Combat.create({ active: true }));
    return [header(text("Sidebar.combat"), create), emptyNote(text("Combat.None"))];
  }
  const rows = combat.turns.filter(({ visible }) => visible).map((turn) => drawCombatant(combat, turn));
  return [
    header(
      combat.started ? text("Combat.Round", { round: combat.round }) : text("Combat.NotStarted"),
      command("user-plus", text("Combat.Add"), () => addTokens(combat)),
      iconCommand("dice", text("Combat.RollAll"), () => combat.rollAll()),
    ),
    element(
      "div",
      { class: "directory-list" },
      rows.length > 0 ? element("ol", {}, ...rows) : emptyNote(text("Combat.Empty")),
    ),
    element("footer", { class: "combat-controls" }, ...drawControls(combat)),
  ];
}

export function combatPanel(): Panel {
  const panel = element("section");
  const draw = (): void => {
    if (panel.hidden) return;
    const scrolled = panel.querySelector(".directory-list")?.scrollTop;
    redraw(panel, ...drawTracker(game.combat));
    Hooks.callAll("renderCombatTracker", { viewed: game.combat }, panel, {}, {});
    panel.querySelector(".directory-list")?.scrollTo({ top: scrolled });
  };
  onChanges(["Combat", "Combatant", "Scene", "Token", "Actor"], draw);
  return { id: "combat", icon: "hand-fist", element: panel, onShow: draw };
}
