// The package has a stand-in for this file, in web/package.
import workerPath from "./worker.ts?worker&url";

let standIn: string | undefined;

/** Requests wait, in order, until the real script listens. */
const importing = (url: URL): string =>
  `const held = []; onmessage = (event) => held.push(event);
  import(${JSON.stringify(url.href)}).then(() => held.forEach(onmessage), reportError);`;

export function startWorker(): Worker {
  const url = new URL(workerPath, import.meta.url);
  if (url.origin === self.origin) return new Worker(url, { type: "module" });
  // A Worker's script must have the page's origin, but it may import from any. In a sandbox it may not be a module.
  standIn ??= URL.createObjectURL(new Blob([importing(url)], { type: "text/javascript" }));
  return new Worker(standIn);
}
