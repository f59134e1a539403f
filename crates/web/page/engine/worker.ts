// Runs one job at a time. The page stops a job by ending its worker.

import * as engine from "../../generated/engine";
import type { Order, Reply } from "./protocol";

const REPORT_EVERY_MS = 100;

let memory: WebAssembly.Memory;
let reportedAt = 0;

function reply(message: Reply): void {
  postMessage(message);
}

Object.assign(self, {
  reportProgress(fraction: number) {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    reply({ kind: "progress", fraction });
  },
});

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ("module" in order) {
    ({ memory } = engine.initSync({ module: order.module }));
    return;
  }
  reportedAt = performance.now();
  try {
    const value = engine[order.job](order.input as never);
    reply({ kind: "done", value, memoryBytes: memory.buffer.byteLength });
  } catch (thrown) {
    // A fault is plain data. An `Error` is a trap, as when memory runs out.
    if (thrown instanceof Error) reply({ kind: "crash", cause: String(thrown) });
    else {
      const fault = thrown as engine.Fault;
      reply({ kind: "fault", fault, memoryBytes: memory.buffer.byteLength });
    }
  }
};
