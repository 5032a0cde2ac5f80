import { isAttribute } from "../engine/contest.ts";
import { CATALOGUE, knows, unmetPrerequisites } from "../engine/known-actions.ts";
import { TRAIT_GROUP, type Action, type Style } from "../model/action.ts";
import { combatRanks, type Fighter } from "../model/fighter.ts";
import { say, type Text } from "../model/text.ts";

const ADVANCED_SLOTS = 5;

/** Actions by slug: the shipped ones, or those and a world's own. */
export type Library = ReadonlyMap<string, Action>;

interface Slots {
  readonly used: number;
  readonly max: number;
}

/** How a fighter stands to an action. */
interface Prospect {
  readonly action: Action;
  readonly known: boolean;
  /** Whether it, or another copy of it, can be learned now. */
  readonly learnable: boolean;
  /** Why not. Empty for one that is known and is learned only once. */
  readonly obstacles: readonly Text[];
}

export interface Branch extends Prospect {
  /** The actions that build on it. */
  readonly leadsTo: readonly Branch[];
}

interface Lessons {
  /** In the order they are learned. */
  readonly taught: readonly Action[];
  readonly locked: readonly Prospect[];
  /** Slugs that the library does not have. */
  readonly missing: readonly string[];
}

/** Basic moves and traits are free, and so is what belongs to one ruleset, which has its own ways of limiting it. */
export function takesSlot(action: Action): boolean {
  return action.innate.length === 0 && action.only.length === 0 && action.group !== TRAIT_GROUP;
}

/** One for each Combat rank, and five more with an advanced style. */
export function slotsOf(fighter: Fighter): Slots {
  const extra = fighter.styles.some(({ advanced }) => advanced) ? ADVANCED_SLOTS : 0;
  return { used: fighter.actions.filter(takesSlot).length, max: combatRanks(fighter) + extra };
}

export function prospectOf(fighter: Fighter, action: Action): Prospect {
  const copies = fighter.actions.filter(({ slug }) => slug === action.slug).length;
  const known = copies > 0 || action.innate.includes("all");
  if (known && action.repeatEvery === 0) return { action, known, learnable: false, obstacles: [] };
  const obstacles = unmetPrerequisites(fighter, action);
  const ranks = (copies + 1) * action.repeatEvery;
  if (ranks > Math.max(combatRanks(fighter), action.requires.ranks))
    obstacles.push(say("Prerequisite.Again", { ranks }));
  const { used, max } = slotsOf(fighter);
  if (takesSlot(action) && used >= max) obstacles.push(say("Prerequisite.Slot", { max }));
  return { action, known, learnable: obstacles.length === 0, obstacles };
}

/** Any obstacle but the want of a free slot. */
export function isPrerequisite(obstacle: Text): boolean {
  return typeof obstacle === "string" || obstacle.key !== "Prerequisite.Slot";
}

/** Having no free slot is worth telling only when it is the sole obstacle. */
export function chiefObstacles({ obstacles }: Prospect): readonly Text[] {
  return obstacles.some(isPrerequisite) ? obstacles.filter(isPrerequisite) : obstacles;
}

/** A style's actions, each once and by its slug. A macro or an imported style may give an action's id instead. */
export function slugsIn(library: Library, listed: readonly string[]): string[] {
  const slugFor = (entry: string): string =>
    library.has(entry) ? entry : ([...library.values()].find(({ id }) => id === entry)?.slug ?? entry);
  return [...new Set(listed.map(slugFor))];
}

/**
 * What a style teaches a fighter now, whether it is new to them or they have earned more of it.
 * Each slot goes to the earliest action that can be learned, so one may follow a prerequisite listed after it.
 */
export function lessonsOf(fighter: Fighter, style: Style, library: Library = CATALOGUE): Lessons {
  const slugs = slugsIn(library, style.actions);
  const offered = slugs.flatMap((slug) => library.get(slug) ?? []);
  const taught: Action[] = [];
  for (;;) {
    const pupil = { ...fighter, styles: [...fighter.styles, style], actions: [...fighter.actions, ...taught] };
    const left = offered.map((action) => prospectOf(pupil, action)).filter(({ known }) => !known);
    const next = left.find(({ learnable }) => learnable);
    if (!next)
      return { taught, locked: left, missing: slugs.filter((slug) => !library.has(slug) && !knows(pupil, slug)) };
    taught.push(next.action);
  }
}

/** Every action once, beneath the first of its prerequisites that is among them. */
export function prerequisiteTree(fighter: Fighter, library: Library = CATALOGUE): Branch[] {
  const actions = [...library.values()];
  const parents = new Map(
    actions.map((action) => [action, action.requires.actions.flat().find((slug) => library.has(slug))]),
  );
  const placed = new Set<Action>();
  const grow = (action: Action): Branch[] => {
    if (placed.has(action)) return [];
    placed.add(action);
    const children = actions.filter((child) => parents.get(child) === action.slug);
    return [{ ...prospectOf(fighter, action), leadsTo: children.flatMap(grow) }];
  };
  // Home-made actions may require each other in a ring, which has no root; the second pass places those.
  return [...actions.filter((action) => parents.get(action) === undefined), ...actions].flatMap(grow);
}

/** Whether each copy of an action is learned for one weapon. */
export function needsSpecialty(action: Action): boolean {
  return [action, ...action.steps].some(({ when }) => when?.specialty === true);
}

/** Whether it is something to learn under a ruleset: not everyone's already, nor another ruleset's own. */
export function isTaughtUnder(ruleset: string, { innate, only }: Action): boolean {
  if (innate.includes("all")) return false;
  return only.length === 0 || (only.includes(ruleset) && !innate.includes(ruleset));
}

const SKILL = { step: 5, highest: 100 };
const ATTRIBUTE = { step: 1, highest: 20 };

/** One step up in an attribute or skill. */
export interface Raise {
  readonly to: number;
  readonly cost: number;
}

/**
 * A skill rises by 5, which is one rank, for a fifth of its new level. Melee gives Combat ranks, and costs double.
 * An attribute rises by 1 for twice its new score. Null if experience can take it no higher.
 */
export function raiseOf(ability: string, now: number): Raise | null {
  const { step, highest } = isAttribute(ability) ? ATTRIBUTE : SKILL;
  if (now >= highest) return null;
  const to = Math.min(highest, now + step);
  return { to, cost: Math.ceil(to / step) * (isAttribute(ability) || ability === "melee" ? 2 : 1) };
}
