import { describe, expect, it } from "vitest";
import { seededDie } from "../support/fight.ts";
import { finish } from "./cards.ts";
import { GENERATION, harmOf, hurt, inOffice, openWorld, until } from "./world.ts";

const GOBLINS = ["Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4"];

/**
 * The sample fight under Edge d20: both heroes, and then the goblins. `places` are in squares from the hero.
 * Goblins who are given none stay out of it. They are mindless, so that each simply strikes the nearest hero.
 */
async function openFight(places: [number, number][], { heroesDefend = false } = {}) {
  const world = await openWorld(GENERATION, { cards: true });
  const { gm, hero, ally } = world;
  // Some falls of the dice end the fight or offer a reaction, so they fall the same way in every run.
  const die = seededDie(1);
  gm.CONFIG.Dice.randomUniform = () => (die(1e6) - 0.5) / 1e6;
  await gm.changeSetting("autoApply", true);
  await gm.changeSetting("foePause", 0);
  const [{ x, y }, { size }] = [gm.token(hero), gm.game.scenes.active.grid];
  const put = (name: string, [right, down]: number[]) =>
    gm.token(name).update({ x: x + right * size, y: y + down * size }, gm.ownWrite());
  await put(ally, [0, 4]);
  for (const [index, name] of GOBLINS.entries())
    await (places[index] ? put(name, places[index]) : gm.token(name).delete());
  for (const name of GOBLINS.slice(0, places.length)) await gm.actor(name).update({ "system.temperament": "mindless" });
  for (const name of [hero, ally]) await gm.actor(name).update({ "system.autoDefend": heroesDefend });

  const fight = await gm.Combat.create({ active: true });
  const tokens = [hero, ally, ...GOBLINS.slice(0, places.length)].map(gm.token);
  const combatants = tokens.map(({ id, parent, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId }));
  await fight.createEmbeddedDocuments("Combatant", combatants);
  gm.scriptDice([19, 12, 1]);
  await fight.startCombat();
  const cards = (seat = gm) => seat.game.messages.contents.flatMap((message) => message.system.card ?? []);
  return {
    ...world,
    fight,
    put,
    cards,
    acting: (seat = gm) => seat.game.combat.combatant.name,
    blows: (seat = gm) => cards(seat).filter(({ foeTurn, declaration }) => foeTurn && declaration?.weapon),
    /** Takes each blow undefended and unanswered until the check passes. */
    sufferUntil: (check: () => void, seat = gm) =>
      until(async () => {
        const waiting = cards(seat).find(({ status }) => status === "waiting");
        if (waiting) await finish(seat, waiting.id, { response: "none" });
        await seat.passOffers(seat.game.combat);
        check();
      }),
    async toFoes() {
      while (!fight.combatant.name.startsWith("Goblin")) await fight.nextTurn();
    },
    /** As the panel does: for the whole round. */
    confirm: (plans = []) =>
      gm.sendRequest("startFoes", { combat: fight.id, round: fight.round, span: "round", plans }),
    async planOf(orders = {}) {
      const { state, brief } = await gm.foesViewOf(fight);
      const foes = GOBLINS.slice(0, places.length).map((name) => [gm.actor(name).uuid, orders[name] ?? {}]);
      const moves = [...gm.planRound(state, new Map(foes.map(([id, order]) => [id, brief(order)])))];
      return foes.map(([fighter, order]) => ({
        fighter,
        order,
        moves: moves.flatMap((move) => move?.planned ?? []).filter(({ move }) => move.fighter === fighter),
      }));
    },
  };
}

const placeOf = ({ _source: { x, y, rotation } }) => ({ x, y, rotation });

