// What embeds cost their host: the memory of thirty duels, and the longest task that each of the worst links causes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ensureChromium, launchOptions } from "../../scripts/lib/chromium.mjs";
import { cardViews } from "../../web/embed/look.js";
import { embedOf, taskTimes } from "../browser/embed-host.js";
import { serve } from "../browser/support.js";
import { worstLinks } from "../fixtures/worst-links.js";

let server;
let browser;

beforeAll(async () => {
  // Vitest's NODE_ENV would make it a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["scripts/run.mjs", "web", "site", "embed"], { env });
  await ensureChromium();
  const files = sirv("dist/site");
  const html = '<!doctype html><script type="module" src="embed.js"></script><main></main>';
  server = await serve((request, response) =>
    files(request, response, () => response.writeHead(200, { "Content-Type": "text/html" }).end(html)),
  );
  browser = await chromium.launch(launchOptions());
}, 300_000);

afterAll(async () => {
  await browser.close();
  server.close();
});

async function barePage() {
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  await page.goto(`${server.origin}/host`);
  return page;
}

const show = (page, html) =>
  page.locator("main").evaluate((main, innerHTML) => void Object.assign(main, { innerHTML }), html);

/** What the browser's processes hold that no file backs, in MB, from Linux's own count. Workers are threads of those. */
async function memory() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kilobytes = ({ id }) =>
    [...readFileSync(`/proc/${id}/smaps_rollup`, "utf8").matchAll(/Pss_(?:Anon|Shmem):\s+(\d+)/g)].map(
      ([, size]) => size,
    );
  return processInfo.flatMap(kilobytes).reduce((sum, size) => sum + Number(size), 0) * 0.001024;
}

test.runIf(process.platform === "linux").for(["tuxemon", "pokemon"])("%s: thirty duels, in MB", async (rules) => {
  const page = await barePage();
  const bare = await memory();
  const duels = Array.from({ length: 30 }, (_, index) => embedOf(`rules=${rules}&view=duel&a.level=${20 + index}`));
  await show(page, duels.join(""));
  let peak = 0;
  for (const element of await page.locator("tux-calc").all()) {
    await element.scrollIntoViewIfNeeded();
    await element.locator(".copy-line").waitFor();
    // Pokémon's duel at every level takes minutes in all, so there the reader moves on after the headline.
    if (rules === "tuxemon") await element.locator(".progress").waitFor({ state: "detached", timeout: 0 });
    peak = Math.max(peak, await memory());
  }
  const [atEnd, workers] = [await memory(), page.workers().length];
  await page.close();
  console.table({ [rules]: { "at the end": Math.round(atEnd - bare), peak: Math.round(peak - bare), workers } });
  // Pokémon's are still over this budget, as docs/performance.md says.
  if (rules === "tuxemon") expect(atEnd - bare).toBeLessThan(150);
});

/** A link's job may take minutes, so each is watched only this long, in milliseconds. */
const watched = Number(process.env.WATCH_SECONDS ?? 3) * 1000;
const busy = "[data-first], [data-waiting], .loading, .progress";

async function settled(root) {
  await root.locator(".card:visible").first().waitFor({ timeout: 60_000 });
  const start = Date.now();
  do await setTimeout(200);
  while (Date.now() - start < watched && (await root.locator(busy).count()) > 0);
}

/** The card that opens the link's view, or else the first view's. */
function cardOf(rules, link) {
  const { cards } = JSON.parse(readFileSync(`web/manifests/${rules}.json`, "utf8"));
  const [, view] = link.match(/\bview=(\w+)/) ?? [];
  return Object.keys(cards).find((card) => cardViews[card] === view) ?? (cards.damage ? "damage" : "stats");
}

const ways = {
  card: (rules, link) => `${link.replace(/\bview=\w+&/, "")}&view=${cardOf(rules, link)}`,
  full: (_, link) => `${link}&full=true`,
  site: undefined,
};
// OpenMon's links are Pokémon's.
const cases = Object.keys(worstLinks)
  .filter((rules) => rules !== "openmon")
  .flatMap((rules) => Object.keys(ways).map((way) => [rules, way]));
const wanted = new RegExp(process.env.LINKS ?? "");

// One page takes the links in turn, so its memory is what all of them so far have left.
test.for(cases)("%s %s: the longest task, in ms of processor time", async ([rules, way]) => {
  const page = await barePage();
  const megabytes = process.platform === "linux" ? memory : () => 0;
  const bare = await megabytes();
  async function open(link) {
    if (ways[way]) await show(page, embedOf(`rules=${rules}&${ways[way](rules, link)}`));
    else await page.goto(`${server.origin}/#rules=${rules}&${link}`);
    await settled(page);
  }
  const rows = {};
  const links = Object.entries(worstLinks[rules]).filter(([title]) => wanted.test(title));
  for (const [title, link] of [["loading", ""], ...links]) {
    const [time] = await taskTimes(page, () => open(link));
    rows[title] = { ms: Math.round(time), MB: Math.round((await megabytes()) - bare) };
  }
  await page.close();
  console.table(rows);
});
