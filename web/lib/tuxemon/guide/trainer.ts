import { unwrap } from "../../core.js";
import { noted } from "../../remarks.js";
import type { Context } from "../game/context.js";
import { worldOf } from "../world/dex.js";
import type { TrainerFight, TrainerMonster } from "../world/types.js";
import { named, refIn, refTo, say, typeRefs } from "./refs.js";
import { guideNotes } from "./remarks.js";
import type { GuidePartyMember, GuideSentence, GuideTrainer, GuideTrainerRef } from "./types.js";

export const trainerRef = (fight: Pick<TrainerFight, "slug" | "name" | "place">): GuideTrainerRef => ({
  ...refTo("trainer", fight),
  place: refTo("place", fight.place),
});

export function prizeOf({ core }: Context, { party, prizePerLevel }: TrainerFight): number {
  const levels = party.map(({ level }) => level);
  return unwrap(core.gamePrize(levels, prizePerLevel));
}

function memberOf({ dex, movesOf }: Context, { species, level, extraMoves = [] }: TrainerMonster): GuidePartyMember {
  const record = named(dex.species, species);
  const known = movesOf<never>({ species: { record }, level }).map(({ slug }) => slug);
  return {
    species: refTo("species", record),
    types: typeRefs(dex, record.types),
    level,
    techniques: [...new Set([...known, ...extraMoves])].map((slug) => refIn("technique", dex.moves, slug)),
  };
}

function variantWords({ dex }: Context, { variant, party: [lead] }: Omit<TrainerFight, "variants">): GuideSentence {
  if (variant?.dependsOn === "approach") return say`by way ${variant.way} of coming to the fight`;
  return say`led by ${refIn("species", dex.species, lead?.species ?? "")}, after a choice in the story`;
}

/** A variable of the game holds for a whole story, so it picks the variant of each other fight too. */
export const storyOf = ({ variant }: Pick<TrainerFight, "variant">): string | undefined =>
  variant?.dependsOn === "variable" ? `${variant.key}=${variant.value}` : undefined;

export function trainerEntry(context: Context, name: string): GuideTrainer {
  const { dex } = context;
  const { trainers } = worldOf(dex);
  const fight = named(trainers, name);
  const { variants = [], bag = [] } = fight;
  const isOther = ({ npc, slug }: TrainerFight): boolean =>
    npc === fight.npc && ![fight, ...variants].some((each) => each.slug === slug);
  const isSameStory = (other: Pick<TrainerFight, "variant">): boolean =>
    storyOf(other) !== undefined && storyOf(other) === storyOf(fight);
  const from2025 = fight.otherRevision === true;
  return {
    ...trainerRef(fight),
    format: fight.format,
    party: fight.party.map((member) => memberOf(context, member)),
    prize: prizeOf(context, fight),
    bag: bag.map(({ item, count }) => ({ item: refIn("item", dex.items, item), count })),
    variants:
      variants.length > 1
        ? variants.map((each) => ({ trainer: trainerRef(each), when: variantWords(context, each) }))
        : [],
    otherFights: trainers.all.filter(isOther).map((other) => trainerRef(other.variants?.find(isSameStory) ?? other)),
    from2025,
    ...noted(
      from2025 && guideNotes.rowsOf2025(),
      guideNotes.freshFoes(),
      guideNotes.prize(),
      ...context.revisionNotes(...fight.party.map(({ species }) => dex.species.find(species))),
    ),
  };
}
