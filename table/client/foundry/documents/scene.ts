import { asRecords, type Data } from "../../../shared/objects.ts";
import { Collection } from "../collection.ts";
import { connection } from "../connection.ts";
import type { DocumentCollection } from "../document-collection.ts";
import { color, image, listed, name, number, share, text } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ArrayField, BooleanField, DocumentIdField, ObjectField, SchemaField, type Schema } from "../fields.ts";
import { game } from "../game.ts";
import { Grid, GRID_TYPES, type GridConfig, type Point } from "../grid.ts";
import { darknessRange, type AmbientLightDocument, type DarknessRange } from "./light.ts";
import type { RegionDocument } from "./region.ts";
import type { TokenDocument } from "./token.ts";
import { firstStop, type Sense, type WallDocument } from "./wall.ts";

interface Background {
  src: string | null;
  color: string;
}

/** https://foundryvtt.com/api/interfaces/foundry.documents.types.SceneDimensions.html */
type Dimensions = Record<
  "width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "size" | "distance" | "distancePixels",
  number
>;

/**
 * v14's levels, which here are written only with their scene.
 * https://foundryvtt.com/api/interfaces/foundry.documents.types.LevelData.html
 */
class LevelsField extends ArrayField {
  constructor() {
    super(
      new SchemaField({
        _id: new DocumentIdField({ nullable: false }),
        name: name(),
        elevation: new SchemaField({ bottom: number(0), top: number(20) }),
        background: new SchemaField({ src: image(null), color: color("#999999") }),
      }),
    );
  }

  override initialize(value: unknown, model: object): unknown {
    const levels = asRecords(super.initialize(value, model));
    return new Collection(levels.map((level) => [String(level._id), { ...level, id: level._id }]));
  }
}

/** Whether something that may name v14's levels is on one. With no level, as in v13, everything is. */
export function isOnLevel({ levels }: { levels?: Set<string> }, level: string | undefined): boolean {
  return !level || !levels?.size || levels.has(level);
}

/** https://foundryvtt.com/api/classes/foundry.documents.Scene.html */
export class Scene extends Document {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare environment: { darknessLevel: number; globalLight: { enabled: boolean; darkness: DarknessRange } };
  declare grid: Grid;
  declare tokens: DocumentCollection<TokenDocument>;
  declare walls: DocumentCollection<WallDocument>;
  declare regions: DocumentCollection<RegionDocument>;
  declare lights: DocumentCollection<AmbientLightDocument>;
  declare background?: Pick<Background, "src">;
  declare backgroundColor?: string;
  declare levels?: Collection<{ id: string; background: Background }>;
  declare initialLevel?: string | null;

  static override defineSchema(): Schema {
    const { type = GRID_TYPES.SQUARE, distance = 1, units = "" } = game.system.grid ?? {};
    return {
      ...super.defineSchema(),
      ...listed(),
      ...(connection.generation === 14
        ? { levels: new LevelsField(), initialLevel: new DocumentIdField() }
        : { background: new SchemaField({ src: image(null) }), backgroundColor: color("#999999") }),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      width: number(4000, { positive: true }),
      height: number(3000, { positive: true }),
      padding: number(0.25, { min: 0, max: 0.5 }),
      thumb: image(null),
      initial: new ObjectField(),
      tokenVision: new BooleanField({ initial: true }),
      fog: new ObjectField(),
      environment: new SchemaField({
        darknessLevel: share(0),
        globalLight: new SchemaField({
          enabled: new BooleanField(),
          bright: new BooleanField(),
          darkness: darknessRange(),
        }),
      }),
      grid: new SchemaField({
        type: number(type, { choices: Object.values(GRID_TYPES) }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
        color: text("#000000"),
        alpha: number(0.2),
      }),
    };
  }

  /** v14 is reported to lose a background in v13's form: https://github.com/deidril/pf2-pdf-en-import/pull/111 */
  static override migrateData(source: Data): Data {
    const { background: _background, backgroundColor: _color, ...rest } = source;
    return super.migrateData(connection.generation === 14 ? rest : source);
  }

  get isView(): boolean {
    return this === game.scenes.viewed;
  }

  /** The one level that the table draws. Undefined in v13. */
  get _shownLevel(): string | undefined {
    return this.initialLevel ?? this.levels?.contents[0]?.id;
  }

  get _background(): Background {
    const own = { src: this.background?.src ?? null, color: this.backgroundColor ?? "" };
    return this.levels?.get(this._shownLevel)?.background ?? own;
  }

  override prepareBaseData(): void {
    this.grid = new Grid({ ...(this._source.grid as GridConfig), diagonals: game.system.grid?.diagonals });
  }

  /** The padding around a scene is part of it, and is a whole number of spaces. */
  getDimensions(): Dimensions {
    const { width: sceneWidth, height: sceneHeight, padding } = this;
    const { size, distance } = this.grid;
    const padded = (length: number): number => Math.ceil((length * padding) / size) * size;
    const [sceneX, sceneY] = [padded(sceneWidth), padded(sceneHeight)];
    const [width, height] = [sceneWidth + 2 * sceneX, sceneHeight + 2 * sceneY];
    return { width, height, sceneX, sceneY, sceneWidth, sceneHeight, size, distance, distancePixels: size / distance };
  }

  _wallsFacing(sense: Sense, from: Point, level: string | undefined): WallDocument[] {
    return this.walls.filter((wall) => isOnLevel(wall, level) && wall._faces(sense, from));
  }

  _blocks(sense: Sense, from: Point, to: Point, level: string | undefined): boolean {
    return firstStop(this._wallsFacing(sense, from, level), sense, from, to) <= 1;
  }

  async activate(): Promise<this> {
    await this.update({ active: true });
    return this;
  }
}
