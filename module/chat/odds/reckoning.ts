import { pause } from "../../platform/pause.ts";
import { oddsCaches, type OddsCache } from "../../rules/analysis/odds-cache.ts";
import type { Odds } from "../../rules/analysis/odds.ts";
import type { OddsQuestion } from "../../rules/analysis/strike-odds.ts";

/** Sheets, the fight panel and cards all keep their odds here. */
export const ledgerOf = oddsCaches(() => performance.now());

/** Works odds out between the page's other tasks. Undefined once they are no longer wanted; what was done is kept. */
export async function reckonOdds(
  ledger: OddsCache,
  key: string,
  inquire: () => OddsQuestion | null,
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
