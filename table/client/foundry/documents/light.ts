import { color, number, onLevels, share } from "../document-fields.ts";
import { Document } from "../document.ts";
import { BooleanField, ObjectField, SchemaField, type Schema } from "../fields.ts";

/** The levels of darkness between which a light shines. */
export interface DarknessRange {
  min: number;
  max: number;
}

/** Radii are in the scene's units. */
export interface LightData {
  bright: number;
  dim: number;
  angle: number;
  negative: boolean;
  color: string | null;
  darkness: DarknessRange;
}

export function darknessRange(): SchemaField {
  return new SchemaField({ min: share(0), max: share(1) });
}

/** https://foundryvtt.com/api/classes/foundry.data.LightData.html */
export function lightData(): SchemaField {
  return new SchemaField({
    bright: number(0, { min: 0 }),
    dim: number(0, { min: 0 }),
    angle: number(360, { min: 0, max: 360 }),
    negative: new BooleanField(),
    color: color(null),
    alpha: share(0.5),
    animation: new ObjectField(),
    darkness: darknessRange(),
  });
}

/** https://foundryvtt.com/api/interfaces/foundry.documents.types.AmbientLightData.html */
export class AmbientLightDocument extends Document {
  static override documentName = "AmbientLight" as const;
  declare x: number;
  declare y: number;
  declare rotation: number;
  declare walls: boolean;
  declare hidden: boolean;
  declare config: LightData;
  declare levels?: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...onLevels(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      rotation: number(0),
      walls: new BooleanField({ initial: true }),
      vision: new BooleanField(),
      hidden: new BooleanField(),
      config: lightData(),
    };
  }
}
