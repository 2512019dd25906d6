import { Dex } from "@pkmn/dex";
import { Generations, toID } from "@smogon/calc";
import { stats } from "../../../../web/lib/pokemon/vocabulary.js";
import { caseMaker, seeded } from "./cases.js";

/** The random attacks of cases.ts, made over for Champions, Z-Moves and Dynamax. */

const without = (record, keys) => Object.fromEntries(Object.entries(record).filter(([key]) => !keys.test(key)));

function championsCases(rules, seed) {
  const { between, pick, maybe } = seeded(seed + 1);
  // Stats are drawn anew, so the plain maker must not check its own.
  const next = caseMaker({ dex: rules.dex, stats: () => ({ hp: 1 }) }, seed);
  function monster({ hp, ...drawn }) {
    const evs = maybe(0.8, () => Object.fromEntries([pick(stats), pick(stats)].map((stat) => [stat, between(0, 32)])));
    const made = { ...without(drawn, /^(level|tera|stellarBoost)$/), evs };
    return { ...made, hp: hp && between(1, rules.stats(made).hp) };
  }
  // Nothing in the game brings these about, and the peer ignores them.
  const lacking = /Ruin$|^(auraBreak|battery|powerSpot|flowerGift|steelySpirit|foresight)$/;
  return () => {
    const { attacker, defender, field, ...rest } = next();
    const [attackerSide, defenderSide] = [field.attackerSide, field.defenderSide].map((side) => without(side, lacking));
    const weather = field.weather?.includes("-") ? undefined : field.weather;
    const kept = { ...without(field, lacking), weather, attackerSide, defenderSide };
    return { ...rest, attacker: monster(attacker), defender: monster(defender), field: kept };
  };
}

function zMoveCases(rules, seed) {
  const [next, { unit, pick }] = [caseMaker(rules, seed), seeded(seed + 1)];
  const dex = Dex.forGen(7);
  const crystals = rules.dex.items.all.filter(({ isZCrystal }) => isZCrystal).map(({ name }) => dex.items.get(name));
  const exclusive = crystals.filter(({ zMoveFrom }) => zMoveFrom);
  return () => {
    const input = next();
    const attacker = { ...input.attacker, zMove: true };
    if (unit() < 0.1) {
      const { name, itemUser, zMoveFrom } = pick(exclusive);
      const species = pick(itemUser.filter((each) => rules.dex.species.find(each)));
      return { ...input, attacker: { ...attacker, species, item: name, hp: undefined }, move: zMoveFrom };
    }
    const type = input.move.startsWith("Hidden Power") ? "Normal" : dex.moves.get(input.move).type;
    const keepsItem = unit() < 0.2 && !attacker.item?.endsWith(" Z") && !input.field.defenderSide.protect;
    const item = keepsItem ? attacker.item : crystals.find(({ zMoveType }) => zMoveType === type).name;
    return { ...input, attacker: { ...attacker, item } };
  };
}

function dynamaxCases(rules, seed) {
  const [next, { unit, pick }] = [caseMaker(rules, seed), seeded(seed + 1)];
  const giants = rules.dex.species.all.filter(({ name }) => rules.dex.gigantamaxMoveOf(name));
  return () => {
    const input = next();
    const [who, kind] = [unit(), unit()];
    if (who > 0.5) input.defender.dynamax = true;
    if (who > 0.75) return input;
    if (kind > 0.25) return { ...input, attacker: { ...input.attacker, dynamax: true } };
    const { name } = pick(giants);
    const type = Generations.get(8)
      .moves.get(toID(rules.dex.gigantamaxMoveOf(name)))
      .type.toLowerCase();
    const move = kind > 0.1 ? pick(rules.dex.moves.all.filter((each) => each.type === type)).name : input.move;
    return { ...input, move, attacker: { ...input.attacker, species: name, hp: undefined, gigantamax: true } };
  };
}

/** `peer` is the generation as @smogon/calc numbers it. */
export const variants = [
  { title: "Champions", generation: "champions", peer: 0, cases: championsCases },
  { title: "Z-Moves", generation: 7, peer: 7, cases: zMoveCases },
  { title: "Dynamax", generation: 8, peer: 8, cases: dynamaxCases },
];
