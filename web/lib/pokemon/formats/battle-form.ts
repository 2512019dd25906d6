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
function inBattleForm<Monster extends PokemonMonster>(dex: PokemonDex, monster: Monster): Monster {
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

/** In its form for battle, and with Protosynthesis or Quark Drive ready for the field or Booster Energy to set off. */
export function asItBattles<Monster extends PokemonMonster>(dex: PokemonDex, monster: Monster): Monster {
  const ability = dex.abilities.find(monster.ability ?? speciesOf(dex, monster)?.abilities[0] ?? "")?.name;
  const boosts = ability === "Protosynthesis" || ability === "Quark Drive";
  return { ...(boosts && { boostedStat: "auto" }), ...inBattleForm(dex, monster) };
}

/** The reverse, for a monster that was edited since: what battle changed of `written` goes back as it was. */
export function asWritten(dex: PokemonDex, monster: PokemonMonster, written: PokemonMonster): PokemonMonster {
  const battling = inBattleForm(dex, written);
  const [own, pair] = [speciesOf(dex, monster), megaPair(dex, written)];
  const isInForm = own === speciesOf(dex, battling);
  if (!isInForm && !(pair && own === pair.plain)) return monster;
  const isFormsAbility = isInForm ? monster.ability === battling.ability : monster.ability === undefined;
  const keepsForm = isInForm ? monster.item === written.item : megaPair(dex, monster) !== undefined;
  const asBefore = <Move>(move: Move): Move =>
    (written.moves?.[battling.moves?.indexOf(move as string) ?? -1] ?? move) as Move;
  return {
    ...monster,
    ...(keepsForm && { species: written.species }),
    ...(keepsForm && isFormsAbility && { ability: written.ability }),
    ...(monster.moves && { moves: monster.moves.map(asBefore) }),
  };
}
