// Copies and downloads, and the command that gives the same.

import { useLayoutEffect, useState } from "preact/hooks";

import { command, type Answer, type Question } from "../../generated/engine";
import { offered } from "../engine/load";
import { run, type Outcome, type Watch } from "../engine/pool";
import { useTask } from "../engine/task";
import { useLocale, useSay } from "../state/preferences";
import { Icon } from "../widgets/Icon";
import { Snippet } from "../widgets/Snippet";
import { Status } from "../widgets/Status";
import { download, useCopy } from "../widgets/Toasts";

interface Props {
  question: Question;
  answer: Answer | undefined;
  hasBoard: boolean;
  /** The path on show. */
  word: string | undefined;
}

interface Errand {
  /** The question and the format that it was asked under. It lapses when they change. */
  asked: string;
  make: (watch: Watch) => Promise<Outcome<string>>;
  deliver: (text: string) => void;
}

export function TakeAway({ question, answer, hasBoard, word }: Props) {
  const [say, locale, copy] = [useSay(), useLocale(), useCopy()];
  const [format, setFormat] = useState("plain");
  const [latest, setErrand] = useState<Errand>();
  const asked = command({ question, format });
  const errand = latest?.asked === asked ? latest : undefined;
  const task = useTask(errand?.make, [errand]);
  useLayoutEffect(() => {
    if (task.status === "done") errand?.deliver(task.value);
    if (task.status === "done" || !errand) setErrand(undefined);
  }, [task.status, errand]);

  const formats: Record<string, [name: string, ending: string] | undefined> = {
    plain: [say("Plain text", "纯文本"), "txt"],
    bfile: ["OEIS b-file", "txt"],
    csv: ["CSV", "csv"],
    json: ["JSON", "json"],
    rust: ["Rust", "rs"],
    c: ["C", "h"],
    python: ["Python", "py"],
  };
  const take = (deliver: Errand["deliver"]) => {
    if (format === "plain" && answer?.counts.kind === "one") deliver(`${answer.counts.whole}\n`);
    else setErrand({ asked, deliver, make: (watch) => run("write", { question, format }, watch) });
  };
  const save = (text: string) => download(text, `latpath.${formats[format]?.[1] ?? "txt"}`);
  const saveFigure = () =>
    setErrand({
      asked,
      make: (watch) => run("figure", { question, word, locale }, watch),
      deliver: (text) => download(text, "latpath.svg"),
    });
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
        <button disabled={!answer} onClick={() => take(copy)}>
          <Icon name="copy" />
          {say("Copy", "复制")}
        </button>
        <button disabled={!answer} onClick={() => take(save)}>
          <Icon name="download" />
          {say("Download", "下载")}
        </button>
        <button
          disabled={!hasBoard}
          title={say("Download a picture of the board", "下载棋盘的图片")}
          onClick={saveFigure}
        >
          SVG
        </button>
      </div>
      <Status task={task} />
      <p class="note">{say("The same, on the command line:", "等价的命令行：")}</p>
      <Snippet text={asked} label={say("Command", "命令")} />
    </section>
  );
}
