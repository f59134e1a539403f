// Counts by the plain recurrence, which shares no code with the engine.

export type Point = [x: number, y: number];

/** The paths to each point. */
export function table(n: number, m: number, isClosed: (x: number, y: number) => boolean) {
  const rows: bigint[][] = [];
  for (let x = 0; x <= n; x++) {
    const row: bigint[] = [];
    for (let y = 0; y <= m; y++) {
      const arrivals = x + y === 0 ? 1n : (rows[x - 1]?.[y] ?? 0n) + (row[y - 1] ?? 0n);
      row.push(isClosed(x, y) ? 0n : arrivals);
    }
    rows.push(row);
  }
  return rows;
}

export function closedBy(knights: Point[], walls: Point[] = []) {
  return (x: number, y: number) =>
    walls.some(([a, b]) => a === x && b === y) ||
    knights.some(([a, b]) => Math.abs((a - x) * (b - y)) === 2 || (a === x && b === y));
}

export function paths(n: number, m: number, knights: Point[], walls: Point[] = []): string {
  return String(table(n, m, closedBy(knights, walls))[n]?.[m]);
}

export function catalan(n: number): bigint {
  let count = 1n;
  for (let k = 1n; k <= n; k++) count = (count * (4n * k - 2n)) / (k + 1n);
  return count;
}
