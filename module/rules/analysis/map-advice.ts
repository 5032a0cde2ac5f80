/** What to show on the map for one fighter: where they can go, what foes threaten, and which steps would provoke. */
import { Exchange } from "../engine/exchange.ts";
import { offerToWatchers } from "../engine/movement.ts";
import { threatOf } from "../engine/weapon-modes.ts";
import { fighterWith } from "../model/change.ts";
import { areFoes, isHelpless, isOut, type Fighter, type Position } from "../model/fighter.ts";
import { isInReach, spaceIn } from "../space/battlefield.ts";
import { Cells, type Patch } from "../space/cells.ts";
import { lengthBetween } from "../space/geometry.ts";
import { directionsOn, shifted, stepAlong, type Point } from "../space/grid.ts";
import { search, stepsOn, type Reached } from "../space/paths.ts";
import { passableFor } from "../tactics/walking.ts";
import { bandOfFeet, bandOfWalk, type Vantage } from "./vantage.ts";

/** A step of one space that would offer a foe their answer to someone who leaves them. */
export interface ProvokingStep {
  readonly from: Position;
  readonly to: Position;
  /** The cell that it is best shown from: for a large fighter, the one of theirs that is nearest to the foe. */
  readonly at: Point;
  /** Whether it starts where the fighter stands. */
  readonly isFirst: boolean;
}

export interface MapAdvice {
  /** The ground that the move in hand reaches. */
  readonly now: Patch;
  /** With one more move, where that adds any. */
  readonly more: Patch;
  readonly threatened: Patch;
  readonly provoking: readonly ProvokingStep[];
}

interface Threat {
  readonly foe: Fighter;
  readonly post: Position;
  readonly reach: number;
}

type Step = readonly [from: Position, to: Position];

const NO_GROUND: Patch = { cells: [], polygons: [] };

/** A home-made speed may be any number, and nobody needs to see farther than this many spaces. */
const FARTHEST_SHOWN = 40;

/** Without a grid, an outline is found along so many rays, in strides of this share of a space. */
const RAYS = 120;
const STRIDE = 0.1;
/** Degrees between the steps that are tried around a foe. */
const STEP_ANGLE = 30;

function threatsTo({ scene, fighter }: Vantage): Threat[] {
  return scene.fighters.flatMap((foe) =>
    foe.position && areFoes(fighter, foe) && !isOut(foe) && !isHelpless(foe)
      ? { foe, post: foe.position, reach: threatOf(scene, foe) }
      : [],
  );
}

function threatens({ scene, fighter }: Vantage, { foe, reach }: Threat, position: Position): boolean {
  return isInReach(scene, foe, fighterWith(fighter, { position }), reach);
}

/** A foe whom a step provokes. The rules are asked just as they are when it is taken. */
function provokedBy({ scene, fighter }: Vantage, threats: readonly Threat[], [from, to]: Step): Threat | undefined {
  if (!threats.some(({ post, reach }) => spaceIn(scene).reaches(post, from, reach))) return undefined;
  const mover = fighterWith(fighter, { position: to });
  const trial = new Exchange({ ...scene, fighters: scene.fighters.map((each) => (each === fighter ? mover : each)) });
  offerToWatchers(trial, mover, [from, to], null);
  const offer = trial.offers.find(({ declaration }) => declaration.trigger === "foeLeaves");
  return threats.find(({ foe }) => foe.id === offer?.declaration.actor);
}

function provokingAmong(vantage: Vantage, threats: readonly Threat[], steps: Step[], cells?: Cells): ProvokingStep[] {
  const isPassable = passableFor(vantage.scene, vantage.fighter);
  return steps.flatMap(([from, to]) => {
    const post = provokedBy(vantage, threats, [from, to])?.post;
    if (!post || !spaceIn(vantage.scene).canStep(from, to) || !isPassable(to) || !vantage.isSeen(to)) return [];
    const [at = from] = cells?.under(from).sort((a, b) => lengthBetween(a, post) - lengthBetween(b, post)) ?? [];
    return { from, to, at, isFirst: from === vantage.here };
  });
}

function patchOf(cells: readonly Point[]): Patch {
  return { cells: [...new Map(cells.map((cell) => [`${cell.x} ${cell.y}`, cell])).values()], polygons: [] };
}

function farthestFeet({ scene, left }: Vantage): number {
  return (Math.min(FARTHEST_SHOWN, left.now + left.more) + 0.5) * scene.grid.space;
}

/** The cheapest way to each place that is in sight and within both moves. The first is where the fighter stands. */
export function waysInRange(vantage: Vantage): Reached[] {
  const { scene, fighter, here, ground } = vantage;
  const isPassable = passableFor(scene, fighter);
  // A way round through ground that is out of sight would tell what lies there.
  const canEnter = (place: Position): boolean => isPassable(place) && vantage.isInLine(place);
  return search(ground, here, { feet: farthestFeet(vantage), canEnter }).filter(
    ({ place, feet }) => bandOfFeet(vantage, feet) !== "beyond" && (place === here || vantage.isSeen(place)),
  );
}

