/** Draws the foes' plan for the GM: where each will walk, whom it will strike, its chance, and why. */
import { SAME_PLACE } from "../rules/analysis/foe-orders.ts";
import type { Position } from "../rules/model/fighter.ts";
import { between, lengthBetween } from "../rules/space/geometry.ts";
import type { Point } from "../rules/space/grid.ts";
import { showDrawing } from "./drawings.ts";
import { shape } from "./overlay.ts";
import { MapShapes } from "./shapes.ts";

/** A chance, shown on one fighter's place. It keeps clear of the blow between that place and the one that it faces. */
export interface Badge {
  readonly place: Position;
  readonly facing: Point;
  readonly text: string;
}

/** One foe's plan, in feet. */
export interface FoeSketch {
  readonly fighter: string;
  readonly token: TokenDocument;
  /** From where it stands to where it ends up. */
  readonly way: readonly Position[];
  readonly blows: readonly { readonly from: Position; readonly to: Position; readonly inArea: boolean }[];
  readonly areas: readonly (readonly Point[])[];
  readonly badges: readonly Badge[];
  readonly why: string;
}

interface PlanSketch {
  readonly foes: readonly FoeSketch[];
  /** The foe whose plan the GM is changing. */
  readonly opened: string | undefined;
  /** Is told when the GM drags a foe's marker to another place. */
  readonly sendTo: (fighter: string, goal: Point) => void;
}

/** Shares of a token's width. A line stops short of a token's middle, so that its picture stays clear. */
const CLEARANCE = { way: 0.44, blow: 0.3, ring: 0.5, ghost: 0.4 };

let plan: PlanSketch | null = null;
let pointed: string | undefined;

function redraw(): void {
  showDrawing("sw-plan", draw);
}

export function showFoePlan(shown: PlanSketch | null): void {
  plan = shown;
  redraw();
}

/** Brings one foe's plan forward, with its reason. */
export function pointAtFoe(fighter: string | undefined): void {
  if (fighter === pointed) return;
  pointed = fighter;
  redraw();
}

function inset(from: Position, toward: Point, share: number): Point {
  return between(from, toward, Math.min(0.5, (from.width * share) / lengthBetween(from, toward)));
}

function circle(shapes: MapShapes, kind: string, place: Position, share: number): SVGElement {
  const { x: cx, y: cy } = shapes.pixel(place);
  return shape("circle", { class: kind, cx, cy, r: shapes.pixel({ x: place.width * share, y: 0 }).x });
}

/** The path, and a faint copy of the token at its end. */
function drawWay(shapes: MapShapes, { way, token }: FoeSketch): SVGElement[] {
  const places = way.filter(
    (place, index) => lengthBetween(place, way[index - 1] ?? { x: Infinity, y: 0 }) > SAME_PLACE,
  );
  const [start, second, beforeEnd, end] = [places[0], places[1], places.at(-2), places.at(-1)];
  if (!start || !second || !beforeEnd || !end) return [];
  const line = [inset(start, second, CLEARANCE.way), ...places.slice(1, -1), inset(end, beforeEnd, CLEARANCE.ghost)];
  const radius = end.width * CLEARANCE.ghost;
  const { x: size } = shapes.pixel({ x: 2 * radius, y: 0 });
  const corner = shapes.pixel({ x: end.x - radius, y: end.y - radius });
  return [
    shapes.path("sw-plan-way", line),
    shape("image", { class: "sw-plan-ghost", href: token.texture.src ?? "", ...corner, width: size, height: size }),
    circle(shapes, "sw-plan-end", end, CLEARANCE.ghost),
  ];
}

function drawBlows(shapes: MapShapes, { blows }: FoeSketch): SVGElement[] {
  return blows.flatMap(({ from, to, inArea }) => {
    if (inArea || lengthBetween(from, to) < SAME_PLACE) return [];
    const [start, tip] = [inset(from, to, CLEARANCE.blow), inset(to, from, CLEARANCE.ring)];
    const isShot = lengthBetween(from, to) > from.width + to.width + shapes.grid.space;
    const head = shapes.arrowhead("sw-plan-blow", from, tip);
    head.setAttribute("transform", `${head.getAttribute("transform")} scale(1.5)`);
    return [shapes.path(`sw-plan-blow ${isShot ? "sw-plan-shot" : ""}`, [start, tip]), head];
  });
}

