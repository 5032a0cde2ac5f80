/** Tints each place in a fighter's range by the best attack from it, and dots it by the harm to expect there. */
import { computeOdds } from "../chat/odds/badges.ts";
import { percent } from "../chat/odds/chart.ts";
import { inBackground } from "../platform/background.ts";
import { gradingPlaces, TOP_GRADE, type GradedPlace } from "../rules/analysis/graded-places.ts";
import { guessOf } from "../rules/analysis/guess.ts";
import { OddsCache } from "../rules/analysis/odds-cache.ts";
import type { Vantage } from "../rules/analysis/vantage.ts";
import { Appraiser } from "../rules/tactics/cunning/appraiser.ts";
import { shape } from "./overlay.ts";
import type { MapShapes } from "./shapes.ts";
import type { Part } from "./vantages.ts";

/** Shares of a space. The dots run along the top of a place, where a token leaves most room. */
const DOT = { radius: 0.05, apart: 0.13, left: -0.34, top: -0.34 };

/** What is learned of the fighters serves for a round, so that each step of a walk is quick to draw. */
let learned: { readonly round: string; readonly appraiser: Appraiser } | undefined;

function appraiserFor({ fight, scene: { ruleset, round } }: Part): Appraiser {
  const key = [fight.id, ruleset.id, round].join();
  if (learned?.round !== key) learned = { round: key, appraiser: new Appraiser(ruleset) };
  return learned.appraiser;
}

function tints(shapes: MapShapes, places: readonly GradedPlace[]): SVGElement[] {
  return Array.from({ length: TOP_GRADE }, (_, below) => {
    const cells = places.filter(({ attack }) => attack === below + 1).map(({ place }) => place);
    return shapes.fill(`sw-attack sw-grade-${below + 1}`, { cells, polygons: [] });
  });
}

function dots(shapes: MapShapes, { place, harm }: GradedPlace): SVGElement[] {
  const { space } = shapes.grid;
  const r = shapes.pixel({ x: DOT.radius * space, y: 0 }).x;
  return Array.from({ length: harm }, (_, index) => {
    const { x, y } = shapes.pixel({
      x: place.x + (DOT.left + index * DOT.apart) * space,
      y: place.y + DOT.top * space,
    });
    return shape("circle", { class: "sw-harm", cx: x, cy: y, r });
  });
}

/** Undefined once it is no longer wanted. */
export async function drawGrades(
  shapes: MapShapes,
  part: Part,
  vantage: Vantage,
  isWanted: () => boolean,
): Promise<Record<"tints" | "marks", SVGElement> | undefined> {
  const guess = guessOf(part.scene, part.fighter, part.onlooker);
  const places = await inBackground(gradingPlaces(vantage, guess, appraiserFor(part)), isWanted);
  if (!places) return undefined;
  const cache = new OddsCache(() => performance.now());
  const chances: SVGElement[] = [];
  for (const [index, { place, inquire }] of places.entries()) {
    // A chance where the fighter stands would hide their token, and is on their strikes already.
    const odds = inquire && place !== vantage.here && (await computeOdds(cache, String(index), inquire, isWanted));
    if (odds) chances.push(shapes.label("sw-chance", place, percent(odds.hit)));
  }
  if (!isWanted()) return undefined;
  return {
    tints: shape("g", { class: "sw-grades" }, ...tints(shapes, places)),
    marks: shape("g", { class: "sw-grades" }, ...places.flatMap((each) => dots(shapes, each)), ...chances),
  };
}
