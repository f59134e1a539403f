// What stands in place of a board that is not drawn.

import type { Answer, Question, Scene } from "../../generated/engine";
import { run } from "../engine/pool";
import { useTask, valueOf, type Task } from "../engine/task";
import { useLocale, useSay } from "../state/preferences";
import type { Update } from "../state/state";
import { Status } from "../widgets/Status";

interface Props {
  question: Question;
  task: Task<Scene | undefined>;
  count: Task<Answer>;
  update: Update;
}

/** A board of this size is worth a look, and its numbers are short. */
const SHOWN_SIZE = 6;

/** One board of a sequence or a table, and the values that name it. */
function oneOf(question: Question): [Question, string] {
  const single = (["for", "n", "m"] as const).flatMap((field) => {
    const [first = "", last] = question[field]?.split(/\.\.=?/) ?? [];
    if (last === undefined) return [];
    const value =
      Number(last) <= SHOWN_SIZE ? last : Number(first) <= SHOWN_SIZE ? SHOWN_SIZE : first;
    return [[field, String(value).trim()] as const];
  });
  const names = single.map(([field, value]) => `${field === "m" ? "m" : "n"} = ${value}`);
  return [{ ...question, ...Object.fromEntries(single) }, names.join(", ")];
}

export function NoBoard({ question, task, count, update }: Props) {
  const [say, locale] = [useSay(), useLocale()];
  const answer = valueOf(count);
  const [one, name] = oneOf(question);
  // The button is offered only if it leads to a board.
  const trial = useTask(name && answer ? (watch) => run("scene", one, watch) : undefined, [
    JSON.stringify(one),
  ]);
  if (!answer && task.status !== "done") return null;
  if (task.status !== "done" && task.status !== "failed") return <Status task={task} />;
  let reason = say(
    "This board is too large to draw here, so it is only counted.",
    "棋盘太大，这里画不下，只给出计算结果。",
  );
  if (task.status === "failed")
    reason = say("Not drawn: ", "无法画出棋盘：") + task.fault.message[locale];
  if (question.odds) reason = say("This walk is not drawn.", "这个随机游走不画出棋盘。");
  if (answer && answer.dimension !== 2)
    reason = say("Only the plane is drawn.", "只有平面上的路径才能画出。");
  if (name) reason = say("A sequence has no one board.", "数列没有单独的棋盘。");
  return (
    <p class="no-board">
      {reason}
      {valueOf(trial) && (
        <button onClick={() => update({ question: one })}>
          {say(`Show that of ${name}`, `查看 ${name} 的棋盘`)}
        </button>
      )}
    </p>
  );
}
