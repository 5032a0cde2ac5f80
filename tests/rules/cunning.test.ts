import content from "virtual:content";
import { describe, expect, test } from "vitest";
import { declare, fighterFrom, rulesetById, rulesets, simulate, spaceOf, SQUARES } from "../../module/rules/library.ts";
import { applyChange } from "../../module/rules/model/change.ts";
import { arcOf } from "../../module/rules/space/grid.ts";
import { appraiserFor } from "../../module/rules/tactics/cunning/appraiser.ts";
import { cunning } from "../../module/rules/tactics/cunning/policy.ts";
import { isLegal } from "../../module/rules/tactics/legal-moves.ts";
import { activeFighter, startFight, step } from "../../module/rules/tactics/moves.ts";
import { readTactics } from "../../module/rules/tactics/sides.ts";
import { english, fighter, seededDie } from "../support/fight.ts";
import { block, wall } from "../support/room.ts";

const RULESETS = rulesets().map(({ id }) => id);
const MAIL = ["quilted-coat", "mail-shirt", "steel-helm"];

const us = (id, at, more = {}) => fighter(id, { side: "us", hold: ["broadsword"], ranks: 7, at, ...more });
const foe = (id, at, more = {}) => fighter(id, { side: "them", hold: ["broadsword"], ranks: 5, at, ...more });
const me = (more = {}) => us("me", [0, 0], more);
const MAULER = { hold: ["maul", "maul"], attributes: { strength: 16 } };

function hurt(ruleset, who, share) {
  return rulesetById(ruleset)
    .setHarm(who, 1 - share)
    .reduce(applyChange, who);
}

/** The fight at the first turn of the fighter `who`. */
function staged(ruleset, fighters, { terrain, who = "me" } = {}) {
  const die = seededDie(1);
  let state = startFight({ ruleset: rulesetById(ruleset), grid: SQUARES, terrain, round: 0, fighters }, die);
  while (activeFighter(state) !== who) state = step(state, { kind: "endTurn", fighter: activeFighter(state) }, die);
  return state;
}

/** Each decision of one turn, with its reason in English and the offers that it made to others. */
function turnOf(ruleset, fighters, options = {}) {
  let state = staged(ruleset, fighters, options);
  const [policy, die, turn] = [cunning(state.scene, options), seededDie(2), []];
  while (turn.length < 12) {
    const { move, why, target } = policy.decide(state, state.scene.fighter("me"));
    const made = { ...move, ...move.declaration, aimedAt: target, why: english(why), end: move.path?.at(-1) };
    if (move.kind === "endTurn") return [...turn, made];
    if (move.kind === "perform") expect(isLegal(state.scene, move.declaration)).toBe(true);
    state = step(state, move, die);
    turn.push({ ...made, offers: state.scene.offers });
  }
  throw new Error("The turn never ends");
}

const firstStrike = (turn) => turn.find(({ kind, weapon }) => kind === "perform" && weapon);
const actionsIn = (turn) => turn.flatMap(({ action }) => action ?? []);
const squareOf = ({ x, y }) => [x / 5, y / 5];

function homeMade(slug, system) {
  return { _id: slug, name: slug, type: "action", system: { slug, ...system } };
}

/** A skilled fighter, badly hurt and poorly armed, beside a large foe in mail. */
function outmatched(ruleset) {
  const kit = { hold: ["dagger", "round-shield"], items: ["riposte"], attributes: { agility: 18, dexterity: 18 } };
  const giant = foe("foe", [1, 0], { ...MAULER, items: MAIL, size: "large", ranks: 6 });
  return turnOf(ruleset, [hurt(ruleset, me({ ...kit, ranks: 12, hero: true }), 0.3), giant]);
}

