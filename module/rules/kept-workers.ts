/** Keeps workers from one job to the next, since starting one and compiling the rules in it costs more than a small job. */
import type { ThreadHost, WorkerHandle, WorkerReply } from "./parallel-simulation.ts";

export interface KeepingHost extends ThreadHost {
  /** Stops the workers that are kept. A later job starts new ones. */
  close(): void;
}

interface Borrower {
  readonly onReply: (reply: WorkerReply) => void;
  readonly onError: () => void;
}

class KeptWorker {
  readonly handle: WorkerHandle;
  hasFailed = false;
  /** A worker answers every request once and in order, so this says whom each reply is for. */
  readonly #askers: Borrower[] = [];
  #borrower: Borrower | null = null;

  constructor(host: ThreadHost) {
    this.handle = host.startWorker(
      (reply) => {
        if (this.#askers.shift() === this.#borrower) this.#borrower?.onReply(reply);
      },
      () => {
        this.hasFailed = true;
        this.handle.stop();
        this.#borrower?.onError();
      },
    );
  }

  get isFree(): boolean {
    return this.#borrower === null && !this.hasFailed;
  }

  lend(borrower: Borrower): WorkerHandle {
    this.#borrower = borrower;
    return {
      post: (request) => {
        this.#askers.push(borrower);
        this.handle.post(request);
      },
      stop: () => (this.#borrower = null),
    };
  }
}

export function keepingWorkers(host: ThreadHost): KeepingHost {
  const workers = new Set<KeptWorker>();
  return {
    ...host,
    keepsWorkers: true,
    startWorker(onReply, onError) {
      const worker = [...workers].find(({ isFree }) => isFree) ?? new KeptWorker(host);
      workers.add(worker);
      return worker.lend({ onReply, onError });
    },
    close() {
      for (const { handle } of workers) handle.stop();
      workers.clear();
    },
  };
}
