import { Battle, toID } from "@pkmn/sim";

/** Plays generations 1 to 4 in @pkmn/sim, which have no team preview. Names are spelled as the dex spells them. */

const statuses = { burn: "brn", paralysis: "par", poison: "psn", "bad-poison": "tox", sleep: "slp", freeze: "frz" };
const weathers = { sun: "sunnyday", rain: "raindance", sand: "sandstorm", hail: "hail" };
const everyStat = (value) => ({ hp: value, atk: value, def: value, spa: value, spd: value, spe: value });

const setOf = (generation, { species, level = 100, ivs, evs, ability, item, moves }) => ({
  species,
  level,
  nature: "Hardy",
  ability: ability ?? "No Ability",
  item,
  moves,
  gender: "N",
  ivs: { ...everyStat(31), ...ivs },
  evs: { ...everyStat(generation <= 2 ? 252 : 0), ...evs },
});

function prepare(side, { hp, stages, status }, { leechSeed, focusEnergy, ...conditions } = {}) {
  const [pokemon] = side.active;
  pokemon.hp = hp ?? pokemon.maxhp;
  if (stages) pokemon.boostBy(stages);
  if (status) pokemon.setStatus(statuses[status], pokemon, null, true);
  if (status === "bad-poison" && side.battle.gen === 1) pokemon.addVolatile("residualdmg");
  if (leechSeed) pokemon.addVolatile("leechseed", side.foe.active[0]);
  if (focusEnergy) pokemon.addVolatile("focusenergy");
  for (const id of Object.keys(conditions).map(toID)) {
    if (side.battle.gen === 1) pokemon.addVolatile(id);
    else side.addSideCondition(id, side.foe.active[0]);
  }
  if (conditions.stealthRock) side.battle.runEvent("EntryHazard", pokemon);
}

function start(generation, { a, b, field = {} }, seed) {
  const bits = BigInt.asUintN(64, BigInt(seed + 1) * 0x9e3779b97f4a7c15n);
  const battle = new Battle({
    formatid: `gen${generation}customgame`,
    seed: `gen5,${bits.toString(16).padStart(16, "0")}`,
    p1: { name: "a", team: [setOf(generation, a)] },
    p2: { name: "b", team: [setOf(generation, b)] },
  });
  prepare(battle.p1, a, field.attackerSide);
  prepare(battle.p2, b, field.defenderSide);
  if (field.weather && battle.field.setWeather(weathers[field.weather], battle.p1.active[0]))
    battle.field.weatherState.duration = 0;
  return battle;
}

function startAttack(generation, { attacker, defender, move, field, answer = "Splash" }, seed) {
  const [a, b] = [
    { ...attacker, moves: [move] },
    { ...defender, moves: [answer] },
  ];
  return start(generation, { a, b, field }, seed);
}

/** The damage of the first hit on the last of `usesInARow` + 1 turns; null if it missed or was critical on the way. */
export function firstHit(generation, input, seed) {
  const battle = startAttack(generation, input, seed);
  const [[attacker], [defender]] = [battle.p1.active, battle.p2.active];
  // As if it came in against a foe that has its stages already.
  if (attacker.ability === "download") {
    attacker.clearBoosts();
    battle.singleEvent("Start", attacker.getAbility(), attacker.abilityState, attacker);
  }
  const { hp } = defender;
  const { damage } = defender;
  let hits = [];
  defender.damage = (...given) => {
    hits.push(damage.apply(defender, given));
    return hits.at(-1);
  };
  for (let use = 0; use <= (input.attacker.usesInARow ?? 0); use++) {
    [defender.hp, hits] = [hp, []];
    battle.makeChoices("move 1", "move 1");
  }
  return battle.log.some((line) => /^\|-(crit|miss)/.test(line)) ? null : (hits[0] ?? 0);
}

export function logOf(generation, input, turns, seed) {
  const battle = startAttack(generation, input, seed);
  for (let turn = 0; turn < turns; turn++) battle.makeChoices("default", "default");
  return battle.log;
}

/** The use on which the target falls, or Infinity after `most`. The attacker's HP and PP are held as they are. */
export function usesToKnockOut(generation, input, most, seed) {
  const battle = startAttack(generation, input, seed);
  const [[attacker], [defender]] = [battle.p1.active, battle.p2.active];
  const { hp } = attacker;
  for (let use = 1; use <= most; use++) {
    battle.makeChoices("default", "default");
    if (defender.hp === 0) return use;
    attacker.hp = hp;
    attacker.moveSlots[0].pp = attacker.moveSlots[0].maxpp;
  }
  return Infinity;
}

/** Each side has one move. */
export function isWon(generation, input, seed) {
  const battle = start(generation, input, seed);
  while (!battle.ended && battle.turn <= 100) battle.makeChoices("default", "default");
  return battle.winner === "a";
}
