import { nameKey } from "../../names.js";
import { formatsOf } from "../formats/list.js";
import type { PokemonMonster } from "../types.js";
import type { SetTeam, TeamFormat } from "./types.js";

export type Play = Omit<TeamFormat, "team">;

/** What a format of Showdown's, such as `gen9vgc2025regg`, says of the battle. */
export function playOf(team: Pick<SetTeam, "format"> | undefined): Play | undefined {
  const id = nameKey(team?.format ?? "");
  const generation = id.includes("champions") ? "champions" : Number(id.match(/^gen([1-9])/)?.[1]);
  if (!generation) return undefined;
  const isOfficial = generation === "champions" || /vgc|bss|battle(stadium|spot)|gbu/.test(id);
  const level = isOfficial ? 50 : /^gen\d(doubles|nationaldex)?(lc|littlecup)(uu)?$/.test(id) ? 5 : 100;
  const doubles = /vgc|doubles|2v2/.test(id);
  const regulation = id.match(/reg(?:ulation)?([a-z]+?)(?:bo3)?$/)?.[1];
  const fitting = formatsOf(generation).filter((each) => each.doubles === doubles);
  const format = fitting.find(({ slug }) => nameKey(slug).endsWith(`reg${regulation}`)) ?? fitting[0];
  return { generation, level, doubles, ...(format && { format: format.slug }) };
}

type Evs = PokemonMonster["evs"];

const amountsOf = (evs: Evs): number[] => Object.values(evs ?? {});

/** Champions has 66 points, and at most 32 in a stat. Nobody spends so few EVs that way. */
export function looksLikePoints(evs: Evs): boolean {
  const total = amountsOf(evs).reduce((sum, amount) => sum + amount, 0);
  return total >= 60 && total <= 66 && amountsOf(evs).every((amount) => amount <= 32);
}

/** Its heading's format, unless its spreads show that it is for Champions, whose teams are mostly shared without one. */
export function playOfTeam(team: SetTeam | undefined, spreads: readonly Evs[]): Play | undefined {
  const named = playOf(team);
  const hasPoints = spreads.some(looksLikePoints) && spreads.flatMap(amountsOf).every((amount) => amount <= 32);
  if (!hasPoints || named?.generation === "champions") return named;
  return playOf({ format: named?.doubles === false ? "champions" : "championsvgc" });
}
