import { Option } from "commander";
import { InputError } from "../lib/input-error.js";
import { listOf } from "../lib/names.js";
import { byteLength, checkedPattern, linkKinds, mostPageBytes } from "../lib/wiki-links.js";
import { printable, warn } from "./terminal.js";

/** What the commands that write for a wiki share. */

export const wikiLinksOption = (): Option =>
  new Option(
    "--wiki-links <[kind=]title>",
    'the page that a name links to, such as "species={name} (monster)", or none; may be repeated (default: {name})',
  ).argParser((value, earlier: string[] = []) => [...earlier, value]);

export function titlePatterns(flags: readonly string[] = []): Record<string, string | null> {
  const patterns = flags.map((flag) => {
    const [, kind = "all", pattern = ""] = flag.match(/^(?:([a-z]+)=)?(.*)$/s) ?? [];
    if (!linkKinds.includes(kind))
      throw new InputError("--wiki-links", `has no kind “${kind}”; use ${listOf(linkKinds, "or")}`);
    return [kind, pattern === "none" ? null : checkedPattern(pattern, "--wiki-links")];
  });
  return { all: "{name}", ...Object.fromEntries(patterns) };
}

export const writeText = (text: string): unknown => process.stdout.write(text.split("\n").map(printable).join("\n"));

/** @param remedy How to get a smaller page. */
export function checkPageSize(text: string, remedy: string): void {
  const bytes = byteLength(text);
  if (bytes > mostPageBytes)
    warn([`this is ${Math.ceil(bytes / 1024)} kB, and a MediaWiki page holds 2048; ${remedy}`]);
}

export function writePage(text: string, remedy: string): void {
  writeText(text);
  checkPageSize(text, remedy);
}
