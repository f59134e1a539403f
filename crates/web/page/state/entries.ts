// The entries of the browser's history. An address holds the view on show, and its entry all the rest.

import { readLink, TOO_LONG, writeLink, type Damage } from "./link";
import { onShow, START, type State } from "./state";

/** Browsers refuse an address of about ten times this. */
const LONGEST_LINK = 100_000;

/** Past about ten changes a second, Safari throws and Chromium ignores them. */
const RETRY_MS = 1000;

/** Where an entry waits for the history to take it, in case of a reload. */
const WAITING = "latpath.1.waiting";

interface Entry {
  link?: string;
  file?: File;
  setAside?: State["setAside"];
  checkedAside?: number;
  stamp?: number;
}

export interface Place {
  state: State;
  damage?: Damage;
}

/** The part of an address from `#`, if the view on show fits in one. */
export function hashOf(state: State): string | undefined {
  const link = writeLink(onShow(state));
  return link.length > LONGEST_LINK ? undefined : `#${link}`;
}

let owed: { state: State; isNewStep: boolean } | undefined;
let retry: number | undefined;

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // A browser may forbid storage.
    return undefined;
  }
}

function entryOf(state: State): Entry {
  const { setAside, checkedAside } = state;
  return { link: writeLink(state), setAside, checkedAside, stamp: Math.random() };
}

/** The state of the current entry, or of the one that was waiting to follow it before a reload. */
export function openEntry(): Place {
  const stored = (history.state ?? {}) as Entry;
  const waiting = withStorage(
    (storage) => JSON.parse(storage.getItem(WAITING) ?? "{}") as Entry & { after?: string },
  );
  const isResumed = waiting?.after === location.href;
  const { link, setAside = [], checkedAside = 0 } = isResumed ? waiting : stored;
  const read = readLink(link ?? location.hash.slice(1));
  forgetOwed();
  if (typeof read === "string") return { state: START, damage: read };
  const state = { ...read, file: stored.file, setAside, checkedAside };
  if (isResumed) record(state, true, false);
  return { state };
}

/** A change that `mayWait` is written by the next `settle`, together with those that follow it. */
export function record(state: State, isNewStep: boolean, mayWait: boolean): void {
  owed = { state, isNewStep: isNewStep || owed?.isNewStep === true };
  if (!mayWait && settle()) return;
  const waiting = JSON.stringify({ ...entryOf(state), after: location.href });
  withStorage((storage) => storage.setItem(WAITING, waiting));
}

/** Returns whether the history is up to date. */
export function settle(): boolean {
  if (!owed) return true;
  const { state, isNewStep } = owed;
  const entry = { ...entryOf(state), file: state.file };
  const address = new URL(hashOf(state) ?? `#${TOO_LONG}`, location.href);
  try {
    history[isNewStep ? "pushState" : "replaceState"](entry, "", address);
  } catch {
    // See `RETRY_MS`.
  }
  const isTaken = (history.state as Entry | null)?.stamp === entry.stamp;
  clearTimeout(retry);
  if (isTaken) forgetOwed();
  else retry = window.setTimeout(settle, RETRY_MS);
  return isTaken;
}

export function forgetOwed(): void {
  owed = undefined;
  withStorage((storage) => storage.removeItem(WAITING));
}
