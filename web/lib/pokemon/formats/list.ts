import type { PokemonFormat } from "../types.js";

const regulations = (
  generation: PokemonFormat["generation"],
  [slug, name]: [string, string],
  letters: readonly string[],
): PokemonFormat[] =>
  letters.map((letter) => ({
    slug: `${slug}-reg-${letter.toLowerCase()}`,
    name: `${name} Reg ${letter}`,
    generation,
    level: 50,
    doubles: true,
  }));

/** Singles first, and then the regulations of doubles, latest first. */
export function formatsOf(generation: PokemonFormat["generation"]): PokemonFormat[] {
  if (generation === "champions") {
    return [
      { slug: "champions-singles", name: "Champions Singles", generation, level: 50, doubles: false },
      ...regulations(generation, ["champions", "Champions"], ["M-B", "M-A"]),
    ];
  }
  return [
    { slug: `gen${generation}-singles`, name: `Gen ${generation} Singles`, generation, level: 100, doubles: false },
    ...regulations(generation, ["vgc", "VGC"], generation === 9 ? ["I", "H", "G", "F"] : []),
  ];
}
