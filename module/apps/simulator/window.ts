import { checkInputs, oneAtATime } from "../../platform/input.ts";
import { template } from "../../platform/templates.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { currentRuleset, setting } from "../../referee/world/settings.ts";
import { SIMULATION_DEFAULTS, SIMULATION_LIMITS, type Battle } from "../../rules/analysis/simulate.ts";
import { sidesOf } from "../../rules/analysis/simulation-setup.ts";
import { rulesetById } from "../../rules/engine/registry.ts";
import { fittedTo } from "../../rules/model/armor.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { Refusal, say } from "../../rules/model/text.ts";
import { SystemWindow } from "../parts/window.ts";
import {
  addedEntry,
  entriesIn,
  equipped,
  loadCandidates,
  reloaded,
  type Candidates,
  type RosterEntry,
} from "./roster.ts";
import { run } from "./runner.ts";
import { resultsView, setupView, simulatorWord, type Choices, type Run } from "./view.ts";

type Context = foundry.applications.api.ApplicationV2.RenderContext;

function figureOf(typed: string): number | undefined {
  return typed.trim() === "" ? undefined : Number(typed);
}

class SimulatorWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-simulator",
    classes: ["strikeworks", "sw-app", "sw-simulator"],
    position: { width: 920, height: 640 },
    window: { title: "STRIKEWORKS.Simulator.Title", icon: "fa-solid fa-chart-column", resizable: true },
  };

  static PARTS = {
    setup: { template: template("simulator/setup") },
    results: { template: template("simulator/results"), templates: [template("simulator/charts")] },
  };

  #candidates: Candidates = { actors: [], weapons: [], armor: [], projectiles: [] };
  #entries: RosterEntry[] = [];
  /** The world's ruleset when the fighters were read, in whose terms their harm is recorded. */
  #readUnder = currentRuleset();
  #map: Pick<Battle, "grid" | "terrain"> = {};
  readonly #choices: Choices = { ruleset: "", actor: "", fights: "2000", seed: "", maxRounds: "", distance: "" };
  /** The name of the policy that has been chosen for a side. */
  readonly #tactics = new Map<string, string>();
  #latest: Run | null = null;
  /** The same fight before the loadouts were changed. A pinned run takes its place. */
  #unchanged: Run | null = null;
  #pinned: Run | null = null;
  #running: AbortController | null = null;
  #progress = 0;
  #status = "";

  async show(combat: Combat | null): Promise<void> {
    this.#candidates = await loadCandidates();
    this.#choices.ruleset = currentRuleset().id;
    if (combat) this.#takeFrom(combat);
    await this.render({ force: true });
  }

  /** A switch of ruleset rewrites every actor, and ends by saving the new ruleset's id in `rulesetSwitch`. */
  async followRuleset(): Promise<void> {
    const ruleset = currentRuleset();
    if (ruleset === this.#readUnder || ruleset.id !== setting("rulesetSwitch").from) return;
    this.#candidates = await loadCandidates();
    this.#entries = reloaded(this.#entries, this.#candidates);
    this.#readUnder = ruleset;
    this.#choices.ruleset = ruleset.id;
    await this.render();
  }

  #takeFrom(combat: Combat): void {
    this.#running?.abort();
    ({ entries: this.#entries, map: this.#map } = entriesIn(combat));
    this.#latest = this.#unchanged = null;
    this.#status = "";
  }

  protected override _prepareContext({ parts }: { parts?: string[] }): Promise<Context> {
    const runs = [this.#latest, this.#pinned ?? this.#unchanged].filter((each) => each !== null);
    const view = {
      setup:
        parts?.includes("setup") === false
          ? null
          : setupView(this.#entries, this.#candidates, this.#choices, this.#tactics),
      results: resultsView(runs),
      hasFight: Boolean(game.combat),
      running: this.#running !== null,
      progress: this.#progress,
      status: this.#status,
      pinned: this.#pinned !== null,
    };
    return Promise.resolve(view as Context);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => this.#note(target as HTMLInputElement));
  }

  protected override _onClose(): void {
    this.#running?.abort();
  }

  #entryAt(element: HTMLElement): RosterEntry | undefined {
    const id = element.closest<HTMLElement>("[data-fighter]")?.dataset.fighter;
    return this.#entries.find(({ fighter }) => fighter.id === id);
  }

  #note(control: HTMLInputElement): void {
    const { choice = "", side = "" } = control.dataset;
    const entry = this.#entryAt(control);
    if (entry && (choice === "weapon" || choice === "armor")) {
      entry[choice] = control.value;
      void this.render();
    } else if (choice === "tactics") this.#tactics.set(side, control.value);
    else if (choice in this.#choices) this.#choices[choice as keyof Choices] = control.value;
  }

  #add(side: string): void {
    const { actors } = this.#candidates;
    const actor = actors.find(({ id }) => id === this.#choices.actor) ?? actors[0];
    const most = SIMULATION_LIMITS.fighters;
    if (this.#entries.length >= most) return notifyRefusal(new Refusal(say("Simulator.TooMany", { most })));
    if (actor) this.#entries.push(addedEntry(this.#entries, { ...actor, side }));
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button !== 0) return;
    const { action, side = "" } = button.dataset;
    const entry = this.#entryAt(button);
    if (action === "add") this.#add(side);
    if (action === "remove") this.#entries = this.#entries.filter((each) => each !== entry);
    if (action === "takeFight" && game.combat) this.#takeFrom(game.combat);
    if (action === "pin") this.#togglePin();
    if (action === "cancel") this.#running?.abort();
    if (action === "run" && checkInputs(this.element)) oneAtATime(this.id, () => this.#runAll()).catch(notifyRefusal);
    void this.render();
  }

  #togglePin(): void {
    const latest = this.#latest;
    if (this.#pinned || !latest) this.#pinned = null;
    else [this.#pinned, this.#latest] = [{ ...latest, label: simulatorWord("Pinned") }, null];
  }

  /** Plays fighters with the choices as they are now, so that both halves of a comparison share them. */
  #player(
    signal: AbortSignal,
  ): (fighters: readonly Fighter[], keep: (played: Omit<Run, "label">) => void) => Promise<void> {
    const { ruleset, fights: typed, seed, maxRounds, distance } = this.#choices;
    const fights = figureOf(typed) ?? SIMULATION_DEFAULTS.fights;
    const sides = sidesOf(this.#entries.map(({ fighter }) => fighter));
    const tactics = Object.fromEntries([...this.#tactics].filter(([side]) => sides.includes(side)));
    const options = {
      fights,
      tactics,
      seed: figureOf(seed),
      maxRounds: figureOf(maxRounds),
      distance: figureOf(distance),
    };
    const [map, hurtUnder] = [this.#map, this.#readUnder];
    return (fighters, keep) => {
      const report = (result: Run["result"]): void => {
        keep({ result, tactics });
        this.#progress = result.fights / fights;
        void this.render({ parts: ["results"] });
      };
      return run({ battle: { ruleset, fighters, ...map }, options }, report, signal, hurtUnder);
    };
  }

  async #runAll(): Promise<void> {
    const ruleset = rulesetById(this.#choices.ruleset);
    const usual = this.#entries.map(({ fighter }) => fighter);
    const fighters = this.#entries.map((entry) => {
      const fighter = equipped(ruleset, this.#candidates, entry);
      return fighter === entry.fighter ? fighter : { ...fighter, armor: fittedTo(fighter.body, fighter.armor) };
    });
    const changed = fighters.some((fighter, index) => fighter !== usual[index]);
    const { signal } = (this.#running = new AbortController());
    [this.#latest, this.#unchanged, this.#progress, this.#status] = [null, null, 0, simulatorWord("Running")];
    try {
      const label = simulatorWord(changed ? "Changed" : "Latest");
      const play = this.#player(signal);
      await play(fighters, (played) => (this.#latest = { label, ...played }));
      if (changed && !this.#pinned)
        await play(usual, (played) => (this.#unchanged = { label: simulatorWord("Unchanged"), ...played }));
    } finally {
      this.#running = null;
      this.#status = this.#latest ? simulatorWord(signal.aborted ? "Stopped" : "Done") : "";
      void this.render();
    }
  }
}

let simulator: SimulatorWindow | undefined;

// The window keeps its fighters while it is closed, so it must follow a switch then too.
for (const hook of ["createSetting", "updateSetting"] as const)
  Hooks.on(hook, () => void simulator?.followRuleset().catch(notifyRefusal));

export function showSimulator(combat: Combat | null): Promise<void> {
  return (simulator ??= new SimulatorWindow()).show(combat);
}
