/** Connects cards to Foundry: the requests that the referee serves, and the events that open or cancel a card. */
import { isOpen } from "../../data/card.ts";
import { cardOf } from "../../data/message.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { say } from "../../rules/model/text.ts";
import type { Point } from "../../rules/space/grid.ts";
import { appliedIn } from "../../rules/undo/history.ts";
import { onTurnPlayed, type PlayedTurn } from "../fights/turns.ts";
import { asReferee, onBecomingReferee, serveRequests } from "../queue/queue.ts";
import { fightersIn, type Fight } from "../world/combatants.ts";
import { sceneAround } from "../world/scene.ts";
import { isOwnWrite } from "../writes/marks.ts";
import { CARD_WORLD } from "./card-world.ts";
import { lapseOffers, reviewCards } from "./life-cycle.ts";
import { postNotice } from "./opening.ts";
import { keepQuietTurn } from "./quiet-turns.ts";
import { CARD_COMMAND, DECLARE, watchForOwnRolls } from "./requests.ts";
import { noteWalk, refundWalks } from "./walks.ts";
import { refundDeleted } from "./withdrawal.ts";
import { latestOrder } from "./writing.ts";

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

/** Pasting a token, or typing its position, is not walking: it costs nothing and provokes nobody. */
const NOT_WALKING = ["paste", "config"];

function queue(job: () => Promise<void>): void {
  asReferee(job).catch(notifyRefusal);
}

/** Offers lapse when a turn ends, unless they belong to another fight. */
function lapseOffersIn(combat: Combat): Promise<void> {
  const here = fightersIn(combat);
  const elsewhere = game.combats.filter((other) => other.started && other.id !== combat.id).flatMap(fightersIn);
  return lapseOffers(
    CARD_WORLD,
    ({ cast }) => cast.some(({ id }) => here.includes(id)) || !cast.some(({ id }) => elsewhere.includes(id)),
  );
}

async function postTurn(fight: Fight, { log, offers, plan, clock }: PlayedTurn): Promise<void> {
  const { round } = fight;
  await lapseOffersIn(fight);
  const title = round > 0 ? say("Card.Round", { round }) : say("Card.FightOver");
  const scene = sceneAround(fightersIn(fight));
  const turn = clock && {
    clock,
    applied: appliedIn(scene, plan.inverse, latestOrder(CARD_WORLD) + 1),
  };
  const notice = await postNotice(CARD_WORLD, scene, title, { log, offers, turn });
  if (turn && !notice) await keepQuietTurn(fight, { ...turn, ruleset: scene.ruleset.id });
}

export function registerCards(): void {
  serveRequests(DECLARE, CARD_COMMAND);
  watchForOwnRolls();
  const review = (): Promise<void> => reviewCards(CARD_WORLD);
  onBecomingReferee(review);
  for (const hook of [
    "deleteToken",
    "deleteActor",
    "deleteScene",
    "userConnected",
    "strikeworks.rulesetSwitched",
  ] as const)
    Hooks.on(hook, () => queue(review));
  onTurnPlayed(postTurn);
  Hooks.on("deleteCombat", (combat) => queue(() => lapseOffersIn(combat)));
  Hooks.on("deleteChatMessage", (message) => {
    const card = cardOf(message);
    if (card && isOpen(card) && !card.writing) queue(() => refundDeleted(CARD_WORLD, card));
  });
  Hooks.on("moveToken", (token, { method, origin, destination, passed }, options) => {
    if (isOwnWrite(options) || NOT_WALKING.includes(method)) return;
    queue(() => (method === "undo" ? refundWalks(token, destination) : noteWalk(token, [origin, ...passed.waypoints])));
  });
}
