import * as v from "valibot";
import { foeOf, selfOf, subjectOf, useOf, type ActionUse } from "../engine/action-use.ts";
import { shrugsOff } from "../engine/afflictions.ts";
import { actionObstacle, spendUse } from "../engine/availability.ts";
import { benefitOf, DISENGAGED, FLYING, SOFT_FALL } from "../engine/benefits.ts";
import {
  affordableMovement,
  MOVED,
  movementLeft,
  pay,
  payForFootwork,
  PREPAID_SPACES,
  shortfall,
  walkerOf,
} from "../engine/budget.ts";
import { approach, askDirection, canMove, face, isFreeFor, placeAt, slide } from "../engine/displacement.ts";
import type { Exchange } from "../engine/exchange.ts";
import { inOwnPoints } from "../engine/health.ts";
import { runSteps } from "../engine/interpreter.ts";
import { actionsTriggeredBy } from "../engine/known-actions.ts";
import { countTravel, offerToWatchers, uproot } from "../engine/movement.ts";
import { choose, lookUp, type Answer, type Flow } from "../engine/needs.ts";
import { offerOnKnockdown } from "../engine/offers.ts";
import { lineOfRun, run, runUpOf } from "../engine/run-up.ts";
import { verb, verbAt, WITH_FOE, type Verb } from "../engine/verbs-and-facts.ts";
import { COSTS } from "../model/action.ts";
import { has, isHelpless, tallyOf, type Fighter, type Position } from "../model/fighter.ts";
import { wholeNumber } from "../model/input.ts";
import { say, type Text } from "../model/text.ts";
import { shifted, spacesBetween, stepToward, type Point } from "../space/grid.ts";
import { stepsAlong } from "../space/paths.ts";
import { amountOf, AmountSchema, flag } from "./parameters.ts";

const WAYS = ["toward", "away", "behind", "swap", "halt", "haltAnywhere", "onward", "ask"] as const;
type Way = (typeof WAYS)[number];

const FALL = { feetPerDie: 5, sides: 3, mostDice: 40 } as const;

/** A fighter on the map, how far they are to go, and where the other of the two stands. */
interface Trip {
  readonly use: ActionUse;
  readonly mover: Fighter;
  readonly from: Position;
  readonly other: Position;
  readonly spaces: number;
}

function awayStep({ use, from, other }: Trip): Point {
  return stepToward(use.exchange.grid, other, from);
}

function along({ use, mover, from, spaces }: Trip, step: Point): Position {
  return slide(use.exchange, mover, from, step, spaces);
}

function contactOf({ use, from }: Trip): Position {
  return { ...from, ...use.declaration?.movement?.contact };
}

const DESTINATIONS: Record<Exclude<Way, "ask" | "haltAnywhere">, (trip: Trip) => Position> = {
  toward: ({ use, mover, from, other, spaces }) => approach(use.exchange, mover, from, other, spaces),
  away: (trip) => along(trip, awayStep(trip)),
  behind: (trip) => {
    const { use, mover, from, other } = trip;
    const clearance = Math.ceil((from.width + other.width) / 2 / use.exchange.grid.space);
    const beyond = shifted({ ...from, x: other.x, y: other.y }, awayStep(trip), -clearance);
    return canMove(use.exchange, mover, from, beyond) ? beyond : from;
  },
  swap: (trip) => (trip.use.declaration?.movement ? contactOf(trip) : trip.other),
  halt: contactOf,
  onward: (trip) => {
    const contact = contactOf(trip);
    const { path = [], from } = trip.use.declaration?.movement ?? {};
    const before = path[path.findIndex(({ x, y }) => x === contact.x && y === contact.y) - 1];
    const start = { ...contact, ...(before ?? from) };
    return along({ ...trip, from: contact }, stepToward(trip.use.exchange.grid, start, contact));
  },
};

function* askedDestination(trip: Trip): Flow<Position> {
  const { use, mover, from } = trip;
  const prompt = say("Prompt.Direction", { name: mover.name });
  const isOpen = (step: Point): boolean => canMove(use.exchange, mover, from, shifted(from, step));
  const direction = yield* askDirection(use.exchange, use.self, prompt, awayStep(trip), isOpen);
  return direction ? along(trip, direction.step) : from;
}

