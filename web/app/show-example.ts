// Shows the answer that the build wrote into index.html, if that is the one which the page is about to give.
import { readPreference } from "../storage/preferences.js";

const template = document.querySelector("template");

function show(_: unknown, observer: MutationObserver): void {
  const placeholder = document.getElementById("starting");
  if (!template || !placeholder) return;
  observer.disconnect();
  const example = template.content.firstElementChild as Element;
  // A strict policy forbids the attribute, but not the property.
  for (const bar of example.querySelectorAll<HTMLElement>("[data-width]")) bar.style.width = bar.dataset.width ?? "";
  placeholder.before(example);
  example.querySelector(".layout-notes")?.append(placeholder);
}

if (template && location.hash.length <= 1 && !readPreference("rules") && !readPreference("mod")) {
  new MutationObserver(show).observe(document, { subtree: true, childList: true });
}
