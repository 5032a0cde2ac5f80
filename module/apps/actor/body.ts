import { cardOf } from "../../data/message.ts";
import { localize } from "../../platform/text.ts";
import { protectionAt } from "../../rules/model/armor.ts";
import { bodyName, partName, partsOf, spotName, spotsOf, type Spot } from "../../rules/model/body.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { ASPECTS } from "../../rules/model/terms.ts";
import { capitalized, listed, sheetWord, term } from "../parts/words.ts";
import { figureFor, shapeOf, type Figure } from "./figures.ts";

/** Armour is drawn one shade darker for each of these that its mean protection reaches. */
const SHADES = [0.01, 3, 6];

/** A place on a body, by the ids of its part and location. */
export interface Place {
  readonly part?: string;
  readonly location?: string;
}

interface SpotView extends Spot {
  readonly name: string;
  readonly protection: readonly number[];
  readonly shade: number;
  /** The levels of its wounds, added up. */
  readonly wounded: number;
  readonly struck: boolean;
  readonly summary: string;
}

function isAt({ part, location }: Spot, place?: Place): boolean {
  return place?.part === part.id && place.location === location.id;
}

function viewOf(fighter: Fighter, spot: Spot, lastBlow?: Place): SpotView {
  const protection = ASPECTS.map((aspect) => protectionAt(fighter.armor, spot.location.id, aspect));
  const mean = protection.reduce((sum, points) => sum + points) / ASPECTS.length;
  const wounds = Object.values(fighter.state.wounds).filter((wound) => isAt(spot, wound));
  const name = capitalized(localize(spotName(spot)));
  const armor = listed(ASPECTS.map((aspect, index) => `${term("Aspect", aspect)} ${protection[index]}`));
  return {
    ...spot,
    name,
    protection,
    shade: SHADES.filter((least) => mean >= least).length,
    wounded: wounds.reduce((sum, { level }) => sum + level, 0),
    struck: isAt(spot, lastBlow),
    summary: sheetWord(mean > 0 ? "Body.Armored" : "Body.Bare", { name, armor }),
  };
}

function draw({ viewBox, parts }: Figure, spots: readonly SpotView[]): object {
  const shapes = Object.entries(parts).flatMap(([part, { shapes: outlines, mirrored, shift = 0 }]) =>
    Object.entries(outlines).flatMap(([location, [outline, x, y]]) => {
      const spot = spots.find((each) => each.part.id === part && shapeOf(each) === location);
      const transform = `translate(${shift}) scale(${mirrored ? -1 : 1} 1)`;
      return spot ? [{ ...spot, outline, transform, x: shift + (mirrored ? -x : x), y }] : [];
    }),
  );
  return { viewBox, shapes, marks: shapes.filter(({ wounded, struck }) => wounded > 0 || struck) };
}

/** One row for all the locations that are armoured alike. */
function armorRows(spots: readonly SpotView[]): object[] {
  const armored = spots.filter(({ shade }) => shade > 0);
  return Array.from(Map.groupBy(armored, ({ protection }) => protection.join()).values(), (alike) => ({
    ...alike[0],
    name: capitalized(listed([...new Set(alike.map(({ location }) => localize(bodyName(location))))])),
  }));
}

function woundRows(fighter: Fighter, spots: readonly SpotView[]): object[] {
  return Object.entries(fighter.state.wounds).map(([key, wound]) => ({
    key,
    level: wound.level,
    name: spots.find((spot) => isAt(spot, wound))?.name ?? sheetWord("Body.Elsewhere"),
    details: listed([
      term("Aspect", wound.aspect),
      ...(wound.bleeding ? [sheetWord("Body.Bleeding")] : []),
      ...(wound.treated ? [sheetWord("Body.Treated")] : []),
    ]),
  }));
}

/** Armour and wounds by location: on a figure, or as tiles for a body that no figure fits. */
export function bodyView(fighter: Fighter, lastBlow?: Place): object {
  const spots = spotsOf(fighter.body).map((spot) => viewOf(fighter, spot, lastBlow));
  const figure = figureFor(spots);
  const tiles = (): object[] =>
    partsOf(fighter.body).map((part) => ({
      name: capitalized(localize(partName(part))),
      spots: spots
        .filter((spot) => spot.part === part)
        .map((spot) => ({ ...spot, name: capitalized(localize(bodyName(spot.location))) })),
    }));
  return {
    ...(figure ? { figure: draw(figure, spots) } : { tiles: tiles() }),
    lastBlow: spots.find(({ struck }) => struck)?.name,
    aspects: ASPECTS.map((aspect) => ({ name: term("Aspect", aspect), short: sheetWord(`Body.Short.${aspect}`) })),
    armor: armorRows(spots),
    wounds: woundRows(fighter, spots),
  };
}

/** How far back in the chat to look, so that a long log does not slow a sheet. */
const RECENT_MESSAGES = 50;

/** Where the latest applied blow fell, even if armour stopped it. Failing that, the newest wound. */
export function lastBlowOn(fighter: Fighter): Place | undefined {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES).filter((message) => message.isContentVisible);
  const strikes = recent.map(cardOf).flatMap((card) => (card?.status === "applied" ? card.strikes : []));
  const harm = strikes.findLast((strike) => strike.target === fighter.id && strike.harm)?.harm;
  if (!harm) return Object.values(fighter.state.wounds).at(-1);
  const name = harm.place && localize(harm.place);
  const spot = spotsOf(fighter.body).find((each) => localize(spotName(each)) === name);
  return spot && { part: spot.part.id, location: spot.location.id };
}
