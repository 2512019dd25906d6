import { groupedBy } from "../../../grouped.js";
import { InputError, within } from "../../../input-error.js";
import type { TrainerMonster, TrainerRecord } from "../../world/records.js";
import * as read from "../fields.js";
import { limits, OverLimit, overLimit } from "../limits.js";
import { modFindings, modProblems } from "../remarks.js";
import { level, modifier, unlessSkipped, type WorldContext } from "./context.js";
import { type Command, isBattle, type MapEvent, type Setting, settings, settingsNeeded } from "./events.js";
import type { Scene } from "./places.js";
import type { Variables } from "./variables.js";

const fullParty = 6;

interface Member extends TrainerMonster {
  experience: number;
  money: number;
}

/** What one event, or a set of an NPC's rows, gives a trainer. A member's species may be a variable. */
interface Outfit {
  members: Member[];
  items: [item: string, count: number][];
  when: Setting[];
}

/** One way in which an event can start a fight. */
export interface Meeting {
  npc: string;
  event: MapEvent;
  when: Setting[];
  /** The variants of a party that names a variable, or else the party alone. */
  lineUps: { because?: Setting; party: TrainerMonster[] }[];
  terms: Pick<TrainerRecord, "format" | "experienceModifier" | "prizePerLevel" | "bag">;
}

export interface PartyContext extends WorldContext {
  variables: Variables;
  npcs: ReadonlyMap<string, unknown[]>;
}

const count = read.whole(1, 99);

function outfitFrom(actions: Command[], npc: string, when: Setting[], { known }: WorldContext): Outfit {
  const { members, items }: Outfit = { members: [], items: [], when };
  let inSlots: Member[] = [];
  for (const { verb, values } of actions) {
    const [first = "", second = "", owner, experience, money] = values;
    within(verb, () => {
      if (verb === "add_monster" && owner === npc && members.length < fullParty)
        members.push({
          species: first,
          level: within("level", () => level(second)),
          experience: modifier(experience || 1),
          money: modifier(money || 0),
        });
      else if (verb === "add_item" && owner === npc) items.push([read.slug(first), count(second || 1)]);
      else if (verb === "get_party_monster") inSlots = first === npc ? [...members] : [];
      else if (verb === "add_tech") {
        const member = inSlots[Number(/^iid_slot_(\d)$/.exec(first)?.[1])];
        if (member) member.extraMoves = [...new Set([...(member.extraMoves ?? []), known.techniques(second)])];
      }
    });
  }
  return { members, items, when };
}

/** The rows of `db/npc`, by the variables that they ask for. The game never loads a row that asks for none. */
function outfitsOfNpc(npc: string, { npcs, notes }: PartyContext): Outfit[] {
  const fields = read.layered(npcs.get(npc) ?? []);
  const rowsOf = (key: string): read.Fields[] =>
    fields.get(
      key,
      read.list(
        read.mapping((row) => row),
        100,
      ),
    ) ?? [];
  const logic = fields.get(
    "combat",
    read.mapping((combat) => combat.has("switch_logic")),
  );
  if (logic) notes.add(modFindings.keyNotModelled({ key: "switch_logic" }), `npc ${npc}`);

  const rows = [
    ...rowsOf("monsters").map((row) => ({ row, isMonster: true })),
    ...rowsOf("items").map((row) => ({ row, isMonster: false })),
  ].map((each) => ({ ...each, when: each.row.get("variables", settings) ?? [] }));
  const loaded = rows.filter(({ when }) => when.length > 0);
  if (loaded.length < rows.length) notes.add(modFindings.npcRowNeverLoaded(), `npc ${npc}`);

  return [...groupedBy(loaded, ({ when }) => String(when)).values()].map((group) => ({
    when: group[0]?.when ?? [],
    members: group
      .filter(({ isMonster }) => isMonster)
      .map(({ row }) => ({
        species: row.need("slug", read.slug),
        level: row.need("level", level),
        experience: row.get("exp_req_mod", modifier) ?? 1,
        money: row.get("money_mod", modifier) ?? 0,
      })),
    items: group
      .filter(({ isMonster }) => !isMonster)
      .map(({ row }) => [row.need("slug", read.slug), row.get("quantity", count) ?? 1]),
  }));
}

