// A seat without a page. `tests/support/set-up.ts` bundles this, and each seat evaluates a copy, as each browser would.
import { ask, connect } from "../../table/client/foundry/connection.ts";
import { controls, resetWorld } from "../../table/client/foundry/controls.ts";
import { furnishWorld } from "../../table/client/foundry/first-run.ts";
import { createGlobals } from "../../table/client/foundry/namespaces.ts";
import { becomeReady, join, setUp } from "../../table/client/foundry/start-up.ts";
import type { Seat } from "../../table/shared/protocol.ts";
import type { Globals } from "./fixture.ts";

const STRINGS = {
  TINY: { Hello: "Hello, {name}" },
  TABLE: { Host: { Statuses: { dead: "Dead", invisible: "Invisible", fly: "Flying" } } },
};

export { connect };

/** Starts up as the page does, once connected. `init` runs in the hook of that name. */
export async function boot(name: string, init: (globals: Globals) => void): Promise<Globals> {
  const stored = new Map<string, string>();
  const storage = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  const seat = (await ask<Seat[]>("seats")).find((candidate) => candidate.name === name);
  const world = await join(seat?.id ?? name, storage);
  const globals: Globals = { ...createGlobals({}), ...controls, resetWorld, ask, isOnlyTab: !seat?.active };
  globals.Hooks.once("init", () => init(globals));
  setUp(world, [STRINGS]);
  await furnishWorld();
  becomeReady();
  // The server answers in order, so one round trip delivers everything it sent before.
  return Object.assign(globals, { caughtUp: () => ask("seats") });
}
