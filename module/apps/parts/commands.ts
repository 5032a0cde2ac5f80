import { oneAtATime } from "../../platform/input.ts";

/** A press of a button that has `data-action`. */
export interface Press {
  /** The `data-*` values of the button and of the rows around it. */
  readonly data: Readonly<Record<string, string | undefined>>;
  /** Whether Shift was down, which asks for options. */
  readonly shift: boolean;
}

/** What buttons do to something, by their `data-action`. A command may throw a `Refusal`. */
export type Commands<Subject> = Readonly<Record<string, (subject: Subject, press: Press) => unknown>>;

export function dataAround(element: HTMLElement | null): Press["data"] {
  if (!element || element.classList.contains("window-content")) return {};
  return Object.assign(dataAround(element.parentElement), element.dataset);
}

/** Runs the command that a button names, if there is one and it is not already under way. */
export async function runCommand<Subject>(
  commands: Commands<Subject>,
  subject: Subject,
  event: MouseEvent,
  button: HTMLElement,
): Promise<void> {
  const command = event.button === 0 ? commands[button.dataset.action ?? ""] : undefined;
  if (!command) return;
  const data = dataAround(button);
  // A tooltip can change under the pointer, and is no part of what was asked for.
  const asked = Object.entries(data).filter(([key]) => !key.startsWith("tooltip"));
  const name = JSON.stringify([button.closest(".application")?.id, asked]);
  await oneAtATime(name, () => command(subject, { data, shift: event.shiftKey }));
}
