import { followHostTheme } from "./host-theme.js";

const sheets = new Map<string, CSSStyleSheet>();

/** One sheet serves every element on a page. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  return sheet;
}

/** Gives the box to draw in. It keeps the room that the element had, for as long as it has `data-first`. */
export function surfaceIn(
  host: HTMLElement,
  root: ShadowRoot,
  sheet: CSSStyleSheet,
  onTheme: (theme: string) => void,
): HTMLElement {
  const [probe, box] = [document.createElement("span"), document.createElement("div")];
  box.dataset.first = "";
  box.style.setProperty("--room", `${host.clientHeight}px`);
  probe.className = "host-colour";
  root.adoptedStyleSheets = [sheet];
  root.replaceChildren(probe, box);
  followHostTheme(probe, onTheme);
  return box;
}
