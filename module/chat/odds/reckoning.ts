import { pause } from "../../platform/pause.ts";
import type { Odds } from "../../rules/analysis/odds/index.ts";
import { ledgerShelf, type Ledger } from "../../rules/analysis/odds/ledger.ts";
import type { Inquiry } from "../../rules/analysis/odds/trial.ts";

/** Sheets, the fight panel and cards all keep their odds here. */
export const ledgerOf = ledgerShelf(() => performance.now());

/** Works odds out between the page's other tasks. Undefined once they are no longer wanted; what was done is kept. */
export async function reckonOdds(
  ledger: Ledger,
  key: string,
  inquire: () => Inquiry | null,
  isWanted: () => boolean,
): Promise<Odds | null | undefined> {
  let odds = ledger.known(key);
  while (odds === undefined) {
    await pause();
    if (!isWanted()) return undefined;
    odds = ledger.workOn(key, inquire);
  }
  return odds;
}
