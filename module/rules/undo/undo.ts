/**
 * Takes one exchange out of history. The scene is wound back past all that came later, and each of those is played
 * again, on its own dice, with the exchange gone. If one of them would then have come out otherwise, it is named.
 */
import { randomDie } from "../engine/drivers.ts";
import type { Scene } from "../engine/exchange.ts";
import { rewritesKey } from "../engine/health.ts";
import type { LogEntry } from "../engine/log.ts";
import { apply } from "../engine/settle.ts";
import { changesBetween, isSame, overlap, possessionOf, type Change, type TallyChange } from "../model/change.ts";
import { tallyOf, type Fighter } from "../model/fighter.ts";
import { isDerived } from "../model/state.ts";
import { lifetimeOf } from "../model/tallies.ts";
import { Refusal, say } from "../model/text.ts";
import { repeatExchange, repeatTurns, type Applied, type Played } from "./history.ts";
import { isStillOwed, momentOf, refundsOf, withChanges, withoutOvertaken } from "./refunds.ts";
import { aged, isPassing, stillStanding, withReversals, type Reversal } from "./reversal.ts";
import { asItWas } from "./snapshot.ts";

/** What a later exchange or turn has really done, now that an earlier one is gone. */
export interface Amendment {
  readonly id: string;
  readonly inverse: readonly Change[];
  readonly log?: readonly LogEntry[];
}

export interface Undoing {
  readonly changes: readonly Change[];
  readonly amendments: readonly Amendment[];
}

/** The id of the later exchange that stands in the way. */
export interface Dependency {
  readonly dependent: string;
}

type Later = Played & { readonly applied: Applied };

/** The reversals that are left after a later exchange or turn, and how its own record changes. */
interface Passage {
  readonly reversals: readonly Reversal[];
  readonly amendment?: Amendment;
}

function paidBy({ payments }: Played): Change[] {
  return payments.map(({ change }) => change);
}

function settled(scene: Scene, changes: readonly Change[]): Scene {
  return { ...scene, fighters: apply(scene, changes).fighters };
}

function difference(from: Scene, to: Scene): Change[] {
  return from.fighters.flatMap((fighter, place) => changesBetween(fighter, to.fighters[place] ?? fighter));
}

/** The scene just before each of some exchanges, as nearly as their records tell. */
function woundBack(scene: Scene, later: readonly Later[]): Scene[] {
  let earlier = scene;
  const scenes = later.toReversed().map(({ applied, payments, clock }) => {
    const inverse = applied.inverse.filter((change) => isStillOwed(earlier, change, applied));
    const wound = withChanges(earlier, [...inverse, ...refundsOf(earlier, payments)]);
    return (earlier = { ...wound, round: clock?.round ?? wound.round });
  });
  return scenes.toReversed();
}

/** What matters of an exchange's changes: not a turn on the spot, a count for this turn, or what follows from harm. */
function substanceOf(before: Scene, changes: readonly Change[]): string[] {
  const matters = (change: Change): boolean => {
    if (change.kind === "move") return change.dx !== 0 || change.dy !== 0;
    if (change.kind === "tally") return change.paid === true || !isPassing(change);
    if (change.kind !== "conditions") return true;
    const lasting = change.value ?? before.fighters.find(({ id }) => id === change.who)?.state.conditions[change.key];
    return lasting !== undefined && !isDerived(lasting);
  };
  // A change that a later one overrides is not stored, and a new entry takes whichever key is free.
  const last = changes.filter((change, index) => !changes.slice(index + 1).some((next) => overlap(next, change)));
  const keyless = last.filter(matters).map((change) => ("added" in change ? { ...change, key: "" } : change));
  return keyless.map((change) => JSON.stringify(change)).sort();
}

function isItem({ kind }: Change): boolean {
  return kind === "item";
}

function keyOf(change: Change): string {
  return `${change.who} ${change.kind} ${"key" in change ? change.key : ""}`;
}

function isBudget(change: Change): change is TallyChange {
  return change.kind === "tally" && isPassing(change);
}

/** A scene before and after something was played in it. */
type Course = readonly [before: Scene, after: Scene];

