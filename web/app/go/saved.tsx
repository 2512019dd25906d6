import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GoMonster } from "../../lib/go/types.js";
import { InputError } from "../../lib/input-error.js";
import type { GoLink } from "../../link/go/format.js";
import { monsterOfSaved, type SavedGoMonster, savedFrom, valueOfSaved } from "../../link/go/saved.js";
import type { MonsterValue, Side } from "../../link/monster.js";
import { lowered, owners } from "../../link/words.js";
import { nameOf } from "../saved/members.js";
import { SaveButton, useSavedMonsters } from "../saved/save-button.js";
import { useScenario } from "../session/use-scenario.js";
import type { ViewProps } from "./fields.js";

export interface SavedPokemon {
  id: string;
  /** The user's name for it. */
  name: string;
  /** Valid for every call of the API. */
  monster: GoMonster;
  /** All of it, for `placing`. */
  value: MonsterValue;
}

/** The device's saved GO Pokémon, newest first, but for any that the data does not allow. */
export function useSavedPokemon(link: GoLink): SavedPokemon[] {
  const entries = useSavedMonsters();
  return useMemo(
    () =>
      entries.flatMap((entry) => {
        if (entry.kind !== "monster" || entry.rules !== link.rules.name) return [];
        const saved = entry.monster as SavedGoMonster;
        try {
          const monster = monsterOfSaved(link, saved);
          return [{ id: entry.id, name: nameOf(entry), monster, value: valueOfSaved(link, saved) }];
        } catch (error) {
          if (error instanceof InputError) return [];
          throw error;
        }
      }),
    [entries, link],
  );
}

export function SavePokemon({ link, side = "a", look }: ViewProps & { side?: Side; look?: "primary" }): JSX.Element {
  const monster = savedFrom(link, useScenario().whole, side);
  const { name } = link.rules.profile({ species: monster.species });
  return <SaveButton {...{ name, monster, look }} what={`${lowered(owners[side])} ${name}`} />;
}