describe("targets and places", () => {
  test.each(["percentile", "edge"])("it concentrates on the foe who is hurt, under %s", (ruleset) => {
    const foes = [foe("fresh", [1, 0]), hurt(ruleset, foe("hurt", [1, 1], { hero: true }), 0.6)];
    expect(firstStrike(turnOf(ruleset, [me(), ...foes])).target).toBe("hurt");
  });

  test("it walks round to a flank", () => {
    const target = foe("foe", [3, 0], { faces: [2, 0] });
    const [walk] = turnOf("threshold", [me(), target]);
    expect(arcOf(target.position, walk.end)).not.toBe("front");
    expect(walk.why).toBe("Takes foe from the side or from behind.");
  });

  test("it gives up a flank that it could reach only by provoking a blow", () => {
    const foes = [-1, 0, 1].map((row) => foe(`foe${row}`, [3, row], { faces: [0, row], ranks: 10 }));
    const [walk] = turnOf("edge", [me(), ...foes]);
    expect(walk).toMatchObject({ kind: "walk", offers: [] });
    expect(squareOf(walk.end)[0]).toBe(2);
  });

  test("an archer shoots from behind a pillar", () => {
    const terrain = { walls: block([1, 1]) };
    const bow = { hold: ["longbow", "longbow"], items: ["arrow"], skills: { archery: 70 } };
    const other = foe("foe", [12, 3], { ...bow, hero: true, attributes: { endurance: 20 } });
    const turn = turnOf("edge", [me({ ...bow, at: [0, 3], skills: { archery: 40 } }), other], { terrain });
    expect(spaceOf(SQUARES, terrain).cover(other.position, turn[0].end)).toMatch(/partial|majority/);
    expect(firstStrike(turn).target).toBe("foe");
  });

  test("against several, it strikes from the doorway and not from the room", () => {
    const terrain = { walls: [...block([2, -9], [2, -1]), ...block([2, 1], [2, 9])] };
    const foes = [foe("near", [3, 0]), foe("left", [5, -2]), foe("right", [5, 2])];
    const [walk] = turnOf("percentile", [me(), ...foes], { terrain });
    expect(squareOf(walk.end)).toEqual([2, 0]);
  });
});

describe("attacks", () => {
  test("it aims past the armour", () => {
    const target = foe("foe", [1, 0], { items: MAIL });
    expect(firstStrike(turnOf("percentile", [me({ ranks: 14 }), target]))).toMatchObject({
      aim: expect.stringMatching(/legs|arms/),
      why: "Aims where foe is worst protected.",
    });
  });

  test("it trips a foe whom it can hardly hurt", () => {
    expect(outmatched("edge")[0]).toMatchObject({
      action: "weapon-trip",
      why: "Hindering foe gains more than a blow would.",
    });
  });

  test("a strong fighter with no weapon grapples a weak one with a maul", () => {
    const wrestler = me({ hold: [], items: ["punch"], ranks: 0, attributes: { strength: 16 } });
    const attributes = { strength: 8, endurance: 20, dexterity: 18 };
    const target = foe("foe", [1, 0], { ...MAULER, items: [...MAIL, "greaves"], ranks: 10, attributes });
    expect(actionsIn(turnOf("edge", [wrestler, target]))).toContain("grapple");
  });

  test("it throws a javelin at a foe out of reach, and keeps its only spear", () => {
    const throwing = (weapon) => turnOf("edge", [me({ hold: [weapon], skills: { throwing: 70 } }), foe("foe", [9, 0])]);
    const thrown = (turn) => turn.filter(({ weapon, mode }) => weapon?.modes?.[mode].type === "missile");
    expect(thrown(throwing("javelin"))).toHaveLength(1);
    expect(thrown(throwing("spear"))).toHaveLength(0);
  });

  test.each(["mastery", "pool", "threshold"])(
    "it uses a home-made action that helps and shuns one that does not, under %s",
    (ruleset) => {
      const knowing = (by) => {
        const action = homeMade("trick", { triggers: ["attack"], steps: [{ at: "attack", do: "advantage", by }] });
        return actionsIn(turnOf(ruleset, [me({ items: [action], ranks: 3 }), foe("foe", [1, 0])]));
      };
      expect(knowing(3)).toContain("trick");
      expect(knowing(-3)).not.toContain("trick");
    },
  );
});

