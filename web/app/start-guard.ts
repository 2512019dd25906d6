// Says why the page's own script did not start.

function explain(cause: string): void {
  // The page removes this placeholder once it runs, and reports its own failures from then on.
  const placeholder = document.getElementById("starting");
  if (!placeholder) return;
  const retry = document.createElement("button");
  retry.textContent = "Try again";
  retry.onclick = () => location.reload();
  placeholder.className = "notice";
  placeholder.setAttribute("role", "alert");
  placeholder.textContent = `The calculator could not load. ${cause} `;
  placeholder.appendChild(retry);
}

const tooOld = "This browser is too old for its script: update it, or use another.";

if (!("noModule" in HTMLScriptElement.prototype)) addEventListener("DOMContentLoaded", () => explain(tooOld));
addEventListener(
  "error",
  ({ target }) => {
    if (target instanceof HTMLScriptElement) explain("A download failed: check your connection.");
    else if (target === window) explain(tooOld);
  },
  true,
);
