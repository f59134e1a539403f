import { useSay } from "../state/preferences";

/** The planner explains itself in English, starting with one of these names. */
const METHODS_IN_CHINESE = Object.entries({
  "closed form": "公式：直接用组合数算出",
  "one knight": "一匹马：从所有路径中减去碰到马或控制点的路径",
  "few blocks": "容斥：按最先碰到的障碍，减去不合法的路径",
  "one rectangle": "一个矩形障碍：按绕过它的位置分类求和",
  sweep: "递推：每个点的路径数等于能走到它的各点之和",
  powers: "快速幂：区域很窄，用反复平方一次跨过很多步",
  staircase: "分治卷积：远离边界的部分一次跨过很多步",
  convolution: "分治卷积：远离障碍和终点的部分一次跨过很多步",
  recurrence: "递推式：每一项由前几项得出",
  ratio: "比值：每一项等于前一项乘一个分数",
  "separate counts": "逐项计算：每一项各用最合适的方法",
  "the free paths": "分母是没有任何限制时的路径数",
  "no path": "没有路径：起点、终点或中间的路被堵住了",
  "nothing to count": "无需计算：结果都是 0",
});

export function Method({ methods }: { methods: string[] }) {
  const say = useSay();
  return (
    <div class="strip method">
      <span>{say("Method", "计算方法")}</span>
      <div class="note">
        {methods.map((method) => {
          const gloss = METHODS_IN_CHINESE.find(([name]) => method.startsWith(name))?.[1];
          return (
            <p key={method} title={say(undefined, method)}>
              {say(method, gloss ?? method)}
            </p>
          );
        })}
      </div>
    </div>
  );
}