function adviceOnCells(vantage: Vantage, cells: Cells): MapAdvice {
  const { scene, here, left, ground } = vantage;
  const { grid } = scene;
  const reached = waysInRange(vantage);
  // A large fighter goes by their centre, and so may lap over a wall.
  const groundUnder = ({ place }: { place: Position }): Point[] =>
    cells.under(place).filter((cell) => spaceIn(scene).canStep(place, cell) && vantage.isSeen(cell));

  const threats = threatsTo(vantage);
  const threatened = threats.flatMap((threat) =>
    cells
      .near(threat.post, threat.reach + threat.post.width / 2)
      // Nobody can stand in a pillar.
      .filter((cell) => ground.exitsFrom(cell) !== 0)
      .filter((cell) => threatens(vantage, threat, { ...here, ...cell, width: grid.space }) && vantage.isSeen(cell)),
  );
  const steps = reached.flatMap(({ place }) => stepsOn(grid).map((step): Step => [place, shifted(place, step)]));
  return {
    now:
      left.now > 0
        ? patchOf(reached.filter(({ feet }) => bandOfFeet(vantage, feet) === "now").flatMap(groundUnder))
        : NO_GROUND,
    more: left.more > 0 ? patchOf(reached.flatMap(groundUnder)) : NO_GROUND,
    threatened: patchOf(threatened),
    provoking: provokingAmong(vantage, threats, steps, cells),
  };
}

/** The places on each ray out of a centre, for as long as they pass a test. The centre itself is the first. */
function raysFrom(
  { scene }: Vantage,
  centre: Position,
  feet: number,
  passes: (place: Position) => boolean,
): Position[][] {
  return Array.from({ length: RAYS }, (_, ray) => {
    const step = stepAlong(scene.grid, (ray * 360) / RAYS);
    const places = [centre];
    for (let strides = 1; strides * STRIDE * scene.grid.space <= feet; strides += 1) {
      const place = shifted(centre, step, strides * STRIDE);
      if (!passes(place)) break;
      places.push(place);
    }
    return places;
  });
}

/** With no grid, the range is where the fighter's centre can go in a straight line. */
function adviceOffGrid(vantage: Vantage): MapAdvice {
  const { scene, fighter, here, left } = vantage;
  const { grid } = scene;
  const space = spaceIn(scene);
  const isPassable = passableFor(scene, fighter);
  const isOpen = (place: Position): boolean => space.canStep(here, place) && isPassable(place) && vantage.isSeen(place);
  const rays = raysFrom(vantage, here, farthestFeet(vantage), isOpen);
  const rangeWithin = (...bands: string[]): Patch => ({
    cells: [],
    polygons: [rays.map((ray) => ray.findLast((place) => bands.includes(bandOfWalk(vantage, [place]))) ?? here)],
  });

  const threats = threatsTo(vantage);
  const polygons = threats.map((threat) => {
    const centre = { ...here, x: threat.post.x, y: threat.post.y };
    const isShown = (place: Position): boolean => threatens(vantage, threat, place) && vantage.isSeen(place);
    const feet = threat.reach + threat.post.width + here.width;
    return raysFrom(vantage, centre, feet, isShown).map((ray) => ray.at(-1) ?? centre);
  });
  const outward = threats.flatMap(({ post, reach }) =>
    Array.from({ length: 360 / STEP_ANGLE }, (_, index) => stepAlong(grid, index * STEP_ANGLE)).flatMap((step) => {
      const beside = shifted({ ...here, x: post.x, y: post.y }, step, (post.width + here.width) / 2 / grid.space);
      return Array.from({ length: Math.round(reach / grid.space) }, (_, spaces): Step => [
        shifted(beside, step, spaces),
        shifted(beside, step, spaces + 1),
      ]);
    }),
  );
  const steps = [
    ...directionsOn(grid).map(({ step }): Step => [here, shifted(here, step)]),
    ...outward.filter(([from]) => isOpen(from) && bandOfWalk(vantage, [from]) !== "beyond"),
  ];
  return {
    now: left.now > 0 ? rangeWithin("now") : NO_GROUND,
    more: left.more > 0 ? rangeWithin("now", "more") : NO_GROUND,
    threatened: { cells: [], polygons },
    provoking: provokingAmong(vantage, threats, steps),
  };
}

/** `origin` is the centre of any one of the map's cells. */
export function mapAdvice(vantage: Vantage, origin: Point): MapAdvice {
  const { grid } = vantage.scene;
  return grid.type === "gridless" ? adviceOffGrid(vantage) : adviceOnCells(vantage, new Cells(grid, origin));
}
