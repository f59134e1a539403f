import { defineConfig } from "@playwright/test";

import tests from "../playwright.config";

export default defineConfig({
  testMatch: "speed.ts",
  outputDir: "../test-results",
  globalSetup: "./build.ts",
  reporter: "list",
  timeout: 0,
  use: tests.use,
});
