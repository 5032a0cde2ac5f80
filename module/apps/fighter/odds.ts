import { computeOdds, maySeeOdds, oddsCacheOf, setBadge, type Badge } from "../../chat/odds/badges.ts";
import { pause } from "../../platform/pause.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import { userTargetOf } from "../../referee/world/targets.ts";
import { bestOf, strikeQuestion } from "../../rules/analysis/odds.ts";
import type { OddsQuestion } from "../../rules/analysis/strike-odds.ts";
import { declare, type Intent } from "../../rules/engine/menu.ts";
import { dataAround } from "../parts/commands.ts";
import { contextOf, isOutOfSight, type FighterContext, type StrikeOrAction } from "./context.ts";

const MOVES = "[data-action=strike], [data-action=useAction]";

/** Windows are often drawn several times in a row, so the work waits for the last of them. */
const DEBOUNCE_MS = 30;
const STALE_AFTER_MS = 250;

interface ShownOdds {
  /** Who strikes whom. */
  readonly pairing: string;
  badges: ReadonlyMap<HTMLElement, Badge>;
}

const shownOdds = new WeakMap<HTMLElement, ShownOdds>();

function moveBehind(button: HTMLElement): StrikeOrAction {
  const { action, weapon, mode, slug } = dataAround(button);
  return action === "strike" ? { weapon, mode } : { action: slug };
}

function oddsQuestionFor({ scene, fighter }: FighterContext, intent: Intent): OddsQuestion | null {
  const declaration = declare(scene, fighter, intent);
  return declaration.weapon ? strikeQuestion(scene, declaration) : null;
}

/** Of several strike modes, marks the best that reaches the target from here. */
function markBest(badges: Map<HTMLElement, Badge>): void {
  const modes = [...badges].flatMap(([button, { odds }]) =>
    button.dataset.action === "strike" ? { odds, button } : [],
  );
  const best = modes.length > 1 ? bestOf(modes.filter(({ button }) => !("outOfReach" in button.dataset))) : undefined;
  if (best) badges.set(best.button, { odds: best.odds, kind: "Strike", best: true });
}

/** Puts odds against the user's target on a window's strikes. It gives up once the window closes or is drawn again. */
export async function showOdds(root: HTMLElement, actor: FighterActor | null): Promise<void> {
  const target = actor && userTargetOf(actor);
  const isOpen = target && !isOutOfSight(target) && maySeeOdds([actor.uuid, target.uuid]);
  const pairing = isOpen ? `${actor.uuid} ${target.uuid}` : "";
  const before = shownOdds.get(root);
  const shown: ShownOdds = { pairing, badges: before?.pairing === pairing ? before.badges : new Map() };
  shownOdds.set(root, shown);
  const buttons = [...root.querySelectorAll<HTMLElement>(MOVES)];
  const show = (): void => buttons.forEach((button) => setBadge(button, shown.badges.get(button) ?? null));
  // The last figures stand until the new ones are ready, so that nothing flickers.
  show();
  if (!actor || !target || !pairing) return;

  await pause(DEBOUNCE_MS);
  const isWanted = (): boolean => root.isConnected && shownOdds.get(root) === shown;
  if (!isWanted()) return;

  const context = contextOf(actor, target);
  const cache = oddsCacheOf(context.scene);
  const badges = new Map<HTMLElement, Badge>();
  const publish = (): void => {
    shown.badges = badges;
    show();
  };
  // A costly strike can take a second, which is too long to keep showing outdated odds.
  const staleTimer = setTimeout(() => isWanted() && publish(), STALE_AFTER_MS);
  for (const button of buttons.filter(({ ariaDisabled }) => context.target && ariaDisabled !== "true")) {
    const intent = { actor: actor.uuid, target: target.uuid, ...moveBehind(button) };
    const odds = await computeOdds(cache, JSON.stringify(intent), () => oddsQuestionFor(context, intent), isWanted);
    if (!isWanted()) return;
    if (odds) badges.set(button, { odds, kind: "Strike" });
    if (odds && shown.badges === badges) setBadge(button, { odds, kind: "Strike" });
  }
  clearTimeout(staleTimer);
  markBest(badges);
  publish();
}
