import type { BattleLink } from "../../link/battle.js";
import { type Side, sides } from "../../link/monster.js";
import { lazy } from "../parts/lazy.js";
import type { Page } from "../session/page.js";
import type { Teams } from "./teams.js";

/** All of the teams that the first load pays for. The rest is fetched once a side holds a member. */
export function reachingTeams<Link extends BattleLink>(
  link: Link,
  download: () => Promise<{ teamsFor(link: Link): Teams }>,
): Pick<Page, "onChange" | "Member"> {
  let fetched: Promise<Teams> | undefined;
  function teams(): Promise<Teams> {
    fetched ??= download().then(
      ({ teamsFor }) => teamsFor(link),
      (error) => {
        fetched = undefined;
        throw error;
      },
    );
    return fetched;
  }
  return {
    Member: lazy<{ side: Side }>(async () => (await teams()).Member),
    onChange(before, after) {
      if (!sides.some((side) => after[`${side}.member`])) return;
      // A download that fails says so in the side's card.
      void teams().then(
        ({ writeBack }) => writeBack(before, after),
        () => {},
      );
    },
  };
}
