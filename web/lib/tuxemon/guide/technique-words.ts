import { formatChance, formatNumber, formatSigned, plural } from "../../format.js";
import type { Effect, StatusRecord, TechniqueRecord } from "../dataset.js";
import type { Dex } from "../dex.js";
import { inertEffects, whoOf } from "../game/battle/effects.js";
import { brokenStatusEffects } from "../game/battle/records.js";
import { changesText } from "../game/battle/words.js";
import type { TuxemonRange } from "../types.js";
import { joined, type Phrase, refIn, say } from "./refs.js";
import type { GuideSentence } from "./types.js";

/** What a technique does whoever uses it. The words for one attack, with its amounts, are in game/battle/words.ts. */

const damageWords: Record<TuxemonRange, string> = {
  melee: "Deals damage by the user’s Melee against the foe’s Armour",
  touch: "Deals damage by the user’s Melee against the foe’s Dodge",
  ranged: "Deals damage by the user’s Ranged against the foe’s Dodge",
  reach: "Deals damage by the user’s Ranged against the foe’s Armour",
  reliable: "Deals damage by the user’s level, whatever the stats",
  special: "Deals no damage, as its range is special",
};

const percent = (share: string): string => `${formatNumber(Number(share) * 100)}%`;

function statusWords(status: StatusRecord | undefined): string {
  if (!status) return "";
  const [name = "", first = "", second = ""] = status.effects.at(-1) ?? [];
  if (brokenStatusEffects.includes(name)) return "which does nothing";
  const [chance, part] = [formatChance(Number(first)), `1/${first} of its full HP`];
  const hampers = `its ${second.replace(":", " and ")} techniques have 1/${first} of their power and potency`;
  const words = new Map([
    ["poisoned", `loses ${part} each round`],
    ["burnt", `loses ${part} each round`],
    ["lifeleech", `gives ${part} to the giver each round`],
    ["lifegift", `draws 1/${first} of the giver’s full HP each round`],
    ["recover", `regains ${part} each round`],
    ["stuck", hampers],
    ["grabbed", hampers],
    ["spiky", `loses ${part} on switching`],
    ["harpooned", `loses ${part} on switching`],
    ["noddingoff", `loses 1 to ${status.duration} turns`],
    ["confused", `${chance} to use a random technique`],
    ["flinching", `${chance} to lose a turn`],
    ["wild", `${chance} to lose the turn and 1/${second} of its full HP`],
    ["charmed", `${chance} to miss`],
    ["diehard", "survives one knockout"],
    ["charging", "charged up after its next technique"],
    ["festering", "potions do not heal it"],
    ["lockdown", "no items can be used on it"],
  ]);
  return changesText(status.statChanges) || words.get(name) || "";
}

function cooldownWords(dex: Dex, whom: string, [, amount = "", key = "", value = ""]: string[]): Phrase {
  const which =
    key === "types"
      ? say`${refIn("type", dex.types, value)} techniques`
      : `techniques${key === "sort" || key === "range" ? ` whose ${key} is not ${value}` : ""}`;
  const by = plural(Number(amount) || 1, "round");
  return say`${amount === "0" ? "Shortens" : "Lengthens"} by ${by} the recharge of ${which}, for ${whom}`;
}

function effectWords(dex: Dex, technique: TechniqueRecord, [name, ...parameters]: Effect): Phrase | undefined {
  const [first = "", second = "", third = ""] = parameters;
  const { user, foe } = whoOf(parameters.find((each) => /^(own|enemy)_/.test(each)) ?? technique.target.join());
  const whom = user && foe ? "both sides" : user ? "the user" : "the foe";
  const status = refIn("status", dex.statuses, first);
  const potency = technique.potency < 1 ? `, on ${formatChance(technique.potency)} of hits` : "";
  const damage = damageWords[technique.range];
  switch (name) {
    case "damage":
      return user ? `${damage}, to ${whom}` : damage;
    case "splash":
      return `${damage}; a miss still deals 1/${first} of it`;
    case "multiattack":
      return `${damage}, up to ${first} times, until a strike misses`;
    case "give": {
      const does = statusWords(dex.statuses.find(first));
      return say`Gives ${whom} ${status}${does && ` (${does})`}${potency}`;
    }
    case "statchange":
      return `${changesText(technique.statChanges)} for ${whom}${potency}`;
    case "remove":
      if (first === "all") return `Clears the status of ${whom}${potency}`;
      return say`Clears ${/^(posi|nega)tive$/.test(first) ? `a ${first} status` : status} from ${whom}${potency}`;
    case "transfer":
      return say`Moves ${status} from ${second === "target_to_user" ? "the foe to the user" : "the user to the foe"}`;
    case "healing":
      return `Heals ${whom} by 7 HP, and ${technique.healingPower} more for each of its levels`;
    case "prop_damage":
      return `Takes ${percent(second)} of the target’s full HP from ${whom}, whatever the types`;
    case "prop_healing":
      return `Heals ${whom} by ${percent(second)} of the user’s full HP`;
    case "photogenesis":
      return `Outdoors, heals the user from ${first}:00 until ${third}:00, and most at ${second}:00`;
    case "money":
      return "A hit earns its damage as money and takes no HP; on a miss the user takes that damage";
    case "sacrifice":
      return `The foe loses ${percent(first)} of the HP that the user has left, and the user faints`;
    case "life_share":
      return "Evens out the HP of the user and the foe";
    case "life_swap":
      return "Swaps the HP of the user and the foe";
    case "foresight":
      return `Comes again ${plural(Number(first), "round")} later, with power ${first}`;
    case "disappear":
      return say`The user vanishes for a round, then attacks with ${refIn("technique", dex.moves, first)}`;
    case "appear":
      return "Brings back a user that has vanished";
    case "switch":
      return say`Changes the type of ${whom} to ${second === "random" ? "a random one" : refIn("type", dex.types, second)}`;
    case "reverse":
      return `Restores the original types of ${whom}`;
    case "move_type":
      return `Takes the types of ${whom}`;
    case "cooldown_modifier":
      return cooldownWords(dex, whom, parameters);
    default:
      return inertEffects.includes(name) ? undefined : `Has the effect “${name}”, which is not modelled`;
  }
}

export function techniqueWords(dex: Dex, technique: TechniqueRecord): GuideSentence[] {
  const { effects, conditions = [], recharge, speed, target } = technique;
  const does = effects.flatMap((effect) => effectWords(dex, technique, effect) ?? []);
  function onlyIf(operator: string, start: string): Phrase[] {
    const statuses = conditions
      .filter(([each, name]) => each === operator && name === "status")
      .map(([, , slug = ""]) => refIn("status", dex.statuses, slug));
    return statuses.length > 0 ? [say`${start} on a target that has ${joined(statuses, " or ")}`] : [];
  }
  return [
    ...(does.length > 0 ? does : ["Has no effect on HP or stats"]),
    ...(target.includes("enemy_team") ? ["Reaches both foes in a double battle"] : []),
    ...onlyIf("is", "Usable only"),
    ...onlyIf("not", "Not usable"),
    ...(recharge > 1 ? [`Usable once in ${recharge} rounds`] : []),
    ...(speed === 0 ? [] : [`${speed > 0 ? "Faster" : "Slower"} than most: speed tier ${formatSigned(speed)}`]),
  ].map((phrase) => say`${phrase}.`);
}
