/** Fits every fighter and running fight to a newly chosen ruleset. */
import { switchFighter, type Shelf, type Switch } from "../rules/campaign/switching.ts";
import { SQUARES } from "../rules/space/grid.ts";
import { fightOf, isFight } from "./combatants.ts";
import { catchUp, reorder } from "./fight.ts";
import { everyFighter, prepareFighter } from "./scene.ts";
import { SYSTEM_ID } from "./settings.ts";
import { planWrites, type WritePlan } from "./write-plan.ts";
import { carryOut } from "./writes.ts";

interface Shelves {
  /** The ruleset that they were last brought up to. */
  readonly ruleset: string;
  readonly shelves: readonly Shelf[];
  /** Stored with the shelves and carried out afterwards, so that an interrupted switch neither loses nor repeats. */
  readonly plan: WritePlan | null;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "strikeworks.shelves": Shelves;
  }
}

export function registerShelves(): void {
  const initial: Shelves = { ruleset: "", shelves: [], plan: null };
  game.settings.register(SYSTEM_ID, "shelves", {
    scope: "world",
    config: false,
    type: Object,
    default: initial,
  } as never);
}

function planSwitch(change: Switch, before: readonly Shelf[]): Shelves {
  const switched = everyFighter().map((actor) => {
    const shelf = before.find(({ fighter }) => fighter === actor.uuid);
    const fighter = prepareFighter(actor);
    return { fighter, ...switchFighter(fighter, change, fightOf(actor)?.round ?? 0, shelf) };
  });
  // Without their places, since they stand on many maps.
  const scene = { ruleset: change.to, grid: SQUARES, round: 0, fighters: switched.map(({ fighter }) => fighter) };
  const plan = planWrites(
    scene,
    switched.flatMap(({ changes }) => changes),
  );
  return { ruleset: change.to.id, shelves: switched.flatMap(({ shelf }) => shelf ?? []), plan };
}

export async function carryWorldOver(change: Switch): Promise<void> {
  const stored = game.settings.get(SYSTEM_ID, "shelves");
  const next = stored.ruleset === change.to.id ? stored : planSwitch(change, stored.shelves);
  if (next.plan) {
    await game.settings.set(SYSTEM_ID, "shelves", next);
    await carryOut(next.plan);
    await game.settings.set(SYSTEM_ID, "shelves", { ...next, plan: null });
  }
  for (const combat of game.combats) {
    if (!isFight(combat) || !combat.started) continue;
    await catchUp(combat);
    await reorder(combat);
  }
}
