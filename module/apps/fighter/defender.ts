import { actorOf, fighterOf, type FighterActor } from "../../referee/world/scene.ts";
import { inScene } from "../../referee/world/targets.ts";
import { makesStrike } from "../../rules/engine/known-actions.ts";
import type { Action } from "../../rules/model/action.ts";
import { areFoes, isOut, type Fighter } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { distanceBetween } from "../../rules/space/battlefield.ts";
import { ask } from "../parts/ask.ts";
import { selectField, type Option } from "../parts/fields.ts";
import { sheetWord } from "../parts/words.ts";
import { othersInSight } from "./context.ts";

/** Standing foes first, and the nearest of those first. Each goes by the name on their token. */
export function candidates(actor: FighterActor): Option[] {
  const { scene, fighter } = inScene(actor);
  const others = othersInSight(actor);
  const feet = (other: Fighter): number | null => distanceBetween(scene, fighter, other);
  const rank = (other: Fighter): number => 2 * Number(isOut(other)) + Number(!areFoes(fighter, other));
  others.sort((a, b) => rank(a) - rank(b) || (feet(a) ?? 0) - (feet(b) ?? 0) || a.name.localeCompare(b.name));
  return others.map((other) => {
    const distance = feet(other);
    const label =
      distance === null ? other.name : sheetWord("Defender.At", { name: other.name, feet: Math.round(distance) });
    return { value: other.id, label };
  });
}

/** Asks which of those `targeted`, if there are any. Resolves to null for a roll at nobody, and to undefined if cancelled. */
export async function pickDefender(
  actor: FighterActor,
  action?: Action,
  targeted: readonly Actor[] = [],
): Promise<FighterActor | null | undefined> {
  const isOpen = targeted.length === 0;
  const options = candidates(actor).filter(({ value }) => isOpen || targeted.some(({ uuid }) => uuid === value));
  if (isOpen && action?.target === "any") options.push({ value: actor.uuid, label: fighterOf(actor).name });
  if (isOpen && (!action || makesStrike(action))) options.push({ value: "", label: sheetWord("Defender.Nobody") });
  if (!options[0]) throw new Refusal(say("Refusal.NeedsTarget", { action: action?.name ?? "" }));
  const answers = await ask({
    title: sheetWord("Defender.Title"),
    text: isOpen ? sheetWord("Defender.Text") : sheetWord("Defender.Which", { count: targeted.length }),
    fields: [selectField("target", sheetWord("Defender.Label"), options[0].value, options, { wide: true })],
    ok: sheetWord("Defender.Ok"),
  });
  if (!answers) return undefined;
  if (answers.target === "") return null;
  const picked = actorOf(String(answers.target));
  if (!picked) throw new Refusal(say("Refusal.Gone"));
  return picked;
}
