import { useLayoutEffect, useState } from "preact/hooks";

import type { Field } from "../../generated/engine";
import { useSay, type Say } from "../state/preferences";
import { FieldBox, type Form } from "../widgets/FieldBox";

type Group = "first" | "obstacles" | "course" | "patterns" | "tallies";

/** Each rule's group and hint. The sizes stand above the board. */
function layout(say: Say): Record<Exclude<Field, "n" | "m">, [Group, string?]> {
  const points = say("One X,Y a line.", "每行一个 X,Y。");
  const areas = say("One X,Y a line. X and Y may be ranges.", "每行一个 X,Y，可以写成范围。");
  return {
    "no-cross": ["first"],
    "diagonal-steps": ["first"],
    mod: ["first"],
    by: [
      "first",
      say(
        "turns, area, or a pattern of steps such as DR.",
        "turns（拐弯）、area（面积）或 DR 这样的走法。",
      ),
    ],
    for: [
      "first",
      say(
        "For a sequence. Write n or 2n+1 in a size or a rule.",
        "用来生成数列：在大小或规则里写 n、2n+1。",
      ),
    ],
    knight: ["obstacles", points],
    block: ["obstacles", areas],
    band: ["obstacles"],
    keep: ["obstacles", say("Every point obeys each line.", "每行一条，路径上的点都要满足。")],
    cells: ["obstacles"],
    grid: [
      "obstacles",
      say(". is free and # is a wall. Leave the size empty.", ". 是空地，# 是墙。大小要留空。"),
    ],
    walls: ["obstacles"],
    blocks: ["obstacles"],
    bounds: [
      "obstacles",
      say("The lowest and highest y, a line for each x.", "每个 x 一行：y 的最小值和最大值。"),
    ],
    steps: [
      "course",
      say("Moves dx,dy, in place of D and R.", "每种走法写成 dx,dy，代替 D 和 R。"),
    ],
    from: ["course", areas],
    to: [
      "course",
      say("With no size, the board is the whole plane.", "大小留空时，棋盘是整个平面。"),
    ],
    via: ["course", points],
    length: ["course", say("With a length, steps may go back.", "限定步数后，可以往回走。")],
    disjoint: ["course", say("From each start to its own target.", "每个起点走到对应的终点。")],
    avoid: [
      "patterns",
      say(
        "One a line: DDD, or a step and a place, as in R at x=y.",
        "每行一个，如 DDD，或带位置的 R at x=y。",
      ),
    ],
    where: [
      "patterns",
      say("A statistic, a space, and a value or a range.", "统计量、空格，再写一个值或范围。"),
    ],
    weight: [
      "patterns",
      say(
        "A statistic S and a number Q: a path counts Q^S times.",
        "统计量 S 和数 Q：每条路径算 Q^S 次。",
      ),
    ],
    total: ["tallies", say("A statistic, summed over all paths.", "把一个统计量对所有路径求和。")],
    values: ["tallies", say("Which values a distribution lists.", "分类时列出哪些值。")],
    complement: ["tallies"],
    probability: ["tallies"],
    force: [
      "tallies",
      say("They are about 10 minutes and 1 GiB.", "默认限制约为 10 分钟和 1 GiB 内存。"),
    ],
  };
}

export function Rules({ form }: { form: Form }) {
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const rules = Object.entries(layout(say)).map(([name, [group, hint]]) => {
    return { field: name as Field, group, hint };
  });
  const hidden = rules.filter(({ group }) => group !== "first");
  const inUse = hidden.filter(({ field }) => form.question[field]).length;
  const hidesFault = hidden.some(({ field }) => field === form.fault?.field);
  useLayoutEffect(() => {
    if (hidesFault) setOpen(true);
  }, [hidesFault]);

  const boxes = (group: string) =>
    rules
      .filter((rule) => rule.group === group)
      .map(({ field, hint }) => <FieldBox key={field} field={field} form={form} hint={hint} />);
  const titles = {
    obstacles: say("Obstacles", "障碍"),
    course: say("Steps and ends", "走法与端点"),
    patterns: say("Patterns", "模式"),
    tallies: say("What to count", "计算什么"),
  };
  return (
    <section class="card rules" aria-labelledby="rules">
      <h2 id="rules">{say("Rules", "规则")}</h2>
      {boxes("first")}
      <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {say("More rules", "更多规则")}
          {inUse > 0 && <span class="badge">{say(`${inUse} in use`, `已用 ${inUse} 项`)}</span>}
        </summary>
        {Object.entries(titles).map(([group, title]) => (
          <fieldset key={group}>
            <legend>{title}</legend>
            {boxes(group)}
          </fieldset>
        ))}
      </details>
    </section>
  );
}
