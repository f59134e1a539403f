// Finds the formula of a sequence.

import type { Finding, Question, Table } from "../../generated/engine";
import { run } from "../engine/pool";
import { useTask } from "../engine/task";
import { useKept } from "../state/kept";
import { useLocale, useSay } from "../state/preferences";
import { Icon } from "../widgets/Icon";
import { Snippet } from "../widgets/Snippet";
import { Status } from "../widgets/Status";
import { useCopy } from "../widgets/Toasts";

/** Whether it has one whole number for each n. */
export function hasFormula(table: Table, { mean, odds, probability }: Question): boolean {
  return (
    table.axis === "n" &&
    !table.isByValue &&
    table.series.length === 1 &&
    !(mean ?? odds ?? probability)
  );
}

export function Formula({ question }: { question: Question }) {
  const say = useSay();
  const key = JSON.stringify(question);
  const [asked, ask] = useKept("formula", "");
  const task = useTask(
    asked === key ? (watch) => run("formula", question, watch) : undefined,
    [key],
    "formula",
  );
  return (
    <section class="card formula" aria-labelledby="formula" data-status={task.status}>
      <div class="row spread">
        <h2 id="formula">{say("Formula", "公式")}</h2>
        {task.status === "idle" && (
          <button class="primary" onClick={() => ask(key)}>
            {say("Find the formula", "找出公式")}
          </button>
        )}
      </div>
      <Status task={task} />
      {task.status === "done" && <Found finding={task.value} isModular={!!question.mod} />}
    </section>
  );
}

function Found({ finding, isModular }: { finding: Finding; isModular: boolean }) {
  const [say, locale, copy] = [useSay(), useLocale(), useCopy()];
  const names: Record<string, string | undefined> = {
    recurrence: say("Recurrence", "递推式"),
    equation: say("Equation of A = Σ a(n)·xⁿ", "A = Σ a(n)·xⁿ 满足的方程"),
    function: say("Generating function", "生成函数"),
    growth: say("Growth", "增长速度"),
  };
  const isFound = finding.lines.length > 0;
  return (
    <>
      {finding.lines.map(([name, mathml]) => (
        <div key={name}>
          <h3>{names[name]}</h3>
          <div class="typeset" tabindex={0} role="group" aria-label={names[name]}>
            {/* The engine writes it from numbers alone. */}
            <math display="block" dangerouslySetInnerHTML={{ __html: mathml }} />
          </div>
        </div>
      ))}
      <p class="evidence">
        {isFound && (
          <b class="badge">{finding.isProved ? say("proved", "已证明") : say("guessed", "猜测")}</b>
        )}
        {finding.verdict[locale]}
        {isFound && isModular && say(" It is for the exact counts.", "公式针对取模之前的精确值。")}
      </p>
      {isFound && (
        <div class="row">
          <button onClick={() => copy(finding.text)}>
            <Icon name="copy" />
            {say("Copy as text", "复制文本")}
          </button>
          <button onClick={() => copy(finding.latex)}>
            <Icon name="copy" />
            {say("Copy as LaTeX", "复制 LaTeX")}
          </button>
        </div>
      )}
      <Snippet text={finding.command} label={say("The formula’s command", "公式的命令")} />
    </>
  );
}
