import { formatLink, type Scenario } from "../link/scenario.js";

/** Says that the code which draws has not come, and so needs none of it. */
export function retryLine(site: URL | undefined, link: Scenario, onclick: () => void): HTMLElement {
  const message = Object.assign(document.createElement("p"), { role: "alert" });
  const retry = Object.assign(document.createElement("button"), { type: "button", textContent: "Try again", onclick });
  const href = `${site}${formatLink(link)}`;
  const open = Object.assign(document.createElement("a"), { href, textContent: "Open in Tuxcalc" });
  message.append("The calculator could not load. ", retry, " ", site ? open : "");
  return message;
}
