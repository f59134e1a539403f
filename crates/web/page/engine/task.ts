// A job whose result belongs to one question, and is never seen beside another.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Outcome, Watch } from "./pool";

type Phase<T> =
  | Outcome<T>
  | { status: "idle" }
  | { status: "running"; fraction?: number }
  | { status: "cancelled" };

export type Task<T> = Phase<T> & { cancel: () => void; retry: () => void };

/** The last job of each name that was finished. */
const finished = new Map<string, { inputs: unknown[]; phase: Phase<unknown> }>();

/**
 * Starts a job whenever `inputs` change, and stops the one before. No `start` means no job. One with a
 * `name` is not done again when its view comes back.
 */
export function useTask<T>(
  start: ((watch: Watch) => Promise<Outcome<T>>) | undefined,
  inputs: unknown[],
  name?: string,
): Task<T> {
  const [attempt, setAttempt] = useState(0);
  const control = useMemo(() => new AbortController(), [...inputs, attempt, !start]);
  const [latest, setLatest] = useState<{ control: AbortController; phase: Phase<T> }>();
  const last = start && name !== undefined ? finished.get(name) : undefined;
  const known = last?.inputs.every((input, at) => input === inputs[at]) ? last.phase : undefined;

  useLayoutEffect(() => {
    if (known) return;
    const { signal } = control;
    const show = (phase: Phase<T>) => {
      if (signal.aborted) return;
      if (name !== undefined && phase.status === "done") finished.set(name, { inputs, phase });
      setLatest({ control, phase });
    };
    start?.({ signal, onProgress: (fraction) => show({ status: "running", fraction }) }).then(
      show,
      (cause: unknown) => show({ status: "crashed", cause: String(cause) }),
    );
    return () => control.abort();
  }, [control]);

  const waiting = (known ?? { status: start ? "running" : "idle" }) as Phase<T>;
  return {
    ...(latest?.control === control ? latest.phase : waiting),
    cancel() {
      control.abort();
      setLatest({ control, phase: { status: "cancelled" } });
    },
    retry: () => setAttempt(attempt + 1),
  };
}

export function valueOf<T>(task: Task<T>): T | undefined {
  return task.status === "done" ? task.value : undefined;
}
