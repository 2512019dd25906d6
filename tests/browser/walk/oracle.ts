import { load } from "../../../dist/lib/index.js";

/** Asks the API about the monsters that a screen's fields name. It shares no code with the page or its links. */

const ruleSetOf = {
  "Tuxemon 2026": "tuxemon",
  "Tuxemon Design": "tuxemon-design",
  OpenMon: "openmon",
  "Pokémon GO": "go",
};
const loaded = new Map();

function rulesOn({ game, fields }) {
  const numbered = / Reg /.test(game) ? 9 : Number(game.match(/Gen (\d)/)?.[1]);
  const generation = /Champions| Reg M-/.test(game) ? "champions" : numbered;
  const name = generation ? "pokemon" : ruleSetOf[game];
  const { damageDivisor, tasteScope } = tree(fields);
  const options = JSON.stringify(
    generation ? { generation } : name === "tuxemon-design" ? { damageDivisor, tasteScope } : {},
  );
  if (!loaded.has(name + options)) loaded.set(name + options, load(name, JSON.parse(options)));
  return loaded.get(name + options);
}

const words = { true: true, false: false };
const lists = /^(types|moves|currentTypes|multipliers)$/;

/** The fields as nested values, by their names. An empty field, and a switch that is off, say nothing. */
function tree(fields) {
  const root = {};
  for (const [name, text] of Object.entries(fields)) {
    if (text === "" || (text === "false" && !/^assume|abilityOn/.test(name))) continue;
    const path = name
      .replace(/^(a|b|move)$/, "$1.name")
      .replace(/\.\d$/, "")
      .split(".");
    const leaf = path.pop();
    const branch = path.reduce((outer, key) => {
      if (typeof outer[key] !== "object") outer[key] = {};
      return outer[key];
    }, root);
    const number = Number(text.replace(",", "."));
    const value = words[text] ?? (Number.isNaN(number) ? text : number);
    branch[leaf] = lists.test(leaf) ? [...(branch[leaf] ?? []), value] : value;
  }
  return root;
}

function monsterOf({ name, terastallized: _, ...keys }) {
  if (name !== "Custom species") return { species: name, ...keys };
  const { shape, types, catchRate, stars, lifeStage, baseStats, weight, ...rest } = keys;
  return {
    species: JSON.parse(JSON.stringify({ shape, types, catchRate, stars, lifeStage, baseStats, weight })),
    ...rest,
  };
}

const range = ({ min, max }) => (min === max ? `${min}` : `${min}–${max}`);

function damage(rules, { move: { name, side } }, { a, b, field = {}, assume }) {
  const [attacker, defender] = (side === "a" ? [a, b] : [b, a]).map(monsterOf);
  const { attackerSide, defenderSide } = field;
  const seen =
    side === "b" && (attackerSide || defenderSide)
      ? { ...field, attackerSide: defenderSide, defenderSide: attackerSide }
      : field;
  return `${range(rules.attack({ attacker, defender, move: name, field: seen, assume }).landed)} damage`;
}

/** What the screen's answer must hold, or nothing if the oracle has no question for this view. */
export async function expectedOn(screen) {
  const { game, view, move, isStale, fields } = screen;
  // A field that is still being typed in may hold "33%".
  if (isStale || game === "Mystery Dungeon" || Object.values(fields).some((text) => text.endsWith("%")))
    return undefined;
  const [rules, values] = [await rulesOn(screen), tree(fields)];
  if (game === "Pokémon GO") {
    const { purified, lucky, ...a } = values.a ?? {};
    return view === "Train Stats" ? { text: `${rules.stats(monsterOf(a)).cp} CP` } : undefined;
  }
  if (view === "Train Stats") {
    const figures = [values.a, values.b].flatMap((side) => Object.values(rules.stats(monsterOf(side))));
    return { stats: figures.map(String) };
  }
  return move && !move.name.startsWith("Custom") ? { text: damage(rules, screen, values) } : undefined;
}
