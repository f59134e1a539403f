// Gives each job a worker of its own, so that a long count holds up nothing else.

import type { Fault } from "../../generated/engine";
import type { Jobs, Order, Reply } from "./protocol";

declare const WORKER_SOURCE: string;

/** An edit starts a count and a picture, and perhaps a path. */
const WARM_WORKERS = 2;
const MOST_IDLE_WORKERS = 4;

/** WebAssembly never gives memory back, so a worker that has grown past this is ended. */
const MOST_IDLE_BYTES = 64 << 20;

/** An unwanted job may run this long, since most end sooner than a new worker starts. */
const GRACE_MS = 50;

export interface Watch {
  signal: AbortSignal;
  onProgress: (fraction: number) => void;
}

export type Outcome<T> =
  | { status: "done"; value: T }
  | { status: "failed"; fault: Fault }
  | { status: "crashed"; cause: string };

const idle = new Set<Worker>();
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
let module: WebAssembly.Module;

export function startWorkers(compiled: WebAssembly.Module): void {
  module = compiled;
  while (idle.size < WARM_WORKERS) rest(spawn());
}

function spawn(): Worker {
  const worker = new Worker(source);
  worker.postMessage({ module } satisfies Order);
  return worker;
}

function end(worker: Worker): void {
  idle.delete(worker);
  worker.terminate();
}

function rest(worker: Worker): void {
  worker.onmessage = null;
  worker.onerror = () => end(worker);
  idle.add(worker);
}

/** If the job is aborted, its promise may never settle. */
export function run<Name extends keyof Jobs>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: Watch,
): Promise<Outcome<ReturnType<Jobs[Name]>>> {
  return new Promise((resolve) => {
    if (signal.aborted) return;
    const [worker = spawn()] = idle;
    idle.delete(worker);
    let grace: number | undefined;
    const abort = () => (grace = window.setTimeout(() => end(worker), GRACE_MS));
    const finish = (outcome: Outcome<ReturnType<Jobs[Name]>>, memoryBytes = Infinity) => {
      signal.removeEventListener("abort", abort);
      clearTimeout(grace);
      if (memoryBytes > MOST_IDLE_BYTES || idle.size >= MOST_IDLE_WORKERS) end(worker);
      else rest(worker);
      resolve(outcome);
    };
    signal.addEventListener("abort", abort);
    worker.onerror = (event) => finish({ status: "crashed", cause: event.message });
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      switch (reply.kind) {
        case "progress":
          onProgress(reply.fraction);
          break;
        case "done": {
          const value = reply.value as ReturnType<Jobs[Name]>;
          finish({ status: "done", value }, reply.memoryBytes);
          break;
        }
        case "fault":
          finish({ status: "failed", fault: reply.fault }, reply.memoryBytes);
          break;
        case "crash":
          finish({ status: "crashed", cause: reply.cause });
          break;
      }
    };
    worker.postMessage({ job, input } satisfies Order);
  });
}
