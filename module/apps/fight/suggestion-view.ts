/** A suggested move as the panel words it and the map draws it. */
import type { Drawing } from "../../canvas/drawings.ts";
import { shape } from "../../canvas/overlay.ts";
import type { MapShapes } from "../../canvas/shapes.ts";
import { partOf } from "../../canvas/vantages.ts";
import { computeOdds, oddsCacheOf } from "../../chat/odds/badges.ts";
import { percent } from "../../chat/odds/chart.ts";
import { inBackground } from "../../platform/background.ts";
import { localize, wordsUnder } from "../../platform/text.ts";
import type { CardIntent } from "../../referee/cards/schemas.ts";
import { tokenOf, type FighterActor } from "../../referee/world/scene.ts";
import { guessOf, type Guess } from "../../rules/analysis/guess.ts";
import { strikeQuestion } from "../../rules/analysis/odds.ts";
import { suggesting, type SuggestedMove } from "../../rules/analysis/suggestion.ts";
import { vantageOf } from "../../rules/analysis/vantage.ts";
import type { Declaration } from "../../rules/engine/declaration.ts";
import { fighterIn, type Scene } from "../../rules/engine/exchange.ts";
import { actionOf } from "../../rules/engine/known-actions.ts";
import { spacesToWalk } from "../../rules/engine/movement.ts";
import { bodyName } from "../../rules/model/body.ts";
import { possessionOf } from "../../rules/model/change.ts";
import { areFoes, type Position } from "../../rules/model/fighter.ts";
import { between, lengthBetween } from "../../rules/space/geometry.ts";
import type { Point } from "../../rules/space/grid.ts";
import { isFighting } from "../../rules/tactics/simple.ts";
import { modeName } from "../fighter/weapons.ts";
import { sheetWord } from "../parts/words.ts";

const word = wordsUnder("Map.Suggest");

interface StepView {
  readonly text: string;
  readonly why: string;
  readonly chance: string;
  /** Whether a button can make it now. */
  readonly isReady: boolean;
}

export interface SuggestionView {
  readonly steps: readonly StepView[];
  readonly note: string;
  /** The first move, if it opens a card. */
  readonly intent: CardIntent | null;
  readonly drawing: Drawing;
}

function instructionFor(scene: Scene, { actor, target, weapon, mode = "", action, aim, label }: Declaration): string {
  const foe = scene.fighters.find(({ id }) => id === target && id !== actor);
  const [strikeMode, zone] = [weapon?.modes[mode], foe?.body.zones.find(({ id }) => id === aim)];
  const arm = weapon && strikeMode && sheetWord("WeaponMode", { weapon: weapon.name, mode: modeName(strikeMode) });
  const named =
    action === undefined ? label && localize(label) : actionOf(scene.ruleset, fighterIn(scene, actor), action)?.name;
  const deed = named && arm ? word("With", { action: named, arm }) : (named ?? arm ?? "");
  if (!foe) return deed;
  return zone
    ? word("Aimed", { deed, target: foe.name, zone: bodyName(zone) })
    : word("On", { deed, target: foe.name });
}

function textOf({ scene, move }: SuggestedMove): string {
  const fighter = fighterIn(scene, move.fighter);
  if (move.kind === "walk")
    return word("Walk", { feet: Math.round(spacesToWalk(scene, fighter, move.path) * scene.grid.space) });
  if ("weapon" in move) return word(move.kind, { item: possessionOf(fighter, move.weapon)?.name ?? "" });
  return move.kind === "perform" ? instructionFor(scene, move.declaration) : word("EndTurn");
}

async function chanceOf({ standIns }: Guess, { scene, move }: SuggestedMove, isWanted: () => boolean): Promise<string> {
  if (move.kind !== "perform") return "";
  const { declaration } = move;
  if (!declaration.weapon || standIns.includes(declaration.target ?? "")) return "";
  const key = JSON.stringify(declaration);
  const odds = await computeOdds(oddsCacheOf(scene), key, () => strikeQuestion(scene, declaration), isWanted);
  return odds ? word("Chance", { chance: percent(odds.hit) }) : "";
}

/** The referee reads a weapon's numbers and a piece of gear's steps from the actor. */
function intentOf({
  actor,
  target,
  targets,
  at,
  weapon,
  mode,
  projectile,
  action,
  aim,
  gear,
}: Declaration): CardIntent {
  return {
    actor,
    target,
    targets: targets && [...targets],
    at,
    weapon: weapon?.id,
    mode,
    projectile,
    action,
    aim,
    gear,
  };
}

function ring(shapes: MapShapes, kind: string, place: Position): SVGElement {
  const { x: cx, y: cy } = shapes.pixel(place);
  return shape("circle", { class: `sw-ring ${kind}`, cx, cy, r: shapes.pixel({ x: place.width * 0.48, y: 0 }).x });
}

function drawMove(shapes: MapShapes, { scene, move }: SuggestedMove): SVGElement[] {
  if (move.kind === "perform") {
    const { position } = scene.fighters.find(({ id }) => id === move.declaration.target && id !== move.fighter) ?? {};
    return position ? [ring(shapes, "sw-victim", position)] : [];
  }
  if (move.kind !== "walk") return [];
  const [start, second, beforeEnd, end] = [move.path[0], move.path[1], move.path.at(-2), move.path.at(-1)];
  if (!start || !second || !beforeEnd || !end) return [];
  // The line runs from the token's rim to the ring's.
  const rim = (from: Position, to: Position): Point =>
    between(from, to, Math.min(0.5, (from.width * 0.48) / lengthBetween(from, to)));
  return [shapes.path("", [rim(start, second), ...move.path.slice(1, -1), rim(end, beforeEnd)]), ring(shapes, "", end)];
}

/** Undefined if the actor has left the fight, or once it is no longer wanted. */
export async function suggestionFor(actor: FighterActor, isWanted: () => boolean): Promise<SuggestionView | undefined> {
  const part = partOf(actor);
  if (!part) return undefined;
  const { fight, scene, fighter, onlooker } = part;
  const [guess, vantage] = [guessOf(scene, fighter, onlooker), vantageOf(scene, fighter, onlooker)];
  const seesFoe = guess.scene.fighters.some((other) => areFoes(fighter, other) && isFighting(other));
  const work = suggesting(guess, fight.system.encounter, (point) => vantage?.isInLine(point) ?? true);
  const moves = seesFoe ? await inBackground(work, isWanted) : [];
  if (!moves) return undefined;
  const first = moves[0]?.move;
  const intent = first?.kind === "perform" ? intentOf(first.declaration) : null;
  const steps: StepView[] = [];
  for (const each of moves) {
    const why = localize(each.why);
    const chance = await chanceOf(guess, each, isWanted);
    const isRepeat = steps.some((earlier) => earlier.why === why);
    steps.push({ text: textOf(each), why: isRepeat ? "" : why, chance, isReady: intent !== null });
  }
  const isGuessed = moves.some(({ target = "" }) => guess.standIns.includes(target));
  const note = !seesFoe ? word("NoFoe") : moves.length === 0 ? word("Nothing") : isGuessed ? word("Guessed") : "";
  const drawing: Drawing = (shapes, map) =>
    map === tokenOf(actor)?.parent ? moves.flatMap((each) => drawMove(shapes, each)) : [];
  return { steps, note, intent, drawing };
}
