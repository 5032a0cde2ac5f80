// Undo on real documents: the world must be as if the card had never been played, or the undo is refused.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { apply, rulesetById, rulesets } from "../../module/rules/index.ts";
import { repeatExchange, repeatTurns } from "../../module/rules/undo/history.ts";
import { english, seededDie, shipped } from "../support/fight.ts";
import type { Globals } from "../table/fixture.ts";
import { finish, hit, play } from "./cards.ts";
import { GENERATION, GENERATIONS, harmOf, openWorld, until } from "./world.ts";

const CARDS = { cards: true };

const refusalOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "",
    ({ reason }) => english(reason),
  );
const counts = (item: Globals) => [item.system.quantity, item.system.dropped];

describe("harm that was capped", () => {
  test.each([
    [3, 200, 0],
    [8, 8, 4],
  ])("after blows of %i and %i, undoing the first leaves %i of 12", async (first, second, left) => {
    const { gm, hero } = await openWorld(GENERATION, CARDS);
    const goblin = gm.actor("Goblin 1");
    await goblin.update({ "system.overrides.edge.health": 12 });
    const cards = [await hit(gm, hero, "Goblin 1", first), await hit(gm, hero, "Goblin 1", second)];
    await gm.press(cards[0], "undo");
    expect([goblin.system.health.value, goblin.statuses.has("down")]).toEqual([left, left === 0]);
    await gm.press(cards[1], "undo");
    expect([goblin.system.health.value, [...goblin.statuses]]).toEqual([12, []]);
  });
});

test("a throw cannot be undone from under its recovery, and afterwards the spear is back in hand", async () => {
  const { gm, ally } = await openWorld(GENERATION, CARDS);
  const thrower = gm.actor(ally);
  const [spear] = await thrower.createEmbeddedDocuments(
    "Item",
    [shipped("spear")].map(({ name, type, system }) => ({ name, type, system })),
  );
  await gm.commit([thrower], (exchange: Globals) => gm.wield(exchange, thrower.uuid, spear.id));
  const before = gm.fighterOf(thrower);
  const thrown = await play(gm, ally, "Goblin 1", { weapon: spear.id, mode: "throw" }, [2]);
  const recovery = await play(gm, ally, null, { action: "recover-missiles" });
  expect(await refusalOf(gm.press(thrown, "undo"))).toContain("Recover Missiles");
  await gm.press(recovery, "undo");
  await gm.press(thrown, "undo");
  expect(gm.fighterOf(thrower)).toEqual(before);
});

test("recovered arrows that have been given away cannot be put back on the ground", async () => {
  const { gm, hero, ally } = await openWorld(GENERATION, CARDS);
  const { name, type, system } = shipped("arrow", { quantity: 0, dropped: 8 });
  const [arrows] = await gm.actor(ally).createEmbeddedDocuments("Item", [{ name, type, system }]);
  const recovery = await play(gm, ally, null, { action: "recover-missiles" });
  await gm.giveItem(arrows, gm.actor(hero), 3);
  expect(await refusalOf(gm.press(recovery, "undo"))).toContain("has been used, moved or given away");
  expect(counts(arrows)).toEqual([1, 0]);
});

test("undoing a cut takes back what it has bled since", async () => {
  const { gm, hero } = await openWorld(GENERATION, CARDS);
  const goblin = gm.actor("Goblin 1");
  await goblin.update({ "system.overrides.edge.health": 100 });
  await gm.game.combat.startCombat();
  await hit(gm, hero, "Goblin 1", 1);
  const cut = await hit(gm, hero, "Goblin 1", 6);
  for (let round = 0; round < 3; round += 1) await gm.game.combat.nextRound();
  expect(harmOf(goblin)).toBeGreaterThan(7);
  await gm.press(cut, "undo");
  expect([harmOf(goblin), goblin.statuses.has("bleeding")]).toEqual([1, false]);
});

