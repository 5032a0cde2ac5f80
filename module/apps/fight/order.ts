/** The order of a fight as the panel lists it. A long one is drawn tight, so that it needs no scrolling. */
import { localize } from "../../platform/text.ts";
import { isFighter, type FighterActor } from "../../referee/world/scene.ts";
import { fighterIn, type Scene } from "../../rules/engine/exchange.ts";
import type { Encounter } from "../../rules/engine/rounds.ts";
import type { Turn } from "../../rules/engine/ruleset.ts";
import { isOut, type Fighter } from "../../rules/model/fighter.ts";
import { keeperOf, otherIn } from "../../rules/model/relations.ts";
import { say, type Text } from "../../rules/model/text.ts";
import { isConcealed, maySeeFigures } from "../fighter/context.ts";
import { conditionsOf, statusesOf, vitalsOf } from "../fighter/vitals.ts";
import { listed, sheetWord, term } from "../parts/words.ts";

/** An order with more turns than this is crowded. */
const MOST_ROOMY_ROWS = 7;

/** A turn, and the combatant whose it is. */
export interface CombatantTurn extends Turn {
  readonly combatant: Combatant;
  readonly actor: FighterActor;
  readonly current: boolean;
}

interface Row extends Record<string, unknown> {
  readonly name: string;
  readonly img: string | null | undefined;
  readonly hero: boolean;
}

/** The turns that this user may see. Anyone who has none this round comes last. */
export function turnsOf(combat: Combat, { order, index, round }: Encounter): CombatantTurn[] {
  const seen = new Map(
    combat.turns
      .filter((combatant) => !isConcealed(combatant))
      .map((combatant) => [combatant.actor?.uuid ?? "", combatant]),
  );
  const ordered = new Set(order.map(({ fighter }) => fighter));
  const idle = [...seen.keys()]
    .filter((id) => !ordered.has(id))
    .map((fighter) => ({ fighter, phase: null, initiative: null }));
  return [...order, ...idle].flatMap((turn, place) => {
    const combatant = seen.get(turn.fighter);
    const actor = combatant?.actor;
    return combatant && isFighter(actor) ? { ...turn, combatant, actor, current: round > 0 && place === index } : [];
  });
}

/** What is left of each kind of ammunition that a fighter's weapons shoot. */
export function ammunitionOf({ weapons, projectiles }: Fighter): { label: string; brief: string; spent: boolean }[] {
  const shot = weapons.flatMap(({ modes }) => Object.values(modes).map(({ projectile }) => projectile));
  return projectiles
    .filter(({ projectileType }) => shot.includes(projectileType))
    .map(({ name, quantity: count }) => ({
      label: sheetWord("Fight.Ammunition", { name, count }),
      brief: sheetWord("Fight.Ammunition", { name: "", count }).trim(),
      spent: count === 0,
    }));
}

function rowOf(scene: Scene, { combatant, actor, current, initiative }: CombatantTurn, chosen?: Actor): Row[] {
  const fighter = scene.fighters.find(({ id }) => id === actor.uuid);
  if (!fighter) return [];
  const open = maySeeFigures(actor);
  const token = combatant.token?.object;
  const hidden = combatant.hidden || combatant.token?.hidden;
  const vitals = open ? vitalsOf(scene, fighter) : null;
  const statuses = open ? statusesOf(scene, fighter).filter(({ kind }) => kind !== "relations") : conditionsOf(fighter);
  const marks = [...(hidden ? [sheetWord("Fight.Hidden")] : []), ...statuses.map(({ label }) => label)];
  const health = vitals ? [`${vitals.health.value}/${vitals.health.max}`] : [];
  const ammunition = open ? ammunitionOf(fighter) : [];
  const row = {
    uuid: actor.uuid,
    combatant: combatant.id,
    name: fighter.name,
    hero: fighter.hero,
    img: (combatant.token ?? actor.prototypeToken).texture.src,
    current,
    out: combatant.defeated || isOut(fighter),
    hidden,
    owned: actor.isOwner,
    chosen: actor === chosen,
    targetable: Boolean(token),
    targeted: token?.isTargeted ?? false,
    initiative: open && initiative !== null ? String(Math.round(initiative * 10) / 10) : "",
    vitals,
    ammunition,
    statuses,
    marked: marks.length > 0,
    inBrief: listed([fighter.name, ...health, ...marks, ...ammunition.map(({ label }) => label)]),
  };
  return [row];
}

