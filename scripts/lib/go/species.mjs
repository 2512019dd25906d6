import { officialNames } from "../pokemon/species.mjs";
import { expectShape, typeOf } from "./masterfile.mjs";

const isWanted = ({ num, forme }) => num > 0 && !/Gmax|Totem|-Tera$/.test(forme);
const figuresOf = ({ types, baseStats }) => JSON.stringify([types, baseStats]);
const numberOf = ({ id }) => Number(id.match(/^V(\d+)_/)?.[1]);

/** A row for each species and form of the main series that differs in GO, in the order of the National Dex. */
function mainSeriesRows(Dex, { copied, renamed, ownMoves }) {
  const copies = Object.entries(copied).map(([name, original]) => ({ ...Dex.species.get(original), name }));
  const entries = [...Dex.species.all().filter(isWanted), ...copies].sort((a, b) => a.num - b.num);

  /** A form that only looks different is another name for its species. */
  function nameOf(entry) {
    const base = Dex.species.get(entry.baseSpecies);
    const standsApart = entry.name in copied || ownMoves.includes(entry.name) || figuresOf(entry) !== figuresOf(base);
    const name = standsApart ? entry.name : base.name;
    return renamed[name] ?? name;
  }

  const rows = new Map();
  const aliases = [];
  for (const entry of entries) {
    const name = nameOf(entry);
    const baseForm = entry.baseForme && !(entry.name in copied) ? [`${entry.name}-${entry.baseForme}`] : [];
    for (const alias of [entry.name, ...baseForm, ...officialNames(entry.name)])
      if (alias !== name) aliases.push([alias, name]);
    const isMega = /Mega|Primal/.test(entry.forme);
    const row = rows.get(name) ?? {
      name,
      number: entry.num,
      types: entry.types.map((type) => type.toLowerCase()),
      mainStats: entry.baseStats,
      forme: entry.forme,
      normalForm: isMega ? nameOf(Dex.species.get([entry.battleOnly ?? entry.baseSpecies].flat()[0])) : undefined,
      evolutions: [],
    };
    const evolutions = (entry.evos ?? []).map((each) => Dex.species.get(each)).filter(isWanted);
    row.evolutions.push(...evolutions.map(nameOf));
    rows.set(name, row);
  }
  return { rows, aliases, nameOf };
}

/** Gives each row its `form` in the game's data, and its `lookalikes`, such as costumes. */
function attachForms(Dex, { rows, nameOf }, forms, templates) {
  const formed = new Set(forms.filter(({ form }) => form).map(numberOf));
  const firstOf = new Map([...rows.values()].reverse().map((row) => [row.number, row]));
  const rowOfForm = new Map();
  for (const form of forms.filter((each) => each.form || each.id in templates || !formed.has(numberOf(each)))) {
    const first = firstOf.get(numberOf(form));
    expectShape(first, `${form.id} is of no species that @pkmn/dex knows`);
    const known = Dex.species.get(form.form ?? "");
    const isKnown = known.exists && known.num === first.number;
    const row = rows.get(templates[form.form ?? form.id] ?? (isKnown && nameOf(known))) ?? first;
    const isCostume = /_20\d\d/.test(form.form);
    const isNamed = form.form in templates || form.form?.endsWith("_NORMAL") || (isKnown && known.name === row.name);
    const isItself = isNamed && !isCostume;
    row.lookalikes = isItself ? [form, ...(row.lookalikes ?? [])] : [...(row.lookalikes ?? []), form];
    row.form = row.lookalikes[0];
    rowOfForm.set(`${form.pokemonId} ${form.form}`, row);
    if (row === first) rowOfForm.set(`${form.pokemonId} undefined`, row);
  }
  return ({ evolution, form }) => rowOfForm.get(`${evolution} ${form}`) ?? rowOfForm.get(`${evolution} undefined`);
}

function figuresFrom(id, { baseAttack, baseDefense, baseStamina } = {}, ...types) {
  const stats = [baseAttack, baseDefense, baseStamina];
  expectShape(stats.every(Number.isInteger), `${id} has no base stats`);
  return { stats, types: types.filter((type, place) => type || place === 0).map((type) => typeOf(type, id)) };
}

/** What the game's data has replaces what the main series predicts. */
export function speciesRows(Dex, { forms }, settings) {
  const main = mainSeriesRows(Dex, settings);
  const { rows, aliases } = main;
  const named = [...settings.provisional, ...Object.values(settings.templates), ...Object.keys(settings.legacy)];
  const unknown = named.filter((name) => !rows.has(name));
  if (unknown.length > 0) throw new Error(`data/go names unknown species: ${unknown.join(", ")}`);

  const targetOf = attachForms(Dex, main, forms, settings.templates);
  for (const row of rows.values()) {
    row.isProvisional = settings.provisional.includes(row.name);
    if (row.normalForm) {
      row.form = rows.get(row.normalForm).form;
      const id = `TEMP_EVOLUTION_${row.forme.toUpperCase().replace("-", "_")}`;
      const mega = row.form?.tempEvoOverrides?.find(({ tempEvoId, stats }) => tempEvoId === id && stats);
      if (mega) Object.assign(row, { mega }, figuresFrom(id, mega.stats, mega.typeOverride1, mega.typeOverride2));
    } else if (row.form) {
      Object.assign(row, figuresFrom(row.form.id, row.form.stats, row.form.type, row.form.type2));
      const branches = row.lookalikes.flatMap((form) => form.evolutionBranch ?? []).filter((each) => each.evolution);
      row.evolutions = branches.flatMap((branch) => targetOf(branch)?.name ?? []);
      row.candy = [...new Set(row.evolutions)].map((name) => {
        const { candyCost = 0, candyCostPurified = candyCost } = branches.find((each) => targetOf(each)?.name === name);
        return [candyCost, candyCostPurified];
      });
    }
  }
  const all = [...rows.values()];
  expectShape(all.some((row) => row.mega) && all.some((row) => row.stats && row.evolutions[0]), "nothing evolves");
  return { rows: all, aliases };
}
