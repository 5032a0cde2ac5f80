import { sceneAround } from "../documents/scene.ts";
import { guardDialog } from "../platform/inputs.ts";
import { oneAtATime } from "../platform/presses.ts";
import { template } from "../platform/templates.ts";
import { fightersOf, type Card } from "./play/card.ts";
import { correctionOf } from "./play/commands.ts";

interface Entered {
  readonly modifier: number | null;
  readonly target: string;
  readonly damage: number | null;
}

async function ask(card: Card): Promise<object | null> {
  const { declaration } = card;
  if (!declaration) return null;
  const targets = sceneAround(fightersOf(card))
    .fighters.filter(({ id }) => id !== declaration.actor)
    .map(({ id, name }) => ({ id, name, chosen: id === declaration.target }));
  // An element is taken as it is, where a string would be stripped of the fields' limits.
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
  return { command: "correct", modifier: modifier ?? 0, target: target || null, damage: damage ?? null };
}

/** Asks the GM what to change on a card. Null if they think better of it, or are being asked already. */
export async function askForCorrection(card: Card): Promise<object | null> {
  return (await oneAtATime(`correct ${card.id}`, () => ask(card))) ?? null;
}
