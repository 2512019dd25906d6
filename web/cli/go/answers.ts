import { formatNumber, plural } from "../../lib/format.js";
import { formatCounts, formatEnergy, formatLength, markedName } from "../../lib/go/move-words.js";
import type { GoSpread, GoStats } from "../../lib/go/types.js";
import { formatCount, formatIvs, formatShareOfBest, formatStat } from "../../lib/go/words.js";
import { titleCase } from "../../lib/names.js";
import { battleKindIn } from "../../link/go/damage.js";
import { columns, section } from "../terminal.js";
import type { GoForm } from "./question.js";

type Answering = GoForm["answer"];

const statHeadings = ["Attack", "Defense", "HP", "CP"];
const statCells = ({ attack, defense, hp, cp }: GoStats): (string | number)[] => [
  formatStat(attack),
  formatStat(defense),
  hp,
  cp,
];
const spreadHeadings = ["IVs", "Level", ...statHeadings];
const spreadCells = (spread: GoSpread): (string | number)[] => [
  formatIvs(spread.ivs),
  spread.level,
  ...statCells(spread),
];

export const answerStats: Answering = (link, scenario) => {
  const [monster, goal] = [link.monster(scenario, "a"), link.powerUp(scenario)];
  const profile = link.rules.profile(monster);
  const evolutions = link.rules.evolutions(monster);
  const { notes, ...cost } = link.rules.powerUpCost(goal);
  const price = `${formatCount(cost.stardust)} stardust, ${cost.candy} candy, ${cost.xlCandy} XL candy`;
  const evolved = evolutions.map((form) => [form.name, ...statCells(form)]);
  const lines = [
    `Lv ${profile.level} ${profile.name} ${formatIvs(profile.ivs)} (${profile.types.map(titleCase).join("/") || "no type"})`,
    "",
    ...columns({ headings: statHeadings, rows: [statCells(profile.stats)] }),
    ...section(`Powering up to level ${goal.to}`, goal.from < goal.to ? [price] : []),
    ...(evolved.length > 0
      ? ["", "After evolving", ...columns({ headings: ["", ...statHeadings], rows: evolved })]
      : []),
  ];
  const allNotes = [...profile.notes, ...notes, ...evolutions.flatMap((form) => form.notes)];
  return { result: { ...profile, powerUp: { to: goal.to, ...cost }, evolutions, notes: allNotes }, lines };
};

export const answerAttack: Answering = (link, scenario) => {
  const input = link.attack(scenario);
  const result = link.rules.attack(input);
  const next = result.breakpoints.filter(({ level }) => level > (input.attacker.level ?? 0)).slice(0, 5);
  const { pace } = result;
  const use = battleKindIn(scenario);
  const set = (pace ? link.hits(scenario, link.attacker(scenario)) : []).map(({ move, result: each }) => [
    markedName({ name: move.name, mark: each.pace?.mark }),
    each.max,
    formatEnergy(move, use),
    formatLength(move, use),
    formatCounts(each.pace?.counts ?? []),
  ]);
  const rows = {
    Damage: `${result.max}, against ${result.hp} of ${result.maxHp} HP`,
    Type: `×${formatNumber(result.effectiveness, 4)}`,
    "Down in": plural(result.hitsToKnockOut, "hit"),
    ...(pace && { Energy: `${pace.isFast ? "gains" : "costs"} ${pace.energy}` }),
    ...(pace?.counts?.[0] && { Count: `${formatCounts(pace.counts)} of ${pace.fastMove}` }),
    Rises: next.map(({ level, damage }) => `${damage} at level ${level}`).join(", ") || "at no higher level",
    Working: result.formula,
  };
  return {
    result,
    lines: [
      result.text,
      "",
      ...Object.entries(rows).map(([name, text]) => `  ${name.padEnd(9)}${text}`),
      ...(set.length > 0
        ? ["", ...columns({ headings: ["Its moves", "Damage", "Energy", "Takes", "Count"], rows: set })]
        : []),
    ],
  };
};

export const answerRank: Answering = (link, scenario) => {
  const { name, ivs } = link.rules.profile(link.monster(scenario, "a"));
  const result = link.rules.rank({ ...link.league(scenario), species: link.ranked(scenario), ivs });
  const standing =
    result.rank === null
      ? "no rank"
      : `rank ${result.rank} of ${result.count}, at level ${result.level} with ${result.cp}` +
        ` CP; ${formatShareOfBest(result.shareOfBest)} of the best`;
  const rows = result.best.map((each) => [each.rank, ...spreadCells(each), formatShareOfBest(each.shareOfBest)]);
  const heading = scenario.league ? `${link.leagueRecord(scenario)?.name}: ` : "";
  const lines = [
    `${name} ${formatIvs(ivs)}${scenario.as ? ` as ${link.rules.dex.species.nameOf(scenario.as)}` : ""}: ${standing}`,
    `${heading}CP cap ${result.cpCap}, level cap ${result.levelCap}, IV floor ${result.ivFloor}`,
    ...(rows.length > 0 ? ["", ...columns({ headings: ["Rank", ...spreadHeadings, "Of best"], rows })] : []),
  ];
  return { result, lines };
};

const mostFitsPrinted = 40;

export const answerIvs: Answering = (link, scenario) => {
  const reading = link.reading(scenario);
  const result = link.rules.findIvs(reading);
  const { name } = link.rules.profile({ species: reading.species });
  const rows = result.fits.slice(0, mostFitsPrinted).map((fit) => {
    const [ivs, ...figures] = spreadCells(fit);
    return [fit.withinRounding ? `${ivs} (within rounding)` : `${ivs}`, ...figures];
  });
  const left = result.fits.length - rows.length;
  const lines = [
    `${name} with ${reading.cp} CP: ${plural(result.fits.length, "fit")}`,
    ...(rows.length > 0 ? ["", ...columns({ headings: spreadHeadings, rows })] : []),
    ...(left > 0 ? [`  and ${left} more; give its HP or seen.stars to narrow them, or --json for all`] : []),
  ];
  return { result, lines };
};
