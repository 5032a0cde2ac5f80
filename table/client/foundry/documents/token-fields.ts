import { image, number, text } from "../document-fields.ts";
import { BooleanField, ObjectField, SchemaField, StringField, type Schema } from "../fields.ts";
import { game } from "../game.ts";
import { lightData } from "./light.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";
export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";
export const TOKEN_DISPOSITIONS = { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 } as const;
export const TOKEN_DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 } as const;

function bar(initial: () => string | null): SchemaField {
  return new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
}

/** What a token and a prototype token share: https://foundryvtt.com/api/classes/foundry.data.PrototypeToken.html */
export function tokenAppearance(): Schema {
  const displayMode = { choices: Object.values(TOKEN_DISPLAY_MODES) };
  return {
    name: text(),
    actorLink: new BooleanField(),
    appendNumber: new BooleanField(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({
      src: image(DEFAULT_PORTRAIT),
      scaleX: number(1),
      scaleY: number(1),
      tint: text("#ffffff"),
    }),
    rotation: number(0),
    lockRotation: new BooleanField(),
    disposition: number(TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(TOKEN_DISPOSITIONS) }),
    displayName: number(TOKEN_DISPLAY_MODES.NONE, displayMode),
    displayBars: number(TOKEN_DISPLAY_MODES.NONE, displayMode),
    bar1: bar(() => game.system.primaryTokenAttribute ?? null),
    bar2: bar(() => null),
    // A range of null is no limit.
    sight: new SchemaField({ enabled: new BooleanField(), range: number(0, { nullable: true, min: 0 }) }),
    light: lightData(),
    flags: new ObjectField(),
  };
}
