/** The tours of a first fight, one for the GM and one for players. Foundry's Tour Management lists and replays them. */
import { dialogOptions } from "../platform/dialog.ts";
import { notifyRefusal, wordsUnder } from "../platform/text.ts";
import { changeSetting, setting, SYSTEM_ID } from "../referee/world/settings.ts";
import { openFightPanel } from "./fight/panel.ts";
import { offerRuleset } from "./ruleset-dialog.ts";

const tourWord = wordsUnder("Tour");

const PANEL = "#strikeworks-fight";
const HEAD = `${PANEL} .sw-fight-panel > header`;
const ORDER = `${PANEL} .sw-order`;
const MOVES = `${PANEL} .sw-moves`;

/** Each step, and the part of the fight panel that it points at. A step with none stands in the middle of the screen. */
const TOURS = {
  gm: {
    start: HEAD,
    order: ORDER,
    strike: MOVES,
    card: "",
    foes: `${PANEL} .sw-foes`,
    tools: `${PANEL} .sw-tools`,
    more: "",
  },
  player: { turn: HEAD, order: ORDER, strike: MOVES, card: "", more: "" },
} as const;

type TourId = keyof typeof TOURS;

class FightTour extends foundry.nue.Tour {
  protected override async _preStep(): Promise<void> {
    await super._preStep();
    await openFightPanel();
  }

  /** Before there is a fight, the panel lacks some of its parts. */
  protected override _getTargetElement(selector: string): Element | null {
    return super._getTargetElement(selector) ?? super._getTargetElement(PANEL);
  }
}

function createTour(id: TourId): FightTour {
  const root = `STRIKEWORKS.Tour.${id}`;
  const steps = Object.entries(TOURS[id]).map(([step, selector]) => ({
    id: step,
    title: `${root}.${step}.Title`,
    content: `${root}.${step}.Text`,
    ...(selector && { selector, tooltipDirection: "LEFT" as const }),
  }));
  const words = { title: `${root}.Title`, description: `${root}.Description` };
  return new FightTour({ namespace: SYSTEM_ID, id, ...words, steps, display: true, restricted: id === "gm" } as never);
}

/** Asks each user once, in a corner that is clear of the map, whether they would like their tour. */
async function offerTour(): Promise<void> {
  if (setting("tourOffered")) return;
  const id: TourId = game.user.isGM ? "gm" : "player";
  const options = await dialogOptions({
    title: `STRIKEWORKS.Tour.${id}.Title`,
    template: "ask",
    context: { text: tourWord("Offer") },
    position: { width: 320, left: 70, top: window.innerHeight - 300 },
  });
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    ...options,
    id: "strikeworks-tour-offer",
    buttons: [
      { action: "take", label: tourWord("Take"), default: true },
      { action: "decline", label: tourWord("Decline") },
    ],
  });
  await changeSetting("tourOffered", true);
  if (answer !== "take") return;
  // Foundry runs one tour at a time, and starts one of its own in a new world.
  foundry.nue.Tour.activeTour?.exit();
  await game.tours.get(`${SYSTEM_ID}.${id}`)?.start();
}

export function registerTours(): void {
  // A tour reads its progress from a core setting, which does not exist during `init`.
  Hooks.once("setup", () => {
    for (const id of Object.keys(TOURS) as TourId[]) game.tours.register(SYSTEM_ID, id, createTour(id));
  });
  // One question at a time: a new world's GM chooses a ruleset first.
  Hooks.once("ready", () => void offerRuleset().then(offerTour).catch(notifyRefusal));
}
