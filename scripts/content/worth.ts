/**
 * What an action is worth: the share of duels that a fighter wins by using it, beside the share that they win by
 * spending the same turns on plain attacks. A whole duel counts the cost, and stun or a fall as well as harm.
 */
import { bestOf, oddsOf } from "../../module/rules/analysis/odds.ts";
import { playFight, type FightEnd } from "../../module/rules/analysis/simulated-fight.ts";
import { rulesetObstacle } from "../../module/rules/engine/action-errors.ts";
import { hasSecondReaction, TURNS } from "../../module/rules/engine/budget.ts";
import { asksForDefense } from "../../module/rules/engine/defenses.ts";
import { defaultAnswer, drive } from "../../module/rules/engine/drivers.ts";
import { Exchange, fighterIn, type Scene } from "../../module/rules/engine/exchange.ts";
import { actionsOf, CATALOGUE, isInnate, isOwnTurnAction } from "../../module/rules/engine/known-actions.ts";
import { declare } from "../../module/rules/engine/menu.ts";
import { total } from "../../module/rules/engine/needs.ts";
import { perform } from "../../module/rules/engine/perform.ts";
import type { Ruleset } from "../../module/rules/engine/ruleset.ts";
import { tallyOf, type Fighter } from "../../module/rules/model/fighter.ts";
import { fighterFrom } from "../../module/rules/model/stored.ts";
import { PROFICIENCIES } from "../../module/rules/model/terms.ts";
import { refusalIn } from "../../module/rules/model/text.ts";
import { seededDice } from "../../module/rules/probability/seeded-dice.ts";
import { SQUARES } from "../../module/rules/space/grid.ts";
import { isLegal } from "../../module/rules/tactics/legal-moves.ts";
import type { Move } from "../../module/rules/tactics/moves.ts";
import type { Policy } from "../../module/rules/tactics/policy.ts";
import { simple } from "../../module/rules/tactics/simple.ts";
import type { Content, ItemDocument } from "./types.ts";
import { WORTH_SCENES, type Kit, type Square, type WorthScene } from "./worth-scenes.ts";

/** Shipped items by slug. */
export type Items = ReadonlyMap<string, ItemDocument>;

export interface Worth {
  /** Shares of duels won, from 0 to 1. A draw is half a win. */
  readonly plain: number;
  readonly withIt: number;
  /** How many of the duels the action changed at all. */
  readonly changed: number;
}

/** A duel that lasts longer goes to the one who is less hurt. */
const MOST_ROUNDS = 8;
const OTHER: Readonly<Record<string, string>> = { me: "foe", foe: "me", ally: "second", second: "ally" };
const ARROWS = 60;
const LEAST_SKILL = 50;
const SKILLS = ["melee", "archery", "throwing", "dodge", "athletics"];
const ATTRIBUTES = { strength: 14, dexterity: 12, agility: 12, endurance: 12 };

export function itemsOf({ actions, weapons, armor, techniques, gear }: Content): Items {
  return new Map([actions, weapons, armor, techniques, gear].flat().map((item) => [String(item.system.slug), item]));
}

/** Whether a fighter can have the action under a ruleset. One that is innate elsewhere has a twin of its own here. */
export function isOffered(ruleset: Ruleset, slug: string): boolean {
  const action = CATALOGUE.get(slug);
  if (!action || rulesetObstacle(ruleset, action)) return false;
  return action.group !== "basic" || isInnate(ruleset, action);
}

function prerequisitesOf(slug: string): string[] {
  return (CATALOGUE.get(slug)?.requires.actions ?? []).flatMap(([first]) =>
    first ? [first, ...prerequisitesOf(first)] : [],
  );
}

/** The skill that gives the Combat ranks and the mastery tier that an action needs. Both fighters have it. */
function skillFor(slug: string): number {
  const { requires, when } = CATALOGUE.get(slug) ?? {};
  const tier = Number(when?.meleeMastery ?? when?.rangedMastery ?? 0);
  return Math.max(LEAST_SKILL, 25 + 5 * (requires?.ranks ?? 0), 15 * (tier - 1));
}

function duellist(
  items: Items,
  id: string,
  kit: Kit,
  known: readonly string[],
  skill: number,
  [column, row]: Square,
): Fighter {
  const [rightArm, leftArm] = kit.hold ?? [];
  const slugs = new Set([...(kit.hold ?? []), ...(kit.items ?? []), ...known].filter(Boolean));
  const carried = [...slugs].map((slug) => {
    const item = items.get(slug);
    if (!item) throw new Error(`No shipped item has the slug ${slug}`);
    const own = item.type === "action" ? { specialty: rightArm } : item.type === "projectile" && { quantity: ARROWS };
    return { ...item, _id: slug, system: { ...item.system, ...own } };
  });
  const system = {
    skills: Object.fromEntries(SKILLS.map((name) => [name, skill])),
    attributes: { ...ATTRIBUTES, ...kit.attributes },
    proficiencies: PROFICIENCIES,
    state: { hands: { ...(rightArm && { rightArm }), ...(leftArm && { leftArm }) } },
  };
  const position = {
    x: column * SQUARES.space,
    y: row * SQUARES.space,
    elevation: 0,
    width: SQUARES.space,
    facing: null,
  };
  // Heroes test no morale, so a duel is fought to its end.
  return fighterFrom(
    { name: id, type: "character", items: carried, system },
    { id, side: id === "me" || id === "ally" ? "ours" : "theirs", position },
  );
}

