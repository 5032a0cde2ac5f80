/** How the system recognises its own writes: by marks in a write's options, and by stamps left on the document. */
import type { Changes } from "../../platform/updates.ts";

/** What the system adds to a write's options. Foundry passes them on to every client's hooks. */
interface Marks {
  /** The browser tab that made the write, since one user may have two. */
  tab?: string;
  /** The system made it, and has already applied its consequences. */
  own?: true;
  /** It has consequences for actors that its maker does not own, which the referee must write. */
  unfinished?: true;
}

let tabId: string | undefined;

/** Made on first use, so that a card's life cycle can be loaded without Foundry. */
function thisTab(): string {
  return (tabId ??= foundry.utils.randomID());
}

export function marksOf(options: object): Marks {
  return (options as { strikeworks?: Marks }).strikeworks ?? {};
}

export function ownWrite(marks: Marks = {}): object {
  return { strikeworks: { own: true, ...marks } };
}

/** Whether the system made this write. A token that the rules have pushed, for one, must not count as walking. */
export function isOwnWrite(options: object): boolean {
  return marksOf(options).own === true;
}

/** Notes this tab in a write's options. Call it from a `pre` hook, which runs only on the client that writes. */
export function markTab(options: object): void {
  Object.assign(options, { strikeworks: { ...marksOf(options), tab: thisTab() } });
}

export function isFromThisTab(options: object): boolean {
  return marksOf(options).tab === thisTab();
}

/** A stamp is the id of a write, stored on the document that it changed. Only recent writes can be retried. */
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

/** The change that adds a stamp. Send it in the same update as the changes that it records. */
export function stamping(document: Stamped, stamp: string): Changes {
  return { [stampPath(document)]: [...stampsOf(document), stamp].slice(-STAMPS_KEPT) };
}