function drawAreas(shapes: MapShapes, { areas }: FoeSketch): SVGElement[] {
  return areas.map((polygon) => shapes.patch("sw-area", { cells: [], polygons: [polygon] }));
}

/** Of two badges on one place, as for a boss's two turns, the first is shown. */
function drawBadges(shapes: MapShapes, { badges }: FoeSketch): SVGElement[] {
  const { x: width, y: height } = shapes.pixel({ x: shapes.grid.space * 0.78, y: shapes.grid.space * 0.36 });
  const isFirst = ({ place }: Badge, index: number): boolean =>
    badges.findIndex((other) => lengthBetween(other.place, place) < SAME_PLACE) === index;
  return badges.filter(isFirst).flatMap(({ place, facing, text }) => {
    const side = facing.y < place.y - SAME_PLACE ? 1 : -1;
    const centre = { x: place.x, y: place.y + side * place.width * CLEARANCE.blow };
    const { x, y } = shapes.pixel(centre);
    const box = { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 };
    return [shape("rect", { class: "sw-plan-badge", ...box }), shapes.label("sw-plan-chance", centre, text)];
  });
}

function drawWhy(shapes: MapShapes, { way, why }: FoeSketch): SVGElement[] {
  const end = way.at(-1);
  if (!end) return [];
  const top = Math.min(...way.map(({ y, width }) => y - width / 2));
  return [shapes.label("sw-plan-why", { x: end.x, y: top - shapes.grid.space * 0.3 }, why)];
}

/** Only the end of a path can be dragged, since anywhere else the token itself must take the pointer. */
function makeDraggable(shapes: MapShapes, handle: SVGElement, sendTo: (goal: Point) => void): void {
  const pixelOf = ({ clientX, clientY }: PointerEvent): DOMPoint =>
    new DOMPoint(clientX, clientY).matrixTransform((handle as SVGGraphicsElement).getScreenCTM()?.inverse());
  handle.addEventListener("pointerdown", (press) => {
    if (press.button !== 0) return;
    press.stopPropagation();
    handle.setPointerCapture(press.pointerId);
    let goal: Point | undefined;
    handle.onpointermove = (event) => {
      const { x, y } = pixelOf(event);
      goal = canvas?.scene?.grid.getCenterPoint({ x, y }) ?? { x, y };
      handle.setAttribute("cx", String(goal.x));
      handle.setAttribute("cy", String(goal.y));
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
      if (goal) sendTo(shapes.feet(goal));
    };
  });
}

function draw(shapes: MapShapes, map: Scene): SVGElement[] {
  if (!plan) return [];
  const { opened, sendTo } = plan;
  const foes = plan.foes.filter(({ token }) => token.parent === map);
  const chosen = foes.find(({ fighter }) => fighter === (pointed ?? opened));
  const layer = (part: (shapes: MapShapes, foe: FoeSketch) => SVGElement[]): SVGElement[] =>
    foes.map((foe) => {
      const drawn = shape(
        "g",
        { class: chosen && foe !== chosen ? "sw-plan-faint" : "", "data-foe": foe.fighter },
        ...part(shapes, foe),
      );
      const handle = drawn.querySelector<SVGElement>(".sw-plan-end");
      if (handle) makeDraggable(shapes, handle, (goal) => sendTo(foe.fighter, goal));
      return drawn;
    });
  const targets = new Map(foes.flatMap(({ blows }) => blows.map(({ to }) => [`${to.x} ${to.y}`, to] as const)));
  const rings = Array.from(targets.values(), (place) => circle(shapes, "sw-plan-target", place, CLEARANCE.ring));
  const why = chosen ? drawWhy(shapes, chosen) : [];
  return [...layer(drawAreas), ...rings, ...layer(drawWay), ...layer(drawBlows), ...layer(drawBadges), ...why];
}
