/** The foes' plan as the panel lists it and the map draws it. */

import type { Badge, FoeSketch } from "../../canvas/foe-plan.ts";
import { percent } from "../../chat/odds/chart.ts";
import { localize, wordsUnder } from "../../platform/text.ts";
import { titleOf } from "../../referee/cards/opening.ts";
import { takingPartIn } from "../../referee/fights/foe-orders.ts";
import { actorOf, fighterOf, sceneAround, tokenOf } from "../../referee/world/scene.ts";
import { attacksOn, meansOf } from "../../rules/analysis/foe-orders.ts";
import type { ForeseenMove } from "../../rules/analysis/foe-plan.ts";
import { targetsOf, type Declaration } from "../../rules/engine/declaration.ts";
import { fighterIn, type Scene } from "../../rules/engine/exchange.ts";
import { spacesToWalk } from "../../rules/engine/movement.ts";
import { total } from "../../rules/engine/needs.ts";
import { footprintFor, meansOf as meansIn } from "../../rules/engine/targets.ts";
import { possessionOf } from "../../rules/model/change.ts";
import { areFoes, type Fighter, type Position } from "../../rules/model/fighter.ts";
import { say } from "../../rules/model/text.ts";
import type { Point } from "../../rules/space/grid.ts";
import { listed } from "../parts/words.ts";
import type { FoePreview, Preview } from "./preview.ts";

const planWord = wordsUnder("Foes.Plan");

function feetOf({ scene, planned: { move } }: ForeseenMove): number {
  return move.kind === "walk"
    ? Math.round(spacesToWalk(scene, fighterIn(scene, move.fighter), move.path) * scene.grid.space)
    : 0;
}

function deedOf(scene: Scene, declaration: Declaration): string {
  const { weapon, mode = "", action } = declaration;
  const title = titleOf(scene, declaration);
  const modeName = action === undefined ? weapon?.modes[mode]?.name : weapon?.name;
  return localize(modeName && modeName !== title ? say("Card.Means", { weapon: title, mode: modeName }) : title);
}

/** Where a move has several targets, from the least chance to the greatest. */
function chanceOf({ chances }: Preview, { planned }: ForeseenMove): string {
  const all = [...(chances.get(planned)?.values() ?? [])];
  if (all.length === 0) return "";
  const [least, most] = [percent(Math.min(...all)), percent(Math.max(...all))];
  return least === most ? least : planWord("Range", { least, most });
}

function describe(foreseen: ForeseenMove): string {
  const { scene, planned } = foreseen;
  const { move } = planned;
  if (move.kind === "walk") return planWord("Walk", { feet: feetOf(foreseen) });
  if ("weapon" in move)
    return planWord(move.kind, { item: possessionOf(fighterIn(scene, move.fighter), move.weapon)?.name ?? "" });
  if (move.kind !== "perform") return "";
  const [deed, target] = [deedOf(scene, move.declaration), namesOf(victimsIn(foreseen))];
  return target ? planWord("On", { deed, target }) : deed;
}

function victimsIn({ scene, planned: { move } }: ForeseenMove): Fighter[] {
  const targets = move.kind === "perform" ? targetsOf(move.declaration) : [];
  return targets.filter((id) => id !== move.fighter).map((id) => fighterIn(scene, id));
}

function namesOf(fighters: readonly Fighter[]): string {
  return listed(fighters.map(({ name }) => name));
}

/** For each of a foe's turns, the move that says most of it: its first strike, or its first deed, or its last walk. */
function chiefMoves({ moves }: FoePreview): ForeseenMove[] {
  return Array.from(Map.groupBy(moves, ({ planned }) => planned.turn).values()).flatMap(
    (turn) =>
      turn.find(({ planned: { move } }) => move.kind === "perform" && move.declaration.weapon) ??
      turn.find(({ planned: { move } }) => move.kind === "perform") ??
      turn.findLast(({ planned: { move } }) => move.kind === "walk") ??
      turn.slice(0, 1),
  );
}

function whyOf({ fight }: Preview, foe: FoePreview): string {
  const { fighter, order } = foe;
  if (order.leftToGM) return localize(say("Foes.Why.Left"));
  if (!takingPartIn(fight).includes(fighter)) return localize(say("Foes.Why.Hidden"));
  if (order.noWalk && order.noAction) return localize(say("Foes.Why.Dropped"));
  return localize(chiefMoves(foe)[0]?.planned.why ?? say("Foes.Why.Unable"));
}

