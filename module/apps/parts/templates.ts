import { template } from "../../platform/templates.ts";

const PARTIALS = [
  "add-item",
  "ammunition",
  "body",
  "check",
  "delete-item",
  "editor",
  "field",
  "icon-button",
  "item-name",
  "name",
  "portrait",
  "section",
  "strikes",
  "suggestion",
  "target",
  "tools",
  "turn-target",
  "vitals",
];

let loading: Promise<unknown> | undefined;

/** Makes each of `templates/parts` a partial called `sw-<name>`. */
export function loadPartials(): Promise<unknown> {
  const paths = PARTIALS.map((name) => [`sw-${name}`, template(`parts/${name}`)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

/** Stored rich text as this user may read it. */
export function enrich(html: string, document: Actor | Item): Promise<string> {
  const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
}
