import { expect, test } from "@playwright/test";
import { demoPages } from "../../scripts/lib/demo-wiki-pages.mjs";
import { releases } from "../../scripts/lib/mediawiki.mjs";
import { cardViews } from "../../web/embed/look.js";
import { toWikitable } from "../../web/lib/table-text.js";
import { parseLink } from "../../web/link/scenario.js";
import { serveWiki, shownBy, type Wiki } from "./mediawiki-support.js";
import { expectNoSidewaysScroll } from "./support.js";

const htmlEscaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const written = (keys, write) => Object.entries(keys).map(write).join("");

/** Each way to write a calculator with some keys. */
const routes = {
  gadget: (keys) => `{{Tuxcalc${written(keys, ([key, value]) => `|${key}=${value}`)}}}`,
  extension: (keys) => `<tuxcalc${written(keys, ([key, value]) => ` ${key}="${htmlEscaped(value)}"`)} />`,
  "#tag": (keys) => `{{#tag:tuxcalc|${written(keys, ([key, value]) => `|${key}=${value}`)}}}`,
};
const everyRoute = (...calculators) =>
  calculators.flatMap((keys) => Object.values(routes).map((write) => write(keys))).join("\n");
const forEveryRoute = (...values) => values.flatMap((value) => Object.keys(routes).map(() => value));

const articles = { gadget: "Memnomnom", extension: "Spighter" };

const speciesByTitle = {
  "Nut (monster)": "Nut",
  "Nut (monster)/Moves": "Nut",
  "Farfetch'd & Co": "Farfetch'd & Co",
  "User:Nut": undefined,
  "Main Page": undefined,
};

const overrides = [
  [{ a: "" }, { a: "Bolt" }],
  [{ a: "nut" }, { a: "nut" }],
  [{ link: "a.warm=peppy" }, { a: "Bolt", "a.warm": "peppy" }],
  [{ link: "a=nut&a.moves=slice%2Cram" }, { a: "nut", "a.moves": "slice,ram" }],
  [{ link: "a=" }, { a: "" }],
  [
    { link: "https://tuxcalc.example/#a=nut&amp;b=nut", a: "spighter" },
    { a: "spighter", b: "nut" },
  ],
];

const hostileTexts = [
  `x" onmouseover="window.ran=1" style="position:fixed" sprites="/stolen`,
  "x' onfocus='window.ran=1' autofocus='",
  "</div><script>window.ran=1</script><img src=x onerror=window.ran=1><b>bold</b>",
  "x]] '''bold''' [javascript:window.ran=1 click]",
  "javascript:window.ran=1",
];
const htmlAttributes = {
  onclick: "window.ran=1",
  style: "position:fixed",
  sprites: "/stolen",
  links: "/stolen",
  id: "taken",
};

const awkwardCells = [
  ...["a|b || c !! d", "[[Nut]] [x]", "{{Tuxcalc}} {{{1}}}", "<b>x</b> &lt; <!-- y -->", "''a'' ~~~~", "__TOC__"],
  ...["https://tuxcalc.example/x", "mailto:a@tuxcalc.example", "ISBN 0306406152", "RFC 1", "-{a}-", "|}", "-", "+"],
  ...["* a", "# a", "; a", "== a ==", "----", 'style="color:red" | a', "<tuxcalc />", "Type: Null", "Nidoran♀"],
];

/** Articles that hold a card of the Guide and name nothing, with what their titles give it. */
const guideArticles = {
  "Rockitten (monster)": { view: "species", a: "Rockitten" },
  "Slice (technique)": { view: "technique", move: "Slice" },
  "Marion (trainer)": { view: "trainer", trainer: "Marion" },
  "Route 2 (Spyder)": { view: "place", place: "Route 2 (Spyder)" },
};

const firstCards = ["stats", "caps", "damage", "plan"];
const cardArticles = [
  { species: "Spighter", rules: "tuxemon", cards: firstCards },
  { species: "Medicham", rules: "go", cards: Object.keys(cardViews).filter((card) => !firstCards.includes(card)) },
];

