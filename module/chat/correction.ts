import { fightersOf, type Card } from "../data/card.ts";
import { guardDialog, oneAtATime } from "../platform/input.ts";
import { template } from "../platform/templates.ts";
import { correctionOf } from "../referee/cards/commands.ts";
import type { Command } from "../referee/cards/schemas.ts";
import { sceneAround } from "../referee/world/scene.ts";

interface Entered {
  readonly modifier: number | null;
  readonly target: string;
  readonly damage: number | null;
}

async function ask(card: Card): Promise<Command | null> {
  const { declaration } = card;
  if (!declaration) return null;
  const targets = sceneAround(fightersOf(card))
    .fighters.filter(({ id }) => id !== declaration.actor)
    .map(({ id, name }) => ({ id, name, chosen: id === declaration.target }));
  // Foundry sanitises a string of content, which would strip the inputs' `min` and `max`. An element is left alone.
  const content = document.createElement("div");
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template("chat/correction"), {
    targets,
    modifier: correctionOf(declaration),
    damage: declaration.damage,
    strikes: !!declaration.weapon,
  });
  const entered = (await foundry.applications.api.DialogV2.input({
    window: { title: "STRIKEWORKS.Card.Correct.Title" },
    classes: ["strikeworks", "sw-app"],
    position: { width: 420 },
    content,
    render: (_event: Event, dialog: { element: HTMLElement }) => guardDialog(dialog.element),
    ok: { label: "STRIKEWORKS.Card.Correct.Confirm" },
    buttons: [{ action: "cancel", label: "STRIKEWORKS.Sheet.Cancel" }],
  })) as Entered | "cancel" | null;
  if (!entered || entered === "cancel") return null;
  const { modifier, target, damage } = entered;
  return { command: "correct", card: card.id, modifier: modifier ?? 0, target: target || null, damage: damage ?? null };
}

/** Asks the GM what to change on a card. Null if they cancel, or if the dialog is already open. */
export async function askForCorrection(card: Card): Promise<Command | null> {
  return (await oneAtATime(`correct ${card.id}`, () => ask(card))) ?? null;
}
