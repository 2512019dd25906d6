// Biome holds the layers apart, and forbids cycles. It cannot know which folders are games, as the manifests do.
import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { expect, test } from "vitest";
import { readManifests } from "../../scripts/lib/manifests.mjs";

const manifests = Object.values(readManifests());
const families = new Set(manifests.map(({ family }) => family));
const familyOf = (file) => [file.split("/")[1]].find((folder) => families.has(folder));

/** Where a family has a folder for each rule set, such as lib/tuxemon/design. */
const ownFolders = manifests
  .flatMap(({ api, page }) => [posix.dirname(api), posix.dirname(page)])
  .filter((folder) => folder.split("/").length > 2);
const ruleSetOf = (file) => ownFolders.find((folder) => file.startsWith(`${folder}/`))?.split("/")[2];

const imports = readdirSync("web", { recursive: true })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((from) =>
    [...readFileSync(`web/${from}`, "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)"/g)].map(([, path]) => ({
      from,
      to: posix.join(posix.dirname(from), path),
    })),
  );

const crossing = (ownerOf) =>
  imports.filter(({ from, to }) => ownerOf(from) && ownerOf(to) && ownerOf(from) !== ownerOf(to));

test("no game imports another, except for a dex that they share", () => {
  expect(imports.filter(({ to }) => familyOf(to)).length).toBeGreaterThan(100);
  expect(crossing(familyOf).filter(({ to }) => !/^lib\/[\w-]+\/dex\.js$/.test(to))).toEqual([]);
});

test("no rule set imports another of its family", () => {
  expect(crossing(ruleSetOf)).toEqual([]);
});

test("what the games share in the API, the links and the page imports no game", () => {
  const isShared = (file) => /^(lib|link|app)\//.test(file) && !familyOf(file);
  const isFacade = (file) => ["lib/index.ts", "lib/registry.ts"].includes(file);
  expect(imports.filter(({ from, to }) => isShared(from) && !isFacade(from) && familyOf(to))).toEqual([]);
});

// The build does not follow the lazy imports of the API's entry, which would give each game every other's importers.
test("the page takes each importer from its game's folder, so that it is kept for use offline", () => {
  const importers = /import \{[^}]*\b(import|export|load)[A-Z][^}]*\} from "[./]+lib\/index\.js"/;
  const files = new Set(imports.map(({ from }) => from).filter((from) => !from.startsWith("cli/")));
  expect([...files].filter((file) => importers.test(readFileSync(`web/${file}`, "utf8")))).toEqual([]);
});
