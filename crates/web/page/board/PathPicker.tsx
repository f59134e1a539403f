// Draws a random path, or the one with a given rank.

import { useRef } from "preact/hooks";

import type { Trail } from "../../generated/engine";
import { valueOf, type Task } from "../engine/task";
import { useSay } from "../state/preferences";
import { withField, type State, type Update } from "../state/state";
import { VERBATIM } from "../widgets/FieldBox";
import { Icon } from "../widgets/Icon";
import { IconButton } from "../widgets/IconButton";
import { Numeral } from "../widgets/Numeral";
import { Snippet } from "../widgets/Snippet";
import { Status } from "../widgets/Status";

interface Props {
  state: State;
  task: Task<Trail>;
  update: Update;
}

export function PathPicker({ state, task, update }: Props) {
  const say = useSay();
  const random = useRef<HTMLButtonElement>(null);
  const trail = valueOf(task);
  const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0]);
  const rank = trail?.rank && <Numeral figure={trail.rank} />;
  if (state.question.complement) {
    const obeying = withField(state.question, "complement", "");
    return (
      <div class="strip path">
        <span>{say("Draw a path", "画一条路径")}</span>
        <div class="row spread wrap">
          <p class="note">
            {say("Paths that break a rule are not drawn.", "违反规则的路径不能画出。")}
          </p>
          <button onClick={() => update({ question: obeying })}>
            {say("Turn to those that obey", "改看符合规则的路径")}
          </button>
        </div>
      </div>
    );
  }
  return (
    <div class="strip path">
      <span>{say("Draw a path", "画一条路径")}</span>
      <div class="row">
        <button ref={random} onClick={() => update({ nth: "", seed: newSeed() })}>
          <Icon name="dice" />
          {say("Random", "随机")}
        </button>
        <input
          {...VERBATIM}
          type="text"
          aria-label={say("The path’s rank, from 0", "路径的序号，从 0 开始")}
          placeholder={say("or the k-th, from 0", "或第 k 条，从 0 起")}
          value={state.nth}
          aria-invalid={state.nth !== "" && task.status === "failed"}
          onInput={(event) => update({ nth: event.currentTarget.value, seed: "" }, "nth")}
        />
        {task.status !== "idle" && (
          <IconButton
            icon="cross"
            label={say("Hide the path", "隐藏路径")}
            onClick={() => {
              update({ nth: "", seed: "" });
              random.current?.focus();
            }}
          />
        )}
      </div>
      {task.status !== "idle" && (
        <div class="result">
          <Status task={task} />
          {trail && <Snippet text={trail.word} label={say("The path’s steps", "路径的走法")} />}
          {rank && (
            <p class="note">
              {say(
                <>Its rank in alphabetical order is {rank}.</>,
                <>按字典序，它的序号是 {rank}。</>,
              )}
            </p>
          )}
          {trail && (
            <Snippet text={trail.command} label={say("The path’s command", "路径的命令")} />
          )}
        </div>
      )}
    </div>
  );
}
