// Languages, themes and widths.

import { expect, test } from "./visitor";

test.describe("in a Chinese browser that prefers the dark", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the page follows, until the visitor chooses", async ({ visitor, page }) => {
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
        "view=judge&input=300+300+4+4": ".output pre",
        "view=bug": ".trials pre",
      };
      for (const [link, part] of Object.entries(views)) {
        await visitor.open(`${link}&v=1`);
        await expect(page.locator(part).first()).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(360);
        const outline = await page.locator("#app").ariaSnapshot();
        expect(outline).not.toMatch(/- (button|textbox|checkbox|radio|combobox|slider)\b(?! ")/);
      }
    });
  });
}
