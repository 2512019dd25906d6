import { groupedBy } from "../../../grouped.js";
import { InputError, within } from "../../../input-error.js";
import type { EncounterRecord, PlaceRecord } from "../../world/records.js";
import * as read from "../fields.js";
import { modFindings, modProblems } from "../remarks.js";
import { level, modifier, topLevel, unlessSkipped, type WorldContext } from "./context.js";
import { type MapEvent, type Setting, settings, settingsNeeded, withVerb } from "./events.js";
import { nameFromSlug, noCampaign, type Scene } from "./places.js";

type Row = Omit<EncounterRecord, "places" | "table" | "chance" | "per">;
type Time = EncounterRecord["time"];

/** An event that rolls a table. */
interface Roll extends Pick<EncounterRecord, "time" | "chance" | "per"> {
  table: string;
  place: string;
}

const timeOf = (asked: Setting[]): Time => {
  const daytime = asked.find(([key]) => key === "daytime")?.[1];
  return daytime === undefined ? undefined : daytime === "true" ? "day" : "night";
};

function rowsIn(fields: read.Fields, subject: string, { known, notes }: WorldContext): Row[] {
  if (fields.has("horde")) throw new InputError("horde", modProblems.notModelled());
  const note: read.Note = (remark) => notes.add(remark, subject);
  const row = read.mapping((each): Row => {
    const [low = 1, high = low] = each.need("level_range", read.list(read.whole(1, 999), 2, 1));
    if (low > high) throw new InputError("level_range", modProblems.highBeforeLow());
    if (high > topLevel) note(modFindings.overTopLevel({ most: topLevel }));
    const asked = each.get("variables", settings) ?? [];
    if (asked.some(([key]) => key !== "daytime")) note(modFindings.otherVariables());
    const figures = read.given({
      species: each.need("monster", known.species),
      rate: each.need("encounter_rate", read.decimal(0, 1e6)),
      minLevel: Math.min(low, topLevel),
      maxLevel: Math.min(high, topLevel),
      time: timeOf(asked),
      experienceModifier: each.get("exp_req_mod", modifier) ?? 1,
    });
    each.noteRest(note, "shiny", { level_offset: 0 });
    return figures;
  });
  const rows = fields.need("monsters", read.list(row, 500));
  fields.noteRest(note, "slug encounter_type");
  return rows;
}

/** The rows of each table. One bad row skips its table, since the others' chances would be wrong without it. */
export function encounterTables(mappings: ReadonlyMap<string, unknown[]>, context: WorldContext): Map<string, Row[]> {
  return new Map(
    [...mappings].flatMap(([slug, layers]) => {
      const subject = `encounter ${slug}`;
      return unlessSkipped(context.skipped, subject, () => [
        [slug, rowsIn(read.layered(layers), subject, context)] as const,
      ]);
    }),
  );
}

function rollOf(event: MapEvent, [table, chance]: string[], place: string): Roll {
  const asked = settingsNeeded(event);
  const isNight = asked.some(([key, value]) => /^(environment|stage_of_day)$/.test(key) && value.startsWith("night"));
  return within("random_encounter", () => ({
    table: read.slug(table),
    place,
    time: timeOf(asked) ?? (isNight ? "night" : undefined),
    chance: read.decimal(0, 100)(chance || 1),
    per: event.needs.some(({ verb }) => verb === "char_moved") ? "step" : "frame",
  }));
}

