import { askDirection, stepToward } from "../../encounter/displacement.ts";
import { drop, seize } from "../../exchange/handling.ts";
import { freeHands } from "../../exchange/hands.ts";
import type { Flow } from "../../exchange/needs.ts";
import type { Fighter } from "../../model/fighter.ts";
import { say } from "../../model/text.ts";
import type { Weapon } from "../../model/weapon.ts";
import { withSubject } from "../moments.ts";
import { exposedWeapon, foeOf, selfOf, subjectOf, type Use } from "../use.ts";
import { verbAt, type Verb } from "../vocabulary.ts";
import { flag } from "./parameters.ts";

function* fling({ exchange }: Use, by: Fighter, loser: Fighter, weapon: Weapon): Flow {
  if (!by.position || !loser.position) return;
  const prompt = say("Prompt.Fling", { item: weapon.name });
  const away = stepToward(exchange.grid, by.position, loser.position);
  const direction = yield* askDirection(exchange, by.id, prompt, away);
  if (direction) exchange.note(loser.id, say("Note.Flung", { item: weapon.name, direction: direction.label }));
}

export const DISARM_VERBS: Record<string, Verb> = {
  /** With `catch`, the other fighter keeps the weapon if they have a hand free. With `fling`, they say where it lands. */
  disarm: verbAt(withSubject, { catch: flag, fling: flag }, function* (use, step) {
    const { exchange } = use;
    const loser = subjectOf(use, step, "foe");
    const weapon = loser && exposedWeapon(use, loser);
    if (!loser || !weapon) return;
    const other = loser.id === use.self ? foeOf(use) : selfOf(use);
    exchange.deeds.push({ verb: "disarm", who: loser.id, amount: 1 });
    if (step.catch && other && freeHands(exchange, other).length > 0)
      return seize(exchange, other.id, loser.id, weapon);
    drop(exchange, loser.id, weapon);
    if (step.fling && other) yield* fling(use, other, loser, weapon);
  }),
};
