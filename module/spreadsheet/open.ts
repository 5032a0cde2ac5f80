import { checkSize, isWorkbook, type Source } from "./file.ts";

/** What a file holds, as text or as sheets. The libraries are large, so each loads only for its own kind of file. */
export async function openFile(bytes: Uint8Array, encoding?: string): Promise<Source> {
  checkSize(bytes.length);
  if (isWorkbook(bytes)) return { sheets: await (await import("./workbook.ts")).sheetsOf(bytes) };
  return (await import("./decode.ts")).decode(bytes, encoding);
}
