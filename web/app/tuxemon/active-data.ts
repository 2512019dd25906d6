import { baseData } from "../../lib/tuxemon/base-data.js";
import type { Dataset } from "../../lib/tuxemon/dataset.js";

/** The data that the page uses. */
export async function activeData(): Promise<Dataset> {
  return baseData;
}
