import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/setup/chromium.mjs";

/** The benchmark and the screenshots launch with these too. */
const launchOptions = {
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

const FOR_SHORT_LIVED_PAGES = [
  // Each seat still has a process of its own, but no spare one is started beside it.
  "--renderer-process-limit=1",
  // A page closes before the highest tier of compiler has paid for itself.
  "--js-flags=--no-turbofan",
];

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  workers: "100%",
  reporter: "line",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // Tests never measure speed, so the limits only catch a hang.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    // The layout is the same, and there are a quarter as many pixels to paint without a GPU.
    deviceScaleFactor: 0.5,
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions,
  },
  // `npm test` runs as v14 only what is tagged @generations.
  projects: [13, 14].map((generation) => ({
    name: `v${generation}`,
    metadata: { generation },
    use: { launchOptions: { ...launchOptions, args: [...launchOptions.args, ...FOR_SHORT_LIVED_PAGES] } },
  })),
});
