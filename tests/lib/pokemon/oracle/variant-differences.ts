/** Where Z-Moves and Dynamax differ from the peer on purpose, each with attacks on which the simulator sides with us. */

const attack = (generation, move, attacker, defender, field = {}) => ({
  generation,
  input: { attacker: { species: "Mew", ...attacker }, defender: { species: "Mew", ...defender }, move, field },
});
const zMove = (move, item, attacker, ...rest) => attack(7, move, { item, zMove: true, ...attacker }, ...rest);
const dynamax = { dynamax: true };
const protecting = { defenderSide: { protect: true } };

export const variantDifferences = {
  "Z-Revelation Dance is Normal": {
    holds: ({ move, attacker }) => move === "Revelation Dance" && attacker.zMove,
    evidence: [zMove("Revelation Dance", "Normalium Z")],
  },
  "Extreme Evoboost and Max Guard deal no damage": {
    holds: (_, { move }) => move.name === "Extreme Evoboost" || move.name === "Max Guard",
    evidence: [zMove("Last Resort", "Eevium Z", { species: "Eevee" }), attack(8, "Nature Power", dynamax)],
  },
  "Protect quarters a Z-Move even if items are off": {
    holds: ({ attacker, field }) =>
      attacker.zMove && field.defenderSide?.protect && (field.magicRoom || attacker.ability === "Klutz"),
    evidence: [zMove("Surf", "Waterium Z", { ability: "Klutz" }, {}, protecting)],
  },
  "Guardian of Alola comes after hazards, and takes at least 1 HP": {
    holds: ({ field }, { move, hp }) =>
      move.name === "Guardian of Alola" && (field.defenderSide?.stealthRock || field.defenderSide?.spikes || hp < 5),
    evidence: [
      zMove("Nature's Madness", "Tapunium Z", { species: "Tapu Fini" }, {}, { defenderSide: { stealthRock: true } }),
    ],
  },
  "a Dynamaxed target keeps its usual HP and weight for some moves": {
    holds: ({ move, defender }) => defender.dynamax && (move === "Nature's Madness" || move === "Sky Drop"),
    evidence: [attack(8, "Nature's Madness", { ability: "No Guard" }, dynamax)],
  },
  "Feint passes Max Guard": {
    holds: ({ move, defender, field }) => move === "Feint" && defender.dynamax && field.defenderSide?.protect,
    evidence: [attack(8, "Feint", {}, dynamax, protecting)],
  },
  "a Dynamaxed target's Choice Scarf is off": {
    holds: ({ defender }) => defender.dynamax && defender.item === "Choice Scarf",
    evidence: [attack(8, "Electro Ball", { evs: { spe: 252 } }, { ...dynamax, item: "Choice Scarf" })],
  },
  "G-Max Fireball ignores abilities": {
    holds: (_, { move }) => move.name === "G-Max Fireball",
    evidence: [attack(8, "Ember", { species: "Cinderace", gigantamax: true }, { ability: "Thick Fat" })],
  },
  "a Max Move follows an item or a form": {
    holds: ({ move, attacker }) =>
      (attacker.dynamax || attacker.gigantamax) && ["Natural Gift", "Judgment", "Aura Wheel"].includes(move),
    evidence: [attack(8, "Judgment", { ...dynamax, item: "Mind Plate" }, { species: "Blissey" })],
  },
};
