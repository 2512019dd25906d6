import { parsePo } from "pofile-ts";
import { longestName, nameKey } from "../../names.js";
import { checkEncoding } from "./text-checks.js";

/** The parser takes all before a header for part of it, and a mod's catalogue often has none. */
const header = 'msgid ""\nmsgstr ""\n\n';

/** The entries of a gettext catalogue that could be names. The game keeps the name of each slug there. */
export function namesIn(path: string, text: string): [slug: string, name: string][] {
  checkEncoding(path, text, /^"Content-Type:[^\n]{0,80}?charset=([\w-]{1,40})/im.exec(text)?.[1]);
  return parsePo(header + text.replace(/\r\n?/g, "\n"))
    .items.filter(({ obsolete, msgctxt }) => !obsolete && !msgctxt)
    .map(({ msgid, msgstr }): [string, string] => [
      msgid.trim().toLowerCase(),
      (msgstr[0] ?? "").replace(/[\s\p{Cc}]+/gu, " ").trim(),
    ])
    .filter(([, name]) => name.length <= longestName && nameKey(name) !== "");
}
