// Getting numbers out.

import { printedBy } from "./native";
import { catalan } from "./reference";
import { expect, test } from "./visitor";

test("a board too large to draw counts, exactly or under a modulus", async ({ visitor, page }) => {
  await visitor.open("n=5000&m=5000&no-cross=1&v=1");
  const whole = String(2n * catalan(5000));
  const length = whole.length.toLocaleString("en");
  await expect(visitor.answer).toHaveText(
    `${whole.slice(0, 20)}…${whole.slice(-20)} (${length} digits)`,
  );
  await expect(page.getByText("too large to draw")).toBeVisible();
  expect(await visitor.copy("Copy the answer")).toBe(whole);
  expect(await visitor.download("Download")).toBe(`${whole}\n`);
  await visitor.field("Modulus").fill("998244353");
  await expect(visitor.answer).toHaveText(String(BigInt(whole) % 998244353n));
});

test("a sequence and a distribution are tables with plots", async ({ visitor, page }) => {
  await visitor.open("n=n&m=n&band=0..&for=0..30&v=1");
  const terms = Array.from({ length: 31 }, (_, n) => String(catalan(n)));
  await expect(page.locator("tbody td")).toHaveText(terms);
  await expect(page.locator(".plot circle")).toHaveCount(31);

  await visitor.open("n=4&m=4&band=0..&by=DR&v=1");
  await expect(page.locator("tbody th")).toHaveText(["1", "2", "3", "4"]);
  await expect(page.locator("tbody td")).toHaveText(["1", "6", "6", "1"]);
  const heights = await page
    .locator(".plot rect")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().height));
  expect(heights.map((height) => Math.round(height / Math.min(...heights)))).toEqual([1, 6, 6, 1]);

  await visitor.open("n=0..2&m=0..2&v=1");
  await expect(page.locator("tbody td")).toHaveText("1 1 1 1 2 3 1 3 6".split(" "));
});

test("a long table is cut on the page, and whole in a download", async ({ visitor, page }) => {
  await visitor.open("n=n&m=1&for=0..4999&v=1");
  await expect(page.locator("tbody td").last()).toHaveText("2000");
  await expect(page.getByText("first 2000 entries")).toBeVisible();
  const terms = Array.from({ length: 5000 }, (_, n) => `${n + 1}\n`);
  expect(await visitor.download("Download")).toBe(terms.join(""));
});

test("every format is what the command on show prints", async ({ visitor }) => {
  await visitor.open("n=n&m=2n&keep=y<=2x&avoid=(^|D)RRR&where=D at x=y ..2&for=1..6&v=1");
  const options = visitor.field("Format").locator("option");
  await expect(options).toHaveCount(8);
  const formats = await options.allInnerTexts();
  const texts = new Set<string>();
  for (const label of formats) {
    await visitor.field("Format").selectOption({ label });
    const text = await visitor.download("Download");
    expect(text).toBe(printedBy(await visitor.copy("Copy: Command")));
    expect(await visitor.copy("Copy")).toBe(text);
    texts.add(text);
  }
  // A count is its own fraction, so that format repeats the plain one.
  expect(texts.size).toBe(7);
});

test("the command carries a drawn grid, whatever its characters", async ({ visitor }) => {
  const link = new URLSearchParams({ grid: "..`\n$'.\n..!", walls: "`$", v: "1" });
  await visitor.open(link.toString());
  await expect(visitor.answer).toHaveText("2");
  expect(printedBy(await visitor.copy("Copy: Command"))).toBe("2\n");
});

test("the figure is the one that the command line draws", async ({ visitor }, info) => {
  await visitor.open();
  const file = info.outputPath("pawn.svg");
  printedBy(`LANG=C LC_ALL=C latpath show 8 6 --knight 0,4 --svg '${file}'`);
  expect(await visitor.download("SVG")).toBe(printedBy(`cat '${file}'`));
  await visitor.button("中文").click();
  expect(await visitor.download("SVG")).toContain("1617 条路径");
});
