/** What the actor and item sheets need once one is drawn, gathered so that start-up can leave it out. */
export { saveField } from "./editing.ts";
export { patchParts } from "./patch.ts";
export { enableReading, loadPartials, pressByKey } from "./templates.ts";
