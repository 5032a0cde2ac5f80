import { describe, expect, test } from "vitest";
import { openTable, sit, tokenNamed } from "./fixture.ts";

describe.each([13, 14] as const)("a room in v%i", (generation) => {
  test("a player may swing an unlocked ordinary door, and write nothing else", async () => {
    const { gm, url } = await openTable(generation);
    const player = await sit(url, "Player 1");
    const map = tokenNamed(gm, "Ada").parent;
    const c = [0, 300, 100, 300];
    const kinds = [{ door: 1 }, { door: 1, ds: 2 }, { door: 2 }, {}];
    const walls = await map.createEmbeddedDocuments(
      "Wall",
      kinds.map((kind) => ({ c, ...kind })),
    );
    await map.update({ "ownership.default": 3 });
    await player.caughtUp();
    const [door, ...others] = walls.map(({ uuid }) => player.fromUuidSync(uuid));
    await door.update({ ds: 1 });
    await door.update({ ds: 0 });
    const refused = [
      ...others.map((wall) => () => wall.update({ ds: 1 })),
      () => door.update({ ds: 2 }),
      () => door.update({ ds: 1, move: 0 }),
      () => door.delete(),
      () => door.parent.createEmbeddedDocuments("Wall", [{ c }]),
      () => door.parent.createEmbeddedDocuments("Region", [{ name: "Mire" }]),
      () => door.parent.createEmbeddedDocuments("AmbientLight", [{}]),
    ];
    for (const write of refused) await expect(write()).rejects.toThrow(/lacks permission/);
  });

  test("a token passes an open door and the back of a one-way wall", async () => {
    const { gm } = await openTable(generation);
    const ada = tokenNamed(gm, "Ada");
    const [wall] = await ada.parent.createEmbeddedDocuments("Wall", [{ c: [0, 300, 100, 300], door: 1, ds: 1 }]);
    const goTo = async (y) => (await ada.update({ y }), ada.y);
    expect(await goTo(500)).toBe(500);
    await wall.update({ ds: 0, dir: 1 });
    expect([await goTo(0), await goTo(500)]).toEqual([0, 200]);
  });

  test("only v14 has levels", async () => {
    const { gm } = await openTable(generation);
    const map = await gm.Scene.create({ name: "Cave" });
    const [wall] = await map.createEmbeddedDocuments("Wall", [{ c: [0, 0, 100, 0] }]);
    const expected = generation === 14 ? [0, 0, false] : [undefined, undefined, true];
    expect([map.levels?.size, wall.levels?.size, "background" in map._source]).toEqual(expected);
  });
});
