import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";
import { runInToolchain } from "./toolchain.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");
const folderOf = (name) => join(root, "node_modules", name);
const manifestOf = (name) => JSON.parse(read(folderOf(name), "package.json"));

/** The packages that the sources under web/ import, and those that they depend on. */
function bundledPackages() {
  const sources = readdirSync(join(root, "web"), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const imports = sources.flatMap((file) => [
    ...read(root, "web", file).matchAll(/\b(?:from |import[ (])"((?:@[\w-]+\/)?\w[\w.-]*)["/]/g),
  ]);
  const names = new Set(imports.map(([, name]) => name).filter((name) => existsSync(folderOf(name))));
  for (const name of names) for (const needed of Object.keys(manifestOf(name).dependencies ?? {})) names.add(needed);
  return [...names].sort();
}

function packageNotice(name) {
  const { version, license, author } = manifestOf(name);
  const file = readdirSync(folderOf(name)).find((each) => /^licen[cs]e/i.test(each));
  const credit = `By ${author?.name ?? author ?? "its authors"}, under the ${license} licence. It ships no licence file.`;
  // Vite's file goes on to the packages inside Vite, of which only its few lines of loader are in our bundles.
  const text = file ? read(folderOf(name), file).split("# Licenses of bundled dependencies")[0] : credit;
  return [`${name} ${version} (${license})`, text];
}

/** What the compiler links into the wasm modules and their loaders. */
async function runtimeNotices() {
  const emscripten = (await runInToolchain("em-config", ["EMSCRIPTEN_ROOT"], { capture: true })).trim();
  const files = {
    Emscripten: "LICENSE",
    musl: "system/lib/libc/musl/COPYRIGHT",
    "libc++": "system/lib/libcxx/LICENSE.TXT",
  };
  return Object.entries(files).map(([name, file]) => [
    name,
    existsSync(join(emscripten, file)) ? read(emscripten, file) : `See ${file} in Emscripten's source.`,
  ]);
}

function dataNotices() {
  const readmes = readdirSync(join(root, "data")).map((name) => `data/${name}/README.md`);
  return readmes.filter((file) => existsSync(join(root, file))).map((file) => [file, read(root, file)]);
}

const pokemonNotice = `The Pokémon figures are generated from @pkmn/dex and @smogon/calc, whose notices follow.
Pokémon and its names are trademarks of Nintendo, Creatures and Game Freak, who have no part in Tuxcalc.`;

/** These packages leave out their licence files, so the holders are those of their repositories. */
const pokemonSources = {
  "@pkmn/dex":
    "Copyright (c) 2020 Kirk Scheibelhut. Derived from Pokémon Showdown, by Guangcong Luo and other contributors",
  "@smogon/calc": "Copyright (c) 2013-2023 Honko and other contributors",
};

const mitNotice = ([name, holder]) => [
  `${name} ${manifestOf(name).version} (MIT)`,
  read(root, "LICENSE").replace(/^Copyright.*$/m, holder),
];

/** Writes the licences of everything that is built in, for the package and for the site. */
export async function writeNotices() {
  const notices = [
    ["Tuxcalc", read(root, "LICENSE")],
    ...dataNotices(),
    ["Pokémon", pokemonNotice],
    ...Object.entries(pokemonSources).map(mitNotice),
    ...["pogo-masterfile-types", ...bundledPackages(), "vite"].map(packageNotice),
    ...(await runtimeNotices()),
  ];
  const text = notices.map(([title, body]) => `${"=".repeat(80)}\n${title}\n\n${body.trim()}\n`).join("\n");
  for (const folder of ["dist", "dist/site"]) writeFileSync(join(root, folder, "NOTICES.txt"), text);
}
