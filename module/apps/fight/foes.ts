/** The fight panel's part in playing the foes: its bar of buttons, and the plan that the GM confirms. */
import { pointAtFoe, showFoePlan } from "../../canvas/foe-plan.ts";
import type { CardOffer } from "../../data/card.ts";
import { allCards } from "../../data/message.ts";
import { wordsUnder } from "../../platform/text.ts";
import { CARD_COMMAND } from "../../referee/cards/requests.ts";
import { mayTake } from "../../referee/cards/rights.ts";
import { nameOf } from "../../referee/cards/secrets.ts";
import { cardUserOf } from "../../referee/cards/users.ts";
import {
  actingIn,
  hasPlayableFoes,
  isDecided,
  isUnderWay,
  playsOwnTurn,
  type FoePlan,
} from "../../referee/fights/foe-orders.ts";
import { allAwaitedOffers, passOffers, unsettledCards } from "../../referee/tasks/foe-waits.ts";
import { requireFoes, START_FOES, STOP_FOES } from "../../referee/tasks/play-foes.ts";
import { isFight, type Fight } from "../../referee/world/combatants.ts";
import { onRoomChanged } from "../../referee/world/room.ts";
import { actorOf, fighterOf } from "../../referee/world/scene.ts";
import { setting } from "../../referee/world/settings.ts";
import type { FoeOrder, Means } from "../../rules/analysis/foe-orders.ts";
import type { Point } from "../../rules/space/grid.ts";
import { dataAround, type Commands } from "../parts/commands.ts";
import { listed } from "../parts/words.ts";
import { planRows, planSketches } from "./plan-view.ts";
import { Preview } from "./preview.ts";

const foesWord = wordsUnder("Foes");

let preview: Preview | null = null;

function redraw(): void {
  showFoePlan(preview && { foes: planSketches(preview), opened: preview.opened, sendTo });
  void foundry.applications.instances.get(PANEL_ID)?.render();
}

function sendTo(fighter: string, goal: Point): void {
  preview?.tell(fighter, { goal, noWalk: false });
}

export const PANEL_ID = "strikeworks-fight";

export function discardPlan(): void {
  if (!preview) return;
  preview.abandon();
  preview = null;
  redraw();
}

function isPlaying(fight: Fight): boolean {
  return isUnderWay(fight) || (playsOwnTurn(fight, actingIn(fight)) && !isDecided(fight));
}

function start(fight: Fight, round: number, plans: FoePlan[]): Promise<void> {
  return START_FOES.send({ combat: fight.id ?? "", round, span: "round", plans });
}

async function confirmPlan(): Promise<void> {
  const shown = preview;
  const plans = await shown?.plans();
  if (!shown || !plans || shown !== preview) return;
  await start(shown.fight, shown.round, plans);
  discardPlan();
}

/** Takes the next step: shows the plan, confirms it, or lets the reactions that the foes wait for pass. */
export async function advanceFoes(combat: Combat | null | undefined): Promise<void> {
  const fight = requireFoes(combat);
  if (preview) return confirmPlan();
  if (isUnderWay(fight) || allAwaitedOffers(fight).length > 0) return passOffers(fight);
  if (!setting("previewFoes")) return start(fight, fight.system.encounter.round, []);
  preview = new Preview(fight, redraw);
  preview.plan();
  redraw();
}

export async function haltFoes(combat: Combat | null | undefined): Promise<void> {
  if (preview) discardPlan();
  else if (isFight(combat) && isPlaying(combat)) await STOP_FOES.send({ combat: combat.id ?? "" });
}

export const FOE_COMMANDS: Commands<Combat | null> = {
  playFoes: (combat) => preview ?? advanceFoes(combat),
  confirmPlan,
  stopFoes: haltFoes,
  passOffers: (combat) => isFight(combat) && passOffers(combat),
  undoFoeTurn: (_combat, { data }) => CARD_COMMAND.send({ command: "undo", card: data.card ?? "" }),
  dropPlan: (_combat, { data }) => preview?.tell(data.foe ?? "", { noWalk: true, noAction: true }),
  resetPlan: (_combat, { data }) => preview?.tell(data.foe ?? "", null),
  openPlan: (_combat, { data }) => {
    if (preview) preview.opened = preview.opened === data.foe ? undefined : data.foe;
    redraw();
  },
};