describe("playFoes", () => {
  it("walks and strikes on cards, sums the round up, and goes no further", async () => {
    const { gm, fight, toFoes, blows, cards } = await openFight(
      [
        [3, 0],
        [3, 4],
      ],
      { heroesDefend: true },
    );
    await toFoes();
    await gm.playFoes();
    await gm.idle();
    expect(fight.round).toBe(2);
    expect(new Set(blows().map(({ cast }) => cast[0].name))).toEqual(new Set(GOBLINS.slice(0, 2)));
    expect(cards().filter(({ foeTurn }) => foeTurn?.round === 2)).toEqual([]);
    const summaries = gm.game.messages.contents.flatMap((message) => gm.summaryIn(message) ?? []);
    expect(summaries).toMatchObject([{ round: 1, cards: expect.arrayContaining(blows().map(({ id }) => id)) }]);
  });

  it("does nothing on a player's turn, and is the GM's alone", async () => {
    const { gm, join, hero, acting, blows, fight, toFoes } = await openFight([[1, 0]]);
    await gm.playFoes();
    expect(acting()).toBe(hero);
    await toFoes();
    const player = await join("Player 1");
    await player.playFoes();
    expect(player.notices).toEqual(["Only a GM can do that."]);
    const asked = { combat: fight.id, round: 1, span: "round", plans: [] };
    await expect(player.sendRequest("startFoes", asked)).rejects.toThrow("GamemasterOnly");
    await gm.idle();
    expect(blows()).toEqual([]);
  });

  it("asks two players for their defences at once, but never one player twice", async () => {
    const { gm, hero, ally, toFoes, blows, fight } = await openFight([
      [1, 0],
      [1, 4],
      [1, 1],
    ]);
    // A second blow waits on the first, so they are played under rules that give each of them one.
    await gm.switchRuleset("percentile");
    await toFoes();
    await Promise.all([gm.playFoes(), gm.playFoes()]);
    expect(blows().map(({ status, cast }) => [status, cast[1].name])).toEqual([
      ["waiting", hero],
      ["waiting", ally],
    ]);
    expect(fight.round).toBe(1);
  });

  it("carries on under a new referee", async () => {
    const { gm, join, toFoes, blows, sufferUntil } = await openFight([
      [1, 0],
      [1, 1],
    ]);
    await toFoes();
    await gm.playFoes();
    await gm.idle();
    gm.leave();
    const next = await inOffice(await join("Gamemaster"));
    expect(blows(next)).toHaveLength(1);
    next.scriptDice([2, 2]);
    await sufferUntil(() => expect(blows(next).map(({ cast }) => cast[0].name)).toContain("Goblin 2"), next);
  });

  it("stops when told, and at a module's veto", async () => {
    const { gm, fight, toFoes, blows, acting } = await openFight([
      [1, 0],
      [1, 1],
    ]);
    await toFoes();
    await gm.playFoes();
    await gm.sendRequest("stopFoes", { combat: fight.id });
    const stoppedAt = acting();
    gm.scriptDice([15, 2]);
    await finish(gm, blows()[0].id, { response: "none" });
    await gm.idle();
    expect([blows().length, acting()]).toEqual([1, stoppedAt]);

    gm.Hooks.on("strikeworks.preExchange", () => false);
    await gm.playFoes();
    await until(() => expect(gm.notices.join()).toContain("The foes have stopped."));
    expect(blows()).toHaveLength(1);
  });
});

describe("who is played", () => {
  it("takes a fight as decided once the last foes are withdrawing", async () => {
    const { gm, fight } = await openFight([[1, 0]]);
    expect(gm.isDecided(fight)).toBe(false);
    await gm.actor("Goblin 1").toggleStatusEffect("withdrawing");
    await gm.idle();
    expect(gm.isDecided(fight)).toBe(true);
  });

  it("leaves the GM's own NPC its turn, and a hidden one where it is", async () => {
    const { gm, toFoes, acting, cards } = await openFight([
      [3, 0],
      [3, 4],
    ]);
    await gm.token("Goblin 1").update({ hidden: true });
    await gm.actor("Goblin 2").update({ "system.playedBy": "gm" });
    await toFoes();
    await gm.playFoes();
    expect([acting(), cards().filter(({ foeTurn }) => foeTurn)]).toEqual(["Goblin 2", []]);
  });

  it("has an NPC that plays itself take its turn unasked, and no other's", async () => {
    const { gm, fight, acting, blows } = await openFight(
      [
        [1, 0],
        [1, 4],
      ],
      { heroesDefend: true },
    );
    await gm.actor("Goblin 1").update({ "system.playedBy": "itself" });
    await fight.nextTurn();
    await fight.nextTurn();
    await until(() => expect(acting()).toBe("Goblin 2"));
    const played = blows().length;
    await fight.previousTurn();
    await gm.idle();
    expect([acting(), blows().length, played > 0]).toEqual(["Goblin 1", played, true]);
  });
});

it("plans by the temperament on each foe's sheet", async () => {
  const { gm, fight, planOf } = await openFight([
    [1, 0],
    [1, 4],
  ]);
  // Under these rules a wound makes no test of morale.
  await gm.switchRuleset("pool");
  await fight.nextRound();
  const reasons = async () => (await planOf())[0].moves.map(({ why }) => why.key);
  await hurt(gm, gm.actor("Goblin 1"), Math.floor(gm.actor("Goblin 1").system.health.max * 0.75));
  expect((await reasons())[0]).toMatch(/^Why\.(?!Flees)/);
  await gm.actor("Goblin 1").update({ "system.temperament": "coward" });
  expect(await reasons()).toContain("Why.Flees");
});

