import { within } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { parse, whole } from "../../lib/schema.js";
import type { Topic } from "../format.js";

export const thresholds: Topic = {
  keys: { hits: "number" },
  defaults: { hits: "2" },
  check: ({ hits = "" }) => within("hits", () => parse(whole(1, 10), toNumber(hits))),
};
