import sirv from "sirv";
import { test as base, expect, serve } from "./support.js";

export const test = base.extend({
  /**
   * A host page on one origin, under a strict policy, with the calculator on another. That drops each request whose path
   * matches `broken`.
   */
  host: async ({ page }, use) => {
    const files = sirv("dist/site", { dev: true });
    const calculator = await serve((request, response) => {
      if (host.broken?.test(request.url)) return request.destroy();
      if (host.hasCors) response.setHeader("Access-Control-Allow-Origin", "*");
      files(request, response);
    });
    const { origin } = calculator;
    let html = "";
    const wiki = await serve((_, response) => {
      const policy =
        `default-src ${origin}; script-src ${origin} 'wasm-unsafe-eval';` +
        ` style-src 'nonce-host'; worker-src ${host.allowsWorkers ? `blob: ${origin}` : "'none'"}`;
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy });
      response.end(html);
    });
    const host = {
      origin,
      requests: [],
      broken: undefined,
      hasCors: true,
      allowsWorkers: true,
      async show(body, css = "") {
        html =
          `<!doctype html><html lang="en"><title>Host</title><style nonce="host">${css}</style>` +
          `<script type="module" src="${origin}/embed.js"></script><main><h1>Host</h1>${body}</main>`;
        await page.goto("about:blank");
        await page.goto(`${wiki.origin}/page#own-anchor`);
      },
    };
    const faults = [];
    page.on("request", (request) => host.requests.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    await use(host);
    calculator.close();
    wiki.close();
    expect(faults).toEqual([]);
  },
});

export const embedOf = (link) => `<tux-calc link="${link.replaceAll("&", "&amp;")}"></tux-calc>`;

/** Waits until an element has its answer, and asks for nothing more. */
export async function answered(element, timeout = 60_000) {
  await element.locator(".card").first().waitFor();
  await expect(element.locator("[data-first], [data-waiting], .loading")).toHaveCount(0, { timeout });
}

/** The processor time, in milliseconds, of each task of a page's own thread during `work`: the longest first. */
export async function taskTimes(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  return traceEvents
    .filter((event) => event.name === "RunTask" && event.tdur && mains.has(threadOf(event)))
    .map(({ tdur }) => tdur / 1000)
    .sort((a, b) => b - a);
}
