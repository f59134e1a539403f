// How large the cells are, and how a number is set in one. Lengths are in pixels.

import type { Scene } from "../../generated/engine";
import { axesOf } from "./points";

const SMALLEST_CELL = 11;
const LARGEST_CELL = 64;

/** A finger needs this much. */
const ENLARGED_CELL = 44;

/** The width of a digit as a share of the font size, in a wide font. */
export const DIGIT_WIDTH = 0.64;
const PADDING = 4;
const FONT = { smallest: 7, good: 11, largest: 16 };
const MOST_LINES = 3;

export interface Setting {
  font: number;
  digitsPerLine: number;
}

export function cellSize(scene: Scene, room: { width: number; height: number }): number {
  const [down, across] = axesOf(scene);
  const size = Math.min(room.width / across.length, room.height / down.length);
  return Math.floor(Math.min(Math.max(size, SMALLEST_CELL), LARGEST_CELL));
}

/** A size at which every number can be read. */
export function enlargedCellSize(scene: Scene): number {
  const digits = Math.max(...scene.cells.map(({ count }) => count.text.length));
  const perLine = Math.max(Math.min(digits, 8), Math.ceil(digits / MOST_LINES));
  return Math.max(ENLARGED_CELL, Math.ceil(perLine * FONT.good * DIGIT_WIDTH) + PADDING);
}

/** On as few lines as can be read well, or `undefined` if it cannot be read at all. */
export function setNumber(digits: number, cell: number): Setting | undefined {
  const room = cell - PADDING;
  let best: Setting = { font: 0, digitsPerLine: digits };
  for (let lines = 1; lines <= MOST_LINES && best.font < FONT.smallest + 1; lines++) {
    const digitsPerLine = Math.ceil(digits / lines);
    const usual = Math.min(FONT.largest, Math.max(cell * 0.3, Math.min(FONT.good, cell * 0.5)));
    const font = Math.min(usual, room / (digitsPerLine * DIGIT_WIDTH), room / lines);
    if (font > best.font) best = { font, digitsPerLine };
  }
  return best.font < FONT.smallest ? undefined : best;
}
