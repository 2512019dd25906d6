import { existsSync } from "node:fs";
import { runPackage } from "./packages.mjs";
import { findProgram, run, say, TaskError } from "./shell.mjs";

/** `CHROMIUM` if set, else the first Chromium on PATH. Undefined means Playwright's own. */
export function findChromium() {
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return process.env.CHROMIUM || names.map((name) => findProgram(name)).find(Boolean);
}

export function launchOptions() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return { executablePath: findChromium(), args };
}

export async function ensureChromium() {
  if (findChromium()) return;
  const { chromium } = await import("@playwright/test");
  if (existsSync(chromium.executablePath())) return;

  say("Installing Chromium for the browser tests");
  try {
    if (findProgram("apt-get") && process.getuid?.() === 0) {
      await run("apt-get", ["update", "-q"]);
      await run("apt-get", [
        "install",
        "-qy",
        "--no-install-recommends",
        "chromium-headless-shell",
        "fonts-dejavu-core",
      ]);
    } else {
      await runPackage("@playwright/test", "playwright", ["install", "chromium"]);
    }
  } catch {
    throw new TaskError("The browser tests need Chromium. Put one on PATH, or set CHROMIUM to its file.");
  }
}
