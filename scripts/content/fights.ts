import { DISPLAY } from "../../module/data/token-defaults.ts";
import { relationKey } from "../../module/rules/model/relations.ts";
import type { FighterState, Relation } from "../../module/rules/model/state.ts";
import manifest from "../../system.json" with { type: "json" };
import type { Tree } from "../merge.ts";
import { loadStrings } from "../strings.ts";
import { iconPath, type Lookup, stableId, stats, toBase } from "./documents.ts";
import type { FightEntry } from "./entries.ts";
import { roomOf } from "./rooms.ts";
import type { ActorDocument, AdventureDocument, ItemDocument } from "./types.ts";

const SQUARE_GRID = 1;
const SQUARE_PIXELS = 100;

type Token = Tree & { _id: string; actorId: string };

/** The state of a rider in the saddle. Both are named as the rules will know them. */
export function seatOf(rider: string, mount: string): Pick<FighterState, "relations" | "conditions"> {
  const seat: Relation = {
    kind: "mount",
    initiator: rider,
    partner: mount,
    controller: rider,
    stage: "held",
    limbs: [],
  };
  return { relations: { [relationKey(seat)]: seat }, conditions: { mounted: { until: "hold", count: 1, level: 1 } } };
}

function placeTokens(sceneId: string, { scene, tokens }: FightEntry, findActor: Lookup<ActorDocument>): Token[] {
  // An import keeps every id, so the UUID of an unlinked token's actor is known beforehand.
  const uuidOf = (name: string | undefined): string => {
    const index = tokens.findIndex((token) => name && token.name === name);
    const token = tokens[index];
    if (!token) throw new Error(`A rider and their mount must both have names, and no token is named "${name}".`);
    return `Scene.${sceneId}.Token.${stableId(sceneId, "token", index)}.Actor.${findActor(token.actor)._id}`;
  };
  return tokens.map(({ actor: slug, name, column, row, rotation, rides }, index) => {
    if (column >= scene.columns || row >= scene.rows) {
      throw new Error(`"${slug}" at column ${column}, row ${row} is off the scene; both count from 0.`);
    }
    const actor = findActor(slug);
    const _id = stableId(sceneId, "token", index);
    return {
      ...actor.prototypeToken,
      ...(name && { name }),
      _id,
      actorId: actor._id,
      delta: {
        _id,
        system: rides ? { state: seatOf(uuidOf(name), uuidOf(rides)) } : {},
        items: [],
        effects: [],
        flags: {},
      },
      // Cards tell the goblins apart by name, so the map must too.
      displayName: DISPLAY.always,
      x: column * SQUARE_PIXELS,
      y: row * SQUARE_PIXELS,
      rotation,
    };
  });
}

/** World copies keep their compendium ids, so fights that share a fighter import it once. */
function worldCopies<Document>(slugs: string[], find: Lookup<Document>): Document[] {
  return [...new Set(slugs)].map((slug) => ({ ...find(slug), folder: null }));
}

function suitsParagraph({ suits }: FightEntry): string {
  if (suits.length === 0) return "";
  const { STRIKEWORKS } = loadStrings() as { STRIKEWORKS: { Ruleset: Record<string, { Name: string } | undefined> } };
  const names = suits.map((id) => {
    const ruleset = STRIKEWORKS.Ruleset[id];
    if (!ruleset) throw new Error(`It suits "${id}", which is no ruleset.`);
    return ruleset.Name;
  });
  return `<p>It suits ${new Intl.ListFormat("en-GB").format(names)}.</p>`;
}

export function toAdventure(
  pack: string,
  entry: FightEntry,
  findActor: Lookup<ActorDocument>,
  findItem: Lookup<ItemDocument>,
): AdventureDocument {
  const base = toBase(pack, entry);
  const sceneId = stableId(base._id, "scene");
  const tokens = placeTokens(sceneId, entry, findActor);
  const scene = {
    _id: sceneId,
    name: entry.scene.name,
    width: entry.scene.columns * SQUARE_PIXELS,
    height: entry.scene.rows * SQUARE_PIXELS,
    padding: 0,
    grid: { type: SQUARE_GRID, size: SQUARE_PIXELS, ...manifest.grid },
    tokenVision: false,
    ...roomOf(sceneId, entry, SQUARE_PIXELS),
    tokens,
    _stats: stats(),
  };
  const combatants = tokens.map(({ _id: tokenId, actorId, name }) => ({
    _id: stableId(tokenId, "combatant"),
    // An import may make the combat before its scene, and then there is no token to take a name from.
    name,
    sceneId,
    tokenId,
    actorId,
    _stats: stats(),
  }));
  const actorSlugs = entry.tokens.map((token) => token.actor);
  return {
    ...base,
    img: iconPath(entry.icon),
    description: entry.description + suitsParagraph(entry),
    flags: { strikeworks: { suits: entry.suits } },
    actors: worldCopies(actorSlugs, findActor),
    items: worldCopies(entry.items, findItem),
    scenes: [scene],
    combats: [
      {
        _id: stableId(sceneId, "combat"),
        type: "encounter",
        scene: sceneId,
        active: true,
        combatants,
        _stats: stats(),
      },
    ],
  };
}
