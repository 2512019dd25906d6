import { formatSigned } from "../../format.js";
import { titleCase } from "../../names.js";
import { defaultLevel, type Monster } from "../input.js";
import { type StagedStat, type Stat, shortStatNames } from "../vocabulary.js";

/** As players write it: "+1 252+ Atk Choice Band Garchomp". Only the stats that the attack reads are named. */
export function titleOf(monster: Monster, ...read: string[]): string {
  const { nature, level = defaultLevel } = monster;
  const spread = (read as Stat[]).map((stat) => {
    const sign =
      nature?.raised === nature?.lowered ? "" : nature?.raised === stat ? "+" : nature?.lowered === stat ? "-" : "";
    return `${monster.evs?.[stat] ?? 0}${sign} ${shortStatNames[stat]}`;
  });
  const stage = monster.stages?.[read.at(-1) as StagedStat];
  const words = [
    stage && formatSigned(stage),
    level !== defaultLevel && `Lv ${level}`,
    spread.join(" / "),
    monster.item?.name,
    monster.ability?.name,
    monster.tera && `Tera ${titleCase(monster.tera)}`,
    monster.species.name,
  ];
  return words.filter(Boolean).join(" ");
}

export const abilityOf = (monster: Monster): string => monster.ability?.name ?? monster.species.abilities[0] ?? "";
