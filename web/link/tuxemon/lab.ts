import { within } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { parse } from "../../lib/schema.js";
import { levelSchema } from "../../lib/tuxemon/input.js";
import type { ViewLink } from "../battle.js";

export const labLink: ViewLink<unknown, unknown> = {
  keys: { lab: ["length", "species", "shapes", "types"], "lab.level": "number", "lab.sort": "text" },
  defaults: { lab: "length", "lab.level": "20" },
  checks: [(scenario) => within("lab.level", () => parse(levelSchema, toNumber(scenario["lab.level"] ?? "")))],
};
