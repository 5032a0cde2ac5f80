import { holdContest } from "../engine/contest.ts";
import { Exchange, type Scene } from "../engine/exchange.ts";
import { tallyTo } from "../engine/health.ts";
import { CATALOGUE } from "../engine/known-actions.ts";
import type { Modifier } from "../engine/log.ts";
import type { Flow } from "../engine/needs.ts";
import type { Step } from "../model/action.ts";
import type { Change } from "../model/change.ts";
import { type Fighter, has, isOut, tallyOf } from "../model/fighter.ts";
import { declareTally } from "../model/tallies.ts";
import { say, type Text } from "../model/text.ts";
import type { Possession } from "../model/weapon.ts";
import { areAdjacent } from "../space/battlefield.ts";

export const HOURS_PER_DAY = 24;

export const LONGEST_REST = 90 * HOURS_PER_DAY;

/** Why one fighter cannot lay hands on another. Outside a fight, nobody counts the steps. */
export function outOfReach(scene: Scene, fighter: Fighter, other: Fighter): Text | null {
  const counted = scene.round > 0 && fighter.id !== other.id && fighter.position !== null && other.position !== null;
  return counted && !areAdjacent(scene, fighter, other) ? say("Campaign.Refusal.TooFar", { name: other.name }) : null;
}

export function droppedItems({ weapons, projectiles }: Fighter): Possession[] {
  return [...weapons, ...projectiles].filter(({ dropped }) => dropped > 0);
}

/** The slug of the shipped action that gives first aid, or that gathers what was dropped. */
export function actionDoing(verb: "treat" | "recover"): string | undefined {
  return [...CATALOGUE.values()].find(({ steps }) => steps.some((step) => step.do === verb))?.slug;
}

/** Whether a piece of gear does nothing but heal, and healing would do nothing for this fighter. */
export function wouldBeWasted(scene: Scene, steps: readonly Step[], patient: string): boolean {
  if (steps.length === 0 || steps.some((step) => step.do !== "heal" || step.on === "foe")) return false;
  // Health alone would not tell: healing may also stop a bleed, or refill another reserve.
  const trial = new Exchange(scene);
  const needsDice = scene.ruleset.heal(trial, patient, 1)?.next().done === false;
  return !needsDice && trial.changes.length === 0;
}

/** Gear that helps whoever gives first aid, in points on a d20. */
const AIDS = [
  { slug: "bandages", bonus: 4, spent: true },
  { slug: "physicians-kit", bonus: 2, spent: false },
];

/** Set by first aid, which does no more until the fighter is hurt again. */
const TREATED = declareTally("treated", "harm");

/** The healer's Physician check, with whatever they carry to help. Gives whether it succeeds. */
export function* rollFirstAid(exchange: Exchange, healer: string): Flow<boolean> {
  const { gear, name } = exchange.fighter(healer);
  const bonuses: Modifier[] = [];
  for (const { slug, bonus, spent } of AIDS) {
    const aid = gear.find((item) => item.slug === slug && item.quantity > 0);
    if (!aid) continue;
    bonuses.push({ label: aid.name, value: bonus });
    if (!spent) continue;
    exchange.change({ kind: "item", who: healer, item: aid.id, counter: "quantity", by: -1, paid: true });
    exchange.note(healer, say("Campaign.Note.Spends", { name, item: aid.name, left: aid.quantity - 1 }));
  }
  const check = { name: "treatment", label: say("Campaign.FirstAid"), actor: healer, ability: "physician", bonuses };
  return (yield* holdContest(exchange, check)).won;
}

/** First aid where harm is a number: success stops bleeding, and restores `points` once until the next hurt. */
export function* giveFirstAid(exchange: Exchange, healer: string, patient: string, points: number): Flow {
  const fighter = exchange.fighter(patient);
  const { value, max } = exchange.ruleset.health(fighter);
  const mends = (value < max || isOut(fighter)) && !tallyOf(fighter, TREATED);
  if (has(fighter, "dead") || !(mends || has(fighter, "bleeding")))
    return exchange.note(patient, say("Campaign.Note.NothingToTreat", { name: fighter.name }));
  if (!(yield* rollFirstAid(exchange, healer))) return;
  yield* exchange.ruleset.heal(exchange, patient, mends ? points : 0) ?? [];
  exchange.relieve(patient, "bleeding");
  exchange.tally(patient, TREATED, 1, 1);
}

/** Fresh harm lets `giveFirstAid` help again. */
export function allowFirstAid(exchange: Exchange, who: string): void {
  exchange.setTally(who, TREATED, 0);
}

/** The changes that set a tally of harm by hand. More than before is as fresh as any other harm. */
export function harmSetTo(fighter: Fighter, key: string, value: number): Change[] {
  const change = tallyTo(fighter, key, value);
  return change.by > 0 && tallyOf(fighter, TREATED) ? [change, tallyTo(fighter, TREATED, 0)] : [change];
}
