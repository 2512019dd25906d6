import type { Command } from "commander";
import type { GoDamageSteps, GoFoeBreakpoints, GoStatGoal } from "../../lib/go/breakpoint-types.js";
import {
  breakpointsTitle,
  formatNeeded,
  priorityNames,
  sideText,
  wayDetail,
  wayText,
} from "../../lib/go/breakpoint-words.js";
import type { GoFormStandings } from "../../lib/go/standing-types.js";
import { priceText, rankText } from "../../lib/go/standing-words.js";
import { formatCount, formatIvs } from "../../lib/go/words.js";
import { breakpointsOf } from "../../link/go/breakpoints.js";
import { standingsOf } from "../../link/go/standings.js";
import { columns, examples, section } from "../terminal.js";
import { type GoForm, goCommand } from "./question.js";

function formLines({ name, evolutionCandy, leagues }: GoFormStandings, fits: number): string[] {
  const rows = leagues.map((standing) => {
    const { leagueName, best, cost, withinCap } = standing;
    const place = fits === 1 ? [best?.level, best?.cp] : [best && withinCap];
    return [leagueName, rankText(standing, ""), ...place, cost && priceText(cost.least, cost.most)].map(
      (cell) => cell ?? "",
    );
  });
  const headings = ["League", "Rank", ...(fits === 1 ? ["Level", "CP"] : ["Fits within the cap"]), "Cost"];
  return ["", evolutionCandy ? `${name}, for ${evolutionCandy} more candy` : name, ...columns({ headings, rows })];
}

const answerLeagues: GoForm["answer"] = (link, scenario) => {
  const input = standingsOf(link, scenario, true);
  const result = link.rules.standings(input);
  const [only] = input.seen && result.fits === 1 ? (link.fits(scenario)?.fits ?? []) : [];
  const { name, level, ivs } = link.rules.profile({
    species: input.species,
    level: (only ?? input).level,
    ivs: (only ?? input).ivs,
  });
  const title =
    input.seen && !only
      ? `${name} with ${input.seen.cp} CP: ${formatCount(result.fits)} fits`
      : `Lv ${level} ${name} ${formatIvs(ivs)}`;
  return { result, lines: [title, ...result.forms.flatMap((form) => formLines(form, result.fits))] };
};

export const leaguesCommand: Command = goCommand({
  name: "leagues",
  words: [
    { key: "a", name: "species" },
    { key: "seen.cp", name: "cp", isOptional: true },
    { key: "seen.hp", name: "hp", isOptional: true },
    { key: "seen.stars", name: "stars", isOptional: true },
  ],
  reads: /^(a$|a\.(level|ivs|baseStats|types|shadow|purified|lucky)|seen\.|league|levelCap)/,
  levels: ["a.level"],
  view: "league",
  answer: answerLeagues,
})
  .description("Pokémon GO: rank and cost in each league, as itself and as all that it evolves into")
  .addHelpText("after", examples("leagues marill 412 117 2", "leagues machop --level 12 a.ivs.attack=0 a.shadow=true"));

const goalLine = (name: string, goal: GoStatGoal, stat: string): string =>
  `  ${name} from ${formatNeeded(goal.stat)} ${stat}: ${wayText(goal)}, ${wayDetail(goal)}`;

const stepLines = (whose: string, { move, damage, steps }: GoDamageSteps, stat: string): string[] => [
  `${whose} ${move} deals ${damage}${steps.length === 0 ? "; no level or IVs do better" : ""}`,
  ...steps.map((step) => goalLine(String(step.damage), step, stat)),
];

const foeLines = ({ dealt, taken, priority }: GoFoeBreakpoints): string[] => [
  ...stepLines("Your", dealt, "Attack"),
  ...stepLines("Its", taken, "Defense"),
  ...(priority ? [`Charged moves: ${priorityNames[priority.now].toLowerCase()}`] : []),
  ...(priority && priority.now !== "win" ? [goalLine("first", priority, "Attack")] : []),
];

export const breakpointsCommand: Command = goCommand({
  name: "breakpoints",
  words: [
    { key: "a", name: "species" },
    { key: "b", name: "foe", isOptional: true },
  ],
  reads: new RegExp(
    [
      /^[ab]($|\.(level|ivs|baseStats|types|shadow|moves|stages))|^a\.(purified|lucky)/.source,
      /^(foes|boss$|boss\.(tier|fast)|points|raid\.(weather|friendship)|level|league|cpCap|ivFloor)/.source,
    ].join("|"),
  ),
  levels: ["a.level"],
  view: "breakpoints",
  answer(link, scenario) {
    const result = link.rules.breakpoints(breakpointsOf(link, scenario));
    const foes = result.foes.flatMap((foe) => section(sideText(foe), foeLines(foe)));
    return { result, lines: [breakpointsTitle(result), ...foes] };
  },
})
  .description("Pokémon GO: the levels and IVs at which a fast move gains or saves a point, and their cost")
  .addHelpText(
    "after",
    examples(
      "breakpoints medicham azumarill --level 35",
      "breakpoints swampert foes=altaria,registeel league=ultra",
      "breakpoints machamp --level 25 points.in=raid boss=snorlax",
    ),
  );