/** What each field of a foe's plan tells it. */
const ORDER_FIELDS: Record<string, (field: HTMLInputElement) => FoeOrder> = {
  target: ({ value }) => ({ target: value || undefined }),
  means: ({ value }) => ({ means: value ? (JSON.parse(value) as Means) : undefined }),
  walks: ({ checked }) => ({ noWalk: !checked }),
  acts: ({ checked }) => ({ noAction: !checked }),
  leftToGM: ({ checked }) => ({ leftToGM: checked }),
};

export function bindPlan(panel: HTMLElement): void {
  panel.addEventListener("change", ({ target }) => {
    const { foe, order = "" } = dataAround(target as HTMLElement);
    const told = ORDER_FIELDS[order]?.(target as HTMLInputElement);
    if (foe && told) preview?.tell(foe, told);
  });
  panel.addEventListener("pointerover", ({ target }) => pointAtFoe(dataAround(target as HTMLElement).foe));
  panel.addEventListener("pointerleave", () => pointAtFoe(undefined));
}

function namesOf(fighters: readonly (string | undefined)[]): string {
  const actors = [...new Set(fighters)].flatMap((id) => actorOf(id ?? "") ?? []);
  return listed(actors.map((actor) => fighterOf(actor).name));
}

function statusOf(fight: Fight, offers: readonly CardOffer[]): string {
  if (preview) return foesWord(preview.foes ? "Status.Plan" : "Status.Planning");
  if (offers.length > 0)
    return foesWord("Status.Reaction", { names: namesOf(offers.map((offer) => offer.declaration.actor)) });
  if (isDecided(fight)) return foesWord("Decided");
  if (!isPlaying(fight)) return "";
  if (!playsOwnTurn(fight, actingIn(fight))) return foesWord("Status.Turn");
  const makers = unsettledCards(fight).map(({ declaration }) => declaration?.actor);
  return makers.length > 0 ? foesWord("Status.Card", { names: namesOf(makers) }) : foesWord("Status.Playing");
}

function lastFoeTurn({ id }: Fight): object | undefined {
  const card = allCards().findLast(({ foeTurn, status }) => foeTurn?.fight === id && status === "applied");
  return card?.foeTurn && { card: card.id, label: foesWord("Undo", { name: nameOf(card, card.foeTurn.fighter) }) };
}

/** The bar under the panel's heading. A player has one only while the foes wait for their reaction. */
export function foesView(combat: Combat | null): object | null {
  if (!isFight(combat) || !combat.started) return null;
  const offers = allAwaitedOffers(combat).filter((offer) => mayTake(cardUserOf(game.user), offer));
  if (!game.user.isGM) return offers.length > 0 ? { status: statusOf(combat, offers), pass: foesWord("Pass") } : null;
  const [playing, undo] = [isPlaying(combat), lastFoeTurn(combat)];
  if (!hasPlayableFoes(combat) && !undo) return null;
  return {
    status: statusOf(combat, offers),
    plan: preview && { rows: planRows(preview), ready: preview.foes !== null },
    play: !preview && !playing && !isDecided(combat) && hasPlayableFoes(combat),
    pass: !preview && offers.length > 0 && foesWord("GoOn"),
    stop: !preview && playing,
    undo: !preview && undo,
  };
}

/** A plan follows the fight for as long as it is on show. */
export function registerPreview(): void {
  const follow = (): void => (preview?.isCurrent ? preview.planSoon() : discardPlan());
  for (const name of ["Actor", "Item", "Token", "Combat", "Combatant"] as const)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, follow);
  onRoomChanged(follow);
}