/** What the fight's own event gives, or else what each other event of the map does; an NPC's rows go before. */
function outfitsFor(npc: string, event: MapEvent, before: Command[], scene: Scene, context: PartyContext): Outfit[] {
  const hasParty = ({ members }: Outfit): boolean => members.length > 0;
  const own = outfitFrom(before, npc, settingsNeeded(event), context);
  const gives = ({ verb, values }: Command): boolean => verb === "add_monster" && values[2] === npc;
  const givers = hasParty(own) ? [] : scene.events.filter((other) => other !== event && other.actions.some(gives));
  const ofNpc = outfitsOfNpc(npc, context);
  if ((givers.length || 1) * (ofNpc.length + 1) > limits.parties)
    throw new OverLimit(`The trainer ${npc}`, overLimit.holdsTooMany({ things: "parties", most: limits.parties }));
  const others = givers.map((other) => outfitFrom([...other.actions, ...before], npc, settingsNeeded(other), context));
  const fromMap = others.length > 0 ? others : [own];
  const joined = ofNpc.flatMap(({ members, items, when }) =>
    fromMap.map((outfit) => ({
      members: [...members, ...outfit.members].slice(0, fullParty),
      items: [...items, ...outfit.items],
      when: [...when, ...outfit.when],
    })),
  );
  return [...fromMap, ...joined].filter(hasParty);
}

function lineUpsOf(members: Member[], { place }: Scene, { variables, known }: PartyContext): Meeting["lineUps"] {
  const party = members.map(({ species, level, extraMoves }) => read.given({ species, level, extraMoves }));
  const checked = (key?: string, value?: string): TrainerMonster[] =>
    party.map((each) => ({
      ...each,
      species: within("add_monster", () => known.species(each.species === key ? value : each.species)),
    }));
  try {
    return [{ party: checked() }];
  } catch (error) {
    const key = party.map(({ species }) => species).find((species) => variables(species, place).length > 0);
    const possible = key === undefined ? [] : variables(key, place);
    if (possible.length === 0 || possible.length > limits.parties) throw error;
    return possible.map(({ value, because }) => ({ because, party: checked(key, value) }));
  }
}

function termsOf({ members, items }: Outfit, verb: string, subject: string, context: WorldContext): Meeting["terms"] {
  const { experience = 1, money = 0 } = members[0] ?? {};
  if (members.some((each) => each.experience !== experience || each.money !== money))
    context.notes.add(modFindings.mixedModifiers(), subject);
  const bag = [...groupedBy(items, ([item]) => item)].flatMap(([item, rows]) => {
    if (context.data.items.some(({ slug }) => slug === item))
      return {
        item,
        count: Math.min(
          99,
          rows.reduce((total, [, each]) => total + each, 0),
        ),
      };
    context.skipped.add(modFindings.unknownBagItem(), `${subject} (${item})`);
    return [];
  });
  return {
    format: verb === "start_battle" ? "single" : "double",
    experienceModifier: experience,
    prizePerLevel: money,
    ...(bag.length > 0 && { bag }),
  };
}

/** Each way in which a place starts a fight with the player. */
export function meetingsIn(scene: Scene, context: PartyContext): Meeting[] {
  const where = scene.place.map ?? scene.place.campaign;
  return scene.events.flatMap((event) =>
    event.actions.flatMap((action, at) => {
      if (!isBattle(action)) return [];
      const sides = [action.values[0] ?? "", action.values[1] || "player"];
      const [foe = "", ...otherFoes] = sides.filter((side) => side !== "player");
      const subject = `fight ${[foe, ...otherFoes].join(" against ")} in ${where}`;
      if (otherFoes.length > 0) {
        context.skipped.add(modFindings.stagedFight(), subject);
        return [];
      }
      return unlessSkipped(context.skipped, subject, () => {
        const npc = within(action.verb, () => read.slug(foe));
        const earlier = event.actions.slice(0, at);
        const since = earlier.findLastIndex((each) => isBattle(each) && each.values.includes(npc)) + 1;
        const outfits = outfitsFor(npc, event, earlier.slice(since), scene, context);
        if (outfits.length === 0) throw new InputError("The trainer", modProblems.noParty());
        return outfits.map((outfit) => ({
          npc,
          event,
          when: outfit.when,
          lineUps: lineUpsOf(outfit.members, scene, context),
          terms: termsOf(outfit, action.verb, subject, context),
        }));
      });
    }),
  );
}
