import { render } from "preact";
import { lastResort } from "./parts/failure.js";
import { Session } from "./session/session.js";
import { followAddress } from "./shell/address.js";
import { Calculator } from "./shell/calculator.js";
import { keepOffline } from "./shell/offline.js";
import { reloadIfReachable } from "./shell/reload.js";
import { ruleSets } from "./shell/rule-sets.js";
import { SiteActions } from "./shell/site-actions.js";
import { applySavedTheme } from "./shell/theme.js";

applySavedTheme();
lastResort.reload = reloadIfReachable;
const session = new Session(ruleSets);
followAddress(session);
const app = document.getElementById("app") as HTMLElement;
app.replaceChildren();
render(<Calculator session={session} actions={<SiteActions />} />, app);
if (import.meta.env.PROD) keepOffline(session);
