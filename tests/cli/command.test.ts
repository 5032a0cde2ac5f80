import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import content from "virtual:content";
import { chanceTyped } from "../../cli/encounter.ts";
import { readExportedActor } from "../../cli/exported-actor.ts";
import { showProgress } from "../../cli/output.ts";
import { fighterFrom, Refusal, simulate } from "../../module/rules/library.ts";
import { inProject, ROOT } from "../../scripts/project.ts";
import { folderWith } from "../build/support.ts";

const goblin = content.foes.find(({ name }) => name === "Goblin");

// Runs dist, which `npm test` builds first.
function strikeworks(...words) {
  return spawnSync(process.execPath, [inProject("dist/lib/cli.js"), ...words], { cwd: ROOT, encoding: "utf8" });
}

function json(...words) {
  const { stdout, stderr, status } = strikeworks(...words, "--json");
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return JSON.parse(stdout);
}

describe("the command", () => {
  const examples = readFileSync(inProject("docs/command-line.md"), "utf8").match(/^strikeworks .*/gm);

  it.each(examples)("runs the manual's example: %s", (example) => {
    const words = example.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    const { stdout, stderr, status } = strikeworks(...words.slice(1));
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    expect(stdout).toMatch(/\d/);
    expect(stdout).not.toMatch(/STRIKEWORKS|undefined|NaN|\{\w+\}/);
  });

  it("repeats a strike from the seed that it printed, with the mode and defence asked for", () => {
    const words = ["strike", "aldith marr", "GOBLIN", "--weapon", "dagger", "--defense", "dodge"];
    const first = json(...words);
    expect(first.strikes[0]).toMatchObject({ weapon: "Dagger", defense: "dodge" });
    expect(json(...words, "--seed", String(first.seed))).toEqual(first);
  });

  it("gives worse odds against a defence than against none", () => {
    const against = (defense) => json("odds", "Goblin", "Corvin", "-m", "thrust", "--defense", defense).modes[0];
    const [open, dodged] = [against("none"), against("dodge")];
    expect(dodged.hit).toBeLessThan(open.hit);
    expect(dodged.distribution.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  });

  it("simulates exported actors as the library does, however the file was saved", () => {
    const folder = folderWith({ "marked.json": `\uFEFF${JSON.stringify(goblin)}` });
    writeFileSync(path.join(folder, "wide.json"), `\uFEFF${JSON.stringify(goblin)}`, "utf16le");
    const files = [path.join(folder, "marked.json"), "vs", path.join(folder, "wide.json"), "x2"];
    const fighters = ["heroes", "foes", "foes"].map((side, index) =>
      fighterFrom(goblin, { id: `fighter${index + 1}`, name: `Goblin ${index + 1}`, side }),
    );
    expect(json("simulate", ...files, "-n", "20", "-s", "5", "-r", "Edge d20")).toEqual(
      simulate({ ruleset: "edge", fighters }, { fights: 20, seed: 5 }),
    );
  });

  it("gives each side its own tactics, and names tactics that it does not know", () => {
    const fight = ["simulate", "Goblin", "vs", "Goblin", "-n", "2", "-r", "threshold", "--tactics"];
    expect(json(...fight, "heroes=cunning").tactics).toBe("heroes=cunning,foes=simple");
    expect(strikeworks(...fight, "sly").stderr).toContain("“sly” is not a kind of tactics");
  });

  it("shares a long simulation among its threads, to the result of one thread", () => {
    const fighters = ["heroes", "foes"].map((side, index) =>
      fighterFrom(goblin, { id: `fighter${index + 1}`, name: `Goblin ${index + 1}`, side }),
    );
    expect(json("simulate", "Goblin", "vs", "Goblin", "-n", "3000", "-r", "edge")).toEqual(
      simulate({ ruleset: "edge", fighters }, { fights: 3000 }),
    );
  });

  it("warns of harm from another ruleset, and carries it over when told which", () => {
    const hurt = {
      ...goblin,
      system: { ...goblin.system, state: { ...goblin.system.state, tallies: { "harm:edge": 9 } } },
    };
    const file = path.join(folderWith({ "hurt.json": hurt }), "hurt.json");
    const fight = ["simulate", file, "vs", "Goblin", "-n", "200", "-r", "threshold"];
    expect(strikeworks(...fight).stderr).toContain("--harm-from edge");
    expect(json(...fight, "--harm-from", "edge").sides[0].chance).toBeLessThan(0.35);
    const { fighters } = json("strike", file, "Wolf", "-s", "1", "-r", "threshold", "--harm-from", "edge");
    expect(fighters[0].health.value).toBeLessThan(fighters[0].health.max / 2);
  });

  it("builds an even encounter from one's like", () => {
    expect(json("encounter", "Goblin", "--from", "goblin, Ogre", "--win", "50%", "-r", "edge")).toEqual({
      foes: [{ name: "Goblin", count: 1 }],
      chance: expect.toSatisfy((chance) => Math.abs(chance - 0.5) < 0.1),
      tactics: "simple",
    });
  });

  it("says that no mix comes near, and gives the nearest", () => {
    const { stdout, stderr, status } = strikeworks(
      ..."encounter Goblin --from Ogre --win 0.9 -r edge --json".split(" "),
    );
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(/^No mix .* 90.0%.* weaker kind/) });
    expect(JSON.parse(stdout).foes).toEqual([{ name: "Ogre", count: 1 }]);
  });

  it("reads a chance as a share or a percentage", () => {
    expect(["0.75", ".75", "0,75", "75%", "75", "1", "1%"].map(chanceTyped)).toEqual([
      0.75, 0.75, 0.75, 0.75, 0.75, 1, 0.01,
    ]);
    for (const typed of ["", "-0.5", "1.5", "101", "7e-1", "likely"]) expect(() => chanceTyped(typed)).toThrow(Refusal);
  });

  it.each([
    ["encounter Aldith --win 0.5", "Name a party, kinds of foe and a chance"],
    ["encounter Aldith --from Goblin, Wolf --win 0.5", "Put the whole list in quotes"],
    ["encounter Aldith --from Goblin --win 1.5", 'from 0 to 1, such as 0.75 or 75%, not "1.5"'],
    ["strike Gobiln Wolf", "Did you mean Goblin"],
    ["strike Aldith Wolf --ruleset chess", "Choose from: "],
    ["strike Aldith Wolf --distance 60", "no strike mode that suits"],
    ["strike Aldith Wolf --defense prayer", "No defence of the target"],
    ["odds Aldith missing.json", "Cannot read missing.json"],
    ["odds Aldith docs/sample-npcs.csv", "docs/sample-npcs.csv: This is not JSON"],
    ["simulate Aldith Goblin", "with vs between them"],
    ["simulate Aldith vs Goblin x99999999999", "At most 40"],
    ["simulate Aldith vs Goblin --fights 1e9", "--fights takes a whole number from 1 to 100000"],
  ])("refuses %s", (line, cause) => {
    expect(strikeworks(...line.split(" "))).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  it("keeps a name from steering the terminal, and warns of a body that it does not know", () => {
    const odd = { ...goblin, name: "Gob\u001B[2J", system: { ...goblin.system, bodyPlan: "spider" } };
    const { stdout, stderr } = strikeworks("strike", path.join(folderWith({ "odd.json": odd }), "odd.json"), "Wolf");
    expect(stdout).toContain("Gob [2J");
    expect(stdout).not.toContain("\u001B");
    expect(stderr).toContain('"spider"');
  });

  it("draws progress on a terminal only, and wipes it at the end", () => {
    const written = [];
    const write = (text) => written.push(text);
    showProgress(5, 10, { isTTY: false, write });
    for (const done of [5, 10]) showProgress(done, 10, { isTTY: true, write });
    expect(written).toEqual([expect.stringMatching(/^\r█{15}░{15} 5\/10$/), expect.stringMatching(/^\r +\r$/)]);
  });
});

describe("an exported actor", () => {
  it("loses nothing that the rules read", () => {
    for (const actor of [...content.heroes, ...content.foes]) {
      expect(fighterFrom(readExportedActor(actor), { id: "a" })).toEqual(fighterFrom(actor, { id: "a" }));
    }
  });

  it("is refused by the name of the field that is wrong", () => {
    const sword = { name: "Sword", type: "weapon", system: { modes: { cut: { impact: { dice: 1e6 } } } } };
    expect(() => readExportedActor({ ...goblin, items: [sword] })).toThrow("items.0.system.modes.cut.impact.dice");
    expect(() => readExportedActor({ ...goblin, system: { attributes: { strength: "9" } } })).toThrow(
      "system.attributes.strength",
    );
    expect(() => readExportedActor(sword)).toThrow(/^type/);
    expect(() => readExportedActor([goblin])).toThrow("a list");
  });
});
