export { type Coverage, coverage, thresholds } from "./coverage.js";
export { readCsv, type TableRead } from "./csv-reader.js";
export { writeCsv } from "./csv-writer.js";
export { type Designs, type Kind, limits, type MoveDesign, type SpeciesDesign } from "./designs.js";
export { type Fitted, fit } from "./fit.js";
export { readJson, type WorkshopFile, writeJson } from "./json.js";
