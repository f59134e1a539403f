// Answers a judge's input, pasted or from a file.

import { useRef } from "preact/hooks";

import { example } from "../../generated/engine";
import { offered } from "../engine/load";
import { run, type Watch } from "../engine/pool";
import { useTask } from "../engine/task";
import { useLocale, useSay } from "../state/preferences";
import { withField, type State, type Update } from "../state/state";
import { FieldBox, VERBATIM, type Form } from "../widgets/FieldBox";
import { Icon } from "../widgets/Icon";
import { Snippet } from "../widgets/Snippet";
import { Status, Warnings } from "../widgets/Status";
import { download } from "../widgets/Toasts";

const PROBLEMS_IN_CHINESE: Record<string, string | undefined> = {
  p1002: "洛谷 P1002 过河卒（NOIP 2002）",
  hdu2067: "HDU 2067 小兔的棋盘",
  cses1638: "CSES 1638 Grid Paths：字符地图",
  cses1078: "CSES 1078 Grid Paths：大棋盘，给出陷阱坐标",
  "dp-h": "AtCoder DP H Grid 1：字符地图",
  "dp-y": "AtCoder DP Y Grid 2：大棋盘，给出墙的坐标",
  cf559c: "Codeforces 559C Gerald and Giant Chess",
  p3200: "洛谷 P3200 有趣的数列",
  "lc-binomial": "Library Checker：任意模数的组合数",
  "lc-binomial-prime": "Library Checker：质数模的组合数",
  "lc-staircase": "Library Checker：两个数列之间的不降数列",
};

/** The worker holds a file twice, beside what it counts with. */
const LARGEST_FILE_MIB = 256;

export function JudgeView({ state, update }: { state: State; update: Update }) {
  const [say, locale] = [useSay(), useLocale()];
  const { problem, input, file, settings } = state;
  const picker = useRef<HTMLInputElement>(null);
  const answer = async (watch: Watch) => {
    const refusal = (en: string, zh: string, isTooLarge: boolean) => {
      const fault = {
        message: { en, zh },
        field: undefined,
        isTooLarge,
        remedies: [],
        mentions: [],
      };
      return { status: "failed" as const, fault };
    };
    if (file && file.size > LARGEST_FILE_MIB << 20) {
      return refusal(
        `The page reads at most ${LARGEST_FILE_MIB} MiB. The command line reads any size.`,
        `网页最多读取 ${LARGEST_FILE_MIB} MiB，命令行没有这个限制。`,
        true,
      );
    }
    const bytes = await (file ?? new Blob([input])).arrayBuffer().catch(() => undefined);
    if (!bytes) {
      return refusal(
        "The file has changed or moved. Choose it again.",
        "文件已被修改或移动，请重新选择。",
        false,
      );
    }
    const name = file?.name ?? say("Input", "输入");
    return run("judge", { problem, name, input: new Uint8Array(bytes), settings }, watch);
  };
  const task = useTask(
    file || input.trim() ? answer : undefined,
    [problem, input, file, JSON.stringify(settings), !file && locale],
    "judge",
  );
  const form: Form = {
    question: settings,
    fault: task.status === "failed" ? task.fault : undefined,
    set: (field, text, gesture) => update({ settings: withField(settings, field, text) }, gesture),
  };
  return (
    <main
      class="contest"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        const dropped = event.dataTransfer?.files[0];
        if (!dropped) return;
        event.preventDefault();
        update({ file: dropped });
      }}
    >
      <header>
        <h2>{say("Answer a judge’s input", "算出题目的标准输出")}</h2>
        <p>
          {say(
            "Paste an input or open a file, and get the output that the judge expects.",
            "粘贴输入或打开文件，就能得到评测机期望的输出。",
          )}
        </p>
      </header>
      <div class="pair">
        <section class="card">
          <div class="field">
            <label for="problem">{say("Problem", "题目")}</label>
            <select
              id="problem"
              value={problem}
              onChange={(event) => update({ problem: event.currentTarget.value, settings: {} })}
            >
              {offered.problems.map(({ name, about }) => (
                <option key={name} value={name}>
                  {say(about, PROBLEMS_IN_CHINESE[name] ?? about)}
                </option>
              ))}
            </select>
          </div>
          {file ? (
            <div class="opened">
              <Icon name="file" />
              <p>
                <b>{file.name}</b>
                <span class="note">
                  {say("A link does not carry a file.", "链接里不包含文件。")}
                </span>
              </p>
              <button onClick={() => update({ file: undefined })}>{say("Remove", "移除")}</button>
            </div>
          ) : (
            <div class="field">
              <label for="input">{say("Input", "输入")}</label>
              <textarea
                {...VERBATIM}
                id="input"
                rows={9}
                wrap="off"
                value={input}
                onInput={(event) => update({ input: event.currentTarget.value }, "input")}
              />
            </div>
          )}
          <div class="row">
            <button onClick={() => picker.current?.click()}>
              <Icon name="file" />
              {say("Open a file", "打开文件")}
            </button>
            <button onClick={() => update({ input: example(problem), file: undefined })}>
              {say("Use an example", "填入示例")}
            </button>
            <input
              ref={picker}
              type="file"
              hidden
              onChange={({ currentTarget: box }) => {
                update({ file: box.files?.[0] });
                box.value = "";
              }}
            />
          </div>
          <FieldBox
            field="mod"
            form={form}
            hint={say("Leave it empty to follow the problem.", "留空则按题目的要求。")}
          />
          {settings.force && <FieldBox field="force" form={form} />}
        </section>
        <section class="card output" aria-labelledby="output" data-status={task.status}>
          <h3 id="output">{say("Expected output", "标准输出")}</h3>
          {task.status === "idle" && (
            <p class="no-board">
              {say("It appears here as you type.", "输入后，结果会显示在这里。")}
            </p>
          )}
          <Status task={task} remedy={form.set} />
          {task.status === "done" && (
            <>
              <Snippet text={task.value.text} label={say("Output", "输出")} />
              <Warnings warnings={task.value.warnings} />
              <div class="row">
                <button onClick={() => download(task.value.text, `${problem}.out`)}>
                  <Icon name="download" />
                  {say("Download", "下载")}
                </button>
              </div>
            </>
          )}
        </section>
      </div>
    </main>
  );
}
