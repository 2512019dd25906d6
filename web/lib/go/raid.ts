import { unwrap } from "../core.js";
import { type Fact, formatNumber, withFacts } from "../format.js";
import { InputError } from "../input-error.js";
import { noted } from "../remarks.js";
import * as is from "../schema.js";
import type { Monster } from "./input.js";
import { goRemarks } from "./notes.js";
import { type RaidContext, settingOf } from "./raid-boss.js";
import { onByDefault, type Pool, raidSchemas } from "./raid-input.js";
import { raidRemarks } from "./raid-notes.js";
import type { GoRaidCalls, GoRaidCounter, GoRaidMoveset, GoRaidRanking } from "./raid-types.js";
import { raidRankings } from "./raid-vocabulary.js";
import { movesText, outlookText } from "./raid-words.js";
import { movesetsOf, outlookOf, raiderOf } from "./raider.js";
import type { GoDex } from "./types.js";
import { maxIv } from "./vocabulary.js";
import { formatIvs } from "./words.js";

const partySize = 6;
const mostAttackers = 2000;
/** The data gives it stats like any other form's, which would top most lists. */
const onlyEverABoss = "eternatus-eternamax";

const merits: Record<GoRaidRanking, (set: GoRaidMoveset) => number> = {
  score: ({ score }) => score,
  dps: ({ dps }) => dps,
  tdo: ({ tdo }) => tdo,
  time: ({ seconds }) => -seconds,
};
const rankingNames: Record<GoRaidRanking, string> = { score: "score", dps: "DPS", tdo: "TDO", time: "time to win" };

function membersOf(dex: GoDex, { level, megas, shadows, legendaries, without }: Pool): Monster[] {
  const ivs = { attack: maxIv, defense: maxIv, stamina: maxIv };
  const plain = { level, ivs, gymDefender: false, stages: { attack: 0, defense: 0 } };
  return dex.species.all
    .filter((species) => !species.isPredicted && species.slug !== onlyEverABoss && !without.includes(species))
    .filter(({ isMega, isLegendary }) => (megas || !isMega) && (legendaries || !isLegendary))
    .flatMap((species) =>
      (shadows && species.canBeShadow ? [false, true] : [false]).map((shadow) => ({ ...plain, species, shadow })),
    );
}

const poolFacts = ({ level, megas, shadows, legendaries, without }: Pool): Fact[] => [
  `level ${level}`,
  !megas && "no Megas",
  !shadows && "no shadows",
  !legendaries && "no legendaries",
  ...without.map(({ name }) => `no ${name}`),
];

/** A raid starts at full HP, and has no stages. */
function refuseState({ hp, gymDefender, stages }: Monster): void {
  const state = { hp: hp !== undefined, gymDefender, stages: stages.attack !== 0 || stages.defense !== 0 };
  const [field] = Object.entries(state).find(([, isSet]) => isSet) ?? [];
  if (field) throw new InputError(field, raidRemarks.notInRaids());
}

