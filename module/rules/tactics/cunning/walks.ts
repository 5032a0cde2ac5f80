/** When a fighter would do better somewhere else: to strike, to be out of harm's way, or to find a foe. */
import type { Scene } from "../../engine/exchange.ts";
import { areFoes, type Fighter } from "../../model/fighter.ts";
import { BENTS } from "../../model/temperaments.ts";
import { NONE } from "../../model/terms.ts";
import type { Text } from "../../model/text.ts";
import { engagedFoes, spaceIn } from "../../space/battlefield.ts";
import { wayTo } from "../../space/paths.ts";
import type { Decision } from "../policy.ts";
import { affordableFeet, pathToward } from "../walking.ts";
import { endOfTurn, why } from "./decisions.ts";
import { healthShare } from "./measures.ts";
import type { Outlook } from "./outlook.ts";
import type { Prospect, Surveyor } from "./places.ts";

/** Another place must be better by this share, so that nobody shuffles to and fro. */
const MARGIN = 0.03;
/** How many of the best places are checked for what the walk there would provoke. */
const WALKS_TRIED = 16;
/** An archer looks at no more places than this. */
const MOST_PLACES = 24;
/** Rounds that a search spends on its way to one place. */
const ROUNDS_OF_SEARCH = 4;

function reasonToWalk({ scene }: Outlook, here: Prospect, there: Prospect): Text {
  const { attack } = there;
  const isSafer = there.exposure < here.exposure;
  if (!attack || (here.attack && isSafer && there.attacks === 0))
    return why(spaceIn(scene).isOpen ? "StepsBack" : "TakesCover");
  const data = { target: attack.target.name };
  if (attack.footing.attackerArc !== "front") return why("Flanks", data);
  if (here.attack && isSafer) return why("SaferPlace", data);
  if (attack.footing.alliesAtTarget > 0 || healthShare(scene, attack.target) < 1) return why("Concentrates", data);
  return why("Closes", data);
}

/** The best of some places, once what the walk to each would provoke is counted. That can only make one worse. */
function bestOf(surveyor: Surveyor, prospects: readonly Prospect[]): Prospect | undefined {
  let best: Prospect | undefined;
  for (const prospect of prospects.toSorted((a, b) => b.value - a.value).slice(0, WALKS_TRIED)) {
    if (best && best.value >= prospect.value) break;
    const checked = surveyor.withProvocation(prospect);
    if (!best || checked.value > best.value) best = checked;
  }
  return best;
}

/** A walk to somewhere better, if one move reaches such a place. `worthHere` is what more than a plain strike it gives up. */
export function bestWalk(outlook: Outlook, surveyor: Surveyor, worthHere: number): Decision | null {
  const { scene, self, bent } = outlook;
  const feet = bent.picksTargets ? affordableFeet(scene, self) : 0;
  const [start, ...ways] = feet > 0 ? surveyor.ways(feet) : NONE;
  if (!start) return null;
  const here = surveyor.prospectAt(start);
  const stays = here.value + worthHere;
  const toBeat = here.attack || worthHere > 0 ? stays + Math.abs(stays) * MARGIN : -Infinity;
  const stride = surveyor.shoots ? Math.ceil(ways.length / MOST_PLACES) : 1;
  const prospects = ways
    // The nearest places are all looked at, since a step is often enough to reach cover.
    .filter(({ feet: far }, index) => index % stride === 0 || far <= 1.5 * scene.grid.space)
    .filter(({ place }) => surveyor.targetsFrom(place).length > 0)
    .map((way) => surveyor.prospectAt(way))
    .filter(({ attack, value }) => attack && value > toBeat);
  const best = bestOf(surveyor, prospects);
  if (!best || best.value <= toBeat) return null;
  const toward = best.attack?.target.position ?? undefined;
  return {
    move: { kind: "walk", fighter: self.id, path: wayTo(best.way), toward },
    why: reasonToWalk(outlook, here, best),
    target: best.attack?.target.id,
  };
}

/** Someone whose nerve has gone gets away, unless their side has the numbers or it is safer to fight on. */
export function flight(outlook: Outlook, surveyor: Surveyor): Decision | null {
  const { scene, self, friends, foes } = outlook;
  const isShaken = (fighter: Fighter): boolean =>
    healthShare(scene, fighter) < BENTS[fighter.temperament ?? "soldier"].fleesBelow;
  if (!isShaken(self) || friends.every(isShaken) || friends.length >= foes.length || !self.position) return null;
  const safest = bestOf(
    surveyor,
    surveyor.ways(affordableFeet(scene, self)).map((way) => surveyor.refugeAt(way)),
  );
  if (safest?.way.previous)
    return { move: { kind: "walk", fighter: self.id, path: wayTo(safest.way) }, why: why("Flees") };
  return engagedFoes(scene, self).length === 0 && !surveyor.shoots ? endOfTurn(self, "Cowers") : null;
}

/** Goes round the places where everyone stood at the start, those of the foes first. */
export function search(start: Scene, scene: Scene, self: Fighter): Decision | null {
  const posts = start.fighters
    .toSorted((a, b) => Number(areFoes(self, b)) - Number(areFoes(self, a)))
    .flatMap(({ position }) => position ?? []);
  const goal = posts[Math.floor(scene.round / ROUNDS_OF_SEARCH) % posts.length];
  if (!goal || !self.position || spaceIn(scene).reaches(self.position, goal, scene.grid.space)) return null;
  const path = pathToward(scene, self, goal, scene.grid.space);
  return path.length > 1
    ? { move: { kind: "walk", fighter: self.id, path, toward: goal }, why: why("Searches") }
    : null;
}