describe("blasts", () => {
  const bomber = () => me({ hold: ["dagger"], ranks: 0, items: ["fire-bomb"], skills: { throwing: 70 } });
  const pack = () => [foe("a", [4, 0]), foe("b", [5, 0])];
  const blastIn = (turn) => turn.find(({ targets }) => targets);

  test.each(RULESETS)("a bomb is placed clear of a friend, under %s", (ruleset) => {
    const blast = blastIn(turnOf(ruleset, [bomber(), us("friend", [3, 0]), ...pack()]));
    expect(blast.targets.toSorted()).toEqual(["a", "b"]);
    expect(blast.why).toMatch(/^It catches no friend\. Foes caught: [2-9]\.$/);
  });

  test("it is not thrown where it must catch a friend or a bystander", () => {
    for (const side of ["us", "neutral"]) {
      const fighters = [bomber(), us("between", [5, 0], { side }), foe("a", [5, -1]), foe("b", [5, 1])];
      expect(blastIn(turnOf("edge", fighters))).toBeUndefined();
    }
  });

  test("it also catches a foe whom the thrower did not see", () => {
    const lurker = foe("lurker", [6, 0], {
      state: { conditions: { invisible: { until: "fight", count: 1, level: 1 } } },
    });
    expect(blastIn(turnOf("edge", [bomber(), us("friend", [3, 0]), ...pack(), lurker])).targets).toContain("lurker");
  });

  test("a home-made area action is placed in the same way", () => {
    const steps = [{ do: "hurt", by: 6 }];
    const spell = homeMade("spell", { triggers: ["turn"], area: "burst", areaSize: 10, range: 60, steps });
    const blast = blastIn(turnOf("edge", [me({ items: [spell] }), us("friend", [3, 0]), ...pack()]));
    expect([blast.action, ...blast.targets.toSorted()]).toEqual(["spell", "a", "b"]);
  });
});

describe("looking after itself", () => {
  const drinks = (share, more) => {
    const drinker = hurt("edge", me({ items: ["healing-potion"], hero: true, ...more }), share);
    return turnOf("edge", [drinker, foe("foe", [20, 0])]).some(({ gear }) => gear);
  };

  test("a slinger shoots at a foe ten feet away, and does not spend the turn on drawing a knife", () => {
    const slinger = me({ hold: ["sling"], items: ["sling-stone", "knife"], skills: { sling: 55 } });
    const turn = turnOf("percentile", [slinger, foe("foe", [2, 0], { items: MAIL })]);
    expect(firstStrike(turn).weapon.id).toBe("sling");
  });

  test("it drinks a potion when badly hurt, and not before", () => {
    expect([drinks(0.25), drinks(0.9)]).toEqual([true, false]);
  });

  test.each(["edge", "mastery", "threshold"])("it gets up before it strikes, under %s", (ruleset) => {
    const state = { conditions: { prone: { until: "removed", count: 1, level: 1 } } };
    const turn = turnOf(ruleset, [me({ state }), foe("foe", [1, 0], { items: MAIL })]);
    expect(turn[0].action).toMatch(/^(stand|get-up)$/);
  });

  test("a beast drinks none", () => {
    expect(drinks(0.25, { temperament: "beast" })).toBe(false);
  });

  test("it keeps its last action to parry a foe whom it can hardly hurt", () => {
    expect(outmatched("mastery").at(-1).why).toBe("Keeps an action back to defend with.");
  });

  test.each([
    ["percentile", 0, 0],
    ["edge", 1, 0],
    ["mastery", 1, 0],
    ["pool", 1, 1],
    ["threshold", 0, 0],
  ])("under %s it counts a reaction as %i attacks lost before its turn, and %i after", (ruleset, before, after) => {
    const { scene } = staged(ruleset, [me(), foe("foe", [1, 0])]);
    const appraiser = appraiserFor(scene.ruleset);
    const { pairing } = appraiser.menuOf(...appraiser.profilesOf(scene, ...scene.fighters));
    expect([false, true].map((isOver) => pairing.attacksLostTo("reaction", isOver))).toEqual([before, after]);
  });

  test("it chooses a reaction by what it does, whatever the rules propose", () => {
    const defenseWith = (by) => {
      const steps = [{ at: "attacked", do: "advantage", by }];
      const ward = homeMade("ward", { triggers: ["attacked"], cost: "free", steps });
      const state = staged("threshold", [me({ items: [ward] }), foe("foe", [1, 0])], { who: "foe" });
      const { scene } = state;
      const declaration = declare(scene, scene.fighter("foe"), { actor: "foe", target: "me", weapon: "broadsword" });
      const move = { kind: "perform", fighter: "foe", declaration };
      return step(state, move, seededDie(1), cunning(scene).choose).scene.strikes[0].defense;
    };
    expect([defenseWith(3), defenseWith(-3)]).toEqual(["ward", "none"]);
  });
});

