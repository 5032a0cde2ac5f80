import { describe, expect, test } from "vitest";
import { Fight, fighter } from "../support/fight.ts";
import { playUntil, RULESET_IDS, whoseTurn } from "../support/seeds.ts";

const leader = fighter("leader", { side: "band", at: [0, 0], ranks: 6, items: ["rally", "command", "curse"] });
const frightened = { conditions: { frightened: { until: "removed", count: 1, level: 1 } } };
const guard = (id, at, more = {}) => fighter(id, { side: "band", at, hold: ["shortsword"], ...more });
const foe = (at) => fighter("foe", { at, hold: ["shortsword"] });

describe.each(RULESET_IDS)("under %s", (ruleset) => {
  test("Rally ends the fear of friends within 30 ft, once in a fight", () => {
    const cast = [leader, guard("near", [3, 0], { state: frightened }), guard("far", [9, 0], { state: frightened })];
    const fight = new Fight(ruleset, cast);
    fight.act({ actor: "leader", action: "rally" });
    expect([fight.conditions("near"), fight.conditions("far")]).toEqual([[], ["frightened"]]);
    expect(() => fight.act({ actor: "leader", action: "rally" })).toThrow();
  });

  test("Command gives a friend a free blow", () => {
    const fight = new Fight(ruleset, [leader, guard("near", [3, 0]), foe([4, 0])]);
    const { offers } = fight.act({ actor: "leader", target: "near", action: "command" });
    expect(offers).toMatchObject([{ cost: "free", declaration: { actor: "near", target: "foe" } }]);
    expect(fight.take(offers[0]).strike.attacker).toBe("near");
  });

  test("a curse that takes hold frightens, and gnaws for three turns", () => {
    const curse = (fight) => fight.act({ actor: "leader", target: "foe", action: "curse" });
    const { fight } = playUntil(ruleset, [leader, foe([6, 0])], curse, (_, each) => each.conditions("foe").length > 0);
    expect(fight.conditions("foe")).toEqual(["frightened"]);
    expect(Object.values(fight.get("foe").state.effects)).toMatchObject([{ count: 3 }]);
  });

  test("Delay lets the next fighter go first, and then the turn comes again", () => {
    const fight = new Fight(ruleset, [leader, guard("near", [3, 0]), foe([9, 0])], { round: 0 });
    fight.nextTurn();
    const first = whoseTurn(fight);
    fight.act({ actor: first, action: "delay" }, {}, { ask: "after-next" });
    const following = [1, 2].map(() => (fight.nextTurn(), whoseTurn(fight)));
    expect(following.map((id) => id === first)).toEqual([false, true]);
    expect(fight.encounter.round).toBe(1);
  });

  test.each([
    ["readied-blow", guard("ready", [0, 0]), [1, 0]],
    ["readied-shot", guard("ready", [0, 0], { hold: ["longbow", "longbow"], items: ["arrow"] }), [3, 0]],
  ])("Ready gives one %s", (action, waiting, square) => {
    const fight = new Fight(ruleset, [waiting, foe([square[0] + 3, 0])]);
    const offered = (...squares) =>
      fight.move("foe", ...squares).offers.filter(({ declaration }) => declaration.action === action);
    fight.act({ actor: "ready", action: "ready" });
    const [offer] = offered([square[0] + 2, 0], [square[0] + 1, 0], square);
    expect(fight.take(offer).strike.target).toBe("foe");
    expect(fight.get("ready").state.effects).toEqual({});
  });
});
