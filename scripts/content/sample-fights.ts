import { fighterWith } from "../../module/rules/model/change.ts";
import type { Fighter } from "../../module/rules/model/fighter.ts";
import type { FighterState } from "../../module/rules/model/state.ts";
import { fighterFrom } from "../../module/rules/model/stored.ts";
import { SQUARES } from "../../module/rules/space/grid.ts";
import { seatOf } from "./fights.ts";
import type { AdventureDocument } from "./types.ts";

interface PlacedToken {
  readonly _id: string;
  readonly actorId: string;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly rotation: number;
  readonly width?: number;
  readonly delta: { system: { state?: Pick<FighterState, "relations"> } };
}

/** The fighters of a sample fight, where its scene puts them. */
export function fightersOf({ actors, scenes: [scene] }: AdventureDocument): Fighter[] {
  const { tokens, grid } = scene as unknown as { tokens: PlacedToken[]; grid: { size: number } };
  return tokens.flatMap(({ _id: id, actorId, name, x, y, rotation, width = 1, delta }) => {
    const feet = (pixels: number): number => (pixels / grid.size + width / 2) * SQUARES.space;
    const position = { x: feet(x), y: feet(y), elevation: 0, width: width * SQUARES.space, facing: rotation };
    const [seat] = Object.values(delta.system.state?.relations ?? {});
    const mount = tokens.find(({ _id }) => seat?.partner.includes(_id));
    return actors
      .filter(({ _id }) => _id === actorId)
      .map((actor) => fighterFrom(actor, { id, name, position }))
      .map((fighter) =>
        mount ? fighterWith(fighter, { state: { ...fighter.state, ...seatOf(id, mount._id) } }) : fighter,
      );
  });
}
