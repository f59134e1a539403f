// Plots counts by their logarithms, since they soon pass what a float holds.

import { useState } from "preact/hooks";

import type { Entry, Series, Table } from "../../generated/engine";
import { useSay } from "../state/preferences";
import { Segments } from "../widgets/Segments";

type Scale = "linear" | "log";

/** A sequence that spans more powers of ten starts on the logarithmic scale. */
const WIDE_SPAN = 3;
const MOST_DOTS = 120;
const X_LABELS = 7;

/** The labels along the narrowest plot have room for this many characters. */
const X_CHARACTERS = 30;
const Y_STEPS = 4;

/** These tell the series apart, and so bound their number. */
const DASHES = ["none", "9 3", "2 3", "9 3 2 3", "4 6"];

interface Axis {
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
  return Math.abs(exponent) < 5 ? short(factor * 10 ** exponent) : `${short(factor)}e${exponent}`;
}

function linearAxis(highest: number): Axis {
  const exponent = Math.floor(highest);
  const most = 10 ** (highest - exponent);
  const step = roundUp(Math.max(most / Y_STEPS, exponent === 0 ? 1 : 0));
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

/** At most `most` items, evenly apart and with the last. */
function thinned<T>(items: T[], most: number): T[] {
  const every = Math.ceil(items.length / most);
  return items.filter((_, at) => (items.length - 1 - at) % every === 0);
}

export function Plot({ table, axis }: { table: Table; axis: string }) {
  const say = useSay();
  const [chosen, choose] = useState<Scale>();
  const series = thinned(table.series, DASHES.length);
  const magnitudes = series.flatMap(({ entries }) => entries.flatMap((e) => e.magnitude ?? []));
  if (magnitudes.length === 0) return null;

  const [lowest, highest] = [Math.min(...magnitudes), Math.max(...magnitudes)];
  const hasBars = table.axis === "value" && series.length === 1;
  const scale = chosen ?? (!hasBars && highest - lowest > WIDE_SPAN ? "log" : "linear");
  const { height, ticks } = scale === "log" ? logAxis(lowest, highest) : linearAxis(highest);
  const slots = (table.columns.at(-1)?.offset ?? 0) + 1;
  const across = (offset = 0) => (100 * (offset + 0.5)) / slots;
  const percent = (value: number) => `${value.toFixed(3)}%`;
  const placed = (entries: Entry[]) =>
    entries.flatMap(({ column, magnitude }) => {
      const up = height(magnitude);
      return up === undefined
        ? []
        : { x: across(table.columns[column]?.offset), y: 100 - 100 * up };
    });

  const bars = ({ entries }: Series) => {
    const width = Math.max(Math.min(80 / slots, 12), 0.2);
    return placed(entries).map(({ x, y }, at) => (
      <rect
        key={at}
        x={percent(x - width / 2)}
        y={percent(y)}
        width={percent(width)}
        height={percent(100 - y)}
      />
    ));
  };
  const line = ({ label, entries }: Series, index: number) => {
    const points = placed(entries);
    return (
      <g key={label}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline
            stroke-dasharray={DASHES[series.length - 1 - index]}
            points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
          />
        </svg>
        {points.length <= (series.length > 1 ? 1 : MOST_DOTS) &&
          points.map(({ x, y }, at) => <circle key={at} cx={percent(x)} cy={percent(y)} r={3} />)}
      </g>
    );
  };
  const labelRoom = Math.min(X_CHARACTERS / (table.columns.at(-1)?.label.length ?? 1), X_LABELS);
  const labelEvery = roundUp(Math.max(table.columns.length / labelRoom, 1));
  return (
    <figure class="plot">
      <Segments
        label={say("Scale", "刻度")}
        value={scale}
        choose={choose}
        options={[
          ["linear", say("Linear", "线性")],
          ["log", say("Logarithmic", "对数")],
        ]}
      />
      <svg role="img" aria-label={say("A plot of the table below", "下表的图像")}>
        {ticks.map(([up, label]) => {
          const y = percent(100 - 100 * up);
          return (
            <g key={up}>
              <line x1="0" x2="100%" y1={y} y2={y} />
              <text x={-8} y={y} dy={4} text-anchor="end">
                {label}
              </text>
            </g>
          );
        })}
        {table.columns.map(
          ({ label, offset }, at) =>
            at % labelEvery === 0 && (
              <text key={label} x={percent(across(offset))} y="100%" dy={18} text-anchor="middle">
                {label}
              </text>
            ),
        )}
        {hasBars ? series.map(bars) : series.map(line)}
      </svg>
      <figcaption>{axis}</figcaption>
      {series.length > 1 && (
        <ul class="key">
          {series.map(({ label }, index) => (
            <li key={label}>
              <svg aria-hidden="true">
                <polyline stroke-dasharray={DASHES[series.length - 1 - index]} points="0,4 34,4" />
              </svg>
              {label}
            </li>
          ))}
        </ul>
      )}
    </figure>
  );
}
