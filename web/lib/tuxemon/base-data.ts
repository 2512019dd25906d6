import about from "../../../data/tuxemon/about.json";
import balls from "../../../data/tuxemon/balls.json";
import items from "../../../data/tuxemon/items.json";
import shapes from "../../../data/tuxemon/shapes.json";
import species from "../../../data/tuxemon/species.json";
import statuses from "../../../data/tuxemon/statuses.json";
import tastes from "../../../data/tuxemon/tastes.json";
import techniques from "../../../data/tuxemon/techniques.json";
import types from "../../../data/tuxemon/types.json";
import type { Dataset } from "./dataset.js";

const tables: unknown = { ...about, types, shapes, tastes, species, techniques, statuses, items, balls };

export const baseData = tables as Dataset;
