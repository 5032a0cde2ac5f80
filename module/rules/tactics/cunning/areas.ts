/** Bombs, breaths, sweeps and spells: where each would do the most harm, and catch nobody but foes. */
import { shortfall } from "../../engine/budget.ts";
import type { Declaration } from "../../engine/declaration.ts";
import { total } from "../../engine/needs.ts";
import { actionsOf, isOwnTurnAction, makesStrike } from "../../engine/known-actions.ts";
import { meansOf, placementsOf, scopeOf } from "../../engine/targets.ts";
import { areFoes, isOut, type Fighter } from "../../model/fighter.ts";
import { isAimed, MOST_TARGETS } from "../../model/scope.ts";
import { blastsOf } from "../blasts.ts";
import { why, type Candidate } from "./decisions.ts";
import type { Outlook } from "./outlook.ts";
import { OTHER, SELF } from "./profiles.ts";

interface Placed {
  readonly declaration: Declaration;
  readonly victims: readonly Fighter[];
}

/** Spaces beyond its own edge from which a burst is tried, so that the thrower is not in it. */
const CLEARANCE = 1;

function placedActions(outlook: Outlook): Placed[] {
  const { scene, self, foes } = outlook;
  const [foe] = foes;
  if (!foe || !self.position) return [];
  return actionsOf(scene.ruleset, self).flatMap((action) => {
    if (!action.area || action.catches === "friends" || !isOwnTurnAction(action)) return [];
    if (shortfall(scene, self, action.cost)) return [];
    const means = { actor: self.id, target: null, action: action.slug };
    const tried = makesStrike(action)
      ? outlook.menuAgainst(foe).moves.find(({ declaration }) => declaration.action === action.slug)?.declaration
      : undefined;
    const weapon = self.weapons.find(({ id }) => id === tried?.weapon?.id);
    const unplaced = { ...means, weapon, mode: tried?.mode };
    return placementsOf(scene, self, meansOf(scene, self, unplaced), foes).map(({ at, victims }) => {
      const targets = victims.slice(0, MOST_TARGETS).map(({ id }) => id);
      return { declaration: { ...unplaced, target: targets[0] ?? null, targets, at }, victims };
    });
  });
}

function weighed(outlook: Outlook, { declaration, victims }: Placed): Candidate[] {
  const { scene, self, foes } = outlook;
  const caught = victims.filter((victim) => foes.includes(victim));
  const isFairGame = (victim: Fighter): boolean => caught.includes(victim) || (areFoes(self, victim) && isOut(victim));
  // There is seldom a second bomb or breath, so it is saved for two foes unless only one is left.
  if (!victims.every(isFairGame) || caught.length < Math.min(2, foes.length)) return [];
  const scope = scopeOf(meansOf(scene, self, declaration));
  const isThrown = scope.area === "burst" && isAimed(scope);
  const spaces = isThrown ? Math.ceil(scope.areaSize / scene.grid.space) + CLEARANCE : 1;
  const { action, weapon, mode } = declaration;
  let cost = 0;
  const values = caught.flatMap((victim) => {
    const menu = outlook.menuAgainst(victim, spaces).base;
    return menu.rated({ actor: SELF, target: OTHER, action, weapon, mode }).map((move) => {
      cost = move.trial.cost;
      return outlook.harmValue(move.trial, victim) + (weapon ? 0 : outlook.aftermathValue(move, menu, victim));
    });
  });
  const move = { kind: "perform", fighter: self.id, declaration } as const;
  const reason = why("Blasts", { count: caught.length });
  return [{ move, why: reason, target: caught[0]?.id, value: total(values), cost }];
}

export function areaAttacksOf(outlook: Outlook): Candidate[] {
  const { scene, self, foes, bent } = outlook;
  const blasts = blastsOf(scene, self, foes).map(({ declaration, foes: caught, friends }) => ({
    declaration,
    victims: [...caught, ...friends],
  }));
  return [...blasts, ...(bent.usesActions ? placedActions(outlook) : [])].flatMap((each) => weighed(outlook, each));
}
