import { setting } from "../../documents/settings.ts";
import type { Odds } from "../../rules/analysis/odds.ts";
import { viewerOf } from "../seats.ts";
import { setChart } from "./chart.ts";
import { oddsWord, percent, tenths, textElement } from "./words.ts";

export interface Badge {
  readonly odds: Odds;
  readonly kind: "Strike" | "Defense";
  readonly best?: boolean;
}

/** Odds give away the numbers of everyone in them. */
export function maySeeOdds(fighters: readonly string[]): boolean {
  const viewer = viewerOf(game.user);
  return setting("openOdds") || fighters.every((id) => viewer.knows(id));
}

/** Shows odds on a button, or with null takes them off. An action's are shown in the row that its button is in. */
export function setBadge(button: HTMLElement, badge: Badge | null): void {
  const host = button.closest(".sw-action") ?? button;
  host.querySelector(".sw-odds")?.remove();
  if (!badge) {
    button.removeAttribute("aria-description");
    return setChart(host, null);
  }
  const { odds, kind, best } = badge;
  const figures = { chance: percent(odds.hit), damage: tenths(odds.meanDamage) };
  const caption = oddsWord(`${kind}InFull`, figures);
  const element = textElement(
    "span",
    "sw-odds",
    oddsWord(kind === "Strike" && odds.meanDamage > 0 ? "Strike" : "Hit", figures),
  );
  element.ariaHidden = "true";
  if (best) element.prepend(textElement("b", "sw-odds-best", oddsWord("Best")));
  (host.querySelector("summary") ?? button).append(element);
  button.setAttribute("aria-description", best ? oddsWord("BestInFull", { odds: caption }) : caption);
  setChart(host, { odds, caption });
}
