import type { BossMove, Raid } from "#core/go";
import { unwrap } from "../core.js";
import { type Fact, withFacts } from "../format.js";
import type { Remark } from "../remarks.js";
import type { WholeCore } from "./core.js";
import type { Context } from "./input.js";
import { learntBy } from "./learnsets.js";
import type { GoMoveRecord } from "./move-types.js";
import { coreMove } from "./moves.js";
import { speciesNotes } from "./notes.js";
import type { Boss, RaidField } from "./raid-input.js";
import { raidRemarks, tierNote } from "./raid-notes.js";
import { usualTier } from "./raid-tier.js";
import type { GoBossProfile } from "./raid-types.js";
import { anyMove } from "./raid-vocabulary.js";
import { bossTitle } from "./raid-words.js";

export type RaidContext = Context & { core: WholeCore };

/** What every attacker meets. */
export interface Setting {
  raid: Raid;
  boss: GoBossProfile;
  remarks: (Remark | false)[];
  /** The boss, and all that changed the figures. */
  title: string;
}

const isHiddenPower = ({ slug }: GoMoveRecord): boolean => slug.startsWith("hidden-power");

/** Hidden Power's types are together as likely as any other move. */
function weighted(moves: readonly GoMoveRecord[]): BossMove[] {
  const types = Math.max(1, moves.filter(isHiddenPower).length);
  return moves.map((move) => ({ move: coreMove(move, "raid"), weight: isHiddenPower(move) ? 1 : types }));
}

function fieldFacts({ weather, friendship, megaBoost }: RaidField): Fact[] {
  const mega = typeof megaBoost === "string" ? `${megaBoost} Mega` : megaBoost.name;
  return [
    weather !== "none" && `${weather.replace("-", " ")} weather`,
    friendship !== "none" && `${friendship.replace("-", " ")} friendship`,
    megaBoost !== "none" && `ally’s ${mega}`,
  ];
}

export function settingOf({ core, dex }: RaidContext, given: Boss, field: RaidField): Setting {
  const { species, tier = usualTier(dex, species) } = given;
  const { name } = species;
  const own = learntBy(dex, species).flatMap(({ move, mark }) => (mark ? [] : [move]));
  const named = [given.fast, given.charged].filter((move) => typeof move === "object");
  const movesOf = (choice: Boss["fast"], isFast: boolean): GoMoveRecord[] =>
    typeof choice === "object" ? [choice] : own.filter((move) => move.isFast === isFast);
  const [fast, charged] =
    given.fast || given.charged ? [movesOf(given.fast, true), movesOf(given.charged, false)] : [[], []];
  const hasMoves = fast.length > 0 && charged.length > 0;

  const [firstType = "none", secondType = "none"] = species.types;
  const boss: Raid["boss"] = {
    base: species.baseStats,
    firstType,
    secondType,
    tier,
    fast: weighted(fast),
    charged: weighted(charged),
  };
  const profile = { species: species.slug, name, types: [...species.types], tier, ...unwrap(core.bossStats(boss)) };
  const { weather, friendship, megaBoost } = field;
  const ally = typeof megaBoost === "object" && megaBoost;
  const moveFact = (choice: Boss["fast"], kind: string): Fact =>
    hasMoves && (typeof choice === "object" ? choice.name : `${anyMove} ${kind} move`);
  return {
    raid: {
      boss,
      weather,
      friendship,
      megaBoost: typeof megaBoost === "string" ? megaBoost : "other-type",
      megaTypes: ally ? [...ally.types] : [],
    },
    boss: profile,
    remarks: [
      tierNote(tier),
      ...speciesNotes(species),
      hasMoves ? raidRemarks.bossPace() : raidRemarks.typicalBoss(),
      ...named.map(
        (move) => own.length > 0 && !own.includes(move) && raidRemarks.strangeBossMove({ name, move: move.name }),
      ),
      !given.tier && raidRemarks.usualRaidTier({ name }),
      ally && raidRemarks.allyMega({ name: ally.name }),
      raidRemarks.raidLeavesOut(),
    ],
    title: withFacts(
      bossTitle(profile),
      [moveFact(given.fast, "fast"), moveFact(given.charged, "charged")],
      fieldFacts(field),
    ),
  };
}
