// A judge's input, and finding a bug.

import { printedBy } from "./native";
import { catalan, paths } from "./reference";
import { expect, test, type Visitor } from "./visitor";

test("every problem's example is answered as the command line does", async ({ visitor }) => {
  await visitor.open();
  await visitor.button("Judge’s input").click();
  const names = await visitor
    .field("Problem")
    .locator("option")
    .evaluateAll((options) => options.map((option) => option.getAttribute("value") ?? ""));
  expect(names).toContain("lc-staircase");
  for (const name of names) {
    await visitor.field("Problem").selectOption(name);
    await visitor.button("Use an example").click();
    const input = await visitor.field("Input").inputValue();
    await expect(visitor.text("Output")).toHaveText(printedBy(`latpath judge ${name}`, input));
  }
});

test("input is pasted or opened, and a fault names its line", async ({ visitor, page }) => {
  await visitor.open("view=judge&v=1");
  await visitor.field("Input").fill("20 20 4 0");
  await expect(visitor.text("Output")).toHaveText(paths(20, 20, [[4, 0]]));
  await visitor.field("Input").fill("8 6\n0 four");
  await expect(page.getByRole("alert")).toContainText(/:2: .*"four"/);

  await visitor.field("Problem").selectOption("hdu2067");
  const chooser = page.waitForEvent("filechooser");
  await visitor.button("Open a file").click();
  const buffer = Buffer.from("\uFEFF3\r\n35\r\n-1\r\n");
  await (await chooser).setFiles({ name: "rabbit.in", mimeType: "text/plain", buffer });
  const output = `1 3 10\n2 35 ${2n * catalan(35)}\n`;
  await expect(visitor.text("Output")).toHaveText(output);
  await page.reload();
  expect(await visitor.download("Download")).toBe(output);
});

/** Fills in what a program prints until there is a verdict. */
async function consult(visitor: Visitor, program: (numbers: number[]) => string) {
  const { page } = visitor;
  const [rows, verdict] = [page.locator(".trials textarea"), page.locator(".verdict")];
  for (let done = 0; !(await verdict.isVisible());) {
    await expect(rows.nth(done)).toBeVisible();
    for (const count = await rows.count(); done < count; done++) {
      const input = await visitor.text(`Input ${done + 1}`).innerText();
      await rows.nth(done).fill(program(input.trim().split(/\s+/).map(Number)));
    }
    await visitor.button("Check").click();
    await expect(verdict.or(page.getByText("More is needed"))).toBeVisible();
  }
  return page.locator(".report");
}

const pawn = ([n = 0, m = 0, x = 0, y = 0]: number[]) => paths(n, m, [[x, y]]);

test("a right pawn passes, and a wrong one is diagnosed", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.button("Find my bug").click();
  await expect(await consult(visitor, pawn)).toContainText("outputs are right");

  await visitor.open("view=bug&v=1");
  const narrow = (numbers: number[]) => String(BigInt.asIntN(32, BigInt(pawn(numbers))));
  await expect(await consult(visitor, narrow)).toContainText("32-bit overflow");

  await visitor.open("view=bug&v=1");
  const report = await consult(visitor, ([n = 0, m = 0]) => paths(n, m, []));
  await expect(report).toContainText("ignores the knight");
  await page.reload();
  await expect(report).toContainText("ignores the knight");
  await visitor.button("中文").click();
  await expect(report).toContainText("正确输出");
});

test("a fault at the first column is caught, and a moved knight is no constant", async ({
  visitor,
}) => {
  await visitor.open("view=bug&v=1");
  const blindAtEdge = ([n = 0, m = 0, x = 0, y = 0]: number[]) =>
    y === 1 ? paths(n, m, []) : pawn([n, m, x, y]);
  await expect(await consult(visitor, blindAtEdge)).toContainText("Wrong answer");

  await visitor.open("view=bug&v=1");
  const moved = ([n = 0, m = 0, x = 0, y = 0]: number[]) => pawn([n, m, x - 1, y - 1]);
  const report = await consult(visitor, moved);
  await expect(report).toContainText("Wrong answer");
  await expect(report).not.toContainText("always prints");
});

test("outputs are kept while the other problem is on show", async ({ visitor, page }) => {
  await visitor.open("view=bug&v=1");
  await visitor.field("Your output 2").fill("77");
  await page.getByRole("radio", { name: /rabbit/ }).check();
  await expect(visitor.text("Input 1")).toContainText("-1");
  await visitor.field("Your output 1").fill("1 1 2");
  await page.getByRole("radio", { name: /pawn/ }).check();
  await expect(visitor.field("Your output 2")).toHaveValue("77");
});

test("a rabbit that keeps to one side is diagnosed", async ({ visitor, page }) => {
  await visitor.open("view=bug&v=1");
  await page.getByRole("radio", { name: /rabbit/ }).check();
  const oneSided = (numbers: number[]) =>
    numbers
      .slice(0, -1)
      .map((n, at) => `${at + 1} ${n} ${catalan(n)}`)
      .join("\n");
  await expect(await consult(visitor, oneSided)).toContainText("factor 2");
});

test("a mended program is asked its follow-ups afresh", async ({ visitor, page }) => {
  await visitor.open("view=bug&v=1");
  const rows = page.locator(".trials textarea");
  await expect(rows.first()).toBeVisible();
  const firstRound = await rows.count();
  await consult(visitor, ([n = 0, m = 0]) => paths(n, m, []));
  expect(await rows.count()).toBeGreaterThan(firstRound);

  const output = await rows.first().inputValue();
  await rows.first().fill("0");
  await rows.first().fill(output);
  await expect(rows).toHaveCount(firstRound);
  await visitor.button("Check").click();
  await expect(rows.nth(firstRound)).toHaveValue("");
});

test("a modulus stays with its problem", async ({ visitor }) => {
  await visitor.open("view=judge&input=3+-1&judge-mod=7&v=1");
  await visitor.field("Problem").selectOption("hdu2067");
  await expect(visitor.text("Output")).toHaveText(`1 3 ${2n * catalan(3)}`);
});

test("a verdict outlasts a switch, until the boxes are cleared", async ({ visitor, page }) => {
  await visitor.open("view=bug&v=1");
  const fullWidth = (text: string) =>
    text.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)));
  const report = await consult(visitor, (numbers) => `${fullWidth(pawn(numbers))}\n`);
  await expect(report).toContainText("outputs are right");
  const first = visitor.field("Your output 1");
  expect(await first.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(2);

  await page.getByRole("radio", { name: /rabbit/ }).check();
  await expect(report).toContainText("Enter the outputs");
  await page.getByRole("radio", { name: /pawn/ }).check();
  await expect(report).toContainText("outputs are right");

  await visitor.button("Clear").click();
  await expect(report).toContainText("Enter the outputs");
  await expect(first).toHaveValue("");
  await visitor.back();
  await expect(report).toContainText("outputs are right");
});
