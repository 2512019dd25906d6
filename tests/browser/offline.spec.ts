import { readFileSync, writeFileSync } from "node:fs";
import { ruleSetNames } from "../../web/lib/registry.js";
import { readyOffline, restampSite, test } from "./host.js";
import { expect, goTo } from "./support.js";

test.use({ serviceWorkers: "allow" });

const everything = /./;
const answerOf = (page) => page.locator(".answer");
const entryOf = (page) => page.locator("script[type=module]").getAttribute("src");

/** Waits until `release` serves the page. */
async function serving(page, release) {
  const servingId = async () => {
    const scope = new URL("./", location.href).href;
    const { controller } = navigator.serviceWorker;
    if (controller?.scriptURL !== `${scope}sw.js` || controller.state !== "activated") return undefined;
    return (await caches.match(`${scope}release`, { cacheName: `tuxcalc ${scope} notes` }))?.text();
  };
  await expect.poll(() => page.evaluate(servingId)).toBe(release.id);
}

async function visit(page, host, folder = "calc", rules = "tuxemon") {
  await page.goto("about:blank");
  await page.goto(`${host.origin}/${folder}/#rules=${rules}`);
  await readyOffline(page);
  await serving(page, host.release(folder));
}

/** Opens a duel, which needs a lazy view and a Worker, in a new tab. */
async function expectDuel(context, url) {
  const page = await context.newPage();
  await page.goto(`${url}#rules=tuxemon&view=duel&a.level=5&b.level=40`);
  await expect(answerOf(page)).toContainText("You win 0%");
  return page;
}

test("the site is installable from a sub-path, and asks nothing of another", async ({ page, open, site }) => {
  await open();
  const devtools = await page.context().newCDPSession(page);
  const { url, errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { start_url, icons } = JSON.parse(data);
  expect(new URL(start_url, url).href).toBe(site);
  const apple = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toBe(`${site}sw.js`);
});

test("caching starts only once the answer is on screen", async ({ page, host }) => {
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => {
      window.answerAtStart ??= document.querySelector(".answer")?.textContent ?? "none";
      return Promise.reject(new Error("Refused"));
    };
  });
  await page.goto(`${host.url}#view=duel`);
  await expect.poll(() => page.evaluate(() => window.answerAtStart)).toContain("You win");
});

test("after one visit through a GO link, every view of every rule set works offline", async ({
  page,
  context,
  host,
}) => {
  test.slow();
  await visit(page, host, "calc", "go");
  await page.evaluate(() => localStorage.clear());
  await page.close();
  host.broken = everything;
  host.requests.length = 0;

  const later = await context.newPage();
  await later.setViewportSize({ width: 1280, height: 800 });
  await later.goto(host.url);
  await expect(answerOf(later)).toContainText("damage");
  await readyOffline(later);
  for (const rules of ruleSetNames) {
    await later.goto(`${host.url}index.html?from=${rules}#rules=${rules}`);
    const views = Object.entries(JSON.parse(readFileSync(`web/manifests/${rules}.json`, "utf8")).views);
    await answerOf(later).waitFor();
    for (const [name, { place, label, subject }] of views) {
      const tabs = views.filter(([, view]) => view.place === place && !view.subject);
      // A page of the Guide has no tab.
      if (subject) await later.goto(`${host.url}index.html?from=${name}#rules=${rules}&view=${name}`);
      else await goTo(later, place, tabs.length > 1 && label);
      await later.locator("main .card").first().waitFor();
      await expect(later.locator('.loading, [data-state="running"]:has(progress[value="0"])')).toHaveCount(0);
      await expect(later.locator('.notice, [data-state="failed"]')).toHaveCount(0);
    }
  }
  expect(host.requests.filter((path) => path.includes("assets/"))).toEqual([]);
});

test("a host that redirects its folder to index.html works offline at both", async ({ page, context, host }) => {
  host.redirectsToIndex = true;
  await visit(page, host);
  await page.goto(`${host.url}?online`);
  await expect(page).toHaveURL(/index\.html/);
  host.broken = everything;
  for (const file of ["", "?new", "index.html"]) await expectDuel(context, host.url + file);
});

test("with Save-Data, nothing more is fetched until the user asks", async ({ page, context, host }) => {
  await page.addInitScript(() => Object.defineProperty(navigator.connection, "saveData", { value: true }));
  await page.goto(host.url);
  const save = page.getByRole("button", { name: "Save for offline use" });
  await save.waitFor();
  expect(host.requests.filter((path) => /sw\.js|pokemon/.test(path))).toEqual([]);
  await save.click();
  await readyOffline(page);
  host.broken = everything;
  await expectDuel(context, host.url);
});