/** Its own choice comes first, and has a blank value. */
function choices(options: readonly { value: string; label: string }[], chosen: string | undefined): object[] {
  return [{ value: "", label: planWord("Own") }, ...options].map((each) => ({
    ...each,
    chosen: each.value === (chosen ?? ""),
  }));
}

function editorOf(preview: Preview, foe: FoePreview): object {
  const { fighter: id, order, moves } = foe;
  const strike = moves.find((move) => victimsIn(move).length > 0);
  const takingPart = takingPartIn(preview.fight);
  const scene = strike?.scene ?? sceneAround([id, ...takingPart]);
  const fighter = fighterIn(scene, id);
  const targets = scene.fighters.filter((other) => areFoes(fighter, other) && takingPart.includes(other.id));
  const victims = targets.filter((other) => strike && victimsIn(strike).includes(other));
  const usable = attacksOn(scene, fighter, victims).map(
    (each) => [JSON.stringify(meansOf(each)), deedOf(scene, each)] as const,
  );
  const attacks = Array.from(new Map(usable), ([value, label]) => ({ value, label }));
  return {
    steps: moves.map((move) => ({ text: describe(move), chance: chanceOf(preview, move) })).filter(({ text }) => text),
    targets: choices(
      targets.map(({ id: value, name: label }) => ({ value, label })),
      order.target,
    ),
    attacks: attacks.length > 0 && choices(attacks, JSON.stringify(order.means)),
    walks: !order.noWalk,
    acts: !order.noAction,
    leftToGM: order.leftToGM,
  };
}

export function planRows(preview: Preview): object[] {
  return (preview.foes ?? []).flatMap((foe) => {
    const actor = actorOf(foe.fighter);
    if (!actor) return [];
    const [chief, ...later] = chiefMoves(foe);
    const move = chief?.planned.move;
    const feet = total(foe.moves.map(feetOf));
    return {
      uuid: foe.fighter,
      name: fighterOf(actor).name,
      img: (tokenOf(actor) ?? actor.prototypeToken).texture.src,
      walk: feet > 0 && planWord("Feet", { feet }),
      target: chief && namesOf(victimsIn(chief)),
      deed: chief && move?.kind === "perform" && deedOf(chief.scene, move.declaration),
      chance: chief && move?.kind === "perform" && chanceOf(preview, chief),
      why: whyOf(preview, foe),
      later: later
        .map((each) => ({ text: describe(each), chance: chanceOf(preview, each) }))
        .filter(({ text }) => text),
      changed: Object.values(foe.order).some(Boolean),
      editor: preview.opened === foe.fighter && editorOf(preview, foe),
    };
  });
}

function placeOf({ scene, planned: { move } }: ForeseenMove): Position | null {
  return fighterIn(scene, move.fighter).position;
}

function areaOf({ scene, planned: { move } }: ForeseenMove): readonly Point[] | undefined {
  if (move.kind !== "perform") return undefined;
  const fighter = fighterIn(scene, move.fighter);
  return footprintFor(scene, fighter, meansIn(scene, fighter, move.declaration), move.declaration.at)?.polygon;
}

/** A chance stands on the foe, unless each of several targets has one of their own. */
function badgesOf({ chances }: Preview, chief: ForeseenMove): Badge[] {
  const [from, victims] = [placeOf(chief), victimsIn(chief)];
  return victims.flatMap(({ id, position }) => {
    const chance = chances.get(chief.planned)?.get(id);
    if (!from || !position || chance === undefined) return [];
    const [place, facing] = victims.length > 1 ? [position, from] : [from, position];
    return { place, facing, text: percent(chance) };
  });
}

/** What the map draws of each foe that has a place on it. */
export function planSketches(preview: Preview): FoeSketch[] {
  return (preview.foes ?? []).flatMap((foe) => {
    const actor = actorOf(foe.fighter);
    const token = actor && tokenOf(actor);
    // A charge or the like carries its maker on between one move and the next.
    const way = foe.moves.flatMap((each) =>
      each.planned.move.kind === "walk" ? each.planned.move.path : (placeOf(each) ?? []),
    );
    if (!token || way.length === 0) return [];
    const blows = foe.moves.flatMap((move) => {
      const [from, inArea] = [placeOf(move), areaOf(move) !== undefined];
      return victimsIn(move).flatMap(({ position: to }) => (from && to ? { from, to, inArea } : []));
    });
    const areas = foe.moves.map(areaOf).filter((area) => area !== undefined);
    const badges = chiefMoves(foe).flatMap((chief) => badgesOf(preview, chief));
    return { fighter: foe.fighter, token, way, blows, areas, badges, why: whyOf(preview, foe) };
  });
}
