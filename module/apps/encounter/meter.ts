/** The party's chance to win from this moment of a fight. A worker plays the fight on, again after each change. */
import { preloadTemplates, renderPreloaded } from "../../platform/templates.ts";
import { notifyRefusal, wordsUnder } from "../../platform/text.ts";
import { isFight } from "../../referee/world/combatants.ts";
import { sceneOfFight } from "../../referee/world/scene.ts";
import { SIMULATION_LIMITS, type Battle } from "../../rules/analysis/simulate.ts";
import type { SimulationResult } from "../../rules/analysis/simulation-results.ts";
import { sidesOf } from "../../rules/analysis/simulation-setup.ts";
import { keepingWorkers } from "../../rules/kept-workers.ts";
import { simulateOn } from "../../rules/parallel-simulation.ts";
import { isFighting } from "../../rules/tactics/simple.ts";
import { WEB_WORKERS } from "../simulator/runner.ts";
import { percent } from "../simulator/view.ts";

const meterWord = wordsUnder("Encounter.Meter");

/** A figure is shown after the first number of fights, and settles at the second. */
const FIGHTS = { least: 30, most: 200 };
/** Changes come in bursts, and only the state after the last is worth playing. */
const QUIET_MS = 600;
/** The worker is let go when the fight has been still for this long. */
const IDLE_MS = 120_000;
/** Where a shut door parts the sides, nobody wins, and a low chance alone would read as a defeat. */
const DRAWS_WORTH_TELLING = 0.1;

type Reading = Pick<SimulationResult, "fights" | "draws"> & SimulationResult["sides"][number];

/** Null where there is no party, nobody against it, or too many to simulate. */
function presentBattle(): { battle: Battle; party: string } | null {
  const { combat } = game;
  if (!isFight(combat) || !combat.started) return null;
  const { ruleset, grid, terrain, fighters: everyone } = sceneOfFight(combat);
  const defeated = new Set(combat.combatants.filter((each) => each.defeated).map(({ actor }) => actor?.uuid));
  // One whom the GM has marked as defeated is out of the fight, whatever state the rules find them in.
  const fighters = everyone.filter((each) => each.side !== "neutral" && !(defeated.has(each.id) && isFighting(each)));
  const sides = sidesOf(fighters);
  const party = sides.includes("heroes") ? "heroes" : fighters.find(({ hero }) => hero)?.side;
  if (party === undefined || sides.length < 2 || fighters.length > SIMULATION_LIMITS.fighters) return null;
  return { battle: { ruleset: ruleset.id, grid, terrain, fighters, encounter: combat.system.played }, party };
}

class Meter {
  readonly #element = Object.assign(document.createElement("div"), { className: "sw-party-chance" });
  readonly #host = keepingWorkers(WEB_WORKERS);
  #running = new AbortController();
  /** What was last played. A terrain is large, but stays the same object until it changes. */
  #played: { key: string; terrain: Battle["terrain"] } | null = null;
  #reading: Reading | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  showIn(panel: HTMLElement): void {
    if (!panel.contains(this.#element)) {
      [this.#played, this.#reading] = [null, null];
      this.#draw(true);
      this.#element.hidden = presentBattle() === null;
      panel.querySelector(".window-content")?.prepend(this.#element);
    }
    this.#after(QUIET_MS, () => void this.#measure().catch(notifyRefusal));
  }

  #after(delay: number, job: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(job, delay);
  }

  #rest(): void {
    this.#running.abort();
    this.#host.close();
  }

  async #measure(): Promise<void> {
    const present = this.#element.isConnected ? presentBattle() : null;
    this.#element.hidden = present === null;
    if (!present) {
      this.#played = null;
      return this.#rest();
    }
    this.#after(IDLE_MS, () => this.#rest());
    const { terrain, ...rest } = present.battle;
    const key = JSON.stringify(rest);
    if (key === this.#played?.key && terrain === this.#played.terrain) return;
    this.#played = { key, terrain };
    await this.#play(present.battle, present.party);
  }

  async #play(battle: Battle, party: string): Promise<void> {
    this.#running.abort();
    const running = (this.#running = new AbortController());
    this.#draw(true);
    // The last run gives its worker back at its next pause, and this one would otherwise start a second.
    await this.#host.pause(true);
    await simulateOn(
      this.#host,
      battle,
      { fights: FIGHTS.most, threads: 1, signal: running.signal },
      ({ fights, draws, sides }) => {
        const side = sides.find((each) => each.side === party);
        if (!this.#element.isConnected) running.abort();
        if (running.signal.aborted || !side || fights < FIGHTS.least) return;
        this.#reading = { ...side, fights, draws };
        this.#draw(fights < FIGHTS.most);
      },
    );
  }

  #draw(isBusy: boolean): void {
    const { chance = 0, low = 0, high = 1, wins = 0, fights = 0, draws = 0 } = this.#reading ?? {};
    const view = this.#reading
      ? { figure: percent(chance), about: meterWord("About", { wins, fights, low: percent(low), high: percent(high) }) }
      : { figure: meterWord("Working"), about: meterWord("Pending") };
    const undecided =
      draws > fights * DRAWS_WORTH_TELLING && meterWord("Undecided", { share: percent(draws / fights) });
    this.#element.ariaBusy = String(isBusy);
    this.#element.dataset.tooltipText = view.about;
    this.#element.innerHTML = renderPreloaded("encounter/meter", {
      ...view,
      undecided,
      share: Math.round(100 * chance),
    });
  }
}

let meter: Promise<Meter> | undefined;

export async function updateMeter(panel: HTMLElement): Promise<void> {
  meter ??= preloadTemplates(["encounter/meter"]).then(() => new Meter());
  (await meter).showIn(panel);
}
