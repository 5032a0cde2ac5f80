import type { Changes } from "../../platform/updates.ts";

/** What the system adds to a write's options. Foundry passes them on to every client's hooks. */
interface Marks {
  /** The browser tab that made the write, since one user may have two. */
  tab?: string;
  /** The system made it, and has itself seen to whatever follows from it. */
  own?: true;
  /** Something follows from it that its maker may not write. */
  unfinished?: true;
}

const THIS_TAB = foundry.utils.randomID();

export function marksOf(options: object): Marks {
  return (options as { strikeworks?: Marks }).strikeworks ?? {};
}

export function ownWrite(marks: Marks = {}): object {
  return { strikeworks: { own: true, ...marks } };
}

/** True of a token that the rules moved, which provokes nothing. */
export function isOwnWrite(options: object): boolean {
  return marksOf(options).own === true;
}

/** For the hooks that run before a write, on the initiating client alone. */
export function markTab(options: object): void {
  Object.assign(options, { strikeworks: { ...marksOf(options), tab: THIS_TAB } });
}

export function isFromThisTab(options: object): boolean {
  return marksOf(options).tab === THIS_TAB;
}

/** Only a write that is still being retried needs its stamp, so the older ones are let go. */
const STAMPS_KEPT = 24;

export type Stamped = Actor | Item | TokenDocument;

function stampPath(document: Stamped): string {
  return document.documentName === "Token" ? "flags.strikeworks.stamps" : "system.stamps";
}

export function storedAt(document: Stamped, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

function stampsOf(document: Stamped): string[] {
  return (storedAt(document, stampPath(document)) as string[] | undefined) ?? [];
}

export function hasStamp(document: Stamped, stamp: string): boolean {
  return stampsOf(document).includes(stamp);
}

/** Sent in the same update as the changes that it vouches for. */
export function stamping(document: Stamped, stamp: string): Changes {
  return { [stampPath(document)]: [...stampsOf(document), stamp].slice(-STAMPS_KEPT) };
}
