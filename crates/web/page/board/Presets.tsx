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
      question: { steps: "U=1,1 H=1,0 D=1,-1", keep: "y>=0", to: "8,0" },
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
