import { speciesFlags, toDigits } from "../../../web/lib/go/packed-dex.ts";
import { types } from "../../../web/lib/go/vocabulary.ts";

/** A form's name is its ending alone, where it starts with the name of its species' first row. */
function namesOf(rows, aliases) {
  const cells = rows.map(({ name, number }) => {
    const first = rows.find((row) => row.number === number).name;
    const own = name.startsWith(`${first}-`) ? name.slice(first.length) : name;
    const others = aliases.filter(([, target]) => target === name).map(([alias]) => alias.replace(name, "@"));
    return [own, ...others].join("|");
  });
  return cells.join(";");
}

/** The `PackedSpecies` of web/lib/go/packed-dex.ts. */
export function packSpecies(rows, aliases) {
  const places = new Map(rows.map(({ name }, place) => [name, place]));
  const digits = (numberOf) => toDigits(rows.map(numberOf));
  const lists = (listOf) => rows.map((row, place) => listOf(row, place).join()).join(" ");
  function flagsOf(row) {
    const flags = { ...row, isLegendary: row.form?.pokemonClass, canBeShadow: row.form?.shadow && !row.normalForm };
    return speciesFlags.reduce((bits, flag, place) => bits + (flags[flag] ? 2 ** place : 0), 0);
  }
  return {
    names: namesOf(rows, aliases),
    figures: {
      step: digits((row, place) => row.number - (rows[place - 1]?.number ?? 0)),
      toNormalForm: digits((row, place) => (row.normalForm ? place - places.get(row.normalForm) : 0)),
      flags: digits(flagsOf),
      firstType: digits((row) => types.indexOf(row.types[0]) + 1),
      secondType: digits((row) => types.indexOf(row.types[1]) + 1),
      attack: digits((row) => row.stats[0]),
      defense: digits((row) => row.stats[1]),
      stamina: digits((row) => row.stats[2]),
    },
    evolutions: lists((row, place) => [...new Set(row.evolutions)].map((name) => places.get(name) - place)),
    candy: lists((row) => row.candy?.flat() ?? []),
  };
}
