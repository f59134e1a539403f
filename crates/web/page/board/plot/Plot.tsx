// The plot of a table, with its scale and its key.

import { useRef } from "preact/hooks";

import type { Table } from "../../../generated/engine";
import { useKept } from "../../state/kept";
import { useSay } from "../../state/preferences";
import { IconButton } from "../../widgets/IconButton";
import { Segments } from "../../widgets/Segments";
import { download } from "../../widgets/Toasts";
import { axisOf, percent, slotsOf, type Scale } from "./axes";
import { Bars, DASHES, depth, HeatMap, Lines } from "./marks";
import { standalone } from "./standalone";

/** A sequence that spans more powers of ten starts on the logarithmic scale. */
const WIDE_SPAN = 3;

/** At most `most` items, evenly apart and with the last. */
function thinned<T>(items: T[], most: number): T[] {
  const every = Math.ceil(items.length / most);
  return items.filter((_, at) => (items.length - 1 - at) % every === 0);
}

export function Plot({ table }: { table: Table }) {
  const say = useSay();
  const figure = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useKept<Scale | undefined>("scale", undefined);
  const isMap = table.otherAxis !== undefined;
  const series = isMap ? table.series : thinned(table.series, DASHES.length);
  const magnitudes = series.flatMap(({ entries }) => entries.flatMap((e) => e.magnitude ?? []));
  if (magnitudes.length === 0) return null;

  const [lowest, highest] = [Math.min(...magnitudes), Math.max(...magnitudes)];
  const hasBars = table.isByValue && series.length === 1 && !isMap;
  const scale = chosen ?? (!hasBars && highest - lowest > WIDE_SPAN ? "log" : "linear");
  const axis = axisOf(scale, lowest, highest);
  const [across, up] = [slotsOf(table.columns), slotsOf(series.map(({ place }) => place))];
  const ticks = isMap
    ? up.labelled.map(({ offset, label }) => [up.centre(offset) / 100, label] as const)
    : axis.ticks;
  const save = () => figure.current && download(standalone(figure.current), "latpath-plot.svg");
  return (
    <figure class="plot">
      <div class="row">
        <Segments
          label={say("Scale", "刻度")}
          value={scale}
          choose={choose}
          options={[
            ["linear", say("Linear", "线性")],
            ["log", say("Logarithmic", "对数")],
          ]}
        />
        <IconButton icon="download" label={say("Save the plot", "保存图像")} onClick={save} />
      </div>
      <div ref={figure} class="picture">
        {isMap && <span class="axis-name up">{table.otherAxis}</span>}
        <svg role="img" aria-label={say("A plot of the table below", "下表的图像")}>
          {ticks.map(([height, label]) => {
            const y = percent(100 - 100 * height);
            return (
              <g key={height}>
                {!isMap && <line x1="0" x2="100%" y1={y} y2={y} />}
                <text x={-8} y={y} dy={4} text-anchor="end">
                  {label}
                </text>
              </g>
            );
          })}
          {across.labelled.map(({ label, offset }) => (
            <text
              key={label}
              x={percent(across.centre(offset))}
              y="100%"
              dy={18}
              text-anchor="middle"
            >
              {label}
            </text>
          ))}
          {isMap && <HeatMap table={table} axis={axis} />}
          {hasBars && <Bars table={table} axis={axis} />}
          {!isMap && !hasBars && <Lines table={table} series={series} axis={axis} />}
        </svg>
        <span class="axis-name">{table.axis}</span>
        <ul class="key">
          {isMap &&
            axis.ticks.map(([height, label]) => (
              <li key={height}>
                <svg aria-hidden="true" class="swatch">
                  <rect width="100%" height="100%" fill-opacity={depth(height)} />
                </svg>
                <span>{label}</span>
              </li>
            ))}
          {!isMap &&
            series.length > 1 &&
            series.map(({ label }, index) => (
              <li key={label}>
                <svg aria-hidden="true">
                  <path
                    class="curve"
                    stroke-dasharray={DASHES[series.length - 1 - index]}
                    d="M0 4H34"
                  />
                </svg>
                <span>{label}</span>
              </li>
            ))}
        </ul>
      </div>
    </figure>
  );
}
