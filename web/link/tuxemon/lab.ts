import { within } from "../../lib/input-error.js";
import { toNumber } from "../../lib/number-text.js";
import { parse } from "../../lib/schema.js";
import { levelSchema } from "../../lib/tuxemon/input.js";
import type { Topic } from "../format.js";

const lab: Topic = {
  keys: { lab: ["length", "species", "shapes", "types"], "lab.level": "number", "lab.sort": "text" },
  defaults: { lab: "length", "lab.level": "20" },
  check: (scenario) => within("lab.level", () => parse(levelSchema, toNumber(scenario["lab.level"] ?? ""))),
};

export const labView = { reads: [lab] };