function* askedHalt(trip: Trip): Flow<Position> {
  const { use, mover, from } = trip;
  const places = (use.declaration?.movement?.inReach ?? []).map((point) => ({ ...from, ...point }));
  const open = places.filter((place) => isFreeFor(use.exchange, mover, place));
  const options = open.map((place, index) => ({
    id: String(index + 1),
    label: say("Prompt.Space", { number: places.indexOf(place) + 1 }),
  }));
  const prompt = say("Prompt.Halt", { name: mover.name });
  const chosen = yield* choose({ kind: "choice", name: "halt", who: use.self, prompt, options, proposal: "1" });
  return open[Number(chosen) - 1] ?? contactOf(trip);
}

function* destinationOf(trip: Trip, way: Way): Flow<Position> {
  if (way === "ask") return yield* askedDestination(trip);
  return way === "haltAnywhere" ? yield* askedHalt(trip) : DESTINATIONS[way](trip);
}

/** Lets one who is being thrown react before they land. Whether they keep their feet. */
function* recoverFromThrow({ exchange, self, trigger, contest }: ActionUse, thrown: Fighter): Flow<boolean> {
  // A throw that comes of such a reaction, or of a contest that it holds, could be answered for ever.
  if (trigger === "thrown" || contest) return false;
  const reactions = actionsTriggeredBy(exchange.ruleset, thrown, "thrown")
    .map((action) => ({ action, use: useOf(exchange, thrown.id, self, { action, trigger: "thrown" }) }))
    .filter(({ action, use }) => !actionObstacle(use, action) && !shortfall(exchange, thrown, action.cost));
  const [first] = reactions;
  if (!first || isHelpless(thrown)) return false;
  const options = reactions.map(({ action }) => ({ id: action.slug, label: action.name, cost: action.cost }));
  const chosen = yield* choose({
    kind: "choice",
    name: "thrown",
    who: thrown.id,
    prompt: say("Prompt.Thrown"),
    options: [...options, { id: "none", label: say("Answer.fall") }],
    proposal: first.action.slug,
  });
  const reaction = reactions.find(({ action }) => action.slug === chosen);
  if (!reaction) return false;
  const { action, use } = reaction;
  pay(exchange, thrown.id, action.cost);
  spendUse(use, action);
  yield* runSteps(use.steps.map((step) => ({ use, step })));
  return use.stopped;
}

function otherOf(use: ActionUse, subject: Fighter): Fighter | undefined {
  return subject.id === use.self ? foeOf(use) : selfOf(use);
}

/** Moves a fighter, and gives how many spaces they went. With no map, they are taken to go the whole way. */
function* displace(use: ActionUse, mover: Fighter, way: Way, spaces: number): Flow<number> {
  const { exchange } = use;
  const from = mover.position;
  const other = otherOf(use, mover);
  const there = other?.position ?? (way === "ask" ? from : null);
  if (!from || !there) return spaces;
  const trip = { use, mover, from, other: there, spaces };
  const to = yield* destinationOf(trip, way);
  placeAt(exchange, mover.id, to);
  if (way === "swap" && other && !use.declaration?.movement) placeAt(exchange, other.id, from);
  return spacesBetween(exchange.grid, from, to);
}

/** Says so if it was a wall that kept someone from going farther back. `mover` is as they stood before. */
function noteWall(use: ActionUse, mover: Fighter): void {
  const { exchange } = use;
  const [from, to, other] = [mover.position, exchange.fighter(mover.id).position, otherOf(use, mover)?.position];
  if (from && to && other && !exchange.space.canStep(to, shifted(to, stepToward(exchange.grid, other, from))))
    exchange.note(mover.id, say("Room.AgainstWall", { name: mover.name }));
}

/** A warning about what a fighter sets out to do on their own turn. Foreseen, it refuses the action: see `reach.ts`. */
function object({ exchange, self, declaration }: ActionUse, reason: Text): void {
  if (declaration && !declaration.trigger) exchange.advise(self, reason);
}

