import { formatSigned } from "../../lib/format.js";
import type { Scenario } from "../../lib/link/scenario.js";
import { titleCase } from "../../lib/names.js";
import type { Kit } from "./kit.js";

const spaced = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** A few words for each of these keys, to show what a closed fold hides. */
export function summaryOf(kit: Kit, changed: Scenario): string {
  const phrases = Object.entries(changed).map(([key, value]) => {
    const path = key.split(".");
    const leaf = path.at(-1) ?? "";
    const group = path.at(-2) ?? "";
    if (group === "stages") return `${kit.statNames[leaf]} ${formatSigned(Number(value) || 0)}`;
    if (group in kit.details.groups) return `${kit.statNames[leaf]} ${kit.details.groups[group]} ${value}`;
    if (leaf === "hp") return `${value} HP left`;
    if (leaf === "moves") return `own ${kit.moveWord.toLowerCase()}s`;
    if (value === "true" || value === "false") return `${value === "true" ? "" : "no "}${spaced(leaf)}`;
    return /^[\d.,]+$/.test(value) ? `${spaced(leaf)} ${value}` : titleCase(value);
  });
  return phrases.join(" · ");
}
