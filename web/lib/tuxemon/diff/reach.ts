import { isRecord } from "../../schema.js";
import type { SpeciesRecord, TechniqueRecord } from "../dataset.js";
import type { GameRules } from "../game/types.js";
import { canonical } from "./canonical.js";

/**
 * Which monsters a change can reach. Two that it cannot reach fight as they did, so their duel needs no solving.
 * This errs towards "it can", which costs only time.
 */

export interface Fighter {
  species: string;
  level: number;
  extraMoves?: readonly string[];
}

const wordsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? value.split(":")
    : Array.isArray(value) || isRecord(value)
      ? Object.values(value).flatMap(wordsIn)
      : [];

/** Effects after which a technique or a monster may have any type. */
const retyping = ["move_type", "switch"];

/** All that a fight reads of a monster, as text. */
function fingerprint(rules: GameRules, other: GameRules, { species: slug, level, extraMoves = [] }: Fighter): string {
  const { dex } = rules;
  const species = dex.species.find(slug) as SpeciesRecord;
  const known = [...rules.profile({ species: slug, level }).moves, ...extraMoves].map(
    (name) => dex.moves.find(name)?.slug,
  );
  const spares = species.learnset.flatMap(([, move, method]) => (method === "fallback" ? move : []));

  // The techniques and statuses that these name, and so on. A set's loop also visits what is added on the way.
  const named = new Set([...wordsIn(known), ...spares, "struggle", "empty"]);
  const records: object[] = [];
  const attacking = new Set<string>();
  for (const word of named)
    for (const record of [dex.moves.find(word), dex.statuses.find(word)]) {
      if (record?.slug !== word) continue;
      records.push({ ...record, name: undefined, otherRevision: undefined });
      for (const type of (record as TechniqueRecord).types ?? []) attacking.add(type);
      for (const each of wordsIn([record.effects, "onTechniqueUse" in record && record.onTechniqueUse]))
        named.add(each);
    }

  const isAnyType = retyping.some((effect) => named.has(effect));
  // A type that one side lacks comes into a fight only by chance, or with a monster that has itself changed.
  const rollsType = named.has("switch") && named.has("random");
  const isShared = (type: string): boolean => other.dex.types.find(type) !== undefined;
  const bears = (attack: string, defence: string): boolean =>
    (rollsType || (isShared(attack) && isShared(defence))) &&
    (isAnyType || attacking.has(attack) || species.types.includes(defence));
  const chart = dex.types.all.flatMap(({ slug: attack, against }) =>
    Object.entries(against).flatMap(([defence, factor]) =>
      factor !== 1 && bears(attack, defence) ? `${attack} ${defence} ${factor}` : [],
    ),
  );
  const types = [species.types, rollsType && dex.types.all.map((type) => type.slug), chart.sort()];
  return canonical([dex.shapes.find(species.shape)?.stats, types, known, spares, records]);
}

export function reachOf(before: GameRules, after: GameRules): (fighter: Fighter) => boolean {
  const known = new Map<string, boolean>();
  return (fighter) => {
    const key = canonical(fighter);
    if (!known.has(key)) known.set(key, fingerprint(before, after, fighter) !== fingerprint(after, before, fighter));
    return known.get(key) as boolean;
  };
}
