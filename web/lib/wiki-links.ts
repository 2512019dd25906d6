import { InputError } from "./input-error.js";
import type { Named } from "./names.js";
import { phrasebook } from "./remarks.js";
import { wikiCell } from "./table-text.js";

/** Links to a wiki's own pages. The pattern is the editor's, but a name may be anybody's, and stays text. */

export interface PageSubject extends Named {
  kind: string;
}

/** A page's title, such as `{name} (monster)`, by kind or for `all` others. Null or absent means no link. */
export type TitlePatterns = Readonly<Record<string, string | null | undefined>>;

export const linkKinds = [
  "all",
  "species",
  "technique",
  "type",
  "shape",
  "taste",
  "status",
  "item",
  "ball",
  "trainer",
  "place",
];

/** MediaWiki's default `$wgMaxArticleSize`. */
export const mostPageBytes = 2048 * 1024;
const mostTitleBytes = 255;

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

const problems = phrasebook({
  badTitlePattern: ({ pattern }: { pattern: string }) =>
    `must be a page’s title with {name} or {slug} in it, or none, not “${pattern}”`,
});

const placeholder = /\{(name|slug|kind)\}/g;

export function checkedPattern(pattern: string, field: string): string {
  const isTitle = !/[[\]{}<>|\p{Cc}]|~~~|__|''|!!/u.test(pattern.replace(placeholder, "x"));
  if (isTitle && /\{(name|slug)\}/.test(pattern)) return pattern;
  throw new InputError(field, problems.badTitlePattern({ pattern }));
}

/** Without a colon or a slash, a name cannot reach a category, a file, a special page or another wiki. */
const fitsTitle = (text: string): boolean =>
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N} _.,'’()!?&+*♀♂–-]*$/u.test(text) && !/__|''|!!/.test(text);

/** Undefined where there is no pattern, or no page can have that name. */
export function titleOf(subject: PageSubject, patterns: TitlePatterns): string | undefined {
  const pattern = Object.hasOwn(patterns, subject.kind) ? patterns[subject.kind] : patterns.all;
  if (!pattern) return undefined;
  const keys = [...pattern.matchAll(placeholder)].map(([, key]) => key as keyof PageSubject);
  if (!keys.every((key) => fitsTitle(subject[key]))) return undefined;
  const title = pattern.replace(placeholder, (_, key: keyof PageSubject) => subject[key]);
  return byteLength(title) <= mostTitleBytes ? title : undefined;
}

export function wikiLink(subject: PageSubject, patterns: TitlePatterns): string {
  const [title, label] = [titleOf(subject, patterns), wikiCell(subject.name)];
  if (title === undefined) return label;
  // The colon makes a link of what would otherwise add a category or show a file.
  const target = title.includes(":") && !title.startsWith(":") ? `:${title}` : title;
  return target === label ? `[[${target}]]` : `[[${target}|${label}]]`;
}
