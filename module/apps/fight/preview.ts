/** The foes' plan while the GM looks it over. It lives on the GM's page alone until it is confirmed. */
import { computeOdds, oddsCacheOf } from "../../chat/odds/badges.ts";
import { pause } from "../../platform/pause.ts";
import { notifyRefusal } from "../../platform/text.ts";
import { foesViewOf, isPlayable, isUnderWay, takingPartIn, type FoePlan } from "../../referee/fights/foe-orders.ts";
import { combatantFor, type Fight } from "../../referee/world/combatants.ts";
import { actorOf } from "../../referee/world/scene.ts";
import type { FoeOrder } from "../../rules/analysis/foe-orders.ts";
import { chanceQuestion, planRound, type ForeseenMove, type PlannedMove } from "../../rules/analysis/foe-plan.ts";
import type { OddsQuestion } from "../../rules/analysis/strike-odds.ts";
import { targetsOf } from "../../rules/engine/declaration.ts";

/** A move on the map is several writes, and planning waits for the last of them. */
const DEBOUNCE_MS = 120;

/** One foe's part of the plan. */
export interface FoePreview {
  readonly fighter: string;
  readonly order: FoeOrder;
  readonly moves: readonly ForeseenMove[];
}

function hasTurnLeft({ system: { encounter } }: Fight): string[] {
  return [...new Set(encounter.order.slice(encounter.index).map(({ fighter }) => fighter))];
}

export class Preview {
  readonly fight: Fight;
  readonly round: number;
  /** In the order of their turns. Null until the first plan is ready. */
  foes: readonly FoePreview[] | null = null;
  /** The foe whose plan is being changed. */
  opened: string | undefined;
  /** Exact, for each strike or contest, by the id of each target. They arrive after the plan. */
  readonly chances = new WeakMap<PlannedMove, ReadonlyMap<string, number>>();
  readonly #orders = new Map<string, FoeOrder>();
  readonly #onChange: () => void;
  #planning: Promise<void> = Promise.resolve();
  /** Counts the plans begun, so that one which has been superseded gives up. */
  #attempt = 0;

  constructor(fight: Fight, onChange: () => void) {
    this.fight = fight;
    this.round = fight.system.encounter.round;
    this.#onChange = onChange;
  }

  /** False once its round has passed, or the foes have been set going from elsewhere. */
  get isCurrent(): boolean {
    const { fight, round } = this;
    return fight === game.combat && fight.system.encounter.round === round && !isUnderWay(fight);
  }

  /** Adds to what a foe has been told. Null takes it all back. */
  tell(fighter: string, order: FoeOrder | null): void {
    this.#orders.set(fighter, order ? { ...this.#orders.get(fighter), ...order } : {});
    this.plan();
  }

  plan(): void {
    this.#planning = this.#plan((this.#attempt += 1)).catch(notifyRefusal);
  }

  readonly planSoon = foundry.utils.debounce(() => this.#attempt > 0 && this.isCurrent && this.plan(), DEBOUNCE_MS);

  abandon(): void {
    this.#attempt = -Infinity;
  }

  /** What the referee is to be sent, once it takes in the latest change. */
  async plans(): Promise<FoePlan[]> {
    for (let awaited; awaited !== this.#planning;) await (awaited = this.#planning);
    return (this.foes ?? []).map(({ fighter, order, moves }) => ({
      fighter,
      order,
      moves: moves.map(({ planned }) => planned).filter(({ move }) => move.kind !== "endTurn"),
    }));
  }

  async #plan(attempt: number): Promise<void> {
    const { fight } = this;
    const { state, brief } = await foesViewOf(fight);
    const takingPart = takingPartIn(fight);
    const foes = hasTurnLeft(fight)
      .filter((id) => isPlayable(actorOf(id)) && combatantFor(fight, id)?.defeated === false)
      .map((fighter) => ({ fighter, order: this.#orders.get(fighter) ?? {} }));
    const played = foes.filter(({ fighter, order }) => takingPart.includes(fighter) && !order.leftToGM);
    const moves: ForeseenMove[] = [];
    for (const move of planRound(state, new Map(played.map(({ fighter, order }) => [fighter, brief(order)])))) {
      if (move) moves.push(move);
      await pause();
      if (attempt !== this.#attempt) return;
    }
    this.foes = foes.map((foe) => ({
      ...foe,
      moves: moves.filter(({ planned }) => planned.move.fighter === foe.fighter),
    }));
    this.#onChange();
    this.#weigh(moves, () => attempt === this.#attempt).catch(notifyRefusal);
  }

  async #weigh(moves: readonly ForeseenMove[], isWanted: () => boolean): Promise<void> {
    for (const { scene, planned } of moves) {
      const { move } = planned;
      if (move.kind !== "perform") continue;
      const [{ declaration }, chances] = [move, new Map<string, number>()];
      for (const target of targetsOf(declaration)) {
        const inquire = (): OddsQuestion => chanceQuestion(scene, declaration, target);
        const odds = await computeOdds(oddsCacheOf(scene), JSON.stringify([declaration, target]), inquire, isWanted);
        if (odds === undefined) return;
        if (odds) chances.set(target, odds.hit);
      }
      this.chances.set(planned, chances);
    }
    if (isWanted()) this.#onChange();
  }
}
