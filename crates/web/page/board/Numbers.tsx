// A sequence, a distribution or a table of counts, with its plot.

import { useMemo } from "preact/hooks";

import type { Counts, Question, Table } from "../../generated/engine";
import { useSay } from "../state/preferences";
import { Numeral } from "../widgets/Numeral";
import { Plot } from "./plot/Plot";

interface Props {
  counts: Extract<Counts, { kind: "many" }>;
  question: Question;
}

export function Numbers({ counts: { table, plotted }, question }: Props) {
  const say = useSay();
  let heading = say("count", "结果");
  if (question.probability ?? question.odds) heading = say("probability", "概率");
  if (question.mean) heading = say("mean", "平均值");
  const body = useMemo(
    () => (table.series.length > 1 ? matrix(table) : list(table, heading)),
    [table, heading],
  );
  return (
    <section class="card numbers" aria-label={say("Table and plot", "表格与图")}>
      <Plot table={plotted ?? table} />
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

function list({ axis, columns, series }: Table, heading: string) {
  return (
    <table class="list">
      {series[0]?.label && <caption>{series[0].label}</caption>}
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

function matrix({ axis, columns, series }: Table) {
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
