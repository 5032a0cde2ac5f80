import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "socket.io";
import { messageOf } from "../shared/objects.ts";
import { ROUTE_PREFIX, SOCKET_PATH, type Generation } from "../shared/protocol.ts";
import { isLocal, serveFiles } from "./http.ts";
import { loadSystem, type System } from "./packs.ts";
import { Seats } from "./seats.ts";
import { Store } from "./store.ts";
import { World } from "./world.ts";

const LOOPBACK = "127.0.0.1";
const MAX_MESSAGE_BYTES = 50_000_000;

export interface TableOptions {
  systemDir: string;
  /** What `loadSystem` read from that folder, to spare reading it again for each of many tables. */
  system?: System;
  clientDir: string;
  dataDir: string;
  /** 0 takes any free port. */
  port: number;
  generation: Generation;
  /** Empties the world before anyone can sit down. */
  reset?: boolean;
}

export interface Table {
  url: string;
  /** Reads the system's manifest and packs again, and has every seat reload its page. */
  reload(): Promise<void>;
  /** Has every seat fetch the system's styles again. */
  reloadStyles(): void;
  close(): Promise<void>;
}

export function greeting({ url }: Table, generation: Generation): string {
  return `The practice table (as Foundry v${generation}) is at ${url}
To sit as a player, open ${url}?seat=Player%201 in another window. Press Ctrl+C to stop.`;
}

export async function startTable(options: TableOptions): Promise<Table> {
  const { systemDir, clientDir, dataDir, port, generation, reset } = options;
  const system = options.system ?? (await loadSystem(systemDir, generation));
  const { manifest } = system;

  // The port is taken first: a second start should name the port, and must not reset a world it cannot serve.
  const http = createServer(serveFiles(clientDir, systemDir, manifest.id));
  try {
    await once(http.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const inUse = (error as { code?: string }).code === "EADDRINUSE";
    const reason = inUse ? "it is already in use. Stop what is using it, or set PORT to another" : messageOf(error);
    throw new Error(`Cannot listen on port ${port}: ${reason}.`, { cause: error });
  }
  const store = await Store.open(dataDir).catch((error: unknown) => {
    http.close();
    throw error;
  });
  const world = new World(store, system);
  await (reset ? world.reset() : world.seatUsers());

  const io = new Server(http, {
    path: SOCKET_PATH,
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (request, decide) => decide(null, isLocal(request)),
  });
  const seats = new Seats(io, world, manifest);
  io.on("connection", (socket) => seats.welcome(socket));

  return {
    url: `http://${LOOPBACK}:${(http.address() as AddressInfo).port}${ROUTE_PREFIX}`,
    async reload(): Promise<void> {
      world.system = await loadSystem(systemDir, generation);
      io.emit("reload");
    },
    reloadStyles: () => void io.emit("reloadStyles"),
    async close(): Promise<void> {
      const closed = io.close();
      http.closeAllConnections();
      await closed;
      await seats.inTurn(() => store.close());
    },
  };
}
