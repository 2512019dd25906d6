import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toLuaModule } from "../../../web/lib/lua-text.js";
import { wikiLink } from "../../../web/lib/wiki-links.js";
import { emberMod } from "../tuxemon/mod-fixtures.js";
import { scratchFolder, tuxcalc, writeZip } from "./support.js";

const folder = scratchFolder();
const ember = [writeZip(join(folder, "ember.zip"), emberMod)];

test("diff compares a mod with the built-in figures, either way round", () => {
  const { stdout } = tuxcalc("diff", ember, "--effort 0.0001");
  expect(stdout).toMatch(/^From the built-in figures \(\w+\) to ember: /);
  expect(stdout).toContain("\n  Cindermole – Type: Ash; Shape: Burrower\n");
  expect(stdout).toMatch(/New species\n {2}Cindermole – wins/);
  expect(tuxcalc("diff", ember, "built-in --no-fights --format wiki").stdout).toContain(
    "=== Removed ===\n* [[Cindermole]]\n",
  );
  expect(JSON.parse(tuxcalc("diff built-in built-in --json").stdout)).toMatchObject({ changes: [], total: 0 });
});

test("the guide is written as a page, a list, files and parts", () => {
  const page = tuxcalc("table guide species aardorn --level 10 --wiki-links none", [
    "--wiki-links",
    "species={name} (monster)",
  ]);
  // A varmint has 6 HP for each level, and for seven more.
  expect(page.stdout).toContain("| HP || 6 || 102 ||");
  expect(page.stdout).toContain("|| [[Aardart (monster)|Aardart]] || at level 18");
  expect(page.stdout).toContain("* Type: Normal\n");
  expect(tuxcalc("table guide techniques soot_puff --format csv --mod", ember).stdout).toContain(
    "\r\nsoot_puff,Soot Puff,Ash,Ranged,1.5,90%,50%,2,",
  );

  const slugs = (...flags) => tuxcalc("table guide places --format csv", ...flags).stdout.match(/(?<=\r\n)\w+/g);
  const all = slugs();
  expect([...slugs("--part 1/2"), ...slugs("--part 2/2")]).toEqual(all);
  const out = join(folder, "pages");
  tuxcalc("table guide places --out", [out]);
  expect(readdirSync(out).sort()).toEqual(all.map((slug) => `${slug}.wiki`).sort());
  expect(readFileSync(join(out, "spyder_route2.wiki"), "utf8")).toContain(
    "| [[Marion]] || [[Aardorn]] Lv 7, [[Aardorn]] Lv 7",
  );
});

test.for([
  ["diff nowhere.zip", "nowhere.zip does not exist"],
  ["diff built-in --effort 7", "--effort must be"],
  ["diff built-in --party nut,nutt", "--party"],
  ["diff built-in --no-fights --level 5", "cannot be used with"],
  ["diff built-in --wiki-links {name}", "needs --format wiki"],
  ["table guide species nutt", /<name>.*Nut/],
  ["table guide species nut --level 0", "--level must be"],
  ["table guide places --level 5", "only to species"],
  ["table guide places --part 3/2", "--part must be"],
  ["table guide places --wiki-links Home", "with {name} or {slug}"],
  ["table guide places --wiki-links town={name}", "no kind “town”"],
])("%s is refused", ([line, message]) => {
  const { status, stdout, stderr } = tuxcalc(line);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});

test("a name is linked only where it can be nothing but a title", () => {
  const link = (name, all = "{name}") => wikiLink({ kind: "species", slug: "x", name }, { all });
  expect(link("Farfetch'd")).toBe("[[Farfetch'd|Farfetch&#39;d]]");
  for (const name of ["Category:A", "../A", "A#b", "A|b", "A]]", "%41", "&amp;", "__TOC__", "é".repeat(128)])
    expect(link(name)).not.toContain("[[");
  expect(link("A|b", "Category:{slug}")).toBe("[[:Category:x|A&#124;b]]");
});

test("Lua text has escapes for what could end it, and writes a repeated table once", () => {
  const row = { text: 'a"\\\n1', end: true, gone: null };
  expect(toLuaModule({ "a b": { rows: [row, { ...row }] } }, ["Note"])).toBe(
    '-- Note\nlocal t={}\nt[1]={text="a\\"\\\\\\0101",["end"]=true}\nreturn {\n["a b"]={\nrows={t[1],t[1]}}}\n',
  );
});
