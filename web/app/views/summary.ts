import { formatSigned } from "../../lib/format.js";
import { titleCase } from "../../lib/names.js";
import type { Scenario } from "../../link/scenario.js";
import type { Kit } from "./kit.js";

const spaced = (key: string): string => key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** A few words for each of these keys, to show what a closed fold hides. A group of three or more is only named. */
export function summaryOf(kit: Kit, changed: Scenario, scenario: Scenario): string {
  if (kit.summaryOf) return kit.summaryOf(changed, scenario);
  const phrases = Object.entries(changed).map(([key, value]) => {
    const path = key.split(".");
    const leaf = path.at(-1) ?? "";
    const group = path.at(-2) ?? "";
    const groupName = kit.details.groups[group];
    if (group === "stages") return `${kit.statNames[leaf]} ${formatSigned(Number(value) || 0)}`;
    if (groupName) {
      const isCrowded = Object.keys(changed).filter((each) => each.includes(`.${group}.`)).length > 2;
      return isCrowded ? groupName : `${kit.statNames[leaf]} ${groupName} ${value}`;
    }
    if (leaf === "hp") return `${value} HP left`;
    if (leaf === "moves") return `own ${kit.moveWord.toLowerCase()}s`;
    if (value.includes(":")) return spaced(leaf);
    if (value === "true" || value === "false") return `${value === "true" ? "" : "no "}${spaced(leaf)}`;
    return /^[\d.,]+$/.test(value) ? `${spaced(leaf)} ${value}` : titleCase(value);
  });
  return [...new Set(phrases)].join(" · ");
}
