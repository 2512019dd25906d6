import { Dex } from "@pkmn/dex";
import { calculate, Field, Generations, Move, Pokemon, toID } from "@smogon/calc";
import { titleCase } from "../../../../web/lib/names.js";

/** Asks @smogon/calc about an input of our own `attack`, whose names must be spelled as the dex spells them. */

const statuses = { burn: "brn", paralysis: "par", poison: "psn", "bad-poison": "tox", sleep: "slp", freeze: "frz" };
const genders = { male: "M", female: "F", none: "N" };
const renamed = { stealthRock: "isSR", protect: "isProtected", leechSeed: "isSeeded", saltCure: "isSaltCured" };

function switches(given) {
  const on = Object.keys(given).filter((key) => given[key] === true);
  return Object.fromEntries(on.map((key) => [renamed[key] ?? `is${key[0].toUpperCase()}${key.slice(1)}`, true]));
}

const sideOf = (side = {}) => ({
  ...switches(side),
  spikes: side.spikes,
  isSwitching: side.switchingOut ? "out" : undefined,
});

const pokemonOf = (generation, { species, stages, hp, status, tera, gender, dynamax, gigantamax, ...same }) =>
  new Pokemon(generation, species, {
    ...same,
    boosts: stages,
    curHP: hp,
    isDynamaxed: gigantamax ? "gmax" : dynamax,
    status: statuses[status],
    teraType: tera && titleCase(tera),
    gender: genders[gender],
  });

/** The same figures under a name that none of the peer's rules knows. */
function disguised(generation, name) {
  const { id: _, ...figures } = Generations.get(generation).moves.get(toID(name));
  return { name: "Plain", overrides: { ...figures, name: "Plain" } };
}

export function askPeer(generation, { attacker, defender, move, field = {}, assume = {}, isDisguised }) {
  const user = pokemonOf(generation, attacker);
  const options = { ability: user.ability, item: user.item, isCrit: assume.critical, hits: assume.hits };
  return calculate(
    generation,
    user,
    pokemonOf(generation, defender),
    new Move(generation, move, {
      ...options,
      ...(isDisguised && disguised(generation, move)),
      useZ: attacker.zMove,
      useMax: user.isDynamaxed,
      overrideMove: attacker.gigantamax && Dex.forGen(8).species.get(attacker.species).canGigantamax,
      isStellarFirstUse: attacker.stellarBoost,
      timesUsedWithMetronome: attacker.usesInARow,
    }),
    new Field({
      ...switches(field),
      gameType: field.doubles ? "Doubles" : "Singles",
      weather: field.weather && titleCase(field.weather),
      terrain: field.terrain && titleCase(field.terrain),
      attackerSide: sideOf(field.attackerSide),
      defenderSide: sideOf(field.defenderSide),
    }),
  );
}

/** The rolls of its first hit: 39 in generations 1 and 2, and then 16. */
export function peerRolls(generation, input) {
  const { damage } = askPeer(generation, input);
  const first = Array.isArray(damage) && damage.length < 16 ? damage[0] : damage;
  return Array.isArray(first) ? first : Array(generation === 1 || generation === 2 ? 39 : 16).fill(first);
}
