/** The foes' plan as the panel lists it and the map draws it. */

import type { FoeSketch } from "../../canvas/foe-plan.ts";
import { percent } from "../../chat/odds/chart.ts";
import { localize, wordsUnder } from "../../platform/text.ts";
import { titleOf } from "../../referee/cards/opening.ts";
import { takingPartIn } from "../../referee/fights/foe-orders.ts";
import { actorOf, fighterOf, sceneAround, tokenOf } from "../../referee/world/scene.ts";
import { attacksOn, meansOf } from "../../rules/analysis/foe-orders.ts";
import type { ForeseenMove } from "../../rules/analysis/foe-plan.ts";
import type { Declaration } from "../../rules/engine/declaration.ts";
import { fighterIn, type Scene } from "../../rules/engine/exchange.ts";
import { spacesToWalk } from "../../rules/engine/movement.ts";
import { total } from "../../rules/engine/needs.ts";
import { possessionOf } from "../../rules/model/change.ts";
import { areFoes, type Position } from "../../rules/model/fighter.ts";
import { say } from "../../rules/model/text.ts";
import type { FoePreview, Preview } from "./preview.ts";

const planWord = wordsUnder("Foes.Plan");

function nameIn({ fighters }: Scene, who: string | null | undefined): string {
  return fighters.find(({ id }) => id === who)?.name ?? "";
}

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

function chanceOf({ chances }: Preview, { planned }: ForeseenMove): string {
  const chance = chances.get(planned) ?? planned.chance;
  return chance === undefined ? "" : percent(chance);
}

function describe(foreseen: ForeseenMove): string {
  const { scene, planned } = foreseen;
  const { move } = planned;
  if (move.kind === "walk") return planWord("Walk", { feet: feetOf(foreseen) });
  if ("weapon" in move)
    return planWord(move.kind, { item: possessionOf(fighterIn(scene, move.fighter), move.weapon)?.name ?? "" });
  if (move.kind !== "perform") return "";
  const [deed, target] = [deedOf(scene, move.declaration), nameIn(scene, targetOf(foreseen))];
  return target ? planWord("On", { deed, target }) : deed;
}

function targetOf({ planned: { move } }: ForeseenMove): string | null {
  return move.kind === "perform" && move.declaration.target !== move.fighter ? move.declaration.target : null;
}

/** The move that says most of a plan: its first strike, or else its first deed, or else its last walk. */
function chiefMove({ moves }: FoePreview): ForeseenMove | undefined {
  return (
    moves.find(({ planned: { move } }) => move.kind === "perform" && move.declaration.weapon) ??
    moves.find(({ planned: { move } }) => move.kind === "perform") ??
    moves.findLast(({ planned: { move } }) => move.kind === "walk") ??
    moves[0]
  );
}

function whyOf({ fight }: Preview, foe: FoePreview): string {
  const { fighter, order } = foe;
  if (order.leftToGM) return localize(say("Foes.Why.Left"));
  if (!takingPartIn(fight).includes(fighter)) return localize(say("Foes.Why.Hidden"));
  if (order.noWalk && order.noAction) return localize(say("Foes.Why.Dropped"));
  return localize(chiefMove(foe)?.planned.why ?? say("Foes.Why.Unable"));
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
  const strike = moves.find((move) => targetOf(move) !== null);
  const takingPart = takingPartIn(preview.fight);
  const scene = strike?.scene ?? sceneAround([id, ...takingPart]);
  const fighter = fighterIn(scene, id);
  const targets = scene.fighters.filter((other) => areFoes(fighter, other) && takingPart.includes(other.id));
  const victims = targets.filter((other) => strike && other.id === targetOf(strike));
  const attacks = attacksOn(scene, fighter, victims).map((each) => ({
    value: JSON.stringify(meansOf(each)),
    label: deedOf(scene, each),
  }));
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
    const chief = chiefMove(foe);
    const move = chief?.planned.move;
    const feet = total(foe.moves.map(feetOf));
    return {
      uuid: foe.fighter,
      name: fighterOf(actor).name,
      img: (tokenOf(actor) ?? actor.prototypeToken).texture.src,
      walk: feet > 0 && planWord("Feet", { feet }),
      target: chief && nameIn(chief.scene, targetOf(chief)),
      deed: chief && move?.kind === "perform" && deedOf(chief.scene, move.declaration),
      chance: chief && move?.kind === "perform" && chanceOf(preview, chief),
      why: whyOf(preview, foe),
      changed: Object.values(foe.order).some(Boolean),
      editor: preview.opened === foe.fighter && editorOf(preview, foe),
    };
  });
}

/** What the map draws of each foe that has a place on it. */
export function planSketches(preview: Preview): FoeSketch[] {
  return (preview.foes ?? []).flatMap((foe) => {
    const [actor, chief] = [actorOf(foe.fighter), chiefMove(foe)];
    const token = actor && tokenOf(actor);
    const placeIn = ({ fighters }: Scene, who: string | null): Position | null =>
      fighters.find(({ id }) => id === who)?.position ?? null;
    // A charge or the like carries its maker on between one move and the next.
    const way = foe.moves.flatMap(({ scene, planned: { move } }) =>
      move.kind === "walk" ? move.path : (placeIn(scene, foe.fighter) ?? []),
    );
    if (!token || !chief || way.length === 0) return [];
    const blows = foe.moves.flatMap((move) => {
      const [from, to] = [placeIn(move.scene, foe.fighter), placeIn(move.scene, targetOf(move))];
      return from && to ? { from, to } : [];
    });
    const chance = chief.planned.move.kind === "perform" ? chanceOf(preview, chief) : "";
    return { fighter: foe.fighter, token, way, blows, chance, why: whyOf(preview, foe) };
  });
}
