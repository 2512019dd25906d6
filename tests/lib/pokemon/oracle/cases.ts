import {
  fieldConditions,
  isIn,
  mostSpikes,
  natures,
  sideConditions,
  stats,
  statuses,
  teraTypes,
  terrains,
  weathers,
} from "../../../../web/lib/pokemon/vocabulary.js";

/** Seeded random attacks, drawn over all of a generation's species, moves, abilities, items and field states. */

export function seeded(seed) {
  let state = seed;
  const unit = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (least, most) => least + Math.floor(unit() * (most - least + 1));
  return {
    unit,
    between,
    pick: (list) => list[between(0, list.length - 1)],
    maybe: (chance, draw) => (unit() < chance ? draw() : undefined),
  };
}

/** The peer has no such switch. */
const oursAlone = ["trickRoom", "focusEnergy", "moveCondition"];

/** Special has one IV and one EV in generations 1 and 2, and in the first one stage. The peer wants both halves. */
function joinSpecial({ ivs, evs, stages }, generation) {
  for (const table of [ivs, evs, generation === 1 && stages].filter(Boolean)) {
    if ("spa" in table) table.spd = table.spa;
    else delete table.spd;
  }
}

export function caseMaker(rules, seed) {
  const { generation, species, moves, abilities, items } = rules.dex;
  const { unit, between, pick, maybe } = seeded(seed);
  const slugOf = (catalogue) => pick(catalogue.all.filter((each) => isIn(generation, each))).slug;
  const table = (keys, draw) => Object.fromEntries(keys.map((key) => [key, draw()]));
  const attacks = moves.all.filter(({ category, name }) => category !== "status" || name === "Nature Power");
  const particular = items.all.filter(({ users, keepers }) => users ?? keepers);
  const singledOut = species.all.filter(({ form }) => form);

  function monster() {
    // Now and then an item meets a species that it is made for, or a species that a rule names comes up.
    const own = maybe(particular.length > 0 ? 0.06 : 0, () => pick(particular));
    const kind = own
      ? species.find(pick(own.users ?? own.keepers))
      : maybe(singledOut.length > 0 ? 0.04 : 0, () => pick(singledOut));
    const { name, abilities: usual } = kind ?? pick(species.all);
    const ability = unit() < 0.3 && usual.length > 0 ? pick(usual) : pick(abilities.all)?.name;
    const drawn = {
      species: name,
      level: pick([100, 100, 50, 5, between(1, 100)]),
      ivs: maybe(0.5, () => table(stats, () => between(0, 31))),
      evs: maybe(0.7, () => table([pick(stats), pick(stats)], () => between(0, 252))),
      nature: generation >= 3 ? pick(natures.all).name : undefined,
      ability,
      item: own?.name ?? maybe(0.8, () => pick(items.all)?.name),
      stages: maybe(0.4, () => table(stats.slice(1), () => between(-6, 6) * between(0, 1))),
      status: maybe(0.25, () => slugOf(statuses)),
      tera: maybe(generation === 9 ? 0.3 : 0, () => slugOf(teraTypes)),
      gender: maybe(0.3, () => pick(["male", "female", "none"])),
      abilityOn: maybe(0.4, () => true),
      boostedStat: maybe(/^(Protosynthesis|Quark Drive)$/.test(ability) ? 0.8 : 0, () =>
        pick(["auto", pick(stats.slice(1))]),
      ),
      alliesFainted: maybe(0.3, () => between(1, 6)),
      stellarBoost: maybe(0.5, () => true),
    };
    if (generation <= 2) joinSpecial(drawn, generation);
    const usesInARow = maybe(drawn.item === "Metronome" ? 0.8 : 0.01, () => between(1, 6));
    return { ...drawn, usesInARow, hp: maybe(0.4, () => between(1, rules.stats(drawn).hp)) };
  }

  function switches(firstGenerations, chance) {
    const usable = Object.keys(firstGenerations).filter(
      (key) => firstGenerations[key] <= generation && !oursAlone.includes(key),
    );
    return table(
      usable.filter((key) => unit() < (key === "protect" ? 0.02 : key === "doubles" ? 0.3 : chance)),
      () => true,
    );
  }
  const side = () => ({
    ...switches(sideConditions, 0.08),
    spikes: maybe(generation > 1 ? 0.05 : 0, () => between(1, mostSpikes(generation))),
  });

  return () => ({
    attacker: monster(),
    defender: monster(),
    move: pick(unit() < 0.03 ? moves.all : attacks).name,
    field: {
      weather: maybe(generation > 1 ? 0.4 : 0, () => slugOf(weathers)),
      terrain: maybe(generation > 5 ? 0.4 : 0, () => slugOf(terrains)),
      ...switches(fieldConditions, 0.05),
      attackerSide: side(),
      defenderSide: side(),
    },
    // The rolls are the same whether it hits or not, and the odds of a miss cost nothing.
    assume: { hit: false, critical: maybe(0.2, () => true) },
  });
}
