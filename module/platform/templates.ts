/** The card's template, its partials, its folded line, and the summary of a round of cards. */
export const CARD_TEMPLATES = [
  "chat/card",
  "chat/result",
  "chat/row",
  "chat/roll",
  "chat/option",
  "chat/question",
  "chat/workings",
  "chat/line",
  "chat/summary",
];

const preloaded = new Map<string, (context: object) => string>();

export function template(name: string): string {
  return `systems/strikeworks/templates/${name}.hbs`;
}

/** Makes templates ready for `renderPreloaded`, and for use as partials. */
export async function preloadTemplates(names: readonly string[]): Promise<void> {
  const loaded = await foundry.applications.handlebars.loadTemplates(names.map(template));
  loaded.forEach((render, index) => preloaded.set(names[index] ?? "", render));
}

/** Foundry's `renderTemplate` is asynchronous, so a hook that must finish its drawing at once uses this. */
export function renderPreloaded(name: string, context: object): string {
  const render = preloaded.get(name);
  if (!render) throw new Error(`The template ${name} has not been preloaded.`);
  return render(context);
}
