import type { Catalogue, Named } from "../../names.js";
import type { Dex } from "../dex.js";
import type { EncounterRecord, EvolutionRecord, PlaceRecord, TrainerRecord } from "./records.js";

export type * from "./records.js";

export interface TrainerFight
  extends Omit<TrainerRecord, "place" | "unlisted">,
    Pick<PlaceRecord, "campaign" | "order" | "indoors"> {
  place: Named;
  /** Each variant of this fight, itself included, where it has any. */
  variants?: Omit<TrainerFight, "variants">[];
}

export interface WorldPlace extends PlaceRecord {
  /** The slugs of its fights, as in `trainers.all`. */
  trainers: string[];
  encounters: Omit<EncounterRecord, "places">[];
}

/** A dex with the game's trainers, places and evolutions. */
export interface WorldDex extends Dex {
  /** `find` takes the slug of a fight or variant. A trainer's slug or name means that trainer's first fight. */
  readonly trainers: Catalogue<TrainerFight>;
  /** A name that several campaigns have is shown with the campaign's, and alone means the first. */
  readonly places: Catalogue<WorldPlace>;
  readonly evolutions: readonly EvolutionRecord[];
}
