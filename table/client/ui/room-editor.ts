// The GM's tools for drawing walls, rough ground, darkness and lights.
import { clamp, element, followPointer, iconButton, setAttributes, svgElement } from "../applications/dom.ts";
import { notifyFailure } from "../applications/notifications.ts";
import { text } from "../applications/strings.ts";
import type { Document } from "../foundry/document.ts";
import type { Scene, WallDocument } from "../foundry/documents/index.ts";
import { canvas } from "./canvas.ts";
import { shownRegions } from "./lighting.ts";
import type { Point } from "./map-grid.ts";
import type { MapView } from "./map-view.ts";
import { shownWalls } from "./room-view.ts";

/** In spaces: how near a click must be to what it picks, and how far a torch shines. */
const NEAR = 0.25;
const TORCH = { bright: 4, dim: 6 };

interface RoomTool {
  glyph: string;
  /** What a drag would make, as an SVG path. */
  outline?(scene: Scene, from: Point, to: Point): string;
  finish(scene: Scene, from: Point, to: Point): unknown;
}

function nearest<Each>(scene: Scene, all: readonly Each[], distance: (each: Each) => number): Each | undefined {
  return all.filter((each) => distance(each) <= NEAR * scene.grid.size).sort((a, b) => distance(a) - distance(b))[0];
}

function wallAt(scene: Scene, point: Point): WallDocument | undefined {
  return nearest(scene, shownWalls(scene), (wall) => wall._distanceFrom(point));
}

/** The nearest corner of a space. */
function corner({ grid }: Scene, point: Point): Point {
  const gap = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
  const [{ x, y } = point] = grid.getVertices(point).sort((a, b) => gap(a) - gap(b));
  return { x: Math.round(x), y: Math.round(y) };
}

function wallBetween(scene: Scene, from: Point, to: Point): number[] {
  return [from, to].map((end) => corner(scene, end)).flatMap(({ x, y }) => [x, y]);
}

/** The corners of a box over every square that a drag touches. */
function patchBetween({ grid: { size } }: Scene, from: Point, to: Point): number[] {
  const span = (axis: "x" | "y"): [number, number] => [
    Math.floor(Math.min(from[axis], to[axis]) / size) * size,
    (Math.floor(Math.max(from[axis], to[axis]) / size) + 1) * size,
  ];
  const [[left, right], [top, bottom]] = [span("x"), span("y")];
  return [left, top, right, top, right, bottom, left, bottom];
}

function brush(glyph: string, name: string, type: string, system: object): RoomTool {
  return {
    glyph,
    outline: (...drag) => `M${patchBetween(...drag).join(" ")}Z`,
    finish(scene, from, to): Promise<unknown> {
      const shapes = [{ type: "polygon", points: patchBetween(scene, from, to) }];
      const region = { name: text(`Room.Tools.${name}.Name`), shapes, behaviors: [{ type, system }] };
      return scene.createEmbeddedDocuments("Region", [region]);
    },
  };
}

function thingAt(scene: Scene, point: Point): Document | undefined {
  return (
    nearest(scene, scene.lights.contents, ({ x, y }) => Math.hypot(x - point.x, y - point.y)) ??
    wallAt(scene, point) ??
    shownRegions(scene).findLast((region) => region.testPoint(point))
  );
}

const TOOLS: Record<string, RoomTool> = {
  Wall: {
    glyph: "trowel-bricks",
    outline: (...drag) => `M${wallBetween(...drag).join(" ")}`,
    finish(scene, from, to): unknown {
      const c = wallBetween(scene, from, to);
      const isClick =
        (c[0] === c[2] && c[1] === c[3]) || Math.hypot(to.x - from.x, to.y - from.y) < NEAR * scene.grid.size;
      return isClick
        ? wallAt(scene, to)?.sheet?.render({ force: true })
        : scene.createEmbeddedDocuments("Wall", [{ c }]);
    },
  },
  Rough: brush("hill-rockslide", "Rough", "modifyMovementCost", { difficulties: { walk: 2 } }),
  Darkness: brush("moon", "Darkness", "adjustDarknessLevel", { mode: 0, modifier: 1 }),
  Torch: {
    glyph: "fire",
    finish(scene, _from, to): unknown {
      // The second press of a double click finds the first one's torch.
      if (thingAt(scene, to)?.documentName === "AmbientLight") return;
      const { distance } = scene.grid;
      const config = { bright: TORCH.bright * distance, dim: TORCH.dim * distance, color: "#ff9a3c" };
      return scene.createEmbeddedDocuments("AmbientLight", [{ ...to, config }]);
    },
  },
  Erase: { glyph: "eraser", finish: (scene, _from, to) => thingAt(scene, to)?.delete() },
};

/** A palette, and a sheet over the board that takes the pointer while the palette is open. */
export class RoomEditor {
  readonly #hint = element("p");
  readonly #buttons = Object.entries(TOOLS).map(([name, { glyph }]) => {
    const drawn = iconButton(`fa-solid fa-${glyph}`, text(`Room.Tools.${name}.Name`), () => this.#choose(name));
    drawn.dataset.tool = name;
    return drawn;
  });
  readonly palette = element(
    "div",
    { class: "room-tools", role: "toolbar", "aria-label": text("Tools.Room"), hidden: true },
    ...this.#buttons,
    this.#hint,
  );
  readonly #preview = svgElement("path", { class: "preview" });
  readonly #lights = svgElement("g", { class: "lights" });
  readonly sheet = element(
    "div",
    { class: "room-sheet", hidden: true },
    svgElement("svg", {}, this.#lights, this.#preview),
  );
  readonly #view: MapView;
  #tool = "Wall";
  #isWriting = false;

  constructor(view: MapView) {
    this.#view = view;
    this.#choose(this.#tool);
    this.sheet.addEventListener("pointerdown", (press) => this.#drag(press));
  }

  toggle(): void {
    this.palette.hidden = this.sheet.hidden = !this.sheet.hidden;
  }

  draw(scene: Scene | null): void {
    const r = NEAR * (scene?.grid.size ?? 0);
    this.#lights.replaceChildren(...(scene?.lights.map(({ x, y }) => svgElement("circle", { cx: x, cy: y, r })) ?? []));
  }

  #choose(name: string): void {
    this.#tool = name;
    this.#hint.textContent = text(`Room.Tools.${name}.Hint`);
    for (const drawn of this.#buttons) drawn.ariaPressed = String(drawn.dataset.tool === name);
  }

  /** Any other button than the first still pans the map. */
  #drag(press: PointerEvent): void {
    const [{ scene }, tool] = [canvas, TOOLS[this.#tool]];
    if (!scene || !tool || press.button !== 0) return;
    press.stopPropagation();
    const from = this.#view.scenePoint(press);
    let to = from;
    const follow = (dx: number, dy: number): void => {
      const { zoom } = this.#view;
      to = { x: clamp(from.x + dx / zoom, 0, scene.width - 1), y: clamp(from.y + dy / zoom, 0, scene.height - 1) };
      setAttributes(this.#preview, { d: tool.outline?.(scene, from, to) });
    };
    followPointer(press, follow, () => {
      setAttributes(this.#preview, { d: null });
      void this.#write(() => tool.finish(scene, from, to));
    });
  }

  /** One at a time, so that a double click does not delete the same thing twice. */
  async #write(write: () => unknown): Promise<void> {
    if (this.#isWriting) return;
    this.#isWriting = true;
    await Promise.resolve(write()).catch(notifyFailure);
    this.#isWriting = false;
  }
}
