// Prints the page's size and speed beside their targets. No figure fails the run.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";

import { expect, test, type Page } from "@playwright/test";

import { PAGE } from "../tests/visitor";

const RUNS = 7;
const EDITS = 40;

function median(times: number[]): number {
  return times.toSorted((first, second) => first - second)[times.length >> 1] ?? NaN;
}

function describe(times: number[]): string {
  return `${median(times).toFixed(0)} ms (slowest ${Math.max(...times).toFixed(0)})`;
}

declare global {
  /** Resolves with the time after the first frame in which each selector matches. */
  function painted(...selectors: string[]): Promise<number>;
  var firstAnswer: Promise<number>;
}

async function open(page: Page, link: string): Promise<number> {
  await page.addInitScript(() => {
    globalThis.painted = (...selectors) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!selectors.every((selector) => document.querySelector(selector))) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, { subtree: true, childList: true, attributes: true });
      });
    globalThis.firstAnswer = painted(".count", ".grid[aria-busy=false]");
  });
  await page.goto(`${PAGE}#${link}`);
  return page.evaluate(() => firstAnswer);
}

test("size", () => {
  console.log(`size: ${(statSync(new URL(PAGE)).size / 1e6).toFixed(2)} MB; target 3 MB`);
});

test("first answer", async ({ browser }) => {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    // Each page has a context of its own, so no compiled code is kept.
    const page = await browser.newPage();
    times.push(await open(page, ""));
    await expect(page.locator(".count")).toHaveText("1617");
    await page.close();
  }
  console.log(`first answer: ${describe(times)}; target 1000 ms`);
});

test("edit", async ({ page }) => {
  await open(page, "n=20&m=20&knight=4,0&v=1");
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const point = `(${5 + (edit % 14)},${3 + 5 * Math.floor(edit / 14)})`;
    await page.locator(`[aria-label^="${point}"]`).hover();
    const time = await page.evaluateHandle((point) => {
      const clicked = new Promise<number>((resolve) =>
        addEventListener("click", (event) => resolve(event.timeStamp), { once: true }),
      );
      const redrawn = painted(".count", `.grid[aria-busy=false] .wall[aria-label^="${point}"]`);
      return { taken: Promise.all([clicked, redrawn]).then(([start, end]) => end - start) };
    }, point);
    await page.mouse.down();
    await page.mouse.up();
    times.push(await time.evaluate(({ taken }) => taken));
  }
  console.log(`edit on 20×20: ${describe(times)}; target 50 ms`);
});

test("rabbit 1e7", async ({ browser }) => {
  const [web, native]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    await open(page, "");
    const time = await page.evaluate(async () => {
      const start = performance.now();
      location.hash = "n=1e7&m=1e7&no-cross=1&v=1";
      return (await painted(".count .digits")) - start;
    });
    web.push(time);
    const shown = await page.locator(".count .numeral").innerText();
    await page.close();

    const start = performance.now();
    const printed = execFileSync("latpath", ["rabbit", "1e7", "--threads", "1"], {
      maxBuffer: 1 << 24,
    });
    native.push(performance.now() - start);
    expect(shown).toBe(
      printed
        .toString()
        .trim()
        .replace(/(?<=^.{20}).*(?=.{20}$)/, "…"),
    );
  }
  const ratio = (median(web) / median(native)).toFixed(2);
  console.log(`rabbit 1e7: ${describe(web)}, native ${describe(native)}: ${ratio}×; target 3×`);
});
