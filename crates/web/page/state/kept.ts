// What outlasts a change of view, though no link holds it.

import { useState } from "preact/hooks";

const kept = new Map<string, unknown>();

/** A state that is still there when its component is shown again. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (kept.has(name) ? (kept.get(name) as T) : initial));
  const keep = (next: T) => {
    kept.set(name, next);
    setValue(next);
  };
  return [value, keep];
}