/** "Goblin" for "Goblin 3" or "Goblin (3)". */
function kindOf({ name }: Row): string {
  return name.replace(/[\s(#]*\d+\)?$/, "") || name;
}

/** Foes are alike by name and picture alone, since to go by their actors would unmask one in disguise. */
function grouped(rows: readonly Row[]): object[] {
  const runs: [Row, ...Row[]][] = [];
  for (const row of rows) {
    const run = runs.at(-1);
    if (run && !row.hero && run[0].img === row.img && kindOf(run[0]) === kindOf(row)) run.push(row);
    else runs.push([row]);
  }
  return runs.map((run) => {
    const [first] = run;
    if (run.length === 1) return first;
    const members = run.map((row, index) => ({ ...row, number: /(\d+)\)?$/.exec(row.name)?.[1] ?? index + 1 }));
    const name = sheetWord("Fight.Group", { name: kindOf(first), count: run.length });
    return { uuid: first.uuid, name, img: first.img, initiative: first.initiative, members };
  });
}

function phaseOf({ phase }: Turn): string {
  return phase ? localize(phase) : "";
}

/** Each fighter once: those of the present phase, and then the rest. */
function presentPhase(turns: readonly CombatantTurn[]): Map<string, CombatantTurn[]> {
  const now = turns.find(({ current }) => current) ?? turns[0];
  const title = now ? phaseOf(now) : "";
  const inPhase = turns.filter((turn) => phaseOf(turn) === title);
  const once = new Map<string, CombatantTurn>();
  for (const turn of [...inPhase, ...turns]) if (turn.current || !once.has(turn.fighter)) once.set(turn.fighter, turn);
  return Map.groupBy(once.values(), (turn) => (inPhase.includes(turn) ? title : sheetWord("Fight.Later")));
}

/** Who holds whom. Everyone can see that, unless one of the two is hidden. */
function holdsIn(scene: Scene, turns: readonly CombatantTurn[]): object[] {
  const isSeen = (id: string): boolean => turns.some(({ fighter }) => fighter === id);
  const name = (id: string): Text => (isSeen(id) ? fighterIn(scene, id).name : say("Card.Unseen"));
  const relations = scene.fighters.flatMap(({ state }) => Object.values(state.relations));
  return relations.flatMap((relation) => {
    const { kind, stage, initiator, partner } = relation;
    if (!isSeen(initiator) && !isSeen(partner)) return [];
    const keeper = kind === "grapple" ? keeperOf(relation) : initiator;
    const data = { name: name(keeper), other: name(otherIn(relation, keeper)), kind: term("Relation", kind) };
    const wording = kind === "bind" || kind === "close" ? "even" : kind;
    const label = sheetWord(`Fight.Hold.${wording}`, { ...data, stage: say(`Stage.${stage}`) });
    return { label, explanation: localize(say(`Explain.Hold.${kind}`)) };
  });
}

export function orderView(scene: Scene, turns: readonly CombatantTurn[], chosen: Actor | undefined): object {
  const crowded = turns.length > MOST_ROOMY_ROWS;
  const phases = Array.from(crowded ? presentPhase(turns) : Map.groupBy(turns, phaseOf), ([title, inPhase]) => {
    const rows = inPhase.flatMap((turn) => rowOf(scene, turn, chosen));
    return { title, rows: crowded ? grouped(rows) : rows };
  });
  return { crowded, phases, holds: holdsIn(scene, turns) };
}
