import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import type { Browser, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { startTable, type TableOptions } from "../../../table/server/index.ts";
import { loadSystem, type System } from "../../../table/server/packs.ts";
import { ready } from "./gestures.ts";

const RELEASE = fileURLToPath(new URL("../../../release/strikeworks.zip", import.meta.url));
const CLIENT = fileURLToPath(new URL("../../../dist/table/client", import.meta.url));

export interface SeatOptions {
  /** False runs the seat with no canvas. */
  canvas?: boolean;
  theme?: "light" | "dark";
  /** True leaves the first screen's instructions showing. For the first seat, it also means a brand-new world. */
  welcome?: boolean;
  /** True lets the system offer its tour. */
  tour?: boolean;
  /** True brackets every translated string. */
  pseudo?: boolean;
}

/** True once the referee has stamped a new world with the system's version. */
const UP_TO_DATE = `game.system.id !== "strikeworks" || game.settings.get("strikeworks", "contentVersion")`;

/** Runs before the page's own scripts. The table stores a user's settings under their id, which is not yet known. */
const DECLINE_TOUR = `{
  const read = Storage.prototype.getItem;
  Storage.prototype.getItem = function (key) {
    return key.endsWith(".strikeworks.tourOffered") ? "true" : read.call(this, key);
  };
}`;

/** A new world asks its GM for a ruleset. Closing the dialog keeps the default. */
async function declineRulesetOffer(page: Page) {
  const due = `game.system.id === "strikeworks" && game.user.isActiveGM && !game.settings.get("strikeworks", "rulesetOffered")`;
  if (!(await page.evaluate(due))) return;
  await page.locator("#strikeworks-ruleset [data-action=close]").click();
  await page.waitForFunction(`!(${due})`);
}

/** One world on one server, and everything that goes wrong in the browsers seated at it. */
export class Table {
  readonly problems: string[] = [];
  readonly #browser: Browser;
  readonly #options: TableOptions;
  #server: Awaited<ReturnType<typeof startTable>> | undefined;
  readonly #pages: Page[] = [];

  #furnished: string | undefined;

  /** `furnished` is the folder of a world that has had its first run, to start from a copy of. */
  constructor(browser: Browser, options: TableOptions, furnished?: string) {
    this.#furnished = furnished;
    this.#browser = browser;
    this.#options = options;
  }

  get generation() {
    return this.#options.generation;
  }

  /** Opens a browser of its own as this user, and waits until the world is ready. Seat the GM first. */
  async seat(
    name = "Gamemaster",
    { canvas = true, theme = "light", welcome = false, tour = false, pseudo = false }: SeatOptions = {},
  ) {
    if (this.#furnished && !welcome) await cp(this.#furnished, this.#options.dataDir, { recursive: true });
    this.#furnished = undefined;
    this.#server ??= await startTable(this.#options);
    const page = await this.#browser.newPage({
      viewport: { width: 1366, height: 768 },
      colorScheme: theme,
      reducedMotion: "reduce",
    });
    this.#pages.push(page);
    this.#watch(page, name);
    if (!welcome) await page.addInitScript(`localStorage.setItem("practice-table.welcomed", "true")`);
    if (!tour) await page.addInitScript(DECLINE_TOUR);
    const options = `${canvas ? "" : "&canvas=off"}${pseudo ? "&lang=pseudo" : ""}`;
    await page.goto(`${this.#server.url}?seat=${encodeURIComponent(name)}${options}`);
    await ready(page);
    if (!welcome) await declineRulesetOffer(page);
    return page;
  }

  /** Closes every seat and the server. The next `seat` starts it again on the same world. */
  async restart() {
    await Promise.all(this.#pages.splice(0).map((page) => page.context().close()));
    await this.#server?.close();
    this.#server = undefined;
  }

  /** Waits for an error that the test means to cause, so that it does not fail the test. */
  async expectError(pattern: RegExp) {
    await expect.poll(() => this.problems).toContainEqual(expect.stringMatching(pattern));
    this.problems.splice(0, Infinity, ...this.problems.filter((problem) => !pattern.test(problem)));
  }

  #watch(page: Page, seat: string) {
    const report = (problem: string) => this.problems.push(`${seat}: ${problem}`);
    page.on("console", (message) => message.type() === "error" && report(message.text()));
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on("response", (response) => response.status() >= 400 && report(`${response.status()} for ${response.url()}`));
    page.on("requestfailed", (request) => {
      const reason = request.failure()?.errorText;
      // A reload, or redrawing an image, abandons whatever was still loading.
      if (reason !== "net::ERR_ABORTED") report(`${reason} for ${request.url()}`);
    });
  }
}

export async function inTemporaryFolder(use: (folder: string) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), "strikeworks-"));
  await use(folder);
  await rm(folder, { recursive: true, force: true });
}

async function unzipRelease(folder: string) {
  for (const [path, bytes] of Object.entries(unzipSync(await readFile(RELEASE)))) {
    if (path.endsWith("/")) continue;
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}

/** Gives `use` a table, and then fails if anything went wrong at its seats. */
async function atTable(table: Table, use: (table: Table) => Promise<void>) {
  await use(table);
  const problems = [...table.problems];
  await table.restart();
  expect(problems, "console errors, page errors and failed requests").toEqual([]);
}

/** A folder that `build` fills for the first worker to ask, and that lasts until the next run empties the results. */
export async function builtOnce(name: string, build: (folder: string) => Promise<void>) {
  const folder = join(base.info().project.outputDir, name);
  if (existsSync(folder)) return folder;
  const draft = `${folder}-${process.pid}`;
  await build(draft);
  await rename(draft, folder).catch((error: unknown) => {
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
  });
  return folder;
}

/** By folder. A worker plays only one generation. */
const systems = new Map<string, System>();

// oxlint-disable no-empty-pattern -- Playwright reads a fixture's needs from its first parameter's pattern.
export const test = base.extend<{ systemDir: string; table: Table }>({
  systemDir: async ({}, use) => use(await builtOnce("strikeworks", unzipRelease)),
  async table({ browser, systemDir }, use, { project }) {
    const { generation } = project.metadata;
    const system = systems.get(systemDir) ?? (await loadSystem(systemDir, generation));
    systems.set(systemDir, system);
    const options = { systemDir, system, clientDir: CLIENT, port: 0, generation };
    const furnished = await builtOnce(`${system.manifest.id}-world-${generation}`, (dataDir) =>
      atTable(new Table(browser, { ...options, dataDir }), async (table) => {
        const gm = await table.seat();
        await gm.waitForFunction(UP_TO_DATE);
        // The meter would keep a core busy through every fight. The tests that look at it turn it on.
        if (system.manifest.id === "strikeworks")
          await gm.evaluate(`game.settings.set("strikeworks", "showChance", false)`);
      }),
    );
    await inTemporaryFolder((dataDir) => atTable(new Table(browser, { ...options, dataDir }, furnished), use));
  },
});

/** For a test of something in which v13 and v14 differ. `npm test` runs only these as both. */
export const GENERATIONS = { tag: "@generations" };
