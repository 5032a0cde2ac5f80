/**
 * Plays the foes' turns, one move to a job of the referee's queue, so that answers and Stop come in between. All that it
 * goes by is stored in the fight and its cards, so any referee can carry on after a reload.
 */
import * as v from "valibot";
import { fightersOf, isWithdrawn, questionsOf, type Card, type FoeTurn } from "../../data/card.ts";
import { allCards } from "../../data/message.ts";
import { pause } from "../../platform/pause.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { nextDecision } from "../../rules/analysis/foe-orders.ts";
import { foreseen, leavesAlone, MOST_FOE_MOVES, stillHolds, turnNumber } from "../../rules/analysis/foe-plan.ts";
import { isSame } from "../../rules/model/change.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { activeFighter, type FightState, type Move } from "../../rules/tactics/moves.ts";
import type { Decision } from "../../rules/tactics/policy.ts";
import { inSlices } from "../../rules/tactics/slices.ts";
import { CARD_WORLD } from "../cards/card-world.ts";
import { playFoeMove } from "../cards/foe-turns.ts";
import { proceed } from "../cards/life-cycle.ts";
import { finishAllWriting } from "../cards/writing.ts";
import {
  actingIn,
  foesViewOf,
  hasPlayableFoes,
  isDecided,
  isUnderWay,
  playsOwnTurn,
  runOf,
  stopFoes,
  storeRun,
  takingPartIn,
  type FoePlan,
  type FoesView,
} from "../fights/foe-orders.ts";
import { catchUp, goForward } from "../fights/turns.ts";
import { asReferee, defineRequest, isReferee, onBecomingReferee, serveRequests } from "../queue/queue.ts";
import { isFight, type Fight } from "../world/combatants.ts";
import { setting } from "../world/settings.ts";
import { allAwaitedOffers, PASS_OFFERS, passOffers, unsettledCards } from "./foe-waits.ts";

/** What one job did: a move that there is to watch, the end of a turn, or nothing. */
type Progress = "moved" | "passed" | "resting";

/** How long `playFoes` waits for a player's dice, which fall unasked unless they are rolled by hand. */
const ROLL_PATIENCE = { tries: 40, milliseconds: 50 };

async function nextMoveOf(fight: Fight, { state, brief }: FoesView, turn: FoeTurn): Promise<Decision> {
  const { fighter } = turn;
  const end: Decision = { move: { kind: "endTurn", fighter }, why: "" };
  // A card that the rules have cancelled counts too, or the foe might try it for ever.
  const tried = allCards().filter((card) => isSame(card.foeTurn, turn) && (!isWithdrawn(card) || card.reason));
  if (!takingPartIn(fight).includes(fighter) || tried.length >= MOST_FOE_MOVES) return end;

  const plan = runOf(fight)?.plans.find((each) => each.fighter === fighter);
  const planned = plan?.moves.filter((move) => move.turn === turn.turn)[tried.length];
  if (planned && stillHolds(state, planned)) return planned;
  const deciding = inSlices(() => nextDecision(state, fighter, brief(plan?.order ?? {})));
  let slice = deciding.next();
  for (; !slice.done; slice = deciding.next()) await pause();
  return foreseen(state, slice.value.move) ? slice.value : end;
}

/** While some cards wait for their answers, the foes go on only with what can make no difference to them. */
function mayGoOn(fight: Fight, state: FightState, move: Move, waiting: readonly Card[]): boolean {
  if (waiting.length === 0) return true;
  if (move.kind === "endTurn") {
    const next = foreseen(state, move);
    if (next?.encounter.round !== state.encounter.round || !playsOwnTurn(fight, activeFighter(next))) return false;
  }
  const unsettled = waiting.flatMap((card) =>
    card.declaration ? { declaration: card.declaration, cast: fightersOf(card) } : [],
  );
  return leavesAlone(state, move, unsettled);
}

async function playOneMove(fight: Fight): Promise<Progress> {
  await finishAllWriting(CARD_WORLD);
  if (fight.system.pending) await catchUp(fight);
  const fighter = actingIn(fight);
  const [isOver, isTheirs] = [isDecided(fight), playsOwnTurn(fight, fighter)];
  if (isOver ? isUnderWay(fight) : !isTheirs && runOf(fight)?.span === "stretch") await storeRun(fight, null);
  if (!fighter || isOver || !isTheirs || allAwaitedOffers(fight).length > 0) return "resting";

  const { encounter } = fight.system;
  const turn = { fight: fight.id ?? "", fighter, round: encounter.round, turn: turnNumber(encounter) };
  const view = await foesViewOf(fight);
  const decision = await nextMoveOf(fight, view, turn);
  if (!mayGoOn(fight, view.state, decision.move, unsettledCards(fight))) return "resting";
  if (decision.move.kind === "endTurn") {
    await goForward(fight, false);
    return "passed";
  }
  await playFoeMove(CARD_WORLD, view.state, decision, turn);
  return "moved";
}

