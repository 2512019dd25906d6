import { load } from "../../../web/lib/index.js";

export const go = await load("go");

/** Reads "15/14/13". */
export function triple(text) {
  const [attack, defense, stamina] = text.split("/").map(Number);
  return { attack, defense, stamina };
}
