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
  const bars = (await page.locator(".plot .bars").getAttribute("d")) ?? "";
  const heights = [...bars.matchAll(/v([\d.]+)/g)].map(([, height]) => Number(height));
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

test("a plot holds a whole distribution, and no line through a 0", async ({ visitor, page }) => {
  await visitor.open("n=100&m=100&by=area&v=1");
  await expect(page.getByText("first 2000 entries")).toBeVisible();
  const bars = (await page.locator(".plot .bars").getAttribute("d")) ?? "";
  const heights = [...bars.matchAll(/v([\d.]+)/g)].map(([, height]) => Number(height));
  expect(heights).toHaveLength(10_001);
  expect(heights[5000]).toBe(Math.max(...heights));

  await visitor.open("steps=1,1+1,-1&to=n,0&for=0..30&v=1");
  await expect(page.getByRole("radio", { name: "Logarithmic" })).toBeChecked();
  await expect(page.locator(".plot circle")).toHaveCount(16);
  expect(await page.locator(".plot .curve").getAttribute("d")).not.toContain("L");
});

test("two statistics are a heat map, which can be saved", async ({ visitor, page }) => {
  // The five paths have (height, peaks) = (1, 3), (2, 2) three times, and (3, 1).
  await visitor.open("family=dyck&n=3&by=height&by=UD&v=1");
  await expect(page.locator("tbody th")).toHaveText(["height = 1", "height = 2", "height = 3"]);
  await expect(page.locator("tbody .numeral")).toHaveText(["1", "3", "1"]);
  await expect(page.locator(".heat path")).toHaveCount(2);
  const file = await visitor.download("Save the plot");
  const found = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    return [
      picture.querySelectorAll(".heat path[fill^=rgb]").length,
      picture.documentElement.textContent,
    ];
  }, file);
  expect(found).toEqual([2, expect.stringMatching(/height.*UD/)]);
});

test("a table with one row says its n, and its b-file gets its values", async ({
  visitor,
  page,
}) => {
  await visitor.open("family=dyck&n=3&by=UD&v=1");
  await expect(page.locator("caption")).toHaveText("n = 3");
  await visitor.field("Format").selectOption("bfile");
  await visitor.button("Copy").click();
  await visitor.button("List the values 0..3").click();
  await expect(page.locator("tbody td")).toHaveText(["0", "1", "3", "1"]);
  expect(await visitor.download("Download")).toBe(printedBy(await visitor.copy("Copy: Command")));
});

test("an export shows its warnings, and a command its bad rule", async ({ visitor, page }) => {
  await visitor.open("n=2000..2001&m=n&v=1");
  await visitor.field("Format").selectOption("bfile");
  await visitor.download("Download");
  await expect(page.locator(".take-away .warning")).toContainText("OEIS");
  await visitor.open("n=2&m=2&where=turns&where=D+2&v=1");
  await expect(visitor.text("Command")).toHaveText("latpath count 2 2 --where turns --where D 2");
});

test("a copy that ends late waits for another click", async ({ visitor, page }) => {
  await visitor.open("n=n&m=1&for=0..4999&v=1");
  await expect(visitor.answer).toBeVisible();
  // The job is held back past the time for which a browser remembers a click.
  await page.evaluate(() => {
    const post = Reflect.get(Worker.prototype, "postMessage") as (order: unknown) => void;
    Worker.prototype.postMessage = function (order: unknown) {
      setTimeout(() => post.call(this, order), 7000);
    };
  });
  await visitor.button("Copy").click();
  const text = await visitor.copy("It is ready: copy it now");
  expect(text.trim().split("\n")).toHaveLength(5000);
});

test("another view loses no count, format or scale", async ({ visitor, page }) => {
  await visitor.open("n=n&m=n&for=0..20&v=1");
  await page.getByRole("radio", { name: "Linear" }).check();
  await visitor.field("Format").selectOption("csv");
  await visitor.button("Judge’s input").click();
  await page.evaluate(() => (Worker.prototype.postMessage = () => undefined));
  await visitor.button("Board").click();
  await expect(visitor.answer).toContainText("1, 2, 6, 20");
  await expect(page.getByRole("radio", { name: "Linear" })).toBeChecked();
  await expect(visitor.field("Format")).toHaveValue("csv");
});
