// Between a cell's index and its point `X,Y`, which outlasts a change of the board's size.

import type { Mark, Scene } from "../../generated/engine";
import type { Say } from "../state/preferences";

function placeOf(scene: Scene, index: number): [row: number, column: number] {
  const width = scene.columns.length;
  return [Math.floor(index / width), index % width];
}

/** The labels down the screen and across it. A mountain range has x across and y upwards. */
export function axesOf({ rows, columns, slopes }: Scene): [down: string[], across: string[]] {
  return slopes ? [[...columns].reverse(), rows] : [rows, columns];
}

/** Where a cell is on the screen. */
export function spotOf(scene: Scene, index: number): [down: number, across: number] {
  const [row, column] = placeOf(scene, index);
  return scene.slopes ? [scene.columns.length - 1 - column, row] : [row, column];
}

export function indexAt(scene: Scene, down: number, across: number): number | undefined {
  const width = scene.columns.length;
  const [row, column] = scene.slopes ? [across, width - 1 - down] : [down, across];
  return scene.rows[row] && scene.columns[column] ? row * width + column : undefined;
}

export function pointOf(scene: Scene, index: number): string {
  const [row, column] = placeOf(scene, index);
  return `${scene.rows[row] ?? ""},${scene.columns[column] ?? ""}`;
}

export function indexOf(scene: Scene, point: string | undefined): number | undefined {
  const index = scene.cells.findIndex((_, each) => pointOf(scene, each) === point);
  return index < 0 ? undefined : index;
}

export function markNames(say: Say): Record<Mark, string> {
  return {
    knight: say("knight", "马"),
    attacked: say("attacked", "马的控制点"),
    wall: say("wall", "墙"),
    outside: say("out of bounds", "界外"),
  };
}

/** Each role's letter, its name and its cells. */
export function roles(scene: Scene, say: Say): [string, string, number[]][] {
  return [
    ["S", say("start", "起点"), [scene.start]],
    ["T", say("target", "终点"), [scene.target]],
    ["V", say("waypoint", "必经点"), scene.waypoints],
  ];
}
