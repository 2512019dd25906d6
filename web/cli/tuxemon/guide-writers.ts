import { toLuaModule } from "../../lib/lua-text.js";
import type { Noted } from "../../lib/remarks.js";
import { isRecord } from "../../lib/schema.js";
import { type Cell, toCsv, wikiCell, wikitableOf } from "../../lib/table-text.js";
import type { GuideRef } from "../../lib/tuxemon/guide/types.js";
import { type TitlePatterns, titleOf, wikiLink } from "../../lib/wiki-links.js";
import { printable } from "../terminal.js";
import { type EntryForm, type Rich, type Row, type Section, tableOf } from "./guide-pages.js";

/** The guide's entries as wikitext, CSV and Lua. */

export type Entry = GuideRef & Noted;

export interface Sheet {
  form: EntryForm<Entry>;
  entries: readonly Entry[];
  links: TitlePatterns;
  /** Whose figures they are. */
  credit: string;
}

const isList = (rich: Rich): rich is readonly Rich[] => Array.isArray(rich);

function wikitext(rich: Rich, links: TitlePatterns): string {
  if (isList(rich)) return rich.map((part) => wikitext(part, links)).join("");
  return printable(typeof rich === "object" && rich !== null ? wikiLink(rich, links) : wikiCell(rich));
}

function plain(rich: Rich): Cell {
  if (isList(rich)) return rich.map((part) => plain(part) ?? "").join("");
  return typeof rich === "object" && rich !== null
    ? printable(rich.name)
    : typeof rich === "string"
      ? printable(rich)
      : rich;
}

function sectionsText(sections: readonly Section[], links: TitlePatterns): string {
  const write = (rich: Rich): string => wikitext(rich, links);
  return sections
    .filter(({ items = [], rows = [] }) => items.length + rows.length > 0)
    .map(({ title, items = [], rows }) =>
      [
        title ? `== ${write(title)} ==\n` : "",
        ...items.map((item) => `* ${write(item)}\n`),
        rows ? wikitableOf(tableOf(rows), write) : "",
      ].join(""),
    )
    .join("\n");
}

export const wikiPage = ({ form, links, credit }: Sheet, entry: Entry): string =>
  sectionsText([...form.page(entry), { title: "Notes", items: [...entry.notes, credit] }], links);

/** Each note is said once, under the table, and a row has the numbers of its own. */
export function wikiList({ form, entries, links, credit }: Sheet): string {
  const all = [...new Set(entries.flatMap(({ notes }) => notes))];
  const shared = all.filter((note) => entries.every(({ notes }) => notes.includes(note)));
  const own = all.filter((note) => !shared.includes(note));
  const rowOf = (entry: Entry): Row => ({
    ...form.row(entry),
    ...(own.length > 0 && { Notes: entry.notes.flatMap((note) => own.indexOf(note) + 1 || []).join(", ") }),
  });
  const items = [...own.map((note, index) => `(${index + 1}) ${note}`), ...shared, credit];
  return sectionsText([{ rows: entries.map(rowOf) }, { title: "Notes", items }], links);
}

export function csvList({ form, entries, credit }: Sheet): string {
  const { headings, rows } = tableOf(
    entries.map((entry) => ({ Slug: entry.slug, ...form.row(entry), Notes: entry.notes.join(" ") })),
  );
  return toCsv({ caption: printable(credit), headings, rows: rows.map((row) => row.map(plain)) });
}

/** The API's data, in which each name and sentence also has its wikitext. */
function forLua(value: unknown, links: TitlePatterns): unknown {
  if (Array.isArray(value)) return value.map((each) => forLua(each, links));
  if (typeof value === "number") {
    const short = Number(value.toPrecision(6));
    return Number.isInteger(short) ? value : short;
  }
  if (!isRecord(value)) return value;
  if (Array.isArray(value.parts)) return { text: value.text, wikitext: wikitext(value.parts, links) };
  const { remarks: _, ...fields } = value;
  const named = typeof value.kind === "string" && typeof value.slug === "string" && (value as unknown as GuideRef);
  return {
    ...Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, forLua(each, links)])),
    ...(named && { page: titleOf(named, links), wikitext: wikitext(named, links) }),
  };
}

export const luaModule = ({ entries, links, credit }: Sheet): string =>
  toLuaModule(
    {
      credit,
      order: entries.map(({ slug }) => slug),
      // Of entries that share a name, the first has it.
      slugs: Object.fromEntries(entries.map(({ name, slug }) => [name, slug]).reverse()),
      entries: Object.fromEntries(entries.map((entry) => [entry.slug, forLua(entry, links)])),
    },
    ["Written by tuxcalc table guide, for mw.loadData. Write it anew rather than edit it."],
  );
