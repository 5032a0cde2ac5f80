/** Shapes for the overlay, placed in the rules' feet. Their looks are in styles/canvas.css, by class. */
import { feetPerPixel, gridOf } from "../referee/world/map.ts";
import { cornersOfCell, type Patch } from "../rules/space/cells.ts";
import { between } from "../rules/space/geometry.ts";
import { bearing, type Grid, type Point } from "../rules/space/grid.ts";
import { shape } from "./overlay.ts";

/** For a space of 1, pointing south from the middle of its base. */
const ARROWHEAD = "M-.11 0L0 .15L.11 0Z";

export class MapShapes {
  readonly grid: Grid;
  readonly #feetPerPixel: number;
  /** Pixels across one space. */
  readonly #size: number;

  constructor(map: Scene) {
    this.grid = gridOf(map);
    this.#feetPerPixel = feetPerPixel(map);
    this.#size = map.grid.size;
  }

  pixel({ x, y }: Point): Point {
    return { x: x / this.#feetPerPixel, y: y / this.#feetPerPixel };
  }

  feet({ x, y }: Point): Point {
    return { x: x * this.#feetPerPixel, y: y * this.#feetPerPixel };
  }

  /** Holds other shapes, whose lines and letters it sizes to the map's grid. */
  group(kind: string, ...shapes: SVGElement[]): SVGElement {
    return shape("g", { class: kind, style: `--sw-cell: ${this.#size}px` }, ...shapes);
  }

  /** A square or hex, by its centre. */
  cell(kind: string, centre: Point): SVGElement {
    return this.patch(kind, { cells: [centre], polygons: [] });
  }

  /** One shape for all of a patch, so that no seam shows and no part is tinted twice. */
  fill(kind: string, { cells, polygons }: Patch): SVGElement {
    const outlines = [...cells.map((centre) => cornersOfCell(this.grid, centre)), ...polygons];
    return shape("path", { class: kind, d: outlines.map((corners) => `${this.#through(corners)}Z`).join("") });
  }

  /** The line around a patch, without the sides that its cells share. */
  border(kind: string, { cells, polygons }: Patch): SVGElement {
    const sides = new Map<string, string>();
    for (const corners of cells.map((centre) => cornersOfCell(this.grid, centre)))
      for (const [index, to] of corners.entries()) {
        const from = corners.at(index - 1) ?? to;
        // The odd fraction keeps a middle that lies on a half pixel from being rounded both ways.
        const { x, y } = this.pixel(between(from, to, 0.5));
        const middle = `${Math.floor(x + 0.137)} ${Math.floor(y + 0.137)}`;
        if (!sides.delete(middle)) sides.set(middle, this.#through([from, to]));
      }
    return this.#line(kind, [...sides.values(), ...polygons.map((corners) => `${this.#through(corners)}Z`)].join(""));
  }

  /** A tinted patch with a line around it. */
  patch(kind: string, patch: Patch): SVGElement {
    return shape("g", { class: kind }, this.fill("sw-tint", patch), this.border("", patch));
  }

  path(kind: string, points: readonly Point[]): SVGElement {
    return this.#line(kind, this.#through(points));
  }

  /** It stands on the line from one point to another, at a share of the way, and points along it. */
  arrowhead(kind: string, from: Point, to: Point, share = 1): SVGElement {
    const { x, y } = this.pixel(between(from, to, share));
    const transform = `translate(${x} ${y}) rotate(${bearing(from, to)}) scale(${this.#size})`;
    return shape("path", { class: `sw-arrowhead ${kind}`, d: ARROWHEAD, transform });
  }

  label(kind: string, centre: Point, text: string): SVGElement {
    return shape("text", { class: `sw-map-label ${kind}`, ...this.pixel(centre) }, text);
  }

  #through(points: readonly Point[]): string {
    const pixels = points.map((point) => this.pixel(point));
    return pixels.map(({ x, y }, index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
  }

  /** A bright line on a dark casing shows on any picture. */
  #line(kind: string, d: string): SVGElement {
    return shape("g", { class: `sw-map-line ${kind}` }, shape("path", { class: "sw-casing", d }), shape("path", { d }));
  }
}
