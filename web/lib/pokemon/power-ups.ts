import type * as core from "#core/pokemon-light";
import type { PokemonItemRecord, PokemonMoveRecord, PokemonSpeciesRecord } from "./records.js";

/** Z-Moves and Dynamax: the data of generations 7 and 8, and which of it a monster can draw on. */

export type Powering = Partial<Omit<core.Powering, "boosts">> & { boosts?: Partial<core.Powering["boosts"]> };

/** A Z-Move or a Max Move, less what it takes from the move that it comes from. */
export interface Model<Move = PokemonMoveRecord> {
  move: Move;
  powering: Powering;
  /** For an exclusive Z-Move. */
  crystal?: string;
  /** The only species that have it. */
  users?: string[];
  /** Its side effect is not modelled. */
  isPartial?: boolean;
}

export interface PowerUps<Move = PokemonMoveRecord> {
  models: Model<Move>[];
  /** For each move of the dex. */
  powerings: Powering[];
  /** The type of each Z-Crystal that has one. */
  crystals: Record<string, core.Type>;
  /** The species that cannot Dynamax. */
  barred: string[];
}

export interface Empowered {
  species: PokemonSpeciesRecord;
  item?: PokemonItemRecord;
  zMove?: boolean;
  dynamax?: boolean;
  gigantamax?: boolean;
  powerUps?: PowerUps;
}

/** Kept apart from the records, which are public and which a move of the user's own can start from. */
export const powerings = new WeakMap<PokemonMoveRecord, Powering>();

export function notePowerings({ models, powerings: listed }: PowerUps, moves: readonly PokemonMoveRecord[]): void {
  for (const [place, move] of moves.entries()) powerings.set(move, listed[place] as Powering);
  for (const { move, powering } of models) powerings.set(move, powering);
}

export const isDynamaxed = ({ dynamax, gigantamax }: Empowered): boolean => Boolean(dynamax || gigantamax);

export const gigantamaxModel = (powerUps: PowerUps | undefined, species = ""): Model | undefined =>
  powerUps?.models.find(({ users, crystal }) => !crystal && users?.includes(species));

/** What its moves can become, with a G-Max Move ahead of the Max Move of its type. Nothing if it is not powered up. */
export function modelsOf(monster: Empowered): Model[] | undefined {
  const { powerUps, item, species } = monster;
  if (!powerUps || !(monster.zMove || isDynamaxed(monster))) return undefined;
  const exclusive = powerUps.models.find(({ crystal }) => crystal && crystal === item?.name);
  if (exclusive) return exclusive.users?.includes(species.name) ? [exclusive] : [];
  const own = monster.gigantamax && gigantamaxModel(powerUps, species.name);
  return [...(own ? [own] : []), ...powerUps.models.filter(({ users }) => !users)];
}

/** The move as it is used, given the core's `poweredAs`. */
export function poweredMove(monster: Empowered, move: PokemonMoveRecord, place: number): PokemonMoveRecord {
  return modelsOf(monster)?.[place]?.move ?? { ...move, name: `Z-${move.name}` };
}
