// The board with its tools, and what explains it.

import { useRef, useState } from "preact/hooks";

import { edit, type Answer, type Question, type Scene, type Trail } from "../../generated/engine";
import { valueOf, type Task } from "../engine/task";
import { useSay } from "../state/preferences";
import { withField, type Update } from "../state/state";
import { Icon } from "../widgets/Icon";
import { IconButton } from "../widgets/IconButton";
import { Segments } from "../widgets/Segments";
import { Status } from "../widgets/Status";
import { useToast } from "../widgets/Toasts";
import { Filling, useFilling } from "./Filling";
import type { Hands, Tool } from "./gestures";
import { Grid } from "./Grid";
import { Legend } from "./Legend";
import { NoBoard } from "./NoBoard";
import { indexOf, pointOf } from "./points";
import { Sum } from "./Sum";

interface Props {
  question: Question;
  task: Task<Scene | undefined>;
  trail: Trail | undefined;
  count: Task<Answer>;
  update: Update;
}

export function Stage({ question: asked, task, trail, count, update }: Props) {
  const [say, toast] = [useSay(), useToast()];
  const [tool, setTool] = useState<Tool>("block");
  const [isEnlarged, setEnlarged] = useState(false);
  const [point, setPoint] = useState<string>();

  // While a question is counted or mended, the last board keeps its place.
  const fresh = valueOf(task);
  const kept = useRef<Scene | undefined>(undefined);
  const isUnsettled = count.status === "failed" ? !count.fault.isTooLarge : count.status !== "done";
  const isGivenUp = count.status === "cancelled" || task.status === "cancelled";
  if (task.status === "done" || (task.status === "failed" && !isUnsettled) || isGivenUp) {
    kept.current = fresh;
  }
  const scene = kept.current;
  const filling = useFilling(fresh);
  if (!scene) return <NoBoard question={asked} task={task} count={count} update={update} />;

  const selected = filling.latest ?? indexOf(scene, point) ?? scene.target;
  const fixedWall = say(
    "Some walls come from “More rules”, and are changed there.",
    "有些墙来自“更多规则”里的设置，请在那里修改。",
  );
  const hands: Hands = {
    select(index) {
      filling.stop();
      setPoint(pointOf(scene, index));
    },
    toggle(field, index) {
      const at = pointOf(scene, index);
      update(({ question }) => {
        const removed = edit({ question, edit: { kind: "move", field, from: at, to: undefined } });
        if (removed) return { question: removed };
        if (field === "block" && fresh?.cells[index]?.mark === "wall") {
          toast(fixedWall);
          return {};
        }
        if (field === "block" && fresh?.cells[index]?.mark === "attacked") {
          toast(say("A knight already closes this point.", "这个点已经被马控制了。"));
          return {};
        }
        if (field === "knight" && fresh?.cells[index]?.mark === "wall") {
          toast(say("A wall stands here.", "这里已经有墙了。"));
          return {};
        }
        const added = edit({ question, edit: { kind: "move", field, from: undefined, to: at } });
        return { question: added ?? question };
      });
    },
    paint(indices, isWall, gesture) {
      const painted = (question: Question, index: number) => {
        const [at, mark] = [pointOf(scene, index), scene.cells[index]?.mark];
        const move = (from?: string, to?: string) =>
          edit({ question, edit: { kind: "move", field: "block", from, to } });
        const removed = move(at);
        if (!isWall) return removed ?? question;
        return (removed ?? mark) ? question : (move(undefined, at) ?? question);
      };
      filling.stop();
      update(({ question }) => ({ question: indices.reduce(painted, question) }), gesture);
    },
    moveKnight(from, to, gesture) {
      setPoint(to);
      update(({ question }) => {
        const moved = edit({ question, edit: { kind: "move", field: "knight", from, to } });
        return { question: moved ?? question };
      }, gesture);
    },
  };
  const clear = () =>
    update(({ question }) => {
      if (question.grid) toast(fixedWall);
      const pieces = ["knight", "block", "blocks"] as const;
      return { question: pieces.reduce((rest, field) => withField(rest, field, ""), question) };
    });
  return (
    <>
      <div class="tools">
        <Segments
          label={say("What a click does", "点击的作用")}
          value={tool}
          choose={setTool}
          options={[
            ["block", [<Icon name="wall" />, say("Wall", "墙")]],
            ["knight", [<Icon name="knight" />, say("Knight", "马")]],
            ["select", [<Icon name="pointer" />, say("Select", "查看")]],
          ]}
        />
      </div>
      <div class="drawing">
        <Grid
          scene={scene}
          isStale={!fresh}
          isEnlarged={isEnlarged}
          selected={selected}
          unfilled={filling.unfilled}
          trail={trail?.cells}
          tool={tool}
          hands={hands}
        />
        {!fresh && count.status === "done" && <Status task={task} />}
      </div>
      <div class="row spread">
        <Legend scene={scene} hasTrail={!!trail} />
        <div class="row">
          <IconButton
            icon="zoom"
            label={say("Enlarge", "放大")}
            aria-pressed={isEnlarged}
            onClick={() => setEnlarged(!isEnlarged)}
          />
          <IconButton icon="trash" label={say("Clear board", "清空棋盘")} onClick={clear} />
        </div>
      </div>
      <Sum scene={fresh} index={selected} />
      <Filling filling={filling} />
    </>
  );
}
