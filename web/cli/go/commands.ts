import type { Command } from "commander";
import { typeNamed } from "../../link/go/damage.js";
import type { Settings } from "../settings.js";
import { examples } from "../terminal.js";
import { answerAttack, answerIvs, answerRank, answerStats } from "./answers.js";
import { goCommand } from "./question.js";

const species = { key: "a", name: "species" };

export const statsCommand: Command = goCommand({
  name: "stats",
  words: [species],
  reads: /^(a|powerUp)(\.|$)/,
  levels: ["a.level"],
  view: "stats",
  answer: answerStats,
})
  .description("Pokémon GO: CP and stats, the price of powering up, and CP after evolving")
  .addHelpText("after", examples("stats machop --rules go --level 20 a.ivs.attack=10 a.shadow=true powerUp.to=40"));

/** The third word is a type if it can be one, or if a power follows, and otherwise a move. */
function rereadMove(settings: Settings): void {
  const word = settings.get("movetype");
  if (word?.label !== "<move>" || typeNamed(word.value)) return;
  if (settings.get("movepower")?.label === "<power>") return;
  for (const key of ["movetype", "movepower"])
    if (settings.get(key) === word || settings.get(key)?.isFromLink) settings.delete(key);
  settings.set("move", { ...word, key: "move" });
}

export const attackCommand: Command = goCommand({
  name: "attack",
  words: [
    { key: "a", name: "attacker" },
    { key: "b", name: "defender" },
    { key: "move.type", name: "move", isOptional: true },
    { key: "move.power", name: "power", isOptional: true },
  ],
  reads: /^(a|b|move|field)(\.|$)/,
  levels: ["a.level", "b.level"],
  view: "battle",
  reread: rereadMove,
  answer: answerAttack,
})
  .description("Pokémon GO: the damage of a move, given by name, as best, or by type and power")
  .addHelpText(
    "after",
    examples(
      "attack machamp snorlax counter --rules go",
      "attack azumarill altaria best --rules go field.trainerBattle=true",
      "attack mewtwo machamp psychic 90 --rules go",
    ),
  );

export const rankCommand: Command = goCommand({
  name: "rank",
  words: [
    species,
    { key: "a.ivs.attack", name: "attack", isOptional: true },
    { key: "a.ivs.defense", name: "defense", isOptional: true },
    { key: "a.ivs.stamina", name: "stamina", isOptional: true },
  ],
  reads: /^(a$|a\.(ivs|baseStats|types)|as$|league|cpCap|levelCap|ivFloor)/,
  view: "league",
  answer: answerRank,
})
  .description("Pokémon GO: the league rank of a spread of IVs, and the best spreads")
  .addHelpText("after", examples("rank azumarill 0 15 15", "rank articuno 10 14 15 cpCap=2500 ivFloor=10 --json"));

export const ivsCommand: Command = goCommand({
  name: "ivs",
  words: [species, { key: "seen.cp", name: "cp" }, { key: "seen.hp", name: "hp", isOptional: true }],
  reads: /^(a$|a\.(baseStats|types)|seen\.)/,
  levels: ["seen.level"],
  view: "ivs",
  answer: answerIvs,
})
  .description("Pokémon GO: every level and spread of IVs that fits a CP")
  .addHelpText("after", examples("ivs azumarill 1499 196", "ivs lunala 2300 seen.origin=raid seen.asCaught=true"));
