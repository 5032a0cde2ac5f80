import { depthAfter } from "../../engine/declaration.ts";
import { NOBODY } from "../../engine/exchange.ts";
import { choose, type Flow } from "../../engine/needs.ts";
import { offer } from "../../engine/offers.ts";
import type { Strike } from "../../engine/strike.ts";
import { bestModeFor, modeAgainst, threatOf } from "../../engine/weapon-modes.ts";
import { isOut, tallyOf, type Fighter } from "../../model/fighter.ts";
import type { Effect } from "../../model/state.ts";
import { declareTally } from "../../model/tallies.ts";
import { keyFor } from "../../model/terms.ts";
import type { WeaponMode } from "../../model/weapon.ts";
import { isInReach } from "../../space/battlefield.ts";
import type { Spending } from "./attack.ts";
import { ID, phrase } from "./stats.ts";

const EXTRA_ATTACK = declareTally("extraAttack", "round");
const KINDS = ["impact", "precision", "action", "setup"] as const;

export const UNSPENT: Spending = { impact: 0, precision: 0, action: 0, setup: 0 };

/** Earned by a side that succeeded and leads by two levels or more. */
export function advantagesFor(level: number, otherLevel: number): number {
  return level > 0 ? Math.max(0, level - otherLevel - 1) : 0;
}

/** Impact and precision are open only to a fighter whose blow lands. */
export function* chooseSpending(strike: Strike, who: string, count: number, lands: boolean): Flow<Spending> {
  const fighter = strike.exchange.fighter(who);
  strike.exchange.note(who, phrase("Note.advantages", { name: fighter.name, count }), "good");
  const spent = { ...UNSPENT };
  for (let index = 0; index < count; index += 1) {
    const open = KINDS.filter((kind) => {
      if (kind === "impact" || kind === "precision") return lands;
      if (strike.targetId === NOBODY) return false;
      if (kind === "setup") return true;
      const foe = who === strike.declaration.actor ? strike.target : strike.attacker;
      return spent.action + tallyOf(fighter, EXTRA_ATTACK) === 0 && extraMode(strike, fighter, foe) !== undefined;
    });
    const chosen = yield* choose({
      kind: "choice",
      name: strike.rollName(index ? `advantage-${index + 1}` : "advantage"),
      who,
      prompt: phrase("Prompt.advantage"),
      options: [...open, "none"].map((id) => ({ id, label: phrase(`Advantage.${id}`) })),
      proposal: lands ? "impact" : "setup",
      revisable: true,
    });
    const kind = open.find((each) => each === chosen);
    if (kind) spent[kind] += 1;
  }
  return spent;
}

function setUp({ exchange }: Strike, who: string, foe: string, by: number): void {
  const steps = (["attack", "attacked", "contest", "contested"] as const).map((at) => ({ at, do: "advantage", by }));
  const label = phrase("Setup");
  const value: Effect = { label, source: "", steps, against: foe, once: true, until: "fight", count: 1, ruleset: ID };
  exchange.change({ kind: "effects", who, key: `setup:${keyFor(foe)}`, value });
  const told = { name: exchange.fighter(who).name, foe: exchange.fighter(foe).name, bonus: by * 10 };
  exchange.note(who, phrase("Note.setup", told), "good");
}

/** A shooter shoots again. Anyone else strikes a blow if they can reach, and otherwise shoots if they can. */
function extraMode(
  { exchange, declaration, isMissile }: Strike,
  fighter: Fighter,
  foe: Fighter,
): WeaponMode | undefined {
  const shot = bestModeFor(exchange, fighter, ["missile"]);
  if (isMissile && shot && fighter.id === declaration.actor) return shot;
  const isFarOff = isMissile && !isInReach(exchange, fighter, foe, threatOf(exchange, fighter));
  return isFarOff ? shot : (modeAgainst(exchange, fighter, foe) ?? shot);
}

function offerAttack(strike: Strike, who: string, foe: string): void {
  const { exchange, declaration } = strike;
  const weaponMode = extraMode(strike, exchange.fighter(who), exchange.fighter(foe));
  if (!weaponMode) return;
  const offers = exchange.offers.length;
  const depth = depthAfter(declaration);
  offer(exchange, phrase("ExtraAttack"), "free", {
    actor: who,
    target: foe,
    weapon: weaponMode.weapon,
    mode: weaponMode.modeId,
    trigger: "afterAttack",
    depth,
  });
  if (exchange.round > 0 && exchange.offers.length > offers) exchange.tally(who, EXTRA_ATTACK, 1);
}

/** The advantages that bear on what comes after the strike. */
export function followThrough(strike: Strike, who: string, foe: string, { action, setup }: Spending): void {
  if (setup && !isOut(strike.exchange.fighter(foe))) setUp(strike, who, foe, setup);
  if (action) offerAttack(strike, who, foe);
}
