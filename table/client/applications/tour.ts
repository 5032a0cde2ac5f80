// https://foundryvtt.com/api/classes/foundry.nue.Tour.html
import { Collection } from "../foundry/collection.ts";
import { game } from "../foundry/game.ts";
import { strict } from "../foundry/strict.ts";
import { cleanHTML } from "./clean-html.ts";
import { button, clamp, element, iconButton } from "./dom.ts";
import { notifyFailure } from "./notifications.ts";
import { label, text } from "./strings.ts";

/** https://foundryvtt.com/api/interfaces/foundry.TourStep.html */
interface TourStep {
  id: string;
  title: string;
  content: string;
  selector?: string;
  tooltipDirection?: "LEFT";
}

/** https://foundryvtt.com/api/interfaces/foundry.TourConfig.html */
interface TourConfig {
  namespace: string;
  id: string;
  title: string;
  description?: string;
  steps: TourStep[];
  display?: boolean;
  restricted?: boolean;
}

const CONFIG_KEYS = ["namespace", "id", "title", "description", "steps", "display", "restricted"];
const STEP_KEYS = ["id", "title", "content", "selector", "tooltipDirection"];
const PADDING = 10;

function checkKeys(given: object, offered: readonly string[]): void {
  const unknown = Object.keys(given).find((key) => !offered.includes(key));
  if (unknown) throw new Error(`A tour's "${unknown}" is not offered by the practice table.`);
}

/** Lights the target, and puts the step's box to the left of it. */
function pointAt(target: Element, box: HTMLElement, light: HTMLElement): void {
  const { left, top, width, height } = target.getBoundingClientRect();
  const lit = { left: left - PADDING / 2, top: top - PADDING / 2, width: width + PADDING, height: height + PADDING };
  for (const [side, pixels] of Object.entries(lit)) light.style.setProperty(side, `${pixels}px`);
  box.style.margin = "0";
  box.style.left = `${Math.max(0, left - box.offsetWidth - 2 * PADDING)}px`;
  box.style.top = `${clamp(top + (height - box.offsetHeight) / 2, PADDING, innerHeight - box.offsetHeight - PADDING)}px`;
}

export class Tour {
  static #active: Tour | null = null;

  readonly config: TourConfig;
  #screen: HTMLDialogElement | undefined;

  constructor(config: TourConfig) {
    // Foundry reads a tour's progress from a core setting, and registers those only after `init`, as it does the user.
    if (!game.user) throw new Error("A tour cannot be made before the setup hook.");
    checkKeys(config, CONFIG_KEYS);
    for (const step of config.steps) checkKeys(step, STEP_KEYS);
    this.config = structuredClone(config);
  }

  static get activeTour(): Tour | null {
    return Tour.#active;
  }

  async start(): Promise<void> {
    if (Tour.#active && Tour.#active !== this) throw new Error("Another tour is already in progress.");
    if (this.config.restricted && !game.user.isGM) throw new Error("This tour is for GMs only.");
    Tour.#active = this;
    await this.#goTo(0);
  }

  exit(): void {
    this.#screen?.remove();
    if (Tour.#active === this) Tour.#active = null;
  }

  protected _preStep(): Promise<void> {
    return Promise.resolve();
  }

  protected _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }

  async #goTo(index: number): Promise<void> {
    const step = this.config.steps[index];
    if (!step) return this.exit();
    try {
      await this._preStep();
      if (Tour.#active === this) this.#draw(step, index);
    } catch (error) {
      this.exit();
      throw error;
    }
  }

  /** A modal dialog, since Foundry too blocks all other input during a tour. */
  #draw({ title, content, selector }: TourStep, index: number): void {
    const target = selector ? this._getTargetElement(selector) : null;
    if (selector && !target?.checkVisibility()) throw new Error(`The tour's target ${selector} is missing or hidden.`);
    const count = this.config.steps.length;
    const goTo = (next: number) => (): Promise<void> => this.#goTo(next).catch(notifyFailure);
    const paragraphs = label(content)
      .split("\n")
      .map((html) => Object.assign(element("p"), { innerHTML: cleanHTML(html) }));
    const light = element("div", { class: "tour-light" });
    const box = element(
      "section",
      { class: "tour-step" },
      element(
        "header",
        {},
        element("h2", {}, label(title)),
        iconButton("fa-solid fa-xmark", text("Tour.Exit"), () => this.exit()),
      ),
      ...paragraphs,
      element(
        "footer",
        {},
        element("span", {}, text("Tour.Progress", { step: index + 1, count })),
        index > 0 && button({}, goTo(index - 1), text("Tour.Back")),
        button({ autofocus: true }, goTo(index + 1), text(index + 1 < count ? "Tour.Next" : "Tour.Done")),
      ),
    );
    const screen = element("dialog", { id: "tour", "aria-label": label(this.config.title) }, light, box);
    screen.addEventListener("close", () => this.exit());
    screen.addEventListener("keydown", (event) => event.stopPropagation());
    this.#screen?.remove();
    document.body.append((this.#screen = screen));
    screen.showModal();
    if (target) pointAt(target, box, light);
  }
}

/** Every tour, by `namespace.id`. */
export const registeredTours = new Collection<Tour>();

/** https://foundryvtt.com/api/classes/foundry.nue.ToursCollection.html */
export const tours = strict("game.tours", {
  get: (key: string) => registeredTours.get(key),
  register(namespace: string, id: string, tour: Tour): void {
    const key = `${namespace}.${id}`;
    if (!(tour instanceof Tour) || registeredTours.has(key)) throw new Error(`${key} is no tour, or is taken.`);
    registeredTours.set(key, tour);
  },
});
