// Steps or plays through the filling of the table.

import { useEffect, useState } from "preact/hooks";

import type { Scene } from "../../generated/engine";
import { useSay } from "../state/preferences";
import type { IconName } from "../widgets/Icon";
import { IconButton } from "../widgets/IconButton";

/** Playing takes about this long, within what the eye can follow and the page can draw. */
const PLAY_MS = 20_000;
const TICK_MS = { shortest: 60, longest: 400 };

export function useFilling(scene: Scene | undefined) {
  const [stored, setStored] = useState<{ scene?: Scene; done: number; isPlaying: boolean }>();
  const order = scene?.order ?? [];
  const progress = scene && stored?.scene === scene ? stored : undefined;
  const [done, isPlaying] = [progress?.done ?? order.length, progress?.isPlaying ?? false];
  const go = (to: number, plays = false) => {
    const next = Math.min(Math.max(to, 1), order.length);
    setStored({ scene, done: next, isPlaying: plays && next < order.length });
  };

  useEffect(() => {
    if (!isPlaying) return;
    const each = PLAY_MS / order.length;
    const tick = Math.min(Math.max(each, TICK_MS.shortest), TICK_MS.longest);
    const timer = setTimeout(() => go(done + Math.ceil(tick / each), true), tick);
    return () => clearTimeout(timer);
  }, [progress]);

  return {
    done,
    total: order.length,
    isPlaying,
    /** The cell that was filled last, and those that are still empty. */
    latest: progress && order[done - 1],
    unfilled: done < order.length ? new Set(order.slice(done)) : undefined,
    go,
    stop: () => setStored(undefined),
  };
}

export function Filling({ filling }: { filling: ReturnType<typeof useFilling> }) {
  const say = useSay();
  const { done, total, isPlaying, go } = filling;
  const next = done === total ? 1 : done + 1;
  const button = (icon: IconName, label: string, act: () => void) => (
    <IconButton icon={icon} class="square" label={label} onClick={act} />
  );
  return (
    <div class="strip filling">
      <label for="filling">{say("Fill the table", "逐格填表")}</label>
      <div class="row">
        {button("back", say("Step back", "上一步"), () => go(done - 1))}
        {isPlaying
          ? button("pause", say("Pause", "暂停"), () => go(done))
          : button("play", say("Play", "播放"), () => go(next, true))}
        {button("forward", say("Step forward", "下一步"), () => go(next))}
        <input
          id="filling"
          type="range"
          min={1}
          max={total}
          value={done}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
      </div>
    </div>
  );
}
