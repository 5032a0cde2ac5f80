/** The chart of damage that appears beside a control under the pointer or in focus. */
import { wordsUnder } from "../../platform/text.ts";
import { histogramOf, type Bar, type Odds } from "../../rules/analysis/odds.ts";
import { clamp } from "../../rules/model/terms.ts";

/** A chance this close to 0 or 1 differs from it only by floating-point error. */
const EPSILON = 1e-9;

export const oddsWord = wordsUnder("Odds");

/** A chance as a percentage. It reads 0% only if impossible, and 100% only if certain. */
export function percent(chance: number): string {
  const written = (value: number): string => value.toLocaleString(game.i18n.lang, { style: "percent" });
  if (chance > EPSILON && chance < 0.005) return oddsWord("Under", { chance: written(0.01) });
  if (chance >= 0.995 && chance < 1 - EPSILON) return oddsWord("Over", { chance: written(0.99) });
  return written(chance);
}

export function tenths(amount: number): string {
  return amount.toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export function textElement(tag: string, className: string, text = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

interface Chart {
  readonly odds: Odds;
  readonly caption: string;
}

const GAP = 8;
const MOST_LABELS = 4;

const charts = new WeakMap<Element, Chart>();
// Foundry's tooltip follows only the pointer, and this must follow the keyboard too.
const popover = Object.assign(textElement("figure", "strikeworks sw-odds-chart"), { popover: "manual" });
let shownFor: Element | undefined;

function labelOf({ least, most, open }: Bar): string {
  if (open) return oddsWord("OrMore", { least });
  return least === most ? String(least) : oddsWord("Range", { least, most });
}

function plotOf(bars: readonly Bar[]): HTMLElement {
  const plot = textElement("div", "sw-odds-plot");
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const stride = Math.ceil(bars.length / MOST_LABELS);
  plot.append(textElement("small", "sw-odds-scale", percent(tallest)));
  bars.forEach((bar, index) => {
    const column = textElement("span", "sw-odds-bar");
    column.style.height = `${(100 * bar.chance) / tallest}%`;
    if ((bars.length - 1 - index) % stride === 0) column.append(textElement("small", "", labelOf(bar)));
    plot.append(column);
  });
  return plot;
}

function draw({ odds, caption }: Chart): void {
  const bars = histogramOf(odds);
  const unhurt = odds.distribution.find(({ damage }) => damage === 0)?.chance ?? 0;
  const footer = textElement("p", "");
  footer.append(textElement("span", "", oddsWord("NoDamage", { chance: percent(unhurt) })));
  if (bars.length > 0) footer.append(textElement("span", "", oddsWord("Axis")));
  popover.replaceChildren(textElement("figcaption", "", caption), ...(bars.length > 0 ? [plotOf(bars)] : []), footer);
}

/** Puts the chart beside its control, so that it does not cover the other choices. */
function placeBeside(host: Element): void {
  const { left, right, top, height } = host.getBoundingClientRect();
  const { offsetWidth: wide, offsetHeight: tall } = popover;
  const x = left - wide - GAP >= 0 ? left - wide - GAP : Math.min(right + GAP, innerWidth - wide);
  popover.style.left = `${x}px`;
  popover.style.top = `${clamp(top + (height - tall) / 2, GAP, innerHeight - tall - GAP)}px`;
}

function showFor(host?: Element): void {
  const chart = host && charts.get(host);
  shownFor = chart && host;
  if (!host || !chart) return popover.remove();
  draw(chart);
  if (!popover.isConnected) document.body.append(popover);
  popover.togglePopover(true);
  placeBeside(host);
}

function follow(event: Event): void {
  const host = event.composedPath().find((each): each is Element => each instanceof Element && charts.has(each));
  if (host !== shownFor) showFor(host);
}

/** Gives a control its chart, or with null takes it away. */
export function setChart(host: Element, chart: Chart | null): void {
  if (chart) charts.set(host, chart);
  else charts.delete(host);
  if (host === shownFor || (chart && host.matches(":hover"))) showFor(host);
}

export function registerOddsChart(): void {
  document.addEventListener("pointerover", follow);
  document.addEventListener("focusin", (event) => {
    if ((event.target as Element).matches(":focus-visible")) follow(event);
  });
  for (const type of ["pointerdown", "keydown", "focusout", "wheel"]) {
    document.addEventListener(type, () => showFor(), { capture: true, passive: true });
  }
}
