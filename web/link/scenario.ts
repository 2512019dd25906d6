/** Everything on the page, as the keys and values of its link. Values stay text until a rule set reads them. */
export type Scenario = Readonly<Record<string, string>>;

/** `undefined` returns a key to its default. */
export type Changes = Readonly<Record<string, string | undefined>>;

export const longestLink = 8000;

/** Reads `#a=memnomnom&a.level=20`, with or without the `#`. */
export function parseLink(hash: string): Scenario {
  // A link copied out of HTML source often keeps its escaped ampersands.
  const pairs = new URLSearchParams(hash.replace(/^#/, "").replaceAll("&amp;", "&"));
  return Object.fromEntries([...pairs].map(([key, value]) => [key.trim(), value.trim()]));
}

/** Leaves lists readable, and escapes what would end a link in wikitext or chat. */
const escaped = (text: string): string =>
  encodeURIComponent(text.replace(/\p{Surrogate}/gu, "�"))
    .replace(/%2C|%3A/g, decodeURIComponent)
    .replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

export function formatLink(scenario: Scenario): string {
  return `#${Object.entries(scenario)
    .map(([key, value]) => `${key}=${escaped(value)}`)
    .join("&")}`;
}

export function withChanges(scenario: Scenario, changes: Changes): Scenario {
  const entries = Object.entries({ ...scenario, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
}

export const picked = (scenario: Scenario, isKept: (key: string) => boolean): Scenario =>
  Object.fromEntries(Object.entries(scenario).filter(([key]) => isKept(key)));

export const isUnder = (key: string, ...groups: readonly string[]): boolean =>
  groups.some((group) => key.startsWith(group) && (key === group || key[group.length] === "."));

/** The changes that clear a key and everything under it. */
export function clearing(keyed: object, ...groups: string[]): Changes {
  const keys = Object.keys(keyed).filter((key) => isUnder(key, ...groups));
  return Object.fromEntries(keys.map((key) => [key, undefined]));
}

export const splitList = (text: string): string[] =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
