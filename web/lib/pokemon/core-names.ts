import * as core from "#core/pokemon-light";
import { ruleOf } from "./packed-dex.js";

/** Finds the core's name for a value that is spelled in any way; undefined if no rule names it. */
function finder<Name extends string>(names: readonly Name[]): (spelled: string | undefined) => Name | undefined {
  let known: Map<string, Name> | undefined;
  return (spelled) => {
    if (spelled === undefined) return undefined;
    known ??= new Map(names.map((name) => [ruleOf(name), name]));
    const exact = known.get(spelled);
    if (exact) return exact;
    const found = known.get(ruleOf(spelled));
    if (found) known.set(spelled, found);
    return found;
  };
}

export const coreName = {
  type: finder(core.Type),
  stat: finder(core.Stat),
  status: finder(core.Status),
  weather: finder(core.Weather),
  terrain: finder(core.Terrain),
  gender: finder(core.Gender),
  form: finder(core.Form),
  ability: finder(core.Ability),
  item: finder(core.Item),
  moveRule: finder(core.MoveRule),
  flag: finder(core.Flag),
  sideCondition: finder(core.SideCondition),
  fieldCondition: finder(core.FieldCondition),
};
