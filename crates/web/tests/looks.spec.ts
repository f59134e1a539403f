// Languages, themes and widths.

import { expect, test } from "./visitor";

test.describe("in a Chinese browser that prefers the dark", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("errors are in Chinese, with the fields' own names", async ({ visitor, page }) => {
    const errors = {
      "n=-1&m=3": '“向下到 x”：应为 0 到 1e18 之间的整数，实际是 "-1"',
      "n=3&m=1.000": /^“向右到 y”：应为整数，实际是 "1.000"：这个点/,
      "grid=..%0A.": "“字符地图”：第 2 行：每行应有 2 格，实际是 1",
      "n=3&m=3&values=2": "使用“分类的取值”时需要“按统计量分类”",
      "n=1e12&m=1e12": /^预计需要约.*天.*“模数” = 1e9\+7 就可以$/,
      "view=judge&input=8+6": "输入:1：输入已经结束，但还缺少 x",
    };
    for (const [link, error] of Object.entries(errors)) {
      await visitor.open(`${link}&v=1`);
      await expect(page.locator(".fault p")).toHaveText(error);
    }
  });

  test("the page follows, until the visitor chooses @chromium", async ({ visitor, page }) => {
    await visitor.open();
    await expect(page.locator("#headline")).toHaveText("路径数");
    await expect(page.locator(".method")).toContainText("一匹马");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    await visitor.button("English").click();
    await visitor.button("Light theme").click();
    await page.reload();
    await expect(page.locator("#headline")).toHaveText("Number of paths");
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });
});

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(`360 px wide in ${locale}`, () => {
    test.use({ locale, viewport: { width: 360, height: 740 } });

    test("nothing sticks out, and every control has a name", async ({ visitor, page }) => {
      const views = {
        "n=20&m=20&knight=4,0&seed=1": ".trail",
        "n=60&m=60&keep=x<<1": ".error",
        "n=1e4&m=1e4": ".digits",
        "n=90..99&m=90..99": "table",
        "family=motzkin&n=12&seed=1": ".mountains",
        "family=dyck&n=9&by=height&by=UD": ".heat",
        "view=judge&input=300+300+4+4": ".output pre",
        "view=bug": ".trials pre",
      };
      for (const [link, part] of Object.entries(views)) {
        await visitor.open(`${link}&v=1`);
        await expect(page.locator(part).first()).toBeVisible();
        expect(
          await page.evaluate(() => document.documentElement.scrollWidth),
          link,
        ).toBeLessThanOrEqual(360);
        const outline = await page.locator("#app").ariaSnapshot();
        expect(outline).not.toMatch(/- (button|textbox|checkbox|radio|combobox|slider)\b(?! ")/);
      }
    });
  });
}

test("the result of an action is in view", async ({ visitor, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await visitor.open("n=12&m=12&v=1");
  await page.getByRole("radio", { name: "Select" }).check();
  await visitor.cell(1, 1).click();
  await expect(page.locator(".equation")).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 360, height: 740 });
  await visitor.open();
  await visitor.field("Modulus").fill("1000");
  await expect(visitor.answer).toHaveText("617");
  await expect(visitor.answer).toBeInViewport({ ratio: 1 });

  await visitor.open("view=bug&v=1");
  await visitor.button("Check").click();
  await expect(page.locator(".report > :nth-child(2)")).toBeInViewport();
});
