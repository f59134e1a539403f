// The first view: a question, its answer and its board.

import { run } from "../engine/pool";
import { useTask, valueOf } from "../engine/task";
import { withField, type State, type Update } from "../state/state";
import type { Form } from "../widgets/FieldBox";
import { Formula, hasFormula } from "./Formula";
import { Headline } from "./Headline";
import { Method } from "./Method";
import { Numbers } from "./Numbers";
import { PathPicker } from "./PathPicker";
import { Presets } from "./Presets";
import { Rules } from "./Rules";
import { Sizes } from "./Sizes";
import { Stage } from "./Stage";
import { TakeAway } from "./TakeAway";

export function BoardView({ state, update }: { state: State; update: Update }) {
  const { question, nth, seed } = state;
  const key = JSON.stringify(question);
  const count = useTask((watch) => run("count", question, watch), [key], "count");
  const scene = useTask((watch) => run("scene", question, watch), [key], "scene");
  const choice = nth ? { nth } : seed ? { seed } : undefined;
  // A question that has no one board has no paths, and the stage says why.
  const hasPaths = scene.status !== "failed" || scene.fault.isTooLarge;
  const trail = useTask(
    choice && hasPaths && !question.complement
      ? (watch) => run("trail", { question, choice }, watch)
      : undefined,
    [key, nth, seed],
  );

  const form: Form = {
    question,
    fault: count.status === "failed" ? count.fault : undefined,
    set: (field, text, gesture) =>
      update((now) => ({ question: withField(now.question, field, text) }), gesture),
  };
  const answer = valueOf(count);
  return (
    <main class="board-view">
      <Presets question={question} update={update} />
      <div class="centre">
        <Headline count={count} form={form} />
        <section class="card stage">
          <Sizes form={form} update={update} />
          <Stage
            question={question}
            task={scene}
            trail={valueOf(trail)}
            count={count}
            update={update}
          />
          {hasPaths && <PathPicker state={state} task={trail} update={update} />}
          <Method methods={answer?.methods ?? []} />
        </section>
        {answer?.counts.kind === "many" && <Numbers counts={answer.counts} question={question} />}
        {answer?.counts.kind === "many" && hasFormula(answer.counts.table, question) && (
          <Formula question={question} />
        )}
      </div>
      <div class="side">
        <Rules form={form} />
        <TakeAway
          form={form}
          answer={answer}
          hasBoard={scene.status === "done"}
          word={valueOf(trail)?.word}
        />
      </div>
    </main>
  );
}
