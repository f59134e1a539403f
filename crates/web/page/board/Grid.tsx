// The cells, their axes and a path over them.

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Scene } from "../../generated/engine";
import { useSay } from "../state/preferences";
import { Cell } from "./Cell";
import { cellSize, DIGIT_WIDTH, enlargedCellSize } from "./fit";
import { useGestures, type Hands, type Tool } from "./gestures";
import { Overlay } from "./Overlay";
import { axesOf, indexAt, markNames, pointOf, roles } from "./points";

interface Props {
  scene: Scene;
  isStale: boolean;
  isEnlarged: boolean;
  selected: number;
  unfilled: Set<number> | undefined;
  trail: number[] | undefined;
  tool: Tool;
  hands: Hands;
}

const AXIS_FONT = 11;

/** What stands above and below the board takes about this much of the window, in pixels. */
const CHROME_HEIGHT = 440;
const LEAST_HEIGHT = 380;

/** A board with more rows than the window holds at this size is scrolled to. */
const COMFORTABLE_CELL = 34;

/** A smaller cell has no room for ornaments. */
const FINE_CELL = 36;

/** The last board keeps its own numbers this long, since the next is usually there sooner. */
const VEIL_MS = 100;

export function Grid({
  scene,
  isStale,
  isEnlarged,
  selected,
  unfilled,
  trail,
  tool,
  hands,
}: Props) {
  const say = useSay();
  const [frame, room] = useRoom();
  const [down, across] = axesOf(scene);
  const labelWidth = (labels: string[]) =>
    Math.max(...labels.map(({ length }) => length)) * AXIS_FONT * DIGIT_WIDTH;
  const axis = Math.ceil(labelWidth(down)) + 10;
  const height = Math.max(
    LEAST_HEIGHT,
    room.height - CHROME_HEIGHT,
    down.length * COMFORTABLE_CELL,
  );
  const fitted = cellSize(scene, { width: room.width - axis - 4, height });
  const size = isEnlarged ? Math.max(fitted * 1.25, enlargedCellSize(scene)) : fitted;
  const labelEvery = Math.ceil((labelWidth(across) + 4) / size);
  const gestures = useGestures(scene, selected, tool, hands);

  const [names, roleList] = [markNames(say), roles(scene, say)];
  const isVeiled = useLasting(isStale);
  const isFine = size < FINE_CELL;
  const sources = new Set(isVeiled ? [] : scene.cells[selected]?.sources.map(([, from]) => from));
  const drawCell = (index: number) => {
    const cell = scene.cells[index];
    if (!cell) return null;
    const count = isVeiled || unfilled?.has(index) ? "" : cell.count.text;
    const own = roleList.filter(([, , cells]) => cells.includes(index));
    const words = [cell.mark ? names[cell.mark] : count, ...own.map(([, name]) => name)];
    const share = unfilled ? 0 : cell.share;
    return (
      <Cell
        key={index}
        index={index}
        size={size}
        kind={cell.mark ?? (cell.count.text === "0" ? "unreached" : "open")}
        count={count}
        share={isFine ? 0 : Math.round(100 * share)}
        shade={Math.round(100 * Math.sqrt(share))}
        letters={own.map(([letter]) => letter).join("")}
        label={`(${pointOf(scene, index)}) ${words.join(", ")}`}
        isSelected={index === selected}
        isSource={sources.has(index)}
      />
    );
  };
  return (
    <>
      <div ref={frame} class={isEnlarged ? "frame enlarged" : "frame"}>
        <div class="plane" style={`--cell:${size}px;--axis:${axis}px`}>
          <div class="axis across" aria-hidden="true">
            {across.map((label, at) => (
              <span key={at}>{at % labelEvery === 0 && label}</span>
            ))}
          </div>
          <div class="axis down" aria-hidden="true">
            {down.map((label, at) => (
              <span key={at}>{at % labelEvery === 0 && label}</span>
            ))}
          </div>
          <div
            role="grid"
            tabindex={0}
            class={`grid tool-${tool}${isFine ? " fine" : ""}${(trail ?? scene.slopes) ? " trodden" : ""}${scene.slopes ? " mountains" : ""}`}
            aria-label={say("Board", "棋盘")}
            aria-describedby="grid-keys"
            aria-activedescendant={`cell-${selected}`}
            aria-busy={isStale}
            data-veiled={isVeiled || undefined}
            {...gestures}
          >
            {down.map((_, row) => (
              <div key={row} role="row">
                {across.map((_, column) => drawCell(indexAt(scene, row, column) ?? -1))}
              </div>
            ))}
            <Overlay scene={scene} trail={isStale ? undefined : trail} unfilled={unfilled} />
          </div>
        </div>
      </div>
      <p class="note hint">
        <span class="for-pointer">
          {tool === "select"
            ? say(
                "Pick a point to see the sum that makes it.",
                "点一个点，看它的数是怎么加出来的。",
              )
            : say("Pick a point to place or remove a piece.", "点一下放置，再点一下移除。")}
          {say(" Drag to move a knight, or to paint walls.", "拖动可以移动马，也可以连续画墙。")}
        </span>
        <span id="grid-keys" class="for-keys">
          {say(
            "Arrows select. W toggles a wall and K a knight. Shift and an arrow move a knight.",
            "方向键选点，W 放墙，K 放马，Shift 加方向键移动马。",
          )}
        </span>
      </p>
    </>
  );
}

/** Whether a condition has held for a moment. */
function useLasting(holds: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useLayoutEffect(() => {
    setLasted(false);
    if (!holds) return;
    const timer = setTimeout(() => setLasted(true), VEIL_MS);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && hasLasted;
}

/** The width of an element, and the height of the window. */
function useRoom() {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = () => setRoom({ width: frame.current?.offsetWidth ?? 0, height: innerHeight });
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return [frame, room] as const;
}
