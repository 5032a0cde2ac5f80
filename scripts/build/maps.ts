/** Draws the background of each sample fight that has a floor plan, since Foundry shows players no walls. */
import path from "node:path";
import { seededDice } from "../../module/rules/probability/seeded-dice.ts";
import type { Point } from "../../module/rules/space/grid.ts";
import {
  doorsOf,
  patchesOf,
  pillarAt,
  rockFaces,
  squareAt,
  squaresOf,
  TOMB_MARGIN,
  torchesOf,
  type FloorPlan,
  type Line,
} from "../content/floor-plan.ts";
import { floorPlanOf } from "../content/room-terrain.ts";
import { ROCK_COLOR } from "../content/rooms.ts";
import type { Pack } from "../content/types.ts";
import { writeFile } from "./files.ts";

/** The picture's own units in one square. */
const SQUARE = 100;
const SLABS = ["#a0957f", "#a89c85", "#988e7b", "#9c9483", "#ada28c"];
const BLOCKS = ["#55545c", "#4c4b54", "#5d5b61", "#47474f"];
const STONES = ["#77726a", "#8a8378", "#625e5a", "#bab09c"];

/** A whole number from `least` to `most`. */
type Scatter = (least: number, most: number) => number;

function tag(name: string, attributes: Readonly<Record<string, string | number | undefined>>): string {
  const written = Object.entries(attributes).map(([key, value]) => `${key}="${value}"`);
  return `<${name} ${written.join(" ")}/>`;
}

function at({ x, y }: Point): string {
  return `${Math.round(x * SQUARE)} ${Math.round(y * SQUARE)}`;
}

function stroke(lines: readonly Line[], color: string, width: number, opacity = 1): string {
  const d = lines.map(({ from, to }) => `M${at(from)}L${at(to)}`).join("");
  return tag("path", { d, stroke: color, "stroke-width": width, opacity, "stroke-linecap": "square" });
}

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** One path for each colour, which keeps the file small. */
function inColors(colors: readonly string[], outlines: readonly string[], scatter: Scatter, edge: string): string[] {
  const shades = outlines.map(() => scatter(0, colors.length - 1));
  return colors.map((fill, shade) => {
    const d = outlines.filter((_, index) => shades[index] === shade).join("");
    return tag("path", { d, fill, stroke: edge, "stroke-width": 3, "stroke-linejoin": "round" });
  });
}

function floor(room: FloorPlan, scatter: Scatter): string[] {
  const squares = squaresOf(room, "floor", "pillar", "tomb", "door", "rubble", "darkness", "torch");
  const slabs = squares.map(({ x, y }) => box(x * SQUARE, y * SQUARE, SQUARE, SQUARE));
  const cracks = squares.flatMap(({ x, y }) => {
    const bends = Array.from({ length: 3 }, () => `l${scatter(-14, 14)} ${scatter(9, 20)}`);
    return scatter(1, 5) === 1 ? `M${x * SQUARE + scatter(25, 75)} ${y * SQUARE}${bends.join("")}` : [];
  });
  const grit = squares.flatMap(({ x, y }) =>
    Array.from({ length: 3 }, () => `M${x * SQUARE + scatter(8, 92)} ${y * SQUARE + scatter(8, 92)}h${scatter(1, 3)}`),
  );
  const marks = { fill: "none", stroke: "#4a443a", "stroke-linecap": "round" };
  return [
    ...inColors(SLABS, slabs, scatter, "#6b6353"),
    tag("path", { ...marks, d: cracks.join(""), "stroke-width": 2, opacity: 0.55 }),
    tag("path", { ...marks, d: grit.join(""), "stroke-width": 3, opacity: 0.25 }),
  ];
}

function rubble(room: FloorPlan, scatter: Scatter): string[] {
  const squares = squaresOf(room, "rubble");
  const stones = squares.flatMap(({ x, y }) =>
    Array.from({ length: 13 }, (_, index) => {
      const [left, top, size] = [x * SQUARE + scatter(12, 88), y * SQUARE + scatter(12, 88), index < 3 ? 19 : 8];
      const corners = Array.from({ length: 6 }, (__, corner) => {
        const [angle, radius] = [corner + scatter(0, 5) / 10, (size * scatter(7, 12)) / 10];
        return `${Math.round(left + radius * Math.cos(angle))} ${Math.round(top + radius * Math.sin(angle))}`;
      });
      return `M${corners.join("L")}z`;
    }),
  );
  const dust = squares.map(({ x, y }) => box(x * SQUARE, y * SQUARE, SQUARE, SQUARE)).join("");
  return [
    tag("path", { d: dust, fill: "#4a443a", opacity: 0.3 }),
    tag("path", { d: stones.join(""), opacity: 0.35, transform: "translate(3 4)" }),
    ...inColors(STONES, stones, scatter, "#45413b"),
  ];
}

