/** Finds out from the user whom a strike or an action is meant for: one target, several, or an area. */
import { placeArea } from "../../canvas/placing.ts";
import { MapShapes } from "../../canvas/shapes.ts";
import { maySeeOdds, oddsCacheOf } from "../../chat/odds/badges.ts";
import { oddsWord, percent } from "../../chat/odds/chart.ts";
import type { UseOptions } from "../../referee/cards/requests.ts";
import { actorOf, fighterOf, tokenOf, type FighterActor } from "../../referee/world/scene.ts";
import { inScene, userTargetsOf } from "../../referee/world/targets.ts";
import { strikeQuestion } from "../../rules/analysis/odds.ts";
import { fighterIn } from "../../rules/engine/exchange.ts";
import { declare } from "../../rules/engine/menu.ts";
import { meansOf, rowOf, scopeOf, situationInArea } from "../../rules/engine/targets.ts";
import type { Action } from "../../rules/model/action.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { isAimed, type Scope } from "../../rules/model/scope.ts";
import type { Point } from "../../rules/space/grid.ts";
import { ask } from "../parts/ask.ts";
import { checksField } from "../parts/fields.ts";
import { sheetWord } from "../parts/words.ts";
import { othersInSight, type StrikeOrAction } from "./context.ts";
import { candidates, pickDefender } from "./defender.ts";

type Aim = Pick<UseOptions, "target" | "targets" | "at">;

/** Resolves to undefined if the user cancels. */
async function pickSeveral(actor: FighterActor, { area, targets: most }: Scope): Promise<Aim | undefined> {
  const ticked = userTargetsOf(actor).map(({ uuid }) => uuid);
  const answers = await ask({
    title: sheetWord("Defender.SeveralTitle"),
    text: area ? sheetWord("Defender.InArea") : sheetWord("Defender.UpTo", { most }),
    fields: [checksField("targets", sheetWord("Defender.SeveralLabel"), ticked, candidates(actor))],
    ok: sheetWord("Defender.Ok"),
  });
  return answers ? { targets: (answers.targets as string[]).map(actorOf) } : undefined;
}

async function placeOnMap(actor: FighterActor, move: StrikeOrAction, map: Scene): Promise<Aim | undefined> {
  const { scene: whole, fighter } = inScene(actor);
  const seen = [fighter.id, ...othersInSight(actor).map(({ id }) => id)];
  const scene = { ...whole, fighters: whole.fighters.filter(({ id }) => seen.includes(id)) };
  const declaration = declare(scene, fighter, { ...move, actor: fighter.id, target: null, targets: [] });
  const cache = oddsCacheOf(scene);
  const noteOn = ({ id }: Fighter, at: Point): string => {
    if (!declaration.weapon || !maySeeOdds([fighter.id, id])) return "";
    const row = rowOf({ ...declaration, at }, id);
    // The odds are worked on a little at each move of the pointer, and are shown once they are known.
    const key = JSON.stringify([
      move,
      id,
      situationInArea(scene, fighter, fighterIn(scene, id), meansOf(scene, fighter, row), at),
    ]);
    const odds = cache.known(key) ?? cache.workOn(key, () => strikeQuestion(scene, row));
    return odds ? oddsWord("Hit", { chance: percent(odds.hit) }) : "";
  };
  const at = await placeArea({ scene, actor: fighter, means: meansOf(scene, fighter, declaration), noteOn });
  return at ? { at: new MapShapes(map).pixel(at) } : undefined;
}

/** Tokens that the user has targeted are the answer where they can be. Resolves to undefined if the user cancels. */
export async function askAim(actor: FighterActor, move: StrikeOrAction, action?: Action): Promise<Aim | undefined> {
  const weapon = fighterOf(actor).weapons.find(({ id }) => id === move.weapon);
  const scope = scopeOf({ action, weapon, mode: weapon?.modes[move.mode ?? ""] });
  const targeted = userTargetsOf(actor);
  const map = tokenOf(actor)?.parent;
  if (scope.area && targeted.length > 1) return { targets: targeted };
  if (scope.area && map && !isAimed(scope)) return { target: null };
  if (scope.area) return map && map === canvas?.scene ? placeOnMap(actor, move, map) : pickSeveral(actor, scope);
  if (action?.target === "none") return { target: null };
  if (scope.targets > 1)
    return targeted.length > 0 && targeted.length <= scope.targets ? { targets: targeted } : pickSeveral(actor, scope);
  const target = targeted.length === 1 ? targeted[0] : await pickDefender(actor, action, targeted);
  return target === undefined ? undefined : { target };
}
