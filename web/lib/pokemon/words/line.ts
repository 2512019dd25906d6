import { knockoutText } from "../../attack-result.js";
import { formatRange, formatShareOfHp } from "../../format.js";
import { titleCase } from "../../names.js";
import type { Edition } from "../encoder.js";
import { type Attack, defaultLevel, type Monster } from "../input.js";
import type { PokemonMoveRecord } from "../records.js";
import { type Circumstance, circumstancesOf, type Role } from "./circumstances.js";
import { idleAmong, type Quote, type Quoter } from "./trial.js";
import type { Working } from "./working.js";

/** The line to paste into chat. It names whatever its figures depend on, and nothing else. */

/** The circumstance behind each cause that the working shows, as `role key`. */
const causes: Partial<Record<Working["stoppedBy"], string>> = {
  userAbility: "attacker ability",
  targetAbility: "defender ability",
  userItem: "attacker item",
  targetItem: "defender item",
  helpingHand: "attacker helpingHand",
  weather: "weather",
  terrain: "terrain",
  spread: "doubles",
};

const usesFormula = ({ stoppedBy, category, isFixed }: Working): boolean =>
  stoppedBy === "none" && category !== "status" && !isFixed;

function statsRead({ move, field }: Attack, working: Working, { landed }: Quote): Record<Role, string[]> {
  const read: Record<Role, string[]> = { attacker: [], defender: landed.max > 0 ? ["hp"] : [] };
  const areSwapped = field?.wonderRoom || field?.attackerSide?.powerTrick || field?.defenderSide?.powerTrick;
  if (!usesFormula(working) || areSwapped) return read;
  read[move.rule === "foulplay" ? "defender" : "attacker"].push(working.attackStat);
  read.defender.push(working.defenceStat);
  return read;
}

/** What the working shows needs no trial, nor do the stats that the formula reads. */
function bearingOn(attack: Attack, working: Working, quote: Quote, quoter: Quoter): Circumstance[] {
  const read = statsRead(attack, working, quote);
  const shown = working.factors.map(({ cause }) => causes[cause]);
  if (working.isBurned) shown.push("attacker status");
  const mayBeCritical = working.criticalChance > 0 && working.criticalChance < 1;
  const isSure = ({ role, key }: Circumstance): boolean => {
    if (role) return read[role].includes(key) || (shown.length > 0 && shown.includes(`${role} ${key}`));
    if (key === "hit") return quote.landed.max > 0 && (attack.move.accuracy ?? 1) < 1;
    // Critical hits hasten nearly every knockout, so players say when they leave them out.
    const barsCriticals = key === "critical" && attack.assume?.critical === false;
    return barsCriticals ? mayBeCritical && quote.knockout[0] !== 1 : shown.includes(key);
  };
  const all = circumstancesOf(attack, read);
  const idle = idleAmong(
    quoter,
    attack,
    quote,
    all.filter((each) => !isSure(each)),
  );
  return all.filter((each) => !idle.includes(each));
}

function speciesWords({ species: { name, isCustom, types, baseStats } }: Monster): string {
  return isCustom ? `${name} [${types.map(titleCase).join("/")}, base ${Object.values(baseStats).join("/")}]` : name;
}

function moveWords({ name, isCustom, type, category, power, accuracy = 1, hits, rule }: PokemonMoveRecord): string {
  const figures = isCustom && [
    `${titleCase(type || "typeless")} ${category}`,
    power > 0 && `${power} power`,
    accuracy < 1 && `${Math.round(accuracy * 100)}% accuracy`,
    hits !== 1 && `${[hits].flat().join(" to ")} hits`,
  ];
  const own = figures ? `${name} [${figures.filter(Boolean).join(", ")}]` : name;
  return rule === "foulplay" ? `${own} with the target’s Attack` : own;
}

/** As players write it: "+1 252+ Atk Choice Band Garchomp (burned)". */
function sideWords(monster: Monster, role: Role, bearing: readonly Circumstance[]): string {
  const parts = { stage: "", spread: "", title: "", aside: "" };
  for (const { role: owner, place, words } of bearing) {
    if (owner !== role) continue;
    if (place === "stage" || place === "title") parts[place] += `${words} `;
    else parts[place] += parts[place] ? `${place === "spread" ? " / " : ", "}${words}` : words;
  }
  const { stage, spread, title, aside } = parts;
  const level = (monster.level ?? defaultLevel) === defaultLevel ? "" : `Lv ${monster.level} `;
  return `${stage}${level}${spread && `${spread} `}${title}${speciesWords(monster)}${aside && ` (${aside})`}`;
}

export function lineOf(
  [generation, formula]: Edition,
  attack: Attack,
  working: Working,
  quote: Quote,
  quoter: Quoter,
): string {
  const bearing = bearingOn(attack, working, quote, quoter);
  const scene = bearing.filter(({ role }) => !role).map(({ words }) => words);
  if (formula === "openmon") scene.push("in OpenMon");
  else if (formula === "champions") scene.push("in Champions");
  else if (generation !== 9) scene.push(`in generation ${generation}`);
  const { landed, maxHp, knockout } = quote;
  const attacker = sideWords(attack.attacker, "attacker", bearing);
  const defender = sideWords(attack.defender, "defender", bearing);
  const damage = `${formatRange(landed.min, landed.max)} (${formatShareOfHp(landed.min, landed.max, maxHp)} of HP)`;
  const setting = scene.length > 0 ? ` ${scene.join(", ")}` : "";
  return `${attacker}, ${moveWords(attack.move)} on ${defender}${setting}: ${damage}; ${knockoutText(knockout)}`;
}
