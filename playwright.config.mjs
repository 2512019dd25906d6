import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/lib/chromium.mjs";

export default defineConfig({
  testDir: "tests/browser",
  outputDir: "build/playwright",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  forbidOnly: true,
  use: { viewport: { width: 360, height: 780 }, launchOptions: launchOptions(), serviceWorkers: "block" },
});
