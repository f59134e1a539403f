// A sequence, a distribution or a table of counts, with its plot.

import { useMemo } from "preact/hooks";

import type { Question, Table } from "../../generated/engine";
import { useSay } from "../state/preferences";
import { Numeral } from "../widgets/Numeral";
import { Plot } from "./Plot";

export function Numbers({ table, question }: { table: Table; question: Question }) {
  const say = useSay();
  const axis = table.axis === "value" ? (question.by ?? "") : table.axis;
  const heading = question.probability ? say("probability", "概率") : say("count", "结果");
  const body = useMemo(
    () => (table.series.length > 1 ? matrix(table, axis) : list(table, axis, heading)),
    [table, heading],
  );
  return (
    <section class="card numbers" aria-label={say("Table and plot", "表格与图")}>
      <Plot table={table} axis={axis} />
      <div class="scroller" tabindex={0} role="group" aria-label={say("Table", "表格")}>
        {body}
      </div>
      {table.cutAt && (
        <p class="note">
          {say(
            `These are the first ${table.cutAt} entries. A copy or a download has them all.`,
            `这里只列出前 ${table.cutAt} 项，复制或下载可以得到全部。`,
          )}
        </p>
      )}
    </section>
  );
}

function list({ columns, series }: Table, axis: string, heading: string) {
  return (
    <table class="list">
      <thead>
        <tr>
          <th scope="col">{axis}</th>
          <th scope="col">{heading}</th>
        </tr>
      </thead>
      <tbody>
        {series[0]?.entries.map(({ column, figure }) => (
          <tr key={column}>
            <th scope="row">{columns[column]?.label}</th>
            <td>
              <Numeral figure={figure} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function matrix({ columns, series }: Table, axis: string) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="row">{axis} =</th>
          {columns.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {series.map(({ label, entries }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {entries.map(({ column, figure }, at) => {
              const gap = column - (entries[at - 1]?.column ?? -1) - 1;
              return (
                <>
                  {gap > 0 && <td colspan={gap} />}
                  <td>
                    <Numeral figure={figure} />
                  </td>
                </>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
