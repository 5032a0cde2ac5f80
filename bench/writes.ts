/** Counts the write requests that the referee sends. Each is a round trip, unless it goes beside others. */
import type { Page } from "@playwright/test";
import { ALDITH, run } from "../tests/browser/support/play.ts";
import type { Figure } from "./figures.ts";
import { atTable } from "./table.ts";

const CROWD = `
  const map = game.scenes.active;
  const goblin = map.tokens.getName("Goblin 1").toObject();
  const copies = Array.from({ length: 40 - game.combat.combatants.size }, () => ({ ...goblin, _id: null }));
  const tokens = await map.createEmbeddedDocuments("Token", copies);
  const entries = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: map.id }));
  await game.combat.createEmbeddedDocuments("Combatant", entries);
  await game.strikeworks.switchRuleset("edge");
  for (const key of ["autoApply", "npcsDefend"]) await game.settings.set("strikeworks", key, true);
  await game.combat.startCombat();`;

const ATTACK = `
  const attacker = actor("${ALDITH}");
  practiceTable.scriptDice([19, 19, 19]);
  const weapon = attacker.items.getName("Broadsword").id;
  await game.strikeworks.declareIntent({ actor: attacker.uuid, weapon, target: actor("Goblin 1").uuid });`;

function forAll(rule: string): string {
  return `const all = game.combat.combatants.map(({ actor }) => actor);
    await game.strikeworks.commit(all, (exchange) => all.forEach(({ uuid }) => ${rule}));`;
}

const SPEND = forAll(`exchange.tally(uuid, "round:actions", 1)`);

const MEASURES = [
  { name: "a one-click wounding attack", atMost: 6, before: "", act: ATTACK },
  { name: "a turn of 40", atMost: 8, before: "", act: "await game.combat.nextTurn();" },
  { name: "a round of 40", atMost: 8, before: SPEND, act: "await game.combat.nextRound();" },
  {
    name: "a round in which all 40 lose a status icon",
    atMost: 8,
    before: forAll(`exchange.afflict(uuid, "dazed", { until: "round", count: 1 })`),
    act: "await game.combat.nextRound();",
  },
  { name: "the end of a fight of 40", atMost: 8, before: SPEND, act: "await game.combat.delete();" },
];

async function countWrites(gm: Page, generation: number): Promise<Figure[]> {
  await run(gm, CROWD);
  const figures: Figure[] = [];
  for (const { name, atMost, before, act } of MEASURES) {
    await run(gm, before);
    const value = await run<number>(
      gm,
      `const start = practiceTable.writeCount(); ${act} return practiceTable.writeCount() - start;`,
    );
    figures.push({ name: `Writes for ${name}`, value, unit: "", target: { atMost }, detail: `v${generation}` });
  }
  return figures;
}

export async function writeFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const generation of [13, 14] as const)
    figures.push(...(await atTable(generation, async (table) => countWrites(await table.seat(), generation))));
  return figures;
}
