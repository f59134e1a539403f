// The answer, or what stands in its place.

import type { Answer, Question, Series, Table } from "../../generated/engine";
import { valueOf, type Task } from "../engine/task";
import { useSay, type Say } from "../state/preferences";
import type { Form } from "../widgets/FieldBox";
import { IconButton } from "../widgets/IconButton";
import { Numeral } from "../widgets/Numeral";
import { Status, Warnings } from "../widgets/Status";
import { useCopy } from "../widgets/Toasts";

/** A longer answer is set in smaller type. */
const LARGE_DIGITS = 14;

/** More than one line can hold. */
const PREVIEWED = 60;

function caption(question: Question, say: Say): string {
  const { total, mean, odds, probability, complement, disjoint, weight, mod } = question;
  const by = question.by
    ?.trim()
    .split(/\s*\n\s*/)
    .join(say(" and ", "、"));
  let what = say("Number of paths", "路径数");
  if (disjoint) what = say("Sets of disjoint paths", "互不相交的路径组数");
  if (complement) what = say("Paths that break a rule", "违反规则的路径数");
  if (total) what = say(`Total of ${total} over all paths`, `所有路径的 ${total} 之和`);
  if (probability) {
    what = complement
      ? say("Probability that a path breaks a rule", "路径违反规则的概率")
      : say("Probability that a path obeys the rules", "路径符合规则的概率");
  }
  if (odds) {
    what = complement
      ? say("Chance that the walk fails", "随机游走不符合条件的概率")
      : say("Chance of the walk", "随机游走符合条件的概率");
  }
  if (mean) what = say(`Mean of ${mean}`, `${mean} 的平均值`);
  if (weight) what += say(", weighted", "，加权");
  if (by) what += say(`, by ${by}`, `，按 ${by} 分类`);
  if (mod) what += say(`, modulo ${mod}`, `，模 ${mod}`);
  return what;
}

export function Headline({ count, form }: { count: Task<Answer>; form: Form }) {
  const say = useSay();
  const answer = valueOf(count);
  return (
    <section class="card headline" aria-labelledby="headline" data-status={count.status}>
      <h2 id="headline">{caption(form.question, say)}</h2>
      <output aria-labelledby="headline">{answer && <Counts counts={answer.counts} />}</output>
      <Status task={count} remedy={form.set} />
      <Warnings warnings={answer?.warnings} />
    </section>
  );
}

/** A distribution leaves out its zeros, so each of its counts comes with its value. */
function preview({ isByValue, columns, series }: Table): string {
  const list = ({ entries }: Series) =>
    entries.slice(0, PREVIEWED).map(({ column, figure }) => {
      return isByValue ? `${columns[column]?.label}→${figure.text}` : figure.text;
    });
  return series
    .slice(0, PREVIEWED)
    .map((each) => list(each).join(", "))
    .join("; ");
}

function Counts({ counts }: { counts: Answer["counts"] }) {
  const [say, copy] = [useSay(), useCopy()];
  if (counts.kind === "many") return <p class="count preview">{preview(counts.table) || "0"}</p>;
  return (
    <div class="row spread">
      <p class={counts.figure.text.length > LARGE_DIGITS ? "count long" : "count"}>
        <Numeral figure={counts.figure} />
      </p>
      <IconButton
        icon="copy"
        label={say("Copy the answer", "复制答案")}
        onClick={() => copy(counts.whole)}
      />
    </div>
  );
}
