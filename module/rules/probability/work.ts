/** Calculations that can be put down and taken up again, so that none of them holds the page for long. */

/** Making a table is paid for once, for every strike to come, so no one strike is charged for it. */
export type Chore = "trial" | "table";

/** Yields wherever it can be put down, and says what it has just been doing. */
export type Work<Result> = Generator<Chore, Result, undefined>;

export function finish<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Thrown through the rules, which cannot be put down, when they need a table that is not made yet. */
class TableWanted extends Error {
  readonly making: Work<void>;

  constructor(making: Work<void>) {
    super();
    this.making = making;
  }
}

let canWait = false;

/** Makes `attempt` until it has every table that it needs, and makes those a little at a time in between. */
export function* withTables<Result>(attempt: () => Result): Work<Result> {
  for (;;) {
    let making: Work<void>;
    try {
      canWait = true;
      return attempt();
    } catch (error) {
      if (!(error instanceof TableWanted)) throw error;
      making = error.making;
    } finally {
      canWait = false;
    }
    yield* making;
  }
}

const MOST_TABLES = 500;

/** Keeps tables that are slow to work out. */
export function tableCache<Table>(): (key: string, make: () => Work<Table>) => Table {
  const tables = new Map<string, Table>();
  function* keep(key: string, making: Work<Table>): Work<void> {
    const table = yield* making;
    if (tables.size > MOST_TABLES) tables.clear();
    tables.set(key, table);
  }
  return (key, make) => {
    if (!tables.has(key)) {
      if (canWait) throw new TableWanted(keep(key, make()));
      finish(keep(key, make()));
    }
    return tables.get(key) as Table;
  };
}
