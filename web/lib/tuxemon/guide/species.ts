import { noted } from "../../remarks.js";
import { captureCalls } from "../game/capture.js";
import type { Context } from "../game/context.js";
import { worldOf } from "../world/dex.js";
import { drawsIn, encounterNotes, wildTableOf } from "./encounters.js";
import { refTo } from "./refs.js";
import { guideNotes } from "./remarks.js";
import { speciesCore } from "./species-core.js";
import { trainerRef } from "./trainer.js";
import type { GuideSpecies } from "./types.js";

function captureOf(context: Context, species: string, level: number) {
  const { capture } = captureCalls(context);
  // The others turn on the thrower or on the target's gender.
  const balls = context.dex.balls.all.filter(
    ({ rule, favours }) => favours?.[0] !== "gender" && rule !== "xero" && rule !== "omni" && rule !== "park",
  );
  const all = balls.map((ball) => {
    const [full, last] = [undefined, 1].map((hp) => capture({ target: { species, level, hp }, ball: ball.slug }));
    const odds = { ball: refTo("ball", ball), atFullHp: full?.chance ?? 0, atOneHp: last?.chance ?? 0 };
    return { odds, remarks: full?.remarks ?? [] };
  });
  const plain = all.find(({ odds }) => odds.ball.slug === "tuxeball") ?? all[0];
  const better = all.filter(({ odds }) => odds.atFullHp > (plain?.odds.atFullHp ?? 0));
  return plain ? [plain, ...better.sort((a, b) => b.odds.atFullHp - a.odds.atFullHp)] : [];
}

function trainersWith(context: Context, slug: string): GuideSpecies["trainers"] {
  return worldOf(context.dex).trainers.all.flatMap((listed, _, all) => {
    // A variant that lists leave out counts only for a species that the listed one lacks.
    const unlisted = (listed.variants ?? []).filter((each) => !all.some((other) => other.slug === each.slug));
    const fight = [listed, ...unlisted].find(({ party }) => party.some(({ species }) => species === slug));
    if (!fight) return [];
    const levels = fight.party.filter(({ species }) => species === slug).map(({ level }) => level);
    return { trainer: trainerRef(fight), levels, from2025: fight.otherRevision === true };
  });
}

export function speciesEntry(context: Context, name: string, options?: { level?: number }): GuideSpecies {
  const core = speciesCore(context, name, options);
  const found = worldOf(context.dex)
    .places.all.filter(({ encounters }) => encounters.some(({ species }) => species === core.slug))
    .flatMap((place) => drawsIn(place).flatMap((draw) => wildTableOf(context, place, draw).encounters))
    .filter(({ species }) => species.slug === core.slug);
  const trainers = [...new Map(trainersWith(context, core.slug).map((row) => [row.trainer.slug, row])).values()];
  const capture = captureOf(context, core.slug, core.level);
  return {
    ...core,
    found,
    trainers,
    capture: capture.map(({ odds }) => odds),
    ...noted(
      ...core.remarks,
      ...encounterNotes(context, found),
      trainers.some(({ from2025 }) => from2025) && guideNotes.rowsOf2025(),
      ...capture.flatMap(({ remarks }) => remarks),
    ),
  };
}
