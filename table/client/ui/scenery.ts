import { svgElement } from "../applications/dom.ts";
import type { Scene } from "../foundry/documents/index.ts";

/** Rows of trees around the scene. They stay outside it, where they cannot be taken for cover. */
const WOOD_DEPTH = 7;

/** Trees along a side of one path. A browser skips a path that is out of view, and is slow to fill a large one. */
const PATCH_SIZE = 3;

const LAYERS = ["tufts", "stones", "shade", "leaves", "lit"] as const;
type Layer = (typeof LAYERS)[number];

/** A fixed scatter in [0, 1), so that every seat sees the same clearing. */
function scatter(...seeds: number[]): number {
  const wave = Math.sin(seeds.reduce((mixed, seed) => mixed * 37.719 + seed, 1)) * 43_758.5453;
  return wave - Math.floor(wave);
}

function disc(x: number, y: number, radius: number): string {
  const r = Math.round(radius);
  return `M${Math.round(x) - r} ${Math.round(y)}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

function crown(x: number, y: number, radius: number): string {
  const lobes = Array.from({ length: 7 }, (_, lobe) => {
    const angle = (lobe + scatter(x, y)) * ((2 * Math.PI) / 7);
    return disc(x + Math.cos(angle) * radius * 0.6, y + Math.sin(angle) * radius * 0.6, radius * 0.42);
  });
  return disc(x, y, radius * 0.6) + lobes.join("");
}

/** Dresses a scene as a woodland clearing, with one path for each colour in each patch of it. */
export function drawScenery({ width, height }: Scene): SVGElement[] {
  const pitch = Math.max(width, height) / 12;
  const patches = new Map<string, Record<Layer, string>>();
  for (let row = -WOOD_DEPTH; row < height / pitch + WOOD_DEPTH; row++) {
    for (let column = -WOOD_DEPTH; column < width / pitch + WOOD_DEPTH; column++) {
      const patch = `${Math.floor(row / PATCH_SIZE)},${Math.floor(column / PATCH_SIZE)}`;
      const layers = patches.get(patch) ?? { tufts: "", stones: "", shade: "", leaves: "", lit: "" };
      patches.set(patch, layers);
      const x = (column + scatter(row, column, 1)) * pitch;
      const y = (row + scatter(row, column, 2)) * pitch;
      const size = scatter(row, column, 3);
      const radius = pitch * (0.5 + 0.35 * size);
      if (Math.max(-x, x - width, -y, y - height) > radius * 0.8) {
        layers.shade += crown(x + radius * 0.14, y + radius * 0.2, radius);
        layers.leaves += crown(x, y, radius);
        layers.lit += crown(x - radius * 0.14, y - radius * 0.16, radius * 0.55);
      } else if (size < 0.25) {
        layers.stones += disc(x, y, pitch * 0.045) + disc(x + pitch * 0.09, y + pitch * 0.04, pitch * 0.025);
      } else {
        layers.tufts += [-1, 0, 1]
          .map((lean) => `M${x + lean * pitch * 0.025} ${y}l${lean * pitch * 0.04} ${-pitch * 0.08}`)
          .join("");
      }
    }
  }
  return LAYERS.flatMap((name) =>
    [...patches.values()].flatMap(({ [name]: d }) => (d ? svgElement("path", { class: name, d }) : [])),
  );
}
