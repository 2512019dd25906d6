import type { JSX } from "preact";
import type { BattleLink } from "../../link/battle.js";
import { withDefaults } from "../../link/format.js";
import type { Side } from "../../link/monster.js";
import { lowered, owners } from "../../link/words.js";
import { isSameMonster } from "../../storage/saved-format.js";
import type { Listed } from "../../storage/saved-monsters.js";
import { Icon } from "../parts/icon.js";
import { useScenario, useSession } from "../session/use-scenario.js";
import { recordChange, savedMonsters, useStorageChanges } from "./device.js";
import { monsterIn } from "./members.js";

let listed: { at: number; entries: Listed[] } | undefined;

/** Newest first. Read once for each change, however many components ask. */
export function useSavedMonsters(): Listed[] {
  const at = useStorageChanges();
  if (listed?.at !== at) listed = { at, entries: savedMonsters.list().reverse() };
  return listed.entries;
}

interface Props {
  name: string;
  monster: object;
  /** Follows "Save", where nothing beside the button says what it saves. */
  what?: string;
  look?: "quiet" | "primary";
}

/** Says "Saved" for as long as this very monster is. */
export function SaveButton({ name, monster, what, look = "quiet" }: Props): JSX.Element {
  const session = useSession();
  const { rules } = useScenario();
  const isSaved = useSavedMonsters().some(
    (entry) =>
      entry.kind === "monster" && entry.rules === rules && entry.name === name && isSameMonster(entry.monster, monster),
  );
  const verb = isSaved ? "Saved" : "Save";

  function save(): void {
    const change = savedMonsters.add({ rules, name, monster });
    if (change) recordChange(session, `Saved ${name}`, change);
  }

  return (
    <button type="button" class={look} aria-label={`${verb} ${what ?? name}`} aria-disabled={isSaved} onClick={save}>
      <Icon name={isSaved ? "done" : "add"} />
      {verb} {what}
    </button>
  );
}

export function SaveSideButton({
  link,
  side,
  look,
}: { link: BattleLink; side: Side } & Pick<Props, "look">): JSX.Element {
  const { whole } = useScenario();
  const { name } = link.profile(withDefaults(link, whole), side);
  return (
    <SaveButton {...{ name, look }} monster={monsterIn(link, whole, side)} what={`${lowered(owners[side])} ${name}`} />
  );
}
