import { depthAfter } from "../../engine/declaration.ts";
import { drop } from "../../engine/handling.ts";
import { partsHolding } from "../../engine/hands.ts";
import { choose, type Flow } from "../../engine/needs.ts";
import { offer } from "../../engine/offers.ts";
import type { Strike } from "../../engine/strike.ts";
import { bestModeFor } from "../../engine/weapon-modes.ts";
import type { Fighter } from "../../model/fighter.ts";
import { engagedFoes } from "../../space/battlefield.ts";
import { ACTION_AP, loseAp } from "./round.ts";
import { phrase } from "./stats.ts";

/** Made out of the fighter's own turn. */
export function isReaction({ declaration: { cost, trigger } }: Strike): boolean {
  return cost === "reaction" || (trigger !== undefined && trigger !== "afterAttack");
}

/** With no map, the target of a melee attack is taken to be adjacent. */
function adjacentFoes(strike: Strike): Fighter[] {
  const { attacker, target, exchange } = strike;
  if (attacker.position && target.position) return engagedFoes(exchange, attacker);
  return engagedFoes(exchange, attacker).concat(strike.isMissile ? [] : [target]);
}

export function offerExploits(strike: Strike): void {
  const { exchange, attacker, declaration } = strike;
  exchange.note(attacker.id, phrase("Note.exposed", { name: attacker.name }), "bad");
  for (const foe of adjacentFoes(strike)) {
    const weaponMode = bestModeFor(exchange, foe, []);
    if (!weaponMode) continue;
    const depth = depthAfter(declaration);
    offer(exchange, phrase("Exploit"), "reaction", {
      actor: foe.id,
      target: attacker.id,
      weapon: weaponMode.weapon,
      mode: weaponMode.modeId,
      trigger: "afterAttacked",
      depth,
    });
  }
}

/** Nothing more befalls the weapon unless the GM says so. */
export function* askMishap(strike: Strike): Flow {
  const { exchange, attacker, weapon } = strike;
  const who = attacker.id;
  if (partsHolding(attacker, weapon.id).length === 0) return;
  const mishaps = ["none", "dropped", strike.isMissile ? "jammed" : "stuck"];
  const mishap = yield* choose({
    kind: "choice",
    name: strike.rollName("mishap"),
    who,
    prompt: phrase("Prompt.mishap"),
    options: mishaps.map((id) => ({ id, label: phrase(`Mishap.${id}`) })),
    proposal: "none",
    revisable: true,
    referee: true,
  });
  if (mishap === "none") return;
  if (mishap === "dropped") return drop(exchange, who, weapon);
  exchange.note(who, phrase(`Note.${mishap}`, { name: attacker.name, item: weapon.name }), "bad");
  if (mishap === "stuck") loseAp(exchange, who, ACTION_AP);
  else exchange.change({ kind: "item", who, item: weapon.id, counter: "loading", by: 1 });
}
