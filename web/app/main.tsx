import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { onOtherTabsChange } from "../storage/other-tabs.js";
import { Session } from "./session/session.js";
import { followAddress } from "./shell/address.js";
import { afterPaint } from "./shell/after-paint.js";
import { Calculator } from "./shell/calculator.js";
import { keepOffline, OfflineStatus } from "./shell/offline.js";
import { ruleSets } from "./shell/rule-sets.js";
import { SiteActions } from "./shell/site-actions.js";
import { applySavedTheme } from "./shell/theme.js";

applySavedTheme();
const session = new Session(ruleSets);
session.trail.afterPaint = afterPaint;
followAddress(session);
session.onPage = (page) => page.onSite?.(session);
onOtherTabsChange(() => {
  applySavedTheme();
  const state = session.state.value;
  if (state?.page.isFor?.(state.whole) === false) void session.reload();
});
const app = document.getElementById("app") as HTMLElement;
const showsExample = document.getElementById("example") !== null;
document.getElementById("starting")?.removeAttribute("id");
let isDrawn = false;
// The example's answer, which the first script put up, stands until the page has its own.
effect(() => {
  if (isDrawn || (showsExample && !session.state.value && !session.failure.value)) return;
  isDrawn = true;
  untracked(() => {
    app.replaceChildren();
    render(<Calculator session={session} actions={<SiteActions />} footnote={<OfflineStatus />} />, app);
  });
});
if (import.meta.env.PROD) void keepOffline();