describe("a confirmed plan", () => {
  it("waits through the players' turns, and is played as it was shown", async () => {
    const { gm, fight, confirm, planOf, sufferUntil } = await openFight([[4, 0]], { heroesDefend: true });
    const [plan] = await planOf();
    const { x, y } = plan.moves.findLast(({ move }) => move.kind === "walk").move.path.at(-1);
    await confirm([plan]);
    await fight.nextTurn();
    await fight.nextTurn();
    await sufferUntil(() => expect(fight.round).toBe(2));
    expect(gm.fighterOf(gm.actor("Goblin 1")).position).toMatchObject({ x, y });
  });

  it("is made afresh when its target has moved, and keeps to the GM's orders", async () => {
    const { gm, hero, ally, put, confirm, planOf, toFoes, blows, fight } = await openFight(
      [
        [2, 0],
        [3, 1],
        [4, 2],
      ],
      { heroesDefend: true },
    );
    const rooted = placeOf(gm.token("Goblin 3"));
    const orders = {
      "Goblin 1": { target: gm.actor(ally).uuid },
      "Goblin 2": { noAction: true },
      "Goblin 3": { noWalk: true },
    };
    await confirm(await planOf(orders));
    await put(ally, [2, 4]);
    await toFoes();
    await until(() => expect(fight.round).toBe(2));
    const struck = blows().map(({ cast }) => `${cast[0].name} ${cast[1].name}`);
    expect(struck).toContain(`Goblin 1 ${ally}`);
    expect(struck.join()).not.toMatch(new RegExp(`Goblin 1 ${hero}|Goblin 2`));
    expect(blows().flatMap(({ log }) => log.filter(({ kind }) => kind === "advice"))).toEqual([]);
    expect(gm.token("Goblin 3")._source).toMatchObject({ x: rooted.x, y: rooted.y });
  });

  it("waits for a reaction to a walk until its player lets it pass", async () => {
    const { gm, join, hero, confirm, planOf, toFoes, cards, acting, fight } = await openFight([[1, 0]]);
    const { x, y } = gm.fighterOf(gm.actor("Goblin 1")).position;
    await toFoes();
    await confirm(await planOf({ "Goblin 1": { goal: { x: x + 15, y }, noAction: true } }));
    await until(() => expect(cards().at(-1).offers).toMatchObject([{ declaration: { actor: gm.actor(hero).uuid } }]));
    const [owner, other] = [await join("Player 1"), await join("Player 2")];
    await other.passOffers(other.game.combat);
    await gm.idle();
    expect([fight.round, acting()]).toEqual([1, "Goblin 1"]);
    await owner.passOffers(owner.game.combat);
    await until(() => expect(fight.round).toBe(2));
  });
});

describe("Undo on a foe's card", () => {
  async function playedTurn() {
    const world = await openFight([
      [3, 0],
      [6, 4],
    ]);
    const { gm, toFoes, blows, confirm, planOf, acting } = world;
    await gm.actor("Goblin 2").update({ "system.playedBy": "gm" });
    await toFoes();
    const stateOf = () => [
      placeOf(gm.token("Goblin 1")),
      gm.fighterOf(gm.actor("Goblin 1")).state,
      harmOf(gm.actor(world.hero)),
    ];
    const before = stateOf();
    const weapon = gm.fighterOf(gm.actor("Goblin 1")).state.hands.rightArm;
    const [mode] = Object.keys(gm.actor("Goblin 1").items.get(weapon).system.modes);
    await confirm((await planOf({ "Goblin 1": { means: { weapon, mode } } })).slice(0, 1));
    await until(() => expect(blows()).toHaveLength(1));
    gm.scriptDice([15, 2]);
    await world.sufferUntil(() => expect(acting()).toBe("Goblin 2"));
    await gm.idle();
    return { ...world, stateOf, before };
  }

  it("takes back the whole turn with its walk, and gives the turn to the GM", async () => {
    const { gm, stateOf, before, blows, cards, acting } = await playedTurn();
    expect(stateOf()[0]).not.toEqual(before[0]);
    expect(stateOf()[2]).toBeGreaterThan(0);
    await gm.press(blows()[0].id, "undo");
    await gm.idle();
    expect(stateOf()).toEqual(before);
    expect(new Set(cards().flatMap(({ foeTurn, status }) => (foeTurn ? status : [])))).toEqual(new Set(["undone"]));
    expect(acting()).toBe("Goblin 1");
  });

  it("takes back none of it if any of it cannot be undone", async () => {
    const { gm, hero, stateOf, cards } = await playedTurn();
    // Its last blow missed, and could be undone by itself. The first cannot be once the harm has been set by hand.
    await gm.actor(hero).modifyTokenAttribute("health", 5);
    await gm.idle();
    const [played, walk] = [[stateOf(), cards()], cards().find(({ foeTurn }) => foeTurn)];
    await expect(gm.press(walk.id, "undo")).rejects.toThrow("HarmRewritten");
    expect([stateOf(), cards()]).toEqual(played);
  });
});
