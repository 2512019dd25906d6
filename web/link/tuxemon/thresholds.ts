import { within } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { parse, whole } from "../../lib/schema.js";
import type { ViewLink } from "../battle.js";

export const thresholdLink: ViewLink<unknown, unknown> = {
  keys: { hits: "number" },
  defaults: { hits: "2" },
  checks: [({ hits = "" }) => within("hits", () => parse(whole(1, 10), toNumber(hits)))],
};
