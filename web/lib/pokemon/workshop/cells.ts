import { InputError } from "../../input-error.js";
import { nameKey } from "../../names.js";
import type { Remark } from "../../remarks.js";
import type { Cell } from "../../table-text.js";
import type { MoveEffect } from "../records.js";
import { stagedStats, stageNames, statuses } from "../vocabulary.js";
import { designProblems } from "./remarks.js";

/** How a value is written in a cell. A reader passes on text that it does not know, for the schema to refuse. */
export interface Codec<Value> {
  write(value: Value): Cell;
  read(text: string): unknown;
}

function refuse(problem: Remark): never {
  throw new InputError("", problem);
}

/** How tables say that there is none. */
const isDash = (text: string): boolean => /^[-–—−]{1,2}$/.test(text);
export const isNone = (text: string): boolean => isDash(text) || nameKey(text) === "none";

/** A figure that a move may lack. */
export const orZero = (codec: Codec<number>): Codec<number> => ({
  ...codec,
  read: (text) => (isNone(text) ? 0 : codec.read(text)),
});

export const word: Codec<string> = { write: (value) => value, read: (text) => text };

/** `toCsv` puts an apostrophe before a formula; a name that already looks so gets another, to come back the same. */
const guarded = /^'+\s*[=+\-@]/;
export const name: Codec<string> = {
  write: (value) => (guarded.test(value) ? `'${value}` : value),
  read: (text) => (guarded.test(text) ? text.slice(1) : text),
};

export function readNumber(text: string): number | string {
  const bare = text.normalize("NFKC").replace(/[−–]/, "-").replace(/^'/, "");
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(bare)) {
    refuse(designProblems.unclearNumber({ given: text }));
  }
  const ungrouped = bare.replace(/^(\d)(?:[ ']|[.,](?=\d{3}[.,]))(?=\d{3})/, "$1").replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(ungrouped) ? Number(ungrouped) + 0 : text;
}

export const number: Codec<number> = { write: (value) => value, read: readNumber };

export const kilograms: Codec<number> = { ...number, read: (text) => readNumber(text.replace(/ ?kg$/i, "")) };

export const percentOf = (share: number): number => Number((share * 100).toFixed(6));
export const shareOf = (percent: number): number => Number((percent / 100).toFixed(8));

export const percent: Codec<number> = {
  write: (share) => `${percentOf(share)}%`,
  read(text) {
    const value = readNumber(text.replace(/ ?%$/, ""));
    if (typeof value === "string") refuse(designProblems.notPercent({ given: text }));
    if (value > 0 && value <= 1 && !text.endsWith("%")) {
      refuse(designProblems.unclearPercent({ given: text, small: value, large: percentOf(value) }));
    }
    return shareOf(value);
  },
};

export const accuracy: Codec<number | null> = {
  write: (share) => (share === null ? "never misses" : percent.write(share)),
  read: (text) => (isDash(text) || /^never ?misses$/i.test(text) ? null : percent.read(text)),
};

export const yesOrNo: Codec<boolean> = {
  write: (value) => (value ? "yes" : "no"),
  read(text) {
    if (/^(yes|y|true|1)$/i.test(text)) return true;
    return /^(no|n|false|0)$/i.test(text) ? false : refuse(designProblems.notYesOrNo({ given: text }));
  },
};

/** In words, since a spreadsheet turns 2-5 into a date. */
export const hits: Codec<number | readonly number[]> = {
  write: (value) => (typeof value === "number" ? value : value.join(" to ")),
  read: (text) => /^(\d+) ?(?:to|[-–]) ?(\d+)$/i.exec(text)?.slice(1).map(Number) ?? readNumber(text),
};

/** An empty list is `none`, since an empty cell leaves the value to `from`. */
export function listOf<Item>(item: Codec<Item>, separator = /\|/): Codec<readonly Item[]> {
  return {
    write: (items) => items.map(item.write).join(" | ") || "none",
    read(text) {
      const parts = isNone(text) ? [] : text.split(separator);
      return parts.flatMap((part) => (part.trim() ? [item.read(part.trim())] : []));
    },
  };
}

export const learnt: Codec<{ level: number; move: string }> = {
  write: ({ level, move }) => `${level} ${move}`,
  read(text) {
    const [, level, move] = /^(\d+):? (.+)$/.exec(text) ?? [];
    return move ? { move, level: Number(level) } : refuse(designProblems.notLevelUp({ given: text }));
  },
};

const switches = ["self", "flinch", "confuse"] as const;

function addWord(effect: Partial<MoveEffect>, text: string): void {
  const key = nameKey(text);
  const turnedOn = switches.find((each) => each === key);
  const status = statuses.find(text)?.slug;
  if (turnedOn) effect[turnedOn] = true;
  else if (key === "secondary" || key === "primary") effect.secondary = key === "secondary";
  else if (status && !effect.status) effect.status = status;
  else refuse(designProblems.notEffect({ given: text }));
}

export const effect: Codec<Partial<MoveEffect>> = {
  write(given) {
    const { chance = 1, secondary, status, stages = {} } = given;
    return [
      percent.write(chance),
      ...switches.filter((each) => given[each]),
      status,
      ...Object.entries(stages).map(([stat, by]) => `${stat} ${by > 0 ? "+" : ""}${by}`),
      secondary !== undefined && (secondary ? "secondary" : "primary"),
    ]
      .filter(Boolean)
      .join(" ");
  },
  read(text) {
    if (text.length > 200) refuse(designProblems.longEffect({ most: 200 }));
    const [, chance, rest = ""] = /^([\d.,]+ ?%)?(.*)$/.exec(text) ?? [];
    const read: Partial<MoveEffect> = { chance: chance ? (percent.read(chance) as number) : 1 };
    const words = rest.replace(/((?:sp\. ?)?[a-z]+) ?([+\-−–]\d+)/gi, (whole, typed: string, by: string) => {
      const stat = stagedStats.find((each) => [each, nameKey(stageNames[each])].includes(nameKey(typed)));
      if (!stat) return whole;
      read.stages = { ...read.stages, [stat]: readNumber(by) };
      return " ";
    });
    for (const each of words.replace(/bad poison/i, "bad-poison").match(/[^ ,]+/g) ?? []) addWord(read, each);
    return read;
  },
};
