/** Finds whether an action is felt, by playing a scene as it stands and again with the action made hollow. */
import { vi } from "vitest";
import { CATALOGUE } from "../../module/rules/engine/known-actions.ts";
import { defaultAnswer, drive, Exchange, Refusal } from "../../module/rules/index.ts";
import { seededDice } from "../../module/rules/probability/seeded-dice.ts";
import { Fight } from "../support/fight.ts";

const SEEDS = Array.from({ length: 500 }, (_, index) => index);

/** Every rule that a test plays, with the scene that it began from. */
export function playsIn(staging) {
  const plays = [];
  const { run } = Fight.prototype;
  const watch = vi.spyOn(Fight.prototype, "run").mockImplementation(function (rule, dice, choices) {
    plays.push({ scene: this.scene, rule, choices });
    return run.call(this, rule, dice, choices);
  });
  try {
    staging();
  } finally {
    watch.mockRestore();
  }
  return plays;
}

/** It costs the same and has no steps. One that is worth having without any, such as Riposte, is not triggered. */
function hollowed(fighter, slug) {
  const action = fighter.actions.find((each) => each.slug === slug) ?? CATALOGUE.get(slug);
  const isPlain = action.steps.length === 0 || action.steps.some((step) => step.rule === "arcParry");
  const hollow = { ...action, steps: [], triggers: isPlain ? [] : action.triggers };
  const isKnown = fighter.actions.includes(action) || action.innate.length > 0;
  const others = fighter.actions.filter((each) => each.slug !== slug);
  const effects = Object.entries(fighter.state.effects).filter(([, { source }]) => source !== slug);
  const state = { ...fighter.state, effects: Object.fromEntries(effects) };
  return { ...fighter, state, actions: isKnown ? [...others, hollow] : others };
}

/** What the fighters feel of a play. Words are left out, and so is an effect until it does something. */
function felt(scene, { rule, choices }, seed) {
  const exchange = new Exchange(scene);
  const defenses = [];
  const die = seededDice(seed);
  const answer = (need) => {
    const open = need.options?.filter(({ blocked }) => !blocked) ?? [];
    if (need.name === "response") defenses.push(open.map(({ id }) => id));
    const wanted = choices?.[need.name];
    const chosen = open.findLast(({ id, action }) => [id, action?.slug ?? id].includes(wanted));
    return chosen?.id ?? defaultAnswer(need, die);
  };
  try {
    const flow = rule(exchange);
    if (flow?.next) drive(flow, answer);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
  return JSON.stringify([
    defenses,
    exchange.changes.filter(({ kind, key = "" }) => kind !== "effects" && !key.includes(":used:")),
    exchange.log.filter(({ kind }) => kind === "sum").map(({ total }) => total),
    exchange.offers.map(({ label }) => label),
    exchange.strikes.map(({ verdict, blow }) => [verdict.hit, blow]),
  ]);
}

export function mattersUnder(ruleset, slug, plays) {
  const trials = plays.map((play) => {
    const scene = { ...play.scene, ruleset };
    return { play, scene, without: { ...scene, fighters: scene.fighters.map((fighter) => hollowed(fighter, slug)) } };
  });
  // Seeds go outermost: most plays only set the scene, and would try every seed in vain.
  return SEEDS.some((seed) =>
    trials.some(({ play, scene, without }) => {
      const withIt = felt(scene, play, seed);
      return withIt !== null && withIt !== felt(without, play, seed);
    }),
  );
}
