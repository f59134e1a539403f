// The engine inside the built file against the native program. The command on show is the bridge,
// so this checks its quoting too.

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { expect, test } from "@playwright/test";

import * as engine from "../generated/engine";
import { printedBy, shell } from "./native";
import { Dice, long, mixed, vast } from "./questions";
import { PAGE } from "./visitor";

test.beforeAll(() => {
  const [, packed = ""] = /gzip">([^<]*)</.exec(readFileSync(new URL(PAGE), "utf8")) ?? [];
  Object.assign(globalThis, { reportProgress: () => undefined });
  engine.initSync({ module: gunzipSync(Buffer.from(packed, "base64")) });
});

/** What the command line would print, or else its exit status. */
function outcome(job: () => string): string | number {
  try {
    return job();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    return (thrown as engine.Fault).isTooLarge ? 3 : 2;
  }
}

function nativeOutcome(command: string): string | number | null {
  const { status, stdout } = shell(command);
  return status === 0 ? stdout : status;
}

for (const [draw, cases] of [
  [mixed, 400],
  [long, 40],
  [vast, 200],
] as const) {
  test(`${draw.name} questions are answered as the native program does`, () => {
    const dice = new Dice(1n);
    let telling = 0;
    for (let index = 0; index < cases; index++) {
      const request = { question: draw(dice), format: dice.pick("plain", "csv", "json") };
      const command = engine.command(request);
      const expected = nativeOutcome(command);
      expect(
        outcome(() => engine.write(request).text),
        command,
      ).toBe(expected);
      if (typeof expected === "string" && expected !== "0\n") telling++;
    }
    expect(telling).toBeGreaterThan(cases / 2);
  });
}

test("kept answers give every export that a second count would", () => {
  const dice = new Dice(4n);
  let compared = 0;
  for (let index = 0; index < 200; index++) {
    const question = mixed(dice);
    outcome(() => {
      const { kept } = engine.count(question);
      for (const format of engine.catalogue(undefined).formats) {
        const write = (own?: engine.Kept) =>
          outcome(() => engine.write({ question, format, kept: own }).text);
        expect(write(kept), engine.command({ question, format })).toBe(write());
      }
      if (kept) compared++;
      return "";
    });
  }
  expect(compared).toBeGreaterThan(100);
});

test("a seed and a rank give the native program's paths", () => {
  const dice = new Dice(2n);
  let compared = 0;
  for (let index = 0; index < 150; index++) {
    const question = mixed(dice);
    const number = String(dice.between(2 ** 32, 2 ** 40));
    const choice = dice.pick<engine.Choice>({ seed: number }, { nth: number });
    outcome(() => {
      const { word, command } = engine.trail({ question, choice });
      expect(`${word}\n`, command).toBe(printedBy(command));
      compared++;
      return word;
    });
  }
  expect(compared).toBeGreaterThan(40);
});

test("the drawn board ends in the count", () => {
  const dice = new Dice(3n);
  let compared = 0;
  for (let index = 0; index < 150; index++) {
    const question = mixed(dice);
    outcome(() => {
      const [scene, { counts }] = [engine.scene(question), engine.count(question)];
      if (!scene || scene.ignoresTallies || counts.kind !== "one") return "";
      expect(scene.cells[scene.target]?.count, JSON.stringify(question)).toEqual(counts.figure);
      compared++;
      return "";
    });
  }
  expect(compared).toBeGreaterThan(40);
});
