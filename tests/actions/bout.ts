import { actionMenu } from "../../module/rules/engine/menu.ts";
import { english, Fight, fighter } from "../support/fight.ts";

/**
 * Ann stands west of Bob and they face each other. With no ranks and ordinary attributes, a d20 of 10 meets
 * any of their scores, 12 meets a parry or dodge, and each has 20 health.
 */
export function bout(ann = {}, bob = {}, { ruleset = "edge", others = [], seed = 1 } = {}) {
  const armed = ({ items = [], ...rest }) => ({ ranks: 0, ...rest, items: ["punch", "kick", ...items] });
  const fighters = [
    fighter("ann", { at: [0, 0], faces: [1, 0], hero: true, ...armed(ann) }),
    fighter("bob", { at: [1, 0], faces: [0, 0], hero: true, ...armed(bob) }),
    ...others,
  ];
  return new Fight(ruleset, fighters, { seed });
}

export function annUses(fight, action, dice, choices) {
  return fight.act({ actor: "ann", target: "bob", action }, dice, choices);
}

export function bobUses(fight, action, dice, choices) {
  return fight.act({ actor: "bob", target: "ann", action }, dice, choices);
}

export function bobStrikes(fight, weapon, dice, choices) {
  return fight.act({ actor: "bob", target: "ann", weapon }, dice, choices);
}

export function squareOf(fight, id) {
  const { x, y } = fight.get(id).position;
  return [x / 5, y / 5];
}

export function spent(fight, id, tally = "round:actions") {
  return fight.get(id).state.tallies[tally] ?? 0;
}

export function held(fight, id) {
  return Object.values(fight.get(id).state.hands);
}

export function offerNamed({ offers }, name) {
  return offers.find(({ label }) => english(label) === name);
}

/** Why Ann cannot use an action on Bob, in English; null if she can, and undefined if she does not have it. */
export function whyNot(fight, slug, actor = "ann", target = "bob") {
  const choice = actionMenu(fight.scene, fight.get(actor), target).find(({ action }) => action.slug === slug);
  if (!choice) return undefined;
  return choice.blocked && english(choice.blocked);
}

/** Plays on to the start of a fighter's next turn. */
export function untilTurnOf(fight, id) {
  do fight.nextTurn();
  while (fight.encounter.order[fight.encounter.index].fighter !== id);
}

/** Runs something with every d20 that is not named showing one face, and every other die a 2. */
export function rolling(fight, face, play) {
  const { die } = fight;
  fight.die = (sides) => (sides === 20 ? face : 2);
  play();
  fight.die = die;
}