test("harm that has been carried over is not said to be undone", async () => {
  const { gm, hero } = await openWorld(GENERATION, CARDS);
  await gm.switchRuleset("percentile");
  const wound = await play(gm, hero, "Goblin 1", { label: "Fall", steps: [{ do: "hurt", by: 1 }] });
  await gm.switchRuleset("edge", { carryHarm: true });
  await hit(gm, hero, "Goblin 1", 5);
  await gm.switchRuleset("percentile", { carryHarm: true });
  expect(await refusalOf(gm.press(wound, "undo"))).toContain("The health of Goblin 1 has been set since");
  expect(gm.card(wound).status).toBe("applied");
});

test.each(GENERATIONS)("taking a move back unspends it, and its reactions lapse (v%i)", async (generation) => {
  const { gm, hero } = await openWorld(generation, CARDS);
  await gm.switchRuleset("threshold");
  const token = gm.token(hero);
  const { size } = token.parent.grid;
  await gm.token("Goblin 1").update({ x: token.x, y: token.y - size, rotation: 0 });
  await gm.game.combat.startCombat();
  const [before, start] = [gm.fighterOf(token.actor).state, token.x];
  await token.update({ x: start - 3 * size });
  await gm.idle();
  const offers = () => gm.game.messages.contents.flatMap(({ id }: Globals) => gm.card(id).offers);
  expect([gm.fighterOf(token.actor).state.tallies["round:moved"], offers()[0].state]).toEqual([3, "open"]);
  await token.update({ x: start }, { isUndo: true });
  await until(() => expect(offers()[0].state).toBe("lapsed"));
  expect([token.x, gm.fighterOf(token.actor).state]).toEqual([start, before]);
});