/** Carries reversals past something that took one course, and would have taken another without them. */
function carriedPast(later: Later, reversals: readonly Reversal[], was: Course, wouldBe: Course): Passage {
  const [old, fresh] = [difference(was[1], was[0]), difference(wouldBe[1], wouldBe[0])];
  // Cards that wait together spend from one budget, so for a card only the difference that it makes can be told.
  const isShared = (change: Change): change is TallyChange => !later.clock && isBudget(change);
  const touched = [...old, ...fresh].filter((change) => !isShared(change)).map(keyOf);
  const spent = (inverse: readonly Change[], key: string): number =>
    inverse.filter(isBudget).find((change) => keyOf(change) === key)?.by ?? 0;
  const budgets = new Map([...old, ...fresh].filter(isShared).map((change) => [keyOf(change), change]));
  const changes = [
    ...difference(was[1], wouldBe[1]).filter((change) => touched.includes(keyOf(change))),
    ...[...budgets].map(([key, change]) => ({ ...change, by: spent(old, key) - spent(fresh, key) })),
  ].filter((change) => change.kind !== "tally" || change.by !== 0);
  const moment = momentOf(was[1], changes);
  const left = [
    ...changes.map((change) => ({ change, moment })),
    ...reversals.filter(({ change }) => !touched.includes(keyOf(change))),
  ];
  if (isSame(old, fresh)) return { reversals: left };
  return { reversals: left, amendment: { id: later.id, inverse: [...later.applied.inverse.filter(isItem), ...fresh] } };
}

/** Null if the exchange would have come out otherwise. */
function pastExchange(wound: Scene, later: Later, reversals: readonly Reversal[]): Passage | null {
  const { declaration, answers, snapshot } = later;
  if (!declaration) return { reversals };
  const before = snapshot ? asItWas(wound, snapshot) : { ...wound, round: later.applied.round };
  const without = settled(withReversals(before, reversals), []);
  const [paid, stored] = [paidBy(later), [...paidBy(later), ...later.changes]];
  const repeated = repeatExchange(without, declaration, answers);
  const substance = repeated && substanceOf(without, repeated.changes);
  const agrees = isSame(substance, substanceOf(before, stored));
  if (!agrees) {
    // A sheet may have been edited since. Then it is enough that the reversals make no difference.
    const control = repeatExchange(before, declaration, answers);
    if (!control || !isSame(substance, substanceOf(before, control.changes))) return null;
  }
  const wouldBe = settled(without, repeated && agrees ? repeated.changes : stored);
  const was = [withChanges(before, paid), settled(before, stored)] as const;
  return carriedPast(later, reversals, was, [withChanges(without, paid), wouldBe]);
}

function lacking(log: readonly LogEntry[], unwanted: readonly LogEntry[]): LogEntry[] {
  return log.filter((entry) => !unwanted.some((other) => isSame(entry, other)));
}

/** Nobody can undo a turn, so it takes whatever course it would have had. */
function pastTurns(wound: Scene, later: Later, reversals: readonly Reversal[]): Passage {
  const { clock } = later;
  if (!clock) return { reversals };
  const before = { ...wound, round: clock.round };
  const without = settled(withReversals(before, reversals), []);
  // A roll that both courses need, and that was never made, must fall alike in both.
  const fresh = new Map<number, number>();
  const die = (sides: number): number => fresh.get(sides) ?? fresh.set(sides, randomDie(sides)).get(sides) ?? 1;
  const [was, wouldBe] = [repeatTurns(before, clock, die), repeatTurns(without, clock, die)];
  const after = { ...settled(before, was.changes), round: later.applied.round };
  const passage = carriedPast(later, reversals, [before, after], [without, settled(without, wouldBe.changes)]);
  const log = [...lacking(later.log, lacking(was.log, wouldBe.log)), ...lacking(wouldBe.log, was.log)];
  return { ...passage, amendment: passage.amendment && { ...passage.amendment, log } };
}

function concerns({ snapshot, clock, applied, declaration }: Later, reversals: readonly Reversal[]): boolean {
  const named = snapshot?.fighters.map(({ id }) => id) ?? [declaration?.actor, declaration?.target];
  const involved = [...named, ...applied.inverse.map(({ who }) => who)];
  return reversals.some(({ change }) => clock !== undefined || involved.includes(change.who));
}

function fighterOf(scene: Scene, { who }: Change): Fighter | undefined {
  return scene.fighters.find(({ id }) => id === who);
}

/** Harm that has been set outright since is no longer the harm that the exchange did. */
function requireSameHarm(scene: Scene, { applied }: Played): void {
  const key = rewritesKey(scene.ruleset.id);
  for (const change of applied?.inverse ?? []) {
    const fighter = fighterOf(scene, change);
    const isHarm = change.kind === "wounds" || (change.kind === "tally" && lifetimeOf(change.key) === "harm");
    if (fighter && isHarm && tallyOf(fighter, key) !== (applied?.rewrites?.[fighter.id] ?? 0))
      throw new Refusal(say("Card.Refusal.HarmRewritten", { name: fighter.name }));
  }
}

