import * as v from "valibot";
import { notify, notifyRefusal } from "../platform/text.ts";
import { asReferee, handleRequest, onTakingOffice, sendRequest } from "../referee/index.ts";
import { leaveFight } from "../rules/engine/durations.ts";
import { Refusal, say } from "../rules/model/text.ts";
import { combatantFor, fightOf, isFight, type Fight } from "./combatants.ts";
import { catchUp, end, goBack, goForward } from "./fight.ts";
import { isOwnWrite } from "./origin.ts";
import { actorOf } from "./scene.ts";
import { commit } from "./writes.ts";

const MOVES = ["startCombat", "nextTurn", "nextRound", "previousTurn", "previousRound", "end"] as const;
type Move = (typeof MOVES)[number];

const MoveSchema = v.object({ combat: v.string(), move: v.picklist(MOVES), after: v.number() });

function checkMover(fight: Fight, move: Move, sender: User): void {
  const { order, index } = fight.system.encounter;
  const theirTurn = combatantFor(fight, order[index]?.fighter)?.actor?.testUserPermission(sender, "OWNER");
  if (!sender.isGM && !(move === "nextTurn" && theirTurn)) throw new Refusal(say("Documents.NotYourTurn"));
}

async function serveMove({ combat, move, after }: v.InferOutput<typeof MoveSchema>, sender: User): Promise<void> {
  const fight = game.combats.get(combat);
  if (!isFight(fight)) return;
  await catchUp(fight);
  const begun = fight.system.played.round > 0;
  // The tracker has moved since this was clicked, so it was a second click for the same move.
  if (move === "end" ? !begun : after !== fight.system.moves || (move === "startCombat" && begun)) return;
  checkMover(fight, move, sender);
  if (move === "end") await end(fight);
  else if (move.startsWith("previous")) await goBack(fight, move === "previousRound");
  else await goForward(fight, move === "nextRound");
}

/** Resolves to whether the referee did as asked. */
async function ask(fight: Fight, move: Move): Promise<boolean> {
  try {
    await sendRequest("moveTracker", { combat: fight.id, move, after: fight.system.moves });
    return true;
  } catch (error) {
    notifyRefusal(error);
    return false;
  }
}

/** Every move of the tracker goes to the referee, who asks the rules. */
export class StrikeworksCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  /** Core creates combats without naming a type. */
  static override createDocuments(data: unknown[] | undefined = [], operation?: object): Promise<never[]> {
    const sources = data.map((entry) => (entry instanceof Combat ? entry.toObject() : entry) as { type?: string });
    const typed = sources.map((source) =>
      (source?.type ?? "base") === "base" ? { ...source, type: "encounter" } : source,
    );
    return super.createDocuments(typed as never[], operation) as Promise<never[]>;
  }

  async #move(move: Exclude<Move, "end">): Promise<this> {
    const combat = this as Combat;
    await (isFight(combat) ? ask(combat, move) : super[move]());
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

  /** Foundry calls this unbound. */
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
    // The fight ends while it still exists, so that an interruption leaves something to finish it from.
    if (user.isGM && isFight(combat) && (combat.started || combat.system.pending)) return ask(combat, "end");
  }
}

function keepUp(combat: Combat | null): void {
  asReferee(async () => {
    const fight = game.combats.get(combat?.id ?? "");
    if (isFight(fight)) await catchUp(fight);
  }).catch(notifyRefusal);
}

/** Whoever leaves a fight under way is rid of what lasts a fight. */
function release({ actor, parent }: Combatant): void {
  if (!actor || !parent?.started) return;
  asReferee(async () => {
    if (!actorOf(actor.uuid) || fightOf(actor)) return;
    await commit([actor], (exchange) => leaveFight(exchange, actor.uuid));
  }).catch(notifyRefusal);
}

export function registerFights(): void {
  handleRequest("moveTracker", MoveSchema, serveMove);
  onTakingOffice(async () => {
    for (const combat of game.combats) if (isFight(combat)) await catchUp(combat);
  });
  Hooks.on("createCombatant", ({ parent }) => keepUp(parent));
  Hooks.on("deleteCombatant", (combatant) => {
    release(combatant);
    keepUp(combatant.parent);
  });
  Hooks.on("updateCombat", (combat, changes, options) => {
    if (!isOwnWrite(options) && ("round" in changes || "turn" in changes)) keepUp(combat);
  });
}
