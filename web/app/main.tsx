import { render } from "preact";
import { followAddress } from "./shell/address.js";
import { Calculator } from "./shell/calculator.js";
import { Session } from "./shell/session.js";
import { SiteActions } from "./shell/site-actions.js";
import { applySavedTheme } from "./shell/theme.js";

applySavedTheme();
const session = new Session();
followAddress(session);
render(<Calculator session={session} actions={<SiteActions />} />, document.getElementById("app") as HTMLElement);