const pages = {
  ...Object.fromEntries(Object.entries(guideArticles).map(([title, { view }]) => [title, everyRoute({ view })])),
  "Help:Place": everyRoute({ view: "place", place: "Route 2" }),
  ...demoPages,
  ...Object.fromEntries(Object.keys(speciesByTitle).map((title) => [title, everyRoute({ view: "stats" })])),
  Bolt: everyRoute(...overrides.map(([keys]) => keys)),
  "From the Embed button": `<tuxcalc rules="tuxemon" view="stats" a="memnomnom" a.level="25" />
{{Tuxcalc|link=rules=tuxemon&view=stats&a=memnomnom&a.level=25}}
{{Tuxcalc|Memnomnom|rules=tuxemon|view=stats|a.level=25}}`,
  ...Object.fromEntries(
    cardArticles.map(({ species, rules, cards }) => [
      `${species} (monster)`,
      everyRoute(...cards.map((view) => ({ link: `rules=${rules}&view=${view}&theme=dark&full=no`, "a.level": "31" }))),
    ]),
  ),
  "Help:Hostile": everyRoute(...hostileTexts.flatMap((text) => [{ view: "stats", a: text }, { link: `a=${text}` }])),
  "Help:Attributes": everyRoute({ link: String(new URLSearchParams(htmlAttributes)), ...htmlAttributes }),
  Table: toWikitable({ headings: awkwardCells, rows: [awkwardCells, ...awkwardCells.map((cell) => [cell])] }),
};

// A request's query turns on the settings that only one test wants.
const settings = `
if ( isset( $_GET['strict'] ) ) $wgCSPHeader = [ 'useNonces' => false, 'default-src' => true, 'report-uri' => false ];
if ( isset( $_GET['sprites'] ) ) $wgTuxcalcSprites = '/sprites/{species}.png';
if ( isset( $_GET['files'] ) ) [ $wgTuxcalcSprites, $wgTuxcalcLinks ] = [ 'File:{name}.png', false ];
if ( isset( $_GET['unset'] ) ) $wgTuxcalcUrl = '';
`;

let wiki: Wiki;

async function scenariosOn(page, title, count) {
  await page.goto(wiki.address(title));
  await expect(page.locator("tux-calc")).toHaveCount(count);
  const links = await page.locator("tux-calc").evaluateAll((all) => all.map((one) => one.getAttribute("link")));
  return links.map(parseLink);
}

