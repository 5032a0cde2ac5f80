import { computeOdds, maySeeOdds, oddsCacheOf, setBadge, type Badge } from "../../chat/odds/badges.ts";
import { pause } from "../../platform/pause.ts";
import type { FighterActor } from "../../referee/world/scene.ts";
import { bestOf, strikeQuestion } from "../../rules/analysis/odds.ts";
import type { OddsQuestion } from "../../rules/analysis/strike-odds.ts";
import { declare, type Intent } from "../../rules/engine/menu.ts";
import { dataAround } from "../parts/commands.ts";
import { standingOf, targetOf, type Move, type Standing } from "./standing.ts";

const MOVES = "[data-action=strike], [data-action=useAction]";

/** Windows are often drawn several times running, and only the last is worth the work. */
const SETTLING_MS = 30;
const PATIENCE_MS = 250;

interface Showing {
  /** Who strikes whom. */
  readonly pairing: string;
  badges: ReadonlyMap<HTMLElement, Badge>;
}

const showings = new WeakMap<HTMLElement, Showing>();

function moveBehind(button: HTMLElement): Move {
  const { action, weapon, mode, slug } = dataAround(button);
  return action === "strike" ? { weapon, mode } : { action: slug };
}

function inquiryInto({ scene, fighter }: Standing, intent: Intent): OddsQuestion | null {
  const declaration = declare(scene, fighter, intent);
  return declaration.weapon ? strikeQuestion(scene, declaration) : null;
}

function markBest(badges: Map<HTMLElement, Badge>): void {
  const modes = [...badges].flatMap(([button, { odds }]) =>
    button.dataset.action === "strike" ? { odds, button } : [],
  );
  const best = modes.length > 1 ? bestOf(modes) : undefined;
  if (best) badges.set(best.button, { odds: best.odds, kind: "Strike", best: true });
}

/** Puts odds against the user's target on a window's strikes. It gives up once the window closes or is drawn again. */
export async function showOdds(root: HTMLElement, actor: FighterActor | null): Promise<void> {
  const target = actor && targetOf(actor);
  const pairing = target && maySeeOdds([actor.uuid, target.uuid]) ? `${actor.uuid} ${target.uuid}` : "";
  const before = showings.get(root);
  const showing: Showing = { pairing, badges: before?.pairing === pairing ? before.badges : new Map() };
  showings.set(root, showing);
  const buttons = [...root.querySelectorAll<HTMLElement>(MOVES)];
  const show = (): void => buttons.forEach((button) => setBadge(button, showing.badges.get(button) ?? null));
  // The last figures stand until the new ones are ready, so that nothing flickers.
  show();
  if (!actor || !target || !pairing) return;

  await pause(SETTLING_MS);
  const isWanted = (): boolean => root.isConnected && showings.get(root) === showing;
  if (!isWanted()) return;

  const standing = standingOf(actor, target);
  const ledger = oddsCacheOf(standing.scene);
  const badges = new Map<HTMLElement, Badge>();
  const publish = (): void => {
    showing.badges = badges;
    show();
  };
  // Old figures must not stand for as long as a costly strike can take.
  const patience = setTimeout(() => isWanted() && publish(), PATIENCE_MS);
  for (const button of buttons.filter(({ ariaDisabled }) => standing.target && ariaDisabled !== "true")) {
    const intent = { actor: actor.uuid, target: target.uuid, ...moveBehind(button) };
    const odds = await computeOdds(ledger, JSON.stringify(intent), () => inquiryInto(standing, intent), isWanted);
    if (!isWanted()) return;
    if (odds) badges.set(button, { odds, kind: "Strike" });
    if (odds && showing.badges === badges) setBadge(button, { odds, kind: "Strike" });
  }
  clearTimeout(patience);
  markBest(badges);
  publish();
}
