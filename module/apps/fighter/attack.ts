import { followToCard } from "../../chat/controls.ts";
import type { UseOptions } from "../../referee/cards/requests.ts";
import { fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { fighterActorOf } from "../../referee/world/targets.ts";
import { actionOf } from "../../rules/engine/known-actions.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import type { Commands } from "../parts/commands.ts";
import { askAim } from "./aiming.ts";
import type { StrikeOrAction } from "./context.ts";
import { askOptions } from "./options.ts";

/** Says at once that the sword is sheathed, so that the user does not pick a defender first. */
function refuseIfUnusable(actor: FighterActor, { weapon, mode, action }: StrikeOrAction): void {
  const entry =
    action === undefined
      ? actor.items.get(weapon ?? "")?.strikeModes.find(({ id }) => id === mode)
      : actor.combatActions.find(({ slug }) => slug === action);
  if (!entry?.usable) throw new Refusal(entry?.reason ?? say("Obstacle.NotCarried"));
}

function use(
  actor: FighterActor,
  { weapon, action, ...options }: StrikeOrAction & UseOptions,
): Promise<ChatMessage | undefined> {
  if (action !== undefined) return actor.useAction(action, { ...options, weapon });
  const item = actor.items.get(weapon ?? "");
  if (!item) throw new Refusal(say("Obstacle.NotCarried"));
  return item.use(options);
}

/** What a strike or action button does. It asks only whom it is meant for, or with `withOptions` for the details. */
export async function attack(actor: FighterActor, move: StrikeOrAction, withOptions = false): Promise<void> {
  const action = move.action === undefined ? undefined : actionOf(currentRuleset(), fighterOf(actor), move.action);
  // A GM is asked afterwards whether to overrule what an action requires.
  if (!withOptions && !(action && game.user.isGM)) refuseIfUnusable(actor, move);
  const aim = await askAim(actor, move, action);
  if (!aim) return;
  const options = withOptions ? await askOptions(actor, fighterActorOf(aim.target ?? null), move) : {};
  if (!options) return;
  const message = await use(actor, { ...move, ...options, ...aim });
  if (message?.id) followToCard(message.id);
}

export const ATTACK_COMMANDS: Commands<FighterActor> = {
  strike: (actor, { data, shift }) => attack(actor, { weapon: data.weapon, mode: data.mode }, shift),
  useAction: (actor, { data, shift }) => attack(actor, { action: data.slug }, shift),
};
