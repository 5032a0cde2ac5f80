import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listFiles } from "../../scripts/project.ts";
import { NODE_API, NODE_EXAMPLES, promisedBy, WORLD_API } from "./examples.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...listFiles("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

// Reads dist, which `npm test` builds first.
function node(code) {
  return execFileSync(process.execPath, ["--input-type=module", "-e", code], { encoding: "utf8" });
}

test.each(NODE_EXAMPLES)("example %# prints what its comments say", (code) => {
  expect(node(code).split("\n")).toEqual([...promisedBy(code), ""]);
});

test("the library exports exactly what is promised", () => {
  const names = node('console.log(Object.keys(await import("strikeworks/rules")).join(" "))').trim().split(" ");
  expect(names.sort()).toEqual(NODE_API.toSorted());
});

test("the manual names everything that is promised, and every hook", () => {
  const sources = listFiles("module").map((name) => readFileSync(`module/${name}`, "utf8"));
  const hooks = sources.flatMap((code) => [...code.matchAll(/"(strikeworks\.\w+)": \(/g)].map(([, hook]) => hook));
  const manual = readFileSync("docs/api.md", "utf8");
  expect(hooks).toHaveLength(7);
  expect([...NODE_API, ...WORLD_API, ...hooks].filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual([]);
});

test("every link between pages leads somewhere", () => {
  const broken = PAGES.flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)]
      .map(([, target]) => path.join(path.dirname(page), target))
      .filter((file) => !existsSync(file)),
  );
  expect(broken).toEqual([]);
});
