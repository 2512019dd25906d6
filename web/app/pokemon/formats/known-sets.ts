import { useEffect, useState } from "preact/hooks";
import type { LightPokemonRules, PokemonMonster, RealSet, RealSets } from "../../../lib/pokemon/types.js";

const fetched = new Map<string, RealSets>();

/** Without a format, a generation's singles. */
const slugIn = (rules: LightPokemonRules, format?: string): string => format ?? (rules.formats()[0]?.slug as string);

export async function setsOf(rules: LightPokemonRules, format?: string): Promise<RealSets> {
  const slug = slugIn(rules, format);
  if (!fetched.has(slug)) fetched.set(slug, await rules.realSets(slug));
  return fetched.get(slug) as RealSets;
}

/** Those in that very form come first, and then those that change into another. */
function ofSpecies({ sets }: RealSets, species: string | undefined): RealSet[] {
  const changing = sets.filter(({ broughtAs }) => broughtAs?.species === species);
  const all = [...sets.filter(({ monster }) => monster.species === species), ...changing];
  return all.toSorted((a, b) => (b.usage ?? 0) - (a.usage ?? 0));
}

/** A species' sets in the format, most used first. One that the format lacks has those of singles. */
export async function setsFor(rules: LightPokemonRules, format: string | undefined, name: string): Promise<RealSet[]> {
  const species = rules.dex.species.find(name);
  if (!species || species.isCustom) return [];
  const own = ofSpecies(await setsOf(rules, format), species.slug);
  return own.length > 0 ? own : ofSpecies(await setsOf(rules), species.slug);
}

/** Whoever picks Charizard gets Charizard with its stone, and Mega Evolves it with a tap. */
export function monsterFor({ monster, broughtAs }: RealSet, species: string | undefined): PokemonMonster {
  const awaitsMega = broughtAs?.species === species && monster.species.includes("-mega");
  return awaitsMega ? { ...monster, ability: undefined, ...broughtAs } : monster;
}

/** The answer to the latest `key`, once it has come. */
export function useFetched<Value>(
  key: string,
  fetch: () => Promise<Value>,
): { value?: Value; error?: unknown; retry(): void } {
  const [outcome, setOutcome] = useState<{ key: string; value?: Value; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let isWanted = true;
    fetch().then(
      (value) => isWanted && setOutcome({ key, value }),
      (error: unknown) => isWanted && setOutcome({ key, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [key, attempt]);
  return { ...(outcome?.key === key && outcome), retry: () => setAttempt(attempt + 1) };
}
