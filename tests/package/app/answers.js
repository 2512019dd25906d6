import { importSets, load } from "tuxcalc";

const stars = { hp: 3, melee: 3, armour: 3, ranged: 3, dodge: 3, speed: 3 };
const even = { species: { stars }, level: 50 };
const blissey = { species: "Blissey", evs: { hp: 252 } };
const walk = { game: "rescue-team", hp: 40, actions: [{ kind: "step", count: 200 }] };

const questions = {
  tuxemon: (rules) => rules.stats({ species: "Rockitten", level: 10, ivs: { hp: 3 } }).hp,
  "tuxemon-design": (rules) =>
    rules.attack({ attacker: even, defender: even, move: { range: "melee", power: 0.25 } }).max,
  pokemon: async (rules) => [rules.stats(blissey).hp, (await importSets("Blissey\n- Tackle", rules)).sets.length],
  openmon: (rules) => rules.stats(blissey).hp,
  go: (rules) => rules.stats({ species: "Mewtwo", level: 40 }).cp,
  dungeon: (rules) => rules.belly(walk).belly,
};

/** One answer from each rule set. */
export async function answer(options) {
  const answers = {};
  for (const [name, ask] of Object.entries(questions)) {
    const own = name === "tuxemon-design" ? { damageDivisor: 20 } : {};
    answers[name] = await ask(await load(name, { ...own, ...options }));
  }
  return JSON.stringify(answers);
}
