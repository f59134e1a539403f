// Turns changes into steps of the history, so that Back undoes one edit and a reload loses nothing.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { forgetOwed, openEntry, record, settle, type Place } from "./entries";
import { writeLink } from "./link";
import type { State, Update } from "./state";

/** Typing after a longer pause is another edit. */
const PAUSE_MS = 2000;

export function useHistory(): Place & { update: Update; dismiss: () => void } {
  const [place, setPlace] = useState(openEntry);
  const latest = useRef<{ state: State; gesture?: unknown }>({ state: place.state });
  const isKeyHeld = useRef(false);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(name: K, act: (event: WindowEventMap[K]) => void) =>
      addEventListener(name, act, { capture: true, signal: listening.signal });
    const endGesture = () => (latest.current.gesture = undefined);
    const release = () => {
      isKeyHeld.current = false;
      settle();
    };
    let lastInput: InputEvent | undefined;

    on("popstate", () => {
      forgetOwed();
      const next = openEntry();
      latest.current = { state: next.state };
      setPlace(next);
    });
    on("keydown", (event) => (isKeyHeld.current = event.repeat));
    on("keyup", release);
    on("blur", release);
    on("focusout", endGesture);
    on("beforeinput", (event) => {
      if (!goesOn(lastInput, event)) endGesture();
      lastInput = event;
    });
    return () => listening.abort();
  }, []);

  const update: Update = (change, gesture) => {
    const before = latest.current;
    const changes = typeof change === "function" ? change(before.state) : change;
    const state = { ...before.state, ...changes };
    if (writeLink(state) === writeLink(before.state) && state.file === before.state.file) return;
    record(state, gesture === undefined || gesture !== before.gesture, isKeyHeld.current);
    latest.current = { state, gesture };
    setPlace({ state });
  };
  return { ...place, update, dismiss: () => setPlace({ state: place.state }) };
}

/** Whether an input is more of the same typing or deleting, and replaces no selection. */
function goesOn(last: InputEvent | undefined, next: InputEvent): boolean {
  const { selectionStart, selectionEnd } = next.target as HTMLInputElement;
  return (
    last?.inputType === next.inputType &&
    next.timeStamp - last.timeStamp < PAUSE_MS &&
    (selectionStart === selectionEnd || next.isComposing)
  );
}
