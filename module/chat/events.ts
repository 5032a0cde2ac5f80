/** When the referee has work to do on cards: a seat asks, or something happens in the world. */
import { fightersIn, type Fight } from "../documents/combatants.ts";
import { onTurnPlayed, type PlayedTurn } from "../documents/fight.ts";
import { isOwnWrite } from "../documents/origin.ts";
import { keepQuietTurn } from "../documents/quiet-turns.ts";
import { sceneAround } from "../documents/scene.ts";
import { notifyRefusal } from "../platform/text.ts";
import { asReferee, handleRequest, onTakingOffice } from "../referee/index.ts";
import { say } from "../rules/model/text.ts";
import type { Point } from "../rules/space/grid.ts";
import { appliedIn } from "../rules/undo/history.ts";
import { cardOf } from "./message.ts";
import { isOpen } from "./play/card.ts";
import { obey } from "./play/commands.ts";
import { open, postNotice } from "./play/opening.ts";
import { CommandSchema, DeclareSchema } from "./play/requests.ts";
import { latestOrder } from "./play/table.ts";
import { lapseOffers, reviewCards } from "./play/upkeep.ts";
import { refundDeleted } from "./play/withdrawal.ts";
import { seatOf } from "./seats.ts";
import { noteWalk, refundWalks } from "./walks.ts";
import { WORLD_TABLE } from "./world-table.ts";

/** https://foundryvtt.com/api/interfaces/foundry.documents.types.TokenMovementOperation.html */
interface TokenMovement {
  readonly method: string;
  readonly origin: Point;
  readonly destination: Point;
  readonly passed: { readonly waypoints: readonly Point[] };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      moveToken: (token: TokenDocument, movement: TokenMovement, options: object) => void;
    }
  }
}

/** Setting a token down is no step across the field. */
const NOT_WALKING = ["paste", "config"];

function queue(job: () => Promise<void>): void {
  asReferee(job).catch(notifyRefusal);
}

/** Offers lapse when a turn ends, unless they belong to another fight. */
function lapseOffersIn(combat: Combat): Promise<void> {
  const here = fightersIn(combat);
  const elsewhere = game.combats.filter((other) => other.started && other.id !== combat.id).flatMap(fightersIn);
  return lapseOffers(
    WORLD_TABLE,
    ({ cast }) => cast.some(({ id }) => here.includes(id)) || !cast.some(({ id }) => elsewhere.includes(id)),
  );
}

async function tellOfTurn(fight: Fight, { log, offers, plan, clock }: PlayedTurn): Promise<void> {
  const { round } = fight;
  await lapseOffersIn(fight);
  const title = round > 0 ? say("Card.Round", { round }) : say("Card.FightOver");
  const scene = sceneAround(fightersIn(fight));
  const turn = clock && {
    clock,
    applied: appliedIn(scene, plan.inverse, latestOrder(WORLD_TABLE) + 1),
  };
  const notice = await postNotice(WORLD_TABLE, scene, title, { log, offers, turn });
  if (turn && !notice) await keepQuietTurn(fight, { ...turn, ruleset: scene.ruleset.id });
}

export function refereeCards(): void {
  handleRequest("declare", DeclareSchema, (request, sender, id) => open(WORLD_TABLE, seatOf(sender), id, request));
  handleRequest("card", CommandSchema, (request, sender, id) => obey(WORLD_TABLE, seatOf(sender), id, request));
  const review = (): Promise<void> => reviewCards(WORLD_TABLE);
  onTakingOffice(review);
  for (const hook of [
    "deleteToken",
    "deleteActor",
    "deleteScene",
    "userConnected",
    "strikeworks.rulesetSwitched",
  ] as const)
    Hooks.on(hook, () => queue(review));
  onTurnPlayed(tellOfTurn);
  Hooks.on("deleteCombat", (combat) => queue(() => lapseOffersIn(combat)));
  Hooks.on("deleteChatMessage", (message) => {
    const card = cardOf(message);
    if (card && isOpen(card) && !card.writing) queue(() => refundDeleted(WORLD_TABLE, card));
  });
  Hooks.on("moveToken", (token, { method, origin, destination, passed }, options) => {
    if (isOwnWrite(options) || NOT_WALKING.includes(method)) return;
    queue(() => (method === "undo" ? refundWalks(token, destination) : noteWalk(token, [origin, ...passed.waypoints])));
  });
}
