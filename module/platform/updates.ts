/** Updating documents and posting messages, where Foundry v13 and v14 differ. */
export function isV13(): boolean {
  return game.release.generation < 14;
}

/** Changes to a document, by dotted path. */
export type Changes = Record<string, unknown>;

/** Foundry's types accept no dotted paths, so writes by path go through this. */
export interface Updatable {
  update(changes: never, options?: never): Promise<unknown>;
}

interface Operators {
  ForcedDeletion: new () => object;
  ForcedReplacement: { create(value: unknown): unknown };
}

function operators(): Operators {
  return (foundry.data as unknown as { operators: Operators }).operators;
}

function prefixLastKey(path: string, prefix: string): string {
  return path.replace(/[^.]+$/, (key) => prefix + key);
}

/** The change that removes a key. */
export function deletion(path: string): Changes {
  return isV13() ? { [prefixLastKey(path, "-=")]: null } : { [path]: new (operators().ForcedDeletion)() };
}

/** Takes v14's deletions out of some changes, where they would pass for values. Gives the way to put each back. */
export function setDeletionsAside(changes: object): (() => void)[] {
  if (isV13()) return [];
  return Object.entries(changes).flatMap(([key, value]: [string, unknown]) => {
    if (!(value instanceof operators().ForcedDeletion))
      return typeof value === "object" && value ? setDeletionsAside(value) : [];
    Reflect.deleteProperty(changes, key);
    return [(): void => void Reflect.set(changes, key, value)];
  });
}

/** The change that replaces an object outright, where an ordinary one would merge into it. */
export function replacement(path: string, value: unknown): Changes {
  return isV13() ? { [prefixLastKey(path, "==")]: value } : { [path]: operators().ForcedReplacement.create(value) };
}

/** Resolves to false if the update was vetoed, invalid or changed nothing. */
export async function update(document: Updatable, changes: Changes, options: object = {}): Promise<boolean> {
  return (await document.update(changes as never, options as never)) !== undefined;
}

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The mode that this user has chosen in the chat panel. */
export function currentVisibility(): Visibility {
  const mode = String(game.settings.get("core", (isV13() ? "rollMode" : "messageMode") as "rollMode"));
  return VISIBILITIES.find((visibility) => mode.startsWith(visibility)) ?? "public";
}

/** Options for `ChatMessage.create`, without which a public message takes the creating client's own mode. */
export function creationOptions(whisper: readonly string[]): object {
  if (whisper.length > 0) return {};
  return isV13() ? { rollMode: "publicroll" } : { messageMode: "public" };
}
