import { localize } from "../../platform/text.ts";
import type { UseOptions } from "../../referee/cards/requests.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import { inScene } from "../../referee/world/targets.ts";
import type { Scene } from "../../rules/engine/exchange.ts";
import { actionOf, makesStrike } from "../../rules/engine/known-actions.ts";
import { actionMenu, strikeMenu } from "../../rules/engine/menu.ts";
import { HUMAN } from "../../rules/model/body-plans.ts";
import { bodyName } from "../../rules/model/body.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { matchesTags, type WeaponMode } from "../../rules/model/weapon.ts";
import { ask } from "../parts/ask.ts";
import { checkField, numberField, selectField, textField, type Field } from "../parts/fields.ts";
import { capitalized, sheetWord } from "../parts/words.ts";
import type { StrikeOrAction } from "./context.ts";
import { situationFields, statedSituation } from "./situation.ts";
import { modeName } from "./weapons.ts";

const SIGNED = { min: -100, max: 100, optional: true };

function fullModeName({ weapon, mode }: WeaponMode): string {
  return sheetWord("WeaponMode", { weapon: weapon.name, mode: modeName(mode) });
}

function optionalChoice(path: string, blank: string, options: Field["options"] = []): Field[] {
  const all = [{ value: "", label: sheetWord(`Options.${blank}`) }, ...options];
  return options.length > 0 ? [selectField(path, sheetWord(`Options.${path}`), "", all, { optional: true })] : [];
}

/** What can go with a strike mode: an action, and a kind of ammunition. */
function weaponFields(scene: Scene, fighter: Fighter, target: Fighter | null, { weapon, mode }: WeaponMode): Field[] {
  const actions = actionMenu(scene, fighter, target?.id ?? null)
    .filter(({ ownTurn, blocked }) => ownTurn && (!blocked || game.user.isGM))
    .filter(({ action }) => makesStrike(action) && matchesTags(weapon, mode, action.with))
    .map(({ action }) => ({ value: action.slug, label: action.name }));
  const shots = fighter.projectiles
    .filter(({ projectileType, quantity }) => projectileType === mode.projectile && quantity > 0)
    .map(({ id, name, quantity }) => ({ value: id, label: sheetWord("Counted", { name, count: quantity }) }));
  return [...optionalChoice("action", "Plain", actions), ...optionalChoice("projectile", "First", shots)];
}

/** Asks how a strike or an action is made. Resolves to null if the user cancels. */
export async function askOptions(
  actor: FighterActor,
  opponent: Actor | null,
  move: StrikeOrAction,
): Promise<(StrikeOrAction & UseOptions) | null> {
  const { scene, fighter } = inScene(actor, opponent);
  const target = scene.fighters.find(({ id }) => id === opponent?.uuid) ?? null;
  const modes = strikeMenu(scene, fighter);
  const weaponMode = modes.find(({ weapon, modeId }) => weapon.id === move.weapon && modeId === move.mode);
  const action = move.action === undefined ? undefined : actionOf(scene.ruleset, fighter, move.action);
  const strikes = !action || makesStrike(action);
  const fitting =
    action && strikes ? modes.filter((each) => !each.blocked && matchesTags(each.weapon, each.mode, action.with)) : [];
  const zones = (target?.body ?? HUMAN).zones.map((zone) => ({
    value: zone.id,
    label: capitalized(localize(bodyName(zone))),
  }));
  const name = action?.name ?? (weaponMode ? fullModeName(weaponMode) : "");

  const answers = await ask({
    title: target ? sheetWord("Options.Against", { name, target: target.name }) : name,
    fields: [
      ...(weaponMode ? weaponFields(scene, fighter, target, weaponMode) : []),
      ...optionalChoice(
        "arm",
        "Best",
        fitting.map((each, index) => ({ value: String(index), label: fullModeName(each) })),
      ),
      ...optionalChoice("aim", "Anywhere", strikes ? zones : []),
      numberField("modifier", sheetWord("Options.modifier"), "", { ...SIGNED, placeholder: 0 }),
      textField("reason", sheetWord("Options.reason"), "", { optional: true }),
      numberField("advantage", sheetWord("Options.advantage"), "", { min: -5, max: 5, optional: true, placeholder: 0 }),
      ...(strikes ? situationFields(scene, fighter, target) : []),
      ...(game.user.isGM ? [checkField("override", sheetWord("Options.override"), false, { wide: true })] : []),
    ],
    ok: sheetWord(strikes ? "Options.Strike" : "Use"),
  });
  if (!answers) return null;

  const text = (key: string): string | undefined => (typeof answers[key] === "string" ? answers[key] : undefined);
  const chosen = fitting[Number(text("arm"))];
  const modifier = { label: text("reason") ?? "", value: Number(answers.modifier) };
  return {
    ...(chosen && { weapon: chosen.weapon.id, mode: chosen.modeId }),
    action: text("action") ?? move.action,
    projectile: text("projectile"),
    aim: text("aim"),
    advantage: Number(answers.advantage) || undefined,
    modifiers: modifier.value ? [modifier] : undefined,
    situation: statedSituation(answers),
    override: answers.override === true || undefined,
  };
}
