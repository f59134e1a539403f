// A job whose result belongs to one question, and is never seen beside another.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Outcome, Watch } from "./pool";

type Phase<T> =
  | Outcome<T>
  | { status: "idle" }
  | { status: "running"; fraction?: number }
  | { status: "cancelled" };

export type Task<T> = Phase<T> & { cancel: () => void; retry: () => void };

/** Starts a job whenever `inputs` change, and stops the one before. No `start` means no job. */
export function useTask<T>(
  start: ((watch: Watch) => Promise<Outcome<T>>) | undefined,
  inputs: unknown[],
): Task<T> {
  const [attempt, setAttempt] = useState(0);
  const control = useMemo(() => new AbortController(), [...inputs, attempt, !start]);
  const [latest, setLatest] = useState<{ control: AbortController; phase: Phase<T> }>();

  useLayoutEffect(() => {
    const { signal } = control;
    const show = (phase: Phase<T>) => {
      if (!signal.aborted) setLatest({ control, phase });
    };
    start?.({ signal, onProgress: (fraction) => show({ status: "running", fraction }) }).then(
      show,
      (cause: unknown) => show({ status: "crashed", cause: String(cause) }),
    );
    return () => control.abort();
  }, [control]);

  const waiting: Phase<T> = start ? { status: "running" } : { status: "idle" };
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
