// The sum that makes the selected point's number.

import type { Cell, Figure, Scene } from "../../generated/engine";
import { useSay, type Say } from "../state/preferences";
import { Numeral } from "../widgets/Numeral";
import { markNames, pointOf } from "./points";

interface Term {
  sign: string;
  figure: Figure;
  about: string;
}

const ONE: Figure = { text: "1", digits: undefined };

function terms(scene: Scene, cell: Cell, isStart: boolean, say: Say): Term[] {
  const list = isStart ? [{ sign: "+", figure: ONE, about: say("the start", "起点") }] : [];
  for (const [letter, index] of cell.sources) {
    const [source, point] = [scene.cells[index], pointOf(scene, index)];
    if (!source) continue;
    const about = source.mark
      ? `(${point}) ${markNames(say)[source.mark]}`
      : say(`${letter} from (${point})`, `从 (${point}) 走 ${letter}`);
    const figure = index === scene.target ? scene.targetArrivals : source.count;
    list.push({ sign: "+", figure, about });
  }
  if (cell.correction && "stopped" in cell.correction) {
    const about = say("would break a rule", "会违反规则");
    list.push({ sign: "−", figure: cell.correction.stopped, about });
  } else if (cell.correction) {
    const about = say("from outside the picture", "来自图外");
    list.push({ sign: "+", figure: cell.correction.unseen, about });
  }
  return list;
}

/** Only none is 0%, and only all is 100%. */
function percentOf(share: number): string {
  if (share > 0 && share < 0.001) return "< 0.1%";
  if (share > 0.999 && share < 1) return "> 99.9%";
  return share.toLocaleString("en", { style: "percent", maximumFractionDigits: 1 });
}

export function Sum({ scene, index }: { scene: Scene | undefined; index: number }) {
  const say = useSay();
  const cell = scene?.cells[index];
  if (!scene || !cell) return <div class="sum" />;
  const point = `(${pointOf(scene, index)})`;
  if (cell.mark) {
    const name = markNames(say)[cell.mark];
    return (
      <div class="sum">
        <p>{say(`No path may touch ${point}: ${name}.`, `路径不能经过 ${point}：${name}。`)}</p>
      </div>
    );
  }
  const visits = <Numeral figure={cell.visits} />;
  const percent = percentOf(cell.share);
  return (
    <div class="sum">
      <p class="equation">
        <span class="term result">
          <Numeral figure={cell.count} />
          <small>
            {say(`${cell.count.text === "1" ? "path" : "paths"} to ${point}`, `到 ${point} 的路径`)}
          </small>
        </span>
        {terms(scene, cell, index === scene.start, say).map(({ sign, figure, about }, at) => (
          <span key={at} class="addend">
            <span class="sign">{at === 0 ? "=" : sign}</span>
            <span class="term">
              <Numeral figure={figure} />
              <small>{about}</small>
            </span>
          </span>
        ))}
      </p>
      <p class="note">
        {scene.hasReturns
          ? say(<>Visits by whole paths: {visits}.</>, <>完整路径共经过这里 {visits} 次。</>)
          : say(
              <>
                Whole paths through it: {visits} ({percent}).
              </>,
              <>
                经过这里的完整路径有 {visits} 条（{percent}）。
              </>,
            )}
        {scene.ignoresTallies &&
          say(
            " The board shows plain, exact counts of the paths that obey the rules.",
            "棋盘上显示的始终是合法路径的精确条数。",
          )}
      </p>
    </div>
  );
}
