import { essentials, type LinkFormat, withDefaults } from "./format.js";
import { isMemberKey, ownerOf } from "./monster.js";
import { picked, type Scenario } from "./scenario.js";

/**
 * The same fight under another rule set of its family. A key that means the same in both carries over. Any other is as
 * it was `left` there, unless it belonged to a species that has been replaced since.
 */
export function carried(from: LinkFormat, scenario: Scenario, to: LinkFormat, left: Scenario): Scenario {
  const kindIn = ({ keys }: LinkFormat, key: string): unknown => (Array.isArray(keys[key]) ? "choice" : keys[key]);
  const isShared = (key: string): boolean => key in to.keys && kindIn(from, key) === kindIn(to, key);
  const [now, then] = [withDefaults(from, scenario), withDefaults(to, left)];
  function isStillTrue(key: string): boolean {
    const owner = ownerOf(to, key) ?? (key.startsWith("move.") ? "move" : undefined);
    return !isShared(key) && !(owner && now[owner] !== then[owner]);
  }
  const whole = { ...picked(left, isStillTrue), ...picked(scenario, isShared) };
  return picked(essentials(to, whole), (key) => !isMemberKey(key));
}