export function raidCalls(context: RaidContext): GoRaidCalls {
  const { core, dex } = context;
  const schemas = raidSchemas(dex, context.species);
  const attacker = is.checked(context.monster, refuseState);
  const common = { boss: schemas.boss, field: is.orElse(schemas.field, {}), eliteMoves: onByDefault };
  const ofOne = is.record({ ...common, attacker });
  const ofMany = is.record({
    ...common,
    attackers: is.orElse(is.either(Array.isArray, is.list(attacker, mostAttackers), schemas.pool), {}),
    rankBy: is.orElse(is.oneOf(raidRankings), "score"),
    top: is.orElse(is.whole(1, 10_000), 30),
  });

  const raid: GoRaidCalls["raid"] = (input) => {
    const { attacker: monster, boss, field, eliteMoves } = is.parse(ofOne, input);
    const setting = settingOf(context, boss, field);
    const movesets = movesetsOf(context, setting, monster, { eliteMoves, top: 10 });
    const [best] = movesets;
    if (!best) throw new InputError("attacker.moves", goRemarks.noKnownMoves({ name: monster.species.name }));
    const raider = raiderOf(context, monster, best, true);
    const who = `Lv ${raider.level} ${raider.name} ${formatIvs(raider.ivs)} with ${movesText(best)}`;
    const figures = `${formatNumber(best.dps, 1)} DPS, ${Math.round(best.tdo)} TDO, ${formatNumber(best.seconds, 1)} s alone`;
    return {
      ...raider,
      boss: setting.boss,
      movesets,
      text: `${who} vs. ${setting.title}: an estimated ${figures}; with six of it, ${outlookText(best, setting.boss)}`,
      ...noted(
        raidRemarks.raidEstimates(),
        ...raider.remarks,
        ...setting.remarks,
        best.faints >= partySize && raidRemarks.lobbyTime(),
      ),
    };
  };

  const raidCounters: GoRaidCalls["raidCounters"] = (input) => {
    const { attackers, boss, field, eliteMoves, rankBy, top } = is.parse(ofMany, input);
    const setting = settingOf(context, boss, field);
    const isList = Array.isArray(attackers);
    const tried = (isList ? attackers : membersOf(dex, attackers)).map((monster, index) => ({
      monster,
      index,
      best: movesetsOf(context, setting, monster, { eliteMoves, top: 1 })[0],
    }));
    const ranked = tried
      .flatMap(({ best, ...rest }) => (best ? [{ best, ...rest }] : []))
      .sort((a, b) => merits[rankBy](b.best) - merits[rankBy](a.best))
      .map((entry, place) => ({ ...entry, rank: place + 1 }));
    const counterOf = ({ monster, best, index, rank }: (typeof ranked)[number]): GoRaidCounter => ({
      rank,
      ...(isList && { index }),
      ...raiderOf(context, monster, best, isList),
    });

    const mega = ranked.find(({ monster }) => monster.species.isMega);
    const members = ranked.filter((entry) => entry === mega || !entry.monster.species.isMega).slice(0, partySize);
    const lives = members.map(({ best: { dps, tdo } }) => ({ dps, tdo }));
    const party =
      members.length > 0
        ? { ...outlookOf(unwrap(core.partyOutlook(setting.boss.tier, lives))), members: members.map(counterOf) }
        : null;

    const counters = ranked.slice(0, top).map(counterOf);
    const from = withFacts(isList ? `${attackers.length} given` : "all species", [
      ...(isList ? [] : poolFacts(attackers)),
      !eliteMoves && "no elite moves",
    ]);
    const answer = party ? `with the best ${members.length}, ${outlookText(party, setting.boss)}` : "none";
    const moveless = isList ? tried.flatMap(({ monster, best }) => (best ? [] : [monster.species.name])) : [];
    const guessed = isList ? ranked.filter(({ monster }) => !monster.moves).length : 0;
    return {
      boss: setting.boss,
      counters,
      count: ranked.length,
      party,
      text: `Counters to ${setting.title}, from ${from}, by estimated ${rankingNames[rankBy]}: ${answer}`,
      ...noted(
        isList ? raidRemarks.raidEstimates() : raidRemarks.raidEstimatesOfAll({ date: dex.date }),
        moveless.length > 0 && raidRemarks.attackersWithoutMoves({ names: moveless }),
        guessed > 0 && raidRemarks.someMovesAssumed({ count: guessed }),
        ...setting.remarks,
        ...[...counters, ...(party?.members ?? [])].flatMap(({ remarks }) =>
          structuredClone(remarks.filter(({ code }) => code !== "movesAssumed")),
        ),
        (counters.some(({ faints }) => faints >= partySize) || (party && party.faints >= members.length) || false) &&
          raidRemarks.lobbyTime(),
      ),
    };
  };
  return { raid, raidCounters };
}
