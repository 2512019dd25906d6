import { shieldsJob } from "../../web/app/go/arena/jobs.js";
import { breakpointsJob } from "../../web/app/go/breakpoints/jobs.js";
import { challengeJob } from "../../web/app/tuxemon/challenge/jobs.js";
import { duelJob } from "../../web/app/views/duel/jobs.js";
import { everyoneJob } from "../../web/app/views/everyone/jobs.js";
import { InputError, load, type RuleSetName } from "../../web/lib/index.js";
import { toNumber } from "../../web/lib/number-text.js";
import { admit } from "../../web/link/admit.js";
import { duelOf, rosterQuestionOf } from "../../web/link/duel.js";
import { openDungeonLink } from "../../web/link/dungeon/format.js";
import { orMissing } from "../../web/link/dungeon/missing-figure.js";
import { exchangeOf } from "../../web/link/exchange.js";
import { withDefaults } from "../../web/link/format.js";
import { goDuelOf, matchupReports, matchupsQuestionOf, shieldsOf } from "../../web/link/go/arena-questions.js";
import { goLink } from "../../web/link/go/format.js";
import { raidQuestionOf } from "../../web/link/go/raid.js";
import { standingsOf } from "../../web/link/go/standings.js";
import { atLeastIn, goalsIn, teamIn } from "../../web/link/pokemon/building.js";
import { generationOf, leastQuestionOf, pokemonLink } from "../../web/link/pokemon/format.js";
import { throwIn } from "../../web/link/tuxemon/capture.js";
import { challengeOf, trainerOf } from "../../web/link/tuxemon/challenge.js";
import * as design from "../../web/link/tuxemon/design.js";
import { gameLink } from "../../web/link/tuxemon/game.js";
import { trainingParty, withWorld } from "../../web/link/tuxemon/guide-world.js";
import { readingsIn } from "../../web/link/tuxemon/iv-finder.js";
import { foesOf } from "../../web/link/tuxemon/shared.js";
import * as training from "../../web/link/tuxemon/training.js";

/** The API calls that each rule set's views make for a link, without a page. */

/** The views that work in the background, as far as their first result. */
function backgroundViews(link, scenario) {
  const first = (job) => job.next().value.partial;
  return {
    duel: () => first(duelJob(link.rules(scenario), duelOf(link, scenario))),
    everyone: () => first(everyoneJob(link.rules(scenario), rosterQuestionOf(link, scenario))),
  };
}

/** The page asks nothing about a double battle, a party that has fainted, or a fight that is over. */
function gameBackgroundViews(link, scenario) {
  function challenge() {
    const input = challengeOf(link, scenario);
    const isOver = "now.ended" in scenario || input.party.every(({ hp }) => hp === 0);
    if (isOver || trainerOf(link, scenario)?.format === "double") return [];
    try {
      return challengeJob(link.rules(scenario), input).next().value.partial;
    } catch (error) {
      // Only the Worker has the rules that can judge a position, and the view shows its refusal.
      if (error instanceof InputError && error.field.startsWith("position.")) return [];
      throw error;
    }
  }
  return { ...backgroundViews(link, scenario), ...(scenario.view === "challenge" && { challenge }) };
}

function battleViews(link, scenario) {
  const [rules, a, b] = [link.rules(scenario), link.monster(scenario, "a"), link.monster(scenario, "b")];
  return {
    // Only the chosen move's result is read in full.
    battle: () => ({ ...exchangeOf(link, scenario).chosen?.result }),
    stats: () => [rules.profile(a), rules.profile(b), rules.growth(a), rules.caps(a)],
  };
}

/** Asks about the chosen attack, if the attacker has one. */
function aboutAttack(link, scenario, ask) {
  const { attacker, chosen } = exchangeOf(link, scenario);
  if (!chosen) return [];
  return ask(link.attack(scenario, attacker, chosen.move));
}

function gameViews(link, scenario) {
  const [rules, a, b] = [link.rules(scenario), link.monster(scenario, "a"), link.monster(scenario, "b")];
  const { ball, ...scene } = throwIn(scenario, a, b);
  return {
    ...battleViews(link, scenario),
    thresholds: () =>
      aboutAttack(link, scenario, ({ assume: _, ...attack }) => [
        rules.turnOrder({ a: attack.attacker, b: attack.defender, aMove: attack.move }),
        ...["knockout", "survive", "first"].map((goal) =>
          rules.least({ ...attack, goal, hits: toNumber(scenario.hits) }),
        ),
      ]),
    training: () => [
      ...[training.battleGain, training.battlesUntil, training.itemGain].map((ask) => ask(scenario, rules, a)),
      rules.trainers({ monster: a, stat: scenario["train.stat"], level: toNumber(scenario["train.level"] ?? "20") }),
      rules.experienceForLevel(training.targetLevel(scenario, a), a.experienceGroup),
      rules.foods(a),
    ],
    capture: () => [
      rules.capture({ ...scene, ball }),
      rules.captureByHp({ ...scene, ball }),
      rules.captureByBall(scene),
    ],
    guide: () =>
      ({
        species: () => rules.guide.species(rules.dex.species.find(scenario.a)?.slug ?? "nut", { level: a.level }),
        trainer: () => rules.guide.trainer(scenario.trainer ?? "billie"),
        place: () => rules.guide.place(scenario.place ?? "spyder_route1", { party: trainingParty(link, scenario) }),
      })[scenario.view]?.() ?? [],
    ivs: () => (scenario.readings ? rules.findIvs({ monster: a, readings: readingsIn(scenario) }) : []),
  };
}

