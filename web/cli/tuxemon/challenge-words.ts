import { readFile, stat } from "node:fs/promises";
import { importSave } from "../../lib/index.js";
import { InputError } from "../../lib/input-error.js";
import { nameKey } from "../../lib/names.js";
import { largestSave } from "../../lib/tuxemon/save/limits.js";
import { bagForFight, nextFights, variantIn } from "../../lib/tuxemon/save/next-fights.js";
import type { ImportedSave } from "../../lib/tuxemon/save/types.js";
import { worldOf } from "../../lib/tuxemon/world/dex.js";
import { writtenBag } from "../../link/tuxemon/challenge-bag.js";
import { fielding, partySlots } from "../../link/tuxemon/challenge-party.js";
import type { GameLink } from "../../link/tuxemon/game.js";
import { monsterWord } from "../fights.js";
import { type QuestionFlags, type Settings, settingsOf } from "../settings.js";
import { warn } from "../terminal.js";

/** Reads the words and flags of `challenge` as the keys of its link. */

export interface ChallengeFlags extends QuestionFlags {
  wild?: string;
  save?: string;
  bag?: string;
  goal?: string;
  lead?: string;
}

/** What is typed as `key=value` wins over these, which win over the link. */
function setting(settings: Settings, key: string, value: string | undefined, label: string): void {
  const earlier = settings.get(nameKey(key));
  if (value === undefined || (earlier && !earlier.isFromLink)) return;
  if (value.trim() === "") throw new InputError(label, "needs a value");
  settings.set(nameKey(key), { key, value, label });
}

export async function saveAt(link: GameLink, path: string): Promise<ImportedSave> {
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) throw new InputError("--save", `${path} is not a file`);
  if (file.size > largestSave) throw new InputError("--save", `${path} is too large to be a save`);
  try {
    return await importSave(await readFile(path), link.rules({}));
  } catch (error) {
    throw error instanceof InputError ? new InputError("--save", error.message) : error;
  }
}

/** The save's party takes the place of the link's. */
function takeParty(settings: Settings, link: GameLink, save: ImportedSave): void {
  warn(save.notes);
  const party = save.party.flatMap((entry) => {
    const remarks = "problem" in entry ? [`left out. ${entry.problem}`] : entry.notes;
    warn(remarks.map((remark) => `${entry.nickname}: ${remark}`));
    if ("problem" in entry) return [];
    const value = link.fromApi(entry.monster);
    return entry.fainted ? { ...value, state: { hp: "0" } } : value;
  });
  if (party.length === 0) throw new InputError("--save", "has no party that can be read");
  for (const [key, value] of Object.entries(fielding(link, party))) {
    if (settings.get(nameKey(key))?.isFromLink) settings.delete(nameKey(key));
    setting(settings, key, value, `${key} in --save`);
  }
}

/** Without a foe, the save's next single battle. A trainer of several variants has that of the save's story. */
function takeFoe(settings: Settings, link: GameLink, save: ImportedSave): void {
  if (settings.has("wild")) return;
  const world = worldOf(link.rules({}).dex);
  const next = nextFights(world, save);
  const given = settings.get("trainer");
  const named = given && world.trainers.find(given.value);
  if (given && named && nameKey(named.slug) !== nameKey(given.value)) {
    const isFight = nameKey(named.variant?.fight ?? "") === nameKey(given.value);
    const fight = (!isFight && next.find(({ npc }) => npc === named.npc)) || variantIn(world, named, save.progress);
    settings.set("trainer", { ...given, value: fight.slug });
  }
  if (!given) setting(settings, "trainer", next.find(({ format }) => format === "single")?.slug, "--save");
}

/** A member's number, from its number or its species. */
function leadNumber(settings: Settings, lead: string): string {
  if (/^\d+$/.test(lead)) return lead;
  const place = partySlots.findIndex((slot) => nameKey(settings.get(slot)?.value ?? "") === nameKey(lead));
  if (place < 0 || lead === "") throw new InputError("--lead", "must be the species or the number of a member");
  return `${place + 1}`;
}

export async function challengeSettings(link: GameLink, words: string[], flags: ChallengeFlags): Promise<Settings> {
  const pairs = words.filter((word) => word.includes("="));
  const members = words.filter((word) => !word.includes("="));
  const settings = settingsOf({ words: [] }, pairs, flags);
  const isTyped = (key: string): boolean => settings.has(key) && !settings.get(key)?.isFromLink;
  const takesTrainer = flags.wild === undefined && !isTyped("trainer") && !isTyped("wild");
  if (takesTrainer) setting(settings, "trainer", members.shift(), "<trainer>");

  if (members.length > partySlots.length) throw new InputError("[member...]", `takes ${partySlots.length} at most`);
  if (flags.save !== undefined && members.length > 0) throw new InputError("--save", "cannot be given with members");
  const save = flags.save === undefined ? undefined : await saveAt(link, flags.save);
  if (save) takeParty(settings, link, save);
  const monsters = members.map((word, at) => ({ word, slot: `party${at + 1}`, label: `member ${at + 1}` }));
  if (flags.wild !== undefined) monsters.push({ word: flags.wild, slot: "wild", label: "--wild" });
  for (const { word, slot, label } of monsters) {
    if (isTyped(slot)) throw new InputError(label, `is given twice, as ${slot} too`);
    const { species, level } = monsterWord(word);
    setting(settings, slot, species, label);
    setting(settings, `${slot}.level`, level, `${label}’s level`);
  }
  for (const slot of [...partySlots, "wild"].filter((each) => settings.has(each))) {
    setting(settings, `${slot}.level`, flags.level, "--level");
  }

  setting(settings, "bag", flags.bag, "--bag");
  if (save) takeFoe(settings, link, save);
  if (save && !settings.has("bag")) {
    setting(settings, "bag", writtenBag(bagForFight(save, settings.has("wild"))), "the bag in --save");
  }
  setting(settings, "goal", flags.goal, "--goal");
  setting(settings, "lead", flags.lead === undefined ? undefined : leadNumber(settings, flags.lead), "--lead");
  if (!settings.has("trainer") && !settings.has("wild")) {
    throw new InputError("<trainer>", "is missing; see --list, or give --wild");
  }
  if (!partySlots.some((slot) => settings.has(slot))) {
    throw new InputError("[member...]", "is missing; name the party, as in rockitten:12 nut:10, or give --save");
  }
  return settings;
}
