import { bySlug } from "./move-dex.js";
import type { GoLearnset, GoMoveMark, GoMoveRecord } from "./move-types.js";
import { fromSteps, type PackedDex } from "./packed-dex.js";
import type { GoDex, GoSpeciesRecord } from "./types.js";
import { moveMarks } from "./vocabulary.js";

export interface Learnt {
  move: GoMoveRecord;
  mark?: GoMoveMark;
}

/** Learnsets stay packed until they are asked for, and out of the dex's public shape. */
const readers = new WeakMap<GoDex, (slug: string) => Learnt[]>();

export function keepLearnsets(
  dex: GoDex,
  packed: PackedDex["learnsets"],
  slugs: readonly string[],
  moves: readonly GoMoveRecord[][],
): void {
  const columns: Record<string, string[]> = {};
  function movesAt(column: keyof typeof packed, place: number): GoMoveRecord[] {
    columns[column] ??= packed[column].split(" ");
    return fromSteps(columns[column][place])
      .flatMap((each) => moves[each] ?? [])
      .sort(bySlug);
  }
  const places = new Map(slugs.map((slug, place) => [slug, place]));
  readers.set(dex, (slug) => {
    const place = places.get(slug) ?? -1;
    return [
      ...movesAt("usual", place).map((move) => ({ move })),
      ...moveMarks.flatMap((mark) => movesAt(mark, place).map((move) => ({ move, mark }))),
    ];
  });
}

/** Unmarked moves come first. */
export function learntBy(dex: GoDex, { slug, canBeShadow }: GoSpeciesRecord): Learnt[] {
  const own = readers.get(dex)?.(slug) ?? [];
  const marked = (name: string, mark: GoMoveMark): Learnt[] => {
    const move = dex.moves.find(name);
    return move && !own.some((each) => each.move === move) ? [{ move, mark }] : [];
  };
  return canBeShadow ? [...own, ...marked("return", "purified"), ...marked("frustration", "shadow")] : own;
}

export function learnsetOf(dex: GoDex, species: GoSpeciesRecord): GoLearnset {
  const learnt = learntBy(dex, species);
  const listed = (isFast: boolean) =>
    learnt
      .filter(({ move }) => move.isFast === isFast)
      .map(({ move: { slug, name }, mark }) => ({ slug, name, ...(mark && { mark }) }));
  return { fast: listed(true), charged: listed(false) };
}
