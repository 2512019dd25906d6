import type { PokemonSpeciesRecord } from "../records.js";
import type { PokemonDex, PokemonMonster } from "../types.js";

/** By a species and its item or ability: the form that it takes as it comes out. */
const formsOnEntry: Record<string, string> = {
  "Groudon Red Orb": "Groudon-Primal",
  "Kyogre Blue Orb": "Kyogre-Primal",
  "Zacian Rusted Sword": "Zacian-Crowned",
  "Zamazenta Rusted Shield": "Zamazenta-Crowned",
  "Terapagos Tera Shift": "Terapagos-Terastal",
};

const crownedMoves: Record<string, string> = {
  "Zacian-Crowned": "behemoth-blade",
  "Zamazenta-Crowned": "behemoth-bash",
};

const speciesOf = ({ species }: PokemonDex, monster: PokemonMonster): PokemonSpeciesRecord | undefined =>
  typeof monster.species === "string" ? species.find(monster.species) : undefined;

/** The two forms that its Mega Stone joins, if it is one of them. */
export function megaPair(
  dex: PokemonDex,
  monster: PokemonMonster,
): { plain: PokemonSpeciesRecord; mega: PokemonSpeciesRecord } | undefined {
  const { isMegaStone, keepers = [] } = dex.items.find(monster.item ?? "") ?? {};
  // A stone's keepers come in pairs: a species, and then its Mega.
  const place = isMegaStone ? keepers.indexOf(speciesOf(dex, monster)?.name ?? "") : -1;
  if (place < 0) return undefined;
  const [plain, mega] = keepers.slice(place - (place % 2)).map((name) => dex.species.find(name));
  return plain && mega && { plain, mega };
}

/** The form that its item or ability gives it in battle, unless it has that form already. */
export function battleFormOf(dex: PokemonDex, monster: PokemonMonster): PokemonSpeciesRecord | undefined {
  const own = speciesOf(dex, monster);
  const causes = [dex.items.find(monster.item ?? "")?.name, dex.abilities.find(monster.ability ?? "")?.name];
  const [onEntry] = [causes[0], causes[1] ?? own?.abilities[0]].flatMap(
    (cause) => formsOnEntry[`${own?.name} ${cause}`] ?? [],
  );
  const form = onEntry ? dex.species.find(onEntry) : megaPair(dex, monster)?.mega;
  return form === own ? undefined : form;
}

/** Showdown gives a Mega its own ability, whichever the set names. */
export function inBattleForm<Monster extends PokemonMonster>(dex: PokemonDex, monster: Monster): Monster {
  const form = battleFormOf(dex, monster) ?? speciesOf(dex, monster);
  if (!form) return monster;
  const crowned = crownedMoves[form.name];
  const hasOwnAbility = form !== speciesOf(dex, monster) || megaPair(dex, monster);
  const isIronHead = (move: unknown): boolean => typeof move === "string" && dex.moves.find(move)?.rule === "ironhead";
  return {
    ...monster,
    species: form.slug,
    ...(hasOwnAbility && { ability: dex.abilities.find(form.abilities[0] ?? "")?.slug }),
    ...(crowned && monster.moves && { moves: monster.moves.map((move) => (isIronHead(move) ? crowned : move)) }),
  };
}

/** Protosynthesis and Quark Drive are no choice: the field or Booster Energy sets them off. */
export const boostsItself = (dex: PokemonDex, monster: PokemonMonster): boolean =>
  ["Protosynthesis", "Quark Drive"].includes(
    dex.abilities.find(monster.ability ?? speciesOf(dex, monster)?.abilities[0] ?? "")?.name ?? "",
  );
