import { contentOf, fileError } from "../../json-file.js";
import { decodeText } from "../../text-file.js";
import type { PokemonDex } from "../types.js";
import { limits } from "./limits.js";
import { setRefusals } from "./remarks.js";

export const lineBreak = /\r\n|[\n\r\u0085\u2028\u2029]/;

/** A file's lines, without the stray and invisible spaces that come with text copied from a web page. */
export function linesOf(file: Uint8Array | ArrayBuffer | string): string[] {
  const source = contentOf(file, limits.bytes);
  const text = typeof source === "string" ? source : decodeText(source);
  const lines = text.split(lineBreak, limits.lines + 1);
  if (lines.length > limits.lines) throw fileError(setRefusals.tooMany({ most: limits.lines, noun: "lines" }));
  return lines.map(tidied);
}

export const tidied = (text: string): string =>
  text
    .replace(/[\u200b\u00ad\p{Bidi_Control}]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

/** A line under a set's first: a move, or labels with their values. */
export type Detail = { move: string } | { entries: [label: string, value: string][] };

export function detailOf(text: string): Detail | undefined {
  const [, move] = text.match(/^[-~–—−•*] ?(.*)$/) ?? [];
  if (move !== undefined) return { move };

  const [, label, value = ""] = text.match(/^([^:@]+?) ?: ?(.*)$/) ?? [];
  if (label) return { entries: [[label, value]] };

  const [, nature] = text.match(/^(\w+(?: ?\/ ?\w+)*|\S+) nature(?: ?\(.*\))?$/i) ?? [];
  if (nature) return { entries: [["Nature", nature]] };

  // The newer form has bare switches, and `[Ability] @ Item` on a line of its own.
  if (/^(shiny|gigantamax)$/i.test(text)) return { entries: [[text, "Yes"]] };
  const [line, ability, item] = text.match(/^(?:\[(.*)\])? ?(?:@ ?(.*))?$/) ?? [];
  const given = Object.entries({ Ability: ability, Item: item });
  return line ? { entries: given.filter((entry): entry is [string, string] => entry[1] !== undefined) } : undefined;
}

/** `Ability: As One (Glastrier)` also reads as a Glastrier with a nickname. */
export const namesAbility = (detail: Detail | undefined, dex: PokemonDex): boolean =>
  detail !== undefined && "entries" in detail && detail.entries.some(([, value]) => dex.abilities.find(value));
