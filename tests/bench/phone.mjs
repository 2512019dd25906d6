// The built site, as a phone on a slow network sees it.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";

const cpuSlowdown = 4;
const network = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const mimeTypes = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

/** Serves `folder` on loopback with the settings of docs/hosting.md. Files are compressed ahead, off the clock. */
export async function serveAsHost(folder) {
  const bodies = new Map();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())) {
    const file = join(entry.parentPath, entry.name);
    bodies.set(relative(folder, file).replaceAll(sep, "/"), gzipSync(readFileSync(file)));
  }
  const server = createServer(({ url }, response) => {
    const file = url.slice(1).split("?")[0] || "index.html";
    if (!bodies.has(file)) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": mimeTypes[extname(file)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Content-Length": bodies.get(file).length,
      "Cache-Control": file.startsWith("assets/") ? "max-age=31536000, immutable" : "no-cache",
      "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    });
    response.end(bodies.get(file));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

/** Runs in the page before its own scripts, so that no figure includes a trip to the driver. */
function installStopwatch() {
  const answerText = () => document.querySelector(".answer")?.textContent;
  /** The time just after the frame in which the answer first differs from what it is now. */
  const nextAnswer = () =>
    new Promise((resolve) => {
      const before = answerText();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      const observer = new MutationObserver(() => {
        if (answerText() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => port2.postMessage(null));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });

  window.stopwatch = {
    firstAnswer: nextAnswer(),
    shift: 0,
    async time(action) {
      const painted = nextAnswer();
      const start = performance.now();
      action();
      return (await painted) - start;
    },
  };
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.stopwatch.shift += value;
  }).observe({ type: "layout-shift" });
}

/** A new device, with an empty cache. The service worker is blocked, as its requests would escape the limits. */
export const newPhone = (browser) =>
  browser.newContext({ viewport: { width: 360, height: 780 }, isMobile: true, serviceWorkers: "block" });

/** A tab with the limits on, and `window.stopwatch` in its pages. */
export async function newTab(phone) {
  const page = await phone.newPage();
  await page.addInitScript(installStopwatch);
  const devtools = await phone.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", network);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
  return page;
}
