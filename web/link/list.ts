import type { Topic } from "./format.js";
import { isUnder } from "./scenario.js";

export const listKeys: Topic = { keys: { search: "text", sort: "text", "filter.type": "text" } };

/** How a list is searched and sorted. Views share these names, but each has values of its own. */
export const isListKey = (key: string): boolean => isUnder(key, "search", "sort", "filter", "entry");
