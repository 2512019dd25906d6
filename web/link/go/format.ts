import { levelUpTo } from "../../lib/go/input.js";
import type {
  GoAttackInput,
  GoMonster,
  GoPowerUp,
  GoRankInput,
  GoReading,
  GoRules,
  GoSpecies,
} from "../../lib/go/types.js";
import { charges, friendships, levels, megaBoosts, origins, stats, types, weathers } from "../../lib/go/vocabulary.js";
import { InputError, renamingFields, within } from "../../lib/input-error.js";
import * as is from "../../lib/schema.js";
import { custom, isCustom, linkKeyOf, type Side, sides } from "../battle.js";
import type { LinkFormat } from "../format.js";
import { each, type Keys, readGroup, under } from "../keys.js";
import type { Scenario } from "../scenario.js";

/** Reads the input of each call from a link. All but `monster` and `attack` are about side `a`. */
export interface GoLink extends LinkFormat {
  readonly rules: GoRules;
  monster(scenario: Scenario, side: Side): GoMonster;
  attack(scenario: Scenario): GoAttackInput;
  /** From its level to `powerUp.to`, or nowhere if it is there already. */
  powerUp(scenario: Scenario): GoPowerUp;
  /** Without IVs, which may lie under the league's floor. */
  league(scenario: Scenario): GoRankInput;
  reading(scenario: Scenario): GoReading;
}

export const speciesKeys: Keys = { ...each("baseStats", stats, "number"), types: "list" };
const monsterKeys: Keys = {
  level: "number",
  ...each("ivs", stats, "number"),
  hp: "number",
  shadow: "flag",
  gymDefender: "flag",
  ...each("stages", ["attack", "defense"], "number"),
};
const discountKeys: Keys = { shadow: "flag", purified: "flag", lucky: "flag" };
const moveKeys: Keys = { type: types, power: "number" };
const fieldKeys: Keys = {
  trainerBattle: "flag",
  weather: weathers,
  friendship: friendships,
  megaBoost: megaBoosts,
  dodged: "flag",
  charge: charges,
  shielded: "flag",
};
const leagueKeys: Keys = { cpCap: "number", levelCap: "number", ivFloor: "number" };
const readingKeys: Keys = {
  cp: "number",
  hp: "number",
  stars: "number",
  level: "number",
  origin: origins,
  asCaught: "flag",
};

const sideKeys = (side: Side): Keys => ({
  [side]: "text",
  ...under(side, { ...monsterKeys, ...discountKeys, ...speciesKeys }),
});

const keys: Keys = {
  // The embed's caps card asks for "training", which opens Stats, where the same table is.
  view: ["stats", "ivs", "league", "battle", "dex", "training"],
  ...sideKeys("a"),
  ...sideKeys("b"),
  // Other rule sets need move=custom before move.power, so it is allowed here.
  move: [custom],
  ...under("move", moveKeys),
  ...under("field", fieldKeys),
  "powerUp.to": "number",
  ...leagueKeys,
  ...under("seen", readingKeys),
  search: "text",
  sort: "text",
  "filter.type": types,
};

const sideDefaults: Scenario = {
  level: String(levels.usual),
  ...each("ivs", stats, "15"),
  ...each("baseStats", stats, "150"),
  types: "normal",
};

const defaults: Scenario = {
  view: "stats",
  a: "machoke",
  b: "snorlax",
  ...under("a", sideDefaults),
  ...under("b", sideDefaults),
  "move.power": "50",
  "field.charge": "excellent",
  "powerUp.to": String(levels.poweredUp),
  cpCap: "1500",
  levelCap: String(levels.poweredUp),
  ivFloor: "0",
  "seen.cp": "1200",
  "seen.origin": "unknown",
};

function speciesOf(scenario: Scenario, side: Side): GoSpecies {
  if (isCustom(scenario[side])) return readGroup(scenario, side, speciesKeys) as GoSpecies;
  const stray = Object.keys(under(side, speciesKeys)).find((key) => scenario[key] !== defaults[key]);
  if (stray) throw new InputError(stray, `needs ${side}=${custom}`);
  return scenario[side] as string;
}

const monster: GoLink["monster"] = (scenario, side) => ({
  species: speciesOf(scenario, side),
  ...readGroup(scenario, side, monsterKeys),
});

const league: GoLink["league"] = (scenario) => ({
  species: speciesOf(scenario, "a"),
  ...readGroup(scenario, "", leagueKeys),
});

const reading: GoLink["reading"] = (scenario) =>
  ({ species: speciesOf(scenario, "a"), ...readGroup(scenario, "seen", readingKeys) }) as GoReading;

function goalOf(scenario: Scenario): number {
  const { to } = readGroup(scenario, "powerUp", { to: "number" });
  return within("powerUp.to", () => is.parse(levelUpTo(levels.poweredUp), to));
}

function powerUp(scenario: Scenario): GoPowerUp {
  const { species, level = levels.usual } = monster(scenario, "a");
  const to = goalOf(scenario);
  return { species, from: Math.min(level, to), to, ...readGroup(scenario, "a", discountKeys) };
}

export function goLink(rules: GoRules): GoLink {
  function attack(scenario: Scenario): GoAttackInput {
    const attacker = monster(scenario, "a");
    const { type = rules.profile(attacker).types[0] ?? "normal", power } = readGroup(scenario, "move", moveKeys);
    return {
      attacker,
      defender: monster(scenario, "b"),
      move: { type, power },
      field: readGroup(scenario, "field", fieldKeys),
    } as GoAttackInput;
  }

  function checkSide(scenario: Scenario, side: Side): void {
    const given = monster(scenario, side);
    renamingFields(
      (field) => linkKeyOf(side)(`${side}.${field}`),
      () => {
        rules.stats(given);
        rules.powerUpCost({ from: 1, to: 1, ...readGroup(scenario, side, discountKeys) });
      },
    );
  }

  const onceSidesAreValid = (check: (scenario: Scenario) => unknown) => (scenario: Scenario) => {
    for (const side of sides) checkSide(scenario, side);
    check(scenario);
  };

  return {
    keys,
    defaults,
    checks: [
      ...sides.map((side) => (scenario: Scenario) => checkSide(scenario, side)),
      goalOf,
      onceSidesAreValid((scenario) => renamingFields(linkKeyOf("a"), () => rules.attack(attack(scenario)))),
      onceSidesAreValid((scenario) => rules.rank({ ...league(scenario), top: 0 })),
      onceSidesAreValid((scenario) => within("seen", () => rules.findIvs(reading(scenario)))),
    ],
    rules,
    monster,
    attack,
    powerUp,
    league,
    reading,
  };
}
