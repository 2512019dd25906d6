// Draws the PNG icons from icon.svg. Run `node scripts/draw-icons.mjs` after changing it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/chromium.mjs";
import { root } from "./lib/shell.mjs";

const folder = join(root, "web/app/public");
const svg = readFileSync(join(folder, "icon.svg"), "utf8");
const ground = svg.match(/fill="(#\w+)"/)[1];

// A system cuts a `filled` icon to its own shape; a maskable one is safe only within a circle 80% as wide.
const icons = [
  { file: "icon-192.png", size: 192 },
  { file: "icon-512.png", size: 512 },
  { file: "icon-maskable.png", size: 512, filled: true, scale: 0.85 },
  { file: "apple-touch-icon.png", size: 180, filled: true },
];

const browser = await chromium.launch(launchOptions());
for (const { file, size, filled, scale = 1 } of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = `body { margin: 0; background: ${filled ? ground : "none"} } svg { display: block; scale: ${scale} }`;
  await page.setContent(`<style>${style}</style>${svg}`);
  await page.screenshot({ path: join(folder, file), omitBackground: true });
}
await browser.close();