/** Foes who meet with a refusal, such as a module's veto, would only meet it again. So they stop, and say why. */
async function playOrStop(id: string): Promise<Progress> {
  const fight = game.combats.get(id);
  if (!isFight(fight) || !fight.started) return "resting";
  try {
    return await playOneMove(fight);
  } catch (error) {
    if (!game.combats.has(id)) return "resting";
    await stopFoes(fight);
    throw error instanceof Refusal ? new Refusal(say("Foes.Stopped", { reason: error.reason })) : error;
  }
}

/** By the id of each fight whose foes this tab is playing: whether anything has changed since their last job began. */
const stirred = new Map<string, boolean>();

async function keepPlaying(id: string): Promise<void> {
  try {
    let progress: Progress | undefined;
    do {
      // The table needs a moment to see a move, or the result that the foes were waiting for.
      if (progress !== "passed") await pause(setting("foePause") * 1000);
      stirred.set(id, false);
      progress = await asReferee(() => playOrStop(id));
    } while (progress && (progress !== "resting" || stirred.get(id)));
  } finally {
    stirred.delete(id);
  }
}

function wake(): void {
  for (const fight of isReferee() ? game.combats : []) {
    if (!isFight(fight) || !(isUnderWay(fight) || playsOwnTurn(fight, actingIn(fight)))) continue;
    if (stirred.has(fight.id)) stirred.set(fight.id, true);
    else keepPlaying(fight.id).catch(notifyRefusal);
  }
}

function fightFor(combat: string, sender: User): Fight {
  if (!sender.isGM) throw new Refusal(say("Documents.GamemasterOnly"));
  const fight = game.combats.get(combat);
  if (!isFight(fight) || !fight.started) throw new Refusal(say("Foes.NoFight"));
  return fight;
}

/** Throws a `Refusal` that says why, if there are no foes to play. */
export function requireFoes(combat: Combat | null | undefined): Fight {
  const fight = fightFor(combat?.id ?? "", game.user);
  if (isDecided(fight)) throw new Refusal(say("Foes.Decided"));
  if (!hasPlayableFoes(fight)) throw new Refusal(say("Foes.NoFoes"));
  return fight;
}

const CombatSchema = v.object({ combat: v.string() });
/** A plan comes from a GM's own page, and each of its moves is checked against the rules when its time comes. */
const PlanSchema = v.looseObject({ fighter: v.string(), order: v.looseObject({}), moves: v.array(v.looseObject({})) });
const RunSchema = v.object({
  ...CombatSchema.entries,
  round: v.number(),
  span: v.picklist(["round", "stretch"]),
  plans: v.array(v.custom<FoePlan>((plan) => v.is(PlanSchema, plan))),
});

export const START_FOES = defineRequest("startFoes", RunSchema, async ({ combat, ...run }, sender) => {
  const fight = fightFor(combat, sender);
  // It was asked for in an earlier round, or twice.
  if (run.round !== fight.system.encounter.round || isUnderWay(fight)) return;
  await storeRun(fight, run);
  await finishAllWriting(CARD_WORLD);
  // Cards that were waiting for the GM to choose a foe's defence need wait no longer.
  for (const { id } of unsettledCards(fight)) {
    const card = CARD_WORLD.card(id);
    if (card?.status === "waiting" && card.declaration) await proceed(CARD_WORLD, card, card.declaration);
  }
});

export const STOP_FOES = defineRequest("stopFoes", CombatSchema, ({ combat }, sender) =>
  stopFoes(fightFor(combat, sender)),
);

/** Plays one move at once, without the pause between moves. */
const HURRY_FOES = defineRequest("hurryFoes", CombatSchema, ({ combat }, sender) => {
  fightFor(combat, sender);
  return playOrStop(combat);
});

/**
 * Plays NPCs' turns with no preview, until a person must decide, it is a person's turn, or the round ends. If the foes
 * are waiting only for reactions, it lets those pass. It tells the user if there is nothing to play.
 */
export async function playFoes(combat: Combat | null | undefined = game.combat): Promise<void> {
  try {
    const fight = requireFoes(combat);
    const [asked, { round }] = [{ combat: fight.id ?? "" }, fight.system.encounter];
    if (unsettledCards(fight).length === 0) await passOffers(fight);
    await START_FOES.send({ ...asked, round, span: "stretch", plans: [] });
    for (let tries = 0; tries < ROLL_PATIENCE.tries && fight.system.encounter.round === round;) {
      if ((await HURRY_FOES.send(asked)) !== "resting") tries = 0;
      else if (
        !unsettledCards(fight)
          .flatMap(questionsOf)
          .some(({ need }) => need.kind === "roll")
      )
        return;
      else await pause(ROLL_PATIENCE.milliseconds).then(() => (tries += 1));
    }
  } catch (error) {
    notifyRefusal(error);
  }
}

export function registerFoes(): void {
  serveRequests(START_FOES, STOP_FOES, HURRY_FOES, PASS_OFFERS);
  onBecomingReferee(wake);
  for (const hook of [
    "updateCombat",
    "updateCombatant",
    "updateChatMessage",
    "deleteChatMessage",
    "updateActor",
    "updateToken",
  ] as const)
    Hooks.on(hook, wake);
}
