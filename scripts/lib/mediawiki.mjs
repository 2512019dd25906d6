// A throwaway MediaWiki on loopback, with Tuxcalc's gadget and extension, for the tests and the demo.
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sirv from "sirv";
import { findProgram, root, run, TaskError } from "./shell.mjs";
import { cacheFolder } from "./toolchain.mjs";

/** The releases that are tested: Debian 12's and Debian 13's. */
export const releases = {
  1.39: {
    home: process.env.MEDIAWIKI || "/usr/share/mediawiki",
    toGet: "apt-get install mediawiki, or set MEDIAWIKI to its folder",
  },
  1.43: {
    home: process.env.MEDIAWIKI_1_43 || join(cacheFolder(), "mediawiki-1.43"),
    toGet: "run .ci/fetch-mediawiki, or set MEDIAWIKI_1_43 to its folder",
  },
};

const builtSite = join(root, "dist/site");

/** A sentence that says what to install, or nothing if a wiki can start. */
export function whatWikiLacks(release, { withLua = false } = {}) {
  const { home, toGet } = releases[release];
  const hasSqlite = () => spawnSync("php", ["-m"], { encoding: "utf8" }).stdout.includes("pdo_sqlite");
  const lacking = [
    !existsSync(join(home, "maintenance/install.php")) && `MediaWiki ${release} (${toGet})`,
    !(findProgram("php") && hasSqlite()) && "PHP with SQLite (apt-get install php-cli php-sqlite3)",
    withLua && !findProgram("lua5.1") && "Lua 5.1 (apt-get install lua5.1)",
  ].filter(Boolean);
  if (lacking.length === 0) return undefined;
  return `This needs ${lacking.join(" and ")}.`;
}

/** The built site, on an origin of its own and under a sub-path. */
async function serveSite() {
  const files = sirv(builtSite, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/tuxcalc/")) return response.writeHead(404).end();
    request.url = request.url.slice("/tuxcalc".length);
    response.setHeader("Access-Control-Allow-Origin", "*");
    files(request, response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** PHP picks a free port, and names it in its log. */
function originOf(php) {
  return new Promise((resolve, reject) => {
    let log = "";
    php.stderr.on("data", function findOrigin(chunk) {
      log += chunk;
      const [, origin] = log.match(/\((http:\/\/127\.0\.0\.1:\d+)\) started/) ?? [];
      if (!origin) return;
      php.stderr.off("data", findOrigin).resume();
      resolve(origin);
    });
    php.on("error", reject).on("exit", () => reject(new TaskError(`PHP's server stopped.\n${log}`)));
  });
}

/** What docs/mediawiki.md has an admin paste into the wiki. */
function gadgetPages(site) {
  const pasted = (name) =>
    readFileSync(join(builtSite, "mediawiki/gadget", name), "utf8").replace("https://tuxcalc.example/", site);
  return {
    "MediaWiki:Gadget-tuxcalc.js": pasted("Gadget-tuxcalc.js"),
    "MediaWiki:Gadgets-definition": pasted("Gadgets-definition.txt"),
    "Template:Tuxcalc": pasted("Template-Tuxcalc.txt"),
  };
}

/** One import is much faster than an edit for each page. */
function dumpOf(pages) {
  const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  // Later than the installer's own main page, or that would stay the current revision.
  const time = new Date(Date.now() + 1000).toISOString().replace(/\.\d+/, "");
  const entries = Object.entries(pages).map(
    ([title, text]) =>
      `<page><title>${escaped(title)}</title><revision><timestamp>${time}</timestamp>` +
      `<contributor><username>Admin</username></contributor><text>${escaped(text)}</text></revision></page>`,
  );
  return `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">${entries.join("")}</mediawiki>`;
}

const phpString = (text) => `'${text.replace(/['\\]/g, "\\$&")}'`;

const localSettings = (folder, site) => `
$wgCacheDirectory = ${phpString(join(folder, "cache"))};
$wgUsePathInfo = false;
$wgJobRunRate = 0;
// A page cached during the import would keep red links to those imported after it.
$wgParserCacheType = CACHE_NONE;
$wgPingback = false;
$wgEnableEmail = false;
$wgLogos = false;
$wgDefaultSkin = 'vector-2022';
$wgVectorNightMode = [ 'logged_in' => true, 'logged_out' => true, 'beta' => false ];
$wgMinervaNightMode = [ 'base' => true, 'loggedin' => true, 'amc' => true ];
$wgVisualEditorShowBetaWelcome = false;
$wgDefaultUserOptions['visualeditor-enable'] = 1;
wfLoadExtension( 'Tuxcalc', ${phpString(join(builtSite, "mediawiki/Tuxcalc/extension.json"))} );
$wgTuxcalcUrl = ${phpString(site)};
`;

/** Debian leaves out the Lua programs that Scribunto comes with. */
const luaSettings = () => `
wfLoadExtension( 'Scribunto' );
$wgScribuntoDefaultEngine = 'luastandalone';
$wgScribuntoEngineConf['luastandalone']['luaPath'] = ${phpString(findProgram("lua5.1"))};
`;

/** `pages` is text by title, `settings` is PHP for the end of LocalSettings.php, and `withLua` adds Scribunto. */
export async function startWiki({ release, pages, settings = "", withLua = false }) {
  const lack = whatWikiLacks(release, { withLua });
  if (lack) throw new TaskError(lack);
  const { home } = releases[release];

  const siteServer = await serveSite();
  const site = `http://127.0.0.1:${siteServer.address().port}/tuxcalc/`;
  const folder = mkdtempSync(join(tmpdir(), "tuxcalc-wiki-"));
  const env = { ...process.env, MW_CONFIG_FILE: join(folder, "LocalSettings.php") };
  // VisualEditor in 1.39 calls its own wiki, which takes a second worker. As a group, they are stopped together.
  const php = spawn("php", ["-S", "127.0.0.1:0", "-t", home], {
    env: { ...env, PHP_CLI_SERVER_WORKERS: "3" },
    stdio: ["ignore", "ignore", "pipe"],
    detached: true,
  });
  const maintain = (script, ...args) =>
    run("php", [join(home, "maintenance", script), ...args], { env, capture: true });

  function stop() {
    process.off("exit", stop);
    if (php.pid && php.exitCode === null && !php.signalCode) process.kill(-php.pid, "SIGKILL");
    siteServer.close().closeAllConnections();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  process.on("exit", stop);

  try {
    const origin = await originOf(php);
    await maintain(
      "install.php",
      ...["--dbtype", "sqlite", "--dbpath", join(folder, "db"), "--dbname", "wiki", "--confpath", folder],
      ...["--server", origin, "--scriptpath", "", "--skins", "Vector,MinervaNeue"],
      ...["--extensions", "Gadgets,ParserFunctions,TemplateData,VisualEditor"],
      ...["--pass", randomUUID(), "Monster Wiki", "Admin"],
    );
    appendFileSync(env.MW_CONFIG_FILE, localSettings(folder, site) + (withLua ? luaSettings() : "") + settings);
    writeFileSync(join(folder, "pages.xml"), dumpOf({ ...gadgetPages(site), ...pages }));
    await maintain("importDump.php", join(folder, "pages.xml"));
    const address = (title, query = {}) => `${origin}/index.php?${new URLSearchParams({ title, ...query })}`;
    return { origin, site, address, stop };
  } catch (error) {
    stop();
    throw error;
  }
}