/** A run of the fighter's own, which is paid for. Gives how many spaces it went, or null if there was none to make. */
function* dash(use: ActionUse, way: Way, most: number): Flow<number | null> {
  const { exchange, declaration, action } = use;
  const runner = selfOf(use);
  const from = runner.position;
  const other = foeOf(use)?.position ?? (way === "ask" ? from : null);
  if (!from || !other) return null;
  const isThere = (place: Position): boolean => way === "toward" && exchange.space.areAdjacent(place, other);
  if (isThere(from)) return null;
  const goal = way === "toward" ? other : yield* destinationOf({ use, mover: runner, from, other, spaces: most }, way);
  return run(exchange, runner, {
    line: lineOfRun(exchange, runner, from, goal, isThere),
    most,
    isIncluded: (declaration?.cost ?? action?.cost) === "combined",
    isAllowed: declaration?.override === true,
    target: use.strike ? use.foe : null,
  });
}

/** Objects to a run that was too short, or that did not get to the foe. Outside a fight no walking is counted. */
function checkRun(use: ActionUse, ran: number, atLeast: number, contact: boolean): void {
  const { exchange } = use;
  const runner = selfOf(use);
  const [here, there] = [runner.position, foeOf(use)?.position];
  if (!here || !there) return;
  const isBeside = exchange.space.areAdjacent(here, there);
  const spaces = exchange.round > 0 ? runUpOf(runner) : isBeside && ran === 0 ? atLeast : ran;
  if (spaces >= atLeast && (isBeside || !contact)) return;
  if (!isBeside && exchange.space.isStopped("move", here, there)) object(use, say("Advice.WalledOff"));
  else if (!isBeside && ran === 0) object(use, say("Movement.CannotRun"));
  else if (spaces < atLeast) object(use, say("Movement.RunTooShort", { needed: atLeast, spaces }));
  else object(use, say("Movement.NoContact", { distance: Math.round(exchange.space.distance(here, there)) }));
}

/** Plays a flow in which one fighter rolls each of their rolls only once, however often it is asked for. */
function* onOneRoll(who: string, flow: Flow): Flow {
  const rolled = new Map<string, Answer>();
  for (let next = flow.next(); !next.done;) {
    const need = next.value;
    const key = need.kind === "roll" && need.who === who ? `${need.name} ${need.count}d${need.sides}` : null;
    const answer: Answer = (key === null ? undefined : rolled.get(key)) ?? (yield need);
    if (key !== null) rolled.set(key, answer);
    next = flow.next(answer);
  }
}

/** A fall leaves a fighter prone, and does a d3 for every five feet of it that the `softFall` benefit does not take off. */
export function* fall(exchange: Exchange, who: string, feet: number): Flow {
  const fighter = exchange.fighter(who);
  const drop = Math.min(FALL.mostDice, Math.floor(feet / FALL.feetPerDie));
  const dice = benefitOf(exchange, fighter, FLYING) ? 0 : drop - benefitOf(exchange, fighter, SOFT_FALL);
  if (shrugsOff(exchange, fighter, "prone")) return;
  exchange.afflict(who, "prone");
  exchange.deeds.push({ verb: "prone", who, amount: 1 });
  if (drop < 1) return;
  exchange.note(who, say(dice < 1 ? "Note.FallsSoftly" : "Note.Falls", { name: fighter.name, feet }));
  if (dice < 1) return;
  const amount = inOwnPoints(exchange.ruleset, yield* lookUp("fall", who, FALL.sides, dice));
  exchange.deeds.push({ verb: "fall", who, amount });
  yield* exchange.resolver.harm(exchange, who, { amount, aspect: "blunt", direct: true }) ?? [];
}

