import { describe, expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { GENERATIONS, harmOf, hurt, inOffice, openWorld, place, until, watchWrites } from "./world.ts";

function acting({ game }: Globals) {
  const { order, index } = game.combat.system.encounter;
  expect(game.combat.combatant.actor.uuid).toBe(order[index].fighter);
  return game.combat.combatant.name;
}

function turnsPlayed(...seats: Globals[]) {
  const played: unknown[] = [];
  for (const { Hooks } of seats)
    Hooks.on("strikeworks.turnPlayed", (_combat: Globals, log: unknown) => played.push(log));
  return played;
}

function tally(gm: Globals, actor: Globals, key: string, by: number) {
  return gm.commit([actor], (exchange: Globals) => exchange.tally(actor.uuid, key, by));
}

/** Starts the fight and goes to its first round's last turn, with everyone bleeding from then on. */
async function bleedingAtRoundsEnd(gm: Globals) {
  const { combat } = gm.game;
  await combat.startCombat();
  while (combat.turn < combat.turns.length - 1) await combat.nextTurn();
  for (const { actor } of combat.combatants) await tally(gm, actor, "harm:edgeBleed", 1);
  return () => combat.combatants.reduce((sum: number, { actor }: Globals) => sum + harmOf(actor), 0);
}

describe.each(GENERATIONS)("in v%i", (generation) => {
  test("the tracker follows the rules' order on every seat, round after round", async () => {
    const { gm, join } = await openWorld(generation);
    const player = await join("Player 1");
    await gm.game.combat.startCombat();
    for (const round of [1, 2, 3]) {
      await player.idle();
      for (const { game } of [gm, player]) {
        const rows = game.combat.turns.map(({ actor, initiative }: Globals) => ({ fighter: actor.uuid, initiative }));
        expect(game.combat.system.encounter).toMatchObject({ round, order: rows });
        expect([game.combat.round, game.combat.turn]).toEqual([round, 0]);
      }
      await gm.game.combat.nextRound();
    }
  });

  test("Foundry's own hooks hear of each move of the tracker, before it is made", async () => {
    const { gm } = await openWorld(generation);
    const heard: unknown[] = [];
    for (const hook of ["combatStart", "combatTurn", "combatRound"]) {
      gm.Hooks.on(hook, (combat: Globals, to: Globals, options?: Globals) =>
        heard.push([hook, combat.round, to.round, to.turn, options?.direction]),
      );
    }
    for (const move of ["startCombat", "nextTurn", "previousTurn", "nextRound", "delete"]) await gm.game.combat[move]();
    expect(heard).toEqual([
      ["combatStart", 0, 1, 0, undefined],
      ["combatTurn", 1, 1, 1, 1],
      ["combatTurn", 1, 1, 0, -1],
      ["combatRound", 1, 2, 0, 1],
    ]);
  });

  test("stepping back and forward repeats no tick and refills nothing", async () => {
    const { gm } = await openWorld(generation);
    const { combat } = gm.game;
    const bled = await bleedingAtRoundsEnd(gm);
    await combat.nextTurn();
    const [harm, name, { actor }] = [bled(), acting(gm), combat.combatant];
    expect(harm).toBeGreaterThan(0);
    await tally(gm, actor, "round:actions", 1);
    const played = turnsPlayed(gm);
    await combat.previousTurn();
    expect([combat.round, acting(gm)]).toEqual([1, combat.turns.at(-1).name]);
    await combat.nextTurn();
    await combat.previousRound();
    await combat.nextRound();
    expect([combat.round, acting(gm), bled(), played]).toEqual([2, name, harm, []]);
    expect(gm.fighterOf(actor).state.tallies["round:actions"]).toBe(1);
  });

  test("a combat that core creates is a fight, and deleting it ends what lasts a fight", async () => {
    const { gm, hero } = await openWorld(generation);
    await gm.game.combat.delete();
    await gm.token(hero).toggleCombatant();
    await gm.game.combat.startCombat();
    const actor = gm.actor(hero);
    await tally(gm, actor, "fight:tricks", 1);
    await gm.commit([actor], (exchange: Globals) =>
      ["prone", "blinded"].forEach((id) => exchange.afflict(actor.uuid, id)),
    );
    expect(gm.sceneAround([actor.uuid]).round).toBe(1);
    expect(gm.game.combat.system.encounter.order).toHaveLength(1);
    await gm.game.combat.delete();
    expect([gm.game.combats.size, [...actor.statuses], gm.fighterOf(actor).state.tallies]).toEqual([
      0,
      ["blinded"],
      {},
    ]);
  });
});

test("two GMs, two tabs and a double click make one turn", async () => {
  const { gm, join } = await openWorld();
  const seats = [gm, await join("Gamemaster"), await join("Second GM")];
  await gm.game.combat.startCombat();
  for (const seat of seats) await seat.idle();
  const played = turnsPlayed(...seats);
  await Promise.all([gm, ...seats].map(({ game }) => game.combat.nextTurn()));
  expect([gm.game.combat.turn, played.length]).toEqual([1, 1]);
});

test.each([1, 2])("a GM who drops out after %i writes leaves a turn that the next finishes once", async (writes) => {
  const { gm, join, errors } = await openWorld();
  const bled = await bleedingAtRoundsEnd(gm);
  for (const { actor } of gm.game.combat.combatants) await tally(gm, actor, "round:actions", 1);
  const second = await join("Second GM");
  const played = turnsPlayed(gm, second);
  const { length } = gm.game.combat.turns;
  gm.failWrite(writes);
  await gm.game.combat.nextTurn();
  expect(errors.splice(0)).toEqual([expect.stringContaining("The write failed")]);
  expect(bled()).toBeLessThan(length);
  gm.leave();
  await inOffice(second);
  const { combat } = second.game;
  expect([combat.round, combat.system.pending, played.length]).toEqual([2, null, 1]);
  while (combat.turn < length - 1) await combat.nextTurn();
  expect(combat.combatants.map(({ actor }: Globals) => harmOf(actor))).toEqual(Array(length).fill(1));
});

test("a player can end their own turn and no other", async () => {
  const { gm, join, hero } = await openWorld();
  const [player, other] = [await join("Player 1"), await join("Player 2")];
  await gm.game.combat.startCombat();
  while (acting(gm) !== hero) await gm.game.combat.nextTurn();
  for (const seat of [player, other]) await seat.idle();
  const { moves } = gm.game.combat.system;
  await other.game.combat.nextTurn();
  await player.game.combat.nextRound();
  await player.game.combat.update({ round: 9 });
  await gm.idle();
  expect([gm.game.combat.round, acting(gm)]).toEqual([1, hero]);
  expect([...other.notices, ...player.notices]).toEqual(Array(2).fill(expect.stringContaining("only your own turn")));
  await player.game.combat.nextTurn();
  expect(gm.game.combat.system.moves).toBe(moves + 1);
});

test("a goblin is added, defeated and removed, each write once, and no player sees an error", async () => {
  const { gm, join } = await openWorld();
  const players = [await join("Player 1"), await join("Player 2")];
  const { combat } = gm.game;
  await combat.startCombat();
  await combat.nextTurn();
  const name = acting(gm);
  const token = await place(gm, gm.token("Goblin 1").baseActor, { name: "Goblin 5" });
  const writes = watchWrites(gm);
  await token.toggleCombatant();
  await gm.idle();
  expect([acting(gm), combat.turns.at(-1).name, combat.system.encounter.order.length]).toEqual([name, "Goblin 5", 7]);
  await hurt(gm, token.actor, token.actor.system.health.max);
  await token.combatant.delete();
  for (const seat of [gm, ...players]) await seat.idle();
  const ofTracker = writes.filter((write) => /Combatant|Effect/.test(write));
  expect(ofTracker).toEqual(["createCombatant", "createActiveEffect", "updateCombatant", "deleteCombatant"]);
  expect(players.flatMap(({ notices }) => notices)).toEqual([]);
});

test("the turn stays with its fighter when another leaves, moves on when they do, and passes the defeated", async () => {
  const { gm } = await openWorld();
  const { combat } = gm.game;
  await combat.startCombat();
  await combat.nextTurn();
  const [first, second, third, fourth] = combat.turns;
  await first.delete();
  await gm.idle();
  expect(acting(gm)).toBe(second.name);
  await third.update({ defeated: true });
  await second.token.delete();
  await until(() => expect(acting(gm)).toBe(fourth.name));
  await gm.idle();
});

test("switching ruleset and back leaves actors as they were, and reorders the fight", async () => {
  const { gm, join, hero } = await openWorld();
  await gm.game.combat.startCombat();
  await hurt(gm, gm.actor(hero), 4);
  const [name, player] = [acting(gm), await join("Player 1")];
  const stored = () => gm.everyActor().map((actor: Globals) => actor.toObject());
  const [before, switched] = [stored(), [] as string[]];
  gm.Hooks.on("strikeworks.rulesetSwitched", ({ id }: Globals) => switched.push(id));
  await expect(player.switchRuleset("percentile")).rejects.toThrow("GamemasterOnly");
  await expect(gm.switchRuleset("chess")).rejects.toThrow("expected one of");
  const ids = [
    ...gm
      .rulesets()
      .map(({ id }: Globals) => id)
      .filter((id: string) => id !== "edge"),
    "edge",
  ];
  for (const id of ids) {
    await gm.switchRuleset(id);
    await player.idle();
    expect([acting(player), harmOf(player.actor(hero))]).toEqual([name, id === "edge" ? 4 : 0]);
  }
  expect([stored(), switched]).toEqual([before, ids]);
});

test("harm can be carried over, and the fallen rise only if it is not", async () => {
  const { gm } = await openWorld();
  const goblin = gm.actor("Goblin 1");
  await hurt(gm, goblin, goblin.system.health.max);
  const state = () => [goblin.system.health.value > 0, gm.token("Goblin 1").combatant.defeated];
  await gm.changeSetting("ruleset", "percentile");
  await gm.idle();
  expect(state()).toEqual([true, false]);
  await gm.switchRuleset("edge");
  expect(state()).toEqual([false, true]);
  await gm.switchRuleset("percentile", { carryHarm: true });
  expect(state()).toEqual([false, true]);
  expect(harmOf(gm.actor("Goblin 2"))).toBe(0);
});
