import { describe, expect, test } from "vitest";
import { openTable, tokenNamed, type Globals } from "./fixture.ts";

describe.each([13, 14] as const)("moving a token in v%i", (generation) => {
  test("a wall stops it unless this generation's options say otherwise, and the edge always does", async () => {
    const { gm } = await openTable(generation);
    const ada = tokenNamed(gm, "Ada");
    await ada.parent.createEmbeddedDocuments("Wall", [{ c: [0, 300, 100, 300] }]);
    const through = { constrainOptions: { ignoreWalls: true } };
    const forms = [{ movement: { [ada.id]: through } }, through];
    const [own, foreign] = generation === 13 ? forms : forms.toReversed();
    await ada.update({ y: 500 }, foreign);
    expect(ada.y).toBe(200);
    await ada.update({ y: 500 }, own);
    expect(ada.y).toBe(500);
    await ada.update({ y: -300 }, own);
    expect(ada.y).toBe(0);
  });

  test("a drag turns it toward its travel, unless a hook says not to", async () => {
    const { gm } = await openTable(generation);
    const ada = tokenNamed(gm, "Ada");
    await ada.move({ x: 300 }, { method: "dragging", autoRotate: true });
    expect(ada.rotation).toBe(270);
    gm.Hooks.on("preMoveToken", (_token: Globals, movement: Globals) => void (movement.autoRotate = false));
    await ada.move({ y: 300 }, { method: "dragging", autoRotate: true });
    expect([ada.y, ada.rotation]).toEqual([300, 270]);
  });

  test("a move that is taken back arrives as an undo", async () => {
    const { gm } = await openTable(generation);
    const ada = tokenNamed(gm, "Ada");
    const moves: unknown[] = [];
    gm.Hooks.on("moveToken", (_token: Globals, { method, origin, destination }: Globals) =>
      moves.push([method, origin.y, destination.y]),
    );
    await ada.move({ y: 300 }, { method: "dragging" });
    await ada.update({ y: 0 }, { isUndo: true });
    expect(moves).toEqual([
      ["dragging", 0, 300],
      ["undo", 300, 0],
    ]);
  });
});
