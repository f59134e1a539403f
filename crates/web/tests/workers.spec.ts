// Long counts, refusals and a worker that dies.

import { paths } from "./reference";
import { expect, test, Visitor } from "./visitor";

/** It would take about a minute. */
const SLOW = "n=9000&m=9000&avoid=DDRR&v=1";

test("a long count shows progress, and can be cancelled @chromium", async ({ visitor, page }) => {
  await visitor.open(SLOW);
  await expect(page.locator(".headline progress")).toHaveAttribute("value", /\d/);
  const workers = page.workers().length;
  await visitor.button("Cancel").click();
  await expect(page.getByText("Cancelled.")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(workers - 1);
  await visitor.button("Start again").click();
  await expect(visitor.button("Cancel")).toBeVisible();
});

test("a newer edit replaces a count, and no stale answer shows @chromium", async ({
  visitor,
  page,
}) => {
  await visitor.open(SLOW.replace("n=9000", "n=1"));
  await expect(visitor.answer).toHaveText("9001");
  await visitor.field("Down to x").fill("9000");
  // Read at once, with no waiting for the page to catch up.
  expect(await visitor.answer.count()).toBe(0);
  await expect(page.locator(".headline progress")).toHaveAttribute("value", /\d/);
  const workers = page.workers();
  await visitor.button(/^The pawn/).click();
  await expect(visitor.answer).toHaveText("1617");
  await expect.poll(() => workers.every((each) => page.workers().includes(each))).toBe(false);
});

test("a cancelled count leaves no other size's board", async ({ visitor, page }) => {
  await visitor.open("n=3&m=3&avoid=DDRR&v=1");
  await expect(visitor.board).toBeVisible();
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await visitor.field("Down to x").fill("4");
  await visitor.button("Cancel").click();
  await expect(page.locator(".grid")).toHaveCount(0);
});

test("a refusal offers what would work", async ({ visitor, page }) => {
  await visitor.open("n=1e12&m=1e12&v=1");
  await expect(page.locator(".headline .fault")).toContainText("Too large");
  await page.getByRole("button", { name: /^Count modulo/ }).click();
  await expect(visitor.answer).toHaveText(/^\d+$/);
});

test("a worker that runs out of memory is replaced @chromium", async ({
  playwright,
  launchOptions,
}) => {
  const args = ["--js-flags=--wasm-max-mem-pages=512"];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  const visitor = new Visitor(await browser.newPage());
  await visitor.open("n=1e8&m=1e8&v=1");
  await expect(visitor.page.getByRole("alert")).toContainText("stopped unexpectedly");
  await visitor.field("Down to x").fill("3");
  await visitor.field("Right to y").fill("9");
  await expect(visitor.answer).toHaveText(paths(3, 9, []));
  await browser.close();
});
