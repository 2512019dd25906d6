import type { JSX } from "preact";
import { battleFormOf, megaPair } from "../../../lib/pokemon/formats/battle-form.js";
import { terrains, weathers } from "../../../lib/pokemon/vocabulary.js";
import { isOn } from "../../../link/keys.js";
import type { PokemonLink } from "../../../link/pokemon/format.js";
import type { Changes } from "../../../link/scenario.js";
import { Toggle } from "../../controls/switches.js";
import { useScenario } from "../../session/use-scenario.js";
import type { SideProps } from "../../views/kit.js";

const weatherOf: Record<string, string> = {
  "Delta Stream": "strong-winds",
  "Desolate Land": "harsh-sunshine",
  Drizzle: "rain",
  Drought: "sun",
  "Orichalcum Pulse": "sun",
  "Primordial Sea": "heavy-rain",
  "Sand Stream": "sand",
  "Snow Warning": "snow",
};

const terrainOf = (ability: string): string | undefined =>
  ability === "Hadron Engine" ? "electric" : ability.match(/^(\w+) Surge$/)?.[1]?.toLowerCase();

const actsOnEntry = ["Intimidate", "Intrepid Sword", "Dauntless Shield"];

/** What a set does in battle, each a tap away. */
export function SetSwitches({ link, side }: Pick<SideProps, "side"> & { link: PokemonLink }): JSX.Element {
  const { scenario, whole, reads, edit } = useScenario();
  const { dex } = link.rules(scenario);
  const monster = link.monster(scenario, side);
  const { ability = "", item } = link.rules(scenario).profile(monster);
  const toggle = (label: string, on: boolean, changes: Changes): JSX.Element => (
    <Toggle key={label} label={label} isOn={on} onChange={() => edit(changes)} />
  );
  const keyed = (label: string, key: string, value: string, on: boolean): JSX.Element | false =>
    reads(key) && toggle(label, on, { [key]: on ? undefined : value });

  const form = battleFormOf(dex, monster);
  const mega = megaPair(dex, monster);
  const next = form ?? mega?.plain;
  const hasHail = dex.generation < 9;
  const weather = weathers.find(hasHail && ability === "Snow Warning" ? "hail" : (weatherOf[ability] ?? ""));
  const terrain = terrains.find(terrainOf(ability) ?? "");
  const hasWeather = weathers.find(whole["field.weather"] ?? "") === weather;
  const hasTerrain = terrains.find(whole["field.terrain"] ?? "") === terrain;
  const [boostKey, abilityKey] = [`${side}.boostedStat`, `${side}.abilityOn`];
  const boosts = ability === "Protosynthesis" || ability === "Quark Drive";
  // A duel starts with both coming out, so there these act by themselves.
  const isOneAttack = reads("assume");
  return (
    <>
      {next && toggle(mega ? "Mega Evolved" : next.name, !form, { [side]: next.slug, [`${side}.ability`]: undefined })}
      {boosts && keyed(item === "Booster Energy" ? item : ability, boostKey, "auto", boostKey in whole)}
      {isOneAttack && actsOnEntry.includes(ability) && keyed(ability, abilityKey, "true", isOn(whole, abilityKey))}
      {isOneAttack && weather && keyed(weather.name, "field.weather", weather.slug, hasWeather)}
      {isOneAttack && terrain && keyed(`${terrain.name} Terrain`, "field.terrain", terrain.slug, hasTerrain)}
    </>
  );
}
