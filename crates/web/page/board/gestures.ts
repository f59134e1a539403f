// What the pointer and the keys do on the board.

import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

import type { Scene } from "../../generated/engine";
import { indexAt, pointOf, spotOf } from "./points";

export type Tool = "block" | "knight" | "select";

export interface Hands {
  select: (index: number) => void;
  toggle: (field: "block" | "knight", index: number) => void;
  /** Makes some cells walls, or takes their walls away. */
  paint: (indices: number[], isWall: boolean, gesture: unknown) => void;
  moveKnight: (from: string, to: string, gesture?: unknown) => void;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const DOUBLE_CLICK_MS = 500;

/** A pointer that is down. Once it has left its first cell, it makes no click. */
interface Drag {
  index: number;
  hasLeft: boolean;
  /** The knight that it moves, and the other knights and the walls, which that must not cover. */
  knight?: { at: string; taken: Set<string> };
  /** Whether it paints walls or erases them, if it does either. */
  paints?: boolean;
}

/** The cells from one to another, since a quick pointer skips some. */
function stroke(scene: Scene, from: number, to: number): number[] {
  const [[top, left], [bottom, right]] = [spotOf(scene, from), spotOf(scene, to)];
  const steps = Math.max(Math.abs(bottom - top), Math.abs(right - left));
  const part = (start: number, end: number, step: number) =>
    Math.round(start + ((end - start) * step) / steps);
  const cell = (_: unknown, step: number) =>
    indexAt(scene, part(top, bottom, step), part(left, right, step)) ?? to;
  return Array.from({ length: steps + 1 }, cell);
}

function reveal(index: number): void {
  document.getElementById(`cell-${index}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function useGestures(scene: Scene, selected: number, tool: Tool, hands: Hands) {
  const drag = useRef<Drag | undefined>(undefined);
  const knightLeft = useRef<{ index: number; time: number } | undefined>(undefined);
  const isTaken = (index: number) => isKnight(index) || scene.cells[index]?.mark === "wall";
  const isKnight = (index: number) => scene.cells[index]?.mark === "knight";
  const cellUnder = (event: MouseEvent) => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const index = under?.closest<HTMLElement>(".grid .cell")?.dataset.index;
    return index === undefined ? undefined : Number(index);
  };
  const apply = (index: number) => {
    hands.select(index);
    if (tool !== "select") hands.toggle(isKnight(index) ? "knight" : tool, index);
  };
  const travel = ([down, right]: [number, number], dragsKnight: boolean) => {
    const [row, column] = spotOf(scene, selected);
    const next = indexAt(scene, row + down, column + right);
    if (next === undefined) return;
    if (!dragsKnight) hands.select(next);
    else if (!isTaken(next)) hands.moveKnight(pointOf(scene, selected), pointOf(scene, next));
    reveal(next);
  };
  const jump = (index: number) => {
    hands.select(index);
    reveal(index);
  };

  return {
    onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
      const index = cellUnder(event);
      drag.current = undefined;
      if (index === undefined || event.button !== 0) return;
      drag.current = { index, hasLeft: false };
      if (isKnight(index)) {
        const others = [...scene.cells.keys()].filter((each) => each !== index && isTaken(each));
        const taken = new Set(others.map((each) => pointOf(scene, each)));
        drag.current.knight = { at: pointOf(scene, index), taken };
      } else if (event.pointerType === "touch") {
        // A finger scrolls.
        return;
      } else if (tool === "block") {
        drag.current.paints = scene.cells[index]?.mark !== "wall";
      }
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: TargetedPointerEvent<HTMLElement>) {
      const [own, index] = [drag.current, cellUnder(event)];
      if (!own || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      if (index === undefined || index === own.index) return;
      const to = pointOf(scene, index);
      if (own.knight && to !== own.knight.at && !own.knight.taken.has(to)) {
        hands.moveKnight(own.knight.at, to, own);
        own.knight.at = to;
      }
      if (own.paints !== undefined) hands.paint(stroke(scene, own.index, index), own.paints, own);
      Object.assign(own, { index, hasLeft: true });
    },
    onClick(event: MouseEvent) {
      const index = cellUnder(event);
      if (index === undefined || drag.current?.hasLeft) return;
      // The first click of two has taken a knight away. Not every pointer numbers its clicks.
      const left = knightLeft.current;
      if (left?.index === index && tool === "block") {
        if (event.detail > 1 || event.timeStamp - left.time < DOUBLE_CLICK_MS) return;
      }
      knightLeft.current = isKnight(index) ? { index, time: event.timeStamp } : undefined;
      apply(index);
    },
    onKeyDown(event: TargetedKeyboardEvent<HTMLElement>) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const [arrow, key] = [ARROWS[event.key], event.key.toLowerCase()];
      if (arrow) travel(arrow, event.shiftKey);
      else if (key === "enter" || key === " ") apply(selected);
      else if (key === "w") hands.toggle("block", selected);
      else if (key === "k") hands.toggle("knight", selected);
      else if (key === "home") jump(scene.start);
      else if (key === "end") jump(scene.target);
      else return;
      event.preventDefault();
    },
  };
}