/** Verbs that move a fighter. */
export const MOTION_VERBS: Record<string, Verb> = {
  /**
   * `toward`, `away` and `behind` go by the other fighter, and `ask` by the choice of the one whose step it is.
   * `halt`, `onward` and `swap` go by the movement being answered: where it was met, just past there, and whence it came.
   * `haltAnywhere` asks in which of the threatened spaces.
   * One that `provokes` is a run: it goes straight, and costs and draws what walking does. It must cover `atLeast` so
   * many spaces, with those walked just before it, and with `contact` end beside the foe.
   */
  move: verb(
    {
      way: v.picklist(WAYS),
      by: v.optional(AmountSchema),
      provokes: flag,
      atLeast: v.optional(wholeNumber(0, 100)),
      contact: flag,
    },
    function* (use, step) {
      const { exchange } = use;
      const mover = subjectOf(use, step, "self");
      const wanted = yield* amountOf(use, step.by ?? 1);
      if (!mover) return;
      const isOwn = mover.id === use.self;
      const runs = isOwn && step.provokes === true && !use.trigger;
      const spaces =
        wanted < 1 ? null : yield* runs ? dash(use, step.way, wanted) : displace(use, mover, step.way, wanted);
      if (spaces !== null) {
        const told = step.way.startsWith("halt") ? "halt" : spaces > 0 ? step.way : "blocked";
        exchange.deeds.push({ verb: "move", who: mover.id, amount: spaces });
        exchange.note(mover.id, say(`Note.Moves.${told}`, { name: mover.name, spaces }));
        if (!runs && step.way === "away" && spaces < wanted) noteWall(use, mover);
      }
      if (runs) return checkRun(use, spaces ?? 0, step.atLeast ?? 0, step.contact === true);
      const to = exchange.fighter(mover.id).position;
      if (!spaces || !mover.position || !to) return;
      if (isOwn && use.declaration && !use.trigger) countTravel(exchange, mover.id, spaces);
      else uproot(exchange, mover.id, spaces);
      if (step.provokes && !use.trigger && exchange.round > 0)
        offerToWatchers(
          exchange,
          exchange.fighter(mover.id),
          stepsAlong(exchange.grid, to, [mover.position, to]),
          null,
        );
    },
  ),

  /** A further cost, or some `spaces` of movement. An action whose spaces cannot be paid is refused. */
  pay: verb({ cost: v.optional(v.picklist(COSTS)), spaces: v.optional(AmountSchema) }, function* (use, step) {
    const { exchange } = use;
    const payer = subjectOf(use, step, "self");
    const spaces = yield* amountOf(use, step.spaces ?? 0);
    if (!payer || exchange.round === 0) return;
    pay(exchange, payer.id, step.cost ?? "free");
    if (spaces < 1) return;
    if (payer.id === use.self && payer.position && affordableMovement(exchange, selfOf(use), spaces) < spaces)
      object(use, say("Need.moveLeft", { value: spaces }));
    payForFootwork(exchange, payer.id, spaces);
  }),

  /**
   * Lets the fighter move so many spaces more in this turn, at no further cost. With `inAll`, that is their whole
   * movement for the turn, before and after, and the action's cost covers what they have walked already.
   */
  stride: verb({ by: AmountSchema, inAll: flag }, function* (use, { by, inAll }) {
    const { exchange } = use;
    const given = Math.max(0, yield* amountOf(use, by));
    const walker = walkerOf(exchange, selfOf(use));
    const spent = tallyOf(walker, MOVED);
    if (inAll && spent > given) object(use, say("NeedNot.moved", { value: given }));
    if (exchange.round > 0) {
      const { now, more } = movementLeft(exchange, walker);
      exchange.tally(walker.id, PREPAID_SPACES, inAll ? Math.max(0, given - spent - now - more) : given);
    }
    if (!inAll || spent < given) exchange.note(use.self, say("Note.Strides", { name: selfOf(use).name }));
  }),

  /** One Combat roll, against each foe beside the fighter. Until the turn ends, moving away provokes none whom it beats. */
  elude: verbAt(["use"], { against: v.string() }, (use, { against }) => {
    const freedom = [{ at: "always", do: "boon", name: DISENGAGED }];
    const steps = [
      { do: "contest", with: "combat", against, tags: ["disengage"] },
      { do: "grant", until: "turnEnd", againstFoe: true, steps: freedom, when: { won: true } },
    ];
    return onOneRoll(use.self, runSteps([{ use, step: { do: "each", steps } }]));
  }),

  /** Turns its subject to look at the other fighter. */
  face: verbAt(WITH_FOE, {}, (use, step) => {
    const subject = subjectOf(use, step, "self");
    const other = subject && otherOf(use, subject)?.position;
    if (subject && other) face(use.exchange, subject.id, other);
  }),

  /** One who is `thrown` may react before they land. */
  fall: verb({ feet: AmountSchema, thrown: flag }, function* (use, step) {
    const subject = subjectOf(use, step, "self");
    const feet = yield* amountOf(use, step.feet);
    if (!subject || (step.thrown && (yield* recoverFromThrow(use, subject)))) return;
    yield* fall(use.exchange, subject.id, feet);
    if (!step.thrown && !has(subject, "prone")) offerOnKnockdown(use, subject.id);
  }),
};
