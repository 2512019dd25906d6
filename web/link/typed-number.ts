import type { Remark } from "../lib/remarks.js";
import { problems } from "./problems.js";

/** What a field takes. In a link a comma is a decimal point or parts a list, but people also type `5,000`. */
export type NumberStyle = "whole" | "decimal" | "decimals";

const grouped = /^[1-9]\d{0,2}([,.'\s]\d{3})+$/;

function readOne(typed: string, style: NumberStyle): string | undefined {
  if (style === "whole")
    return grouped.test(typed) ? typed.replace(/\D/g, "") : typed.includes(",") ? undefined : typed;
  return /^[1-9]\d{0,2},\d{3}$|,.*,/.test(typed) ? undefined : typed.replace(",", ".");
}

/** What a link would hold for typed text, or why that is unsure. Text that is no number is left for the API to refuse. */
export function readTyped(typed: string, style: NumberStyle): string | Remark {
  const text = typed.trim();
  const items = style === "decimals" ? text.split(text.includes(".") ? /[,;\s×]+/ : /,\s+|[;\s×]+/) : [text];
  const read = items.filter(Boolean).map((item) => readOne(item, style));
  return read.includes(undefined) ? problems.ambiguous({ typed }) : read.join();
}

/** `33%` of some HP, which is never none of it. Other text stays as it is. */
export function readShare(text: string, whole: number): string {
  const percent = Number(text.match(/^([\d.]+)\s*%$/)?.[1]);
  return percent > 0 ? String(Math.max(1, Math.round((whole * percent) / 100))) : text;
}
