interface Ballot {
  readonly type: "claim" | "leading";
  readonly tab: string;
}

/** How long a claim must go unanswered: briefly for a new tab, and long enough that a busy leader is not deposed. */
export const PATIENCE_MS = { first: 400, later: 2500 } as const;

/**
 * Picks one of a user's tabs. Foundry cannot tell them apart, and they may be on different machines.
 * A tab that hears no leader leads; of two that claim or lead at once, the one whose name sorts first wins.
 */
export class Election {
  leading = false;
  #claim: ReturnType<typeof setTimeout> | undefined;
  readonly #tab: string;
  readonly #send: (ballot: Ballot) => void;
  readonly #onChange: () => void;

  constructor(tab: string, send: (ballot: Ballot) => void, onChange: () => void) {
    this.#tab = tab;
    this.#send = send;
    this.#onChange = onChange;
  }

  stand(patience: number): void {
    if (this.leading || this.#claim !== undefined) return;
    this.#send({ type: "claim", tab: this.#tab });
    this.#claim = setTimeout(() => {
      this.#send({ type: "leading", tab: this.#tab });
      this.#decide(true);
    }, patience);
  }

  hear({ type, tab }: Ballot): void {
    // Foundry may hand a message back to the tab that sent it, which would then answer itself for ever.
    if (tab === this.#tab) return;
    const outranked = tab < this.#tab;
    if (this.leading && (type === "claim" || !outranked)) this.#send({ type: "leading", tab: this.#tab });
    else if (type === "leading" || outranked) this.#decide(false);
  }

  #decide(leading: boolean): void {
    clearTimeout(this.#claim);
    this.#claim = undefined;
    this.leading = leading;
    this.#onChange();
  }
}
