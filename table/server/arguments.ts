import { parseArgs } from "node:util";
import { messageOf } from "../shared/objects.ts";
import type { TableOptions } from "./index.ts";

const DEFAULT_PORT = "30001";

export const USAGE = `Usage: npm start -- [--generation 13|14] [--data DIR] [--reset]
       npm run dev -- [the same]

  --generation  the Foundry generation to stand in for (default 13)
  --data        where the world is kept (default .table)
  --reset       empty the world first
  PORT          environment variable: the port to listen on (default ${DEFAULT_PORT})`;

type Arguments = Omit<TableOptions, "systemDir" | "clientDir"> & { help: boolean };

export function readArguments(args: string[], portVariable: string | undefined): Arguments {
  try {
    const { generation, data, reset, help } = parseArgs({
      args,
      options: {
        generation: { type: "string", default: "13" },
        data: { type: "string", default: ".table" },
        reset: { type: "boolean", default: false },
        help: { type: "boolean", short: "h", default: false },
      },
    }).values;
    const port = portVariable || DEFAULT_PORT;
    if (generation !== "13" && generation !== "14")
      throw new Error(`--generation must be 13 or 14, not "${generation}".`);
    if (!/^\d+$/.test(port) || Number(port) > 65_535) throw new Error(`PORT must be from 0 to 65535, not "${port}".`);
    return { generation: generation === "13" ? 13 : 14, dataDir: data, port: Number(port), reset, help };
  } catch (error) {
    throw new Error(`${messageOf(error)}\n\n${USAGE}`, { cause: error });
  }
}
