import { checkInputs, oneAtATime } from "../../platform/input.ts";
import { template } from "../../platform/templates.ts";
import { notifyRefusal, wordsUnder } from "../../platform/text.ts";
import { fighterOf, readFighter } from "../../referee/world/scene.ts";
import { currentRuleset } from "../../referee/world/settings.ts";
import { ENCOUNTER_LIMITS, type BuiltEncounter } from "../../rules/analysis/build-encounter.ts";
import { SIMULATION_DEFAULTS, SIMULATION_LIMITS } from "../../rules/analysis/simulate.ts";
import type { Fighter } from "../../rules/model/fighter.ts";
import { buildEncounterOn } from "../../rules/parallel-encounter.ts";
import { POLICY_NAMES } from "../../rules/tactics/sides.ts";
import { party } from "../campaign/subjects.ts";
import { dataAround } from "../parts/commands.ts";
import { SystemWindow } from "../parts/window.ts";
import { loadCandidates } from "../simulator/roster.ts";
import { WEB_WORKERS } from "../simulator/runner.ts";
import { percent, resultsView, simulatorWord } from "../simulator/view.ts";
import { actorNamed, fightOn, placeFoes } from "./placing.ts";

const encounterWord = wordsUnder("Encounter");

type Context = foundry.applications.api.ApplicationV2.RenderContext;

/** An actor, by its UUID. It is read afresh for each search. */
type Named = Pick<Fighter, "id" | "name">;

const LISTS = { party: { title: "Party", add: "AddMember" }, kinds: { title: "Kinds", add: "AddKind" } } as const;
type List = keyof typeof LISTS;

async function fightersFor(chosen: readonly Named[]): Promise<Fighter[]> {
  const actors = await Promise.all(chosen.map(actorNamed));
  return actors.map((actor, index) => ({ ...readFighter(actor), name: chosen[index]?.name ?? actor.name }));
}

function builtView({ foes, near, chance, tactics, forecast }: BuiltEncounter, win: number): object {
  const run = { label: encounterWord("Forecast"), result: forecast, tactics: { heroes: tactics, foes: tactics } };
  return {
    foes: foes.map(({ name, count }) => encounterWord("Count", { name, count })),
    warning: near ? "" : encounterWord(chance > win ? "TooEasy" : "TooHard", { win: percent(win) }),
    charts: resultsView([run]),
  };
}

class BuilderWindow extends SystemWindow {
  static override DEFAULT_OPTIONS = {
    id: "strikeworks-encounter",
    classes: ["strikeworks", "sw-app", "sw-simulator", "sw-builder"],
    position: { width: 780, height: 620 },
    window: { title: "STRIKEWORKS.Encounter.Title", icon: "fa-solid fa-scale-balanced", resizable: true },
  };

  static PARTS = {
    order: { template: template("encounter/order") },
    result: { template: template("encounter/result"), templates: [template("simulator/charts")] },
  };

  #candidates: readonly Fighter[] = [];
  readonly #chosen: Record<List, Named[]> = { party: [], kinds: [] };
  /** As they are typed. */
  readonly #choices: Record<string, string> = { win: "75", distance: "", tactics: SIMULATION_DEFAULTS.tactics };
  readonly #placing: Record<string, boolean> = { hidden: false, join: true };
  #built: { encounter: BuiltEncounter; win: number } | null = null;
  #running: AbortController | null = null;
  #progress = 0;
  #status = "";

  async show(): Promise<void> {
    this.#candidates = (await loadCandidates()).actors;
    if (this.#chosen.party.length === 0) this.#chosen.party = party().slice(0, ENCOUNTER_LIMITS.party).map(fighterOf);
    await this.render({ force: true });
  }

  #listView(list: List): object {
    const chosen = this.#chosen[list];
    const others = this.#candidates.filter(({ id }) => !chosen.some((each) => each.id === id));
    const groups = [true, false].map((hero) => ({
      label: encounterWord(hero ? "Characters" : "Npcs"),
      options: others.filter((each) => each.hero === hero),
    }));
    return {
      list,
      chosen,
      title: encounterWord(LISTS[list].title),
      add: chosen.length < ENCOUNTER_LIMITS[list] && encounterWord(LISTS[list].add),
      groups: list === "party" ? groups : groups.toReversed(),
    };
  }

  protected override _prepareContext(): Promise<Context> {
    const view = {
      lists: [this.#listView("party"), this.#listView("kinds")],
      choices: this.#choices,
      distance: { usual: SIMULATION_DEFAULTS.distance, most: SIMULATION_LIMITS.distance },
      tactics: POLICY_NAMES.map((id) => ({
        id,
        name: simulatorWord(`Tactics.${id}`),
        selected: id === this.#choices.tactics,
      })),
      built: this.#built && builtView(this.#built.encounter, this.#built.win),
      placing: this.#placing,
      mayJoin: fightOn(canvas?.scene) !== null,
      running: this.#running !== null,
      progress: this.#progress,
      status: this.#status,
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

  #note({ dataset: { choice, placing }, value, checked }: HTMLInputElement): void {
    if (choice) this.#choices[choice] = value;
    if (placing) this.#placing[placing] = checked;
  }

  #add(list: List): void {
    const select = this.element.querySelector<HTMLSelectElement>(`[data-list=${list}] select`);
    const actor = this.#candidates.find(({ id }) => id === select?.value);
    if (actor && !this.#chosen[list].some(({ id }) => id === actor.id)) this.#chosen[list].push(actor);
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button !== 0) return;
    const { action, list, uuid } = dataAround(button) as { action: string; list: List; uuid?: string };
    if (action === "add") this.#add(list);
    if (action === "remove") this.#chosen[list] = this.#chosen[list].filter(({ id }) => id !== uuid);
    if (action === "cancel") this.#running?.abort();
    if (action === "build" && checkInputs(this.element)) oneAtATime(this.id, () => this.#build()).catch(notifyRefusal);
    if (action === "place") oneAtATime(this.id, () => this.#place()).catch(notifyRefusal);
    else void this.render();
  }

  async #build(): Promise<void> {
    const { win: typed, distance, tactics } = this.#choices;
    const win = Number(typed) / 100;
    const { signal } = (this.#running = new AbortController());
    [this.#progress, this.#status] = [0, encounterWord("Searching")];
    const onProgress = (share: number): void => {
      this.#progress = share;
      void this.render({ parts: ["result"] });
    };
    try {
      const { party: members, kinds } = this.#chosen;
      const order = { ruleset: currentRuleset(), party: await fightersFor(members), kinds: await fightersFor(kinds) };
      const options = { win, tactics, distance: distance ? Number(distance) : undefined, signal, onProgress };
      const encounter = await buildEncounterOn(WEB_WORKERS, order, options);
      if (!signal.aborted) this.#built = { encounter, win };
      this.#status = simulatorWord(signal.aborted ? "Stopped" : "Done");
    } catch (error) {
      this.#status = "";
      throw error;
    } finally {
      this.#running = null;
      void this.render();
    }
  }

  async #place(): Promise<void> {
    const { hidden = false, join = false } = this.#placing;
    if (!this.#built) return;
    // The window would cover the very place that the GM wants to click.
    await this.minimize();
    try {
      if (await placeFoes(this.#built.encounter.foes, { hidden, join })) await this.close();
    } finally {
      if (this.rendered) await this.maximize();
    }
  }
}

let builder: BuilderWindow | undefined;

export function showBuilder(): Promise<void> {
  return (builder ??= new BuilderWindow()).show();
}
