import { unwrap } from "../../core.js";
import { within } from "../../input-error.js";
import { titleCase } from "../../names.js";
import { largestParty } from "../../party.js";
import { noted } from "../../remarks.js";
import * as is from "../../schema.js";
import type { Context } from "../game/context.js";
import type { GameMonster } from "../game/input-types.js";
import { worldOf } from "../world/dex.js";
import { type Draw, drawsIn, encounterNotes, wildTableOf } from "./encounters.js";
import { named, refIn, refTo } from "./refs.js";
import { guideNotes } from "./remarks.js";
import { prizeOf, trainerRef } from "./trainer.js";
import { trainingOf } from "./training.js";
import type { GuidePlace, GuidePlaceTrainer, GuideWildTable } from "./types.js";

export function placeEntry(
  context: Context,
  name: string,
  options: { party?: readonly GameMonster[] } = {},
): GuidePlace {
  const { core, dex, input } = context;
  const world = worldOf(dex);
  const place = named(world.places, name);
  const { party } = is.parse(is.record({ party: is.orElse(is.list(input.monster, largestParty), []) }), options);
  const rested = party.map((member, at) => {
    within(`party.${at}`, () => unwrap(core.gameProfile(member.core)));
    return { ...member, hp: undefined, core: { ...member.core, hp: undefined } };
  });
  const wild = drawsIn(place).map((draw): [Draw, GuideWildTable] => [draw, wildTableOf(context, place, draw)]);
  const trainers = place.trainers.map((slug): GuidePlaceTrainer => {
    const fight = named(world.trainers, slug);
    return {
      trainer: trainerRef(fight),
      format: fight.format,
      party: fight.party.map(({ species, level }) => ({ species: refIn("species", dex.species, species), level })),
      prize: prizeOf(context, fight),
      from2025: fight.otherRevision === true,
    };
  });
  const training = rested.map((member) => trainingOf(context, member, wild));
  return {
    ...refTo("place", place),
    campaign: titleCase(place.campaign),
    indoors: place.indoors ?? null,
    wild: wild.map(([, table]) => table),
    trainers,
    training,
    ...noted(
      ...encounterNotes(
        context,
        wild.flatMap(([, { encounters }]) => encounters),
      ),
      trainers.some(({ from2025 }) => from2025) && guideNotes.rowsOf2025(),
      training.some(({ foes }) => foes.length > 0) && guideNotes.trainingMethod(),
      ...party.map(({ item }) => item?.rewardMethod !== undefined && guideNotes.heldShare({ name: item.name })),
    ),
  };
}
