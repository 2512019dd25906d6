// Says why the page's own script did not start, and calls the mender whenever a download fails.
import { failureEvent } from "../offline/failures.js";
import { menderFile } from "../offline/release.js";

let isMending = false;

function mend(isAsked: boolean): void {
  if (isMending && !isAsked) return;
  isMending = true;
  const script = document.createElement("script");
  script.src = `${menderFile}?${Date.now()}${isAsked ? "&asked" : ""}`;
  script.onload = script.onerror = () => {
    isMending = false;
    script.remove();
  };
  document.head.appendChild(script);
}

function explain(cause: string): void {
  // The page removes this placeholder once it runs, and reports its own failures from then on.
  const placeholder = document.getElementById("starting");
  if (!placeholder) return;
  const retry = document.createElement("button");
  retry.textContent = "Try again";
  retry.onclick = () => mend(true);
  placeholder.className = "notice";
  placeholder.setAttribute("role", "alert");
  placeholder.textContent = `The calculator could not load. ${cause} `;
  placeholder.appendChild(retry);
}

const tooOld = "This browser is too old for its script, or that arrived damaged. Try again, or use a newer browser.";

if (!("noModule" in HTMLScriptElement.prototype)) addEventListener("DOMContentLoaded", () => explain(tooOld));
addEventListener(
  "error",
  ({ target }) => {
    if (target === window) return explain(tooOld);
    if (target instanceof HTMLScriptElement && target.type === "module")
      explain("A download failed: check your connection.");
    else if (!(target instanceof HTMLLinkElement)) return;
    mend(false);
  },
  true,
);
addEventListener(failureEvent, (event) => mend((event as CustomEvent<boolean>).detail));
