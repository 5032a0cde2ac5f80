import { readFileSync } from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { describe, expect, it } from "vitest";
import { bundleStyles, bundleSystem } from "../../scripts/build/bundles.ts";
import { writeIcons } from "../../scripts/build/icons.ts";
import { writePacks } from "../../scripts/build/packs.ts";
import { loadPacks } from "../../scripts/content/index.ts";
import { listFiles } from "../../scripts/project.ts";
import { loadStrings } from "../../scripts/strings.ts";
import { folderWith, SOURCES } from "./support.ts";

const read = (...segments: string[]) => readFileSync(path.join(...segments), "utf8");

describe("compiled packs", () => {
  it.each([
    ["sample", () => loadPacks(folderWith(SOURCES))],
    ["shipped", () => loadPacks()],
  ])("hold every %s document, embedded document and folder", async (_which, load) => {
    const packs = load();
    const compiled = folderWith();
    await writePacks(packs, compiled);
    for (const { name, documents, folders } of packs) {
      const extracted = folderWith();
      await extractPack(path.join(compiled, name), extracted);
      const records = listFiles(extracted).map((file) => JSON.parse(read(extracted, file)));
      const byId = (a: { _id: string }, b: { _id: string }) => a._id.localeCompare(b._id);
      expect(records.sort(byId), name).toMatchObject([...documents, ...folders].sort(byId));
    }
  });

  it("are replaced whole, but not while Foundry has one open", async () => {
    const [packs, compiled] = [loadPacks(folderWith(SOURCES)), folderWith({ "dropped/CURRENT": "" })];
    await writePacks(packs, compiled);
    const open = new ClassicLevel(path.join(compiled, "weapons"));
    await open.open();
    await expect(writePacks([], compiled)).rejects.toThrow("Foundry has the compendiums open");
    await open.close();
    expect(listFiles(compiled, /^CURRENT$/)).toHaveLength(packs.length);
    await writePacks([], compiled);
    expect(listFiles(compiled)).toEqual([]);
  });
});

describe("icons", () => {
  it("are drawn for each path mentioned, with credits", () => {
    const folder = folderWith();
    writeIcons(['<img src="systems/strikeworks/icons/broadsword.svg">', "icons/svg/skull.svg"], folder);
    expect(listFiles(folder)).toEqual(["CREDITS.txt", "broadsword.svg"]);
    expect(read(folder, "broadsword.svg")).toMatch(/^<svg [^>]*width="512".*<rect.*<path/);
  });

  it("must exist in the set", () => {
    expect(() => writeIcons(["systems/strikeworks/icons/vorpal-spoon.svg"], folderWith())).toThrow(/vorpal-spoon/);
  });
});

describe("strings", () => {
  const card = { STRIKEWORKS: { Card: { Apply: "Apply" } } };

  it("merge deeply", () => {
    const folder = folderWith({ "a.json": card, "b.json": { STRIKEWORKS: { Card: { Undo: "Undo" } } } });
    expect(loadStrings(folder)).toEqual({ STRIKEWORKS: { Card: { Apply: "Apply", Undo: "Undo" } } });
  });

  it.each([
    [card, /b\.json: STRIKEWORKS\.Card\.Apply is already defined/],
    [{ STRIKEWORKS: { Card: "Card" } }, /STRIKEWORKS\.Card is already defined/],
    ['{ "Twice": "a", "Twice": "b" }', /b\.json: .*unique/],
  ])("refuse a key that is defined twice (%#)", (second, message) => {
    expect(() => loadStrings(folderWith({ "a.json": card, "b.json": second }))).toThrow(message);
  });
});

describe("bundles", () => {
  it("are minified, keep class names, and reach chunks and workers by relative paths", async () => {
    const source = folderWith({
      "main.ts": `
        class WeaponSheet { open() { return import("./editor.ts"); } }
        const simulate = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
        Object.assign(globalThis, { sheet: WeaponSheet, simulate });`,
      "editor.ts": "export const editor = Math.random();",
      "worker.ts": 'import catalogue from "virtual:catalogue"; postMessage(catalogue);',
    });
    const out = folderWith();
    await bundleSystem(out, path.join(source, "main.ts"));
    const code = read(out, "strikeworks.mjs");
    expect(code).toContain("WeaponSheet");
    expect(code.trim().split("\n").length).toBeLessThanOrEqual(2);
    const chunks = listFiles(out, /\.mjs$/).filter((name) => name.startsWith("chunks/"));
    expect(chunks).toHaveLength(2);
    for (const chunk of chunks) expect(code).toMatch(new RegExp(`["'\`](\\./)?${chunk}`));
  });

  it("join the style sheets and leave theme colours to the browser", async () => {
    const source = folderWith({
      "strikeworks.css": '@import "./card.css";',
      "card.css": ".card { color: light-dark(red, tan); }",
    });
    const out = folderWith();
    await bundleStyles(out, path.join(source, "strikeworks.css"));
    expect(listFiles(out)).toEqual(["styles/strikeworks.css"]);
    expect(read(out, "styles/strikeworks.css")).toContain("light-dark(red,tan)");
  });
});