for (const release of Object.keys(releases)) {
  test.describe(`MediaWiki ${release}`, () => {
    serveWiki({ release, pages, settings }, (started) => {
      wiki = started;
    });

    for (const [route, species] of Object.entries(articles)) {
      for (const [useskin, width] of Object.entries({ vector: 1280, "vector-2022": 1280, minerva: 360 })) {
        test(`the ${route} fills a species' page in ${useskin}, from another origin`, async ({ page }) => {
          const faults = [];
          page.on("pageerror", (error) => faults.push(error.message));
          page.on("request", (request) => {
            const isExpected = [`${wiki.origin}/`, wiki.site, "blob:", "data:"].some((at) =>
              request.url().startsWith(at),
            );
            if (!isExpected) faults.push(request.url());
          });
          await page.setViewportSize({ width, height: 800 });
          await page.goto(wiki.address(species, { useskin }));

          const card = page.locator(".species-box tux-calc");
          await expect(card).toContainText(species);
          const [inner, outer] = [await card.boundingBox(), await page.locator(".species-box").boundingBox()];
          expect(inner.width).toBeGreaterThanOrEqual(240);
          expect(inner.x + inner.width).toBeLessThanOrEqual(outer.x + outer.width);
          const stats = card.locator(".stat-rows");
          const before = await stats.textContent();
          await card.getByLabel("Level").fill("60");
          await expect(stats).not.toHaveText(before);

          await expect(page.locator("tux-calc")).toHaveCount(4);
          for (const calculator of await page.locator("tux-calc").all()) await shownBy(calculator);
          await expect(page.locator("tux-calc").last().locator(".answer")).toContainText(/\d/);
          await expect(page.locator(`script[src="${wiki.site}embed.js"]`)).toHaveCount(1);
          await expectNoSidewaysScroll(page);
          expect(faults).toEqual([]);
        });
      }
    }

    test("the Embed button's two forms work, and so does an unnamed species", async ({ page }) => {
      const scenario = { rules: "tuxemon", view: "stats", a: "memnomnom", "a.level": "25" };
      const scenarios = await scenariosOn(page, "From the Embed button", 3);
      expect(scenarios).toEqual([scenario, scenario, { ...scenario, a: "Memnomnom" }]);
      for (const calculator of await page.locator("tux-calc").all()) {
        expect(await shownBy(calculator)).toMatchObject({ "a.level": "25" });
        await expect(calculator.locator("[data-card=stats]")).toContainText("Memnomnom");
      }
    });

    test("the species defaults to an article's title, less its subpage and brackets", async ({ page }) => {
      for (const [title, a] of Object.entries(speciesByTitle))
        expect(await scenariosOn(page, title, 3), title).toEqual(forEveryRoute({ view: "stats", a }));
    });

    test("one line gives an article its card of the Guide, whose names link to the wiki's pages", async ({ page }) => {
      for (const [title, scenario] of Object.entries(guideArticles)) {
        expect(await scenariosOn(page, title, 3), title).toEqual(forEveryRoute(scenario));
        for (const card of await page.locator("tux-calc").all()) {
          await shownBy(card);
          await expect(card.locator(".verdict")).toHaveText(Object.values(scenario)[1]);
        }
      }
      for (const route of [0, 1]) {
        await scenariosOn(page, "Help:Place", 3);
        await page.locator("tux-calc").nth(route).getByRole("link", { name: "Aardorn" }).first().click();
        await expect(page.locator("#firstHeading")).toHaveText("Aardorn");
      }
      await page.goto(wiki.address("Help:Place", { files: "1" }));
      await expect(page.locator('tux-calc[sprites$="Special:Redirect/file/{name}.png"]:not([links])')).toHaveCount(2);
    });

    test("a named key beats the link, which beats the title", async ({ page }) => {
      const expected = forEveryRoute(...overrides.map(([, scenario]) => scenario));
      expect(await scenariosOn(page, "Bolt", expected.length)).toEqual(expected);
    });

    for (const { species, rules, cards } of cardArticles)
      test(`without JavaScript, each card of ${rules} is a link that opens its scenario`, async ({ browser, page }) => {
        const reader = await browser.newPage({ javaScriptEnabled: false });
        await reader.goto(wiki.address(`${species} (monster)`));
        const links = await reader.getByRole("link", { name: "Open in Tuxcalc" }).all();
        const views = forEveryRoute(...cards.map((card) => cardViews[card]));
        expect(links).toHaveLength(views.length);
        const addresses = await Promise.all(links.map((link) => link.getAttribute("href")));
        for (const [index, address] of addresses.entries()) {
          // The tag's two forms write the same link.
          if (address === addresses[index - 1]) continue;
          await page.goto("about:blank");
          await page.goto(address);
          await page.locator("main .card").first().waitFor();
          const { origin, pathname, hash } = new URL(page.url());
          expect(origin + pathname).toBe(wiki.site);
          // The site leaves its default view out of its address.
          expect({ view: views[index], ...parseLink(hash) }).toMatchObject({ view: views[index], "a.level": "31" });
          const subject = parseLink(hash)[views[index] === "raid" ? "boss" : "a"];
          expect(subject?.toLowerCase()).toBe(views[index] === "challenge" ? undefined : species.toLowerCase());
          await expect(page.locator(".notice")).toHaveCount(0);
        }
        await reader.close();
      });

    test("what an editor types stays text", async ({ page }) => {
      const texts = forEveryRoute(...hostileTexts.flatMap((text) => [text, text]));
      const scenarios = await scenariosOn(page, "Help:Hostile", texts.length);
      expect(scenarios.map(({ a }) => a)).toEqual(texts);
      await expect(page.locator("tux-calc").first().locator(".notice")).toContainText('x" onmouseover');

      const content = await page.locator(".mw-parser-output").evaluate((root) => ({
        shapes: [...root.querySelectorAll("*")].map((one) => `${one.localName} ${one.getAttributeNames().sort()}`),
        addresses: [...root.querySelectorAll("a")].map(({ href }) => href),
        text: root.textContent.replaceAll("Open in Tuxcalc", "").trim(),
      }));
      expect(new Set(content.shapes)).toEqual(
        new Set(["div class,style", "div style", "tux-calc link,links", "a class,href,rel", "a class,href"]),
      );
      expect(content.addresses.filter((address) => !address.startsWith(wiki.site))).toEqual([]);
      expect(content.text).toBe("");
      expect(await page.evaluate(() => "ran" in window)).toBe(false);
    });

    test("only an admin sets the element's own attributes", async ({ page }) => {
      await scenariosOn(page, "Help:Attributes", 3);
      const names = await page.locator("tux-calc").evaluateAll((all) => all.map((one) => one.getAttributeNames()));
      expect(names).toEqual(forEveryRoute(["link", "links"]));
      await expect(page.locator('tux-calc[links$="{name}"]')).toHaveCount(3);

      await page.goto(wiki.address("Help:Attributes", { sprites: "1" }));
      await expect(page.locator('tux-calc[sprites="/sprites/{species}.png"]')).toHaveCount(2);
    });

    test("the extension lets itself through the wiki's Content-Security-Policy", async ({ page }) => {
      const response = await page.goto(wiki.address("Spighter", { strict: "1" }));
      expect(response.headers()["content-security-policy"]).toContain("default-src 'self'");
      await expect(page.locator(".species-box .stat-rows")).toContainText(/\d/);
    });

    test("the extension says when its address is not set", async ({ page }) => {
      await page.goto(wiki.address("Spighter", { unset: "1" }));
      await expect(page.locator(".species-box .error")).toContainText("$wgTuxcalcUrl is missing");
    });

    test("an exported wikitable shows each cell's text as it was", async ({ page }) => {
      await page.goto(wiki.address("Table"));
      const cells = page.locator(".wikitable").locator("th, td");
      const texts = (await cells.allTextContents()).map((text) => text.replaceAll("\u00a0", " ").trim());
      expect(texts).toEqual([...awkwardCells, ...awkwardCells, ...awkwardCells]);
      await expect(cells.locator("*")).toHaveCount(0);
    });

    for (const [route, species] of Object.entries(articles)) {
      test(`when the ${route} cannot load the script, one line says so beside the link`, async ({ page }) => {
        const unreadable = {
          contentType: "text/javascript",
          headers: { "Access-Control-Allow-Origin": "*" },
          body: "@",
        };
        for (const answer of [(request) => request.abort(), (request) => request.fulfill(unreadable)]) {
          await page.route(`${wiki.site}embed.js`, answer);
          await page.goto(wiki.address(species));
          await expect(page.locator(".species-box tux-calc")).toMatchAriaSnapshot(`
        - text: The calculator could not load.
        - link /Open in Tuxcalc/`);
        }
        await page.locator(".species-box").getByRole("link").click();
        await expect(page).toHaveURL(new RegExp(`^${wiki.site}#.*a=${species}`, "i"));
      });
    }

    if (release !== "1.39") {
      test("a card follows night mode", async ({ page }) => {
        const card = page.locator(".species-box .tuxcalc");
        // What the skins' own switches call.
        const choose = (theme) => page.evaluate(`mw.user.clientPrefs.set("skin-theme", "${theme}")`);
        await page.setViewportSize({ width: 1280, height: 800 });
        await page.goto(wiki.address(articles.gadget));
        await expect(card).toHaveAttribute("data-theme", "light");
        await choose("night");
        await expect(card).toHaveAttribute("data-theme", "dark");
        await choose("os");
        await expect(card).toHaveAttribute("data-theme", "light");
        await page.emulateMedia({ colorScheme: "dark" });
        await expect(card).toHaveAttribute("data-theme", "dark");

        await page.context().clearCookies();
        for (const [minervanightmode, theme] of Object.entries({ day: "light", night: "dark" })) {
          await page.goto(wiki.address(articles.extension, { useskin: "minerva", minervanightmode }));
          await expect(card).toHaveAttribute("data-theme", theme);
        }
      });
    }
  });
}
