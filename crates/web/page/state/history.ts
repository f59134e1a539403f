// Keeps the state in the browser's history, so that Back undoes and a reload loses nothing.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { readLink, TOO_LONG, writeLink, type Damage } from "./link";
import { START, type State, type Update } from "./state";

/** Browsers refuse an address of about ten times this. */
const LONGEST_LINK = 100_000;

/** Safari throws if the history changes more than about ten times a second. */
const RETRY_MS = 1000;

/** What an entry of the history holds besides its address. */
interface Entry {
  link?: string;
  file?: File;
}

interface Place {
  state: State;
  damage?: Damage;
}

function currentPlace(): Place {
  const entry = (history.state ?? {}) as Entry;
  const state = readLink(entry.link ?? location.hash.slice(1));
  if (typeof state === "string") return { state: START, damage: state };
  return { state: { ...state, file: entry.file } };
}

/** The address that holds a state, if one can. */
export function addressOf(state: State): string | undefined {
  const link = writeLink(state);
  return link.length > LONGEST_LINK ? undefined : new URL(`#${link}`, location.href).href;
}

let retry: number | undefined;
let owesStep = false;

function record(state: State, isNewStep: boolean): void {
  const address = addressOf(state);
  const entry: Entry = { file: state.file, link: address ? undefined : writeLink(state) };
  const isStillNew = isNewStep || owesStep;
  clearTimeout(retry);
  try {
    history[isStillNew ? "pushState" : "replaceState"](entry, "", address ?? `#${TOO_LONG}`);
    owesStep = false;
  } catch {
    owesStep = isStillNew;
    retry = window.setTimeout(() => record(state, false), RETRY_MS);
  }
}

export function useHistory(): Place & { update: Update; dismiss: () => void } {
  const [place, setPlace] = useState(currentPlace);
  const latest = useRef<{ state: State; gesture?: unknown }>({ state: place.state });

  useLayoutEffect(() => {
    const arrive = () => {
      const next = currentPlace();
      clearTimeout(retry);
      latest.current = { state: next.state };
      setPlace(next);
    };
    addEventListener("popstate", arrive);
    return () => removeEventListener("popstate", arrive);
  }, []);

  const update: Update = (change, gesture) => {
    const before = latest.current;
    const changes = typeof change === "function" ? change(before.state) : change;
    const state = { ...before.state, ...changes };
    if (writeLink(state) === writeLink(before.state) && state.file === before.state.file) return;
    record(state, gesture === undefined || gesture !== before.gesture);
    latest.current = { state, gesture };
    setPlace({ state });
  };
  return { ...place, update, dismiss: () => setPlace({ state: place.state }) };
}
