/** Numbers tokens that would share a name, since cards and the fight panel tell fighters apart by name alone. */
import { sourceOf } from "./copies.ts";

interface NewToken {
  readonly name?: string;
  readonly actorLink?: boolean;
}

function parse(name: string): { stem: string; number: number } {
  const [, stem = name, digits] = /^(.+) (\d{1,4})$/.exec(name) ?? [];
  return { stem, number: Number(digits ?? 1) };
}

/**
 * The data of tokens about to be placed on a map. A second Goblin becomes Goblin 2, and a copy of that Goblin 3.
 * A linked token is one person however often it is placed, so it keeps its name.
 */
export function numbered(tokens: readonly unknown[], map: Scene | undefined): unknown[] {
  const taken = map?.tokens.map(({ name }) => name) ?? [];
  return tokens.map((given) => {
    const { name, actorLink } = given as NewToken;
    if (!name || actorLink) return given;
    const { stem } = parse(name);
    const kin = taken.map(parse).filter((other) => other.stem === stem);
    const isClear = name === stem ? kin.length === 0 : !taken.includes(name);
    const own = isClear ? name : `${stem} ${Math.max(...kin.map(({ number }) => number)) + 1}`;
    taken.push(own);
    return isClear ? given : { ...sourceOf<NewToken>(given), name: own };
  });
}
