// Families, chances and formulas.

import { printedBy } from "./native";
import { catalan } from "./reference";
import { expect, test } from "./visitor";

test("a family is picked, and drawn as a mountain range", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.field("Paths").selectOption("dyck");
  await expect(visitor.answer).toHaveText(String(catalan(5)));
  await expect(visitor.text("Command")).toHaveText("latpath count dyck 5");
  const [start, top] = [
    await visitor.cell(0, 0).boundingBox(),
    await visitor.cell(5, 5).boundingBox(),
  ];
  expect(top && start && top.x > start.x && top.y < start.y).toBe(true);
  // Each of the 15 places for a step up has a step down to match.
  const slopes = await page
    .locator(".slopes")
    .evaluateAll((all) => all.map((each) => each.getAttribute("d")));
  expect(slopes.join().match(/L/g)).toHaveLength(30);
  await visitor.cell(2, 2).click();
  await expect(visitor.answer).toHaveText(String(catalan(4)));

  await visitor.field("Paths").selectOption("octant");
  // OEIS A064036.
  await expect(visitor.answer).toHaveText(/^1, 3, 12, 51, 234, 1110, /);
  await expect(page.locator(".no-board button")).toHaveCount(0);
});

test("the filling of Motzkin paths ends on the target", async ({ visitor, page }) => {
  await visitor.open("family=motzkin&n=4&v=1");
  await visitor.button("Step back").click();
  await visitor.button("Step forward").click();
  await expect(page.locator(".equation .result")).toHaveText("9paths to (4,0)");
});

test("a sequence leads to one of its boards", async ({ visitor }) => {
  await visitor.open();
  await visitor.button(/^Catalan numbers/).click();
  await visitor.button("Show that of n = 6").click();
  await expect(visitor.answer).toHaveText(String(catalan(6)));
  await expect(visitor.board).toBeVisible();
});

test("a range with a dash is put right", async ({ visitor }) => {
  await visitor.open("n=n&m=n&for=0-3&v=1");
  await visitor.button("Set “Values of n” to 0..3").click();
  await expect(visitor.answer).toHaveText("1, 2, 6, 20");
});

test("a formula is typeset, with its evidence, and copied", async ({ visitor, page }) => {
  await visitor.open("family=motzkin&n=0..9&v=1");
  await visitor.button("Find the formula").click();
  // OEIS A001006.
  await expect(visitor.text("Recurrence")).toHaveText("(n+2)a(n)=(2n+1)a(n−1)+3(n−1)a(n−2),n≥2");
  await expect(page.locator("mfrac msqrt")).toHaveText("1−2x−3x2");
  expect(await page.locator("msqrt").evaluate((root) => root instanceof MathMLElement)).toBe(true);
  await expect(page.locator(".evidence .badge")).toHaveText("guessed");
  const command = await visitor.text("The formula’s command").innerText();
  expect(await visitor.copy("Copy as text")).toBe(printedBy(command));
  expect(await visitor.copy("Copy as LaTeX")).toBe(printedBy(`${command} --format latex`));

  await visitor.open("family=dyck&for=1..9&keep=y<=3&mod=7&v=1");
  await visitor.button("Find the formula").click();
  await expect(page.locator(".evidence .badge")).toHaveText("proved");
});

test("a chance has its own command, and a probability says of what", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.button(/^A best of seven/).click();
  expect(printedBy(await visitor.copy("Copy: Command"))).toBe("0.710208\n");

  // One path of C(40, 20) = 137846528820 keeps to the first column and the last row.
  await visitor.open("n=20&m=20&via=20,0&probability&v=1");
  await expect(page.locator("#headline")).toContainText("obeys");
  await expect(visitor.answer).toHaveText(/^7\.25444455\d+ × 10⁻¹²$/);
  await visitor.open("n=1&m=1&block=0,1&probability&complement&seed=1&v=1");
  await expect(page.locator("#headline")).toContainText("breaks");
  await expect(visitor.answer).toHaveText("0.5");
  await expect(page.locator(".trail")).toHaveCount(0);
  await visitor.button("Turn to those that obey").click();
  await expect(visitor.text("The path’s steps")).toHaveText("DR");
});
