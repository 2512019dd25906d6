/** Where we differ from the peer on purpose; docs/rules/pokemon.md gives the reasons. */

const either = ({ attacker, defender }, holds) => holds(attacker, defender) || holds(defender, attacker);
const isOneOf = (name, names) => names.split(", ").includes(name);
const hasHazards = ({ field }) => field?.defenderSide?.stealthRock || field?.defenderSide?.spikes;
const isItemOff = (monster, { field }) => monster.ability === "Klutz" || field?.magicRoom;

export const differences = {
  "moves that the peer gives no damage": ({ move, defender }) =>
    isOneOf(move, "Super Fang, Ruination, Endeavor, Fissure, Guillotine, Horn Drill, Sheer Cold, Beat Up") ||
    (move === "Nature's Madness" && (defender.hp ?? 1) === 1),
  "Fling's power": ({ move, attacker }, { dex }) => move === "Fling" && dex.items.find(attacker.item ?? "")?.fling > 0,
  "Last Respects grows": ({ move, attacker }) => move === "Last Respects" && attacker.alliesFainted > 0,
  "Fury Cutter and Echoed Voice grow": ({ move, attacker }) =>
    isOneOf(move, "Fury Cutter, Echoed Voice") && attacker.usesInARow > 0,
  "Techno Blast keeps its type": ({ move, attacker }) =>
    move === "Techno Blast" && isOneOf(attacker.ability, "Aerilate, Pixilate, Refrigerate, Normalize"),
  "weights are whole numbers": ({ move, defender }, { dex }) =>
    isOneOf(move, "Heat Crash, Heavy Slam") && dex.species.find(defender.species).weight < 1,
  "Mirror Armor reflects Intimidate": (input) =>
    either(input, (one, other) => one.ability === "Mirror Armor" && other.ability === "Intimidate"),
  "Flower Veil blocks Intimidate": (input) =>
    either(input, (one, other) => one.ability === "Flower Veil" && other.ability === "Intimidate"),
  "Opportunist copies Download": ({ attacker, defender }) =>
    attacker.ability === "Opportunist" && defender.ability === "Download",
  "Mega Sol ignores sand": ({ attacker, field }) => attacker.ability === "Mega Sol" && field?.weather === "sand",
  "Mold Breaker ignores Aura Guard": ({ defender }, { dex }) => defender.ability === "Aura Guard" && dex.loadedAs === 9,
  "a form comes with Terastallizing": (input) =>
    either(input, ({ species, tera }) => tera && /^(Ogerpon|Terapagos)/.test(species)),
  "Tera Shift changes its form": (input) =>
    either(input, ({ species, ability = "Tera Shift" }) => species === "Terapagos" && ability === "Tera Shift"),
  "Imposter transforms": (input) => either(input, ({ ability, abilityOn }) => abilityOn && ability === "Imposter"),
  "Stance Change draws the blade": ({ attacker }) => attacker.species === "Aegislash-Shield",
  "an ally's Steely Spirit boosts power": ({ field }) => field?.attackerSide?.steelySpirit,
  "hazards come first": (input) =>
    hasHazards(input) &&
    (isOneOf(input.move, "Brine, Crush Grip, Wring Out, Hard Press, Nature's Madness") ||
      isOneOf(input.defender.ability, "Multiscale, Shadow Shield, Tera Shell")),
  "Neutralizing Gas acts from the start": (input) => either(input, ({ ability }) => ability === "Neutralizing Gas"),
  "gained priority is blocked": ({ move, attacker, defender, field }) =>
    (move === "Grassy Glide" || isOneOf(attacker.ability, "Gale Wings, Triage, Prankster")) &&
    (field?.terrain === "psychic" || isOneOf(defender.ability, "Dazzling, Queenly Majesty, Armor Tail")),
  "what passes Protect": ({ move, attacker, field }) =>
    field?.defenderSide?.protect &&
    (attacker.ability === "Unseen Fist" || isOneOf(move, "Future Sight, Doom Desire, Mighty Cleave")),
  "Struggle is typeless": ({ move, attacker, defender }) =>
    move === "Struggle" &&
    (isOneOf(attacker.ability, "Protean, Libero") ||
      attacker.tera === "stellar" ||
      isOneOf(defender.ability, "Wonder Guard, Tera Shell")),
  "an item that is switched off is still held": (input) =>
    (input.move === "Acrobatics" && isItemOff(input.attacker, input)) ||
    (input.move === "Poltergeist" && isItemOff(input.defender, input)),
};
