// Seeded random questions.

import type { Question } from "../generated/engine";

export class Dice {
  constructor(private state: bigint) {}

  /** From `least` to `most`, by the high bits of Knuth's MMIX generator. */
  between(least: number, most: number): number {
    this.state = BigInt.asUintN(64, this.state * 6364136223846793005n + 1442695040888963407n);
    return least + Number((this.state >> 16n) % BigInt(most - least + 1));
  }

  pick<T>(...choices: [T, ...T[]]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  /** Each of the rules, with a chance of one in `odds`. */
  some(odds: number, rules: Question): Question {
    return Object.fromEntries(Object.entries(rules).filter(() => this.between(1, odds) === 1));
  }
}

const MODULI = ["1e9+7", "998244353", "720720", "4294967311", "18446744073709551615"] as const;

/** Any rules on a small board. Some of them cannot stand together. */
export function mixed(dice: Dice): Question {
  const [n, m] = [dice.between(0, 40), dice.between(0, 40)];
  const point = () => `${dice.between(0, n)},${dice.between(0, m)}`;
  const statistic = () => dice.pick("DR", "turns", "D at x=y", "(^|D)RR", "at y%2=1");
  return {
    n: String(n),
    m: String(m),
    ...dice.some(3, {
      knight: point(),
      block: `${point()}\n${point()}`,
      mod: dice.pick(...MODULI),
    }),
    ...dice.some(12, {
      blocks: `[(${point()})]`,
      band: `${Math.min(n - m, 0) - dice.between(0, 3)}..${Math.max(n - m, 0) + dice.between(0, 3)}`,
      keep: `${dice.between(1, 3)}y<=${dice.between(1, 5)}x+${dice.between(0, 9)}`,
      steps: dice.pick("D=1,0 R=0,1 K=2,1", "D=1,0 R=0,1 U=1,-1"),
      "no-cross": "1",
      "diagonal-steps": "1",
      from: point(),
      to: dice.pick(point(), `${n},..`),
      via: point(),
      length: `..${n + m}`,
      avoid: dice.pick("DDD", "RDR", "R at x=y"),
      where: `${statistic()} ..${dice.between(0, 9)}`,
      weight: `${statistic()} ${dice.pick(2, 2 ** 32 + 1)}`,
      total: dice.pick("area", statistic()),
      by: statistic(),
      complement: "1",
      probability: "1",
    }),
  };
}

/** Answers of up to 100,000 digits, and long tables, which reach the vector kernels. */
export function long(dice: Dice): Question {
  const side = (most: number) => String(dice.between(most / 10, most));
  const [n, m] = [side(160_000), side(160_000)];
  return dice.pick<Question>(
    { n, m, knight: `${side(9000)},${side(9000)}` },
    { n, m: n, "no-cross": "1" },
    { n: side(20_000), m: side(20_000), "diagonal-steps": "1" },
    { n, m, mod: dice.pick(...MODULI), block: `${side(9000)},${side(9000)}` },
    { n: side(4e7), m: side(4e7), mod: dice.pick("1e9+7", "998244353") },
    { n: side(400), m: side(400), avoid: "DDRR", ...dice.some(2, { mod: dice.pick(...MODULI) }) },
    { n: side(9000), m: side(9000), keep: "3y<=40x+7", mod: "998244353" },
    { n: side(60), m: side(60), by: "area" },
    { n: "n", m: "2n", keep: "y<=2x", for: `0..${side(300)}` },
  );
}

/** Sides, coordinates or indices past 2^32, which a `usize` of WebAssembly cannot hold. */
export function vast(dice: Dice): Question {
  const far = dice.pick(2 ** 32, 2 ** 33, 2 ** 40, dice.between(2 ** 32, 2 ** 47));
  const [n, near] = [far + dice.between(0, 9), dice.between(1, 9)];
  const prime = dice.pick("999983", "1009");
  return dice.pick<Question>(
    { n: `${n}`, m: `${near}` },
    { n: `${near}`, m: `${n}`, knight: `${dice.between(0, near)},${far - 5}` },
    { n: `${n}`, m: `${near}`, block: `${far - 1},${near - 1}\n7,0` },
    { n: `${n}`, m: `${near}`, by: "turns" },
    { n: `${n}`, m: `${near}`, "diagonal-steps": "1" },
    { n: `${n}`, m: `${n}`, "no-cross": "1", mod: prime },
    { n: `${n}`, m: `${far}`, knight: `${far - 9},${near}`, mod: prime },
    { n: `${n}`, m: `${n}`, band: `-${near}..2`, mod: dice.pick(...MODULI) },
    { n: `${n}`, m: `${near}`, avoid: "RR", mod: dice.pick(...MODULI) },
    { n: `${far - 2}..${n}`, m: `${near}` },
    { n: "n", m: `${near}`, for: `${far - 2}..${n}` },
    { n: `${n}`, m: `${n}`, from: `${far - near},${far - 3}`, avoid: "DDD" },
    { steps: "U=1,1 D=1,-1", keep: `0<=y<=${near}`, to: `${2 * n},0`, mod: "1e9+7" },
    { steps: `${far},0 0,1 1,0`, n: "5", m: `${near}` },
    { n: "9", m: `${near}`, where: `turns ..${far}`, length: `..${far}` },
    { n: "9", m: `${near}`, by: "turns", values: `${far}..${n}` },
    { n: `${n}`, m: `${n}` },
  );
}
