import type { GoMoveRecord, GoMoveUse } from "../../lib/go/move-types.js";
import type { GoAttackInput, GoAttackResult, GoField, GoMonster, LightGoRules } from "../../lib/go/types.js";
import { charges, friendships, megaBoosts, types, weathers } from "../../lib/go/vocabulary.js";
import { InputError, renamingFields } from "../../lib/input-error.js";
import { nameKey } from "../../lib/names.js";
import { phrasebook } from "../../lib/remarks.js";
import { linkKeyOf } from "../battle.js";
import type { Topic } from "../format.js";
import { isOn, type Keys, readGroup, under } from "../keys.js";
import { isCustom, otherSide, type Side, sides } from "../monster.js";
import type { Changes, Scenario } from "../scenario.js";
import { movesInUse } from "./moves.js";

/** The Damage view's keys. `move` is `best`, a name, or else a move given by type and power, as it is when absent. */

export const bestMove = "best";
export const usualPower = "50";
export const moveKeys: Keys = { type: types, power: "number" };
const fieldKeys: Keys = {
  trainerBattle: "flag",
  weather: weathers,
  friendship: friendships,
  megaBoost: megaBoosts,
  dodged: "flag",
  charge: charges,
  shielded: "flag",
};

const problems = phrasebook({ namedMoveFigures: () => "cannot be given for a move that is named" });

export const typeNamed = (word = ""): string | undefined => types.find((type) => type === nameKey(word));
export const battleKindIn = (scenario: Scenario): GoMoveUse =>
  isOn(scenario, "field.trainerBattle") ? "trainer" : "raid";

/** A type's word means the type, so the move Psychic is `psychic-move`. */
export const moveWord = ({ slug }: GoMoveRecord): string => (typeNamed(slug) ? `${slug}-move` : slug);

function nameIn({ move }: Scenario): string | undefined {
  if (move === undefined || isCustom(move) || nameKey(move) === bestMove || typeNamed(move)) return undefined;
  return typeNamed(nameKey(move).replace(/move$/, "")) ?? move;
}

function figureKeyIn(scenario: Scenario): string | undefined {
  if (scenario["move.type"]) return "move.type";
  return (scenario["move.power"] ?? usualPower) === usualPower ? undefined : "move.power";
}

/** Shows a side's move, the user's hardest hit for `best`, or the fields of a `custom` one. */
export const showingMove = (move: string, side: Side = "a"): Changes => ({
  move,
  "move.by": side === "a" ? undefined : side,
  ...(!isCustom(move) && { "move.type": undefined, "move.power": undefined }),
});

export interface GoHit {
  move: GoMoveRecord;
  result: GoAttackResult;
}

export interface DamageLink {
  /** The chosen attack. */
  attack(scenario: Scenario): GoAttackInput;
  /** The side that makes it. */
  attacker(scenario: Scenario): Side;
  /** What a side's moves deal: those given, or else its set. */
  hits(scenario: Scenario, side: Side, moves?: readonly GoMoveRecord[]): GoHit[];
}

export function damageLink(
  rules: LightGoRules,
  monster: (scenario: Scenario, side: Side) => GoMonster,
): DamageLink & { topic: Topic; implied(before: Scenario, after: Scenario): Changes } {
  /** Friends and their Megas help only the user, and a fast move is neither charged nor shielded. */
  function attackWith(scenario: Scenario, side: Side, move: GoAttackInput["move"]): GoAttackInput {
    const { friendship, megaBoost, charge, shielded, ...shared } = readGroup(scenario, "field", fieldKeys) as GoField;
    const isFast = typeof move === "string" && rules.dex.moves.find(move)?.isFast;
    return {
      attacker: monster(scenario, side),
      defender: monster(scenario, otherSide(side)),
      move,
      field: { ...shared, ...(side === "a" && { friendship, megaBoost }), ...(!isFast && { charge, shielded }) },
    };
  }

  const hits: DamageLink["hits"] = (
    scenario,
    side,
    moves = movesInUse(rules, monster(scenario, side), battleKindIn(scenario)),
  ) => moves.map((move) => ({ move, result: rules.attack(attackWith(scenario, side, move.slug)) }));

  const attacker: DamageLink["attacker"] = (scenario) => (nameIn(scenario) && scenario["move.by"] === "b" ? "b" : "a");

  function ownFigures(scenario: Scenario): GoAttackInput["move"] {
    const firstType = () => rules.profile(monster(scenario, "a")).types[0] ?? "normal";
    const { type = typeNamed(scenario.move) ?? firstType(), power } = readGroup(scenario, "move", moveKeys);
    return { type, power } as GoAttackInput["move"];
  }

  function hardestHit(scenario: Scenario): string | undefined {
    if (nameKey(scenario.move ?? "") !== bestMove || figureKeyIn(scenario)) return undefined;
    return hits(scenario, "a").sort((a, b) => b.result.max - a.result.max)[0]?.move.slug;
  }

  const attack: DamageLink["attack"] = (scenario) =>
    attackWith(scenario, attacker(scenario), nameIn(scenario) ?? hardestHit(scenario) ?? ownFigures(scenario));

  function check(scenario: Scenario): void {
    // A move of no kind meets every condition of the field, and each side's state bears on it.
    renamingFields(linkKeyOf("a"), () => rules.attack(attackWith(scenario, "a", ownFigures(scenario))));
    const [name, figureKey] = [nameIn(scenario), figureKeyIn(scenario)];
    if (!name) return;
    renamingFields(linkKeyOf(attacker(scenario)), () => rules.attack(attack(scenario)));
    if (figureKey) throw new InputError(figureKey, problems.namedMoveFigures());
  }

  /** A chosen move does not outlast the monster or the set that it came from. */
  function implied(before: Scenario, after: Scenario): Changes {
    const side = attacker(after);
    const keys = [side, `${side}.moves`, "field.trainerBattle"];
    const name = nameIn(after);
    if (!name || before.move !== after.move || keys.every((key) => before[key] === after[key])) return {};
    const isInSet = before[side] === after[side] && keepsMove(after, side, name);
    return isInSet ? {} : { move: bestMove, "move.by": undefined };
  }

  function keepsMove(scenario: Scenario, side: Side, name: string): boolean {
    const named = scenario[`${side}.moves`]?.split(",");
    return named ? named.some((each) => nameKey(each) === nameKey(name)) : true;
  }

  const topic: Topic = {
    keys: { move: "text", "move.by": sides, ...under("move", moveKeys), ...under("field", fieldKeys) },
    defaults: { "move.by": "a", "field.charge": "excellent" },
    check,
  };
  return { attack, attacker, hits, topic, implied };
}
