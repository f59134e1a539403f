// Copies and downloads, and the command that gives the same.

import { useLayoutEffect, useState } from "preact/hooks";

import { command, type Answer, type Written } from "../../generated/engine";
import { offered } from "../engine/load";
import { run, type Outcome, type Watch } from "../engine/pool";
import { useTask, valueOf } from "../engine/task";
import { useKept } from "../state/kept";
import { useLocale, useSay } from "../state/preferences";
import type { Form } from "../widgets/FieldBox";
import { Icon } from "../widgets/Icon";
import { Snippet } from "../widgets/Snippet";
import { Status, Warnings } from "../widgets/Status";
import { download, useCopy } from "../widgets/Toasts";

/** A browser lets a page copy only so soon after a click. Safari allows the least. */
const PROMPT_MS = 900;

interface Props {
  form: Form;
  answer: Answer | undefined;
  hasBoard: boolean;
  /** The path on show. */
  word: string | undefined;
}

interface Errand {
  /** The question and the format that it was asked under. It lapses when they change. */
  asked: string;
  kind: "copy" | "save" | "figure";
  startedAt: number;
}

export function TakeAway({ form, answer, hasBoard, word }: Props) {
  const [say, locale, copy] = [useSay(), useLocale(), useCopy()];
  const { question } = form;
  const [format, setFormat] = useKept("format", "plain");
  const [latest, setErrand] = useState<Errand>();
  const [late, setLate] = useState<Errand>();
  const asked = command({ question, format });
  const errand = latest?.asked === asked ? latest : undefined;
  const isFigure = errand?.kind === "figure";
  const make = async (watch: Watch): Promise<Outcome<Written>> => {
    if (!isFigure) return run("write", { question, format, kept: answer?.kept }, watch);
    const drawn = await run("figure", { question, word, locale }, watch);
    return drawn.status === "done"
      ? { ...drawn, value: { text: drawn.value, warnings: [] } }
      : drawn;
  };
  // A text is made once, however often it is taken.
  const task = useTask(errand && make, [asked, isFigure && errand], "export");
  const written = valueOf(task);
  const formats: Record<string, [name: string, ending: string] | undefined> = {
    plain: [say("Plain text", "纯文本"), "txt"],
    bfile: ["OEIS b-file", "txt"],
    csv: ["CSV", "csv"],
    json: ["JSON", "json"],
    rust: ["Rust", "rs"],
    c: ["C", "h"],
    python: ["Python", "py"],
  };
  const deliver = (kind: Errand["kind"], text: string) => {
    if (kind === "copy") copy(text);
    else download(text, `latpath.${kind === "figure" ? "svg" : (formats[format]?.[1] ?? "txt")}`);
  };
  useLayoutEffect(() => {
    if (!errand || !written) return;
    const isLate = errand.kind === "copy" && performance.now() - errand.startedAt > PROMPT_MS;
    setLate(isLate ? errand : undefined);
    if (!isLate) deliver(errand.kind, written.text);
  }, [errand, written]);
  const take = (kind: Errand["kind"]) => {
    const counts = answer?.counts;
    const whole = format === "plain" && counts?.kind === "one" ? `${counts.whole}\n` : undefined;
    const text = kind === "figure" ? undefined : (whole ?? (isFigure ? undefined : written?.text));
    setLate(undefined);
    if (text !== undefined) deliver(kind, text);
    else setErrand({ asked, kind, startedAt: performance.now() });
  };

  // A b-file needs to know where a row ends, and the table on show tells.
  const table =
    answer?.counts.kind === "many" ? (answer.counts.plotted ?? answer.counts.table) : undefined;
  const lacksValues = task.status === "failed" && task.fault.mentions.includes("values");
  const values = lacksValues && table && !table.cutAt && `0..${table.columns.at(-1)?.label ?? 0}`;
  return (
    <section class="card take-away" aria-labelledby="take-away">
      <h2 id="take-away">{say("Take it away", "导出")}</h2>
      <div class="row">
        <select
          aria-label={say("Format", "格式")}
          value={format}
          onChange={(event) => setFormat(event.currentTarget.value)}
        >
          {offered.formats.map((name) => (
            <option key={name} value={name}>
              {formats[name]?.[0] ?? name}
            </option>
          ))}
        </select>
      </div>
      <div class="row">
        <button disabled={!answer} onClick={() => take("copy")}>
          <Icon name="copy" />
          {say("Copy", "复制")}
        </button>
        <button disabled={!answer} onClick={() => take("save")}>
          <Icon name="download" />
          {say("Download", "下载")}
        </button>
        <button
          disabled={!hasBoard}
          title={say("Download a picture of the board", "下载棋盘的图片")}
          onClick={() => take("figure")}
        >
          SVG
        </button>
      </div>
      <Status task={task} remedy={form.set} />
      {values && (
        <button onClick={() => form.set("values", values)}>
          {say(`List the values ${values}`, `列出取值 ${values}`)}
        </button>
      )}
      {errand && late === errand && (
        <button class="primary" onClick={() => take("copy")}>
          {say("It is ready: copy it now", "已准备好，点此复制")}
        </button>
      )}
      <Warnings warnings={written?.warnings} />
      <p class="note">{say("The same, on the command line:", "等价的命令行：")}</p>
      <Snippet text={asked} label={say("Command", "命令")} />
    </section>
  );
}
