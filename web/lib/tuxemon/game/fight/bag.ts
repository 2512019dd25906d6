import type * as core from "#core/tuxemon";
import { InputError } from "../../../input-error.js";
import type { Named } from "../../../names.js";
import { problems, unknownName } from "../../../problems.js";
import * as is from "../../../schema.js";
import type { BallRecord, ItemRecord } from "../../dataset.js";
import type { Dex } from "../../dex.js";
import { type Ids, none, statChangesOf } from "../battle/effects.js";

export type Stock = Named & { count: number } & (
    | { isBall: false; item: ItemRecord }
    | { isBall: true; ball: BallRecord }
  );

const mostKinds = 200;
export const mostOfAKind = 99;
export const usefulKinds: readonly string[] = ["potion", "boost", "berry"];
const countSchema = is.whole(0, mostOfAKind);

/** `{ potion: 2, tuxeball: 5 }` */
export function bagSchema(dex: Dex): is.Schema<Stock[]> {
  function stockOf([given, value]: [string, unknown]): Stock {
    const [ball, item] = [dex.balls.find(given), dex.items.find(given)];
    const { [given]: count = 0 } = is.parse(is.record({ [given]: countSchema }), { [given]: value });
    if (ball) return { slug: ball.slug, name: ball.name, count, isBall: true, ball };
    if (item) return { slug: item.slug, name: item.name, count, isBall: false, item };
    const names = [...dex.items.all, ...dex.balls.all].map(({ name }) => name);
    throw new InputError(given, unknownName("item", given, names));
  }
  const entries = is.mapped(
    is.satisfying<object>(is.isRecord, (given) => problems.wrongKind({ kind: "object", given })),
    Object.entries,
  );
  const listed = is.chained(entries, is.list(is.anything as is.Schema<[string, unknown]>, mostKinds));
  return is.mapped(
    is.checked(listed, (each) => each.map(stockOf)),
    (each) => merged(each.map(stockOf)),
  );
}

/** Two spellings of one item are one stock. */
function merged(stocks: Stock[]): Stock[] {
  const bySlug = new Map<string, Stock>();
  for (const stock of stocks) {
    const count = Math.min(mostOfAKind, stock.count + (bySlug.get(stock.slug)?.count ?? 0));
    bySlug.set(stock.slug, { ...stock, count });
  }
  return [...bySlug.values()];
}

export const plainItem: core.BagItem = {
  count: 0,
  need: "standing",
  heals: 0,
  healsShare: 0,
  cures: false,
  statChanges: [],
  becomes: none,
  ball: undefined,
};

export function needOf({ conditions = [] }: ItemRecord): core.BagItem["need"] {
  const asks = (...words: string[]): boolean =>
    conditions.some((each) => words.every((word, at) => each[at + 1] === word));
  if (asks("status", "faint")) return "fainted";
  if (asks("has_status")) return "status";
  return asks("current_hp", "<") ? "hurt" : "standing";
}

/** Undefined for an item that has no use in battle. */
export function readBagItem(record: ItemRecord, ids: Ids): core.BagItem | undefined {
  if (!usefulKinds.includes(record.kind)) return undefined;
  const item = { ...plainItem, need: needOf(record) };
  for (const [name, first = "", second] of record.effects) {
    if (name === "heal" && second === "percentage") item.healsShare = Number(first);
    else if (name === "heal") item.heals = Math.trunc(Number(first));
    else if (name === "restore") item.cures = true;
    else if (name === "statchange") item.statChanges = statChangesOf(record.statChanges);
    else if (name === "switch_type" && ids.element(first) !== undefined) item.becomes = ids.element(first) ?? none;
    else return undefined;
  }
  return item.heals >= 0 && item.healsShare >= 0 ? item : undefined;
}
