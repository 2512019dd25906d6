import type { JSX } from "preact";
import type { LightPokemonRules, PokemonFormat, PokemonMonster, RealSet } from "../../../lib/pokemon/types.js";
import { load } from "../../../lib/registry.js";
import { withDefaults } from "../../../link/format.js";
import { choosingSpecies, isCustom, placing, type Side, sides } from "../../../link/monster.js";
import { type PokemonLink, pokemonLink } from "../../../link/pokemon/format.js";
import { switchingTo } from "../../../link/pokemon/stat-points.js";
import type { Changes, Scenario } from "../../../link/scenario.js";
import { Toggle } from "../../controls/switches.js";
import { buildOf, monsterIn } from "../../saved/members.js";
import type { Session } from "../../session/session.js";
import { useScenario } from "../../session/use-scenario.js";
import { monsterFor, setsFor, setsOf, useFetched } from "./known-sets.js";
import { usageText } from "./usage.js";

/** A set is spelled out into the link, which so never depends on the sets of a later release. */
function placingSet(link: PokemonLink, whole: Scenario, side: Side, monster: PokemonMonster): Changes {
  return { ...placing(link, whole, side, link.fromApi(monster)), [`${side}.level`]: whole[`${side}.level`] };
}

const speciesOn = (link: PokemonLink, whole: Scenario, side: Side): string => whole[side] ?? link.defaults[side] ?? "";

/** Whether a side has this set, at any level and whether or not it has Terastallized. */
function hasSet(link: PokemonLink, whole: Scenario, side: Side, monster: PokemonMonster): boolean {
  const own = monsterIn(link, whole, side) as PokemonMonster;
  const plain = (each: PokemonMonster): string => {
    const { dex } = link.rules(withDefaults(link, whole));
    const species = dex.species.find(each.species as string);
    const ability = dex.abilities.find(each.ability ?? species?.abilities[0] ?? "")?.slug;
    return buildOf(link, {
      ...each,
      species: species?.slug ?? "",
      ability,
      level: 1,
      tera: undefined,
    } as PokemonMonster);
  };
  return typeof own.species === "string" && plain(own) === plain(monster);
}

/** The changes that give a side this species with its most used set, or with none if it has none. */
export async function choosingSet(
  link: PokemonLink,
  format: string | undefined,
  side: Side,
  species: string,
): Promise<(whole: Scenario) => Changes> {
  const [set] = await setsFor(link.rules(link.defaults), format, species);
  return (whole) =>
    set ? placingSet(link, whole, side, monsterFor(set, species)) : choosingSpecies(link, whole, side, species);
}

/** A side that had a set of the last format gets the next one's: its species', or else one of the most used. */
async function following(from: PokemonLink, whole: Scenario, rules: LightPokemonRules, to: string): Promise<Changes> {
  const link = pokemonLink(rules);
  const changes = await Promise.all(
    sides.map(async (side, place) => {
      const species = speciesOn(from, whole, side);
      const last = whole[`${side}.moves`] ? await setsFor(from.rules(from.defaults), whole.format, species) : [];
      if (whole[`${side}.member`] || !last.some((set) => hasSet(from, whole, side, monsterFor(set, species))))
        return {};
      const [own] = await setsFor(rules, to, species);
      const { sets } = await setsOf(rules, to);
      const top = [...new Set(sets.map(({ monster }) => monster.species))][place];
      const monster = own ? monsterFor(own, species) : sets.find((set) => set.monster.species === top)?.monster;
      return monster ? placing(link, whole, side, link.fromApi(monster)) : {};
    }),
  );
  return Object.assign({}, ...changes);
}

/** What a team's heading may say too: a format that we have no sets for has no slug. */
export type Play = Pick<PokemonFormat, "generation" | "level" | "doubles"> & { slug?: string };

export async function chooseFormat(
  session: Session,
  { slug, generation, level, doubles }: Play,
  isTeams = false,
): Promise<void> {
  const state = session.state.value;
  if (!state) return;
  const { whole, page } = state;
  // Someone who never chose a format keeps their levels and their field, and only changes generation.
  if (!whole.format && !doubles && !isTeams) {
    session.edit(switchingTo(String(generation), whole));
    return;
  }
  const rules = await load("pokemon", { generation, lazy: true });
  const sets = await following(page.link as PokemonLink, whole, rules, slug ?? (rules.formats()[0]?.slug as string));
  if (session.state.value?.page !== page) return;
  session.edit({
    ...switchingTo(String(generation), whole),
    ...sets,
    format: slug,
    "field.doubles": doubles ? "true" : undefined,
    // A member's level is its team's, which an edit would rewrite.
    ...Object.fromEntries(sides.map((side) => [`${side}.member`, undefined])),
    ...Object.fromEntries(sides.map((side) => [`${side}.level`, String(level)])),
  });
}

function chipLabel(set: RealSet, rules: LightPokemonRules): string {
  const [, ...parts] = set.name.split(", ");
  const isSingles = set.usage === undefined;
  const what = parts.join(", ") || rules.dex.moves.nameOf(set.monster.moves[0] ?? "");
  return isSingles ? `${what}${set.isOurs ? " (ours)" : ""}` : `${what} ${usageText(set.usage as number)}`;
}

/** Each set of a side's species, and a blank one. */
export function SetChips({ side }: { side: Side }): JSX.Element | null {
  const { page, whole, scenario, edit } = useScenario();
  const link = page.link as PokemonLink;
  const rules = link.rules(scenario);
  const name = speciesOn(link, whole, side);
  const species = rules.dex.species.find(name)?.slug;
  const key = `${rules.dex.loadedAs} ${whole.format} ${name}`;
  const { value: sets, error, retry } = useFetched(key, () => setsFor(rules, whole.format, name));
  if (error) return <Toggle label="Sets not fetched: try again" onChange={retry} />;
  if (!sets || !species || isCustom(name)) return null;
  return (
    <>
      {sets.map((set) => (
        <Toggle
          key={set.name}
          label={chipLabel(set, rules)}
          isOn={[set.monster, monsterFor(set, species)].some((monster) => hasSet(link, whole, side, monster))}
          onChange={() => edit((latest) => placingSet(link, latest, side, monsterFor(set, species)))}
        />
      ))}
      <Toggle
        label={sets.length > 0 ? "Blank" : "Blank: no set is known"}
        isOn={hasSet(link, whole, side, { species })}
        onChange={() => edit((latest) => choosingSpecies(link, latest, side, species))}
      />
    </>
  );
}
