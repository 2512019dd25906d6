// What embeds cost their host: the memory of thirty duels, and the longest task that each of the worst links causes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ensureChromium, launchOptions } from "../../scripts/lib/chromium.mjs";
import { answered, embedOf, taskTimes } from "../browser/embed-host.js";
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

/** The view of the full calculator that a link is costly in, where that is not the first. */
const views = {
  "the slowest climb": "training",
  "readings that cannot fit": "ivs",
  "every spread fits": "ivs",
  "the longest route": "speed",
};

test("the longest task of the host's thread, in ms of processor time", async () => {
  const rows = {};
  // OpenMon's links are Pokémon's.
  for (const [rules, links] of Object.entries(worstLinks).filter(([name]) => name !== "openmon")) {
    const page = await barePage();
    async function longest(link) {
      const [time] = await taskTimes(page, async () => {
        await show(page, embedOf(`rules=${rules}&${link}`));
        await answered(page.locator("tux-calc"), 300_000);
      });
      return Math.round(time);
    }
    const card = rules === "dungeon" ? "stats" : "damage";
    rows[`${rules}: loading`] = { card: await longest(`view=${card}`), full: await longest("full=true") };
    for (const [title, link] of Object.entries(links)) {
      const full = views[title] ? `${link}&view=${views[title]}` : link;
      rows[`${rules}: ${title}`] = { card: await longest(`${link}&view=${card}`), full: await longest(full) };
    }
    await page.close();
  }
  console.table(rows);
});
