import { expect, test } from "vitest";
import type { Globals } from "../table/fixture.ts";
import { declare, resolve } from "./cards.ts";
import { GENERATIONS, harmOf, inOffice, openWorld, until } from "./world.ts";

test.each(GENERATIONS)(
  "two GMs and a second tab apply a card once, and whoever is left finishes the next (v%i)",
  async (generation) => {
    const { gm, join, hero, errors } = await openWorld(generation, { cards: true });
    const [tab, other] = [await join("Gamemaster"), await join("Second GM")];
    const strike = async (target: string) => {
      gm.scriptDice([19, 19, 19]);
      return resolve(other, await declare(other, hero, target, { damage: 3 }, [19, 19, 19]), { response: "none" });
    };
    const said = (words: string) => other.game.messages.filter(({ content }: Globals) => content.includes(words));
    const harm = () => ["Goblin 1", "Goblin 2"].map((name) => harmOf(other.actor(name)));

    const first = await strike("Goblin 1");
    await Promise.all([gm, tab, other].map((seat) => seat.press(first, "apply")));
    expect([other.card(first).status, harm()]).toEqual(["applied", [3, 0]]);

    const [{ combat }, goblin] = [other.game, other.actor("Goblin 4")];
    await combat.startCombat();
    await other.commit([goblin], (play: Globals) => play.afflict(goblin.uuid, "dazed", { until: "round", count: 1 }));
    await combat.nextRound();
    const notices = () => other.game.messages.filter(({ system }: Globals) => /Goblin 4.*[Dd]azed/.test(system.json));
    await until(() => expect(notices()).toHaveLength(1));

    // The referee's tab closes after it has stored the plan, and before it has written the harm.
    const second = await strike("Goblin 2");
    gm.Hooks.on("updateChatMessage", () => {
      if (gm.card(second).writing) gm.leave();
    });
    const applying = other.press(second, "apply");
    await until(() => expect(errors.splice(0)).not.toEqual([]));
    expect(harm()).toEqual([3, 0]);
    tab.PATIENCE_MS.later = 0;
    tab.tick();
    await applying;
    await inOffice(tab);
    expect(harm()).toEqual([3, 3]);

    tab.leave();
    await inOffice(other);
    await other.press(second, "undo");
    expect([harm(), said("Broadsword").length, notices().length]).toEqual([[3, 0], 2, 1]);
  },
);
