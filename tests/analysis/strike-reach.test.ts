import { expect, test } from "vitest";
import { whyOutOfReach } from "../../module/rules/analysis/strike-reach.ts";
import { declare } from "../../module/rules/engine/menu.ts";
import { weaponModesOf } from "../../module/rules/engine/weapon-modes.ts";
import { isLegal } from "../../module/rules/tactics/legal-moves.ts";
import { english, Fight, fighter } from "../support/fight.ts";
import { wall } from "../support/room.ts";

const RULESETS = ["percentile", "edge", "mastery", "pool", "threshold"];

function aim(ruleset, weapon, at, walls = []) {
  const hold = weapon === "shortbow" ? [weapon, weapon] : [weapon];
  const fighters = [fighter("ann", { at: [0, 0], items: ["arrow"], hold }), fighter("bob", { at })];
  const { scene } = new Fight(ruleset, fighters, { terrain: { walls } });
  const [ann, bob] = fighters;
  const type = weapon === "shortbow" ? "missile" : "melee";
  const weaponMode = weaponModesOf(ann).find((each) => each.weapon.id === weapon && each.mode.type === type);
  const why = whyOutOfReach(scene, ann, weaponMode, bob);
  const declaration = declare(scene, ann, { actor: "ann", target: "bob", weapon, mode: weaponMode.modeId });
  return { why: why && english(why), isLegal: isLegal(scene, declaration) };
}

const between = (kind) => [wall([0.5, -9], [0.5, 9], kind)];

test("a falchion does not reach a foe 20 ft away, and a bow does", () => {
  expect(aim("edge", "falchion", [4, 0]).why).toBe("20 ft away; reaches 5 ft");
  expect(aim("edge", "shortbow", [4, 0]).why).toBeNull();
});

test("a wall stops both, a window only the blow, and under Seven d12 only a Dominion does", () => {
  expect(aim("edge", "shortbow", [4, 0], between()).why).toBe("20 ft away, behind a wall");
  expect(aim("edge", "falchion", [1, 0], between({ sight: false })).why).toBe("5 ft away, behind a wall");
  expect(aim("edge", "shortbow", [4, 0], between({ sight: false })).why).toBeNull();
  expect(aim("pool", "falchion", [1, 0], between()).why).toBeNull();
  expect(aim("pool", "falchion", [1, 0], between({ ward: true })).why).toBe("5 ft away, behind a Dominion");
});

test("nothing is out of reach of someone who is off the map", () => {
  expect(aim("edge", "falchion", undefined).why).toBeNull();
});

test.each(RULESETS)("under %s, a strike is out of reach just when its card would warn or refuse", (ruleset) => {
  for (const weapon of ["falchion", "spear", "shortbow"])
    for (const spaces of [2, 3, 4, 12, 13, 400])
      for (const walls of [[], between(), between({ sight: false }), between({ ward: true })]) {
        const { why, isLegal: isAllowed } = aim(ruleset, weapon, [spaces, 0], walls);
        expect(why === null, `${weapon} at ${spaces}: ${why}`).toBe(isAllowed);
      }
});