function stage(items: Items, ruleset: Ruleset, scene: WorthScene, known: readonly string[], skill: number): Scene {
  const theirs = (scene.foeUses ?? []).flatMap((slug) => [slug, ...prerequisitesOf(slug)]);
  const { apart = 1, foe = scene, ally } = scene;
  const fighters = [
    duellist(items, "me", scene, known, skill, [0, 0]),
    duellist(items, "foe", foe, theirs, skill, [apart, 0]),
  ];
  if (scene.paired)
    fighters.push(
      duellist(items, "ally", ally ?? scene, [], skill, ally?.at ?? [0, 1]),
      duellist(items, "second", foe, [], skill, [apart, 1]),
    );
  const exchange = new Exchange({ ruleset, grid: SQUARES, round: 0, fighters });
  const die = seededDice(0);
  if (scene.start)
    drive(perform(exchange, { actor: "me", target: "foe", steps: scene.start }), (need) => defaultAnswer(need, die));
  return { ruleset, grid: SQUARES, round: 0, fighters: exchange.fighters };
}

function moveWith(scene: Scene, fighter: Fighter, slug: string, target: string | null): Move | null {
  const action = actionsOf(scene.ruleset, fighter).find((each) => each.slug === slug);
  if (!action || !(isOwnTurnAction(action) || action.triggers.includes("roundStart"))) return null;
  try {
    const declaration = declare(scene, fighter, { actor: fighter.id, target, action: slug });
    return isLegal(scene, declaration) ? { kind: "perform", fighter: fighter.id, declaration } : null;
  } catch (error) {
    refusalIn(error);
    return null;
  }
}

/** By fighter and weapon, the melee mode that does the most harm as the duel begins. */
function bestModes(start: Scene): Map<string, string> {
  const best = new Map<string, string>();
  for (const { id: actor, weapons } of start.fighters) {
    for (const weapon of weapons) {
      const modes = Object.keys(weapon.modes).filter((mode) => weapon.modes[mode]?.type === "melee");
      if (modes.length < 2 || !isLegal(start, { actor, target: OTHER[actor] ?? null, weapon, mode: modes[0] }))
        continue;
      const rated = modes.flatMap((mode) => {
        const odds = oddsOf(start, { actor, target: OTHER[actor] ?? null, weapon, mode });
        return odds ? { mode, odds } : [];
      });
      const mode = bestOf(rated)?.mode;
      if (mode) best.set(actor + weapon.id, mode);
    }
  }
  return best;
}

const knownModes = new Map<string, ReadonlyMap<string, string>>();

/** Exact odds cost more than many duels, so scenes with the same gear share them. */
function bestModesIn(
  start: Scene,
  { hold, items, foe, ally, paired, apart, start: steps }: WorthScene,
): ReadonlyMap<string, string> {
  const key = JSON.stringify([start.ruleset.id, hold, items, foe, ally, paired, apart, steps]);
  const modes = knownModes.get(key) ?? bestModes(start);
  knownModes.set(key, modes);
  return modes;
}

/** Whether an attack now would leave a fighter nothing to defend with. */
function needsItToDefend(scene: Scene, fighter: Fighter): boolean {
  const { ruleset } = scene;
  const isShared = Object.keys(ruleset.price("reaction", fighter)).some(
    (key) => key in ruleset.price("action", fighter),
  );
  return (
    isShared && !hasSecondReaction(scene, fighter) && tallyOf(fighter, TURNS) > tallyOf(otherIn(scene, fighter), TURNS)
  );
}

function otherIn(scene: Scene, { id }: Fighter): Fighter {
  return fighterIn(scene, OTHER[id] ?? id);
}

/** As `simple` plays, but with each weapon's best mode. */
function plainPolicy(start: Scene, { wary, waits }: WorthScene, modes: ReadonlyMap<string, string>): Policy {
  const policy = simple(start);
  return {
    ...policy,
    move(state, fighter) {
      const move = policy.move(state, fighter);
      if (waits && fighter.id === "me" && move.kind === "walk") return { kind: "endTurn", fighter: fighter.id };
      if (move.kind !== "perform" || !move.declaration.weapon) return move;
      if (wary && needsItToDefend(state.scene, fighter)) return { kind: "endTurn", fighter: fighter.id };
      const mode = modes.get(fighter.id + move.declaration.weapon.id) ?? move.declaration.mode;
      return { ...move, declaration: { ...move.declaration, mode } };
    },
    choose(need, exchange) {
      const defenses = wary && asksForDefense(need) ? exchange.awaiting?.defenses : undefined;
      return (
        defenses?.find(({ action, blocked }) => !action && !blocked && need.proposal === "none")?.id ?? need.proposal
      );
    },
  };
}

