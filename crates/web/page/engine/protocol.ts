// What the page and a worker say to each other.

import type * as engine from "../../generated/engine";

export type Jobs = Pick<
  typeof engine,
  "count" | "write" | "formula" | "scene" | "trail" | "figure" | "judge" | "interview"
>;

export type Order = { module: WebAssembly.Module } | { job: keyof Jobs; input: unknown };

export type Reply =
  | { kind: "progress"; fraction: number }
  | { kind: "done"; value: unknown; memoryBytes: number }
  | { kind: "fault"; fault: engine.Fault; memoryBytes: number }
  | { kind: "crash"; cause: string };
