import { sidebar, type Table } from "../tests/browser/support/index.ts";
import { button, run } from "../tests/browser/support/play.ts";
import type { Figure } from "./figures.ts";
import { atTable } from "./table.ts";

const WEAPONS = 2000;
const BATCH = 100;
const PATIENCE = { timeout: 300_000 };

/** Imports the same weapons twice, changing every one, and counts the writes of the second time. */
async function countWrites(table: Table): Promise<number> {
  const page = await table.seat();
  await button(await sidebar(page, "Settings"), "Import and export").click();
  const window = page.locator(".sw-editor");
  const importWith = async (impact: string, outcome: string): Promise<number> => {
    const rows = Array.from({ length: WEAPONS }, (_, row) => `Club ${row},${impact}`);
    const buffer = Buffer.from(["Name,Impact", ...rows].join("\n"));
    await window
      .getByLabel("An Excel, CSV or TSV file")
      .setInputFiles({ name: "clubs.csv", mimeType: "text/csv", buffer });
    await button(window, "Import").click(PATIENCE);
    await window.getByText(`${outcome}: ${WEAPONS}.`).waitFor(PATIENCE);
    return run<number>(page, "return practiceTable.writeCount()");
  };
  const before = await importWith("1d6", "Created");
  return (await importWith("1d8", "Updated")) - before;
}

export async function importFigures(): Promise<Figure[]> {
  const value = await atTable(13, countWrites);
  const detail = `in batches of ${BATCH}`;
  return [{ name: "Re-import of 2,000 weapons", value, unit: "writes", target: { atMost: WEAPONS / BATCH }, detail }];
}
