// What the pointer and the keys do on the board.

import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";

import type { Scene } from "../../generated/engine";
import { placeOf, pointOf } from "./points";

export type Tool = "block" | "knight" | "select";

export interface Hands {
  select: (index: number) => void;
  toggle: (field: "block" | "knight", index: number) => void;
  moveKnight: (from: string, to: string, gesture?: unknown) => void;
}

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Drag {
  at: string;
  /** The other knights, which it must not swallow. */
  taken: Set<string>;
  hasMoved: boolean;
}

function reveal(index: number): void {
  document.getElementById(`cell-${index}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function useGestures(scene: Scene, selected: number, tool: Tool, hands: Hands) {
  const drag = useRef<Drag | undefined>(undefined);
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
    const [row, column] = placeOf(scene, selected);
    if (!scene.rows[row + down] || !scene.columns[column + right]) return;
    const next = selected + down * scene.columns.length + right;
    if (!dragsKnight) hands.select(next);
    else if (!isKnight(next)) hands.moveKnight(pointOf(scene, selected), pointOf(scene, next));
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
      if (index === undefined || !isKnight(index) || event.button !== 0) return;
      const others = [...scene.cells.keys()].filter((each) => each !== index && isKnight(each));
      const taken = new Set(others.map((each) => pointOf(scene, each)));
      drag.current = { at: pointOf(scene, index), taken, hasMoved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: TargetedPointerEvent<HTMLElement>) {
      if (!drag.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
      const index = cellUnder(event);
      const to = index === undefined ? drag.current.at : pointOf(scene, index);
      if (to === drag.current.at || drag.current.taken.has(to)) return;
      hands.moveKnight(drag.current.at, to, drag.current);
      Object.assign(drag.current, { at: to, hasMoved: true });
    },
    onClick(event: MouseEvent) {
      const index = cellUnder(event);
      if (index !== undefined && !drag.current?.hasMoved) apply(index);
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
