import { chromium } from "@playwright/test";
import config from "../playwright.config.ts";
import { inProject, SYSTEM_DIR } from "../scripts/project.ts";
import type { Generation } from "../table/shared/protocol.ts";
import { inTemporaryFolder, Table } from "../tests/browser/support/index.ts";

/** Takes a measure at a fresh practice table, in a browser of its own. */
export async function atTable<Result>(
  generation: Generation,
  measure: (table: Table) => Promise<Result>,
): Promise<Result> {
  const results: Result[] = [];
  await inTemporaryFolder(async (dataDir) => {
    const browser = await chromium.launch(config.use?.launchOptions);
    const clientDir = inProject("dist", "table", "client");
    const table = new Table(browser, { systemDir: SYSTEM_DIR, clientDir, dataDir, port: 0, generation });
    try {
      results.push(await measure(table));
    } finally {
      await table.restart();
      await browser.close();
    }
  });
  return results[0] as Result;
}
