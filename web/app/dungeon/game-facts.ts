import { InputError } from "../../lib/input-error.js";
import type { DungeonLink } from "../../link/dungeon/format.js";
import { orMissing } from "../../link/dungeon/missing-figure.js";
import type { Scenario } from "../../link/scenario.js";

/** What a game has and lacks. The page finds out by asking the core, so that it keeps no second list. */

export function gameHas(link: DungeonLink, game: string, keys: Scenario): boolean {
  try {
    orMissing(() => link.belly({ game, ...keys }));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export const lacksCost = (link: DungeonLink, game: string, kind: "link" | "push" | "wall"): boolean =>
  orMissing(() => link.belly({ game, actions: kind })).missing !== undefined;

export const lacksFood = (link: DungeonLink, game: string, food: string): boolean =>
  orMissing(() => link.food({ game, steps: "0", food: food === "gummi" ? "gummi:neutral" : food })).missing !==
  undefined;
