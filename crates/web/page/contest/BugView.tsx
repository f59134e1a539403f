// Offers telling inputs, takes what the visitor's program printed, and says what is wrong.

import { useLayoutEffect, useRef } from "preact/hooks";

import type { Report } from "../../generated/engine";
import { run } from "../engine/pool";
import { useTask, valueOf } from "../engine/task";
import { useLocale, useSay } from "../state/preferences";
import type { State, Update } from "../state/state";
import { VERBATIM } from "../widgets/FieldBox";
import { Icon } from "../widgets/Icon";
import { Segments } from "../widgets/Segments";
import { Snippet } from "../widgets/Snippet";
import { Status } from "../widgets/Status";

const MOST_ROWS = 12;

const lineCount = (text: string) => text.split("\n", MOST_ROWS).length;

/** The cause stands below its heading, and on a phone below the window. */
function revealDiagnosis(): void {
  const heading = document.getElementById("diagnosis");
  heading?.focus({ preventScroll: true });
  heading?.parentElement?.scrollIntoView({ block: "nearest" });
}

export function BugView({ state, update }: { state: State; update: Update }) {
  const [say, locale] = [useSay(), useLocale()];
  const { diagnosed: problem, printed, checked, setAside, checkedAside } = state;
  const handedIn = printed.slice(0, checked);
  const task = useTask(
    (watch) => run("interview", { problem, printed: handedIn, locale }, watch),
    [problem, JSON.stringify(handedIn), locale],
  );
  const interview = valueOf(task);

  // The boxes stay while their outputs are judged, so that none loses the focus.
  const kept = useRef({ problem, inputs: [] as string[], rounds: [] as number[] });
  if (interview) kept.current = { problem, inputs: interview.inputs, rounds: interview.rounds };
  const inputs = kept.current.problem === problem ? kept.current.inputs : [];
  const outputs = new Map(printed);
  const pairs = inputs.map((input): [string, string] => [input, outputs.get(input) ?? ""]);

  const needsMore = checked > 0 && pairs[checked]?.[1] === "";
  const isSubmitted = useRef(false);
  useLayoutEffect(() => {
    if (!interview || !isSubmitted.current) return;
    isSubmitted.current = false;
    if (interview.report) revealDiagnosis();
    else document.getElementById(`printed-${checked}`)?.focus();
  }, [interview]);

  // A changed output may come from a changed program, so the later rounds are asked afresh.
  const type = (index: number, text: string) => {
    const end = kept.current.rounds.find((each) => each > index);
    kept.current.inputs = inputs.slice(0, end);
    const typed = pairs.map((pair, at): typeof pair => (at === index ? [pair[0], text] : pair));
    update({ printed: typed.slice(0, end), checked: Math.min(checked, index) }, `printed-${index}`);
  };
  const check = () => {
    isSubmitted.current = checked !== pairs.length;
    if (!isSubmitted.current) revealDiagnosis();
    update({ printed: pairs, checked: pairs.length });
  };
  // A link may hold the outputs for both problems.
  const choose = (diagnosed: State["diagnosed"]) => {
    const others = printed.filter(([input]) => !inputs.includes(input));
    update({
      diagnosed,
      printed: setAside.length > 0 ? setAside : others,
      checked: checkedAside,
      setAside: inputs.length > 0 ? pairs : printed,
      checkedAside: inputs.length > 0 ? Math.min(checked, pairs.length) : checked,
    });
  };
  const clear = () => {
    update({ printed: [], checked: 0 });
    document.getElementById("printed-0")?.focus();
  };
  return (
    <main class="contest">
      <header>
        <h2>{say("Find my bug", "帮我查错")}</h2>
        <p>
          {say(
            "Run your own program on each input, and enter what it prints.",
            "用你自己的程序运行每组输入，再把它的输出填进来。",
          )}
        </p>
      </header>
      <div class="pair">
        <section class="card">
          <Segments
            label={say("Problem", "题目")}
            value={problem}
            choose={choose}
            options={[
              ["p1002", say("The pawn, P1002", "过河卒 P1002")],
              ["hdu2067", say("The rabbit, HDU 2067", "小兔的棋盘 HDU 2067")],
            ]}
          />
          <ul class="trials">
            <li aria-hidden="true">
              <h3>{say("Input", "输入")}</h3>
              <h3>{say("Your program prints", "你的程序输出")}</h3>
            </li>
            {pairs.map(([input, output], index) => (
              <li key={input}>
                <Snippet text={input} label={say(`Input ${index + 1}`, `输入 ${index + 1}`)} />
                <textarea
                  {...VERBATIM}
                  id={`printed-${index}`}
                  aria-label={say(`Your output ${index + 1}`, `你的输出 ${index + 1}`)}
                  rows={Math.max(lineCount(input.trim()) - 1, lineCount(output))}
                  wrap="off"
                  value={output}
                  onInput={(event) => type(index, event.currentTarget.value)}
                />
              </li>
            ))}
          </ul>
          <div class="row spread">
            <p class="note">
              {say("An empty box means that it printed nothing.", "留空表示程序没有输出。")}
            </p>
            <div class="row">
              <button
                disabled={checked === 0 && pairs.every(([, output]) => output === "")}
                onClick={clear}
              >
                {say("Clear", "清空")}
              </button>
              <button class="primary" disabled={pairs.length === 0} onClick={check}>
                {say("Check", "检查")}
              </button>
            </div>
          </div>
        </section>
        <section class="card output" aria-labelledby="diagnosis" data-status={task.status}>
          <h3 id="diagnosis" tabindex={-1}>
            {say("Diagnosis", "诊断")}
          </h3>
          <Status task={task} />
          <div class="report" role="status">
            {interview?.report && <Findings report={interview.report} />}
            {interview && !interview.report && (
              <p class="no-board">
                {needsMore
                  ? say(
                      "More is needed to be sure. Fill in the rest, and check again.",
                      "还不能确定。请填好其余的输出，再检查一次。",
                    )
                  : say("Enter the outputs, and press Check.", "填好输出后，点“检查”。")}
              </p>
            )}
          </div>
        </section>
      </div>
    </main>
  );
}

function Findings({ report }: { report: Report }) {
  return (
    <>
      <p class={report.hasPassed ? "verdict passed" : "verdict"}>
        <Icon name={report.hasPassed ? "check" : "alert"} />
        {report.verdict}
      </p>
      {report.paragraphs.map(({ text, isProse }) => (isProse ? <p>{text}</p> : <pre>{text}</pre>))}
    </>
  );
}
