import type { ReadMonster } from "../../../lib/tuxemon/save/types.js";
import type { BattleLink } from "../../../link/battle.js";
import type { Member } from "../../saved/members.js";
import { type Teams, teamsWith } from "../../saved/teams.js";

/** A save is the game's, and is never rewritten, so its members need no id but their names. */
export const memberOfSave = ({ nickname, monster, fainted }: ReadMonster): Member => ({
  home: "save",
  id: nickname,
  name: nickname,
  monster,
  fainted,
});

export const teamsFor = (link: BattleLink): Teams => teamsWith(link);
