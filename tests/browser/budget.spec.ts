import { gzipSync } from "node:zlib";
import { expect, test } from "./support.js";

// The service worker is blocked here; offline.spec.ts checks that it starts only after the first answer.
const budgets = [
  ["rules=tuxemon", 128],
  ["rules=tuxemon-design", 108],
  ["rules=pokemon", 218],
  ["rules=pokemon&generation=4", 220],
  ["rules=openmon", 218],
  ["rules=go", 130],
  ["rules=go&view=battle", 130],
  ["rules=dungeon", 85],
  ["rules=dungeon&view=speed", 85],
];

for (const [link, kilobytes] of budgets) {
  test(`the first answer of ${link} needs at most ${kilobytes} kB gzip`, async ({ page, open }) => {
    const bodies = [];
    page.on("response", (response) => bodies.push(response.body()));
    await open(link);
    await page.locator(".answer").waitFor();
    const bytes = (await Promise.all(bodies)).reduce((total, body) => total + gzipSync(body).length, 0);
    console.log(`${link}: ${(bytes / 1000).toFixed(1)} kB gzip in ${bodies.length} requests`);
    expect(bytes).toBeLessThanOrEqual(kilobytes * 1000);
  });
}
