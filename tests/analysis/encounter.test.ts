import { describe, expect, it } from "vitest";
import content from "virtual:content";
import { chanceOn, fitCurve } from "../../module/rules/analysis/encounter-curve.ts";
import { gather } from "../../module/rules/analysis/gathering.ts";
import { keepingWorkers } from "../../module/rules/kept-workers.ts";
import { buildEncounter, fighterFrom, simulate, Simulation, SQUARES } from "../../module/rules/library.ts";
import { buildEncounterOn } from "../../module/rules/parallel-encounter.ts";
import { answerRequests } from "../../module/rules/parallel-simulation.ts";
import { Space } from "../../module/rules/space/space.ts";

function actor(name, id = name, side = "heroes") {
  return fighterFrom(
    [...content.heroes, ...content.foes].find((each) => each.name === name),
    { id, side },
  );
}

const orderOf = (party, kinds) => ({
  ruleset: "edge",
  party: party.map((name) => actor(name)),
  kinds: kinds.map((name) => actor(name)),
});

/** Workers that answer one request at each pause. */
function threads() {
  const workers = [];
  const startWorker = (onReply) => {
    const worker = { inbox: [], stopped: false, answer: answerRequests(onReply) };
    workers.push(worker);
    return { post: (request) => worker.inbox.push(request), stop: () => (worker.stopped = true) };
  };
  const pause = async () => {
    for (const { stopped, inbox, answer } of workers) if (!stopped && inbox.length > 0) answer(inbox.shift());
  };
  return { cores: 2, callerPlays: false, startWorker, pause, workers };
}

describe("building an encounter", () => {
  it("finds a mix that comes within 10 points on another seed, and shows its progress", () => {
    const order = orderOf(["Aldith Marr", "Corvin Ash"], ["Goblin", "Wolf"]);
    const shares = [];
    const { foes, near, tactics } = buildEncounter(order, { win: 0.75, onProgress: (share) => shares.push(share) });
    const copies = foes.flatMap(({ name, count }) =>
      Array.from({ length: count }, (_, n) => actor(name, name + n, "foes")),
    );
    const { sides } = simulate(
      { ruleset: "edge", fighters: [...order.party, ...copies] },
      { fights: 300, seed: 9, tactics },
    );
    expect(near).toBe(true);
    expect(Math.abs(sides[0].chance - 0.75)).toBeLessThan(0.1);
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);
  });

  it("gives the nearest mix where none comes near", () => {
    const built = buildEncounter(orderOf(["Goblin"], ["Ogre"]), { win: 0.9 });
    expect(built).toMatchObject({ near: false, foes: [{ name: "Ogre", count: 1 }] });
  });

  it("gives the same on workers, which it starts once and stops", async () => {
    const [order, host] = [orderOf(["Goblin"], ["Goblin"]), threads()];
    expect(await buildEncounterOn(host, order, { win: 0.5 })).toEqual(buildEncounter(order, { win: 0.5 }));
    expect(host.workers.map(({ stopped }) => stopped)).toEqual([true]);
  });

  it("stops when it is told to", async () => {
    const control = new AbortController();
    const options = { win: 0.5, signal: control.signal, onProgress: () => control.abort() };
    const { forecast } = await buildEncounterOn(threads(), orderOf(["Goblin"], ["Goblin"]), options);
    expect(forecast.fights).toBeLessThan(10);
  });

  it.each([
    [[], ["Goblin"], 0.5, "needs someone who can fight"],
    [["Goblin"], [], 0.5, "needs a kind of foe"],
    [Array(13).fill("Goblin"), ["Wolf"], 0.5, "at most 12"],
    [["Goblin"], Array(7).fill("Wolf"), 0.5, "at most 6"],
    [["Goblin"], ["Wolf"], 75, "win"],
    [["Goblin"], ["Wolf"], NaN, "win"],
  ])("refuses order %#", (party, kinds, win, cause) => {
    expect(() => buildEncounter(orderOf(party, kinds), { win })).toThrow(cause);
  });

  it("learns each kind's threat from the mixes that were played", () => {
    const truth = { threats: [0.1, 0.4], steepness: 5 };
    const mixes = [
      [8, 0],
      [2, 2],
      [0, 3],
      [6, 1],
    ];
    const trials = mixes.map((mix) => ({ mix, fights: 1000, wins: 1000 * chanceOn(truth, mix) }));
    expect(chanceOn(fitCurve([0.25, 0.25], trials), [4, 1])).toBeCloseTo(chanceOn(truth, [4, 1]), 1);
  });
});

