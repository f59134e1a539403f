// A visitor of the built file. Every test fails on an error in the page, or a request that leaves it.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { test as base, expect, type Page } from "@playwright/test";

export const PAGE = new URL("../dist/latpath.html", import.meta.url).href;

export class Visitor {
  constructor(
    readonly page: Page,
    readonly downloads = "",
  ) {}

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

  /** The folder is watched, since Firefox tells Playwright of no download that a script starts. */
  async download(button: string) {
    const files = () => readdirSync(this.downloads).map((name) => join(this.downloads, name));
    for (const file of files()) rmSync(file);
    await this.button(button).click();
    const finished = () => {
      const [file, ...parts] = files();
      return !file || parts.length || /\.(part|crdownload)$/.test(file)
        ? ""
        : readFileSync(file, "utf8");
    };
    await expect.poll(finished).not.toBe("");
    return finished();
  }

  /** Playwright's own waits in Firefox for a load that never comes. */
  async back() {
    await this.page.evaluate(
      () =>
        new Promise<void>((resolve) => {
          addEventListener("popstate", () => resolve(), { once: true });
          history.back();
        }),
    );
  }
}

export const test = base.extend<{ visitor: Visitor }>({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const downloadsPath = mkdtempSync(join(tmpdir(), "latpath-"));
      await use({ ...launchOptions, downloadsPath });
      rmSync(downloadsPath, { recursive: true });
    },
    { scope: "worker" },
  ],
  visitor: async ({ page, context, launchOptions }, use) => {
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
    await use(new Visitor(page, launchOptions.downloadsPath));
    expect(faults).toEqual([]);
  },
});

export { expect };
