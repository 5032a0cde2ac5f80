// What a connected browser may ask of the world.
import type { Server, Socket } from "socket.io";
import * as v from "valibot";
import { DOCUMENT_NAMES } from "../shared/document-types.ts";
import { asData, expandObject, isPlainObject, messageOf, type Data } from "../shared/objects.ts";
import { isGamemaster } from "../shared/permissions.ts";
import type { Manifest, Reply, Seat, WorldSnapshot, WriteRequest } from "../shared/protocol.ts";
import type { World } from "./world.ts";

const SEATED = "seated";
const record = v.custom<Data>(isPlainObject, "Expected an object");

const Write = v.object({
  action: v.picklist(["create", "update", "delete"]),
  documentName: v.picklist(DOCUMENT_NAMES),
  parent: v.array(v.string()),
  pack: v.nullable(v.string()),
  entries: v.array(
    v.pipe(
      record,
      v.transform((entry: Data) => expandObject(entry)),
    ),
  ),
  options: record,
});
const PackQuery = v.object({ pack: v.string(), ids: v.optional(v.array(v.string())) });

function answer(socket: Socket, event: string, handle: (payload: unknown) => unknown): void {
  socket.on(event, async (payload: unknown, acknowledge: unknown) => {
    let reply: Reply<unknown>;
    try {
      reply = { value: await handle(payload) };
    } catch (error) {
      reply = { error: messageOf(error) };
    }
    if (typeof acknowledge === "function") (acknowledge as (reply: unknown) => void)(reply);
  });
}

export class Seats {
  readonly #io: Server;
  readonly #world: World;
  readonly #manifest: Manifest;
  readonly #userIds = new Map<Socket, string>();
  #queue: Promise<unknown> = Promise.resolve();
  #furnisher: { socket: Socket; finished: Promise<void>; finish: () => void } | null = null;

  constructor(io: Server, world: World, manifest: Manifest) {
    this.#io = io;
    this.#world = world;
    this.#manifest = manifest;
  }

  /** Runs a task once every earlier one has ended. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  welcome(socket: Socket): void {
    answer(socket, "seats", () => this.#list());
    answer(socket, "join", (userId) => this.inTurn(() => this.#join(socket, v.parse(v.string(), userId))));
    answer(socket, "write", (batch) =>
      this.inTurn(() => this.#write(v.parse(v.array(Write), [batch].flat()), this.#user(socket))),
    );
    answer(socket, "pack", (query) => this.#readPack(socket, v.parse(PackQuery, query)));
    answer(socket, "reset", () => this.inTurn(() => this.#reset(socket)));
    answer(socket, "claimFurnishing", () => this.#claimFurnishing(socket));
    answer(socket, "furnished", () => this.inTurn(() => this.#finishFurnishing(socket)));
    socket.on("disconnect", () => void this.inTurn(() => this.#leave(socket)));
    // Without `socket: true` in the manifest, a system's messages vanish silently.
    const channel = `system.${this.#manifest.id}`;
    if (this.#manifest.socket) socket.on(channel, (payload, options) => this.#relay(socket, channel, payload, options));
  }

  #isActive(userId: unknown): boolean {
    return [...this.#userIds.values()].some((id) => id === userId);
  }

  #list(): Seat[] {
    const users = [...this.#world.users.values()];
    return users.map((user) => ({
      id: String(user._id),
      name: String(user.name),
      isGM: isGamemaster(user),
      active: this.#isActive(user._id),
    }));
  }

  #user(socket: Socket): Data {
    const user = this.#world.users.get(this.#userIds.get(socket) ?? "");
    if (!user) throw new Error("Take a seat first.");
    return user;
  }

  #requireGamemaster(socket: Socket): void {
    if (!isGamemaster(this.#user(socket))) throw new Error("Only a GM may do that.");
  }

  #join(socket: Socket, userId: string): WorldSnapshot {
    if (!this.#world.users.has(userId)) throw new Error(`There is no user "${userId}".`);
    if (this.#userIds.has(socket)) throw new Error("This connection already has a seat.");
    this.#io.to(SEATED).emit("presence", userId, true);
    this.#userIds.set(socket, userId);
    void socket.join(SEATED);
    return { ...this.#world.snapshot(), userId, activeUsers: [...this.#userIds.values()] };
  }

  #leave(socket: Socket): void {
    const userId = this.#userIds.get(socket);
    this.#userIds.delete(socket);
    void socket.leave(SEATED);
    if (this.#furnisher?.socket === socket) this.#furnisher.finish();
    if (userId && !this.#isActive(userId)) this.#io.to(SEATED).emit("presence", userId, false);
  }

  /** Resolves to the ids that each write was about. */
  async #write(batch: WriteRequest[], user: Data): Promise<unknown[][]> {
    const results = await this.#world.write(batch, user);
    for (const result of results) {
      this.#io.to(SEATED).emit("written", result);
      const displacement = this.#world.displacedBy(result);
      if (displacement) await this.#write([displacement], user);
    }
    return results.map(({ entries }) => entries.map(({ _id }) => _id));
  }

  #readPack(socket: Socket, { pack, ids }: v.InferOutput<typeof PackQuery>): Data[] {
    this.#user(socket);
    const records = this.#world.packRecords(pack);
    return ids ? ids.flatMap<Data>((id) => records.get(id) ?? []) : [...records.values()];
  }

  #relay(sender: Socket, channel: string, payload: unknown, options: unknown): void {
    const senderId = this.#userIds.get(sender);
    const { recipients } = asData(options);
    for (const [socket, userId] of senderId ? this.#userIds : []) {
      // A broadcast skips its sender, but a sender who is among the recipients is not known to be skipped.
      const addressed = Array.isArray(recipients) ? recipients.includes(userId) : socket !== sender;
      if (addressed) socket.emit(channel, typeof payload === "function" ? null : payload, senderId);
    }
  }

  /** Every seat is given up, so that none can write what it remembers of the old world into the new. */
  async #reset(socket: Socket): Promise<void> {
    this.#requireGamemaster(socket);
    await this.#world.reset();
    this.#io.emit("reset");
    this.#io.socketsLeave(SEATED);
    this.#userIds.clear();
    this.#furnisher?.finish();
  }

  /** A second GM waits here until the first has finished or dropped out. */
  async #claimFurnishing(socket: Socket): Promise<boolean> {
    while (this.#furnisher) await this.#furnisher.finished;
    this.#requireGamemaster(socket);
    if (this.#world.furnished) return false;
    let release = (): void => undefined;
    const finished = new Promise<void>((resolve) => (release = resolve));
    const finish = (): void => {
      this.#furnisher = null;
      release();
    };
    this.#furnisher = { socket, finished, finish };
    return true;
  }

  async #finishFurnishing(socket: Socket): Promise<void> {
    this.#requireGamemaster(socket);
    await this.#world.markFurnished();
    this.#furnisher?.finish();
  }
}
