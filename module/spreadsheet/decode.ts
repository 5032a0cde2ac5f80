import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { chardet } from "jschardet";
import { Refusal, say } from "../rules/model/text.ts";

/** Other one-byte encodings must be asked for: a detector that may choose them takes short French lists for Russian. */
const DETECTED = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

function detected(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: bytes.length || 1 });
  // The decoder spells `UTF-8-SIG` as `UTF-8`, and `utf-16-le` as `utf-16le`.
  return (encoding ?? "utf-8").replace(/-sig|-(?=[bl]e)/i, "");
}

/** The text of a file, and the encoding that it was read in. */
export function decode(bytes: Uint8Array, label = detected(bytes)): { text: string; encoding: string } {
  const encoding = normalizeEncoding(label);
  if (!encoding) throw new Refusal(say("Spreadsheet.UnknownEncoding", { value: label }));
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes("\0")) throw new Refusal(say("Spreadsheet.NotText"));
  return { text, encoding };
}
