import content from "virtual:content";
import { expect, test } from "vitest";
import { GENERATIONS, openWorld } from "./world.ts";

test.each(GENERATIONS)("every pack entry is valid, and keeps all that it says (v%i)", async (generation) => {
  const { gm } = await openWorld(generation);
  let compared = 0;
  for (const pack of gm.game.packs) {
    const sources = content[pack.metadata.name];
    expect([(await pack.getDocuments()).length, pack.index.size]).toEqual([sources.length, sources.length]);
    for (const { _id, name, system, items = [] } of ["Actor", "Item"].includes(pack.documentName) ? sources : []) {
      const document = pack.get(_id);
      expect(document.toObject().system, name).toMatchObject(system);
      for (const item of items) expect(document.items.get(item._id).toObject().system, name).toMatchObject(item.system);
      compared += 1;
    }
  }
  expect(compared).toBeGreaterThan(200);
});
