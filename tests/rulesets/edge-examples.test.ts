import { expect, test } from "vitest";
import { english, Fight, fighter, shipped } from "../support/fight.ts";

/** A shipped weapon with the example's figures in its first mode. */
function stated(slug, edge) {
  const item = shipped(slug);
  const [[id, mode]] = Object.entries(item.system.modes);
  return shipped(slug, { modes: { [id]: { ...mode, overrides: { edge } } } });
}

const JERKIN = shipped("gambeson", { covers: ["thorax"], protection: { blunt: 2, edged: 2, piercing: 2, fire: 2 } });

function goblin(id, more = {}) {
  const items = [stated("spear", { attack: 6, range: 5 }), JERKIN];
  return fighter(id, {
    side: "goblins",
    items,
    hold: ["spear"],
    overrides: { edge: { health: 15, bareDefense: 14, armor: 1 } },
    ...more,
  });
}

function wounds(fight, id) {
  return fight.scene.ruleset.describeHarm(fight.get(id)).map(({ label, value }) => `${english(label)} ${value}`);
}

// The example does not always count actions, so it is played outside a round. The hero's bonus drifts from +7 to +9,
// which `drift` supplies.
test("one hero against four goblins, blow by blow", () => {
  const hero = fighter("hero", {
    hero: true,
    ranks: 5,
    attributes: { strength: 14 },
    hold: ["mace"],
    items: [
      stated("mace", { attack: 7, range: 13, damageBonus: 1 }),
      stated("kick", { attack: 9, range: 4, damageBonus: 1 }),
      stated("punch", { attack: 7, range: 4, damageBonus: 1 }),
      "kicking",
      "punching",
      "stamp-kick",
    ],
    overrides: { edge: { health: 20, bareDefense: 17 } },
  });
  const fight = new Fight("edge", [hero, ...["g1", "g2", "g3", "g4"].map((id) => goblin(id))], { round: 0 });
  const result = ({ strike }) => [strike.verdict.total, strike.blow?.amount ?? "miss"];
  const swing = (target, dice, { drift = 0, response = "none", ask, ...intent } = {}) => {
    const modifiers = [{ label: "drift", value: drift }];
    return result(fight.act({ actor: "hero", target, weapon: "mace", modifiers, ...intent }, dice, { response, ask }));
  };
  const thrust = (actor, face, response = "none", dice = {}) =>
    result(fight.act({ actor, target: "hero", weapon: "spear" }, { attack: [face], ...dice }, { response }));
  const bleed = () => fight.run((exchange) => exchange.ruleset.startTurn(exchange, { fighter: "hero" }));

  // The free round.
  fight.act({ actor: "hero", target: "g3", action: "weapon-trip" }, { contest: [12] });
  expect(fight.conditions("g3")).toEqual(["prone"]);
  expect(swing("g4", { attack: [19] }, { response: "parry" })).toEqual([26, 10]);
  expect(wounds(fight, "g4")).toEqual(["Stun 2"]);

  // Round 1.
  expect(swing("g3", { attack: [2, 19] }, { weapon: "kick", action: "stamp-kick" })).toEqual([28, 8]);
  expect(wounds(fight, "g3")).toEqual(["Stun 1"]);
  expect(swing("g1", { attack: [7] }, { action: "press", ask: "give-ground", response: "parry" })).toEqual([
    14,
    "miss",
  ]);
  expect(thrust("g1", 12)).toEqual([18, 1]);
  expect(thrust("g2", 1, "none", { mishap: [1] })).toEqual([7, "miss"]);
  expect(thrust("g2", 17)).toEqual([23, 5]);
  fight.act({ actor: "g3", action: "stand" });
  expect(thrust("g3", 13)).toEqual([19, 2]);
  expect([fight.health("hero"), wounds(fight, "hero")]).toEqual([12, ["Bleed 1"]]);

  // Round 2. The example calls the first blow 5, and leaves the parry of the punch unspoken.
  bleed();
  expect(swing("g3", { attack: [15] }, { response: "parry" })).toEqual([22, 6]);
  const [opening] = fight.act({ actor: "hero", target: "g1", action: "close-in" }).offers;
  expect(result(fight.take(opening, { attack: [15] }))).toEqual([21, 4]);
  expect(fight.asked.response.options.find(({ id }) => id === "parry").blocked).toBeDefined();
  expect(swing("g1", { attack: [13] }, { weapon: "punch", response: "parry" })).toEqual([20, 4]);
  expect([thrust("g2", 5, "parry"), thrust("g2", 11, "parry")]).toEqual([
    [11, "miss"],
    [17, "miss"],
  ]);

  // Round 3: a critical to the unarmoured lower leg.
  bleed();
  const apart = { situation: { close: false } };
  expect(swing("g1", { attack: [20], location: [4] }, { drift: 1, response: "parry", ...apart })).toEqual([28, 13]);
  expect(fight.conditions("g1")).toContain("down");
  expect([thrust("g2", 10, "parry"), thrust("g2", 12, "parry")]).toEqual([
    [16, "miss"],
    [18, "miss"],
  ]);
  expect([thrust("g3", 10), thrust("g3", 13)]).toEqual([
    [16, "miss"],
    [19, 2],
  ]);
  expect(fight.health("hero")).toBe(4);

  // Round 4. Equalling the parry deals nothing; the example lowers this goblin's defence by 1, and calls the blow 6.
  expect([thrust("g2", 3, "parry"), thrust("g2", 13, "parry")]).toEqual([
    [9, "miss"],
    [19, 0],
  ]);
  expect([thrust("g3", 6), thrust("g3", 1, "none", { mishap: [2] })]).toEqual([
    [12, "miss"],
    [7, "miss"],
  ]);
  expect(fight.get("g3").weapons[0].wear).toBe(1);
  bleed();
  expect(swing("g3", { attack: [12] })).toEqual([19, 5]);
  expect(fight.conditions("g3")).toContain("down");

  // Round 5, whose bleed the example skips, and round 6.
  expect(swing("g2", { attack: [16] }, { drift: 1, response: "parry" })).toEqual([24, 8]);
  expect(wounds(fight, "g2")).toEqual(["Stun 1"]);
  bleed();
  const behind = { drift: 1, situation: { attackerArc: "rear" } };
  expect(swing("g2", { attack: [5, 7, 20], location: [12] }, behind)).toEqual([28, 14]);
  expect([fight.conditions("g2"), fight.health("hero")]).toEqual([["down"], 2]);
});

test("an ambush turns a 15 into a critical to the neck", () => {
  const items = [stated("stiletto", { attack: 4, range: 3 })];
  const scout = fighter("scout", { items, hold: ["stiletto"], overrides: { edge: { subterfuge: 6 } } });
  const fight = new Fight("edge", [scout, goblin("g4", { state: { tallies: { "harm:edge": 10 } } })], { round: 0 });
  const intent = {
    actor: "scout",
    target: "g4",
    weapon: "stiletto",
    situation: { attackerArc: "rear", surprise: "complete" },
  };
  const { strike } = fight.act(intent, { attack: [3, 6, 15], location: [19] });
  expect(strike.verdict).toMatchObject({ face: 20, critical: true, location: "neck" });
  expect(strike.blow.amount).toBe(6);
  expect(fight.conditions("g4")).toContain("down");
});
