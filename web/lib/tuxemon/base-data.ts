import packed from "virtual:tuxemon-data";
import type { Dataset } from "./dataset.js";
import { type PackedData, unpackData } from "./packed-data.js";

export const baseData: Dataset = unpackData(packed as PackedData);
