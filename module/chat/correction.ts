import { fightersOf, type Card } from "../data/card.ts";
import { guardDialog, oneAtATime } from "../platform/input.ts";
import { template } from "../platform/templates.ts";
import { localize } from "../platform/text.ts";
import { correctionOf } from "../referee/cards/commands.ts";
import type { Command } from "../referee/cards/schemas.ts";
import { nameOf } from "../referee/cards/secrets.ts";
import { sceneAround } from "../referee/world/scene.ts";
import type { Declaration } from "../rules/engine/declaration.ts";

interface Entered {
  readonly modifier: number | null;
  readonly target?: string;
  readonly damage: number | null;
}

async function ask(card: Card, row: string | undefined): Promise<Command | null> {
  const { declaration } = card;
  if (!declaration) return null;
  const { actor, targets: rows, corrections } = declaration;
  const targets = sceneAround(fightersOf(card))
    .fighters.filter(({ id }) => id !== actor && !rows?.includes(id))
    .map(({ id, name }) => ({ id, name, chosen: id === declaration.target }));
  const corrected: Pick<Declaration, "modifiers" | "damage"> =
    row === undefined ? declaration : (corrections?.find((each) => each.target === row) ?? {});
  // Foundry sanitises a string of content, which would strip the inputs' `min` and `max`. An element is left alone.
  const content = document.createElement("div");
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template("chat/correction"), {
    targets: row === undefined && {
      options: targets,
      label: `STRIKEWORKS.Card.Correct.${rows ? "AddTarget" : "Target"}`,
    },
    row: row !== undefined && localize(nameOf(card, row)),
    modifier: correctionOf(corrected),
    damage: corrected.damage,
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
  return {
    command: "correct",
    card: card.id,
    modifier: modifier ?? 0,
    target: target || null,
    damage: damage ?? null,
    row,
  };
}

/** Asks the GM what to change on a card, or in one target's row of it. Null if they cancel, or if the dialog is already open. */
export async function askForCorrection(card: Card, row?: string): Promise<Command | null> {
  return (await oneAtATime(`correct ${card.id}`, () => ask(card, row))) ?? null;
}
