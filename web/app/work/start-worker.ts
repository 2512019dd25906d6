// The package has a stand-in for this file, in web/package.
import workerPath from "./worker.ts?worker&url";

let standIn: string | undefined;

export function startWorker(): Worker {
  const url = new URL(workerPath, import.meta.url);
  if (url.origin === self.origin) return new Worker(url, { type: "module" });
  // A Worker's script must have the page's origin, but it may import from any.
  standIn ??= URL.createObjectURL(new Blob([`import ${JSON.stringify(url.href)};`], { type: "text/javascript" }));
  return new Worker(standIn, { type: "module" });
}
