import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { releases, startWiki, whatWikiLacks } from "../../scripts/lib/mediawiki.mjs";
import { speciesForm } from "../../web/cli/tuxemon/guide-pages.js";
import { luaModule, wikiList, wikiPage } from "../../web/cli/tuxemon/guide-writers.js";

const tuxcalc = (line) =>
  execFileSync(process.execPath, ["dist/cli/tuxcalc.js", ...line.split(" ")], { encoding: "utf8", maxBuffer: 2 ** 23 });

const kinds = ["species", "techniques", "trainers", "places"];

const awkwardNames = [
  ...[
    "a\"b''c\\",
    "\\110 \\",
    "x]] [[Nut",
    "]==] --[[",
    "a|b || c !! d",
    "{{Tuxcalc}} {{{1}}}",
    "<nowiki>a",
    "</nowiki><b>b</b>",
  ],
  ...[
    "one\n== two ==\n|}",
    "Category:Taken",
    "~~~~ __TOC__",
    "* &lt; <!--",
    "https://tuxcalc.example/",
    "Farfetch'd & Co",
    "end",
  ],
];
const shown = awkwardNames.map((name) => name.replaceAll("\n", " "));

/** The built-in figures, with a copy of Nut under each of those names. */
async function awkwardPages() {
  const { load, loadDiff } = await import("../../dist/lib/index.js");
  const base = await load("tuxemon");
  const { data } = base.dex;
  const copies = awkwardNames.map((name, index) => ({
    ...base.dex.species.find("nut"),
    evolvesInto: [],
    slug: `odd${index}`,
    name,
  }));
  const rules = await load("tuxemon", { data: { ...data, mod: "{{x}}", species: [...data.species, ...copies] } });
  const entries = copies.map(({ slug }) => rules.guide.species(slug));
  const sheet = { form: speciesForm, entries, links: { all: "{name}" }, credit: awkwardNames.join(" ") };
  const { diffFigures, patchNotes } = await loadDiff();
  return {
    "Module:Odd/data": luaModule(sheet),
    "Module:Odd": `local data = mw.loadData('Module:Odd/data')
      return { all = function()
        local list = mw.html.create('ul')
        for _, slug in ipairs(data.order) do
          local entry = data.entries[slug]
          assert(data.slugs[entry.name] == slug)
          local bytes = table.concat({ entry.name:byte(1, -1) }, ',')
          list:tag('li'):attr('data-bytes', bytes):tag('span'):wikitext(entry.wikitext)
        end
        return tostring(list)
      end }`,
    "Odd module": "{{#invoke:Odd|all}}",
    "Odd list": wikiList(sheet),
    "Odd page": wikiPage(sheet, entries[0]),
    "Odd notes": patchNotes(diffFigures(base, rules), { format: "wiki" }),
  };
}

const guidePages = async () => ({
  ...Object.fromEntries(
    kinds.flatMap((kind) => [
      [`Module:Tuxcalc/${kind}`, tuxcalc(`table guide ${kind} --format lua`)],
      [`List of ${kind}`, tuxcalc(`table guide ${kind}`)],
    ]),
  ),
  "Module:Infobox": readFileSync("docs/mediawiki.md", "utf8").match(/```lua\r?\n(.*?)```/s)[1],
  "Module:Count": `return { of = function(frame)
    local data, count = mw.loadData('Module:Tuxcalc/' .. frame.args[1]), 0
    for _, slug in ipairs(data.order) do count = count + (data.entries[slug].name and 1) end
    return count
  end }`,
  Counts: kinds.map((kind) => `* {{#invoke:Count|of|${kind}}}`).join("\n"),
  Aardorn: `{{#invoke:Infobox|species}}\n${tuxcalc("table guide species aardorn")}`,
  Gnaw: tuxcalc("table guide techniques gnaw"),
  Marion: tuxcalc("table guide trainers marion"),
  "Route 2 (Spyder)": tuxcalc("table guide places spyder_route2"),
  ...(await awkwardPages()),
});

let pages: Record<string, string>;

for (const release of Object.keys(releases)) {
  test.describe(`The guide in MediaWiki ${release}`, () => {
    test.describe.configure({ mode: "default" });
    test.use({ javaScriptEnabled: false });
    let wiki: Awaited<ReturnType<typeof startWiki>>;

    test.beforeAll(async () => {
      test.setTimeout(180_000);
      const lack = whatWikiLacks(release, { withLua: true });
      if (lack && !process.env.CI) {
        console.warn(`\nSKIPPED: the guide's tests on MediaWiki ${release}. ${lack}\n`);
        test.skip();
      }
      pages ??= await guidePages();
      wiki = await startWiki({ release, pages, withLua: true });
    });

    test.afterAll(() => wiki?.stop());

    async function article(page, title) {
      await page.goto(wiki.address(title));
      const body = page.locator("#mw-content-text .mw-parser-output");
      expect(await body.locator(".error").allTextContents()).toEqual([]);
      return body;
    }

    test("the manual's infobox reads the module, and links lead from page to page", async ({ page }) => {
      const body = await article(page, "Aardorn");
      // From 6 × 27 less a twentieth, to (6 × 27 + 15) and a twentieth.
      await expect(body.locator(".infobox td")).toHaveText(["Normal", "154–186", "Aardart at level 18"]);
      for (const name of ["Route 2 (Spyder)", "Marion", "Gnaw", "Aardorn"]) {
        await body.getByRole("link", { name, exact: true }).first().click();
        await expect(page.locator("#firstHeading")).toHaveText(name);
        await expect(body.locator(".wikitable").first()).toBeVisible();
      }
    });

    test("each whole module fits a page and loads, and has its list's entries", async ({ page }) => {
      for (const text of Object.values(pages)) expect(Buffer.byteLength(text)).toBeLessThan(2048 * 1024);
      const counts = (await (await article(page, "Counts")).locator("li").allTextContents()).map(Number);
      expect(counts[0]).toBe(JSON.parse(readFileSync("data/tuxemon/species.json", "utf8")).length);
      for (const [index, kind] of kinds.entries())
        await expect((await article(page, `List of ${kind}`)).locator("tr:has(td)")).toHaveCount(counts[index]);
    });

    test("names stay text in a list, a page, a module and patch notes", async ({ page }) => {
      const cells = {
        "Odd list": "tr td:first-child",
        "Odd module": "li",
        "Odd notes": "h3 + ul > li, .mw-heading3 + ul > li",
      };
      for (const [title, selector] of Object.entries(cells)) {
        const names = (await article(page, title)).locator(selector);
        expect((await names.allTextContents()).map((text) => text.replace(/ – .*/, "").trim())).toEqual(shown);
        await expect(names.locator("b, i, .external, tux-calc")).toHaveCount(0);
        await expect(page.locator("#catlinks a")).toHaveCount(0);
        await expect(names.getByRole("link", { name: "Farfetch'd & Co" })).toHaveAttribute(
          "href",
          /Farfetch%27d_%26_Co/,
        );
      }
      const items = await (await article(page, "Odd module")).locator("li").all();
      const bytes = await Promise.all(items.map((item) => item.getAttribute("data-bytes")));
      expect(bytes).toEqual(awkwardNames.map((name) => [...Buffer.from(name)].join()));
      await expect((await article(page, "Odd page")).locator("li").last()).toHaveText(shown.join(" "));
    });
  });
}
