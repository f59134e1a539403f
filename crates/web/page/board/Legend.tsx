import type { Scene } from "../../generated/engine";
import { useSay } from "../state/preferences";
import { MarkSign } from "./Cell";
import { markNames, roles } from "./points";

export function Legend({ scene, hasTrail }: { scene: Scene; hasTrail: boolean }) {
  const say = useSay();
  const marks = new Set(scene.cells.flatMap(({ mark }) => mark ?? []));
  return (
    <ul class="legend" aria-label={say("Legend", "图例")}>
      <li>
        <span class={scene.slopes ? "wedge" : "ramp"} />
        {say("share of paths", "经过的比例")}
      </li>
      {roles(scene, say)
        .filter(([, , cells]) => cells.length > 0)
        .map(([letter, name]) => (
          <li key={letter}>
            <b class="role">{letter}</b>
            {name}
          </li>
        ))}
      {[...marks].sort().map((mark) => (
        <li key={mark}>
          <span class={`cell ${mark}`}>
            <MarkSign mark={mark} />
          </span>
          {markNames(say)[mark]}
        </li>
      ))}
      {hasTrail && (
        <li>
          <span class="stroke" />
          {say("the path", "所选路径")}
        </li>
      )}
    </ul>
  );
}