describe("whatever is played and undone", () => {
  const STEPS = process.env.MODE === "long" ? 1500 : 90;
  const KINDS = [
    "strike",
    "strike",
    "strike",
    "hurt",
    "heal",
    "aid",
    "trip",
    "recover",
    "blast",
    "turn",
    "undo",
    "undo",
    "undo",
  ];
  const step = fc.record({ kind: fc.constantFrom(...KINDS), a: fc.nat(999), b: fc.nat(999), c: fc.nat(999) });
  const pick = (list: Globals[], number: number) => list[number % list.length];

  function intentOf(kind: string, { weapons }: Globals, number: number) {
    const weapon = pick(
      weapons.filter(({ limb, name }: Globals) => !limb && name !== "Fire Bomb"),
      number,
    );
    return {
      strike: { weapon: weapon.id, mode: pick(Object.keys(weapon.modes), number >> 2) },
      hurt: {
        label: "Hurt",
        steps: [{ do: "hurt", by: 1 + (number % 7), aspect: pick(["blunt", "edged"], number >> 3) }],
      },
      heal: { label: "Heal", steps: [{ do: "heal", on: "foe", by: 1 + (number % 20) }] },
      trip: { label: "Daze", steps: [{ do: "afflict", condition: "dazed", until: "round", count: 1 + (number % 2) }] },
      blast: { weapon: weapons.find(({ name }: Globals) => name === "Fire Bomb").id, override: true },
      aid: { action: "first-aid", override: true },
      recover: { label: "Gather", steps: [{ do: "recover" }] },
    }[kind];
  }

  /** A wound's key is only a name for it. */
  function comparable({ name, state, weapons, projectiles, armor, gear }: Globals) {
    const wounds = Object.values(state.wounds).map((wound) => JSON.stringify(wound));
    const items = [...weapons, ...projectiles, ...armor, ...gear];
    const counters = items.map((item) => [item.name, item.quantity, item.dropped, item.wear, item.absorbed].join());
    return JSON.parse(JSON.stringify({ name, state: { ...state, wounds: wounds.sort() }, counters }));
  }

  test.each(rulesets().map(({ id }, seed) => [id, seed] as const))(
    "under %s, the world is as the rest of its history alone would have left it",
    { timeout: 1_800_000 },
    async (ruleset, seed) => {
      const { gm, hero, ally } = await openWorld(seed % 2 ? 14 : 13, CARDS);
      const die = seededDie(seed);
      gm.CONFIG.Dice.randomUniform = () => (die(1_000_000) - 1) / 1_000_000;
      await gm.switchRuleset(ruleset);
      const names = [hero, ally, "Goblin 1", "Goblin 2"];
      const { combat } = gm.game;
      const others = combat.combatants.filter(({ name }: Globals) => !names.includes(name));
      await combat.deleteEmbeddedDocuments(
        "Combatant",
        others.map(({ id }: Globals) => id),
      );
      await gm.game.scenes.active.deleteEmbeddedDocuments(
        "Token",
        others.map(({ tokenId }: Globals) => tokenId),
      );
      const { name, type, system } = shipped("fire-bomb", { quantity: 99 });
      for (const each of names) await gm.actor(each).createEmbeddedDocuments("Item", [{ name, type, system }]);
      await combat.startCombat();
      await gm.idle();
      const now = () => gm.sceneOfFight(combat);
      let start = structuredClone({ ...now(), ruleset: null });

      let history: Globals[] = [];
      gm.Hooks.on("updateCombat", (_combat: Globals, { system }: Globals) => {
        if (system?.pending) history.push({ clock: structuredClone(combat.system.pending.clock) });
      });
      let hasFreshDice = false;
      const freshDie = () => Number((hasFreshDice = true));
      const replayed = () =>
        history.reduce(
          (scene, { clock, declaration, answers }) => {
            const { changes } = clock
              ? repeatTurns(scene, clock, freshDie)
              : repeatExchange(scene, declaration, answers);
            const round = scene.round + (clock?.steps.filter(({ kind }: Globals) => kind === "newRound").length ?? 0);
            return { ...scene, round, fighters: apply(scene, changes).fighters };
          },
          { ...start, ruleset: rulesetById(ruleset) },
        );

      const seen = { latest: 0, earlier: 0, refused: 0, blasts: 0 };
      for (const { kind, a, b, c } of fc.sample(step, { seed: seed + Number(process.env.SEED ?? 0), numRuns: STEPS })) {
        const cards = history.filter(({ id }) => id);
        if (kind === "turn") await combat.nextTurn();
        else if (kind !== "undo") {
          const actor = pick(names, a);
          const target = pick(
            names.filter((name) => name !== actor),
            b,
          );
          const targets = names.filter((name) => name !== actor).map((name) => gm.actor(name).uuid);
          const aim = kind === "blast" ? { targets } : { target: gm.actor(target).uuid };
          const intent = { ...intentOf(kind, gm.fighterOf(gm.actor(actor)), c), ...aim };
          const id = await gm
            .sendRequest("declare", { intent: { ...intent, actor: gm.actor(actor).uuid } })
            .catch(() => ({}));
          if (id.card) history.push(await finish(gm, id.card));
          if (id.card && kind === "blast") seen.blasts += 1;
        } else if (cards.length > 0) {
          const card = pick(cards.slice(-5), a);
          const before = now().fighters.map(comparable);
          const refusal = await refusalOf(gm.press(card.id, "undo"));
          seen[refusal ? "refused" : card === history.at(-1) ? "latest" : "earlier"] += 1;
          if (refusal)
            expect([refusal, now().fighters.map(comparable)]).toEqual([expect.stringMatching(/A later card/), before]);
          else history = history.filter((each) => each !== card);
        }
        const expected = replayed();
        // A turn has had to roll dice that this test cannot know, so history starts again from here.
        if (hasFreshDice) [start, history, hasFreshDice] = [structuredClone({ ...now(), ruleset: null }), [], false];
        else expect(now().fighters.map(comparable), kind).toEqual(expected.fighters.map(comparable));
      }
      expect(seen.earlier).toBeGreaterThan(5);
      expect(seen.blasts).toBeGreaterThan(0);
    },
  );
});
