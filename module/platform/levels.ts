/** v14 draws a scene through its levels, and keeps the background on one of them. v13 has none. */

export interface Background {
  readonly src: string;
  readonly color: string;
}

interface Level {
  readonly _id: string;
  readonly background?: { readonly src?: string | null };
}

/** The level that a token is on unless it says otherwise. */
const DEFAULT_LEVEL = "defaultLevel0000";

/** Gives a new scene in v13's format the level, and the background on it, that v14 has not made for it. */
export function ensureLevel(scene: Scene, background: Background | undefined): void {
  const { levels } = scene._source as { levels?: readonly Level[] };
  if (!levels) return;
  const [first = { _id: DEFAULT_LEVEL, name: scene.name }, ...others] = levels;
  const lacksPicture = background && !levels.some((level) => level.background?.src);
  if (levels.length > 0 && !lacksPicture) return;
  const changes: object = { levels: [{ ...first, ...(background && { background }) }, ...others] };
  scene.updateSource(changes, {});
}
