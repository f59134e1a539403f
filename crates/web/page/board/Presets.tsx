import type { Question } from "../../generated/engine";
import { useSay, type Say } from "../state/preferences";
import { ON, PAWN, type Update } from "../state/state";

interface Preset {
  name: string;
  about: string;
  question: Question;
}

function presets(say: Say): Preset[] {
  return [
    {
      name: say("The pawn", "过河卒"),
      about: say("Luogu P1002: keep out of a knight’s reach.", "洛谷 P1002：避开马和它的控制点。"),
      question: PAWN,
    },
    {
      name: say("The rabbit", "小兔的棋盘"),
      about: say("HDU 2067: never cross the diagonal.", "HDU 2067：不能穿过对角线。"),
      question: { n: "8", m: "8", "no-cross": ON },
    },
    {
      name: say("Catalan numbers", "卡特兰数"),
      about: say("Balanced brackets, as a sequence.", "合法括号序列的个数，列成数列。"),
      question: { n: "n", m: "n", band: "0..", for: "0..20" },
    },
    {
      name: say("Narayana numbers", "那罗延数"),
      about: say("Dyck paths, by their number of peaks.", "Dyck 路按峰的个数分类。"),
      question: { n: "8", m: "8", band: "0..", by: "DR" },
    },
    {
      name: say("Delannoy numbers", "德拉诺瓦数"),
      about: say("Diagonal steps are allowed too.", "还可以斜着走一步。"),
      question: { n: "6", m: "6", "diagonal-steps": ON },
    },
    {
      name: say("Motzkin paths", "默慈金路"),
      about: say("Three steps, and never below y = 0.", "三种走法，y 不能小于 0。"),
      question: { family: "motzkin", n: "8" },
    },
    {
      name: say("Peaks and height", "峰与高度"),
      about: say(
        "Dyck paths by two statistics, as a heat map.",
        "Dyck 路按两个统计量分类，画成热力图。",
      ),
      question: { family: "dyck", n: "32", by: "height\nUD" },
    },
    {
      name: say("A mean height", "平均高度"),
      about: say("How high Dyck paths climb.", "Dyck 路平均能爬多高。"),
      question: { family: "dyck", n: "1..30", mean: "height" },
    },
    {
      name: say("The horse", "跳马问题"),
      about: say("Luogu P1644: it only jumps to the right.", "洛谷 P1644：马只能往右跳。"),
      question: { n: "4", m: "8", steps: "1,2 2,1 -1,2 -2,1" },
    },
    {
      name: say("An exact p-value", "精确 p 值"),
      about: say(
        "Kolmogorov–Smirnov: samples of 10 and 8, with D = 0.5.",
        "Kolmogorov–Smirnov 检验：样本量 10 和 8，D = 0.5。",
      ),
      question: { n: "10", m: "8", keep: "-40<8x-10y<40", complement: ON, probability: ON },
    },
    {
      name: say("Gambler’s ruin", "赌徒破产"),
      about: say(
        "From 5 to 10 before 0, winning 49% of the bets.",
        "每局胜率 49%，从 5 元赢到 10 元而不输光。",
      ),
      question: { steps: "W=1 L=-1", odds: "W=0.49", from: "5", stop: "x=0\nx=10", to: "10" },
    },
    {
      name: say("A best of seven", "七局四胜"),
      about: say(
        "The series, for a team that wins 60% of its games.",
        "每局胜率 60% 的队伍赢下系列赛。",
      ),
      question: { steps: "W=1,0 L=0,1", odds: "W=0.6", stop: "x=4\ny=4", to: "4,.." },
    },
    {
      name: say("A huge count", "超大的答案"),
      about: say("The rabbit, a million steps a side.", "边长一百万的小兔棋盘。"),
      question: { n: "1e6", m: "1e6", "no-cross": ON },
    },
  ];
}

function isSame(first: Question, second: Question): boolean {
  const spell = (question: Question) => JSON.stringify(Object.entries(question).sort());
  return spell(first) === spell(second);
}

export function Presets({ question, update }: { question: Question; update: Update }) {
  const say = useSay();
  return (
    <section class="presets" aria-labelledby="presets">
      <h2 id="presets">{say("Examples", "例子")}</h2>
      <ul>
        {presets(say).map((preset) => (
          <li key={preset.name}>
            <button
              aria-current={isSame(preset.question, question)}
              onClick={() => update({ question: preset.question, nth: "", seed: "" })}
            >
              <b>{preset.name}</b>
              <span>{preset.about}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
