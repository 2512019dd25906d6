import * as is from "../../schema.js";
import { wikiCell } from "../../table-text.js";
import { checkedPattern, linkKinds, type TitlePatterns, wikiLink } from "../../wiki-links.js";
import { effectSections, figureSections, headline, type NoteLine, type Phrase, plainText } from "./report.js";
import type { Diff, FigureDiff, PatchNoteOptions } from "./types.js";

interface Style {
  words(text: string): string;
  phrase(phrase: Phrase): string;
  heading(text: string, depth: 1 | 2): string;
  item(text: string, depth: 1 | 2): string;
}

const oneLine = (text: string): string => text.replace(/\s*[\r\n]\s*/g, " ");

const textStyle: Style = {
  words: oneLine,
  phrase: (phrase) => oneLine(plainText(phrase)),
  heading: (text, depth) => (depth === 1 ? text.toUpperCase() : text),
  item: (text, depth) => `${"  ".repeat(depth)}${text}`,
};

const wikiStyle = (links: TitlePatterns): Style => ({
  words: wikiCell,
  phrase: (phrase) =>
    phrase.map((part) => (typeof part === "string" ? wikiCell(part) : wikiLink(part, links))).join(""),
  heading: (text, depth) => `${"=".repeat(depth + 1)} ${wikiCell(text)} ${"=".repeat(depth + 1)}`,
  item: (text, depth) => `${"*".repeat(depth)} ${text}`,
});

const optionsSchema = is.record({
  format: is.orElse(is.oneOf(["text", "wiki"]), "text"),
  links: is.optional(is.record(Object.fromEntries(linkKinds.map((kind) => [kind, is.nullish(is.text(255))])))),
  all: is.orElse(is.flag, false),
});

/** The details of a line follow its name, unless they are too many for that. */
const longestLine = 110;

function linesOf({ head, details }: NoteLine, { item, phrase, words }: Style): string[] {
  const joined = details.length > 0 ? ` – ${details.join("; ")}` : "";
  if (details.length < 2 || plainText(head).length + joined.length <= longestLine)
    return [item(phrase(head) + words(joined), 1)];
  return [item(phrase(head), 1), ...details.map((detail) => item(words(detail), 2))];
}

/** What `diff` or `diffFigures` found, as text or wikitext. */
export function patchNotes(found: Diff | FigureDiff, options: PatchNoteOptions = {}): string {
  const { format, links = {}, all } = is.parse(optionsSchema, options);
  const given = Object.entries(links).filter(([, pattern]) => pattern !== undefined);
  for (const [kind, pattern] of given) if (pattern !== null) checkedPattern(pattern as string, `links.${kind}`);
  const style = format === "wiki" ? wikiStyle({ all: "{name}", ...Object.fromEntries(given) }) : textStyle;

  const hasEffects = "matchups" in found && found.changes.length > 0;
  const sections = [...(hasEffects ? effectSections(found, all) : []), ...figureSections(found)];
  const isPartial = hasEffects && found.done < found.total;
  const notes = found.notes.map((note) => style.item(style.words(note), 1));
  return [
    style.words(`${headline(found)}${isPartial ? " Partial: not all fights had been solved." : ""}`),
    ...sections.flatMap(({ title, summary, groups }) => [
      "",
      style.heading(title, 1),
      style.words(`${summary}.`),
      ...groups.flatMap((group) => [
        "",
        style.heading(group.title, 2),
        ...group.lines.flatMap((line) => linesOf(line, style)),
      ]),
    ]),
    ...(notes.length > 0 ? ["", style.heading("Method and notes", 1), ...notes] : []),
    "",
  ].join("\n");
}
