// https://foundryvtt.com/article/scene-regions/
import { TypeDataModel } from "../data-model.ts";
import type { DocumentCollection } from "../document-collection.ts";
import { color, name, number, onLevels, share, text } from "../document-fields.ts";
import { Document } from "../document.ts";
import { ArrayField, BooleanField, ObjectField, SchemaField, TypedObjectField, type Schema } from "../fields.ts";
import type { Point } from "../grid.ts";

type Shape = { hole?: boolean; rotation?: number } & (
  { type: "rectangle"; x: number; y: number; width: number; height: number } | { type: "polygon"; points: number[] }
);

function outlineOf(shape: Shape): number[] {
  if (shape.type === "polygon") return shape.points;
  const { x, y, width, height } = shape;
  return [x, y, x + width, y, x + width, y + height, x, y + height];
}

function boxesOverlap(one: Shape, other: Shape): boolean {
  return [0, 1].every((axis) => {
    const [a = [], b = []] = [one, other].map((shape) => outlineOf(shape).filter((_, index) => index % 2 === axis));
    return Math.min(...a) < Math.max(...b) && Math.min(...b) < Math.max(...a);
  });
}

/** Foundry merges a Region's shapes into outlines. The table cannot, so it takes only those that need no merging. */
function checkShapes(shapes: Shape[]): void {
  for (const [index, shape] of shapes.entries()) {
    if (!["rectangle", "polygon"].includes(shape.type) || shape.rotation || !outlineOf(shape).every(Number.isFinite))
      throw new Error("the practice table offers only polygons and upright rectangles");
    if (shapes.slice(0, index).some((other) => !other.hole === !shape.hole && boxesOverlap(other, shape)))
      throw new Error("the practice table cannot merge shapes that overlap");
  }
}

/** https://foundryvtt.com/api/classes/foundry.documents.RegionDocument.html */
export class RegionDocument extends Document {
  static override documentName = "Region" as const;
  declare shapes: Shape[];
  declare elevation: { bottom: number; top: number };
  declare behaviors: DocumentCollection<RegionBehavior>;
  declare levels?: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...onLevels(),
      name: name(),
      color: color("#888888"),
      shapes: new ArrayField(new ObjectField(), { validate: checkShapes }),
      elevation: new SchemaField({ bottom: number(null), top: number(null) }),
      visibility: number(0, { choices: [0, 1, 2] }),
      locked: new BooleanField(),
    };
  }

  /** https://github.com/foundryvtt/foundryvtt/issues/11851 */
  override prepareBaseData(): void {
    this.elevation.bottom ??= -Infinity;
    this.elevation.top ??= Infinity;
  }

  get polygons(): { points: number[] }[] {
    return this.shapes.map((shape) => ({ points: outlineOf(shape) }));
  }

  testPoint({ x, y, elevation = 0 }: Point): boolean {
    let crossings = 0;
    for (const { points } of this.polygons) {
      for (let index = 0; index < points.length; index += 2) {
        const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = [-2, -1, 0, 1].map((offset) => points.at(index + offset));
        if (y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0)) crossings++;
      }
    }
    return crossings % 2 === 1 && elevation >= this.elevation.bottom && elevation <= this.elevation.top;
  }

  /** The data of its behaviours of one type that are in force. */
  _inForce<System>(type: string): System[] {
    return this.behaviors.filter((each) => each.type === type && !each.disabled).map(({ system }) => system as System);
  }
}

/** https://foundryvtt.com/api/interfaces/foundry.documents.types.RegionBehaviorData.html */
export class RegionBehavior extends Document {
  static override documentName = "RegionBehavior" as const;
  declare disabled: boolean;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), name: text(), disabled: new BooleanField() };
  }
}

/** https://foundryvtt.com/api/modules/foundry.data.regionBehaviors.html */
export class RegionBehaviorType extends TypeDataModel {}

export class ModifyMovementCost extends RegionBehaviorType {
  declare difficulties: Record<string, number>;

  static override defineSchema(): Schema {
    return { difficulties: new TypedObjectField(number(1, { min: 0, max: 5, step: 0.25 }), { initial: { walk: 1 } }) };
  }
}

const MODES = { OVERRIDE: 0, BRIGHTEN: 1, DARKEN: 2 } as const;

export class AdjustDarknessLevel extends RegionBehaviorType {
  declare mode: number;
  declare modifier: number;

  static override defineSchema(): Schema {
    return { mode: number(MODES.OVERRIDE, { choices: Object.values(MODES) }), modifier: share(0) };
  }

  _adjust(darkness: number): number {
    if (this.mode === MODES.OVERRIDE) return this.modifier;
    return darkness + ((this.mode === MODES.DARKEN ? 1 : 0) - darkness) * this.modifier;
  }
}

export const CORE_BEHAVIORS = { modifyMovementCost: ModifyMovementCost, adjustDarknessLevel: AdjustDarknessLevel };
