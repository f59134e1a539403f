// Understanding the number.

import { printedBy } from "./native";
import { closedBy, table } from "./reference";
import { expect, test } from "./visitor";

test("a selected point shows the sum that makes it", async ({ visitor, page }) => {
  await visitor.open();
  await page.getByRole("radio", { name: "Select" }).check();
  await visitor.cell(5, 4).click();
  const counts = table(8, 6, closedBy([[0, 4]]));
  const terms = [counts[5]?.[4], counts[4]?.[4], counts[5]?.[3]];
  await expect(page.locator(".equation .numeral")).toHaveText(terms.map(String));
  await expect(page.locator(".equation")).toContainText("D from (4,4)");
  await expect(visitor.answer).toHaveText("1617");
  await expect(page.locator(".method")).toContainText("one knight");
});

test("a sum takes away the paths that a pattern stops", async ({ visitor, page }) => {
  // Three paths reach (1,2), of which RRD may not go on. DDR and DRD reach (2,1).
  await visitor.open("n=2&m=2&avoid=RDD&v=1");
  await expect(page.locator(".equation .numeral")).toHaveText(["4", "3", "2", "1"]);
  await expect(page.locator(".equation .sign")).toHaveText(["=", "+", "−"]);
});

test("the table fills step by step, and plays to its end", async ({ visitor }) => {
  await visitor.open("n=2&m=1&v=1");
  const numbers = visitor.board.locator(".cell > span");
  await expect(numbers).toHaveCount(6);
  for (const filled of [["1"], ["1", "1"], ["1", "1", "1"], ["1", "1", "1", "2"]]) {
    await visitor.button("Step forward").click();
    await expect(numbers).toHaveText(filled);
  }
  await visitor.button("Step back").click();
  await expect(numbers).toHaveCount(3);
  await visitor.button("Play").click();
  await expect(numbers).toHaveText(["1", "1", "1", "2", "1", "3"]);
});

test("the k-th path and a random one are drawn", async ({ visitor, page }) => {
  await visitor.open("n=3&m=3&band=0..&v=1");
  const [rank, word] = [visitor.field("The path’s rank, from 0"), visitor.text("The path’s steps")];
  await rank.fill("3");
  await expect(word).toHaveText("DRDDRR");
  await expect(page.locator(".trail polyline")).toHaveAttribute(
    "points",
    "0.5,0.5 0.5,1.5 1.5,1.5 1.5,2.5 1.5,3.5 2.5,3.5 3.5,3.5",
  );
  await rank.fill("5");
  await expect(page.locator(".path .fault")).toContainText("4");

  await visitor.open();
  await visitor.button("Random").click();
  const command = await visitor.text("The path’s command").innerText();
  await page.reload();
  await expect(word).toHaveText(printedBy(command));
  await expect(page.locator(".trail circle")).toHaveCount(15);
});

test("the target shows the answer", async ({ visitor, page }) => {
  // With two turns, one of the letters is split in one of three ways. Two more paths turn once.
  await visitor.open("n=4&m=4&where=turns+2&v=1");
  await expect(visitor.answer).toHaveText("6");
  await expect(page.locator(".equation .result .numeral")).toHaveText("6");
  // Three steps need one diagonal step, in any order with D and R.
  await visitor.open("n=2&m=2&diagonal-steps=1&length=3&v=1");
  await expect(page.locator(".equation .result .numeral")).toHaveText("6");
});

test("one path of many is neither plural nor 0%", async ({ visitor, page }) => {
  await visitor.open("n=9&m=9&v=1");
  await page.getByRole("radio", { name: "Select" }).check();
  await visitor.cell(0, 9).click();
  await expect(page.locator(".sum")).toContainText(/1path to \(0,9\).*1 \(< 0.1%\)/);
});