/** For one duel: each fighter uses their actions whenever the scene lets them, and "me" never uses `shunned`. */
function withHabits(plain: Policy, scene: WorthScene, own: readonly string[], shunned?: string): Policy {
  const habits: Readonly<Record<string, readonly string[] | undefined>> = { me: own, foe: scene.foeUses };
  const nextRound = new Map<string, number>();
  const dueFor = (who: string, round: number): string[] =>
    (habits[who] ?? []).filter((habit) => round >= (nextRound.get(who + habit) ?? 0));
  const spend = (who: string, habit: string, round: number): unknown =>
    nextRound.set(who + habit, round + (scene.every ?? 0));
  return {
    ...plain,
    move(state, fighter) {
      const { round } = state.scene;
      const usual = plain.move(state, fighter);
      const target = (usual.kind === "perform" && usual.declaration.target) || (OTHER[fighter.id] ?? null);
      const isWaiting = scene.wary && needsItToDefend(state.scene, fighter);
      for (const habit of isWaiting ? [] : dueFor(fighter.id, round)) {
        const move = moveWith(state.scene, fighter, habit, target);
        if (!move) continue;
        spend(fighter.id, habit, round);
        return move;
      }
      return usual;
    },
    takes(now, offer) {
      const { actor, action = "" } = offer.declaration;
      return habits[actor]?.includes(action) || (!(actor === "me" && action === shunned) && plain.takes(now, offer));
    },
    choose(need, exchange) {
      if (need.kind !== "choice") return plain.choose(need, exchange);
      const open = need.options.filter(({ blocked }) => !blocked).map(({ id }) => id);
      const stepIn = asksForDefense(need) && need.who === "ally" ? exchange.awaiting?.defenses : undefined;
      const help = stepIn?.find(
        ({ by, action, blocked }) => by === "me" && action && own.includes(action.slug) && !blocked,
      );
      if (help) return help.id;
      const habit = dueFor(need.who, exchange.round).find((id) => open.includes(id));
      if (habit) spend(need.who, habit, exchange.round);
      const wanted = habit ?? open.find((id) => id === scene.answer);
      const isShunned = need.who === "me" && need.proposal === shunned;
      return wanted ?? plain.choose(isShunned ? { ...need, proposal: "none" } : need, exchange);
    },
  };
}

interface Ending {
  /** 1 for a win, and a half for a draw. */
  readonly score: number;
  /** Differs between two duels that went differently. */
  readonly trace: string;
}

function endingOf({ ruleset }: Scene, { winner, fighters, rounds }: FightEnd): Ending {
  const leads = fighters.map((fighter) => {
    const { value, max } = ruleset.health(fighter);
    return (fighter.side === "ours" ? value : -value) / max;
  });
  const score = winner === null ? (1 + Math.sign(total(leads))) / 2 : Number(winner === "ours");
  return { score, trace: [winner, rounds, ...leads].join() };
}

function playDuels(start: Scene, scene: WorthScene, duels: number, own: readonly string[], shunned?: string): Ending[] {
  const plain = plainPolicy(start, scene, bestModesIn(start, scene));
  return Array.from({ length: duels }, (_, seed) => {
    const policy = withHabits(plain, scene, own, shunned);
    return endingOf(start, playFight(start, policy, { die: seededDice(seed), maxRounds: MOST_ROUNDS }));
  });
}

function shareWon(endings: readonly Ending[]): number {
  return total(endings.map(({ score }) => score)) / endings.length;
}

/** The dice are seeded, so it is the same on any machine. */
export function worthOf(items: Items, ruleset: Ruleset, slug: string, duels: number): Worth {
  const scene = WORTH_SCENES.get(slug);
  if (!scene) throw new Error(`No scene weighs ${slug}`);
  const { uses = [] } = scene;
  const known = [slug, ...uses].flatMap(prerequisitesOf).concat(uses);
  const skill = skillFor(slug);
  const plain = playDuels(stage(items, ruleset, scene, known, skill), scene, duels, uses, slug);
  const habits = scene.passive ? uses : [slug, ...uses];
  const withIt = playDuels(stage(items, ruleset, scene, [...known, slug], skill), scene, duels, habits);
  const changed = withIt.filter(({ trace }, seed) => trace !== plain[seed]?.trace).length;
  return { plain: shareWon(plain), withIt: shareWon(withIt), changed };
}
