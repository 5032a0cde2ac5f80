import { lstatSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import packageJson from "../../package.json" with { type: "json" };
import { listFiles } from "../../scripts/project.ts";
import { writeRelease } from "../../scripts/release/archive.ts";
import { installSystem } from "../../scripts/release/install.ts";
import { folderWith } from "./support.ts";
import manifest from "../../system.json" with { type: "json" };

const built = () => folderWith({ "lang/en.json": {}, "strikeworks.mjs": "", "system.json": manifest });

describe("the manifest", () => {
  it("has the package's version", () => {
    expect(manifest.version).toBe(packageJson.version);
  });
});

describe("a release", () => {
  function release(publication = {}) {
    const folder = folderWith();
    writeRelease(built(), folder, publication);
    const zip = unzipSync(readFileSync(path.join(folder, "strikeworks.zip")));
    return { zip, published: readFileSync(path.join(folder, "system.json"), "utf8") };
  }

  it("has the system at the root of its zip, no hot reload, and no links unless given an address", () => {
    const { zip, published } = release();
    expect(Object.keys(zip)).toEqual(["lang/en.json", "strikeworks.mjs", "system.json"]);
    expect(JSON.parse(published)).toEqual({ ...manifest, flags: {} });
  });

  it("links to where it will be published, inside the zip too", () => {
    const { zip, published } = release({ baseUrl: "https://example.com/files/" });
    expect(JSON.parse(published)).toMatchObject({
      manifest: "https://example.com/files/system.json",
      download: "https://example.com/files/strikeworks.zip",
    });
    expect(strFromU8(zip["system.json"]!)).toBe(published);
  });

  it.each(["", "example.com", "ftp://example.com", "https://example.com/?page=1"])("refuses the address %j", (url) => {
    expect(() => release({ baseUrl: url })).toThrow(/--base-url must be/);
  });

  const [repository, tag] = ["https://example.com/ann/strikeworks", `v${manifest.version}`];

  it("on GitHub is updated from the latest release, and downloaded from its own", () => {
    expect(JSON.parse(release({ repository, tag }).published)).toMatchObject({
      version: manifest.version,
      manifest: `${repository}/releases/latest/download/system.json`,
      download: `${repository}/releases/download/${tag}/strikeworks.zip`,
    });
  });

  it.each([
    [{ repository, tag: "v99.0.0" }, `needs "${tag}"`],
    [{ repository: "ann/strikeworks", tag }, "--repository must be"],
    [{ repository }, "together"],
    [{ repository, tag, baseUrl: repository }, "without --base-url"],
  ])("refuses %j", (publication, message) => {
    expect(() => release(publication)).toThrow(message);
  });
});

describe("installing into Foundry", () => {
  const foundry = (files = {}) => folderWith({ "Data/systems/README.txt": "", ...files });

  it.each(["", "Data", "Data/systems"])("finds the systems folder from /%s", (inner) => {
    const [system, data] = [built(), foundry()];
    installSystem(system, path.join(data, inner), "link");
    expect(realpathSync(path.join(data, "Data/systems/strikeworks"))).toBe(realpathSync(system));
  });

  it("replaces an earlier link or copy, and spares the build that a link led to", () => {
    const [system, data] = [built(), foundry()];
    for (const method of ["link", "copy", "copy", "link", "link"] as const) {
      const destination = installSystem(system, data, method);
      expect(lstatSync(destination).isSymbolicLink()).toBe(method === "link");
      expect(listFiles(destination)).toHaveLength(3);
      expect(listFiles(system)).toHaveLength(3);
    }
  });

  it.each([
    ["notes.txt", "Mine"],
    ["system.json", { id: "another" }],
    ["system.json", manifest],
  ])("leaves alone a folder that is not a build (%#)", (name, content) => {
    const data = foundry({ [`Data/systems/strikeworks/${name}`]: content });
    expect(() => installSystem(built(), data, "copy")).toThrow(/not a build of Strikeworks/);
    expect(listFiles(path.join(data, "Data/systems/strikeworks"))).toEqual([name]);
  });

  it("says what is wrong with the folder given", () => {
    expect(() => installSystem(built(), folderWith(), "link")).toThrow(/has no Data folder/);
    expect(() => installSystem(built(), path.join(folderWith(), "gone"), "link")).toThrow(/gone is not a folder/);
  });
});
