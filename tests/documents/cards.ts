// Plays cards to their ends in a world opened with `cards`.
import type { Globals } from "../table/fixture.ts";

/** Answers whatever the card asks: with `answers` where they say, or else as proposed. */
export async function resolve(gm: Globals, id: string, answers: Record<string, string> = {}) {
  for (let asked = gm.card(id).question; asked; asked = gm.card(id).question)
    await gm.press(id, "answer", { key: asked.key, answer: answers[asked.key] ?? asked.need.proposal });
  return id;
}

export async function finish(gm: Globals, id: string, answers: Record<string, string> = {}) {
  while (["waiting", "resolved"].includes(gm.card(id).status)) await gm.press(await resolve(gm, id, answers), "apply");
  return gm.card(id);
}

/** Fighters go by their tokens' names. With nothing else said, it is a strike with whatever is in the right hand. */
export function declare(
  gm: Globals,
  attacker: string,
  target: string | null,
  more: Globals = {},
  faces: number[] = [],
) {
  const actor = gm.actor(attacker);
  const weapon = more.steps || more.action ? {} : { weapon: gm.fighterOf(actor).state.hands.rightArm };
  gm.scriptDice(faces);
  const intent = { actor: actor.uuid, target: target && gm.actor(target).uuid, ...weapon, ...more };
  return gm.declareIntent(intent, { visibility: "public" });
}

/** Meets no defence, and gives the card's id. */
export async function play(...declared: Parameters<typeof declare>) {
  return (await finish(declared[0], await declare(...declared), { response: "none" })).id;
}

/** A sure hit for so much, under Edge d20. */
export function hit(gm: Globals, attacker: string, target: string, damage: number) {
  return play(gm, attacker, target, { damage }, [19, 19, 19]);
}
