import { followToCard } from "../../chat/controls.ts";
import { declareIntent } from "../../referee/cards/requests.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import { actionOf } from "../../rules/engine/known-actions.ts";
import { actionMenu, strikeMenu } from "../../rules/engine/menu.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import type { Commands } from "../parts/commands.ts";
import { standingOf, targetOf, type Move, type Standing } from "./standing.ts";

/** Nobody should pick a defender only to hear that the sword is in its sheath. */
function refuseIfBlocked({ scene, fighter, target }: Standing, move: Move): void {
  const choice =
    move.action === undefined
      ? strikeMenu(scene, fighter).find(({ weapon, modeId }) => weapon.id === move.weapon && modeId === move.mode)
      : actionMenu(scene, fighter, target?.id ?? null).find(({ action }) => action.slug === move.action);
  const reason = choice ? choice.blocked : say("Obstacle.NotCarried");
  if (reason) throw new Refusal(reason);
}

/** Uses a strike mode or an action on the targeted token. It asks only for a missing target, or for options. */
export async function attack(actor: FighterActor, move: Move, withOptions = false): Promise<void> {
  const standing = standingOf(actor);
  const action =
    move.action === undefined ? undefined : actionOf(standing.scene.ruleset, standing.fighter, move.action);
  // A GM is asked afterwards whether to overrule what an action requires.
  if (!withOptions && !(action && game.user.isGM)) refuseIfBlocked(standing, move);
  const needsTarget = action?.target !== "none";
  let target = needsTarget ? targetOf(actor) : null;
  if (needsTarget && !target) {
    const picked = await (await import("./defender.ts")).pickDefender(standing, action);
    if (picked === undefined) return;
    target = picked;
  }
  const options = withOptions ? await (await import("./options.ts")).askOptions(standingOf(actor, target), move) : {};
  if (!options) return;
  const card = await declareIntent({ actor: actor.uuid, target: target?.uuid ?? null, ...move, ...options });
  if (card) followToCard(card);
}

export const ATTACK_COMMANDS: Commands<FighterActor> = {
  strike: (actor, { data, shift }) => attack(actor, { weapon: data.weapon, mode: data.mode }, shift),
  useAction: (actor, { data, shift }) => attack(actor, { action: data.slug }, shift),
};
