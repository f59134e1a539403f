// The lines under the numbers: a mountain range's slopes, and the path on show.

import type { Scene } from "../../generated/engine";
import { axesOf, spotOf } from "./points";

interface Props {
  scene: Scene;
  trail: number[] | undefined;
  unfilled: Set<number> | undefined;
}

/** Slopes are drawn in so many widths, each as one element. */
const WIDTHS = 8;

export function Overlay({ scene, trail, unfilled }: Props) {
  if (!trail && !scene.slopes) return null;
  const [down, across] = axesOf(scene);
  const centre = (index: number) =>
    spotOf(scene, index)
      .map((at) => at + 0.5)
      .reverse();
  const byWidth = Array.from({ length: WIDTHS + 1 }, () => "");
  for (const [from, to, share] of scene.slopes ?? []) {
    if (unfilled?.has(to)) continue;
    const width = Math.round(WIDTHS * Math.sqrt(share));
    byWidth[width] = `${byWidth[width] ?? ""}M${centre(from).join()}L${centre(to).join()}`;
  }
  const centres = trail?.map(centre) ?? [];
  const points = centres.map((point) => point.join()).join(" ");
  const ground = [centres.at(-1), centres[0]].map((end) => `${end?.[0] ?? 0},${down.length - 0.5}`);
  return (
    <svg class="trail" viewBox={`0 0 ${across.length} ${down.length}`} aria-hidden="true">
      {trail && scene.slopes && <polygon points={[points, ...ground].join(" ")} />}
      {byWidth.map(
        (lines, width) =>
          lines && (
            <path
              key={width}
              class="slopes"
              d={lines}
              stroke-width={0.02 + (0.1 * width) / WIDTHS}
              stroke-opacity={0.35 + (0.65 * width) / WIDTHS}
            />
          ),
      )}
      {trail && <polyline points={points} />}
      {centres.map(([x, y], at) => (
        <circle key={at} cx={x} cy={y} r={0.32} />
      ))}
    </svg>
  );
}
