import { notify } from "../platform/text.ts";
import { moveTracker, type TrackerMove } from "../referee/fights/tracker.ts";
import { isFight } from "../referee/world/combatants.ts";
import { say } from "../rules/model/text.ts";

/** Every move of the tracker goes to the referee, who asks the rules. */
export class StrikeworksCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Foundry's tracker creates a combat with no type, so each is given the system's own here. */
  static override createDocuments(data: unknown[] | undefined = [], operation?: object): Promise<never[]> {
    const sources = data.map((entry) => (entry instanceof Combat ? entry.toObject() : entry) as { type?: string });
    const typed = sources.map((source) =>
      (source?.type ?? "base") === "base" ? { ...source, type: "encounter" } : source,
    );
    return super.createDocuments(typed as never[], operation) as Promise<never[]>;
  }

  async #move(move: Exclude<TrackerMove, "end">): Promise<this> {
    const combat = this as Combat;
    await (isFight(combat) ? moveTracker(combat, move) : super[move]());
    return this;
  }

  override startCombat(): Promise<this> {
    return this.#move("startCombat");
  }

  override nextTurn(): Promise<this> {
    return this.#move("nextTurn");
  }

  override nextRound(): Promise<this> {
    return this.#move("nextRound");
  }

  override previousTurn(): Promise<this> {
    return this.#move("previousTurn");
  }

  override previousRound(): Promise<this> {
    return this.#move("previousRound");
  }

  override rollInitiative(): Promise<this> {
    notify("info", say("Documents.InitiativeByRules"));
    return Promise.resolve(this);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // Core sorts again only when a combatant changes, and the order can change without that.
    if (this.combatants.size > 0) this.turns.sort(this._sortCombatants);
  }

  /** Foundry calls this with no `this`, so the combat is reached through the combatants. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const lineup = isFight(a.parent) ? a.parent.system.lineup : [];
    const place = ({ id }: Combatant): number => lineup.indexOf(id ?? "") + 1 || lineup.length + 1;
    return (
      place(a) - place(b) ||
      `${a.name}`.localeCompare(`${b.name}`, "en", { numeric: true }) ||
      (`${a.id}` < `${b.id}` ? -1 : 1)
    );
  }

  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    const combat = this as Combat;
    // The fight is ended before it is deleted, so that the next referee can finish the job if this one drops out.
    if (user.isGM && isFight(combat) && (combat.started || combat.system.pending)) return moveTracker(combat, "end");
  }
}
