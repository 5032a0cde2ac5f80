import { fileURLToPath } from "node:url";
import { messageOf } from "../shared/objects.ts";
import { readArguments, USAGE } from "./arguments.ts";
import { greeting, startTable } from "./index.ts";

function besideBundle(folder: string): string {
  return fileURLToPath(new URL(folder, import.meta.url));
}

async function main(): Promise<void> {
  const { help, ...options } = readArguments(process.argv.slice(2), process.env.PORT);
  if (help) return console.log(USAGE);
  const table = await startTable({
    ...options,
    systemDir: besideBundle("../system"),
    clientDir: besideBundle("client"),
  });
  console.log(greeting(table, options.generation));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
}

main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
