import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sirv from "sirv";
import { readRelease, writeRelease } from "../../web/offline/release-files.js";
import { test as base, serve } from "./support.js";

/** Makes a changed copy of the site a release of its own, which also keeps `extraFiles` offline. */
export function restampSite(folder, extraFiles) {
  const { release, scripts } = readRelease(folder);
  const template = readFileSync("web/app/index.html", "utf8");
  const files = [...Object.keys(release.files), ...extraFiles];
  writeRelease(folder, { files, page: release.page, template, scripts });
}

/** Waits until the page says so. */
export const readyOffline = (page) => page.getByText("Ready for offline use.").waitFor();

/** Gives every hashed file another name, as a build of changed sources would. */
function rehash(folder, suffix) {
  const renamed = (name) => name.replace(/\.\w+$/, `${suffix}$&`);
  const names = readdirSync(join(folder, "assets"));
  const anyName = new RegExp(names.map((name) => name.replaceAll(".", "\\.")).join("|"), "g");
  for (const name of names) renameSync(join(folder, "assets", name), join(folder, "assets", renamed(name)));
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => /\.(js|html)$/.test(name)))
    writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(anyName, renamed));
  restampSite(folder, []);
}

const strictHeaders = { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const pagesHeaders = { "Cache-Control": "max-age=600", "Access-Control-Allow-Origin": "*" };

export const test = base.extend({
  /**
   * A static host of the test's own, with the site at `url`. It drops each request whose path matches `broken`, and
   * gives half of each file that matches `cutShort`. With `isLikePages`, its headers are those of GitHub Pages.
   */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use, testInfo) => {
    const root = testInfo.outputPath("host");
    mkdirSync(root, { recursive: true });
    const files = sirv(root, { dev: true });
    const { origin, close } = await serve((request, response) => {
      host.requests.push(request.url);
      if (host.broken?.test(request.url)) return request.destroy();
      const { pathname } = new URL(request.url, origin);
      if (host.redirectsToIndex && pathname.endsWith("/"))
        return response.writeHead(301, { Location: `${pathname}index.html` }).end();
      for (const [name, value] of Object.entries(host.isLikePages ? pagesHeaders : strictHeaders))
        response.setHeader(name, value);
      if (!host.cutShort?.test(pathname)) return files(request, response);
      const whole = readFileSync(join(root, pathname));
      response.setHeader("Content-Type", pathname.endsWith(".wasm") ? "application/wasm" : "text/javascript");
      response.end(whole.subarray(0, whole.length / 2));
    });
    const host = {
      origin,
      url: `${origin}/calc/`,
      requests: [],
      broken: undefined,
      cutShort: undefined,
      isLikePages: false,
      redirectsToIndex: false,
      path: (file) => join(root, file),
      release: (folder = "calc") => readRelease(join(root, folder)).release,
      /** Replaces the folder with the built site; with a `suffix`, as another release. */
      deploy(folder, suffix, built = "dist/site") {
        rmSync(join(root, folder), { recursive: true, force: true });
        cpSync(built, join(root, folder), { recursive: true });
        if (suffix) rehash(join(root, folder), suffix);
      },
      /** Writes a page that embeds the site's calculator, and gives its address. */
      embedding(attributes) {
        const script = '<script type="module" src="calc/embed.js"></script>';
        writeFileSync(join(root, "wiki.html"), `<!doctype html>${script}<tux-calc ${attributes}></tux-calc>`);
        return `${origin}/wiki.html`;
      },
    };
    host.deploy("calc");
    await use(host);
    close();
    rmSync(root, { recursive: true });
  },
});
