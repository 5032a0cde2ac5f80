import { messageOf, type Data } from "../shared/objects.ts";
import type { Manifest, Seat } from "../shared/protocol.ts";
import { element } from "./applications/dom.ts";
import { createApplications } from "./applications/index.ts";
import { tooltip } from "./applications/tooltip.ts";
import { Tour, tours } from "./applications/tour.ts";
import { ask, connect } from "./foundry/connection.ts";
import { controls } from "./foundry/controls.ts";
import { furnishWorld } from "./foundry/first-run.ts";
import { provide } from "./foundry/game.ts";
import { i18n } from "./foundry/i18n.ts";
import { createGlobals } from "./foundry/namespaces.ts";
import { becomeReady, join, setUp } from "./foundry/start-up.ts";
import { chooseSeat, createInterface } from "./ui/index.ts";

const query = new URLSearchParams(location.search);

function showFailure(text: string): void {
  document.body.replaceChildren(element("main", { class: "notice", role: "alert" }, element("h1", {}, text)));
}

async function pickSeat(): Promise<string> {
  const seats = await ask<Seat[]>("seats");
  const wanted = query.get("seat");
  const seat = seats.find(({ name, isGM }) => (wanted === null ? isGM : name === wanted));
  if (seat) return seat.id;
  query.set("seat", await chooseSeat(seats));
  history.replaceState(null, "", `?${query.toString()}`);
  return pickSeat();
}

const systemStyles = document.createElement("style");

function addressIn(systemId: string, path: string): string {
  return new URL(`systems/${systemId}/${path}`, document.baseURI).href;
}

function importStyles({ id, styles }: Manifest, search = ""): void {
  const paths = styles.map((style) => (typeof style === "string" ? style : style.src));
  systemStyles.textContent = paths
    .map((path) => `@import url("${addressIn(id, path)}${search}") layer(system);`)
    .join("\n");
  document.head.append(systemStyles);
}

/** Evaluates the system's modules, and resolves to its translations. */
async function loadSystem({ id, esmodules, languages }: Manifest): Promise<Data[]> {
  const address = (path: string): string => addressIn(id, path);
  for (const path of esmodules) await import(/* @vite-ignore */ address(path));
  const english = languages.filter(({ lang }) => lang === i18n.lang);
  return Promise.all(english.map(async ({ path }) => (await fetch(address(path))).json() as Promise<Data>));
}

async function boot(): Promise<void> {
  i18n.pseudo = query.get("lang") === "pseudo";
  const ownStrings = import.meta.glob<Data>("../../lang/table/*.json", { eager: true, import: "default" });
  for (const strings of Object.values(ownStrings)) i18n.add(strings);

  const socket = connect(location.origin);
  for (const event of ["reset", "reload"]) socket.on(event, () => location.reload());
  socket.on("connect_error", () => showFailure(i18n.localize("TABLE.Host.Disconnected")));
  socket.on("disconnect", (reason) => {
    if (reason !== "io client disconnect") showFailure(i18n.localize("TABLE.Host.Disconnected"));
  });
  const world = await join(await pickSeat(), localStorage);

  Object.assign(globalThis, createGlobals(createApplications(), { Tour }));
  provide({ tours, tooltip });
  const { ui, canvas, mount } = createInterface();
  Object.assign(globalThis, { ui, canvas });

  importStyles(world.manifest);
  socket.on("reloadStyles", () => importStyles(world.manifest, `?${Date.now()}`));
  setUp(world, await loadSystem(world.manifest));
  await furnishWorld();
  await mount();
  becomeReady();
}

const ready = boot();
Object.assign(globalThis, { practiceTable: { ...controls, ready } });
ready.catch((error: unknown) => {
  console.error(error);
  showFailure(i18n.format("TABLE.Host.StartFailed", { reason: messageOf(error) }));
});
