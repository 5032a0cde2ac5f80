import { ask, connection } from "./connection.ts";
import { scriptDice } from "./dice.ts";
import { failWrite, writeCount } from "./writes.ts";

/** Empties the world. Only a GM may, and every seat then reloads. */
export async function resetWorld(): Promise<void> {
  await ask("reset");
}

/** What tests may do to a seat. The system never uses these. */
export const controls = {
  scriptDice,
  failWrite,
  writeCount,
  disconnect(): void {
    connection.socket?.disconnect();
  },
};
