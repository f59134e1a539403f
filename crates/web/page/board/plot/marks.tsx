// Bars, lines and a heat map. They are drawn in a square of 100, which is stretched over the plot.

import type { Entry, Series, Table } from "../../../generated/engine";
import { percent, slotsOf, type Axis } from "./axes";

const MOST_DOTS = 120;
const SHADES = 24;

/** These tell the series apart, and so bound their number. */
export const DASHES = ["none", "9 3", "2 3", "9 3 2 3", "4 6"];

const STRETCHED = { viewBox: "0 0 100 100", preserveAspectRatio: "none" };

function box(x: number, y: number, width: number, height: number): string {
  return `M${x.toFixed(3)} ${y.toFixed(3)}h${width.toFixed(3)}v${height.toFixed(3)}h${(-width).toFixed(3)}z`;
}

export function Bars({ table, axis }: { table: Table; axis: Axis }) {
  const slots = slotsOf(table.columns);
  const width = slots.width < 1 ? Math.max(slots.width, 0.2) : Math.min(0.8 * slots.width, 12);
  const bar = ({ column, magnitude }: Entry) => {
    const height = 100 * (axis.height(magnitude) ?? 0);
    return box(
      slots.centre(table.columns[column]?.offset) - width / 2,
      100 - height,
      width,
      height,
    );
  };
  return (
    <svg {...STRETCHED}>
      <path class="bars" d={table.series[0]?.entries.map(bar).join("")} />
    </svg>
  );
}

export function Lines({ table, series, axis }: { table: Table; series: Series[]; axis: Axis }) {
  const slots = slotsOf(table.columns);
  const line = ({ label, entries }: Series, index: number) => {
    // A line stops at a 0 that has no place on the scale, or that a distribution leaves out.
    const runs: { x: number; y: number }[][] = [];
    let last: number | undefined;
    for (const { column, magnitude } of entries) {
      const [up, offset = 0] = [axis.height(magnitude), table.columns[column]?.offset];
      if (up !== undefined) {
        if (last === undefined || (table.isByValue && offset > last + 1)) runs.push([]);
        runs.at(-1)?.push({ x: slots.centre(offset), y: 100 - 100 * up });
      }
      last = up === undefined ? undefined : offset;
    }
    const isSparse = entries.length <= MOST_DOTS;
    const dots = runs.filter((run) => run.length === 1 || (isSparse && series.length === 1)).flat();
    const lines = runs.map((run) => `M${run.map(({ x, y }) => `${x} ${y}`).join("L")}`);
    return (
      <g key={label}>
        <svg {...STRETCHED}>
          <path
            class="curve"
            stroke-dasharray={DASHES[series.length - 1 - index]}
            d={lines.join("")}
          />
        </svg>
        {dots.map(({ x, y }, at) => (
          <circle key={at} cx={percent(x)} cy={percent(y)} r={isSparse ? 3 : 1} />
        ))}
      </g>
    );
  };
  return <>{series.map(line)}</>;
}

/** How deep the colour of a height from 0 to 1 is. The least still shows. */
export function depth(height: number): number {
  return 0.1 + 0.9 * height;
}

export function HeatMap({ table, axis }: { table: Table; axis: Axis }) {
  const [across, up] = [slotsOf(table.columns), slotsOf(table.series.map(({ place }) => place))];
  const shades = Array.from({ length: SHADES + 1 }, () => [] as string[]);
  for (const { place, entries } of table.series) {
    for (const { column, magnitude } of entries) {
      const x = across.centre(table.columns[column]?.offset) - across.width / 2;
      const y = 100 - up.centre(place.offset) - up.width / 2;
      shades[Math.round(SHADES * (axis.height(magnitude) ?? 0))]?.push(
        box(x, y, across.width, up.width),
      );
    }
  }
  return (
    <svg {...STRETCHED} class="heat" shape-rendering="crispEdges">
      {shades.map(
        (boxes, shade) =>
          boxes.length > 0 && (
            <path key={shade} fill-opacity={depth(shade / SHADES)} d={boxes.join("")} />
          ),
      )}
    </svg>
  );
}
