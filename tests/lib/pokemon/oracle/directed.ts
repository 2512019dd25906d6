import { readFileSync } from "node:fs";
import { caseMaker, seeded } from "./cases.js";
import { differences } from "./differences.js";
import { peerRolls } from "./peer.js";

/** Finds, for an ability, item or move, a small case in which it changes the peer's rolls. */

const sources = ["mechanics/gen56", "mechanics/gen789", "mechanics/util", "items"]
  .map((file) => readFileSync(`node_modules/@smogon/calc/src/${file}.ts`, "utf8").replaceAll("\\'", "'"))
  .join("");

/** Whether the peer's rules name it. */
export const isSpecial = (name) => sources.includes(`'${name}'`) || sources.includes(`"${name}"`);

/** The same attack without the one thing that `subject` is about. */
function without({ kind, side }, input) {
  if (kind === "move") return { ...input, isDisguised: true };
  return { ...input, [side]: { ...input[side], [kind]: kind === "ability" ? "Run Away" : undefined } };
}

export const takesEffect = (subject, input) =>
  peerRolls(subject.generation, input).join() !== peerRolls(subject.generation, without(subject, input)).join();

function shrunk(subject, given) {
  const input = JSON.parse(JSON.stringify(given));
  const prune = (branch) => {
    for (const [key, value] of Object.entries(branch)) {
      const isNeeded = ["attacker", "defender", "species", "move"].includes(key) || value === subject.name;
      delete branch[key];
      if (!isNeeded && takesEffect(subject, input)) continue;
      branch[key] = value;
      if (typeof value === "object") prune(value);
    }
  };
  prune(input);
  return input;
}

/** These make any item count, so they are tried last. */
const itemMoves = ["Fling", "Acrobatics", "Knock Off", "Poltergeist", "Natural Gift"];

export function findDirected(rules, kind, name) {
  const { generation, species, moves, items } = rules.dex;
  const [next, { pick, unit }] = [caseMaker(rules, 1), seeded(2)];
  const item = kind === "item" ? items.find(name) : undefined;
  const owners =
    item?.users ?? species.all.filter(({ abilities }) => abilities.includes(name)).map((each) => each.name);
  const specialMoves = moves.all.filter((move) => isSpecial(move.name) && move.category !== "status");
  const tries = item ? (item.fling && /^TR|Fossil|Sweet/.test(name) ? 0 : 400) : 1500;

  for (let attempt = 0; attempt < tries + 20; attempt++) {
    const subject = { generation, kind, name, side: kind === "move" || attempt % 2 ? "attacker" : "defender" };
    const input = next();
    const holder = input[subject.side];
    if (kind === "move") input.move = name;
    else if (attempt >= tries) input.move = item ? "Fling" : input.move;
    else if (unit() < 0.3) input.move = pick(specialMoves).name;
    else if (item?.types) input.move = pick(moves.all.filter(({ type }) => item.types.includes(type))).name;
    if (item && attempt < tries && itemMoves.includes(input.move)) continue;
    if (kind !== "move") holder[kind] = name;
    if (owners.length > 0 && unit() < 0.7) Object.assign(holder, { species: pick(owners), hp: undefined });
    if (!/^(Protosynthesis|Quark Drive)$/.test(holder.ability)) holder.boostedStat = undefined;
    else holder.boostedStat ??= "auto";
    if (name === "Metronome") holder.usesInARow = 2;
    if (!takesEffect(subject, input)) continue;
    const small = shrunk(subject, input);
    const isDeliberate =
      rules.attack(small).rolls.join() !== peerRolls(generation, small).join() &&
      Object.values(differences).some((applies) => applies(small, rules));
    if (!isDeliberate) return { ...subject, input: small };
  }
}
