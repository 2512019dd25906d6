// The page under a phone's limits: the CPU slowed 4×, 1.6 Mbit/s and 150 ms of latency.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { test } from "vitest";
import { ensureChromium, launchOptions } from "../../scripts/lib/chromium.mjs";
import { newPhone, newTab, serveAsHost } from "./phone.mjs";
import { baseBuild, median, rounded } from "./support.mjs";

const runs = 3;
const levels = ["31", "42", "53", "64", "75"];
/** Neither link is the opening example. */
const games = {
  tuxemon: { link: "a=rockitten&a.level=25&b=bigfin", species: ["Bamboon", "Nut", "Tux"] },
  pokemon: { link: "a=lucario&a.level=60&b=snorlax", species: ["Pikachu", "Dragonite", "Gengar"] },
};
/** Lets the last step's work end before the next is timed. */
const pauseMs = 200;

async function firstAnswer(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => stopwatch.firstAnswer);
}

async function editLevel(page, level) {
  const field = page.locator('.monster-head input:not([role="combobox"])').first();
  await field.focus();
  await page.waitForTimeout(pauseMs);
  return field.evaluate(
    (input, value) =>
      stopwatch.time(() => Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }))),
    level,
  );
}

async function changeSpecies(page, name) {
  await page.locator('.monster-head [role="combobox"]').first().fill(name);
  await page.waitForTimeout(pauseMs);
  return page
    .locator('[role="option"]')
    .first()
    .evaluate((option) => stopwatch.time(() => option.click()));
}

async function medianTime(page, action, values) {
  const times = [];
  for (const value of values) times.push(await action(page, value));
  return median(times);
}

async function visit(browser, url, species) {
  const phone = await newPhone(browser);
  const page = await newTab(phone);
  const cold = await firstAnswer(page, url);
  await page.waitForTimeout(pauseMs);
  const shift = await page.evaluate(() => stopwatch.shift);
  const level = await medianTime(page, editLevel, levels);
  const change = await medianTime(page, changeSpecies, species);
  await page.close();
  const warm = await firstAnswer(await newTab(phone), url);
  await phone.close();
  return { times: { "cold, ms": cold, "warm, ms": warm, "level, ms": level, "species, ms": change }, shift };
}

const figureShown = () =>
  new Promise((resolve) => {
    const look = () =>
      /%/.test(document.querySelector(".challenge-figure strong")?.textContent)
        ? resolve(performance.now())
        : requestAnimationFrame(look);
    look();
  });

/** Until the Trainers view first shows a chance: from an address, and after an edit. */
async function visitTrainers(browser, url) {
  const phone = await newPhone(browser);
  async function opened() {
    const page = await newTab(phone);
    await page.goto(`${url}#rules=tuxemon&view=challenge`, { waitUntil: "commit" });
    return { page, time: await page.evaluate(figureShown) };
  }
  async function edited(page, level) {
    await page.waitForTimeout(pauseMs);
    const start = await page.locator('[name="party1.level"]').evaluate(async (input, value) => {
      const now = performance.now();
      await stopwatch.time(() => Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true })));
      return now;
    }, level);
    return (await page.evaluate(figureShown)) - start;
  }
  const { page, time: cold } = await opened();
  const level = await medianTime(page, edited, ["5", "6", "7", "9", "10"]);
  await page.close();
  const { time: warm } = await opened();
  await phone.close();
  return { "cold, ms": cold, "warm, ms": warm, "level, ms": level };
}

/** Prints the table that `measure` makes of a production build. */
async function tabulate(measure) {
  // Vitest's NODE_ENV would make it a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  execFileSync(process.execPath, ["scripts/run.mjs", "web", "site", "embed"], { env });
  await ensureChromium();
  const host = await serveAsHost("dist/site");
  const base = baseBuild && (await serveAsHost(`${baseBuild}/dist/site`));
  const browser = await chromium.launch(launchOptions());
  try {
    console.table(await measure(browser, host.url, base?.url));
  } finally {
    await browser.close();
    host.close();
    base?.close();
  }
}

/** Other work on the machine can only add time, so each time is the best of the runs. */
const bestOf = (visits) =>
  Object.fromEntries(
    Object.keys(visits[0]).map((name) => [name, Math.round(Math.min(...visits.map((times) => times[name])))]),
  );

test("the page under a phone's limits", () =>
  tabulate(async (browser, ...urls) => {
    const rows = {};
    for (const [rules, { link, species }] of Object.entries(games)) {
      const builds = urls.filter(Boolean).map((url) => ({ url, visits: [] }));
      // In turns, so that other work on the machine slows both alike.
      for (let run = 0; run < runs; run++) {
        for (const { url, visits } of builds)
          visits.push(await visit(browser, `${url}#rules=${rules}&${link}`, species));
      }
      const [ours, base] = builds.map(({ visits }) => ({
        ...bestOf(visits.map(({ times }) => times)),
        "layout shift": rounded(Math.max(...visits.map(({ shift }) => shift))),
      }));
      rows[rules] = ours;
      if (!base) continue;
      const ratios = Object.keys(ours).flatMap((name) =>
        /ms$/.test(name) ? [[name, rounded(ours[name] / base[name])]] : [],
      );
      Object.assign(rows, { [`${rules}, base`]: base, [`${rules}, ratio`]: Object.fromEntries(ratios) });
    }
    return rows;
  }));

test("the Trainers view under a phone's limits", () =>
  tabulate(async (browser, url) => {
    const visits = [];
    for (let run = 0; run < runs; run++) visits.push(await visitTrainers(browser, url));
    return { "tuxemon, Trainers": bestOf(visits) };
  }));