/** The first change that would take away more of an item than is there, which would make that much out of nothing. */
function overdrawn(scene: Scene, changes: readonly Change[]): Change | undefined {
  return changes.find((change, index) => {
    const fighter = fighterOf(withChanges(scene, changes.slice(0, index)), change);
    if (!fighter || change.kind !== "item" || change.by > 0) return false;
    const item = possessionOf(fighter, change.item);
    if (change.taken) return !item?.quantity;
    if (change.counter === "quantity") return (item?.quantity ?? 0) < -change.by;
    return change.counter === "dropped" && item !== undefined && item.dropped < -change.by;
  });
}

function itemName(scene: Scene, change: Change): string | undefined {
  const fighter = fighterOf(scene, change);
  if (change.kind !== "item" || !fighter) return undefined;
  return change.taken?.weapon.name ?? possessionOf(fighter, change.item)?.name;
}

/** A weapon is picked up whole, so picking it up by hand has already done what undoing the throw would. */
function withoutRecoveredWeapons(scene: Scene, changes: readonly Change[]): readonly Change[] {
  const short = overdrawn(scene, changes);
  const isWeapon = short?.kind === "item" && fighterOf(scene, short)?.weapons.some(({ id }) => id === short.item);
  const isRecovered = isWeapon && short.counter === "dropped";
  return isRecovered ? withoutOvertaken(scene, changes).filter((change) => change !== short) : changes;
}

/**
 * Takes back what an exchange applied and, with `refund`, what it paid. `others` is the rest of history, in any order.
 * Throws a `Refusal` if something that has no record stands in the way.
 */
export function undo(scene: Scene, played: Played, others: readonly Played[], refund: boolean): Undoing | Dependency {
  const { applied, payments, openedAfter = applied?.order ?? Infinity } = played;
  requireSameHarm(scene, played);
  const later = others
    .filter((other): other is Later => other.ruleset === played.ruleset && (other.applied?.order ?? 0) > openedAfter)
    .sort((a, b) => a.applied.order - b.applied.order);
  const refunds = (refund ? payments : [])
    .toReversed()
    .flatMap(({ refund: change, ...moment }) => (change ? { change, moment } : []));
  const inverse = applied?.inverse.map((change) => ({ change, moment: applied })) ?? [];
  // Others may have been applied while it waited. They count only if they used an item that it had spent, or else two
  // cards that waited together could each refuse to be undone before the other.
  const appliedAt = later.filter((other) => other.applied.order < (applied?.order ?? Infinity)).length;
  // Those others were worked out before its harm was done, so their scenes are wound back past that too.
  const timeline = applied ? later.toSpliced(appliedAt, 0, { ...played, applied, payments: [] }) : later;
  const scenes = [...woundBack(scene, timeline).filter((_, index) => !applied || index !== appliedAt), scene];
  const early = refunds.filter(({ change }) => isItem(change) || change.kind === "hands");
  const late = [...inverse, ...refunds.filter((each) => !early.includes(each))];

  let reversals: readonly Reversal[] = [];
  const amendments: Amendment[] = [];
  for (const [index, before] of scenes.entries()) {
    const joining = [...(index === appliedAt ? late : []), ...(index === 0 ? early : [])];
    reversals = [...stillStanding(before, played, joining), ...reversals];
    const next = later[index];
    if (!next || !concerns(next, reversals)) continue;
    const passage = (next.clock ? pastTurns : pastExchange)(before, next, reversals);
    if (!passage) return { dependent: next.id };
    reversals = passage.reversals;
    if (passage.amendment) amendments.push(passage.amendment);
  }

  const due = reversals.flatMap((reversal) => aged(scene, reversal));
  const usesItem = (other: Played, short: Change): boolean =>
    paidBy(other).some(
      (paid) => paid.kind === "item" && short.kind === "item" && paid.who === short.who && paid.item === short.item,
    );
  const wanting = overdrawn(scene, due);
  const waiting = wanting && others.findLast((other) => !other.applied && usesItem(other, wanting));
  if (waiting) return { dependent: waiting.id };
  const changes = withoutRecoveredWeapons(scene, due);
  const short = overdrawn(scene, changes);
  if (!short) return { changes, amendments };
  throw new Refusal(say("Card.Refusal.ItemGone", { item: itemName(scene, short) ?? say("Card.AnItem") }));
}
