// What stands in place of a result: progress, or why there is none.

import type { Fault, Field, Wording } from "../../generated/engine";
import { controlOf } from "../engine/load";
import type { Task } from "../engine/task";
import { useLocale, useSay } from "../state/preferences";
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

/** Opens what hides a field, and puts the cursor in it. */
function reveal(field: Field): void {
  const box = document.getElementById(`field-${field}`);
  box?.closest("details")?.setAttribute("open", "");
  box?.focus();
}

function Refusal({ fault, remedy }: { fault: Fault; remedy: Props["remedy"] }) {
  const [say, locale] = [useSay(), useLocale()];
  const remedies = remedy ? fault.remedies : [];
  const named = [...new Set([fault.field ?? [], fault.mentions].flat())].filter(
    (field) =>
      remedies.every((each) => each.field !== field) && controlOf(field).group !== undefined,
  );
  return (
    <div class="fault" role="alert">
      <strong>
        <Icon name="alert" />
        {fault.isTooLarge ? say("Too large", "规模太大") : say("Check the input", "请检查输入")}
      </strong>
      <p>{fault.message[locale]}</p>
      <div class="row">
        {remedies.map(({ field, text, label }) => (
          <button key={label.en} onClick={() => remedy?.(field, text)}>
            {label[locale]}
          </button>
        ))}
        {remedy &&
          named.map((field) => {
            const label = controlOf(field).label[locale];
            return (
              <button key={field} onClick={() => reveal(field)}>
                {say(`Go to “${label}”`, `前往“${label}”`)}
              </button>
            );
          })}
      </div>
    </div>
  );
}

export function Warnings({ warnings }: { warnings: Wording[] | undefined }) {
  const locale = useLocale();
  return (
    <>
      {warnings?.map((warning) => (
        <p key={warning.en} class="warning">
          <Icon name="alert" />
          {warning[locale]}
        </p>
      ))}
    </>
  );
}
