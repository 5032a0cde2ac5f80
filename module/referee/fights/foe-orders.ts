/** Which fighters play themselves in a fight, and what the GM has told them. */
import { update } from "../../platform/updates.ts";
import type { Briefing, FoeOrder } from "../../rules/analysis/foe-orders.ts";
import type { PlannedMove } from "../../rules/analysis/foe-plan.ts";
import type { FightState } from "../../rules/tactics/moves.ts";
import { combatantFor, fightOf, isFight, type Fight } from "../world/combatants.ts";
import { fighterOf, isFighter, sceneAround, type FighterActor } from "../world/scene.ts";
import { isFighting } from "../../rules/tactics/simple.ts";
import { npcTactics } from "../world/settings.ts";
import { ownWrite } from "../writes/marks.ts";

/** What the GM has confirmed for one foe. */
export interface FoePlan {
  readonly fighter: string;
  readonly order: FoeOrder;
  readonly moves: readonly PlannedMove[];
}

/** What Play foes or Stop has said. It lapses with its round. */
export interface FoeRun {
  readonly round: number;
  /** A run lasts the `round`, waiting through people's turns, or only a `stretch` up to the first of those. */
  readonly span: "round" | "stretch" | "stopped";
  readonly plans: readonly FoePlan[];
}

/** A plan is long, and is asked about many times for each redrawing, so it is parsed only when it changes. */
const parsedRuns = new WeakMap<Fight, { readonly json: string; readonly run: FoeRun | null }>();

export function runOf(fight: Fight): FoeRun | null {
  const { foes: json, encounter } = fight.system;
  let parsed = parsedRuns.get(fight);
  if (parsed?.json !== json) {
    parsed = { json, run: json ? (JSON.parse(json) as FoeRun) : null };
    parsedRuns.set(fight, parsed);
  }
  const { run } = parsed;
  return run?.round === encounter.round ? run : null;
}

export function isUnderWay(fight: Fight): boolean {
  return (runOf(fight)?.span ?? "stopped") !== "stopped";
}

export async function storeRun(fight: Fight, run: FoeRun | null): Promise<void> {
  await update(fight, { "system.foes": run ? JSON.stringify(run) : "" }, ownWrite());
}

/** Stops even those who play themselves, until the next round or the next Play foes. */
export async function stopFoes(fight: Combat | undefined): Promise<void> {
  if (isFight(fight)) await storeRun(fight, { round: fight.system.encounter.round, span: "stopped", plans: [] });
}

/** Whether Play foes takes this actor's turns. */
export function isPlayable(actor: Actor | null | undefined): actor is FighterActor {
  if (!isFighter(actor) || actor.type !== "npc") return false;
  return actor.system.playedBy === "itself" || (actor.system.playedBy === "foes" && !actor.hasPlayerOwner);
}

/** Whether an NPC makes its own choices just now: always if it is set to, and otherwise while the foes are in play. */
export function isInPlay(actor: Actor): boolean {
  if (!isPlayable(actor)) return false;
  const fight = fightOf(actor);
  if (!isFight(fight) || !isUnderWay(fight)) return actor.system.playedBy === "itself";
  return !runOf(fight)?.plans.some(({ fighter, order }) => fighter === actor.uuid && order.leftToGM);
}

function standingIn({ combatants }: Fight): FighterActor[] {
  return combatants.contents.flatMap(({ actor, defeated }) => (!defeated && isFighter(actor) ? actor : []));
}

export function hasPlayableFoes(fight: Fight): boolean {
  return standingIn(fight).some(isPlayable);
}

/** Those whose nerve has failed are on their feet, but no longer keep a fight going. */
export function isDecided(fight: Fight): boolean {
  const fighting = standingIn(fight)
    .map((actor) => fighterOf(actor))
    .filter(isFighting);
  return new Set(fighting.map(({ side }) => side)).size < 2;
}

/** Whether a fighter's turn is taken for them as it comes. */
export function playsOwnTurn(fight: Fight, fighter: string | undefined): boolean {
  const standing = standingIn(fight);
  const actor = combatantFor(fight, fighter)?.actor;
  if (!actor || !isInPlay(actor) || runOf(fight)?.span === "stopped") return false;
  // With no person's turn to wait for, they would play round after round unasked.
  return isUnderWay(fight) || !standing.every(isInPlay);
}

export function actingIn({ system: { encounter } }: Fight): string | undefined {
  return encounter.order[encounter.index]?.fighter;
}

/** A hidden or defeated combatant is neither played nor attacked. */
export function takingPartIn({ combatants }: Fight): string[] {
  return combatants.contents.flatMap(({ actor, defeated, hidden, token }) =>
    actor && !defeated && !hidden && !token?.hidden ? actor.uuid : [],
  );
}

/** The fight as its foes see it, and the way to brief one of them. */
export interface FoesView {
  readonly state: FightState;
  readonly brief: (order: FoeOrder) => Briefing;
}

export async function foesViewOf(fight: Fight): Promise<FoesView> {
  const tactics = await npcTactics();
  const takingPart = takingPartIn(fight);
  const scene = sceneAround(takingPart);
  const policy = tactics(scene);
  const bystanders = scene.fighters.map(({ id }) => id).filter((id) => !takingPart.includes(id));
  return {
    state: { scene, encounter: fight.system.encounter, offers: [] },
    brief: (order) => ({ policy, order, bystanders }),
  };
}
