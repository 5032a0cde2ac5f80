import fc from "fast-check";
import { describe, expect, it } from "vitest";
import content from "virtual:content";
import { fighterFrom, rulesetById, simulate, Simulation } from "../../module/rules/library.ts";
import { answerRequests, simulateOn } from "../../module/rules/parallel-simulation.ts";

const goblin = content.foes.find(({ name }) => name === "Goblin");
const fighters = ["a", "b", "b"].map((side, index) => fighterFrom(goblin, { id: `goblin${index}`, side }));
const battle = { ruleset: "edge", fighters };
const FIGHTS = 2100;
const whole = simulate(battle, { fights: FIGHTS });

/** Workers that answer at each pause, the newest first, so that their totals arrive out of order. */
function threads({ cores = 4, callerPlays = false, failsAfter = Infinity } = {}) {
  const workers = [];
  const startWorker = (onReply, onError) => {
    const worker = { inbox: [], answered: 0, stopped: false, answer: answerRequests(onReply), onError };
    workers.push(worker);
    return { post: (request) => worker.inbox.push(request), stop: () => (worker.stopped = true) };
  };
  const pause = async () => {
    for (const worker of workers.toReversed()) {
      if (worker.stopped || worker.inbox.length === 0) continue;
      if (worker.answered++ < failsAfter) worker.answer(worker.inbox.shift());
      else worker.onError();
    }
  };
  return { cores, callerPlays, startWorker, pause, workers };
}

const play = (host, options = {}, report = () => {}, fight = battle) =>
  simulateOn(host, fight, { fights: FIGHTS, ...options }, report);

describe("ranges of fights", () => {
  it("add up to the whole, however they are cut and in whatever order they are merged", () => {
    const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 19 }), { maxLength: 6 });
    const property = fc.property(cuts, (starts) => {
      const [player, counter] = [0, 1].map(() => new Simulation(battle, { fights: 20 }));
      for (const from of [...starts, 0, 0])
        counter.merge(from, player.playRange(from, Math.min(20, ...starts.filter((start) => start > from))));
      expect(counter.result).toEqual(simulate(battle, { fights: 20 }));
      expect(player.played).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

describe("a simulation on several threads", () => {
  it.each([
    [{ cores: 1 }, 1],
    [{ cores: 3 }, 3],
    [{ cores: 1, callerPlays: true }, 0],
    [{ cores: 3, callerPlays: true }, 2],
    [{ cores: 64 }, 4],
    [{ failsAfter: 0 }, 4],
    [{ failsAfter: 4 }, 4],
  ])("gives the same result with %j, on %i workers, and stops them", async (machine, count) => {
    const host = threads(machine);
    const reports = [];
    expect(await play(host, {}, (result) => reports.push(result))).toEqual(whole);
    expect(reports.at(-1)).toEqual(whole);
    expect(host.workers.map(({ stopped }) => stopped)).toEqual(Array(count).fill(true));
  });

  it("keeps the first fights when it is cancelled", async () => {
    const [host, control] = [threads(), new AbortController()];
    const result = await play(host, { signal: control.signal }, ({ fights }) => fights > 8 && control.abort());
    expect(result.fights).toBeLessThan(FIGHTS);
    expect(result).toEqual(simulate(battle, { fights: result.fights }));
    expect(host.workers.every(({ stopped }) => stopped)).toBe(true);
  });

  it("starts no worker for a small job, nor for a changed copy of a ruleset", async () => {
    const host = threads();
    expect((await play(host, { fights: 30 })).fights).toBe(30);
    await play(host, { fights: 50 }, undefined, { fighters, ruleset: { ...rulesetById("edge"), speed: () => 5 } });
    expect(host.workers).toEqual([]);
  });

  it("names an option that is wrong", async () => {
    await expect(play(threads(), { threads: 0 })).rejects.toThrow(/^threads/);
    await expect(play(threads(), { fights: 0 })).rejects.toThrow(/^fights/);
  });
});
