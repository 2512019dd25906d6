import { Battle, toID } from "@pkmn/sim";

/** Plays inputs of our own `duel` and `attack` in @pkmn/sim. Names must be spelled as the dex spells them. */

const statuses = { burn: "brn", paralysis: "par", poison: "psn", "bad-poison": "tox", sleep: "slp", freeze: "frz" };
const weathers = { sun: "sunnyday", rain: "raindance", sand: "sandstorm", hail: "hail", snow: "snowscape" };
const hazards = ["stealthRock", "spikes"];
const rooms = ["gravity", "trickRoom", "magicRoom", "wonderRoom"];
const everyStat = (value) => ({ hp: value, atk: value, def: value, spa: value, spd: value, spe: value });

const setOf = ({
  species,
  level = 100,
  ivs,
  evs,
  nature = "Hardy",
  ability,
  item,
  moves,
  gender,
  happiness,
  tera,
  teraType = tera,
}) => ({
  species: species.replace(/^(aegislash)-shield$/i, "$1"),
  teraType: teraType && teraType[0].toUpperCase() + teraType.slice(1),
  level,
  nature,
  ability,
  item,
  moves,
  happiness,
  gender: { male: "M", female: "F" }[gender] ?? "N",
  ivs: { ...everyStat(31), ...ivs },
  evs: { ...everyStat(0), ...evs },
});

/** What holds before the two enter. */
function prepare(side, monster, conditions = {}) {
  const [pokemon] = side.pokemon;
  if (!monster.ability) pokemon.baseAbility = pokemon.ability = toID(pokemon.species.abilities[0]);
  pokemon.hp = monster.hp ?? pokemon.maxhp;
  Object.assign(pokemon.boosts, monster.stages);
  side.totalFainted = monster.alliesFainted ?? 0;
  for (const hazard of hazards.filter((each) => conditions[each])) {
    const id = toID(hazard);
    side.sideConditions[id] = side.battle.initEffectState({ id, target: side, layers: Number(conditions[hazard]) });
  }
}

/** What the input sets lasts the whole battle, so each count of turns is taken away. */
function setField(battle, field, sides) {
  const [source] = battle.p1.active;
  if (field.weather && battle.field.setWeather(weathers[field.weather], source)) battle.field.weatherState.duration = 0;
  if (field.terrain && battle.field.setTerrain(`${field.terrain}terrain`, source))
    battle.field.terrainState.duration = 0;
  for (const id of rooms.filter((room) => field[room]).map(toID)) {
    battle.field.addPseudoWeather(id, source);
    battle.field.pseudoWeather[id].duration = 0;
  }
  for (const [side, { status }, conditions = {}] of sides) {
    const [pokemon] = side.active;
    if (status) pokemon.setStatus(statuses[status], pokemon, null, true);
    for (const id of Object.keys(conditions)
      .filter((key) => !hazards.includes(key) && key !== "steelySpirit")
      .map(toID)) {
      side.addSideCondition(id, pokemon);
      side.sideConditions[id].duration = 0;
    }
  }
}

export function startBattle(generation, { a, b, field = {} }, seed, rig = (_battle) => {}) {
  const battle = new Battle({
    formatid: `gen${generation}customgame`,
    seed: `gen5,${BigInt.asUintN(64, BigInt(seed + 1) * 0x9e3779b97f4a7c15n)
      .toString(16)
      .padStart(16, "0")}`,
    p1: { name: "a", team: [setOf(a)] },
    p2: { name: "b", team: [setOf(b)] },
  });
  const sides = [
    [battle.p1, a, field.attackerSide],
    [battle.p2, b, field.defenderSide],
  ];
  rig(battle);
  for (const each of sides) prepare(...each);
  battle.makeChoices("default", "default");
  if (!battle.ended) setField(battle, field, sides);
  return battle;
}

/** Returns a function that gives the side's next choice. A turn without a choice does not advance an order. */
function chooser(side, policy) {
  let place = 0;
  return () => {
    const [pokemon] = side.active;
    const ready = pokemon.getMoves().filter(({ disabled }) => !disabled);
    if (pokemon.getLockedMove() || ready.length === 0) return "move 1";
    if (policy === "random") return `move ${side.battle.sample(ready).id}`;
    for (const _ of policy ?? []) {
      const wanted = toID(policy[place++ % policy.length]).replace(/^(hiddenpower).*/, "$1");
      if (ready.some(({ id }) => id === wanted)) return `move ${wanted}`;
    }
    if (ready.length > 1 && !pokemon.transformed) throw new Error("The simulator has no “strongest” policy");
    return `move ${ready[0].id}`;
  };
}

/** `turn` is the one on which it ended, or Infinity if it was still going after 100. */
export function playDuel(generation, input, seed, rig?) {
  const battle = startBattle(generation, input, seed, rig);
  const choosers = [chooser(battle.p1, input.policy?.a), chooser(battle.p2, input.policy?.b)];
  while (!battle.ended && battle.turn <= 100) battle.makeChoices(...choosers.map((choose) => choose()));
  return { isWon: battle.winner === "a", turn: battle.ended ? battle.turn : Infinity, log: battle.log };
}

const asDuel = ({ attacker, defender, move, field }, answer = "Splash") => ({
  a: { ...attacker, moves: [move] },
  b: { ...defender, moves: [answer] },
  field,
});

/** The use on which the target falls, or Infinity after `most`. The attacker's HP and PP are held as they are. */
export function usesToKnockOut(generation, input, most, seed) {
  const battle = startBattle(generation, asDuel(input), seed);
  const [[attacker], [defender]] = [battle.p1.pokemon, battle.p2.pokemon];
  const { hp } = attacker;
  for (let use = 1; use <= most; use++) {
    battle.makeChoices("move 1", "move 1");
    if (defender.hp === 0) return use;
    attacker.hp = hp;
    attacker.moveSlots[0].pp = attacker.moveSlots[0].maxpp;
  }
  return Infinity;
}

/** The HP that the move takes on the last of `usesInARow` + 1 turns, or null if it missed or was critical on the way. */
export function damageDealt(generation, input, seed) {
  const { protect, ...defenderSide } = input.field?.defenderSide ?? {};
  const duel = asDuel({ ...input, field: { ...input.field, defenderSide } }, protect ? "Protect" : "Splash");
  // Imposter has only its foe's moves.
  const isCopied = input.attacker.ability === "Imposter";
  if (isCopied) duel.b.moves.push(input.move);
  const choice = `move ${isCopied ? 2 : 1}`;
  const battle = startBattle(generation, duel, seed);
  // There is no room for an ally, so the attacker bears the ability, whose one handler serves its whole side.
  if (input.field?.attackerSide?.steelySpirit) battle.p1.active[0].setAbility("steelyspirit");
  const [defender] = battle.p2.pokemon;
  const { hp } = defender;
  for (let use = 0; use <= (input.attacker.usesInARow ?? 0); use++) {
    defender.hp = hp;
    battle.makeChoices(input.attacker.tera && use === 0 ? `${choice} terastallize` : choice, "move 1");
  }
  return battle.log.some((line) => /^\|-(crit|miss)/.test(line)) ? null : hp - defender.hp;
}
