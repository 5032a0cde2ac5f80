import { describe, expect, test } from "vitest";
import { quickStrike, rulesets } from "../../module/rules/index.ts";
import { simple } from "../../module/rules/tactics/simple.ts";
import {
  adviceIn,
  attack,
  CLOSE,
  duel,
  lying,
  obstacleTo,
  offersTo,
  openDefenses,
  suffer,
  tally,
  use,
} from "../actions/duel.ts";
import { english, fighter } from "../support/fight.ts";

const moved = (fight) => tally(fight, "me", "round:moved");

function nextMoveOf(fight) {
  return simple(fight.scene).move({ scene: fight.scene }, fight.get("me"));
}

describe("kicks", () => {
  test("cost one space in a turn, however many there are, and that is no move between blows", () => {
    const fight = duel(["kicking"]);
    attack(fight, "kick", [9]);
    expect([adviceIn(attack(fight, "kick", [9])), moved(fight)]).toEqual([[], 1]);
  });

  test.each(["drop-kick", "flying-jump-kick", "tumble-kick"])("%s costs its run and no more", (slug) => {
    const fight = duel(["kicking", slug], { proficiencies: ["tumbling"] }, { at: [3, 0] });
    fight.die = () => 2;
    use(fight, slug);
    expect(moved(fight)).toBe(2);
  });

  test("claws are no kick", () => {
    const fight = duel([], { items: ["claws"] });
    attack(fight, "claws", [9]);
    expect(moved(fight)).toBe(0);
  });

  test("a kick after a whole move is warned of", () => {
    const fight = duel(["kicking"], { at: [-6, 0], overrides: { edge: { move: 6 } } });
    fight.move("me", [0, 0]);
    expect(adviceIn(attack(fight, "kick", [9]))).toEqual(["No Move to spare this round."]);
  });

  test("a Stamp Kick from the prone foe's own space has +1 Edge, as in the goblin fight", () => {
    const fight = duel(["kicking", "stamp-kick"], {}, lying("prone"));
    fight.move("me", [1, 0]);
    const played = use(fight, "stamp-kick", { attack: [2, 19] });
    expect([played.strike.verdict.total, adviceIn(played), moved(fight)]).toEqual([26, [], 2]);
  });
});

describe("in close combat", () => {
  const closed = (actions = []) => {
    const fight = duel(["kicking", ...actions]);
    use(fight, "close-in");
    return fight;
  };

  test("a plain kick is barred, unless the GM allows it", () => {
    expect(() => attack(closed(), "kick", [9, 9])).toThrow(/NoRoomToKick/);
    expect(() => attack(duel([]), "kick", [9, 9, 9], CLOSE)).toThrow(/NoRoomToKick/);
    expect(adviceIn(attack(closed(), "kick", [9, 9], { override: true }))).toEqual([expect.stringMatching(/no room/)]);
  });

  test("an action, a reaction attack and the tactics all use the fist instead", () => {
    expect(use(closed(["all-out-attack"]), "all-out-attack").strike.weapon).toBe("Punch");
    const fight = closed();
    const { offers } = fight.act({ actor: "foe", target: "me", steps: [{ do: "provoke" }] });
    expect(nextMoveOf(fight).declaration.weapon.id).toBe("punch");
    expect(fight.take(offers[0]).strike.weapon).toBe("Punch");
  });

  test.each(["shin-kick", "knee-strike"])("%s needs no room", (slug) => {
    expect(adviceIn(use(closed([slug]), slug, { attack: [9] }))).toEqual([]);
  });
});

describe("a dodge", () => {
  const dodging = (response) => {
    const others = [fighter("cat", { at: [0, 1], side: "foe", hold: ["broadsword"] })];
    const fight = duel(["punching", "bob-and-weave"], {}, {}, { others });
    const played = suffer(fight, "punch", [6, 6], response);
    return [played.strike.verdict.turned, moved(fight), offersTo("cat", played), offersTo("foe", played)];
  };

  test("is a step, which costs a space and opens the dodger to their other foes", () => {
    expect(dodging("dodge")).toEqual([true, 1, ["Reaction Attack"], []]);
  });

  test("that a quick strike gives to a prone target is made", () => {
    const given = {
      ruleset: "edge",
      range: 9,
      defenseBonus: 10,
      targetProne: true,
      defense: { kind: "dodge", bonus: 5 },
    };
    expect(quickStrike(given, { attack: [2, 12] }).hit).toBe(false);
  });

  test("by Bob and Weave turns the same punch, and does neither", () => {
    expect(dodging("bob-and-weave")).toEqual([true, 0, [], []]);
  });
});

describe("crouching", () => {
  const termsOf = ({ log }) => log.flatMap(({ parts = [] }) => parts.map(({ label }) => english(label)));

  test("after a Floor Lunge, a fighter cannot dodge and strikes at −1 Edge", () => {
    const fight = duel(["floor-lunge"], { hold: ["rapier"], overrides: { edge: { attack: 0 } } });
    const plain = use(fight, "floor-lunge", { attack: [4] }).strike.verdict.total;
    suffer(fight, "punch", [2, 2], "none");
    expect(openDefenses(fight)).toEqual(["parry", "none"]);
    expect(attack(fight, "rapier", [19, 4], { mode: "thrust" }).strike.verdict.total).toBe(plain);
  });

  test("a Jump Kick springs out of it", () => {
    const fight = duel(["kicking", "jump-kick"], lying("crouching"));
    expect([use(fight, "jump-kick", { attack: [15] }).strike.verdict.total, fight.conditions("me")]).toEqual([22, []]);
  });

  test.each(rulesets().map(({ id }) => id))(
    "under %s, it hinders one's own blows and the shots of others",
    (ruleset) => {
      const archer = { at: [1, 0], hold: ["shortbow", "shortbow"], items: ["arrow"] };
      const sums = (me, intent) => {
        const fight = duel([], { hold: ["broadsword"], ...me }, archer, { ruleset });
        fight.die = (sides) => Math.ceil(sides / 2);
        const played = fight.act(intent);
        return JSON.stringify([played.log.filter(({ kind }) => kind !== "note"), termsOf(played)]);
      };
      for (const intent of [
        { actor: "me", target: "foe", weapon: "broadsword" },
        { actor: "foe", target: "me", weapon: "shortbow" },
      ])
        expect(sums(lying("crouching"), intent)).not.toBe(sums({}, intent));
    },
  );
});

describe("getting up", () => {
  const fallen = () => duel([], { ...lying("prone"), overrides: { edge: { move: 4 } } }, { at: [3, 0] });

  test("a stunned goblin stands, walks up and still has his one attack, as in the goblin fight", () => {
    const fight = fallen();
    fight.act({ actor: "me", steps: [{ do: "stun", on: "self", by: 1 }] });
    expect(nextMoveOf(fight).declaration.action).toBe("get-up");
    use(fight, "get-up");
    fight.move("me", [2, 0]);
    expect([fight.conditions("me"), moved(fight), adviceIn(attack(fight, "punch", [9, 9]))]).toEqual([[], 3, []]);
  });

  test("with too little movement left, it takes an action", () => {
    const fight = fallen();
    fight.move("me", [-2, 0]);
    expect(obstacleTo(fight, "get-up")).toMatch(/Needs movement/);
    expect(nextMoveOf(fight).declaration.action).toBe("stand");
  });
});
