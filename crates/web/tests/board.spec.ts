// Playing with a board.

import { catalan, closedBy, paths, table } from "./reference";
import { expect, test } from "./visitor";

test("it opens on the pawn's sample, with each point's number", async ({ visitor }) => {
  await visitor.open();
  await expect(visitor.answer).toHaveText("1617");
  const isClosed = closedBy([[0, 4]]);
  const open = table(8, 6, isClosed).flatMap((row, x) => row.filter((_, y) => !isClosed(x, y)));
  await expect(visitor.board.locator(".cell > span")).toHaveText(open.map(String));
});

test("clicks place and remove walls and knights", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.cell(3, 3).click();
  await expect(visitor.answer).toHaveText(paths(8, 6, [[0, 4]], [[3, 3]]));
  await expect(visitor.cell(3, 3)).toHaveAccessibleName("(3,3) wall");
  await page.getByRole("radio", { name: "Knight" }).check();
  await visitor.cell(0, 4).click();
  await visitor.cell(7, 1).click();
  await expect(visitor.answer).toHaveText(paths(8, 6, [[7, 1]], [[3, 3]]));
  await visitor.button("Clear board").click();
  await expect(visitor.answer).toHaveText(paths(8, 6, []));
});

test("a dragged knight recounts as it goes, and is one step back", async ({ visitor, page }) => {
  await visitor.open();
  await visitor.cell(0, 4).hover();
  await page.mouse.down();
  await visitor.cell(3, 4).hover();
  await expect(visitor.answer).toHaveText(paths(8, 6, [[3, 4]]));
  await visitor.cell(5, 1).hover();
  await page.mouse.up();
  await expect(visitor.answer).toHaveText(paths(8, 6, [[5, 1]]));
  await visitor.back();
  await expect(visitor.answer).toHaveText("1617");
});

test("a smaller size keeps its walls, typed or stepped, until told", async ({ visitor }) => {
  const shrinks = [
    () => visitor.button("Down to x: less").click(),
    () => visitor.field("Down to x").fill("7"),
  ];
  for (const shrink of shrinks) {
    await visitor.open("n=8&m=6&block=8,0&block=2,2&v=1");
    await shrink();
    await expect(visitor.field("Walls")).toHaveAccessibleDescription(/off the board/);
    await expect(visitor.field("Walls")).toHaveValue("8,0\n2,2");
    await visitor.button("Remove the walls that are off the board").click();
    await expect(visitor.answer).toHaveText(paths(7, 6, [], [[2, 2]]));
  }
});

test("a drag paints or erases walls, and is never a click", async ({ visitor, page }) => {
  const drag = async (...cells: [number, number][]) => {
    for (const [at, cell] of cells.entries()) {
      await visitor.cell(...cell).hover();
      if (at === 0) await page.mouse.down();
    }
    await page.mouse.up();
  };
  await visitor.open("n=8&m=6&knight=0,4&knight=0,5&v=1");
  await drag([0, 4], [0, 5]);
  await drag([5, 1], [5, 4]);
  await expect(visitor.field("Walls")).toHaveValue("5,1\n5,2\n5,3\n5,4");
  await drag([5, 3], [5, 5]);
  await expect(visitor.field("Walls")).toHaveValue("5,1\n5,2");
  await page.getByRole("radio", { name: "Knight" }).check();
  await drag([7, 0], [7, 1]);
  await visitor.back();
  await expect(visitor.field("Walls")).toHaveValue("5,1\n5,2\n5,3\n5,4");
  await expect(visitor.field("Knights")).toHaveValue("0,4\n0,5");
});

test("a knight neither turns into a wall nor hides one", async ({ visitor, page }) => {
  await visitor.open("n=8&m=6&knight=0,4&block=0,3&block=1,2&v=1");
  await expect(visitor.cell(1, 2)).toHaveAccessibleName("(1,2) wall");
  await visitor.cell(0, 4).hover();
  await page.mouse.down();
  await visitor.cell(0, 3).hover();
  await page.mouse.up();
  await visitor.cell(0, 4).dblclick();
  await page.getByRole("radio", { name: "Knight" }).check();
  await visitor.cell(0, 3).click();
  await expect(page.getByText("A wall stands here.")).toBeVisible();
  await expect(visitor.field("Knights")).toHaveValue("");
  await expect(visitor.field("Walls")).toHaveValue("0,3\n1,2");
});

