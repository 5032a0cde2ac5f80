/** A token's move in a fight: what it costs and provokes, and giving that back when the move is undone. */
import { update } from "../../platform/updates.ts";
import { Exchange } from "../../rules/engine/exchange.ts";
import { noteMovement } from "../../rules/engine/movement.ts";
import { apply } from "../../rules/engine/settle.ts";
import type { Change } from "../../rules/model/change.ts";
import { say } from "../../rules/model/text.ts";
import type { Point } from "../../rules/space/grid.ts";
import { momentOf, withoutOvertaken, type Moment } from "../../rules/undo/refunds.ts";
import { aged } from "../../rules/undo/reversal.ts";
import { fightersIn, fightOf, isFight, type Fight } from "../world/combatants.ts";
import { positionOf } from "../world/map.ts";
import { actorOf, isFighter, sceneAround } from "../world/scene.ts";
import { ownWrite } from "../writes/marks.ts";
import { CARD_WORLD } from "./card-world.ts";
import { lapseOffers } from "./life-cycle.ts";
import { postNotice } from "./opening.ts";

/** Foundry itself remembers no more moves than this. */
const WALKS_KEPT = 100;

interface Walk extends Moment {
  readonly token: string;
  /** The token's top-left pixel before it. */
  readonly from: Point;
  readonly inverse: readonly Change[];
  /** The card that offers the reactions which the walk provoked. */
  readonly notice: string | null;
}

/** A fighter's id has dots in it, so the turns are stored as a list: Foundry would split such a key. */
type StoredWalk = Omit<Walk, "turns"> & { readonly turns: readonly (readonly [string, number])[] };

function fightUnder({ actor }: TokenDocument): Fight | null {
  const fight = actor && fightOf(actor);
  return isFight(fight) ? fight : null;
}

async function storeWalks(fight: Fight, walks: readonly object[]): Promise<void> {
  await update(fight, { "system.walks": walks.slice(-WALKS_KEPT) }, ownWrite());
}

/** `pixels` are the token's top-left corner along its way. */
export async function noteWalk(token: TokenDocument, pixels: readonly Point[]): Promise<void> {
  const { actor, hidden } = token;
  const [start] = pixels;
  if (!start || !isFighter(actor) || !actorOf(actor.uuid)) return;
  const fight = fightUnder(token);
  // Hidden combatants are named, since they may react too and would otherwise be left out of the scene.
  const scene = sceneAround([actor.uuid, ...(fight ? fightersIn(fight) : [])]);
  const exchange = new Exchange(scene);
  noteMovement(
    exchange,
    actor.uuid,
    pixels.flatMap((point) => positionOf(token, point) ?? []),
  );
  if (exchange.changes.length === 0) return;
  const title = say("Card.Moves", { name: exchange.fighter(actor.uuid).name });
  // A hidden mover provokes nothing, since an offer to attack them would reveal them.
  const offers = hidden ? [] : exchange.offers;
  const notice = await postNotice(CARD_WORLD, scene, title, { ...exchange.outcome, offers });
  if (!fight) return;
  const { inverse } = apply(scene, exchange.changes);
  const { round, turns } = momentOf(scene, inverse);
  const from = { x: start.x, y: start.y };
  const walk: StoredWalk = { token: token.uuid, from, inverse, notice, round, turns: Object.entries(turns) };
  await storeWalks(fight, [...fight.system.walks, walk]);
}

/** Foundry's Undo has put the token back at `pixel`, so this refunds every walk that it has made from there. */
export async function refundWalks(token: TokenDocument, pixel: Point): Promise<void> {
  const fight = fightUnder(token);
  const walks = (fight?.system.walks ?? []) as StoredWalk[];
  const isOwn = (walk: StoredWalk): boolean => walk.token === token.uuid;
  const first = walks.findLastIndex((walk) => isOwn(walk) && walk.from.x === pixel.x && walk.from.y === pixel.y);
  if (!fight || first < 0) return;
  const undone = walks.slice(first).filter(isOwn).toReversed();
  const scene = sceneAround(undone.flatMap(({ inverse }) => inverse.map(({ who }) => who)));
  const changes = undone.flatMap(({ inverse, round, turns }) =>
    inverse.flatMap((change) => aged(scene, { change, moment: { round, turns: Object.fromEntries(turns) } })),
  );
  // The walks are removed before they are refunded, so that an interruption can never refund one twice.
  await storeWalks(
    fight,
    walks.filter((walk) => !undone.includes(walk)),
  );
  await CARD_WORLD.carryOut(CARD_WORLD.plan(scene, withoutOvertaken(scene, changes)));
  await lapseOffers(CARD_WORLD, ({ id }) => undone.some(({ notice }) => notice === id));
}
