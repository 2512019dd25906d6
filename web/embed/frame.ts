import { previewName } from "../app/embedding/preview-name.js";
import { hideStorage } from "./empty-storage.js";

/** The iframe route: one `<tux-calc>` that shows the frame's own address, and asks for the height that it needs. */

if (window.name === previewName) hideStorage();

const element = document.querySelector("tux-calc") as HTMLElement;

// In the query, since the part after the # may be a link that anyone has written.
const query = new URLSearchParams(location.search);
for (const name of ["sprites", "links"]) if (query.has(name)) element.setAttribute(name, query.get(name) ?? "");

const showAddress = (): void => element.setAttribute("link", location.hash);
addEventListener("hashchange", showAddress);
showAddress();

// By address, so that the frame runs the very file that hosts link to.
import(/* @vite-ignore */ new URL("embed.js", location.href).href).catch(() => {
  // What the element holds then stays, and says so.
});

function ownFrame(): HTMLElement | null {
  try {
    return frameElement as HTMLElement | null;
  } catch {
    return null;
  }
}

new ResizeObserver(() => {
  const height = Math.ceil(element.getBoundingClientRect().height);
  if (height <= 1 || !element.shadowRoot) return;
  // Hosts of the same origin, hosts that listen for Embedly's message, and browsers with `frame-sizing`.
  ownFrame()?.style.setProperty("height", `${height}px`);
  parent.postMessage(JSON.stringify({ context: "iframe.resize", src: location.href, height }), "*");
  if (parent !== window) (window as { requestResize?(): void }).requestResize?.();
}).observe(element);
