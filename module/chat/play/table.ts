import type { Scene } from "../../rules/engine/exchange.ts";
import type { RollNeed } from "../../rules/engine/needs.ts";
import type { Change } from "../../rules/model/change.ts";
import type { Played } from "../../rules/undo/history.ts";
import type { Amendment } from "../../rules/undo/undo.ts";
import type { Card, Milestone, Participant, Plan } from "./card.ts";

/** A user, as far as a card cares. */
export interface Seat {
  readonly id: string;
  readonly isGM: boolean;
  owns(fighter: string): boolean;
}

/** Everything that playing a card needs from the world. Any write may fail, before or after it takes effect. */
export interface Table {
  /** The scene around these fighters as it is now. Those who are gone are left out. */
  scene(fighters: readonly string[]): Scene;
  participant(fighter: string): Participant | null;
  /** The players online who own a fighter. */
  playersOf(fighter: string): Seat[];
  /** Whether a fighter makes their own choices, with nobody asked. */
  playsItself(fighter: string): boolean;
  appliesAutomatically(): boolean;

  card(id: string): Card | null;
  cards(): Card[];
  /** Recent turns that had nothing to tell, and so have no card. */
  quietTurns(): Played[];
  amendQuietTurns(amendments: readonly Amendment[]): Promise<void>;
  newId(): string;
  refereeId(): string;
  /** Cards that are already in the chat are stored by one write. */
  save(...cards: Card[]): Promise<void>;

  plan(scene: Scene, changes: readonly Change[]): Plan;
  /** Doing it twice is the same as doing it once. */
  carryOut(plan: Plan): Promise<void>;
  roll(need: RollNeed, card: Card): Promise<readonly number[]>;

  /** False if another module vetoes it. */
  allows(step: "preExchange" | "preApply", card: Card): boolean;
  /** Whether any module has asked for a say before a card is applied. */
  mayVeto(): boolean;
  announce(milestone: Milestone, card: Card): void;
}

/** The highest `order` that anything has or refers to. */
export function latestOrder(table: Table): number {
  const history: Played[] = [...table.cards(), ...table.quietTurns()];
  return history.reduce((latest, { applied, openedAfter = 0 }) => Math.max(latest, applied?.order ?? openedAfter), 0);
}