/** Patches of one place can differ, and the commonest stands for them. */
function commonest(rolls: Roll[], time: Time, note: () => void): Roll | undefined {
  const timed = rolls.filter((roll) => roll.time === time);
  const kinds = groupedBy(
    timed.length > 0 ? timed : rolls.filter((roll) => !roll.time),
    (roll) => `${roll.chance} ${roll.per}`,
  );
  if (kinds.size > 1) note();
  return [...kinds.values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** A record for each row and each chance of a fight, with the places that have that chance. */
function recordsOf(table: string, rows: Row[], rolls: Roll[], { notes }: WorldContext): EncounterRecord[] {
  const byPlace = [...groupedBy(rolls, ({ place }) => place)].map(([place, here]) => {
    const note = (): void => notes.add(modFindings.mixedChances(), `encounter ${table} in ${place}`);
    return { place, day: commonest(here, "day", note), night: commonest(here, "night", note) };
  });
  return rows.flatMap((row) => {
    const uses = byPlace.flatMap(({ place, day, night }) => {
      const isAlike = day && night && day.chance === night.chance && day.per === night.per;
      const times: Time[] = row.time || isAlike ? [row.time] : ["day", "night"];
      return times.flatMap((time) => {
        const roll = time === "night" ? night : day;
        return roll ? { place, figures: { ...row, time, chance: roll.chance, per: roll.per } } : [];
      });
    });
    return [...groupedBy(uses, ({ figures }) => JSON.stringify(figures)).values()].flatMap((group) =>
      group
        .slice(0, 1)
        .map(({ figures }) => read.given({ places: group.map(({ place }) => place), table, ...figures })),
    );
  });
}

function scriptedIn({ place, events }: Scene, { known, skipped }: WorldContext): EncounterRecord[] {
  const sent = events.flatMap(({ actions }) => withVerb(actions, "wild_encounter"));
  const records = sent.flatMap(([species, given, experience]) =>
    unlessSkipped(skipped, `wild ${species} in ${place.map ?? place.campaign}`, () =>
      within("wild_encounter", () => [
        {
          ...{ places: [place.slug], scripted: true, species: known.species(species) },
          ...{ minLevel: level(given), maxLevel: level(given), experienceModifier: modifier(experience || 1) },
        },
      ]),
    ),
  );
  return [...new Map(records.map((record) => [JSON.stringify(record), record])).values()];
}

function baseRows(table: string, { base }: WorldContext): Row[] {
  const records = base.encounters.filter((record) => record.table === table);
  return records
    .filter(({ places }) => String(places) === String(records[0]?.places))
    .map(({ places, table, chance, per, ...row }) => row);
}

/**
 * The encounters of a mod, and the places that stand for tables that no one map rolls.
 * @param keepsBase Whether the base game's tables, and its maps that the mod lacks, are still in use.
 */
export function encountersOf(
  tables: ReadonlyMap<string, Row[]>,
  scenes: Scene[],
  keepsBase: boolean,
  context: WorldContext,
): { encounters: EncounterRecord[]; places: PlaceRecord[] } {
  const { base, skipped, names } = context;
  const places = new Map<string, PlaceRecord>();
  const campaigns = [...new Set([...scenes.map(({ place }) => place), ...base.places].map(({ campaign }) => campaign))];
  const mapped = new Set(scenes.map(({ place }) => place.slug));

  function placeOfTable(table: string): string {
    const homes = base.encounters.flatMap((record) => (record.table === table ? record.places : []));
    const campaign = campaigns.find((each) => table.startsWith(`${each}_`)) ?? noCampaign;
    const isTaken = mapped.has(table) || base.places.some(({ slug }) => slug === table);
    const place = base.places.find(({ slug, map }) => !map && homes.includes(slug)) ?? {
      slug: isTaken ? `${table}_wild` : table,
      name: names.get(table) ?? nameFromSlug(table, campaign),
      campaign,
    };
    places.set(place.slug, place);
    return place.slug;
  }

  const rolls = scenes.flatMap(({ place, events }) =>
    events.flatMap((event) =>
      withVerb(event.actions, "random_encounter").flatMap((values) =>
        unlessSkipped(skipped, `encounter ${values[0]} in ${place.map ?? place.campaign}`, () => {
          const roll = rollOf(event, values, place.slug);
          if (!tables.has(roll.table) && !(keepsBase && base.encounters.some(({ table }) => table === roll.table)))
            throw new InputError(
              "random_encounter",
              modProblems.unknownSlug({ folder: "encounter", slug: roll.table }),
            );
          return [place.map ? roll : { ...roll, place: placeOfTable(roll.table) }];
        }),
      ),
    ),
  );
  const byTable = groupedBy(rolls, ({ table }) => table);
  const rolledHere = new Set([...mapped, ...rolls.map(({ place }) => place)]);

  const rollsOfBase = (table: string): Roll[] =>
    base.encounters
      .filter((record) => keepsBase && record.table === table)
      .flatMap(({ places, time, chance, per }) => places.map((place) => ({ table, place, time, chance, per })))
      .filter(({ place }) => !rolledHere.has(place))
      .flatMap((roll) => [roll, { ...roll, time: undefined }]);

  const encounters = [...new Set([...tables.keys(), ...byTable.keys()])].flatMap((table) => {
    const rows = tables.get(table);
    const all = [...(byTable.get(table) ?? []), ...(rows ? rollsOfBase(table) : [])];
    const unrolled = (): Roll[] => [{ table, place: placeOfTable(table) }];
    return recordsOf(table, rows ?? baseRows(table, context), all.length > 0 ? all : unrolled(), context);
  });
  encounters.push(...scenes.flatMap((scene) => scriptedIn(scene, context)));
  return { encounters, places: [...places.values()] };
}
