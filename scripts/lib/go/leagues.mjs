import { toSteps } from "../../../web/lib/go/packed-dex.ts";
import { titleCase } from "../../../web/lib/names.ts";
import { expectShape, typeOf } from "./masterfile.mjs";

const prefix = "COMBAT_LEAGUE_VS_SEEKER_";
const standing = ["GREAT", "ULTRA", "MASTER"];
const knownConditions = [
  "WITH_POKEMON_CP_LIMIT",
  "WITH_UNIQUE_POKEMON",
  "WITH_POKEMON_TYPE",
  "POKEMON_WHITELIST",
  "POKEMON_BANLIST",
  "POKEMON_CAUGHT_TIMESTAMP",
  "POKEMON_LEVEL_RANGE",
];

/** A cup is for the Great League's cap unless its name says otherwise. */
function namesOf({ id, allowTempEvos }) {
  const words = id.replace(prefix, "").split("_");
  const tier = words.find((word) => standing.includes(word)) ?? "GREAT";
  const theme = words.filter((word) => word !== tier && !/^(MEGAS|S\d+)$/.test(word));
  const parts = [allowTempEvos && "MEGA", (theme.length === 0 || tier !== "GREAT") && tier, ...theme];
  const slug = parts.filter(Boolean).join("-").toLowerCase();
  return { slug, name: `${titleCase(slug)} ${theme.length > 0 ? "Cup" : "League"}` };
}

/** An item that names no form stands for all. A Mega is listed as its normal form. */
function placesOf(items, species) {
  const isNamed = (row, { id, form, forms = form && [form] }) =>
    row.form?.pokemonId === id && (!forms || forms.includes(row.form.form ?? "FORM_UNSET"));
  return toSteps(species.flatMap((row, place) => (items.some((item) => isNamed(row, item)) ? [place] : [])));
}

function leagueRow(league, species) {
  const conditions = league.pokemonCondition ?? [];
  const strange = conditions.find(({ type }) => !knownConditions.includes(type));
  expectShape(!strange, `${league.id} has the unknown condition ${strange?.type}`);
  const rules = Object.assign({}, ...conditions);
  expectShape(rules.withPokemonCpLimit?.maxCp > 0, `${league.id} has no CP cap`);
  const banned = [...(league.bannedPokemon ?? []).map((id) => ({ id })), ...(rules.pokemonBanList?.pokemon ?? [])];
  return {
    ...namesOf(league),
    cpCap: rules.withPokemonCpLimit.maxCp,
    levelCap: rules.pokemonLevelRange?.maxLevel,
    allowsMegas: league.allowTempEvos === true,
    needsNewCatch: "pokemonCaughtTimestamp" in rules,
    types: rules.withPokemonType?.pokemonType.map((type) => typeOf(type, league.id)),
    only: rules.pokemonWhiteList && placesOf(rules.pokemonWhiteList.pokemon, species),
    banned: placesOf(banned, species),
  };
}

/** The three standing leagues, then the rest of the season's. */
export function leagueRows({ leagues, weeks }, species) {
  const scheduled = weeks.flatMap((week) => week.vsSeekerLeagueTempalteId);
  return [...new Set([...standing.map((tier) => prefix + tier), ...scheduled])].map((id) => {
    const league = leagues.find((each) => each.id === id);
    expectShape(league, `the league ${id} has no rules`);
    return leagueRow(league, species);
  });
}