test("the board works by keyboard", async ({ visitor, page }) => {
  await visitor.open();
  await expect(visitor.board).toBeVisible();
  await page.getByRole("radio", { name: "Wall" }).focus();
  for (const key of ["Tab", "Home", "ArrowDown", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(visitor.answer).toHaveText(paths(8, 6, [[0, 4]], [[1, 1]]));
  for (const key of ["w", "End", "ArrowLeft", "ArrowLeft", "ArrowLeft", "k", "Shift+ArrowLeft"]) {
    await page.keyboard.press(key);
  }
  await expect(visitor.answer).toHaveText(
    paths(8, 6, [
      [0, 4],
      [8, 2],
    ]),
  );
});

test("each preset gives its known answer", async ({ visitor }) => {
  await visitor.open();
  const known: [string, string | RegExp][] = [
    ["The rabbit", String(2n * catalan(8))],
    ["Catalan numbers", Array.from({ length: 21 }, (_, n) => catalan(n)).join(", ")],
    // OEIS A001263, A001850 and A001006, and the sample of Luogu P1644.
    ["Narayana numbers", "1→1, 2→28, 3→196, 4→490, 5→490, 6→196, 7→28, 8→1"],
    ["Delannoy numbers", "8989"],
    ["Motzkin paths", "323"],
    ["The horse", "37"],
    // (1 − r⁵) / (1 − r¹⁰) for r = 51/49, and the sum of C(3 + k, k)·0.6⁴·0.4ᵏ up to k = 3.
    ["Gambler’s ruin", new RegExp(`^${(1 / (1 + (51 / 49) ** 5)).toFixed(15).slice(0, 13)}`)],
    ["A best of seven", "0.710208"],
    // Of the five Dyck paths of six steps, one is 1 high, three are 2 and one is 3.
    ["A mean height", /^1, 1\.5, 2, /],
    ["A huge count", /602,052 digits/],
    ["The pawn", "1617"],
  ];
  for (const [name, answer] of known) {
    await visitor.button(new RegExp(`^${name}`)).click();
    await expect(visitor.answer).toHaveText(answer);
  }
  await visitor.button(/^An exact p-value/).click();
  await expect(visitor.answer).toHaveText(/^0\.1/);
  const inside = table(10, 8, (x, y) => Math.abs(8 * x - 10 * y) >= 40)[10]?.[8];
  const expected = 1 - Number(inside) / Number(paths(10, 8, []));
  expect(Number(await visitor.answer.textContent())).toBeCloseTo(expected, 14);
});

test("a rule's error stands beside its field, and hides the answer", async ({ visitor, page }) => {
  await visitor.open();
  await page.getByText("More rules").click();
  const mistakes = [
    ["Inequalities", "y<<2", /Inequalities/],
    ["Avoid", "DQ", /Q/],
    ["Limit", "turns", /a statistic, a space and a value/],
    ["Walls", "9,9", /off the board/],
    ["Steps", "1,0 -1,0", /Length/],
    ["Modulus", "0", /modulus/i],
  ] as const;
  for (const [name, text, cause] of mistakes) {
    await visitor.field(name).fill(text);
    await expect(visitor.field(name)).toHaveAttribute("aria-invalid", "true");
    await expect(visitor.field(name)).toHaveAccessibleDescription(cause);
    await expect(visitor.answer).toHaveCount(0);
    await visitor.field(name).fill("");
    await expect(visitor.answer).toHaveText("1617");
  }
});

test.describe("on a phone @chromium", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a tap places a wall, and a finger drags a knight", async ({ visitor, page, context }) => {
    await visitor.open();
    await visitor.cell(3, 0).tap();
    await expect(visitor.answer).toHaveText(paths(8, 6, [[0, 4]], [[3, 0]]));
    const screen = await context.newCDPSession(page);
    for (const [type, x] of [
      ["touchStart", 0],
      ["touchMove", 2],
      ["touchMove", 3],
    ] as const) {
      const box = await visitor.cell(x, 4).boundingBox();
      const touchPoints = box ? [{ x: box.x + 9, y: box.y + 9 }] : [];
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(visitor.answer).toHaveText(paths(8, 6, [[3, 4]], [[3, 0]]));
  });
});
