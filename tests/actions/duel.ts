import { actionMenu } from "../../module/rules/engine/menu.ts";
import { english, Fight, fighter } from "../support/fight.ts";

const FACE_TO_FACE = { me: { at: [0, 0], faces: [1, 0] }, foe: { at: [1, 0], faces: [0, 0] } };
const STURDY = { overrides: { edge: { health: 100 } } };

/** Close combat, as the options dialog would state it. */
export const CLOSE = { situation: { close: true } };

/**
 * "me", who knows `actions`, faces "foe" under Edge d20. Each has 5 ranks, Defense Bonus 10 and 100 health.
 * With Strength 14, "me" attacks at +7 and punches for up to 3; "foe" attacks at +5.
 */
export function duel(actions, me = {}, foe = {}, { others = [], ruleset = "edge" } = {}) {
  const build = (id, own, known, attributes) =>
    fighter(id, {
      ranks: 5,
      ...STURDY,
      ...FACE_TO_FACE[id],
      ...own,
      attributes: { ...attributes, ...own.attributes },
      items: ["punch", "kick", ...known, ...(own.items ?? [])],
    });
  return new Fight(ruleset, [build("me", me, actions, { strength: 14 }), build("foe", foe, [], {}), ...others]);
}

export function use(fight, action, dice, choices, intent) {
  return fight.act({ actor: "me", target: "foe", action, ...intent }, dice, choices);
}

/** A plain attack by "me". */
export function attack(fight, weapon, faces, intent, choices) {
  return fight.act({ actor: "me", target: "foe", weapon, ...intent }, { attack: faces }, choices);
}

/** A plain attack by "foe", which "me" answers with `response`. */
export function suffer(fight, weapon, faces, response, intent, choices) {
  return fight.act({ actor: "foe", target: "me", weapon, ...intent }, { attack: faces }, { response, ...choices });
}

export function harmTo(fight, id) {
  return 100 - fight.health(id);
}

export function tally(fight, id, key) {
  return fight.get(id).state.tallies[key] ?? 0;
}

export function offersTo(id, { offers }) {
  return offers.filter(({ declaration }) => declaration.actor === id).map(({ label }) => english(label));
}

/** The ids of the defences that were open in the latest exchange. */
export function openDefenses(fight) {
  return (fight.asked.response?.options ?? []).filter(({ blocked }) => !blocked).map(({ id }) => id);
}

/** Why "me" cannot use an action on "foe", or null. */
export function obstacleTo(fight, slug) {
  const { blocked } = actionMenu(fight.scene, fight.get("me"), "foe").find(({ action }) => action.slug === slug);
  return blocked && english(blocked);
}

export function adviceIn({ log }) {
  return log.filter(({ kind }) => kind === "advice").map(({ text }) => english(text));
}

export function lying(condition) {
  return { state: { conditions: { [condition]: { until: "removed", count: 1, level: 1 } } } };
}
