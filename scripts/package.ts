import { parseArgs } from "node:util";
import { inProject, runScript, SYSTEM_DIR } from "./project.ts";
import { writeRelease } from "./release/archive.ts";

await runScript(() => {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { "base-url": text, repository: text, tag: text } });
  writeRelease(SYSTEM_DIR, inProject("release"), { ...values, baseUrl: values["base-url"] });
  console.log("Wrote release/strikeworks.zip and release/system.json");
});
