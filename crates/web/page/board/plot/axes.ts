// Where a count lies on a scale. Counts come as their logarithms, since they soon pass what a float holds.

import type { Column } from "../../../generated/engine";

export type Scale = "linear" | "log";

const Y_STEPS = 4;
const MOST_LABELS = 7;

/** The labels along the narrowest plot have room for this many characters. */
const CHARACTERS = 30;

export interface Axis {
  /** From 0 at the bottom to 1 at the top. A logarithmic axis has no place for 0. */
  height: (magnitude: number | undefined) => number | undefined;
  ticks: [number, string][];
}

/** The first of 1, 2, 5, 10, 20 and so on, or their tenths, that is no less than `least`. */
function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function spell(factor: number, exponent: number): string {
  const short = (value: number) => String(Number(value.toPrecision(3)));
  if (factor === 0) return "0";
  if (factor >= 10) return spell(factor / 10, exponent + 1);
  return Math.abs(exponent) < 5 ? short(factor * 10 ** exponent) : `${short(factor)}e${exponent}`;
}

function linearAxis(highest: number): Axis {
  const exponent = Math.floor(highest);
  const most = 10 ** (highest - exponent);
  const step = roundUp(Math.max(most / Y_STEPS, exponent === 0 && most > Y_STEPS / 2 ? 1 : 0));
  const steps = Math.ceil(most / step - 1e-9);
  return {
    height: (magnitude = -Infinity) => 10 ** (magnitude - exponent) / (steps * step),
    ticks: Array.from({ length: steps + 1 }, (_, at) => [at / steps, spell(at * step, exponent)]),
  };
}

function logAxis(lowest: number, highest: number): Axis {
  const step = roundUp(Math.max((highest - lowest) / Y_STEPS, 1));
  const bottom = Math.floor(lowest / step) * step;
  const steps = Math.max(Math.ceil((highest - bottom) / step), 1);
  return {
    height: (magnitude) =>
      magnitude === undefined ? undefined : (magnitude - bottom) / (steps * step),
    ticks: Array.from({ length: steps + 1 }, (_, at) => [at / steps, spell(1, bottom + at * step)]),
  };
}

export function axisOf(scale: Scale, lowest: number, highest: number): Axis {
  return scale === "log" ? logAxis(lowest, highest) : linearAxis(highest);
}

export function percent(value: number): string {
  return `${value.toFixed(3)}%`;
}

/** Whole numbers side by side, each in a slot. Places are in per cent. */
export function slotsOf(places: Column[]) {
  const slots = (places.at(-1)?.offset ?? 0) + 1;
  const room = Math.min(CHARACTERS / (places.at(-1)?.label.length ?? 1), MOST_LABELS);
  const every = roundUp(Math.max(places.length / room, 1));
  return {
    width: 100 / slots,
    centre: (offset = 0) => (100 * (offset + 0.5)) / slots,
    labelled: places.filter((_, at) => at % every === 0),
  };
}
