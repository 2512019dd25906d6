import { within } from "../../input-error.js";
import type { ViewLink } from "../../link/battle.js";
import { toNumber } from "../../link/keys.js";
import { parse, whole } from "../../schema.js";

export const thresholdLink: ViewLink<unknown, unknown> = {
  keys: { hits: "number" },
  defaults: { hits: "2" },
  checks: [({ hits = "" }) => within("hits", () => parse(whole(1, 10), toNumber(hits)))],
};
