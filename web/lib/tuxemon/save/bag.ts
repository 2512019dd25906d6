import { longestName, nameKey, titleCase } from "../../names.js";
import { toNumber } from "../../number-text.js";
import type { Dex } from "../dex.js";
import type { SaveContents } from "./contents.js";
import type { SavedItem } from "./types.js";

function itemOf(dex: Dex, { slug: given, quantity = 1 }: SaveContents["items"][number]): SavedItem | undefined {
  const count = typeof quantity === "string" ? toNumber(quantity) : quantity;
  if (typeof given !== "string" || !nameKey(given) || !Number.isSafeInteger(count)) return undefined;
  const own = given.trim().slice(0, longestName).toLowerCase();
  const [ball, item] = [dex.balls.find(own), dex.items.find(own)];
  const { slug, name } = ball ?? item ?? { slug: own, name: titleCase(own) };
  return Number(count) < 0
    ? undefined
    : { slug, name, count: Number(count), kind: ball ? "ball" : (item?.kind ?? "other") };
}

/** Stacks of one item are added together. */
export function readBag(dex: Dex, items: SaveContents["items"]): { bag: SavedItem[]; unread: number } {
  const read = items.flatMap((item) => itemOf(dex, item) ?? []);
  const bySlug = new Map<string, SavedItem>();
  for (const item of read) bySlug.set(item.slug, { ...item, count: item.count + (bySlug.get(item.slug)?.count ?? 0) });
  return { bag: [...bySlug.values()].filter(({ count }) => count > 0), unread: items.length - read.length };
}
