/** The part of the options dialog that shows what the map says of a strike, and lets the user say otherwise. */
import { localize } from "../../platform/text.ts";
import { actorOf } from "../../referee/world/scene.ts";
import { coverLabel } from "../../rules/engine/circumstances.ts";
import type { Scene } from "../../rules/engine/exchange.ts";
import { situationOf, SURPRISES, type Situation } from "../../rules/engine/situation.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { ARCS } from "../../rules/space/grid.ts";
import { COVERS, VIEWS } from "../../rules/space/terrain.ts";
import type { Answers } from "../parts/ask.ts";
import { numberField, selectField, termOptions, type Field, type Option } from "../parts/fields.ts";
import { sheetWord } from "../parts/words.ts";
import { isOutOfSight } from "./context.ts";

const STATED = ["distance", "attackerArc", "cover", "view", "viewBack", "warded", "surprise", "close"] as const;

/** It starts blank, and so states nothing. The blank choice tells what was measured, if the user may know. */
function overrule(key: (typeof STATED)[number], measured: string | undefined, options: readonly Option[]): Field {
  const label = measured ? sheetWord("Derived", { value: measured }) : sheetWord("Options.Automatic");
  const more = { optional: true, wide: key === "cover" };
  return selectField(key, sheetWord(`Options.${key}`), "", [{ value: "", label }, ...options], more);
}

export function situationFields(scene: Scene, fighter: Fighter, target: Fighter | null): Field[] {
  const isKnown = target !== null && !isOutOfSight(actorOf(target.id));
  const measured = isKnown ? situationOf(scene, fighter, target) : undefined;
  const choice = (key: (typeof STATED)[number], options: readonly Option[]): Field =>
    overrule(key, options.find(({ value }) => value === String(measured?.[key]))?.label, options);
  const yesOrNo = [
    { value: "true", label: sheetWord("Options.Yes") },
    { value: "false", label: sheetWord("Options.No") },
  ];
  const feet = measured?.distance ?? null;
  const placeholder = feet === null ? "" : sheetWord("Derived", { value: Math.round(feet) });
  return [
    scene.ruleset.strikesPassWalls
      ? choice("warded", yesOrNo)
      : overrule("cover", measured && localize(coverLabel(measured)), termOptions("Cover", COVERS)),
    numberField("distance", sheetWord("Options.distance"), "", { optional: true, step: "any", placeholder }),
    choice("attackerArc", termOptions("Arc", ARCS)),
    choice("view", termOptions("View", VIEWS)),
    choice("viewBack", termOptions("View", VIEWS)),
    choice("surprise", termOptions("Surprise", SURPRISES)),
    choice("close", yesOrNo),
  ];
}

/** Only what the user has filled in, so that the rest is still measured when the blow falls. */
export function statedSituation(answers: Answers): Partial<Situation> | undefined {
  const stated = STATED.flatMap((key) => {
    const answer = answers[key] ?? null;
    return answer === null ? [] : [[key, key === "warded" || key === "close" ? answer === "true" : answer] as const];
  });
  return stated.length > 0 ? Object.fromEntries(stated) : undefined;
}
