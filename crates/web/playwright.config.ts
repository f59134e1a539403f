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
  use: {
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      // As for a visitor, Chromium then ignores a flood of changes to the history.
      ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
    },
    permissions: ["clipboard-read", "clipboard-write"],
    viewport: { width: 1280, height: 900 },
    locale: "en-GB",
  },
});