/** Dressed stone wherever rock can be seen from the floor. */
function masonry(room: FloorPlan, scatter: Scatter): string[] {
  const near = [-1, 0, 1];
  const faced = squaresOf(room, "rock").filter(({ x, y }) =>
    near.some((dx) => near.some((dy) => squareAt(room, x + dx, y + dy) !== "rock")),
  );
  const blocks = faced.flatMap(({ x, y }) =>
    [0, 1, 2].flatMap((course) => {
      const [left, top, joint] = [x * SQUARE, y * SQUARE + Math.round((course * SQUARE) / 3), scatter(30, 70)];
      return [box(left, top, joint, 33), box(left + joint, top, SQUARE - joint, 33)];
    }),
  );
  return [...inColors(BLOCKS, blocks, scatter, "#2a2a31"), stroke(rockFaces(room), "#1d1c20", 6)];
}

function pillar(square: Point): string[] {
  const d = `M${pillarAt(square).map(at).join("L")}z`;
  const centre = { cx: (square.x + 0.5) * SQUARE, cy: (square.y + 0.5) * SQUARE };
  return [
    tag("circle", { ...centre, r: 47, opacity: 0.28, transform: "translate(4 6)" }),
    tag("path", { d, fill: "#8d8a8c", stroke: "#1d1c20", "stroke-width": 5 }),
    tag("circle", { ...centre, r: 28, fill: "#d9d3c6", stroke: "#55535a", "stroke-width": 3 }),
    tag("circle", { ...centre, r: 21, fill: "none", stroke: "#aaa498", "stroke-width": 7, "stroke-dasharray": "5 6" }),
  ];
}

function tomb({ from, to }: Line): string[] {
  const inset = (by: number): Record<string, number> => ({
    x: Math.round(from.x * SQUARE) + by,
    y: Math.round(from.y * SQUARE) + by,
    width: Math.round((to.x - from.x) * SQUARE) - 2 * by,
    height: Math.round((to.y - from.y) * SQUARE) - 2 * by,
    rx: 4,
  });
  const middle = (from.y + to.y) / 2;
  const [hilt, tip] = [from.x + 0.2, to.x - 0.2];
  const guard = hilt + (tip - hilt) / 4;
  const sword = [
    { from: { x: hilt, y: middle }, to: { x: tip, y: middle } },
    { from: { x: guard, y: middle - 0.11 }, to: { x: guard, y: middle + 0.11 } },
  ];
  return [
    tag("rect", { ...inset(-2), opacity: 0.3, transform: "translate(4 6)" }),
    tag("rect", { ...inset(0), fill: "#8d8a8c", stroke: "#2a2a31", "stroke-width": 4 }),
    tag("rect", { ...inset(9), fill: "#cfc9bc", stroke: "#6c696c", "stroke-width": 2 }),
    stroke(sword, "#7a7570", 6),
  ];
}

function torch({ x, y }: Point): string[] {
  const centre = { cx: Math.round(x * SQUARE), cy: Math.round(y * SQUARE) };
  return [
    tag("circle", { ...centre, r: 15, fill: "#2b2420", stroke: "#0f0d0c", "stroke-width": 3 }),
    tag("circle", { ...centre, r: 10, fill: "#ff8a2b" }),
    tag("circle", { ...centre, r: 5, fill: "#fff0b8" }),
  ];
}

/** Doors are left out, since they open; only their sills are drawn. */
export function pictureOf(room: FloorPlan): string {
  const die = seededDice(1);
  const scatter: Scatter = (least, most) => least + die(most - least + 1) - 1;
  const [width, height] = [(room.plan[0]?.length ?? 0) * SQUARE, room.plan.length * SQUARE];
  const parts = [
    tag("rect", { width, height, fill: ROCK_COLOR }),
    ...floor(room, scatter),
    ...rubble(room, scatter),
    stroke(doorsOf(room), "#5f584b", 14),
    ...[56, 38, 22].map((spread) => stroke(rockFaces(room), "#000", spread, 0.11)),
    ...masonry(room, scatter),
    ...squaresOf(room, "pillar").flatMap(pillar),
    ...patchesOf(room, "tomb", TOMB_MARGIN).flatMap(tomb),
    ...torchesOf(room).flatMap(torch),
  ];
  // Foundry's canvas cannot draw an SVG that lacks a width and height.
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${parts.join("")}</svg>\n`;
}

export function writeMaps(packs: readonly Pack[], folder: string): void {
  for (const fight of packs.flatMap(({ documents }) => documents)) {
    if (!("scenes" in fight)) continue;
    const [room, background] = [floorPlanOf(fight), fight.scenes[0]?.background as { src: string }];
    if (room) writeFile(path.join(folder, path.basename(background.src)), pictureOf(room));
  }
}