it("plays a fight that is under way on from the present turn, and counts rounds from there", () => {
  const fighters = [actor("Goblin", "a", "a"), actor("Goblin", "b", "b")];
  const order = fighters.map(({ id }) => ({ fighter: id, phase: null, initiative: null }));
  for (const [index, { id }] of fighters.entries()) {
    const battle = { ruleset: "edge", fighters, encounter: { round: 60, order, index } };
    const [simulation, strikers] = [new Simulation(battle, { distance: 5 }), []];
    simulation.play(1, ({ strikes }) => strikers.push(...strikes.map(({ attacker }) => attacker)));
    expect(strikers[0]).toBe(id);
    expect(simulation.result.draws).toBe(0);
    expect(simulation.result.meanRounds).toBeLessThan(20);
  }
});

it("keeps a worker's late answer from its next borrower", () => {
  let answer;
  const startWorker = (onReply) => ((answer = onReply), { post: () => {}, stop: () => {} });
  const host = keepingWorkers({ ...threads(), startWorker });
  const heard = [];
  const first = host.startWorker((reply) => heard.push(["first", reply]));
  first.post("old");
  first.stop();
  host.startWorker((reply) => heard.push(["second", reply])).post("new");
  for (const reply of ["old", "new"]) answer(reply);
  expect(heard).toEqual([["second", "new"]]);
});

describe("gathering foes at a point", () => {
  const corners = [
    [0, 0],
    [15, 0],
    [15, 15],
    [0, 15],
  ].map(([x, y]) => ({ x, y }));
  const walls = corners.map((from, index) => ({ from, to: corners.at(index - 1), move: true, sight: true }));
  const room = new Space(SQUARES, { walls });
  const hero = { x: 2.5, y: 2.5, elevation: 0, width: 5, facing: null };
  const inRoom = (widths) => gather(room, { around: { x: 7.5, y: 7.5 }, widths, taken: [hero], foes: [hero] });

  it("fills a closed room of nine squares, around whoever is there", () => {
    const places = inRoom(Array(8).fill(5));
    expect(new Set([hero, ...places].map(({ x, y }) => `${x},${y}`)).size).toBe(9);
    expect(places.filter(({ x, y }) => Math.min(x, y) < 0 || Math.max(x, y) > 15)).toEqual([]);
    expect(inRoom(Array(9).fill(5))).toBeNull();
  });

  it.each(["square", "hexRows", "hexColumns", "gridless"])("lets nobody overlap on a %s map", (type) => {
    const open = new Space({ ...SQUARES, type }, {});
    const places = gather(open, { around: hero, widths: [5, 10, 5, 15, 5], taken: [hero], foes: [hero] });
    expect(places.map(({ width }) => width)).toEqual([5, 10, 5, 15, 5]);
    const all = [hero, ...places];
    const gaps = all.flatMap((a, index) =>
      all.slice(index + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y) / (a.width + b.width)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.42);
  });

  it("stands a large foe on four squares of its own", () => {
    expect(inRoom([5, 5, 5, 5, 10]).at(-1)).toMatchObject({ x: 10, y: 10, width: 10 });
    expect(inRoom([5, 5, 5, 5, 5, 10])).toBeNull();
  });
});
