import { within } from "../../input-error.js";
import type { ViewLink } from "../../link/battle.js";
import { toNumber } from "../../link/keys.js";
import { parse } from "../../schema.js";
import { levelSchema } from "../input.js";

export const labLink: ViewLink<unknown, unknown> = {
  keys: { lab: ["length", "species", "shapes", "types"], "lab.level": "number", "lab.sort": "text" },
  defaults: { lab: "length", "lab.level": "20" },
  checks: [(scenario) => within("lab.level", () => parse(levelSchema, toNumber(scenario["lab.level"] ?? "")))],
};