function designViews(link, scenario) {
  const [rules, monster] = [link.rules(scenario), link.monster(scenario, "a")];
  return {
    ...battleViews(link, scenario),
    training: () => [
      ...[design.itemGain, design.levelForWanted, design.trainers].map((ask) => ask(scenario, rules, monster)),
      rules.afterBattle({ monster, opponents: foesOf(scenario) }),
      rules.foods(monster),
    ],
  };
}

function pokemonViews(link, scenario) {
  const quoted = scenario["least.odds"] === "quoted" && { hit: true, critical: false };
  const question = (attack) => ({ ...attack, ...leastQuestionOf(scenario), assume: { ...attack.assume, ...quoted } });
  return {
    ...battleViews(link, scenario),
    leastEvs: () =>
      aboutAttack(link, scenario, (attack) =>
        ["knockout", "survive"].map((goal) => link.rules(scenario).leastEvs({ ...question(attack), goal })),
      ),
  };
}

function goViews({ rules, ...link }, scenario) {
  const a = link.monster(scenario, "a");
  const powerUp = link.powerUp(scenario);
  return {
    stats: () => [
      ...[rules.profile, rules.growth, rules.evolutions].map((ask) => ask(a)),
      rules.powerUpCost(powerUp),
      rules.stats({ ...a, hp: undefined, level: powerUp.to }),
    ],
    ivs: () => rules.findIvs({ ...link.reading(scenario), limit: 4096 }),
    league: () => [
      rules.rank({ ...link.league(scenario), species: link.ranked(scenario), top: 20 }),
      rules.standings(standingsOf({ rules, ...link }, scenario)),
    ],
    battle: () => rules.attack(link.attack(scenario)).text,
  };
}

/** With the least effort, and as far as the first duel. */
function goBackgroundViews(link, scenario) {
  const [{ rules }, effort] = [link, 0.001];
  const asked = {
    duel: () => shieldsJob(rules, { duel: { ...goDuelOf(link, scenario), effort }, first: shieldsOf(scenario) }),
    breakpoints: () => breakpointsJob(rules, scenario).values(),
    everyone: () => matchupReports(rules, { ...matchupsQuestionOf(link, scenario), effort }),
  };
  function arena() {
    const steps = asked[scenario.view]?.();
    if (scenario.view === "everyone") steps.next();
    return steps?.next().value ?? [];
  }
  return {
    arena,
    raid: () => rules.raidCounters({ ...raidQuestionOf(scenario), attackers: [{ species: "machamp" }] }),
  };
}

function pokemonBackgroundViews(link, scenario) {
  const [rules, monster] = [link.rules(scenario), link.monster(scenario, "a")];
  const teamOf = (key) => (scenario[key] ? teamIn(scenario[key], link.monsterKeys) : [monster]);
  const goals = goalsIn(scenario.goals, link.monsterKeys);
  const building = {
    grid: () => rules.teamGrid({ a: teamOf("grid.yours"), b: teamOf("grid.theirs") }),
    speed: () => rules.speedTiers({ monster, foes: [monster] }),
    spread: () => (goals.length > 0 ? rules.findSpread({ monster, goals, atLeast: atLeastIn(scenario) }) : []),
  }[scenario.view];
  return building ? { building } : backgroundViews(link, scenario);
}

const dungeonViews = (link, scenario) => ({
  trip: () => [link.belly, link.food].map((ask) => orMissing(() => ask(scenario))),
  speed: () => [link.speed(scenario), link.accuracyEdge(scenario)],
});

const withBattles = { background: backgroundViews };
const ruleSets: Record<RuleSetName, object> = {
  tuxemon: {
    background: gameBackgroundViews,
    views: gameViews,
    open: async () => withWorld(gameLink(await load("tuxemon"))),
  },
  "tuxemon-design": {
    ...withBattles,
    views: designViews,
    open: async () => design.designLink(await load("tuxemon-design")),
  },
  pokemon: {
    background: pokemonBackgroundViews,
    views: pokemonViews,
    open: async (generation) => pokemonLink(await load("pokemon", { generation })),
  },
  openmon: { ...withBattles, views: pokemonViews, open: async () => pokemonLink(await load("openmon")) },
  go: { views: goViews, background: goBackgroundViews, open: async () => goLink(await load("go")) },
  dungeon: { views: dungeonViews, open: openDungeonLink },
};

const opened = new Map();

export function linkFormatOf(name, given = {}) {
  const generation = generationOf(given);
  const key = `${name} ${generation}`;
  if (!opened.has(key)) opened.set(key, ruleSets[name].open(generation));
  return opened.get(key);
}

/** `views` work on the page's own thread, and `background` in a Worker. Each is a function that gives an answer. */
export async function openLink(name, given) {
  const link = await linkFormatOf(name, given);
  const { scenario, rejected } = admit(link, given);
  const full = withDefaults(link, scenario);
  const { views, background } = ruleSets[name];
  return { link, scenario, rejected, views: views(link, full), background: background?.(link, full) ?? {} };
}

/** Fails on a figure that is not finite, or on such a figure put into words. */
export function expectSound(answer) {
  JSON.stringify(answer, (key, value) => {
    const isLeak =
      typeof value === "string" && /\bNaN\b|\bundefined\b|(?<!Gates to )\bInfinity\b|\[object /.test(value);
    if (isLeak || (typeof value === "number" && !Number.isFinite(value))) throw new Error(`${key} is ${value}`);
    return value;
  });
}
