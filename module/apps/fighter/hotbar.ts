import { isRepeat, oneAtATime } from "../../platform/input.ts";
import { notifyRefusal, unisolated } from "../../platform/text.ts";
import { actorOf, fighterOf, isFighter, type FighterActor } from "../../referee/world/scene.ts";
import { actionName } from "../../rules/engine/known-actions.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import type { Weapon } from "../../rules/model/weapon.ts";
import { sheetWord } from "../parts/words.ts";
import { shippedAction } from "./actions.ts";
import { attack } from "./attack.ts";
import type { StrikeOrAction } from "./context.ts";

/** A move as a macro keeps it. On another actor, the weapon is found by `name`. */
export interface Shortcut extends StrikeOrAction {
  readonly actor: string;
  readonly name?: string;
}

async function describe(actor: FighterActor, shortcut: Shortcut): Promise<{ label: string; item: Item | null }> {
  const mode = actor.items.get(shortcut.weapon ?? "")?.strikeModes.find(({ id }) => id === shortcut.mode);
  if (mode) return { label: sheetWord("WeaponMode", { weapon: mode.item.name, mode: mode.name }), item: mode.item };
  const action = actor.combatActions.find(({ slug }) => slug === shortcut.action);
  const label = action?.name ?? actionName(shortcut.action ?? "");
  return { label, item: action?.item ?? (await shippedAction(label)) };
}

async function putOnHotbar(shortcut: Shortcut, slot: number): Promise<void> {
  const actor = actorOf(shortcut.actor);
  if (!actor) throw new Refusal(say("Sheet.Hotbar.NoActor"));
  const { label, item } = await describe(actor, shortcut);
  // As JSON, whatever a weapon is called stays a string.
  const command = `await game.strikeworks.useMove(${JSON.stringify({ ...shortcut, name: item?.name })});`;
  const macro =
    game.macros.find((each) => each.isOwner && each.command === command) ??
    (await Macro.create({ name: unisolated(label), type: "script", img: item?.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro as Macro.Stored, slot);
}

/** Its own actor's very weapon, or on another actor the one of that name, best of all in hand. */
function weaponFor(fighter: Fighter, { actor, weapon: id, mode, name = "" }: Shortcut): Weapon {
  const held = Object.values(fighter.state.hands);
  const alike = fighter.id === actor ? [] : fighter.weapons.filter((each) => each.name === name);
  const weapon =
    fighter.weapons.find((each) => each.id === id) ?? alike.find((each) => held.includes(each.id)) ?? alike[0];
  const data = { name: fighter.name, item: name };
  if (!weapon)
    throw new Refusal(fighter.id === actor ? say("Sheet.Hotbar.Gone", data) : say("Sheet.Hotbar.Lacks", data));
  if (mode !== undefined && !weapon.modes[mode]) throw new Refusal(say("Refusal.NoSuchMode", { weapon: weapon.name }));
  return weapon;
}

/** Acts with the selected token, or with none selected, with the actor that the macro was made from. */
async function useShortcut(shortcut: Shortcut, withOptions?: boolean): Promise<void> {
  const { actor: uuid, name, ...move } = shortcut;
  const actor = canvas?.tokens?.controlled.map((token) => token.actor).find(isFighter) ?? actorOf(uuid);
  if (!actor?.isOwner) throw new Refusal(say("Sheet.Hotbar.NoActor"));
  const fighter = fighterOf(actor);
  if (move.weapon !== undefined)
    return attack(actor, { ...move, weapon: weaponFor(fighter, shortcut).id }, withOptions);
  if (name && !actor.combatActions.some(({ slug }) => slug === move.action))
    throw new Refusal(say("Refusal.UnknownAction", { name: fighter.name, action: name }));
  await attack(actor, move, withOptions);
}

/** What a hotbar macro calls. */
export async function useMove(shortcut: Shortcut, { options = false } = {}): Promise<void> {
  // Foundry does not hand a macro the click or key that ran it.
  if (isRepeat(window.event)) return;
  await oneAtATime(JSON.stringify(shortcut), () => useShortcut(shortcut, options)).catch(notifyRefusal);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { shortcut } = data as { shortcut?: Shortcut };
    if (!shortcut) return true;
    putOnHotbar(shortcut, Number(slot)).catch(notifyRefusal);
    return false;
  });
}
