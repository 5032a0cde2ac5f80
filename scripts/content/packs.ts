import type { GenericSchema } from "valibot";
import manifest from "../../system.json" with { type: "json" };
import { blaming } from "../project.ts";
import { toActor, toFolder, toItem, toJournal, type Lookup } from "./documents.ts";
import { actorEntry, fightEntry, itemEntry, journalEntry, labelOf, parseEntry, type CommonEntry } from "./entries.ts";
import { toAdventure } from "./fights.ts";
import type { Pack, PackDocument, Source } from "./types.ts";

/** Turns source entries into every pack that the manifest declares. */
export function buildPacks(sources: readonly Source[]): Pack[] {
  const packs = manifest.packs.map(({ name, type }): Pack => ({ name, type, documents: [], folders: [] }));

  function packOf({ pack: name, file }: Source): Pack {
    const pack = packs.find((candidate) => candidate.name === name);
    if (!pack) throw new Error(`${file}: system.json declares no pack named "${name}".`);
    return pack;
  }

  /** Fills all packs of one document type, among which a slug must be unique. */
  function fill<Entry extends CommonEntry, Document extends PackDocument>(
    type: string,
    schema: GenericSchema<unknown, Entry>,
    convert: (pack: string, entry: Entry) => Document,
  ): Lookup<Document> {
    const bySlug = new Map<string, { file: string; document: Document }>();
    for (const source of sources) {
      const pack = packOf(source);
      if (pack.type !== type) continue;
      blaming(`${source.file}, ${labelOf(source.entry)}`, () => {
        const entry = parseEntry(schema, source.entry);
        const twin = bySlug.get(entry.slug);
        if (twin) throw new Error(`The slug is already used in ${twin.file}.`);
        const document = convert(pack.name, entry);
        bySlug.set(entry.slug, { file: source.file, document });
        pack.documents.push(document);
        if (entry.folder && !pack.folders.some(({ name }) => name === entry.folder)) {
          pack.folders.push(toFolder(pack.name, type, entry.folder));
        }
      });
    }
    return (slug) => {
      const found = bySlug.get(slug);
      if (!found) throw new Error(`No ${type} has the slug "${slug}".`);
      return structuredClone(found.document);
    };
  }

  const findItem = fill("Item", itemEntry, toItem);
  const findActor = fill("Actor", actorEntry, (pack, entry) => toActor(pack, entry, findItem));
  fill("JournalEntry", journalEntry, toJournal);
  fill("Adventure", fightEntry, (pack, entry) => toAdventure(pack, entry, findActor, findItem));
  return packs;
}
