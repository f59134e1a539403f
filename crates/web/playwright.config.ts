import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/native.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, because no test is about speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: { viewport: { width: 1280, height: 900 }, locale: "en-GB" },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
          // As for a visitor, Chromium then ignores a flood of changes to the history.
          ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
        },
        permissions: ["clipboard-read", "clipboard-write"],
      },
    },
    {
      name: "firefox",
      // The engine's tests use no browser.
      testIgnore: "engine.spec.ts",
      grepInvert: /@chromium/,
      use: {
        browserName: "firefox",
        // An ordinary Firefox, over WebDriver BiDi.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
          firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
        },
      },
    },
  ],
});