describe("what it knows", () => {
  const terrain = { walls: [wall([1.5, -9], [1.5, 3.5])] };

  test("a foe behind a wall makes no difference, until a friend sees them", () => {
    expect(turnOf("edge", [me(), foe("foe", [3, 0])], { terrain })).toMatchObject([
      { why: "Sees no foe, and keeps watch." },
    ]);
    const [walk] = turnOf("edge", [me(), us("scout", [6, 0]), foe("foe", [3, 0])], { terrain });
    expect(walk).toMatchObject({ kind: "walk", aimedAt: "foe" });
  });

  test("in a simulation it goes to look", () => {
    const [walk] = turnOf("edge", [me(), foe("foe", [3, 0])], { terrain, seeks: true });
    expect(walk.why).toBe("Sees no foe, and goes to look.");
  });

  test("what it learned of a weapon does not outlive an edit to it", () => {
    const swordsman = me();
    const [sword] = swordsman.weapons;
    const bestOf = (kept) => {
      const weaken = ([id, mode]) => [id, id === kept ? mode : { ...mode, attackModifier: -60 }];
      const weapons = [{ ...sword, modes: Object.fromEntries(Object.entries(sword.modes).map(weaken)) }];
      return firstStrike(turnOf("threshold", [{ ...swordsman, weapons }, foe("foe", [1, 0])])).mode;
    };
    expect([bestOf("cut"), bestOf("thrust")]).toEqual(["cut", "thrust"]);
  });
});

describe("temperaments", () => {
  test("the mindless strike the nearest foe plainly", () => {
    const foes = [foe("near", [3, 0], { faces: [0, 0] }), hurt("edge", foe("weak", [4, 2], { hero: true }), 0.2)];
    const turn = turnOf("edge", [me({ temperament: "mindless" }), ...foes]);
    expect(squareOf(turn[0].end)).toEqual([2, 0]);
    expect(firstStrike(turn)).toMatchObject({ target: "near", action: undefined });
    expect(firstStrike(turnOf("edge", [me(), ...foes])).target).toBe("weak");
  });

  test("a hurt coward gets away while a friend fights on, and fights when alone or with the numbers", () => {
    const coward = hurt("threshold", me({ temperament: "coward" }), 0.25);
    const reasonWith = (...friends) =>
      turnOf("threshold", [coward, ...friends, foe("foe", [3, 0]), foe("far", [12, 0])])[0].why;
    expect(reasonWith(us("friend", [3, 1]))).toBe("Is badly hurt, and gets away.");
    expect(reasonWith(us("friend", [0, 4]), us("third", [0, 5]))).toBe("Goes where foe can be struck.");
    expect(reasonWith()).toBe("Goes where foe can be struck.");
  });

  test("a leader gives up a blow for a friend where a soldier would not", () => {
    const salve = homeMade("salve", { triggers: ["turn"], target: "any", steps: [{ do: "heal", on: "foe", by: 8 }] });
    const friend = hurt("threshold", us("friend", [0, 1], { hero: true }), 0.3);
    const helps = (temperament) =>
      actionsIn(
        turnOf("threshold", [
          me({ items: [salve], hold: ["dagger"], temperament }),
          friend,
          foe("foe", [1, 0], { items: MAIL }),
        ]),
      ).includes("salve");
    expect([helps("leader"), helps("soldier")]).toEqual([true, false]);
  });
});

describe("the choice of tactics", () => {
  const orc = content.foes.find(({ name }) => name === "Orc Raider");
  const fighters = ["a", "a", "b", "b"].map((side, index) => fighterFrom(orc, { id: `orc${index}`, side }));
  const played = (tactics) => simulate({ ruleset: "threshold", fighters }, { fights: 10, tactics });

  test("simple is the default, and cunning gives the same fights however much it has learned", () => {
    expect(played(undefined)).toEqual(played("simple"));
    const first = played("a=cunning");
    expect(first.tactics).toBe("a=cunning,b=simple");
    expect(first.lengths).not.toEqual(played("simple").lengths);
    expect(played({ a: "cunning" })).toEqual(first);
  });

  test.each([
    ["sly", /"sly" is not a kind of tactics/],
    ["c=cunning", /the sides are: a, b/],
    ["a=cunning,simple", /Write "simple" as side=tactics/],
    ["a=cunning,A=simple", /"a" twice/],
  ])("%s is refused", (choice, message) => {
    expect(() => readTactics(choice, ["a", "b"])).toThrow(message);
  });
});
