import type { LightPokemonRules } from "./types.js";

export interface AbilityMatchups {
  ability: string;
  /** The attacking types whose multiplier it changes, each with the new one. */
  changes: { type: string; factor: number }[];
}

/** A lone attack takes its weather as given, and these last for as long as their ability is there. */
const ownWeathers: Record<string, string> = {
  "Delta Stream": "strong-winds",
  "Desolate Land": "harsh-sunshine",
  "Primordial Sea": "heavy-rain",
};

/** What a species' abilities change in its type chart, found by attacking it with a move of each type. */
export function abilityMatchups(rules: LightPokemonRules, species: string): AbilityMatchups[] {
  const { types, abilities } = rules.dex.species.find(species) ?? { types: [], abilities: [] };
  return abilities.flatMap((ability) => {
    function factorOf(type?: string): number {
      const { max, effectiveness, steps } = rules.attack({
        attacker: { species: "mew" },
        // Hurt, since Multiscale and Tera Shell last for only one hit.
        defender: { species, ability, hp: 1 },
        move: { type, power: 100 },
        field: { weather: ownWeathers[ability] },
      });
      const own = steps.filter(({ name, detail }) => name === ability || detail === ability);
      return max === 0 ? 0 : own.reduce((product, { value }) => product * value, effectiveness);
    }
    // What it does to a typeless move, as Fur Coat does, is no matter of type.
    const always = factorOf();
    const changes = rules.dex.types.all
      .map(({ slug: type }) => ({ type, factor: factorOf(type) / always }))
      .filter(({ type, factor }) => factor !== rules.effectiveness([type], types));
    return changes.length > 0 ? [{ ability, changes }] : [];
  });
}
