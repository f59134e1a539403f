// A visitor of the built file. Every test fails on an error in the page, or a request that leaves it.

import { readFile } from "node:fs/promises";

import { test as base, expect, type Page } from "@playwright/test";

export const PAGE = new URL("../dist/latpath.html", import.meta.url).href;

export class Visitor {
  constructor(readonly page: Page) {}

  /** `link` is the part after `#`. */
  async open(link = "") {
    await this.page.goto("about:blank");
    await this.page.goto(link ? `${PAGE}#${link}` : PAGE);
  }

  get answer() {
    return this.page.locator(".headline .count");
  }

  get board() {
    return this.page.locator(".grid[aria-busy=false]");
  }

  cell(x: number, y: number) {
    return this.board.locator(`[aria-label^="(${x},${y})"]`);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  text(name: string) {
    return this.page.getByRole("group", { name, exact: true });
  }

  async copy(button: string) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button(button).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  async download(button: string) {
    const started = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFile(await (await started).path(), "utf8");
  }
}

export const test = base.extend<{ visitor: Visitor }>({
  visitor: async ({ page, context }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(PAGE) && !/^(blob|data):/.test(url)) faults.push(`requested ${url}`);
    });
    await context.setOffline(true);
    await use(new Visitor(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
