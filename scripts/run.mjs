// The commands that must work on a fresh clone. Nothing here may import a package: none is installed yet.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { findChromium } from "./setup/chromium.mjs";
import { isInstalled } from "./setup/dependencies.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const [taskName = "", ...taskArguments] = process.argv.slice(2);

/**
 * Runs a program to its end; if it fails, so does this process.
 * @param {string} program
 * @param {string[]} programArguments
 * @param {NodeJS.ProcessEnv} [env]
 */
function run(program, programArguments, env) {
  const { status, error } = spawnSync(program, programArguments, { stdio: "inherit", env: { ...process.env, ...env } });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} npmArguments
 * @returns {[string, string[]]}
 */
function npmCommand(npmArguments) {
  // On Windows npm is a batch file, which cannot be spawned; its script can.
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? [process.execPath, [script, ...npmArguments]] : ["npm", npmArguments];
}

/**
 * @param {string[]} npmArguments
 * @param {NodeJS.ProcessEnv} [env]
 */
function npm(npmArguments, env) {
  run(...npmCommand(npmArguments), env);
}

/**
 * Runs the package's scripts side by side. If any fails, so does this process, once all have had their say.
 * @param {string[]} scripts
 */
async function sideBySide(...scripts) {
  const children = scripts.map((script) => spawn(...npmCommand(["run", "--silent", script]), { stdio: "inherit" }));
  await Promise.all(children.map((child) => once(child, "close")));
  const failed = scripts.filter((_, index) => children[index]?.exitCode !== 0);
  if (failed.length === 0) return;
  console.error(`Failed: ${failed.join(", ")}.`);
  process.exit(1);
}

/** @param {string[]} scriptAndArguments */
function tsx(...scriptAndArguments) {
  run(process.execPath, ["--import", "tsx", ...scriptAndArguments]);
}

/** @param {string[]} targets */
function build(...targets) {
  tsx("scripts/build.ts", ...targets);
}

function installPackages() {
  if (isInstalled(ROOT)) return;
  console.error("Installing dependencies...");
  // Each task builds what it needs, so the build that installing would set off is skipped.
  npm(["ci", "--include=dev", "--no-audit", "--no-fund"], { STRIKEWORKS_SKIP_PREPARE: "1" });
}

function installBrowser() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    const install = "apt-get install -y -qq --no-install-recommends fonts-dejavu-core";
    const script = `apt-get update -qq && (${install} chromium-headless-shell || ${install} chromium)`;
    spawnSync("sh", ["-c", script], { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
    if (findChromium()) return;
  }
  npm(["exec", "--", "playwright", "install", "chromium"]);
}

/** All that comes before the tests, which read the build and the release. */
async function checkAndBuild() {
  installPackages();
  installBrowser();
  await sideBySide("lint", "types", "build");
  tsx("scripts/package.ts");
}

/** @type {Record<string, () => void | Promise<void>>} */
const TASKS = {
  prepare() {
    if (!process.env.STRIKEWORKS_SKIP_PREPARE) build();
  },
  async start() {
    installPackages();
    build("system", "table");
    // The server runs in this process, so that signals reach it and nothing is left behind.
    const server = new URL("../dist/table/server.js", import.meta.url);
    process.argv = [process.execPath, fileURLToPath(server), ...taskArguments];
    await import(server.href);
  },
  dev() {
    installPackages();
    tsx("scripts/dev.ts", ...taskArguments);
  },
  async test() {
    await checkAndBuild();
    npm(["run", "test:unit"]);
    npm(["run", "test:browser"]);
  },
  async long() {
    await checkAndBuild();
    npm(["run", "test:unit", "--", "--mode", "long"]);
    npm(["exec", "--", "playwright", "test"]);
  },
  package() {
    installPackages();
    build("system");
    tsx("scripts/package.ts", ...taskArguments);
  },
  link() {
    installPackages();
    build("system");
    tsx("scripts/link.ts", ...taskArguments);
  },
  screenshots() {
    installPackages();
    build("system", "table");
    installBrowser();
    tsx("scripts/screenshots.ts", ...taskArguments);
  },
  bench() {
    installPackages();
    build();
    installBrowser();
    tsx("bench/main.ts", ...taskArguments);
  },
};

const task = TASKS[taskName];
if (!task) throw new Error(`Unknown task "${taskName}". Choose from: ${Object.keys(TASKS).join(", ")}.`);
process.chdir(ROOT);
await task();