test("no embed stores the site on its reader's device", async ({ page, host }) => {
  const frames = '<iframe src="calc/embed.html#view=stats"></iframe><iframe id="site" src="calc/"></iframe>';
  await page.goto(host.embedding(`view="stats"></tux-calc>${frames}<tux-calc`));
  // The framed site has come to the point where it would have begun.
  await page.frameLocator("#site").getByRole("button", { name: "Save for offline use" }).waitFor();
  expect(host.requests.filter((path) => /sw\.js|pokemon-dex/.test(path))).toEqual([]);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("a file that arrives cut short is not stored, and the page says so", async ({ page, context, host }) => {
  Object.assign(host, { isLikePages: true, cutShort: /go-light-.*\.wasm/ });
  await page.goto(host.url);
  await expect(page.locator("footer")).toContainText("Not saved for offline use");
  const wasm = Object.keys(host.release().files).find((file) => host.cutShort.test(file));
  expect(await page.evaluate((file) => caches.match(file), wasm)).toBeUndefined();

  host.cutShort = undefined;
  await page.getByRole("button", { name: "Save for offline use" }).click();
  await readyOffline(page);
  host.broken = everything;
  const later = await context.newPage();
  await later.goto(`${host.url}#rules=go`);
  await expect(answerOf(later)).toContainText("CP");
});

test("a stored copy that has gone bad is mended by Try again, and not carried on", async ({ page, host }) => {
  await visit(page, host);
  const wasm = Object.keys(host.release().files).find((file) => /go-light-.*\.wasm/.test(file));
  const cacheName = `tuxcalc ${host.url} ${host.release().id}`;
  const spoil = () =>
    page.evaluate(async ([name, file]) => (await caches.open(name)).put(file, new Response("\0as")), [cacheName, wasm]);
  await spoil();
  await page.goto(`${host.url}#rules=go`);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(answerOf(page)).toContainText("CP");
  await readyOffline(page);

  await spoil();
  writeFileSync(host.path("calc/assets/more.json"), "[]");
  restampSite(host.path("calc"), ["assets/more.json"]);
  host.requests.length = 0;
  await visit(page, host);
  expect(host.requests.filter((path) => path.includes("assets/")).sort()).toEqual(
    [`/calc/${wasm}`, "/calc/assets/more.json"].sort(),
  );
  host.broken = everything;
  await page.goto(`${host.url}#rules=go`);
  await expect(answerOf(page)).toContainText("CP");
});

test("a new release takes over whole, and spares open tabs and saved monsters", async ({ page, context, host }) => {
  await visit(page, host);
  await page.goto(`${host.url}#view=party`);
  await page.getByRole("button", { name: "Save your Memnomnom", exact: true }).click();

  host.deploy("calc", "2");
  const fresh = await context.newPage();
  await visit(fresh, host);
  host.broken = everything;

  await page.goto(`${host.url}#view=duel`);
  await expect(answerOf(page)).toContainText("You win");
  const offline = await expectDuel(context, host.url);
  expect(await entryOf(offline)).toBe((await entryOf(page)).replace(".js", "2.js"));
  await offline.goto(`${host.url}#view=party`);
  await expect(offline.getByRole("list", { name: "Saved monsters" }).getByRole("listitem")).toHaveCount(1);

  host.broken = undefined;
  const second = host.release().id;
  host.deploy("calc", "3");
  await visit(fresh, host);
  const names = await fresh.evaluate(() => caches.keys());
  expect(names.map((name) => name.split(" ").pop()).sort()).toEqual([second, host.release().id, "notes"].sort());
});

test("a new release takes over though a request wakes the worker that it replaces", async ({ page, host }) => {
  await visit(page, host);
  host.deploy("calc", "2");
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing?.state === "installing")
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    for (let sent = 0; sent < 10 && installing?.state === "installed"; sent++) {
      void fetch("icon.svg");
      await new Promise((resolve) => setTimeout(resolve, 2));
    }
  });
  await serving(page, host.release());
});

test("a release that downloads only in part leaves the last one serving", async ({ page, context, host }) => {
  host.isLikePages = true;
  await visit(page, host);
  const entry = await entryOf(page);
  host.deploy("calc", "2");
  host.broken = /worker-/;
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && installing.state !== "redundant")
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  await page.reload();
  expect(await entryOf(page)).not.toBe(entry);
  host.broken = everything;
  expect(await entryOf(await expectDuel(context, host.url))).toBe(entry);
});

test("copies on one origin, even nested, keep their own files", async ({ page, context, host }) => {
  await visit(page, host);
  for (const suffix of ["2", "3", "4"]) {
    host.deploy("calc/mod", suffix);
    await visit(page, host, "calc/mod");
  }
  host.broken = everything;
  const outer = await entryOf(await expectDuel(context, host.url));
  expect(await entryOf(await expectDuel(context, `${host.url}mod/`))).toBe(outer.replace(".js", "4.js"));
});

test("the embed and other pages in the folder come from the network", async ({ page, host }) => {
  await visit(page, host);
  writeFileSync(host.path("calc/about.html"), "<p>About</p>");
  for (const file of ["about.html", "embed.html", "embed.js"])
    expect((await page.goto(host.url + file)).fromServiceWorker(), file).toBe(false);
  expect((await page.goto(host.url)).fromServiceWorker()).toBe(true);
});

test("a restamped copy is a new release, and keeps its extra file", async ({ page, host }) => {
  await visit(page, host);
  const { id } = host.release();
  writeFileSync(host.path("calc/assets/mod.json"), "[1]");
  restampSite(host.path("calc"), ["assets/mod.json"]);
  expect(host.release().id).not.toBe(id);
  await visit(page, host);
  host.broken = everything;
  expect(await page.evaluate(async () => (await fetch("assets/mod.json")).json())).toEqual([1]);
});
