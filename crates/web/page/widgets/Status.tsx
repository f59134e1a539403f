// What stands in place of a result: progress, or why there is none.

import type { Fault, Field } from "../../generated/engine";
import type { Task } from "../engine/task";
import { useLocale, useSay } from "../state/preferences";
import { ON } from "../state/state";
import { Icon } from "./Icon";

interface Props {
  task: Task<unknown>;
  /** Sets a field that a refusal suggests. */
  remedy?: (field: Field, text: string) => void;
}

export function Status({ task, remedy }: Props) {
  const say = useSay();
  switch (task.status) {
    case "idle":
    case "done":
      return null;
    case "running":
      return (
        <div class="progress">
          {/* The share is an estimate, so the bar never claims to be done. */}
          {task.fraction === undefined ? (
            <progress key="unknown" aria-label={say("Counting", "正在计算")} />
          ) : (
            <progress aria-label={say("Counting", "正在计算")} value={task.fraction * 0.99} />
          )}
          <button onClick={task.cancel}>{say("Cancel", "取消")}</button>
        </div>
      );
    case "cancelled":
      return (
        <div class="row spread">
          <p>{say("Cancelled.", "已取消。")}</p>
          <button onClick={task.retry}>{say("Start again", "重新计算")}</button>
        </div>
      );
    case "crashed":
      return (
        <div class="fault" role="alert">
          <strong>
            <Icon name="alert" />
            {say("The count stopped unexpectedly", "计算意外中止")}
          </strong>
          <p>
            {say(
              "This device may have run out of memory. The page still works: try a smaller question.",
              "可能是本机内存不足。页面仍可使用，请试试小一些的问题。",
            )}
          </p>
          <p class="note">{task.cause}</p>
          <div class="row">
            <button onClick={task.retry}>{say("Try again", "重试")}</button>
          </div>
        </div>
      );
    case "failed":
      return <Refusal fault={task.fault} remedy={remedy} />;
  }
}

function Refusal({ fault, remedy }: { fault: Fault; remedy: Props["remedy"] }) {
  const [say, locale] = [useSay(), useLocale()];
  return (
    <div class="fault" role="alert">
      <strong>
        <Icon name="alert" />
        {fault.isTooLarge ? say("Too large", "规模太大") : say("Check the input", "请检查输入")}
      </strong>
      {fault.isTooLarge && locale === "zh" && (
        <p>
          超出了时间或内存的限制。请缩小规模
          {fault.remedies.length > 0 && remedy && "，或者选用下面的办法"}。
        </p>
      )}
      <p>{fault.message[fault.isTooLarge ? "en" : locale]}</p>
      {remedy && fault.remedies.length > 0 && (
        <div class="row">
          {fault.remedies.map(([field, value]) => (
            <button key={field} onClick={() => remedy(field, value || ON)}>
              {field === "mod"
                ? say(`Count modulo ${value}`, `对 ${value} 取模`)
                : say("Run it anyway", "仍然计算")}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
